// Questions with worded parts: varying their numbers, and marking each kind.
#include "lesson/file/lesson_link.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marker.h"
#include "lesson/homework/corrections.h"
#include "lesson/homework/mistake_lesson.h"
#include "lesson/marking/question_faults.h"
#include "lesson/question/hints.h"
#include "lesson/slide/question_parts.h"
#include "support/checks.h"
#include "support/graphs.h"
#include "support/lessons.h"
#include "support/suite.h"

namespace arcwise {

class QuestionPartsTest : public QObject {
    Q_OBJECT

    static Slide slideOf(const QByteArray& fields) { return lessonOfSlides({fields}).slides[0]; }
    static std::vector<PartMark> marksFor(const Slide& slide, const QStringList& answers,
                                          const HomeworkRules& rules = {}, const QList<int>& hints = {}) {
        return QuestionMarker(slide, rules).mark({.answers = answers, .hints = hints}, {});
    }
    static QString scoresOf(const std::vector<PartMark>& marks) {
        QStringList scores;
        for (const PartMark& mark : marks)
            scores << QString::number(mark.score) + (mark.outcome == Outcome::CarriedForward ? "ft" : "");
        return scores.join(u' ');
    }
    static QByteArray handInOf(const Lesson& copy, const QString& student, const QStringList& answers) {
        HandIn work = startWork(copy, "Name " + student, {});
        work.student = student;
        work.attempts[0].answers = answers;
        return serializeHandIn(work);
    }

private slots:
    void aMomentAtTheWallMovesWithIt() {
        const Lesson lesson =
            lessonOfSlides({R"("values": {"speed": 24, "angle": 0, "height": 2.8}, "wall": {"x": 12, "height": 0.9},
            "question": "A net is {wall_x} away.", "ranges": {"wall_x": {"from": 8, "to": 12, "step": 1}}, "parts": [{"asks": ["t at x=12"]}])"});
        const Lesson copy = studentsCopy(lesson);
        QSet<double> distances;
        for (std::uint64_t set = 0; set < 4; ++set) {
            const Slide slide = withNumbers(copy.slides[0], numberSet(copy.slides[0], set));
            distances << slide.part<Wall>()->x;
            QCOMPARE(scoresOf(marksFor(slide, {QString("%1 s").arg(slide.part<Wall>()->x / 24)})), "1");
        }
        QCOMPARE(distances.size(), 4);
    }

    void aHeightIsPassedTwice() {
        // 20t − 5t² = 15 at t = 1 and at t = 3.
        const Slide slide = slideOf(R"("values": {"speed": 20, "angle": 90, "gravity": 10}, "parts": [
            {"text": "Find the times at which it is 15 m up.", "asks": ["t at y=15"], "marks": 3},
            {"asks": ["vy at y=15 again"]}, {"asks": ["t at y=15 again - t at y=15"]}])");
        QCOMPARE(scoresOf(marksFor(slide, {"1 s and 3 s", "-10 m/s", "2 s"})), "3 1 1");
        QCOMPARE(scoresOf(marksFor(slide, {"1 s", "10 m/s", "3 s"})), "2 0 0");
        const QStringList working = workingText(slide.question.asks[2], slide, *solveSlide(Effort::All, slide, {}), {});
        QVERIFY2(working.last().endsWith("2 s") || working.last().endsWith("2.00 s"), qPrintable(working.join(u'\n')));
    }

    void downwardsMayBePositiveUnlessTheQuestionSays() {
        Attempt attempt;
        attempt.sketches["vy"] = {{{0, 0}, {0.8, 8}, {1.6, 16}}};
        for (const auto& [words, outcome] :
             {std::pair{"Sketch it.", Outcome::ForTeacher}, {"Take upwards as positive.", Outcome::Gradient}}) {
            const Slide slide = slideOf(
                R"("values": {"angle": 0, "height": 20}, "parts": [{"kind": "sketch", "picture": "vy", "text": ")" +
                QByteArray(words) + R"("}])");
            QCOMPARE(QuestionMarker(slide, {}).mark(attempt, {})[0].outcome, outcome);
        }
    }

    void versionsKeepToTheRanges() {
        const std::vector<Lesson> versions = versionsOf(lessonOfSlides({examCliff()}), 40, 1);
        QCOMPARE(versions.size(), 7U * 3U);
        for (const Lesson& version : versions) {
            const Slide& slide = version.slides[0];
            const ViewModel shown = viewModelOf(slide);
            const double speed = slide.scenario.value("speed");
            const double t = plainText(shown.words.parts[2].words).section(u' ', 4, 4).toDouble();
            QVERIFY(speed >= 22 && speed <= 34 && std::fmod(speed, 2) == 0 && (t == 2 || t == 2.5 || t == 3));
            QVERIFY(slide.scenario.value("angle") == 35 && slide.scenario.value("height") == 18);
            CHECK_NEAR(shown.answers.asked[3].value.value(), speed * std::sin(radians(35)) - 9.8 * t, 1e-9);
        }
    }

    void noVersionIsImpossibleOrChangesTheConclusion() {
        const Lesson lesson = lessonOfSlides({R"("values": {"speed": 20, "angle": 45}, "wall": {"x": 30, "height": 5},
            "question": "At {speed}, with a wall {wall_x} away.", "ranges": {"speed": {"from": 5, "to": 25, "step": 1}, "wall_x": {"from": 20, "to": 60, "step": 10}},
            "parts": [{"asks": ["clearance"]}, {"kind": "explanation", "text": "Does it clear?", "model_answer": "It does."}])"});
        const std::vector<Lesson> versions = versionsOf(lesson, 20, 1);
        QCOMPARE(versions.size(), 20U);
        for (const Lesson& version : versions) {
            const double x = version.slides[0].part<Wall>()->x;
            QVERIFY(x - 9.81 * squared(x / version.slides[0].scenario.value("speed")) > 5);
        }
    }

    void aTypedNumberDoesNotVary() {
        const Slide slide =
            slideOf(R"("question": "At {speed}.", "ranges": {"speed": {"from": 10, "to": 30, "step": 1}},
            "parts": [{"text": "Find the range at 20 m/s.", "asks": ["range"]}])");
        CHECK_MENTIONS(whyNumberIsFixed("speed", slide), "20 m/s");
        QCOMPARE(versionsOf({.slides = {slide}}, 5, 1).size(), 1U);
        const Slide shown = slideOf(
            R"("question": "At {speed}.", "parts": [{"kind": "show_that", "text": "Show that it flies for about 3 s.", "asks": ["flight_time"]}])");
        CHECK_MENTIONS(whyNumbersAreFixed(shown).value().explanation(), "3 s");
    }

    void aQuestionThatCannotBeAnsweredSaysWhy() {
        QCOMPARE(faultsOfQuestion(slideOf(examCliff())), QStringList{});
        for (
            const auto& [fields, cause] :
            {std::pair{R"("parts": [{"asks": ["y at x=400"]}])", "has no answer"},
             {R"("parts": [{"asks": ["speed"]}])", "is given in the question"},
             {R"("parts": [{"asks": ["angle"]}], "problem": {"find": ["angle"], "given": [{"kind": "result", "result": "range", "value": 900}]})",
              "no answer"},
             {R"("parts": [{"kind": "show_that", "text": "Show that it takes 5 s.", "asks": ["flight_time"]}])",
              "is 2.88 s"},
             {R"("parts": [{"kind": "formula", "asks": ["flight_time"], "model_answer": "v0 sin(θ)/g"}])",
              "would be marked wrong"},
             {R"("parts": [{"kind": "choice"}], "choices": [{"text": "Yes", "when": "range > 99 m"}])",
              "None of the choices"},
             {R"("values": {"angle": 90}, "parts": [{"kind": "sketch", "picture": "stage"}])",
              "no axes with this curve"}})
            CHECK_MENTIONS(faultsOfQuestion(slideOf(fields)).join(u' '), cause);
    }

    void onlyTheResultToShowIsStated() {
        const Slide slide = slideOf(
            R"("parts": [{"kind": "show_that", "text": "Show that T is {flight_time}, not {range}.", "asks": ["flight_time"]},
            {"asks": ["range"]}, {"kind": "explanation", "model_answer": "A secret."}])");
        const ViewModel asked = viewModelOf(slide, 0);
        QCOMPARE(plainText(asked.words.parts[0].words), "Show that T is 2.88 s, not ?.");
        QVERIFY(asked.words.parts[2].modelAnswer.empty());
        QVERIFY(!serializeLesson(studentsCopy({.slides = {slide}})).contains("secret"));
    }

    void eachKindOfPartIsMarked() {
        const Slide cliff = slideOf(examCliff());
        QCOMPARE(scoresOf(marksFor(cliff, {"4.16 s", "95.4 m", "(22.9i - 3.54j) m/s"})), "4 2 2 0 0");
        // A missing unit or a sign loses one mark, and a wrong number without a unit earns none.
        QCOMPARE(scoresOf(marksFor(cliff, {"4.16", "60", "22.9i + 3.54j m/s"})), "3 0 1 0 0");
        QCOMPARE(scoresOf(marksFor(cliff, {"", "", "(22.9, 7) m/s"})), "0 0 1 0 0");
        QCOMPARE(scoresOf(marksFor(cliff, {"", "", "v = 22.9i - 3.54j"})), "0 0 1 0 0");
        QCOMPARE(scoresOf(marksFor(cliff, {"", "", "(-22.9, 7) m/s"})), "0 0 0 0 0");
        QCOMPARE(scoresOf(marksFor(cliff, {"", "", "22.9 m/s i - 3.54 m/s j"})), "0 0 2 0 0");
        QCOMPARE(scoresOf(marksFor(cliff, {"", "", "(22.9i - 3.54j) m"})), "0 0 1 0 0");
        QCOMPARE(scoresOf(marksFor(cliff, {"", "", "22.9i + 3.54j"})), "0 0 0 0 0");
        QCOMPARE(marksFor(cliff, {"", "", "", "", "No drag"})[4].outcome, Outcome::ForTeacher);
        QCOMPARE(scoresOf(marksFor(cliff, {"4.16 s", "95.4 m"}, {.hintCost = 0.5}, {3, 9})), "2.5 0 0 0 0");

        const Slide level =
            slideOf(R"("values": {"angle": 30}, "parts": [{"kind": "formula", "asks": ["flight_time"], "marks": 2},
            {"kind": "show_that", "text": "Show that H = {apex_height}.", "asks": ["apex_height"], "marks": 3}])");
        for (const auto& [typed, outcome] :
             {std::pair{"2 v0 sin(θ)/g", Outcome::Right}, {"2.04 s", Outcome::NotAFormula}})
            QCOMPARE(marksFor(level, {typed})[0].outcome, outcome);
        for (const auto& [typed, outcome] :
             {std::pair{"0 = u^2 - 2gH\nH = (20 sin 30°)^2 / (2 × 9.81) = 5.10 m", Outcome::Right},
              {"H = v0^2 sin(θ)^2/(2g) = 5.1 m, as required.", Outcome::Right},
              {"H = v0^2 sin(θ)^2/(2g)", Outcome::ForTeacher},
              {"H = 10^2/(2*9.81) = 5.10", Outcome::Right},
              {"H = (20 sin 30°)^2 / (2 × 9.81) = 1000 m", Outcome::ForTeacher},
              {"H = 20 + 30 - 44.9 = 5.1 m", Outcome::ForTeacher},
              {"H = 5.10 × 20/20 = 5.1 m", Outcome::ForTeacher},
              {"H = 20*30/117.7 = 5.1 m", Outcome::ForTeacher},
              {"H = 5.10 m", Outcome::NoWorking},
              {"H = 5.10 × 20/20", Outcome::ForTeacher},
              {"H = 2.55 + 2.55", Outcome::ForTeacher},
              {"By energy, half of 100 over 9.81", Outcome::ForTeacher}})
            QVERIFY2(marksFor(level, {"", typed})[1].outcome == outcome, typed);
    }

    void aStatedFormulaIsCheckedAndNotEarnedByCopying() {
        const auto showing = [](const QByteArray& result) {
            return slideOf(
                R"("values": {"angle": 30}, "question": "At {speed} and {angle}.", "ranges": {"angle": {"from": 20, "to": 60, "step": 5}},
                "parts": [{"kind": "show_that", "text": "Show that )" +
                result + R"(.", "asks": ["flight_time"]}])");
        };
        const Slide general = showing("$T = 2 v0 sin(θ)/g$");
        QCOMPARE(marksFor(general, {"T = 2 v0 sin(θ)/g"})[0].outcome, Outcome::NoWorking);
        QCOMPARE(marksFor(general, {"0 = v0 sin(θ) T - gT^2/2 so T = 2 v0 sin(θ)/g"})[0].outcome, Outcome::ForTeacher);
        QCOMPARE(marksFor(showing("$T = 2.04$ s"), {"2*20*sin(30)/9.81 = 2.04"})[0].outcome, Outcome::Right);
        QCOMPARE(versionsOf({.slides = {general}}, 5, 1).size(), 5U);
        for (const char* special : {"$T = v0/g$", "$T = 2.04$ s"})
            QCOMPARE(versionsOf({.slides = {showing(special)}}, 5, 1).size(), 1U);
        CHECK_MENTIONS(faultsOfQuestion(showing("$T = 7.5$ s")).join(u' '), "is 2.04 s");
        CHECK_MENTIONS(faultsOfQuestion(showing("$T = 3 v0/g$")).join(u' '), "is not true");
    }

    void noVersionContradictsItsWordsOrItsModelAnswer() {
        const QByteArray range = R"("values": {"angle": 30}, "ranges": {"angle": {"from": 20, "to": 70, "step": 5}}, )";
        QCOMPARE(
            versionsOf(lessonOfSlides({range + R"("question": "At 60° to the vertical.", "asks": ["range"])"}), 5, 1)
                .size(),
            1U);
        QCOMPARE(
            versionsOf(
                lessonOfSlides(
                    {range +
                     R"("question": "At {angle}.", "parts": [{"kind": "formula", "asks": ["flight_time"], "model_answer": "v0/g"}])"}),
                5, 1)
                .size(),
            1U);
        for (
            const Lesson& version : versionsOf(
                lessonOfSlides(
                    {range +
                     R"("question": "At {angle}.", "parts": [{"kind": "explanation", "model_answer": "It falls: {vy at t=1.3}."}])"}),
                9, 1))
            QVERIFY(20 * std::sin(radians(version.slides[0].scenario.value("angle"))) < 9.81 * 1.3);
    }

    void anErrorIsCarriedForward_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QStringList>("answers");
        QTest::addColumn<QString>("scores");
        const QByteArray level = R"("values": {"speed": 20, "angle": 30}, "asks": )";
        // 17.32 m/s across, and 10 m/s up.
        QTest::newRow("time to range") << level + R"(["flight_time", "range"])" << QStringList{"3 s", "52.0 m"}
                                       << "0 1ft";
        QTest::newRow("a further error") << level + R"(["flight_time", "range"])" << QStringList{"3 s", "60 m"}
                                         << "0 0";
        QTest::newRow("zeros") << level + R"(["flight_time", "range"])" << QStringList{"0 s", "0 m"} << "0 0";
        QTest::newRow("height to time") << level + R"(["apex_height", "flight_time"])" << QStringList{"19.62 m", "4 s"}
                                        << "0 1ft";
        QTest::newRow("distance") << level + R"(["x at t=1", "y at t=1", "displacement at t=1"])"
                                  << QStringList{"12 m", "9 m", "15 m"} << "0 0 1ft";
        QTest::newRow("roots")
            << QByteArray(
                   R"("model": "graph", "equations": ["y = x^2 - 6x + 4"], "asks": ["discriminant", "root_1", "root_2"])")
            << QStringList{"16", "1", "5"} << "0 1ft 1ft";
        QTest::newRow("a graph's units")
            << QByteArray(R"("model": "graph", "equations": ["h = 20t - 5t^2"], "asks": ["root_2"])")
            << QStringList{"4 s"} << "1";
        QTest::newRow("a fresh start") << level + R"(["flight_time", "range"])" << QStringList{"3 s", "35.3 m"}
                                       << "0 1";
        QTest::newRow("never backwards") << level + R"(["range", "flight_time"])" << QStringList{"52.0 m", "2.04 s"}
                                         << "0 1";
        QTest::newRow("way up to whole") << level + R"(["apex_time", "flight_time", "range"])"
                                         << QStringList{"1.5 s", "3 s", "52 m"} << "0 1ft 1ft";
        QTest::newRow("components") << level + R"(["vx at t=0", "vy at t=0", "apex_height", "range"])"
                                    << QStringList{"10 m/s", "15 m/s", "11.5 m", "30.6 m"} << "0 0 1ft 1ft";
        QTest::newRow("time at a wall") << level + R"(["t at x=12", "y at x=12"])" << QStringList{"0.6 s", "4.23 m"}
                                        << "0 1ft";
        QTest::newRow("speed from vy") << level + R"(["vy at t=2", "speed at t=2"])"
                                       << QStringList{"-15 m/s", "22.9 m/s"} << "0 1ft";
        QTest::newRow("fall from the top")
            << QByteArray(
                   R"("values": {"speed": 10, "angle": 90, "height": 20}, "asks": ["apex_height", "impact_speed"])")
            << QStringList{"30 m", "24.3 m/s"} << "0 1ft";
        const QByteArray cliff =
            R"("values": {"angle": 0, "height": 19.62}, "problem": {"find": ["speed"], "given": [{"kind": "result", "result": "range", "value": 30}]}, "asks": )";
        QTest::newRow("time to an unknown")
            << cliff + R"(["flight_time", "speed"])" << QStringList{"4 s", "7.5 m/s"} << "0 1ft";
        QTest::newRow("from an unknown") << cliff + R"(["speed", "impact_speed"])" << QStringList{"10 m/s", "22.0 m/s"}
                                         << "0 1ft";
    }

    void anErrorIsCarriedForward() {
        QFETCH(const QByteArray, fields);
        QFETCH(const QStringList, answers);
        QFETCH(const QString, scores);
        const std::vector<PartMark> marks = marksFor(slideOf(fields), answers);
        QCOMPARE(scoresOf(marks), scores);
        if (scores.endsWith("ft"))
            CHECK_MENTIONS(marks.back().feedback(), "error carried forward");
        QVERIFY(!scoresOf(marksFor(slideOf(fields), answers, {.carriesErrorsForward = false})).contains("ft"));
    }

    void anErrorIsCarriedForwardOnAGraph() {
        Slide slide = graphSlide("y = x² − 6x + 5");
        slide.question.asks = {"turning_1_x", "turning_1_y"};
        QCOMPARE(scoresOf(marksFor(slide, {"-3", "32"})), "0 1ft");
        QCOMPARE(scoresOf(marksFor(slide, {"-3", "14"})), "0 0");
    }

    void guessesSeldomFollowFromAnError() {
        QuestionMarker marker(slideOf(R"("values": {"height": 20}, "asks": ["flight_time", "range", "impact_speed"])"),
                              {});
        Random random(5);
        int credited = 0;
        for (int i = 0; i < 300; ++i) {
            const QStringList guesses{QString("%1 s").arg(random.between(1, 8)),
                                      QString("%1 m").arg(random.between(15, 110)),
                                      QString("%1 m/s").arg(random.between(15, 60))};
            credited += static_cast<int>(scoresOf(marker.mark({.answers = guesses}, {})).count("ft"));
        }
        QVERIFY2(credited < 30, qPrintable(QString::number(credited)));
    }

    void aTeachersMarksSurviveMarkingAgain() {
        Lesson lesson = lessonOfSlides({examCliff()});
        lesson.slides[0].question.ranges = NumberRanges{};
        const Lesson copy = studentsCopy(lesson);
        const auto marksWith = [&](const Lesson& teachers, const QString& explanation) {
            ClassMarker marker(teachers);
            marker.add("a.handin", handInOf(copy, "A", {"4.16 s", "", "", "", explanation}));
            marker.add("b.handin", handInOf(copy, "B", {"4.16 s", "", "", "", explanation}));
            return marker.marks();
        };
        const MarkedStudent first = marksWith(lesson, "No drag").groups[0].students[0];
        QVERIFY(first.total() == 4 && first.outOf() == 12 && first.unmarked() == 2);
        storeCorrection(lesson.record, {first.answers[4].correction.key, 1.5, "Say why."});
        storeCorrection(lesson.record, {first.answers[0].correction.key, 3});
        const Lesson saved = *parseLesson(serializeLesson(lesson));
        const ClassMarks again = marksWith(saved, "No drag");
        QCOMPARE(encodeMarks(again, "csv")->mid(3).replace('"', ""),
                 "name,q1a,q1b,q1c,q1d,q1e,total,out_of,hints,unmarked\r\nName "
                 "A,3,,,,1.5,4.5,12,0,0\r\nName B,4,,,,,4,12,0,2\r\n");
        const ClassMarks changed = marksWith(saved, "Something else");
        QCOMPARE(changed.groups[0].students[0].total(), 3.0);
        CHECK_MENTIONS(changed.notes.join(u' '), "Name A has changed the answer to 1(e)");
        QVERIFY(!serializeLesson(studentsCopy(saved)).contains("Say why"));
        QCOMPARE(*linkHolding(saved, "https://school.example/"),
                 *linkHolding(withoutCorrections(saved), "https://school.example/"));
    }

    void theCommonestMistakesBecomeSlidesWithNoNames() {
        const Lesson lesson =
            lessonOfSlides({R"("values": {"angle": 30}, "ranges": {}, "asks": ["flight_time", "apex_height"])"});
        const Lesson copy = studentsCopy(lesson);
        ClassMarker marker(lesson);
        for (const char* student : {"Zed", "Yan"})
            marker.add(student, handInOf(copy, student, {"1.02 s", "5.10 m"}));
        marker.add("Xi", handInOf(copy, "Xi", {"2.04 s", "77 m"}));
        const Lesson slides = lessonOnMistakes(marker.marks().groups[0], lesson).value();
        QCOMPARE(slides.slides.size(), 2);
        CHECK_MENTIONS(plainText(viewModelOf(slides.slides[0], 0).words.parts[0].words),
                       "A common wrong answer is 1.02 s");
        CHECK_MENTIONS(slides.slides[0].notes, "2 of 3 students");
        const QByteArray file = *encodeLesson(slides);
        QVERIFY(!file.contains("Zed") && !file.contains("Xi") && !file.contains("77 m"));
    }

    void partsAndRulesAreSaved() {
        Lesson lesson = lessonOfSlides({examCliff()});
        lesson.rules = {3, 0.5, true, false};
        QVERIFY(*parseLesson(serializeLesson(lesson)) == lesson);
        QVERIFY(studentsCopy(lesson).rules == lesson.rules);
        for (const auto& [fields, cause] :
             {std::pair{R"("parts": [{"kind": "vector", "asks": ["range"]}])", "parts[1].asks"},
              {R"("parts": [{"asks": ["rnage"]}])", "range"},
              {R"("ranges": {"speed": {"from": 9, "to": 1, "step": 1}})", "lowest value"}})
            CHECK_MENTIONS(
                parseLesson(R"({"format": "arcwise-lesson", "version": 3, "slides": [{"model": "projectile", )" +
                            QByteArray(fields) + "}]}")
                    .problem()
                    .message,
                cause);
    }
};

static const bool questionPartsTestAdded = addSuite<QuestionPartsTest>("question_parts");

} // namespace arcwise

#include "question_parts_test.moc"
