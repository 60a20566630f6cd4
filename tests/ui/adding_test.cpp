// What the stage's Add menu brings.
#include "lesson/features/observer.h"
#include "lesson/features/scatter.h"
#include "model/wall.h"
#include "support/driver.h"
#include "support/suite.h"
#include "views/panels/comparison_view.h"
#include "views/panels/results_view.h"
#include "views/stage/brush_canvas.h"
#include "views/stage/observer_view.h"
#include "views/stage/stage_view.h"

#include <QApplication>
#include <QMenu>
#include <QTemporaryDir>

namespace arcwise {
namespace {

void addToStage(Driver& driver, const QString& id) {
    driver.click("add");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QAction* action = menu->findChild<QAction*>("add:" + id);
    if (auto* owner = qobject_cast<QMenu*>(action->parent()); owner != menu) {
        menu->setActiveAction(owner->menuAction());
        menu = owner;
    }
    menu->setActiveAction(action);
    QTest::keyClick(menu, Qt::Key_Return);
    Driver::settle();
}

void dragHandleTo(Driver& driver, const QString& id, Vec3 point) {
    auto& stage = driver.find<StageView>();
    const std::vector<Handle> handles = stage.handles();
    Driver::drag(stage, stage.placeOf(handles.at(indexOf(handles, id))), stage.map().toPixel(point));
}

} // namespace

class AddingTest : public QObject {
    Q_OBJECT
private slots:
    void aWallIsPlacedMovedAndBouncedOff() {
        Driver driver;
        addToStage(driver, "wall");
        dragHandleTo(driver, "surface:0", {20, 7});
        const Impact impact = driver.workspace.viewModel().answers.run->motion.impacts.at(0);
        QVERIFY(!impact.onGround && std::abs(impact.before.position.x - 20) < 0.3);
        CHECK_MENTIONS(driver.find<ResultsView>().spokenText(), "Total range: −");
        driver.dragSlider("restitution", 0);
        QCOMPARE(driver.workspace.viewModel().answers.run->motion.impacts.size(), 1);
    }

    void aSurfaceIsDrawnCornerByCorner() {
        Driver driver;
        addToStage(driver, "drawn");
        auto& stage = driver.find<StageView>();
        for (const Vec3 corner : {Vec3{25, 3}, {35, 3}, {45, 6}})
            Driver::drag(stage, stage.map().toPixel(corner), stage.map().toPixel(corner));
        driver.click("done");
        QCOMPARE(driver.document.slide().scenario.surfaces.at(0).size(), 3);
        QCOMPARE(driver.workspace.viewModel().answers.run->motion.ending, Ending::Collided);
    }

    void theOldWallIsMadeSolid() {
        Driver driver;
        driver.run("tool:target");
        driver.click("wall");
        driver.type("wall_height", "30");
        const double x = driver.document.slide().part<Wall>()->x;
        driver.click("solid");
        CHECK_NEAR(driver.workspace.viewModel().answers.run->result("range").value(), x, 1e-10);
    }

    void aSecondBallIsAimedAndPlayingStopsAtTheHit() {
        Driver driver;
        addToStage(driver, "ball");
        dragHandleTo(driver, "b_start", {28, -1});
        driver.type("tool:b_x0", "10");
        driver.click("collide");
        driver.click("keep");
        // Equal speeds meet at equal elevations, halfway.
        CHECK_NEAR(driver.value("b_angle"), 135, 1e-8);
        CHECK_MENTIONS(driver.find<ComparisonView>().spokenText(), "B; Time of flight 2.88 s; Range −40.8 m");
        driver.click("play");
        QTRY_VERIFY(!driver.workspace.playhead.isPlaying());
        CHECK_NEAR(driver.workspace.playhead.time(), 5 / std::sqrt(200), 1e-8);
        driver.selectModel("drag");
        QCOMPARE(driver.value("b_x0"), 10);
        driver.click("remove1");
        QCOMPARE(driver.document.slide().model().origin.bodyCount, 1);
    }

    void anObserverWatchesBesideTheGround() {
        Driver driver;
        addToStage(driver, "observer");
        const QImage before = driver.find<ObserverView>().grab().toImage();
        driver.type("V_x", "4");
        QVERIFY(driver.find<ObserverView>().grab().toImage() != before);
        CHECK_NEAR(driver.workspace.viewModel().charts.at(0).series.at(0).valueAt(1), std::sqrt(200) - 4, 1e-12);
        driver.choose("watcher", "still");
        QVERIFY(!driver.document.slide().part<ObserverChoice>());
    }

    void spinBringsItsSliderAndTheForces() {
        Driver driver;
        addToStage(driver, "backspin");
        driver.dragSlider("spin", 0.1);
        const ViewModel& viewModel = driver.workspace.viewModel();
        QVERIFY(viewModel.stage.sceneAt(0.2).bodies.at(0).turn.value() <
                viewModel.stage.sceneAt(0.1).bodies.at(0).turn.value());
        QCOMPARE(std::ranges::count(viewModel.stage.sceneAt(0.2).marks, Unit::Newton, &Mark::vectorUnit), 3);
    }

    void shotsPileUpCanBeStoppedAndAreSaved() {
        Driver driver;
        const QTemporaryDir folder;
        addToStage(driver, "scatter");
        driver.click("fire1");
        CHECK_MENTIONS(driver.workspace.viewModel().findingsOn(Finding::Topic::Scatter).at(0), "101 shots");
        onDialogs({choosingFile(folder.filePath("shots.csv"))});
        driver.click("save_shots");
        QFile file(folder.filePath("shots.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count('\n'), 102);

        driver.selectModel("drag");
        auto& many = driver.find<QAbstractButton>("fire100000");
        QTest::mouseClick(&many, Qt::LeftButton);
        QTRY_VERIFY(driver.workspace.viewModel().progress > 101);
        const int fired = *driver.workspace.viewModel().progress;
        QTest::mouseClick(driver.window.findChild<QAbstractButton*>("stop"), Qt::LeftButton);
        Driver::settle();
        QCOMPARE(spreadOn(driver.document.slide())->count, fired);
        QVERIFY(fired < 100'101 && !driver.workspace.viewModel().progress);
    }

    void aFountainPaintsInTheColourOfItsSwatch() {
        Driver driver;
        driver.run("brushes");
        auto& canvas = driver.find<BrushCanvas>();
        QTest::keyClick(canvas.window()->findChild<QComboBox*>(), Qt::Key_Home);
        driver.click("swatch130");
        canvas.burst({8, 2}, 200);
        canvas.advance(3);
        QCOMPARE(canvas.strokes().at(0).model->id, "projectile");
        QVERIFY(shareOf(canvas.grab().toImage(), QColor::fromHsl(130, 205, 110), 110) > 0.005);
    }
};

static const bool addingAdded = addSuite<AddingTest>("adding");

} // namespace arcwise

#include "adding_test.moc"
