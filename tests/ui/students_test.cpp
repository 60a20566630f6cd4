// Several students on one device, and one student in several windows.
#include "lesson/features/sketches.h"
#include "platform/file_access.h"
#include "support/lessons.h"
#include "support/student.h"
#include "support/suite.h"
#include "views/stage/stage_view.h"

#include <QCryptographicHash>
#include <QPushButton>
#include <QTemporaryDir>

namespace arcwise {

class StudentsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Its numbers do not vary: the range is 40.8 m and the time 2.88 s.
    QString setHomework(const QString& name = "copy") {
        const QString path = m_folder.filePath(name + ".arcwise");
        const Lesson lesson = lessonOfSlides(
            {R"("asks": ["range"], "controls": [])", R"("asks": ["apex_height", "flight_time"], "controls": [])"});
        return saveLesson(studentsCopy(lesson), path) ? QString() : path;
    }

private slots:
    void twoHomeworksShareNoWork() {
        Driver driver;
        QCOMPARE(Student(driver, setHomework("week 1"), "Ada").answer("40.8 m"), "Correct.");
        const Student ada(driver, setHomework("week 2"), "Ada");
        QVERIFY(ada.find<QLineEdit>("answer0").text().isEmpty() && ada.find<QPushButton>("check").isEnabled());
    }

    void theNextStudentSeesNoneOfTheWork() {
        Driver driver;
        const QString copy = setHomework();
        {
            const Student first(driver, copy, "Sam");
            QTest::keyClicks(&first.find<QLineEdit>("answer0"), "11 m");
            Driver::drag(first.find<StageView>(), {120, 200}, {300, 100});
            onDialogs({[](QDialog&) {}});
            QTest::mouseClick(&first.find<QPushButton>("not_you"), Qt::LeftButton);
            Driver::settle();
        }
        QVERIFY(driver.find<QLineEdit>("name").text().isEmpty());
        driver.click("start");
        QCOMPARE(driver.find<QLabel>("name_mistake").text(), "Type your name first.");
        QTest::keyClicks(&driver.find<QLineEdit>("name"), "Sam\r");
        driver.click("start_afresh");
        QVERIFY(driver.find<QLineEdit>("answer0").text().isEmpty() &&
                !hasSketches(driver.find<HomeworkWindow>().workspace().document.slide()));
        QTest::keyClicks(&driver.find<QLineEdit>("answer0"), "22 m");
        driver.find<HomeworkWindow>().close();
        Driver::settle();
        QCOMPARE(Student(driver, copy, "Sam", "continue1").find<QLineEdit>("answer0").text(), "11 m");
        QCOMPARE(keptWorkFor(*loadLesson(copy), "sam").sound.size(), 2);
    }

    void anOlderWindowNeverOverwritesNewerWork() {
        const QString copy = setHomework();
        Driver first;
        const Student older(first, copy, "Ada");
        {
            Driver second;
            const Student newer(second, copy, "Ada", "continue0");
            QCOMPARE(newer.answer("40.8 m"), "Correct.");
            newer.click("onwards");
            QTest::keyClicks(&newer.find<QLineEdit>("answer0"), "10.2 m");
        }
        QCOMPARE(older.answer("1 m"), "Correct.");
        older.click("onwards");
        QTest::keyClicks(&older.find<QLineEdit>("answer1"), "2.88 s");
        older.handIn(m_folder.filePath("ada"), true);
        for (const HandIn& work : {*parseHandIn(*fileAt(m_folder.filePath("ada.handin"), 1).bytes),
                                   keptWorkFor(*loadLesson(copy), "Ada").sound.at(0).work})
            QCOMPARE(work.attempts[0].answers + work.attempts[1].answers, (QStringList{"40.8 m", "10.2 m", "2.88 s"}));
    }

    void anEntryIsReadBackAndAnAmbiguousOneCostsNoAttempt() {
        Driver driver;
        const Student ada(driver, setHomework(), "Ada");
        QTest::keyClicks(&ada.find<QLineEdit>("answer0"), "about 41 metres\r");
        QCOMPARE(ada.find<QLabel>("verdict0").text(), "Read as 41 m");
        CHECK_MENTIONS(ada.answer("40,775 m"), "40.775");
        QVERIFY(ada.find<QPushButton>("check").isEnabled() && ada.window->workspace().viewModel().stage.path.empty());
        QCOMPARE(ada.answer("40.775 m"), "Correct.");
    }

    void aHintIsForThePartThatSheIsOn() {
        Driver driver;
        const Student ada(driver, setHomework(), "Ada");
        ada.click("onwards");
        ada.window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(ada.window));
        QTest::mouseClick(&ada.find<QLineEdit>("answer1"), Qt::LeftButton);
        QCOMPARE(ada.find<QPushButton>("hint").text(), "Hint for (b)");
        ada.click("hint");
        const Derivation& hints = ada.window->workspace().viewModel().working.steps;
        QVERIFY(hints.size() == 1 && hints[0].title.startsWith("(b)"));
    }

    void afterTabbingToTheHintSheIsAskedWhichPartSheMeans() {
        Driver driver;
        const Student ada(driver, setHomework(), "Ada");
        ada.click("onwards");
        ada.window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(ada.window));
        QTest::mouseClick(&ada.find<QLineEdit>("answer0"), Qt::LeftButton);
        for (int i = 0; i < 9 && !ada.find<QPushButton>("hint").hasFocus(); ++i)
            QTest::keyClick(ada.window->windowHandle(), Qt::Key_Tab);
        QTest::keyClick(ada.window->windowHandle(), Qt::Key_Space);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QCOMPARE(QApplication::activePopupWidget()->actions().last()->text(), "Hint for (b)");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        const Derivation& hints = ada.window->workspace().viewModel().working.steps;
        QVERIFY(hints.size() == 1 && hints[0].title.startsWith("(a)"));
    }

    void everyStrokeIsKept() {
        Driver driver;
        const QString copy = setHomework();
        {
            const Student ada(driver, copy, "Ada");
            for (int stroke = 0; stroke < 25; ++stroke)
                Driver::drag(ada.find<StageView>(), {120.0 + 8 * stroke, 200}, {130.0 + 8 * stroke, 150});
        }
        const Student ada(driver, copy, "Ada", "continue0");
        QCOMPARE(sketchOn(ada.window->workspace().document.slide(), "stage").size(), 25);
    }

    /// Release 2.0 kept it under a digest of the homework and her name.
    void unfinishedWorkOfFormatOneGoesOn() {
        const QString path = ARCWISE_SOURCE_DIR "/tests/data/homework/format-1/copy.arcwise";
        const QByteArray key =
            QJsonDocument::fromJson(testData("homework/format-1/copy.arcwise"))["homework"].toString().toUtf8() +
            "\nstudent a";
        QVERIFY(!keepFile("homework/" + QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(32) +
                              ".handin",
                          testData("homework/format-1/handed-in/a.handin")));
        Driver driver;
        const Student student(driver, path, "Student A", "continue0");
        QCOMPARE(student.find<QLineEdit>("answer0").text(), "2.258 s");
        student.click("check");
        QCOMPARE(student.find<QLabel>("verdict0").text(), "Correct.");
        student.click("back");
        student.click("back");
        QVERIFY(student.given("speed") == 19 && student.given("angle") == 40 &&
                hasSketches(student.window->workspace().document.slide()));
    }
};

static const bool studentsAdded = addSuite<StudentsTest>("students");

} // namespace arcwise

#include "students_test.moc"
