// Reading a pasted question, and linking its numbers to the slide.
#include "lesson/file/lesson_file.h"
#include "lesson/marking/question_faults.h"
#include "lesson/question/linking.h"
#include "lesson/question/pasted_question.h"
#include "support/checks.h"
#include "support/lessons.h"
#include "support/suite.h"

namespace arcwise {

class LinkingTest : public QObject {
    Q_OBJECT

    static Slide slideOf(const QByteArray& fields) { return lessonOfSlides({fields}).slides[0]; }
    static Slide linked(const Slide& slide, int part, const QString& number, const QString& meaning) {
        for (const Literal& literal : unlinkedNumbers(slide, part))
            for (const NumberMeaning& each :
                 literal.text == number ? meaningsOf(literal, slide, part) : std::vector<NumberMeaning>{})
                if (each.label == meaning)
                    return each.slide;
        throw std::runtime_error("no meaning " + meaning.toStdString());
    }

private slots:
    void aPastedQuestionIsSplitIntoParts() {
        const PastedQuestion pasted = readPastedQuestion(
            "A stone is thrown horizontally at 12 m s-1 from a\ncliff 45 m high.\n(a) Show that the time of flight is "
            "3.0 s. (3)\n"
            "(b) Using your answer to part (a), find how far from the foot of the cliff it lands. [2 marks]\n"
            "c) Sketch its height against time. [2]\n(d) Explain why the true distance is less.\n(Total 8 marks)",
            **findModel("projectile"));
        QCOMPARE(pasted.stem, "A stone is thrown horizontally at 12 m s⁻¹ from a cliff 45 m high.");
        QCOMPARE(pasted.values, (QMap<Role, double>{{Role::LaunchAngle, 0}}));
        QStringList parts;
        for (const QuestionPart& part : pasted.parts)
            parts << QString("%1 %2 %3")
                         .arg(partKindNames()[static_cast<int>(part.kind)])
                         .arg(part.marks)
                         .arg(part.asks.join(u' ') + part.picture);
        QCOMPARE(parts, (QStringList{"show_that 3 flight_time", "number 2 range", "sketch 2 y", "explanation 1 "}));
        QCOMPARE(pasted.parts[3].text, "Explain why the true distance is less.");
    }

    void clickedNumbersPoseTheProblem() {
        Slide slide = slideOf(
            R"("values": {"angle": 0}, "question": "Thrown from 19.62 m up, it lands 30 m away.", "ranges": {})");
        slide = linked(linked(slide, kStem, "19.62 m", "Launch height"), kStem, "30 m", "Range");
        QCOMPARE(slide.question.text, "Thrown from {height} up, it lands {range} away.");
        QCOMPARE(slide.part<Inverse>()->unknowns, QStringList{"speed"});
        CHECK_NEAR(solveSlide(Effort::Runs, slide, {})->run().scenario.value("speed"), 15, 1e-8);
        QCOMPARE(slide.question.ranges.value()["given.1"], (NumberRange{24, 36, 2}));

        slide = linked(slideOf(R"("question": "At 72 km/h, 20° below the horizontal.", "values": {"height": 9})"),
                       kStem, "72 km/h", "Launch speed");
        CHECK_MENTIONS(unlinkedGivens(slide).value(0), "20°");
        slide = linked(slide, kStem, "20°", "Launch angle, below the horizontal");
        QCOMPARE(slide.scenario.value("angle"), -20.0);
        QCOMPARE(viewModelOf(slide).question(), "At 72 km/h, 20° below the horizontal.");
    }

    void aNumberInAPartIsNotOfferedAsAnAskedResult() {
        const Slide slide = slideOf(R"("parts": [{"text": "Find the range from 30 m up.", "asks": ["range"]}])");
        QStringList labels;
        for (const NumberMeaning& meaning : meaningsOf(unlinkedNumbers(slide, 0).at(0), slide, 0))
            labels << meaning.label;
        QVERIFY(labels.contains("Launch height") && labels.contains("Maximum height") && !labels.contains("Range"));
    }

    void aGivenKeepsItsRangeWhenAnEarlierOneIsAskedFor() {
        Slide slide = slideOf(R"("question": "It lands 30 m away after 2 s, and rises 4 m.", "ranges": {})");
        slide = linked(linked(slide, kStem, "30 m", "Range"), kStem, "2 s", "Time of flight");
        slide.question.ranges = {{"given.1", {20, 40, 5}}, {"given.2", {1, 3, 1}}};
        slide.question.text.replace("{range}", "far");
        slide.question.asks = {"range"};
        slide = linked(slide, kStem, "4 m", "Maximum height");
        QCOMPARE(numbersOn(slide).value("given.1"), 2.0);
        QCOMPARE(numbersOn(slide).value("given.2"), 4.0);
        QCOMPARE(slide.question.ranges.value()["given.1"], (NumberRange{1, 3, 1}));
    }

    void aQuestionKeepsItsOwnStyle() {
        const Model& model = *defaultScenario(models().front()).model;
        const PastedQuestion pasted =
            readPastedQuestion("A ball rolls off a table. (a) Find (i) the time of flight, [1] (ii) the range. [3] (b) "
                               "Where does a heavier ball land? A. Nearer B. The same C. Farther [2]",
                               model);
        QVERIFY(pasted.values[Role::LaunchAngle] == 0 && pasted.values.size() == 1 && pasted.parts.size() == 3);
        QVERIFY(pasted.parts[1].text == "Find the range." && pasted.parts[1].marks == 3 && pasted.parts[2].marks == 2);
        QCOMPARE(pasted.choices, (QStringList{"Nearer", "The same", "Farther"}));
        QVERIFY(readPastedQuestion("[i and j are horizontal and vertically upward unit vectors.] It is kicked.", model)
                    .values.isEmpty());

        Slide slide = slideOf(R"("question": "At (12i − 5j) m s⁻¹ from 2.80 m.", "ranges": {})");
        slide.question.parts = {{QuestionPart::Kind::ShowThat, "Show that it takes about 0.40 s."}};
        slide = linked(slide, kStem, "2.80 m", "Launch height");
        slide = linked(linked(slide, kStem, "(12i − 5j) m s⁻¹", "Initial velocity"), 0, "0.40 s",
                       "The result to show: Time of flight");
        QCOMPARE(faultsOfQuestion(slide) + unlinkedGivens(slide), QStringList{});
        slide = withNumbers(slide, {{"vy0", -4}, {"height", 3}});
        // A student's slide has no sliders.
        slide.display.controls = QStringList{};
        QCOMPARE(viewModelOf(slide, 0).question(), "At (12i − 4j) m s⁻¹ from 3.00 m.");
        QCOMPARE(plainText(viewModelOf(slide, 0).words.parts[0].words), "Show that it takes about 0.47 s.");
        QVERIFY(numbersOn(slide).contains("vx0"));
        QVERIFY(parseLesson(serializeLesson({.slides = {slide}}))->slides[0].question == slide.question);
        CHECK_MENTIONS(
            unlinkedGivens(linked(slideOf(R"("question": "It leaves at 3 m/s.")"), kStem, "3 m/s", "Launch speed"))
                .value(0),
            "still 45°");
    }
};

static const bool linkingAdded = addSuite<LinkingTest>("linking");

} // namespace arcwise

#include "linking_test.moc"
