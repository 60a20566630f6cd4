// Worked solutions in the window: teaching one line by line, editing it, and choosing a course.
#include "lesson/file/lesson_file.h"
#include "lesson/file/ready_lessons.h"
#include "support/driver.h"
#include "support/lessons.h"
#include "support/suite.h"
#include "views/panels/derivation_view.h"
#include "views/panels/question_bar.h"
#include "views/panels/transport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>

namespace arcwise {
namespace {

/// The stone that is thrown from a cliff, with its time of flight to find.
void openTheCliff(Driver& driver) {
    QVERIFY(!driver.document.open(readyLessons()[4]));
}

QString shownWorking(Driver& driver) {
    return driver.find<DerivationView>().text(-1, Markup::Text);
}

void pickWithKeys(QDialog& dialog, const QString& name, const QString& text) {
    auto* box = dialog.findChild<QComboBox*>(name);
    QTest::keyClick(box, Qt::Key_Home);
    for (int i = 0; i < box->count() && box->currentText() != text; ++i)
        QTest::keyClick(box, Qt::Key_Down);
}

} // namespace

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().remove("course"); }

    void aClickerRevealsOneLineAtATime() {
        Driver driver;
        openTheCliff(driver);
        driver.run("present");
        driver.press(Qt::Key_PageDown);
        QVERIFY(driver.workspace.viewModel().working.steps.empty());
        for (size_t lines = 1; lines <= 6; ++lines) {
            driver.press(Qt::Key_PageDown);
            QCOMPARE(driver.workspace.viewModel().working.steps.at(0).lines.size(), lines);
            QCOMPARE(shownWorking(driver).contains("3.30 s"), lines == 6);
            QVERIFY(driver.find<QuestionBar>().isVisible());
            if (lines == 6)
                break;
            // The vertical component of the initial velocity is lit while the values are listed, and then the landing.
            const Scene lit = driver.workspace.stepScene();
            QCOMPARE(lit.marks.size(), 2);
            CHECK_NEAR(lit.marks[1].points[1].y, lines <= 2 ? 8.6036 : 0, 1e-4);
            CHECK_NEAR(lit.marks[0].points[0].x, lines <= 2 ? 0 : 40.536, 1e-4);
        }
        driver.press(Qt::Key_PageUp);
        driver.press(Qt::Key_PageUp);
        QVERIFY(!shownWorking(driver).contains("3.299"));
        driver.press(Qt::Key_W);
        CHECK_MENTIONS(shownWorking(driver), "T = 3.30 s");
        const QScrollBar* bar = driver.find<DerivationView>().verticalScrollBar();
        QVERIFY(driver.workspace.viewModel().words.answer.empty() && bar->value() == bar->maximum());
        driver.press(Qt::Key_PageDown);
        QVERIFY(!driver.workspace.viewModel().words.answer.empty() && driver.document.index() == 0);
    }

    void aLineIsLeftOutAndAReasonReworded() {
        Driver driver;
        openTheCliff(driver);
        driver.document.revealWorking();
        onDialogs({[](QDialog& dialog) {
            const QList<QCheckBox*> lines = dialog.findChildren<QCheckBox*>();
            QVERIFY(lines.size() == 6 && !lines.last()->isEnabled());
            QTest::keyClick(lines[1], Qt::Key_Space);
            QLineEdit* reason = dialog.findChildren<QLineEdit*>().at(2);
            reason->selectAll();
            QTest::keyClicks(reason, "Plug in");
            QTest::keyClick(reason, Qt::Key_Return);
        }});
        driver.run("edit_solution");
        QVERIFY(!driver.document.open(*parseLesson(serializeLesson(driver.document.lesson()))));
        driver.run("show_all");
        driver.type("speed", "18");
        QVERIFY2(!shownWorking(driver).contains("s = ut") && shownWorking(driver).contains("T²   [Plug in]"),
                 qPrintable(shownWorking(driver)));
        onDialogs({[](QDialog& dialog) {
            QCOMPARE(dialog.findChildren<QLineEdit*>().at(2)->text(), "Plug in");
            pressing("Restore")(dialog);
            pressing("OK")(dialog);
        }});
        driver.run("edit_solution");
        QVERIFY(driver.document.slide().question.solutionEdits.isEmpty());
        driver.press(QKeySequence::Undo);
        CHECK_MENTIONS(shownWorking(driver), "Plug in");
    }

    void theFullDerivationIsOneClickAwayAndSoIsTheWayBack() {
        Driver driver;
        openTheCliff(driver);
        driver.run("show_all");
        driver.click("all_steps");
        CHECK_MENTIONS(shownWorking(driver), "Resolve the initial velocity into components");
        driver.click("as_solution");
        CHECK_MENTIONS(shownWorking(driver), "t = T");
        driver.workspace.toggleFocusedResult("apex_height");
        driver.click("as_solution");
        driver.click("as_solution");
        CHECK_MENTIONS(shownWorking(driver), "v² = u² + 2as");
    }

    void aSolvedProblemLeavesRoomForItsWorking() {
        Driver driver;
        QVERIFY(!driver.document.open(lessonOfSlides(
            {R"("problem": {"find": ["angle"], "given": [{"kind": "result", "result": "range", "value": 30}]})"})));
        driver.openTool("solve");
        QTRY_VERIFY(driver.find<DerivationView>().height() > 300);
        QVERIFY(driver.find<QPushButton>("adopt1").isVisible());
    }

    void theClockGivesNoFalseTimeOfFlightWhileItIsHidden() {
        Driver driver;
        QVERIFY(!driver.document.open(lessonOfSlides({R"("asks": ["flight_time"], "hidden": ["results"])"})));
        QTest::keyClick(driver.find<Transport>().findChild<QSlider*>(), Qt::Key_End);
        QCOMPARE(driver.find<Transport>().clockReading(), std::nullopt);
        driver.run("show_all");
        QTest::keyClick(driver.find<Transport>().findChild<QSlider*>(), Qt::Key_End);
        CHECK_NEAR(driver.find<Transport>().clockReading().value_or(0), 2 * 20 * std::sqrt(0.5) / 9.81, 1e-6);
    }

    void aCourseIsChosenOnce() {
        {
            Driver driver;
            onDialogs({[](QDialog& dialog) {
                pickWithKeys(dialog, "course:course", "AP Physics");
                auto* gravity = dialog.findChild<QLineEdit*>("course:gravity");
                QCOMPARE(gravity->text(), "9.8 m/s²");
                for (const char* typed : {"98", "10"}) {
                    QVERIFY(dialog.isVisible());
                    gravity->selectAll();
                    QTest::keyClicks(gravity, typed);
                    QTest::keyClick(gravity, Qt::Key_Return);
                }
            }});
            driver.run("course");
            QCOMPARE(driver.value("gravity"), 10);
        }
        Driver next;
        QVERIFY(next.value("gravity") == 10 && !next.document.isModified());
        next.type("gravity", "3");
        next.run("reset");
        QCOMPARE(next.value("gravity"), 10);
        next.press(QKeySequence::Undo);
        next.press(QKeySequence::Undo);
        onDialogs({pressing("Open")});
        next.press({"Ctrl+L"});
        next.run("show_all");
        CHECK_MENTIONS(shownWorking(next), "a_y = −10");
        QCOMPARE(next.document.slide().pins.at(0).scenario.value("gravity"), 10);
    }
};

static const bool solvingAdded = addSuite<SolvingTest>("solving");

} // namespace arcwise

#include "solving_test.moc"
