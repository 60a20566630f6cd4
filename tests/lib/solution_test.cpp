// Worked solutions: their lines, their length and their hints.
#include "formula/printers.h"
#include "lesson/course.h"
#include "lesson/file/lesson_file.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/question/hints.h"
#include "lesson/slide/slide_working.h"
#include "support/checks.h"
#include "support/solutions.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace arcwise {

class SolutionTest : public QObject {
    Q_OBJECT
private slots:
    void theStoneFromTheCliffReadsAsOnTheBoard() {
        const Slide slide = askingFor("projectile speed=15 angle=35 height=25", {"flight_time", "range"});
        const QList<QStringList> expected{{"s = −25, u = 15 sin 35°, a = −9.81, t = T", "s = ut + ½at²",
                                           "−25 = (15 sin 35°)T + ½(−9.81)T²", "4.905T² − 8.603…T − 25 = 0",
                                           "T = 3.299… or T = −1.544…", "T = 3.30 s"},
                                          {"R = (v₀ cos θ)T = 15 cos 35° × 3.299…", "R = 40.5 m"}};
        QCOMPARE(solutionPartsOf(slide), expected);
        for (const char* words : {"(a) Time of flight", "taking up as positive", "does not contain v",
                                  "Reject the negative root", "(b) Range", "Range (3 s.f.)"})
            CHECK_MENTIONS(solutionText(slide), words);
    }

    void theEquationIsTheOneThatATeacherWouldChoose_data() {
        QTest::addColumn<Slide>("slide");
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const Slide& slide, const char* formula, const char* answer) {
            QTest::newRow(name) << slide << formula << answer;
        };
        const QString level = "projectile speed=20 angle=30 gravity=10";
        row("maximum height", askingFor(level, {"apex_height"}), "v² = u² + 2as", "5.00 m");
        row("time to the top", askingFor(level, {"apex_time"}), "v = u + at", "1.00 s");
        row("angle", askingFor(level, {"angle"}, {{"angle"}, {{.result = "range", .value = 20}}}), "R = (v₀² sin 2θ)/g",
            "θ = 75.0° or θ = 15.0°");
        row("sine", askingFor(level, {"angle"}, {{"angle"}, {{.result = "range", .value = 20}}}), "sin 2θ = 0.5",
            "15.0°");
        row("speed", askingFor(level, {"speed"}, {{"speed"}, {{.result = "range", .value = 20}}}), "0.08660…v₀² = 20",
            "15.2 m/s");
        row("impact speed", askingFor("projectile speed=15 angle=40 height=20 gravity=10", {"impact_speed"}),
            "v_T² = v₀² + 2gy₀ = 15² + 2 × 10 × 20 = 625", "25.0 m/s");
        row("dropped", askingFor("projectile speed=0 height=20 gravity=10", {"flight_time"}),
            "s = 20, u = 0, a = 10, t = T", "2.00 s");
        row("slope", askingFor("projectile speed=20 angle=60 slope=30 gravity=10", {"flight_time"}),
            "s = 0, u = 20 sin 30°, a = −10 cos 30°, t = T", "2.31 s");
        row("greatest range", askingFor(level, {"angle"}, {{"angle"}, {{Goal::Kind::Maximum, "range"}}}), "sin 2θ = 1",
            "45.0°");
        row("meeting", askingFor("projectile speed=25 angle=90 b_speed=0 b_height=100 b_x0=0", {"closest_time"}),
            "25t_min − ½ × 9.81t_min² = 100 − ½ × 9.81t_min²", "4.00 s");
        Slide moon = askingFor("projectile speed=10 gravity=2", {"range / 1.range"});
        moon.pins << Pin{scenarioOf("projectile speed=10 gravity=10")};
        row("proportion", moon, "k = g′/g = 10/2", "5.00");
    }

    void theEquationIsTheOneThatATeacherWouldChoose() {
        QFETCH(Slide, slide);
        QFETCH(QString, formula);
        QFETCH(QString, answer);
        const QStringList lines = solutionPartsOf(slide).at(0);
        QVERIFY2(lines.contains(formula) && lines.last().endsWith(answer) && lines.size() <= 6,
                 qPrintable(lines.join(u'\n')));
        QCOMPARE(faultOfSolution(slide, {}), "");
    }

    void publishedProblemsAreSolvedAboutAsBriefly() {
        const QJsonArray problems = QJsonDocument::fromJson(testData("solutions/published.json")).array();
        QVERIFY(problems.size() >= 30);
        for (const auto& problem : problems) {
            const QJsonObject json = problem.toObject();
            const QByteArray source = json["source"].toString().toUtf8();
            const Slide slide = slideFromJson(QJsonDocument(json["slide"].toObject()).toJson());
            const std::vector<Reading> asked = viewModelOf(slide).answers.asked;
            // Some are published to two figures.
            for (qsizetype i = 0; i < std::ssize(asked); ++i)
                QVERIFY2(std::abs(*asked[i].value / json["answers"].toArray()[i].toDouble() - 1) < 0.026, source);
            qsizetype lines = 0;
            for (const QStringList& part : solutionPartsOf(slide))
                lines += part.size();
            QVERIFY2(lines <= 2 * qsizetype{json["lines"].toInt()} || json["longer"].toBool(), source);
            QCOMPARE(faultOfSolution(slide, {}), "");
        }
    }

    void everyReadySlideHasATrueSolutionAndSafeHints() {
        for (const Lesson& lesson : readyLessons())
            for (const Slide& slide : lesson.slides) {
                const QString fault = faultOfSolution(slide, {});
                QVERIFY2(fault.isEmpty(), qPrintable(slide.title + u'\n' + fault));
                const SolvedSlide solved = *solveSlide(Effort::All, slide, {});
                for (const QString& ask : questionsOn(slide)) {
                    const Derivation hints = hintsFor(ask, slide, solved, {});
                    QVERIFY2(hints.size() >= 2 && hints[0].lines.empty(), qPrintable(slide.title));
                    for (const Step& hint : hints)
                        QVERIFY2(!hintText(hint, {}).contains(QRegularExpression(R"(\d\.\d|\b[1-9]\d?°)")),
                                 qPrintable(hintText(hint, {})));
                }
            }
    }

    void aHintNeverHoldsAFormulaThatIsTheAnswer() {
        const Slide slide = askingFor("projectile", {"range", "apex_height"});
        const SolvedSlide solved = *solveSlide(Effort::All, slide, {});
        QCOMPARE(hintText(hintsFor("range", slide, solved, {}).at(1), {}),
                 "Write down the formula. The range on level ground");
        const Derivation hints = hintsFor("apex_height", slide, solved, {});
        QCOMPARE(hintText(hints.at(0), {}), "What is the vertical velocity at the highest point?");
        CHECK_MENTIONS(hintText(hints.at(1), {}), "v² = u² + 2as");
    }

    void noHintCanBeTypedAsAnAnswer() {
        Slide compared = askingFor("projectile", {"range - 1.range", "range"});
        compared.pins << Pin{scenarioOf("projectile angle=20")};
        Slide ratio = askingFor("projectile", {"range / 1.range"});
        ratio.pins << Pin{scenarioOf("projectile speed=10")};
        const Format format{.style = {.equations = WorkingStyle::Equations::Gravity}};
        for (const auto& [slide, leak] :
             {std::pair{askingFor("projectile", {"y at t=1", "vy at t=1", "apex_height"}), "gt"},
              {compared, "sin 2θ"},
              {ratio, "proportional"}})
            for (const QString& ask : slide.question.asks)
                for (const Step& hint : hintsFor(ask, slide, *solveSlide(Effort::All, slide, format), format))
                    QVERIFY2(!hintText(hint, format).contains(leak), qPrintable(hintText(hint, format)));
    }

    void specialCasesHaveTheirOwnReasons_data() {
        QTest::addColumn<Slide>("slide");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* words, const Slide& slide) { QTest::newRow(words) << slide << words; };
        Slide faster = askingFor("projectile angle=0 height=20", {"flight_time / 1.flight_time"});
        faster.pins << Pin{scenarioOf("projectile angle=0 height=20 speed=10")};
        row("T does not depend on v₀", faster);
        row("θ = 66.3° or θ = 23.7°",
            askingFor("projectile", {"angle"}, {{"angle"}, {{.result = "apex_x", .value = 15}}}));
        row("θ = 52.4° or θ = −52.4°",
            askingFor("projectile height=10", {"angle"}, {{"angle"}, {{.result = "impact_angle", .value = -60}}}));
        row("the second solution is 13.7 m",
            askingFor("projectile angle=30", {"x0"}, {{"x0"}, {{.kind = Goal::Kind::Through, .point = {20, 3}}}}));
        row("s = 40.0 m", askingFor("projectile angle=90 gravity=10", {"path_length"}));
        row("no single moment at which y = 30 m", askingFor("projectile", {"t at y=30"}));
        row("never lands", askingFor("projectile landing_height=40", {"range"}));
        row("The second value is zero", askingFor("projectile", {"range / height"}));
        row("lands at once", askingFor("projectile angle=10 slope=20", {"flight_time"}));
        row("ΔR = 40.77… − 30",
            slideFromJson(R"({"model": "projectile", "asks": ["range - wall_x"], "wall": {"x": 30, "height": 2}})"));
    }

    void specialCasesHaveTheirOwnReasons() {
        QFETCH(Slide, slide);
        QFETCH(QString, words);
        CHECK_MENTIONS(solutionText(slide), words);
        QVERIFY(!solutionText(slide).contains("numerically"));
    }

    void everyResultOfEveryModelEndsInItsAnswer() {
        for (const Model& model : models())
            for (const Quantity& result : model.results) {
                const Slide slide = askingFor(model.id, {result.id});
                const std::optional<double> value = solve(slide.scenario)->result(result.id);
                const Step part = viewModelOf(slide).working.steps.at(0);
                QVERIFY2(!value || (part.diagram && !part.diagram().marks.empty()),
                         qPrintable(model.id + u' ' + result.id));
                QVERIFY2(value ? solutionPartsOf(slide)[0].last().endsWith(
                                     Format().fitted(*value, result.unit).replace("×", " × "))
                               : solutionText(slide).contains("does not exist"),
                         qPrintable(solutionText(slide)));
            }
    }

    void aGreatCircleIsDrawnWithItsTrueCentralAngle() {
        const Slide slide = askingFor("walker start_lat=0 start_lon=0 target_lat=60 target_lon=0", {"chord"});
        // A central angle of 60° makes the chord and the two radii equal.
        const Points triangle = viewModelOf(slide).working.steps.at(0).diagram().marks.at(0).points;
        CHECK_NEAR(length(triangle.at(1) - triangle.at(0)), length(triangle.at(2) - triangle.at(1)), 1e-9);
        CHECK_NEAR(triangle.at(0).y, triangle.at(1).y, 1e-9);
        QVERIFY(triangle.at(2).y < triangle.at(0).y - 0.5);
    }

    void whereNoFormulaExistsItSaysSoAndDrawsAGraph() {
        const Slide slide = askingFor("drag angle=40", {"speed"}, {{"speed"}, {{.result = "range", .value = 50}}});
        CHECK_MENTIONS(solutionText(slide), "no school-level formula");
        const Step part = viewModelOf(slide).working.steps.at(0);
        const Scene graph = part.diagram();
        QVERIFY(std::ranges::any_of(
            graph.marks, [](const Mark& mark) { return std::abs(mark.caption.value.value_or(0) - 50) < 1e-6; }));
        QVERIFY(!firstLines({part}, 2).at(0).diagram);
    }

    void aWallIsAnsweredInItsOwnTerms() {
        // y = 25 tan 30° − 9.81 × 25²/(2 × 20² cos² 30°) = 4.215
        for (const auto& [height, ending] : {std::pair{"3", "4.22 m > 3 m   [So the ball clears the wall]"},
                                             {"9", "4.22 m < 9 m   [So the ball hits the wall]"},
                                             {"4.22", "4.21501 m < 4.22 m"}})
            CHECK_MENTIONS(
                solutionText(slideFromJson(
                    R"({"model": "projectile", "values": {"angle": 30}, "answer": "See.", "wall": {"x": 25, "height": )" +
                    QByteArray(height) + "}}")),
                ending);
    }

    void anEditOfALineIsSavedAndFollowsTheSliders() {
        Lesson lesson{.slides = {askingFor("projectile height=5", {"flight_time"})}};
        const std::vector<Line> lines = viewModelOf(lesson.slides[0]).working.steps.at(0).lines;
        lesson.slides[0].question.solutionEdits = {{lines.at(1).key, {.omitted = true}},
                                                   {lines.back().key, {true, "Time is %1 <b>positive"}}};
        Slide slide = parseLesson(serializeLesson(lesson))->slides[0];
        slide.scenario = slide.scenario.with("speed", 12);
        const QString text = solutionText(slide);
        QVERIFY2(!text.contains("s = ut") && text.endsWith(" s   [Time is %1 <b>positive]\n"), qPrintable(text));
        QCOMPARE(workingText("flight_time", slide, *solveSlide(Effort::All, slide, {}), {}).size(), 5);
    }
};

static const bool solutionAdded = addSuite<SolutionTest>("solution");

} // namespace arcwise

#include "solution_test.moc"
