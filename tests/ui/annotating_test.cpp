// Drawing a diagram on the trajectory in the window.
#include "lesson/diagram/annotations.h"
#include "lesson/features/sketches.h"
#include "model/wall.h"
#include "support/driver.h"
#include "support/lessons.h"
#include "support/lettering.h"
#include "support/suite.h"
#include "tools/tool_panel.h"
#include "views/stage/stage_view.h"

namespace arcwise {
namespace {

const Annotations& diagramIn(const Driver& driver) {
    return driver.document.slide().part<Annotations>().value();
}

Handle handleNamed(const StageView& stage, const QString& label) {
    const std::vector<Handle> handles = stage.handles();
    return handles.at(std::ranges::find(handles, label, &Handle::label) - handles.begin());
}

void dragNamed(StageView& stage, const QString& label, Vec3 to) {
    Driver::drag(stage, stage.placeOf(handleNamed(stage, label)), stage.map().toPixel(to));
}

} // namespace

class AnnotatingTest : public QObject {
    Q_OBJECT
private slots:
    void aDiagramIsDrawnAndFollowsTheSlider() {
        Driver driver;
        driver.run("diagram");
        for (const QString item : {"angle", "velocity", "components", "maximum_height", "range", "add_point"})
            driver.click("diagram:" + item);
        driver.choose("diagram:range:label", "both");
        driver.choose("diagram:place", "share");
        driver.choose("diagram:point_velocity", "both");
        auto& stage = driver.find<StageView>();
        dragNamed(stage, "Point A", {20.5, 10.3});
        QCOMPARE(diagramIn(driver).items.last().place.kind, MotionPlace::Kind::Highest);
        dragNamed(stage, "Range", {12, -5});
        CHECK_NEAR(handleNamed(stage, "Range").position.y, -5, 0.03);

        driver.type("speed", "10");
        CHECK_MENTIONS(stage.spokenText(), "10.2 m");
        CHECK_MENTIONS(stage.spokenText(), "7.07 metres per second");
        CHECK_NEAR(handleNamed(stage, "Point A").position.y, 50 / 19.62, 1e-9);
        for (const double share : {0.2, 0.5, 0.9}) {
            driver.dragSlider("speed", share);
            const std::vector<Lettering> written = letteringOf(stage);
            QCOMPARE(faultsOf(written, stage.rect()), QStringList{});
            QCOMPARE(std::ranges::count(written, "H", &Lettering::text), 1);
        }
    }

    void herTextIsCheckedAsSheTypes() {
        Driver driver;
        driver.run("diagram");
        driver.click("diagram:add_text");
        auto& field = driver.find<QLineEdit>("diagram:text");
        QVERIFY(field.hasFocus());
        QTest::keyClicks(&field, "Range {range}, $R = v_x T$");
        CHECK_MENTIONS(driver.find<StageView>().spokenText(), "Range 40.8 m");
        QTest::keyClicks(&field, " $x+*$");
        CHECK_MENTIONS(driver.find<QLabel>("error").text(), "cannot be read");
        QVERIFY(field.text().endsWith("*$") && !diagramIn(driver).items[0].text.endsWith("*$"));
        driver.click("diagram:remove");
        QVERIFY(!driver.document.slide().part<Annotations>());
    }

    void aVectorsLabelIsDraggedAndReopensTheTool() {
        Driver driver;
        driver.run("diagram");
        driver.click("diagram:velocity");
        driver.choose("diagram:velocity:label", "symbol");
        auto& stage = driver.find<StageView>();
        dragNamed(stage, "Label v₀", {3, 13});
        QCOMPARE(driver.value("speed"), 20.0);
        QTest::mouseClick(driver.find<ToolPanel>().findChild<QToolButton*>(), Qt::LeftButton);
        Driver::settle();
        const std::vector<Lettering> written = letteringOf(stage);
        const QRectF label = std::ranges::find(written, "v₀", &Lettering::text)->rect;
        QVERIFY(label.adjusted(-5, -5, 5, 15).contains(stage.map().toPixel({3, 13})));
        Driver::drag(stage, label.center(), label.center());
        QCOMPARE(driver.workspace.tool(), "diagram");
    }

    void aQuestionMarkBecomesAQuestionAboutAWall() {
        Driver driver;
        driver.run("diagram");
        for (const QString item : {"obstacle_height", "not_to_scale", "range"})
            driver.click("diagram:" + item);
        driver.choose("diagram:range:label", "question");
        driver.click("diagram:ask");
        QVERIFY(driver.document.slide().part<Wall>() && driver.workspace.viewModel().stage.notToScale);
        QCOMPARE(driver.document.slide().question.asks, QStringList{"range"});
        QVERIFY(driver.workspace.viewModel().answers.results.empty());
        driver.click("diagram:add_point");
        driver.run("undo");
        QCOMPARE(diagramIn(driver).find(Annotation::Kind::Point), -1);
    }

    void anItemIsMovedWithTheKeyboard() {
        Driver driver;
        driver.run("diagram");
        driver.click("diagram:add_arrow");
        auto& stage = driver.find<StageView>();
        const Annotation before = diagramIn(driver).items[0];
        stage.setFocus();
        for (size_t i = 0; i < stage.handles().size(); ++i)
            QTest::keyClick(&stage, Qt::Key_Tab);
        QTest::keyClick(&stage, Qt::Key_Right);
        QVERIFY(diagramIn(driver).items[0].tip.x > before.tip.x && diagramIn(driver).items[0].offset == before.offset);
    }

    void aSchematicCannotBeSketchedOnOrMeasured() {
        Driver driver;
        driver.document.open(lessonOfSlides({R"("asks": ["range"])"}));
        driver.run("diagram");
        driver.click("diagram:not_to_scale");
        auto& stage = driver.find<StageView>();
        CHECK_MENTIONS(stage.spokenText(), "20 metres per second");
        driver.click("tape");
        QVERIFY(indexOf(stage.handles(), "tape0") < 0);
        Driver::drag(stage, stage.map().toPixel({30, 3}), stage.map().toPixel({35, 6}));
        QVERIFY(!hasSketches(driver.document.slide()));
        driver.run("show_all");
        QVERIFY(stage.map().visible().x.contains(400 / 9.81) && !driver.workspace.viewModel().stage.notToScale);
    }
};

static const bool annotatingAdded = addSuite<AnnotatingTest>("annotating");

} // namespace arcwise

#include "annotating_test.moc"
