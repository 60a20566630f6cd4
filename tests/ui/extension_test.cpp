// What a new model and a new slide feature get by declaring themselves.
#include "lesson/file/lesson_file.h"
#include "lesson/slide/edits.h"
#include "lesson/slide/feature.h"
#include "support/driver.h"
#include "support/pebble.h"
#include "support/suite.h"
#include "views/stage/stage_view.h"

namespace arcwise {

namespace {

/// A gate that times the body as it passes.
struct Gate {
    double x;
    friend bool operator==(const Gate&, const Gate&) = default;
};

struct GatePassing {
    State state;
};

class GateFeature : public PartFeature<Gate> {
public:
    QString name() const override { return "the gate"; }
    QStringList keys() const override { return {"gate"}; }

    void read(const JsonCursor& json, Slide& slide) const override {
        if (json["gate"])
            slide.part<Gate>() = Gate{json["gate"].number({0, 100})};
    }

    void write(const Slide& slide, QJsonObject& json) const override { json["gate"] = slide.part<Gate>()->x; }

    void solve(Solving& solving) const override {
        const Motion& motion = solving.solved.run().motion;
        if (const auto& gate = solving.slide.part<Gate>())
            solving.solved.part<std::optional<GatePassing>>() = {motion.at(gate->x / motion.at(0).velocity.x)};
    }

    std::optional<Hideable> hideable(const Slide& slide) const override {
        if (!isOn(slide))
            return {};
        return Hideable{{RevealItem::Kind::Feature, "gate"}, "The gate"};
    }

    void show(const Showing& showing, Contribution& out) const override {
        const auto& passing = showing.solved.part<std::optional<GatePassing>>();
        if (!passing)
            return;
        const Vec3 at = passing->state.position;
        out.scene.add({.shape = Shape::Line, .points = {{at.x, 0}, at}, .hue = Hue::Force, .solid = true});
        out.findings.push_back(
            {Finding::Topic::Other, "Gate at " + showing.format.result(passing->state.t, Unit::Second)});
    }
};

} // namespace

const bool gateAdded = addFeature<GateFeature>(1000);

class ExtensionTest : public QObject {
    Q_OBJECT

private slots:

    void aModelWithItsOwnNamesGetsEveryTool() {
        const SharedModel pebble = std::make_shared<const Model>(pebbleModel());
        Driver driver;
        QVERIFY(!driver.document.open({.slides = {defaultSlide(defaultScenario(*pebble))}}));
        const auto says = [&](Finding::Topic topic) { return driver.workspace.exhibit().findingsOn(topic).join(u' '); };

        // At 20 m/s under 10 m/s², tan θ = 1 and 3 pass through (20, 10).
        driver.run("tool:target");
        driver.click("target");
        driver.type("target:x", "20");
        driver.type("target:y", "10");
        driver.choose("aim", "low");
        CHECK_NEAR(driver.value("tilt"), 45, 1e-9);
        CHECK_MENTIONS(says(Finding::Topic::Target), "It hits the target after 1.41 s");
        driver.click("wall");
        driver.type("wall_x", "10");
        driver.type("wall_height", "5");
        QCOMPARE(says(Finding::Topic::Wall), "It clears the wall by 2.50 m.");
        driver.run("reset");

        driver.run("tool:solve");
        driver.choose("find0", "tilt");
        driver.type("carry", "20");
        QCOMPARE(says(Finding::Topic::Problem), "Solution: t = 15.0° Solution: t = 75.0°");
        driver.type("carry", "90");
        CHECK_MENTIONS(says(Finding::Topic::Problem), "The least speed that would do is 30.0 m/s");
        driver.run("reset");

        driver.run("tool:sweep");
        driver.click("sweep");
        QCOMPARE(says(Finding::Topic::Sweep), "The greatest is C = 40.0 m, at t = 45.0°.");

        QString table = "t\tx\ty\n";
        for (double t = 0; t < 1; t += 0.125)
            table += QString("%1\t%2\t%3\n").arg(t).arg(1 + 3 * t).arg(2 + 4 * t - 4 * t * t);
        QGuiApplication::clipboard()->setText(table);
        onDialogs({[](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); }});
        driver.run("paste");
        driver.click("fit_data");
        driver.click("adopt");
        for (const auto& [id, value] : {std::pair{"pace", 5}, {"pull", 8}, {"from", 1}, {"up", 2}})
            CHECK_NEAR(driver.value(id), value, 1e-8);
    }

    void aModelWithOneParameterCanBeSwept() {
        Model model = pebbleModel();
        model.abilities.launch.reset();
        model.abilities.fitting.reset();
        model.parameters.resize(1);
        model.solve = [whole = model.solve](const Values& values) { return whole({values[0], 45, 0, 0, 10, 0}); };
        Driver driver;
        QVERIFY(!driver.document.open({.slides = {defaultSlide(defaultScenario(model))}}));
        driver.run("tool:sweep");
        driver.click("sweep");
        CHECK_MENTIONS(driver.workspace.exhibit().findingsOn(Finding::Topic::Sweep).value(0), "C = 160 m");
    }

    void oneClassSavesSolvesHidesAndDrawsAFeature() {
        const QByteArray file = R"({"format": "arcwise-lesson", "version": 2, "slides": [{"model": "projectile",
            "values": {"speed": 20, "angle": 60}, "gate": 15, "hidden": ["feature:gate"]}]})";
        const Expected<Lesson> lesson = parseLesson(file);
        CHECK_OK(lesson);
        QVERIFY(serializeLesson(*lesson).contains("\"gate\": 15"));
        Driver driver;
        QVERIFY(!driver.document.open(*lesson));
        const auto drawn = [&] {
            return shareOf(driver.find<StageView>().grab().toImage(), driver.workspace.look().theme->colour(Hue::Force),
                           5);
        };
        const auto said = [&] { return driver.workspace.exhibit().findingsOn(Finding::Topic::Other); };
        QVERIFY(drawn() == 0 && said().isEmpty());
        driver.press(Qt::Key_PageDown);
        QVERIFY(drawn() > 1e-3);
        QCOMPARE(said(), {"Gate at 1.50 s"});
        driver.type("speed", "30");
        QCOMPARE(said(), {"Gate at 1.00 s"});
        CHECK_MENTIONS(driver.document.edit({}, [](Slide& slide) { slide.part<Gate>() = Gate{-1}; })->message,
                       "from 0 to 100");
    }
};

static const bool extensionAdded = addSuite<ExtensionTest>("extension");

} // namespace arcwise

#include "extension_test.moc"
