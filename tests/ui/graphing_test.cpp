// Graphs and vectors in the window, worked with real events.
#include "lesson/file/lesson_file.h"
#include "lesson/homework/assignment.h"
#include "support/driver.h"
#include "support/graphs.h"
#include "support/student.h"
#include "support/suite.h"
#include "views/panels/derivation_view.h"
#include "views/stage/stage_view.h"

#include <QPlainTextEdit>
#include <QTableView>
#include <QTemporaryDir>

namespace arcwise {

class GraphingTest : public QObject {
    Q_OBJECT

    static void typeGraph(Driver& driver, const QString& lines) {
        auto& editor = driver.find<QPlainTextEdit>();
        editor.setFocus();
        QTest::keySequence(&editor, QKeySequence::SelectAll);
        for (const QString& line : lines.split(u'\n')) {
            QTest::keyClicks(&editor, line);
            QTest::keyClick(&editor, Qt::Key_Return);
        }
        Driver::settle();
    }
    static QString workingIn(Driver& driver) { return driver.find<DerivationView>().text(-1, Markup::Text); }
    static void dragPoint(Driver& driver, Vec3 from, Vec3 to) {
        auto& stage = driver.find<StageView>();
        Driver::drag(stage, stage.placeOf({{}, {}, from}), stage.placeOf({{}, {}, to}));
    }

private slots:
    void aTypedInequalityIsSolvedAndAMistakeKeepsTheGraph() {
        Driver driver;
        driver.selectModel("graph");
        typeGraph(driver, "h = 20t - 5t^2\nh > 15");
        CHECK_MENTIONS(workingIn(driver), "1 < t < 3");
        CHECK_MENTIONS(driver.find<StageView>().spokenText(), "(2, 20)");
        typeGraph(driver, "h = 20t - (5t^2");
        CHECK_MENTIONS(driver.find<QLabel>("mistake").text(), "never closed");
        CHECK_MENTIONS(workingIn(driver), "1 < t < 3");
    }

    void theRangeWidensToHoldATypedEquationsSolutions() {
        Driver driver;
        driver.selectModel("graph");
        typeGraph(driver, "|x| = 50");
        CHECK_MENTIONS(workingIn(driver), "x = −50 or x = 50");
    }

    void aPresentedGraphHasNothingToPlay() {
        Driver driver;
        driver.selectModel("graph");
        driver.run("present");
        QVERIFY(driver.workspace.isPresenting());
        for (const QWidget* button : driver.window.findChildren<QWidget*>("play"))
            QVERIFY(!button->isVisible());
    }

    void draggingTheVertexChangesAllThreeFormsInOneEdit() {
        Driver driver;
        driver.selectModel("graph");
        typeGraph(driver, "y = x^2 - 2x - 3");
        dragPoint(driver, {1, -4}, {2, -1});
        for (const char* form : {"y = x² − 4x + 3", "y = (x − 2)² − 1", "y = (x − 1)(x − 3)"})
            CHECK_MENTIONS(workingIn(driver), form);
        CHECK_MENTIONS(driver.find<QPlainTextEdit>().toPlainText(), "y = x² − 4x + 3");
        driver.run("undo");
        CHECK_MENTIONS(workingIn(driver), "y = (x − 1)² − 4");
    }

    void aSliderMovesTheCurveAndNotTheAxes() {
        Driver driver;
        driver.selectModel("graph");
        const Box axes = driver.workspace.viewModel().stage.extent;
        driver.type("c", "0");
        CHECK_MENTIONS(workingIn(driver), "x = 0 or x = 2");
        QVERIFY(driver.workspace.viewModel().stage.extent == axes);
    }

    void theTangentIsDraggedAndTheTableListsValues() {
        Driver driver;
        Slide slide = graphSlide("y = x²");
        slide.display.layers << kGraphTangentLayer;
        QVERIFY(!driver.document.open({.slides = {slide}}));
        dragPoint(driver, {1, 1}, {-2, 1});
        CHECK_MENTIONS(driver.find<StageView>().spokenText(), "−4x − 4");
        auto& tabs = driver.find<QTabBar>();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        driver.type("table_step", "1");
        const QAbstractItemModel& table = *driver.find<QTableView>().model();
        QStringList row;
        for (int column = 0; column < table.columnCount(); ++column)
            row << table.index(1, column).data().toString();
        QCOMPARE(row, QStringList({"−3", "9", "−6"}));
    }

    void aGraphIsThrownAndTheThrowOpensAsAGraph() {
        Driver driver;
        driver.selectModel("graph");
        typeGraph(driver, "h = 20t - 5t^2");
        driver.click("throw");
        QCOMPARE(driver.document.lesson().slides.size(), 2);
        QCOMPARE(driver.value("speed"), 20);
        driver.run("graph_height");
        CHECK_MENTIONS(workingIn(driver), "t = 0 or t = 4");
    }

    void aStudentAnswersAGraphQuestionWithASurd() {
        const QTemporaryDir folder;
        Slide slide = graphSlide("y = x² − 6x + 4");
        slide.question.asks = {"root_2"};
        QVERIFY(!saveLesson(studentsCopy({.slides = {slide}}), folder.filePath("copy.arcwise")));
        Driver driver;
        const Student student(driver, folder.filePath("copy.arcwise"), "Student 1");
        QVERIFY(student.window->workspace().viewModel().stage.scene.marks.empty());
        QCOMPARE(student.answer("3+sqrt(5)"), "Correct.");
    }

    void aVelocityIsTypedAsAVector() {
        Driver driver;
        driver.run("style:vectors");
        driver.type("velocity", "3i + 4j");
        CHECK_NEAR(driver.value("speed"), 5, 1e-12);
        driver.run("style:columns");
        QCOMPARE(driver.field("velocity").text(), "(3, 4)");
        driver.type("velocity", "3i + 4");
        CHECK_NEAR(driver.value("speed"), 5, 1e-12);
    }

    void aClearanceAndARelationAreGivenInTheSolveTool() {
        Driver driver;
        driver.run("tool:solve");
        driver.choose("given0", "clearance");
        driver.choose("find0", "speed");
        driver.type("clearance", "0.5");
        const Wall wall = driver.document.slide().part<Wall>().value();
        CHECK_NEAR(driver.value("speed"), wall.x * std::sqrt(9.81 / (wall.x - wall.height - 0.5)), 1e-7);
        driver.run("reset");
        driver.choose("state_at", "y");
        driver.type("y", "x/2");
        CHECK_MENTIONS(driver.workspace.viewModel().findingsOn(Finding::Topic::Probe).join(u' '), "1.44");
    }
};

static const bool graphingAdded = addSuite<GraphingTest>("graphing");

} // namespace arcwise

#include "graphing_test.moc"
