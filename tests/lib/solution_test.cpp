// Worked solutions: their lines, their truth, their length and their hints.
#include "formula/printers.h"
#include "lesson/course.h"
#include "lesson/file/lesson_file.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/question/hints.h"
#include "lesson/slide/slide_working.h"
#include "support/checks.h"
#include "support/printed_lines.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace arcwise {
namespace {

Slide slideFromJson(const QByteArray& slide) {
    return parseLesson(R"({"format": "arcwise-lesson", "version": 3, "slides": [)" + slide + "]}")->slides[0];
}

Slide askingFor(const QString& scenario, const QStringList& asks, const Inverse& inverse = {}) {
    Slide slide{scenarioOf(scenario)};
    slide.question.asks = asks;
    if (!inverse.unknowns.isEmpty())
        slide.part<Inverse>() = inverse;
    return slide;
}

/// The lines of mathematics of each part.
QList<QStringList> partsOf(const Slide& slide, const Format& format = {}) {
    const ViewModel viewModel = filterSlideAfter(slide, *solveSlide(Effort::All, slide, format), format);
    QList<QStringList> parts;
    for (const Step& step : viewModel.working.steps) {
        QStringList& lines = parts.emplace_back();
        for (const Line& line : step.lines)
            for (const Equation& equation : equationsOf(line, viewModel.format))
                lines << print(equation, Markup::Text);
    }
    return parts;
}

QString solutionText(const Slide& slide, const WorkingStyle& style = {}) {
    const ViewModel viewModel = viewModelIn(style, slide);
    return print(viewModel.working.steps, viewModel.format, {}, Markup::Text);
}

/// The letters of a run's parameters and results, with their values in the units shown.
QMap<QString, double> lettersOf(const Run& run, const Format& format) {
    QMap<QString, double> values;
    const auto add = [&](const Quantity& quantity, double value) {
        values[plainSymbol(format.letter(quantity.symbol))] =
            quantity.unit == Unit::Degree ? radians(value) : format.shown(value, quantity.unit);
    };
    for (const Parameter& parameter : settables(run.model()))
        add(parameter, run.scenario.value(parameter.id));
    for (const Quantity& result : run.model().results)
        if (run.result(result.id))
            add(result, *run.result(result.id));
    return values;
}

/// The first fault of a solution, with the solution. Empty if it has none.
QString faultOfSolution(const Slide& slide, const Format& requested) {
    const ViewModel viewModel = filterSlideAfter(slide, *solveSlide(Effort::All, slide, requested), requested);
    const Format& format = viewModel.format;
    const QList<QStringList> parts = partsOf(slide, requested);
    QString text = describe(slide.scenario);
    for (const QStringList& part : parts)
        text += "\n\n" + part.join(u'\n');
    QMap<QString, double> letters = lettersOf(*viewModel.answers.run, format);
    for (const Pin& pin : slide.pins)
        for (const auto& [letter, value] : lettersOf(*solve(pin.scenario), format).asKeyValueRange())
            letters[letter.left(1) + u'′' + letter.mid(1)] = letters[letter + u'′'] = value;
    for (const Reading& given : viewModel.inputs.givens)
        if (given.value && given.quantity.unit == Unit::Metre)
            letters[plainSymbol(given.quantity.symbol)] = format.shown(*given.value, Unit::Metre);
    PrintedLines checker(letters);
    const auto give = [&](const Quantity& channel, double value) {
        checker.give(plainSymbol(channel.symbol),
                     channel.unit == Unit::Degree ? radians(value) : format.shown(value, channel.unit));
    };
    const std::vector<Channel>& channels = slide.model().channels;
    for (const Goal& goal : slide.part<Inverse>().value_or(Inverse{}).goals)
        if (goal.kind == Goal::Kind::State) {
            give(channels[indexOf(channels, goal.result)], goal.value);
            give(channels[indexOf(channels, goal.at)], goal.atValue);
        }
    for (qsizetype i = 0; i < std::ssize(viewModel.answers.asked); ++i) {
        const auto& [quantity, value] = viewModel.answers.asked[i];
        const QStringList& lines = parts.at(i);
        if (!value)
            continue;
        if (const AskTerm term = readAsk(questionsOn(slide)[i], slide.model())->term; term.at)
            give(*term.at, term.atValue);
        if (const QString line = checker.faultIn(lines); !line.isEmpty())
            return "false: " + line + u'\n' + text;
        if (!lines.last().endsWith(" = " + format.fitted(*value, quantity.unit).replace("×", " × ")))
            return "does not end in the answer\n" + text;
        if (lines.join(u' ').contains(u'·') && format.system == UnitSystem::Metric)
            return "has a raised dot\n" + text;
    }
    return {};
}

/// A value with two or three figures, as a textbook gives.
double tidyValue(Random& random, double low, double high) {
    return roundedToFigures(random.between(low, high), 2 + random.below(2));
}

template <typename Item>
Item anyOf(const QList<Item>& items, Random& random) {
    return items[random.below(static_cast<int>(items.size()))];
}

QString randomLaunch(Random& random) {
    const double angle =
        anyOf<double>({0, 90, tidyValue(random, 15, 80), tidyValue(random, 15, 80), tidyValue(random, 15, 80),
                       tidyValue(random, -60, -10), tidyValue(random, 100, 160)},
                      random);
    const double height = angle <= 0 || random.below(2) == 0 ? tidyValue(random, 1, 60) : 0;
    return QString("projectile speed=%1 angle=%2 height=%3 ").arg(tidyValue(random, 8, 45)).arg(angle).arg(height) +
           anyOf<QString>({"gravity=9.8", "gravity=10", "gravity=9.81", "gravity=1.62", "landing_height=-3.5", "x0=7",
                           "slope=-12", "launcher_vx=4", "restitution=0.6"},
                          random);
}

QString randomAsk(const Run& run, Random& random) {
    const State state = run.motion.at(run.motion.duration * random.between(0.1, 0.7));
    const QString where = anyOf<QString>({QString("t=%1").arg(roundedToFigures(state.t, 2)),
                                          QString("x=%1").arg(roundedToFigures(state.position.x, 2)),
                                          QString("y=%1").arg(roundedToFigures(state.position.y, 2)), "vy=0"},
                                         random);
    const QString channel = anyOf<QString>({"t", "x", "y", "vx", "vy", "speed", "direction", "kinetic_energy"}, random);
    QStringList results = idsOf(run.model().results);
    results.removeOne("path_length");
    return random.below(2) == 0 && !where.startsWith(channel + u'=') ? channel + " at " + where
                                                                     : anyOf(results, random);
}

Format randomFormat(Random& random) {
    const std::vector<NamedCourse> all = courses();
    return {.system = random.below(8) == 0 ? UnitSystem::Feet : UnitSystem::Metric,
            .style =
                random.below(2) == 0 ? WorkingStyle{} : all[random.below(static_cast<int>(all.size()))].course.style};
}

/// A goal that the run meets, to three figures.
Goal randomGoal(const Run& run, Random& random) {
    const State state = run.motion.derivedPart().at(run.motion.derivedPart().duration * random.between(0.2, 0.9));
    if (random.below(4) == 0)
        return {.kind = Goal::Kind::Through,
                .point = {roundedToFigures(state.position.x, 3), roundedToFigures(state.position.y, 3)}};
    if (random.below(5) == 0)
        return {.kind = Goal::Kind::State,
                .result = "y",
                .value = roundedToFigures(state.position.y, 3),
                .at = "t",
                .atValue = roundedToFigures(state.t, 3)};
    const QString result =
        anyOf<QString>({"range", "range", "flight_time", "apex_height", "impact_speed", "impact_angle"}, random);
    return {.result = result, .value = roundedToFigures(resultOf(run, result), 3)};
}

} // namespace

class SolutionTest : public QObject {
    Q_OBJECT
private slots:
    void theStoneFromTheCliffReadsAsOnTheBoard() {
        const Slide slide = askingFor("projectile speed=15 angle=35 height=25", {"flight_time", "range"});
        const QList<QStringList> expected{{"s = −25, u = 15 sin 35°, a = −9.81, t = T", "s = ut + ½at²",
                                           "−25 = (15 sin 35°)T + ½(−9.81)T²", "4.905T² − 8.603…T − 25 = 0",
                                           "T = 3.299… or T = −1.544…", "T = 3.30 s"},
                                          {"R = (v₀ cos θ)T = 15 cos 35° × 3.299…", "R = 40.5 m"}};
        QCOMPARE(partsOf(slide), expected);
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
        const QStringList lines = partsOf(slide).at(0);
        QVERIFY2(lines.contains(formula) && lines.last().endsWith(answer) && lines.size() <= 6,
                 qPrintable(lines.join(u'\n')));
        QCOMPARE(faultOfSolution(slide, {}), "");
    }

    void theCheckerFindsAFalseLine() {
        const QStringList sound{"s = −25, u = 15 sin 35°, a = −9.81, t = T", "s = ut + ½at²",
                                "4.905T² − 8.603…T − 25 = 0", "T = 3.299… or T = −1.544…", "T = 3.30 s"};
        QCOMPARE(PrintedLines({}).faultIn(sound), "");
        for (const auto& [from, to] : {std::pair{"ut + ½", "ut − ½"},
                                       {"−1.544", "−1.554"},
                                       {"8.603", "8.703"},
                                       {"sin 35", "cos 35"},
                                       {"a = −9.81", "b = −9.81"}})
            QVERIFY2(!PrintedLines({}).faultIn(QStringList(sound).replaceInStrings(from, to)).isEmpty(), to);
    }

    void everyLineOfARandomQuestionIsTrue() {
        Random random(29);
        int checked = 0;
        int numerical = 0;
        for (int round = 0; round < 300; ++round) {
            Slide slide = askingFor(randomLaunch(random), {});
            const Run run = *solve(slide.scenario);
            for (int parts = 1 + random.below(3); parts > 0; --parts)
                slide.question.asks << randomAsk(run, random);
            slide.question.asks.removeDuplicates();
            const Format format = randomFormat(random);
            const QString fault = faultOfSolution(slide, format);
            QVERIFY2(fault.isEmpty(), qPrintable(slide.question.asks.join("; ") + u'\n' + fault));
            checked += static_cast<int>(slide.question.asks.size());
            numerical += static_cast<int>(solutionText(slide).count("found numerically"));
        }
        QVERIFY2(numerical < checked / 40, qPrintable(QString("%1 of %2").arg(numerical).arg(checked)));
    }

    void everyLineOfARandomProblemIsTrue() {
        Random random(30);
        int solved = 0;
        int numerical = 0;
        for (int round = 0; round < 160; ++round) {
            const QString launch = randomLaunch(random);
            const Run run = runOf(launch);
            Inverse inverse{anyOf<QStringList>(
                {{"speed"}, {"speed"}, {"angle"}, {"angle"}, {"height"}, {"gravity"}, {"speed", "angle"}}, random)};
            while (inverse.goals.size() < inverse.unknowns.size())
                inverse.goals << randomGoal(run, random);
            const Slide slide = askingFor(launch, inverse.unknowns, inverse);
            const Format format = randomFormat(random);
            if (const Expected<SolvedSlide> answer = solveSlide(Effort::All, slide, format);
                !answer || answer->problem.solutions.empty())
                continue;
            const QString fault = faultOfSolution(slide, format);
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
            ++solved;
            numerical += solutionText(slide).contains("found numerically") ? 1 : 0;
        }
        QVERIFY2(solved > 80 && numerical < solved / 5, qPrintable(QString("%1 of %2").arg(numerical).arg(solved)));
    }

    void anAnswerComesLastAndACalculatorReproducesIt() {
        Random random(31);
        int reproduced = 0;
        for (int round = 0; round < 150; ++round) {
            const double speed = tidyValue(random, 8, 45);
            const double angle = tidyValue(random, 15, 80);
            const double height = tidyValue(random, 1, 60);
            const double up = speed * std::sin(radians(angle));
            const double time = (up + std::sqrt(up * up + 19.62 * height)) / 9.81;
            QList<std::pair<QString, double>> asks{{"flight_time", time},
                                                   {"range", speed * std::cos(radians(angle)) * time},
                                                   {"apex_height", height + up * up / 19.62},
                                                   {"apex_time", up / 9.81},
                                                   {"impact_speed", std::sqrt(speed * speed + 19.62 * height)}};
            std::rotate(asks.begin(), asks.begin() + random.below(5), asks.end());
            const QList<QStringList> parts =
                partsOf(askingFor(QString("projectile speed=%1 angle=%2 height=%3").arg(speed).arg(angle).arg(height),
                                  {asks[0].first, asks[1].first, asks[2].first}));
            QStringList before;
            for (qsizetype part = 0; part < parts.size(); ++part) {
                const QStringList& lines = parts[part];
                const double value = asks[part].second;
                before << lines.first(std::max<qsizetype>(0, lines.size() - 2));
                static const QRegularExpression carried(R"(\d+\.\d+(?=…| [ms]))");
                for (const QRegularExpressionMatch& number : carried.globalMatch(before.join(u'\n')))
                    QVERIFY2(std::abs(number.captured().toDouble() / value - 1) > 2e-4, qPrintable(before.join(u'\n')));
                before << lines.last(std::min<qsizetype>(2, lines.size()));
                // The last side that has an operation is what a student keys in.
                static const QRegularExpression operation("[×/+−] ?[(\\d]");
                const QStringList sums = lines.last(2).join(" = ").split(" = ").filter(operation);
                if (const std::optional<double> result =
                        sums.isEmpty() || lines.last(2)[0].contains(u'²') || lines.last(2)[0].contains(" or ")
                            ? std::nullopt
                            : calculated(sums.last())) {
                    QCOMPARE(Format().number(*result), Format().number(value));
                    ++reproduced;
                }
            }
        }
        QVERIFY(reproduced > 150);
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
            for (const QStringList& part : partsOf(slide))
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
                QVERIFY2(!value || (part.diagram ? !part.diagram().marks.empty() : model.spatial),
                         qPrintable(model.id + u' ' + result.id));
                QVERIFY2(
                    value ? partsOf(slide)[0].last().endsWith(Format().fitted(*value, result.unit).replace("×", " × "))
                          : solutionText(slide).contains("does not exist"),
                    qPrintable(solutionText(slide)));
            }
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

    void eachCourseUsesItsOwnFormulaSheet_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("gravity");
        QTest::newRow("a-level") << "v² = u_y² + 2as" << "−9.8";
        QTest::newRow("a-level-physics") << "v² = u_y² + 2as" << "−9.81";
        QTest::newRow("ib") << "v² = u_y² + 2as" << "−9.8";
        QTest::newRow("ap") << "v_y² = v_y₀² + 2a_y y" << "−9.8";
        QTest::newRow("us") << "v_y² = v₀y² − 2gy" << "g = 9.8";
        QTest::newRow("ncert") << "H = v₀² sin² θ/(2g)" << "g = 9.8";
        QTest::newRow("jee") << "H = v₀² sin² θ/(2g)" << "g = 10";
        QTest::newRow("china") << "v_y² = v₀y² − 2gy" << "g = 10";
    }

    void eachCourseUsesItsOwnFormulaSheet() {
        QFETCH(QString, formula);
        QFETCH(QString, gravity);
        Lesson lesson{
            .slides = {askingFor("projectile angle=30", {"apex_height"}), askingFor("projectile gravity=1.62", {})}};
        const std::vector<NamedCourse> all = courses();
        useCourse(std::ranges::find(all, QString(QTest::currentDataTag()),
                                    [](const NamedCourse& each) { return each.course.id; })
                      ->course,
                  lesson);
        const Lesson reopened = *parseLesson(serializeLesson(lesson));
        CHECK_MENTIONS(solutionText(reopened.slides[0], reopened.style), formula);
        CHECK_MENTIONS(solutionText(reopened.slides[0], reopened.style), QRegularExpression(gravity + "[, ]"));
        QCOMPARE(reopened.slides[1].scenario.value("gravity"), 1.62);
    }

    void aSlideKeepsItsGUnlessTheCourseOrItsGChanges() {
        const auto gravityAfter = [](const Course& before, const Course& after) {
            Lesson lesson{.slides = {askingFor("projectile gravity=10", {})}};
            changeCourse(before, after, lesson);
            return lesson.slides[0].scenario.value("gravity");
        };
        const Course physics{"a-level-physics", {}, 9.81};
        const WorkingStyle vectors{.letters = WorkingStyle::Letters::Vectors};
        QCOMPARE(gravityAfter({}, physics), 9.81);
        QCOMPARE(gravityAfter(physics, {physics.id, vectors, 9.81}), 10);
        QCOMPARE(gravityAfter({}, {kOwnCourse, vectors, 9.81}), 10);
        QCOMPARE(gravityAfter(physics, {physics.id, {}, 9.79}), 9.79);
    }

    void aSecondBodyUsesTheCourseLettersToo() {
        CHECK_MENTIONS(solutionText(askingFor("projectile b_x0=30 b_angle=135", {"closest_time"}),
                                    {.letters = WorkingStyle::Letters::Suvat}),
                       "u = 20, α = 45°, u_B = 20, α_B = 135°");
    }

    void vectorsAreWrittenWithIAndJ() {
        Slide slide = askingFor("projectile vx0=3 vy0=5 height=10 gravity=10", {"range"});
        slide.display.controls = {"vx0", "vy0"};
        const QStringList expected{"r₀ = 10j, u = 3i + 5j, a = −10j",
                                   "r = r₀ + ut + ½at²",
                                   "0 = 10 + 5T + ½(−10)T²",
                                   "5T² − 5T − 10 = 0",
                                   "T = 2 or T = −1",
                                   "R = 3 × 2",
                                   "R = 6.00 m"};
        QCOMPARE(partsOf(slide, {.style = {.letters = WorkingStyle::Letters::Vectors}}).at(0), expected);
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
