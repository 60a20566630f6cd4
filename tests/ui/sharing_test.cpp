// Giving a lesson to others: by link, by QR code and by the clipboard.
#include "lesson/lesson_file.h"
#include "lesson/ready_lessons.h"
#include "platform/host.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/programs.h"
#include "support/suite.h"

namespace arcwise {

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkIsCopiedScannedAndPasted() {
        Driver driver;
        const Lesson lesson = readyLessons().front();
        QVERIFY(!driver.document.open(lesson));
        const QTemporaryDir folder;
        onDialogs({[&](QDialog& dialog) {
            QVERIFY(!dialog.findChild<QPushButton*>("copy_link")->isEnabled());
            QTest::keyClicks(dialog.findChild<QLineEdit*>("address"), "school.example/arcwise/");
            QVERIFY(dialog.findChild<QLabel*>("code")->grab().save(folder.filePath("code.png")));
            QTest::mouseClick(dialog.findChild<QPushButton*>("copy_link"), Qt::LeftButton);
        }});
        driver.run("link");
        const QString link = QGuiApplication::clipboard()->text();
        QVERIFY(link.startsWith("https://school.example/arcwise/#lesson="));
        QCOMPARE(runProgram("zbarimg", {"--quiet", "--raw", "--nodbus", "code.png"}, folder.path()).out.trimmed(),
                 link);

        driver.run("new");
        driver.press(QKeySequence::Paste);
        QCOMPARE(serializeLesson(driver.document.lesson()), serializeLesson(lesson));
    }

    void aHomeworkBesideThePageHasNoAnswers() {
        Driver driver;
        QVERIFY(!driver.document.open(readyLessons().front()));
        const QTemporaryDir folder;
        QDialog* sharing = nullptr;
        onDialogs({[&](QDialog& dialog) {
                       sharing = &dialog;
                       for (const char* choice : {"what", "where"})
                           QTest::keyClick(dialog.findChild<QComboBox*>(choice), Qt::Key_Down);
                       pressing("Save the file…")(dialog);
                   },
                   choosingFile(folder.filePath("week 1.arcwise"))});
        driver.run("link");
        QTest::mouseClick(sharing->findChild<QPushButton*>("copy_link"), Qt::LeftButton);
        // The address is remembered from before.
        QCOMPARE(QGuiApplication::clipboard()->text(), "https://school.example/arcwise/#file=week%201.arcwise");
        const Expected<Lesson> copy = loadLesson(folder.filePath("week 1.arcwise"));
        QVERIFY(copy && !copy->homework.isEmpty() && copy->slides[0].answer.isEmpty());
        Driver::settle();
        onDialogs({reading("Open the link in a browser", "OK")});
        driver.press(QKeySequence::Paste);
    }

    void theFinderOpensALesson() {
        Driver driver;
        showMainWindow(driver.window);
        QFileOpenEvent request(QString(ARCWISE_SOURCE_DIR "/resources/lessons/05-cliff.arcwise"));
        QCoreApplication::sendEvent(qApp, &request);
        QCOMPARE(driver.document.lesson().title, "Off a cliff");
    }
};

static const bool sharingAdded = addSuite<SharingTest>("sharing");

} // namespace arcwise

#include "sharing_test.moc"
