// A homework in an LMS that keeps strictly to SCORM 1.2.
#include "homework/homework_window.h"
#include "lesson/delivery/lms_marker.h"
#include "lesson/homework/assignment.h"
#include "lesson/question/conditions.h"
#include "platform/file_access.h"
#include "platform/host.h"
#include "support/driver.h"
#include "support/lessons.h"
#include "support/suite.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace arcwise {

class LmsTest : public QObject {
    Q_OBJECT

    struct StrictLms : Lms {
        QMap<QString, QString> stored{{"cmi.core.student_id", "s17"}, {"cmi.core.student_name", "Lovelace, Ada"}};
        QMap<QString, QString> unsent;
        QMap<QString, QString> tried;
        bool isDown = false;
        bool hasObjectives = true;

        QString value(const QString& name) override {
            if (name != "cmi.interactions._count")
                return unsent.value(name, stored.value(name));
            int count = 0;
            while (!value(QString("cmi.interactions.%1.id").arg(count)).isEmpty())
                ++count;
            return QString::number(count);
        }

        Failure setValue(const QString& name, const QString& value) override {
            if (value.toUtf8().size() > (name == "cmi.suspend_data" ? 4096 : 255) || value.contains(u'\n') ||
                (!hasObjectives && name.contains("objectives")))
                return unmet("Incorrect data type");
            unsent[name] = value;
            return {};
        }

        Failure commit() override {
            // As in Moodle, what has not changed since the last try is not sent again.
            for (const auto& [name, value] : unsent.asKeyValueRange())
                if (std::exchange(tried[name], value) != value && !isDown)
                    stored[name] = value;
            if (isDown)
                return unmet("General exception");
            return {};
        }
    };

    static HeldLesson packaged(const Lesson& lesson) {
        HeldLesson held{studentsCopy(lesson), true};
        for (const Slide& slide : lesson.slides)
            held.voteKeys << voteKeyOf(slide);
        return held;
    }

    static void moveToAnotherDevice() { QDir(keptPath("homework")).removeRecursively(); }

    static HandIn resumed(Lms& lms, const HeldLesson& held) { return LmsSession(lms, held, {}).resumed().work; }

    /// Letters that compress no better than random ones.
    static QString babble(Random& random, int length) {
        QString text;
        while (text.size() < length)
            text += QChar(static_cast<char16_t>(0x4E00 + random.below(5000)));
        return text;
    }

    struct Visit {
        Driver& driver;
        HomeworkWindow* window;

        Visit(Driver& driver, const HeldLesson& held, Lms& lms) : driver(driver) {
            onDialogs({[](QDialog&) {}});
            HomeworkWindow::openHeld(held, &lms, {}, driver.workspace, &driver.window);
            window = &driver.find<HomeworkWindow>();
        }
        ~Visit() {
            emit host().leaving();
            window->close();
            Driver::settle();
        }

        /// She works out the range, and picks the choice that follows from it.
        void crossRiver(double error) const {
            const double range = levelRange(window->workspace().document.slide().scenario);
            QTest::keyClicks(&driver.find<QLineEdit>("answer0"), QString::number(range * error, 'f', 1) + " m");
            driver.click(range > 38 ? "option:A" : "option:B");
            driver.click("check");
        }
        QString status() const { return driver.find<QLabel>("lms_status").text(); }
    };

private slots:
    void init() { moveToAnotherDevice(); }

    void aHomeworkIsResumedElsewhereAndScored() {
        const HeldLesson held = packaged(lessonOfSlides({tiedRiver(), tiedRiver(), tiedRiver()}));
        StrictLms lms;
        Driver driver;
        {
            const Visit first(driver, held, lms);
            QVERIFY(first.window->windowTitle().endsWith("Ada Lovelace") && !lms.stored.contains("cmi.core.score.raw"));
            first.crossRiver(1);
            CHECK_MENTIONS(driver.find<QLabel>("guide").text(), "Your choice is correct");
            QCOMPARE(lms.stored["cmi.core.score.raw"].toDouble(), 33.33);
            QCOMPARE(lms.stored["cmi.core.lesson_status"], "incomplete");
            driver.click("onwards");
            QTest::keyClicks(&driver.find<QLineEdit>("answer0"), "1");
        }
        moveToAnotherDevice();
        const Visit second(driver, held, lms);
        QCOMPARE(driver.find<QLineEdit>("answer0").text(), "1");
        second.crossRiver(1);
        CHECK_MENTIONS(second.status(), "3 of 6");
        CHECK_MENTIONS(second.status(), "for practice");
        onDialogs({reading("not finished 1 of the 3", "Finish"), reading("has your answers", "Close")});
        driver.click("hand_in");
        QCOMPARE(lms.stored["cmi.core.score.raw"].toDouble(), 50.0);
        QCOMPARE(lms.stored["cmi.core.lesson_status"], "completed");
        QStringList results;
        for (int i = 0; i < lms.value("cmi.interactions._count").toInt(); ++i)
            results << lms.stored[QString("cmi.interactions.%1.result").arg(i)];
        QCOMPARE(results.size(), 6);
        QCOMPARE(results.count("correct"), 3);
    }

    void aProofThatNeedsTheTeacherDoesNotLowerTheScore() {
        // The range is 35.3 m, and the maximum height 5.10 m.
        const Lesson copy = studentsCopy(lessonOfSlides({R"("values": {"angle": 30}, "ranges": {}, "parts": [
            {"text": "Find the range.", "asks": ["range"], "marks": 2},
            {"kind": "show_that", "text": "Show that it rises {apex_height}.", "asks": ["apex_height"], "marks": 3}])"}));
        HandIn work = startWork(copy, "Ada", {});
        work.attempts[0].answers = {"35.3 m", "By energy, half of 100 over 9.81"};
        work.attempts[0].checked = true;
        const LmsScore score = LmsMarker(copy, {}).scoreOf(work);
        QCOMPARE(std::tuple(score.earned, score.outOf, score.waiting), std::tuple(2.0, 2, 3));
    }

    void aFailedCommitIsShownAndLosesNothing() {
        const HeldLesson held = packaged(lessonOfSlides({tiedRiver(), tiedRiver()}));
        StrictLms lms;
        Driver driver;
        lms.isDown = true;
        {
            const Visit visit(driver, held, lms);
            visit.crossRiver(1);
            CHECK_MENTIONS(visit.status(), "has not stored your latest answers (General exception)");
        }
        lms.unsent.clear();
        lms.tried.clear();
        lms.isDown = false;
        const Visit again(driver, held, lms);
        QCOMPARE(lms.stored["cmi.core.score.raw"].toDouble(), 50.0);
        QCOMPARE(lms.value("cmi.interactions._count"), "2");
        CHECK_MENTIONS(again.status(), "2 of 4");
    }

    void aRetrySendsEverythingAgain() {
        const HeldLesson held = packaged(lessonOfSlides({tiedRiver()}));
        StrictLms lms;
        Driver driver;
        const Visit visit(driver, held, lms);
        lms.isDown = true;
        visit.crossRiver(1);
        lms.isDown = false;
        onDialogs({reading("has your answers", "Close")});
        driver.click("hand_in");
        QCOMPARE(lms.stored["cmi.core.score.raw"].toDouble(), 100.0);
        QCOMPARE(lms.stored["cmi.core.lesson_status"], "completed");
        QCOMPARE(lms.stored.values().count("correct"), 2);
        QVERIFY(unpackWork({lms.stored["cmi.suspend_data"]}, held.lesson)->attempts[0].checked);
    }

    void workThatReleaseThreeLeftInAnLmsResumes() {
        const Lesson copy = *parseLesson(testData("homework/format-2/copy.arcwise"));
        const HandIn handedIn = *parseHandIn(testData("homework/format-2/handed-in/a.handin"));
        const Expected<HandIn> work = unpackWork({testData("homework/format-2/suspend-data.txt").trimmed()}, copy);
        CHECK_OK(work);
        QVERIFY(work->name == handedIn.name && work->attempts == handedIn.attempts);
    }

    void aNewAttemptAndAnotherStudentStartAfresh() {
        const HeldLesson held = packaged(lessonOfSlides({tiedRiver()}));
        StrictLms lms;
        Driver driver;
        Visit(driver, held, lms).crossRiver(1);
        QVERIFY(resumed(lms, held).attempts[0].checked);
        StrictLms reset;
        {
            const Visit retake(driver, held, reset);
            QVERIFY(driver.find<QLineEdit>("answer0").text().isEmpty() && !reset.stored.contains("cmi.core.score.raw"));
        }
        StrictLms namesake;
        namesake.stored["cmi.core.student_id"] = "s18";
        QVERIFY(!resumed(namesake, held).attempts[0].checked);
    }

    void aReplacedPackageKeepsTheUnchangedQuestions() {
        Lesson lesson = lessonOfSlides({tiedRiver(), examCliff()});
        StrictLms lms;
        LmsSession session(lms, packaged(lesson), {});
        HandIn work = session.resumed().work;
        for (Attempt& attempt : work.attempts)
            std::tie(attempt.answers, attempt.checked) = std::pair(QStringList{"7 m"}, true);
        session.noteWork(work);
        lesson.slides[1].scenario = lesson.slides[1].scenario.with("height", 30);
        lesson.slides.swapItemsAt(0, 1);
        const HandIn later = resumed(lms, packaged(lesson));
        QVERIFY(later.attempts[1] == work.attempts[0] && later.attempts[0].answers.isEmpty());
    }

    void noAnswerIsLostForLackOfRoom_data() {
        QTest::addColumn<int>("letters");
        QTest::newRow("predictions are left out") << 100;
        QTest::newRow("the answers overflow") << kMostWrittenLength;
    }

    void noAnswerIsLostForLackOfRoom() {
        QFETCH(const int, letters);
        const HeldLesson held = packaged(lessonOfSlides({examCliff(), examCliff(), examCliff()}));
        StrictLms lms;
        LmsSession session(lms, held, {});
        HandIn work = session.resumed().work;
        Random random(1);
        for (Attempt& attempt : work.attempts) {
            attempt.answers = {"4 s", "90 m", "", "", babble(random, letters) + "\nend"};
            attempt.answers[4].truncate(kMostWrittenLength);
            attempt.checked = true;
            // v = u sin 35° − 9.8t, drawn with a shaky hand.
            Points& line = attempt.sketches["vy"].emplace_back();
            for (int i = 0; i < 100; ++i)
                line.push_back({i * 0.04, roundedToFigures(16 - 0.392 * i + 0.001 * random.below(100), 4)});
            for (int stroke = 0; stroke < 40; ++stroke) {
                Points& scribble = attempt.sketches["stage"].emplace_back();
                while (scribble.size() < 100)
                    scribble.push_back({1.0 * random.below(1000), 1.0 * random.below(1000)});
            }
        }
        session.noteWork(work);
        QVERIFY(!session.failure());
        QCOMPARE(lms.stored.contains("cmi.objectives.0.id"), letters > 100);
        QCOMPARE(lms.stored["cmi.core.score.raw"].toDouble(), 20.0);
        const LmsSession elsewhere(lms, held, {});
        for (qsizetype i = 0; i < 3; ++i)
            QCOMPARE(elsewhere.resumed().work.attempts[i].answers, work.attempts[i].answers);
        QCOMPARE(elsewhere.score().earned, 6);
        QString reported;
        for (int i = 0; i < lms.value("cmi.interactions._count").toInt(); ++i)
            if (lms.value(QString("cmi.interactions.%1.id").arg(i)).startsWith("q1e"))
                reported += lms.value(QString("cmi.interactions.%1.student_response").arg(i));
        QCOMPARE(reported, QString(work.attempts[0].answers[4]).replace("\n", " / "));

        StrictLms smaller;
        smaller.hasObjectives = false;
        LmsSession cramped(smaller, held, {});
        cramped.noteWork(work);
        QCOMPARE(cramped.failure().has_value(), letters > 100);
    }

    void damagedWorkIsReportedAndNotOverwritten() {
        StrictLms lms;
        lms.stored["cmi.suspend_data"] = "arcwise1:0:AAAAAAAAAAAA";
        LmsSession session(lms, packaged(lessonOfSlides({tiedRiver()})), {});
        CHECK_MENTIONS(session.resumingFailure().value().message, "damaged");
        session.noteWork(session.resumed().work);
        session.send();
        QCOMPARE(lms.stored["cmi.suspend_data"], "arcwise1:0:AAAAAAAAAAAA");
    }
};

static const bool lmsTestAdded = addSuite<LmsTest>("lms");

} // namespace arcwise

#include "lms_test.moc"
