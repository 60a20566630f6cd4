// Throws given, shown and solved in vectors, and the parametric view of a path.
#include "algebra/vectors.h"
#include "formula/printers.h"
#include "models/typed/typed_model.h"
#include "support/checks.h"
#include "support/solutions.h"
#include "support/suite.h"

namespace arcwise {

class VectorsTest : public QObject {
    Q_OBJECT

    static std::vector<Mark> marksOn(const QString& layer, const QString& scenario, double t) {
        Slide slide = defaultSlide(scenarioOf(scenario));
        slide.display.layers << layer;
        const ViewModel viewModel = viewModelOf(slide);
        Scene scene = viewModel.stage.sceneAt(t);
        scene.append(viewModel.stage.scene);
        std::erase_if(scene.marks, [&](const Mark& mark) { return mark.layer != layer; });
        return scene.marks;
    }

private slots:
    void aVectorIsReadInEachUsualForm() {
        for (const auto& [text, x, y] : {std::tuple{"3i+5j", 3.0, 5.0},
                                         {"5j − 3i", -3.0, 5.0},
                                         {"-2j", 0.0, -2.0},
                                         {"i + j", 1.0, 1.0},
                                         {"(3i + 5j) m/s", 3.0, 5.0},
                                         {"(36i − 72j) km/h", 10.0, -20.0},
                                         {"(3,5)", 3.0, 5.0},
                                         {"[1,5; 2]", 1.5, 2.0},
                                         {"2(3i + 4j)", 6.0, 8.0},
                                         {"20 cos 60 i + 20 sin 30 j", 10.0, 10.0}}) {
            const Expected<Vec3> read = parseVector(text, Unit::Speed);
            CHECK_OK(read);
            CHECK_NEAR(read->x, x, 1e-12);
            CHECK_NEAR(read->y, y, 1e-12);
        }
        for (const char* text : {"3", "3i + 5", "ij", "3/i", "(1, 2, 3)", "3i + 5k", "", "i/0"})
            QVERIFY2(!parseVector(text, Unit::Speed), text);
    }

    void aThrowTakesItsVelocityAndPositionAsVectors() {
        const Scenario scenario = scenarioOf("projectile velocity=3i+4j position=(1,2) b_velocity=-5i");
        CHECK_NEAR(scenario.value("speed"), 5, 1e-12);
        CHECK_NEAR(scenario.value("height"), 2, 0);
        CHECK_NEAR(scenario.value("b_angle"), 180, 1e-12);
        QVERIFY(!readScenario("projectile", {"velocity=3i", "speed=2"}));
    }

    void typedEquationsMayBeVectors() {
        for (const auto& [lines, expected] :
             {std::pair<QStringList, Vec3>{{"r = (3t)i + (4t - 4.9t^2)j"}, {6, -11.6}},
              {{"r = (3t, 4t − 4.9t²)"}, {6, -11.6}},
              {{"r = r₀ + ut + ½at²", "u = 3i + 4j", "a = −9.8j", "r₀ = (1, 2)"}, {7, -9.6}},
              {{"r = cos t i + sin t j + 3t k"}, {std::cos(2.0), std::sin(2.0), 6}},
              {{"r = kt i + j"}, {2, 1}},
              {{"r = 2i", "x = rt"}, {4, 0}}}) {
            const Expected<Scenario> scenario = typedScenario({lines}, {});
            CHECK_OK(scenario);
            CHECK_NEAR(length(solve(*scenario)->motion.at(2).position - expected), 0, 1e-12);
        }
        for (const QStringList& lines : QList<QStringList>{{"r = 3t + j"}, {"r = u", "u = r + i"}, {"r = ij"}})
            CHECK_MENTIONS(typedModel({lines}).problem().message, "Write r as a vector");
    }

    void vectorsAreWrittenInTheChosenNotation() {
        const Slide slide = defaultSlide(scenarioOf("projectile vx0=3 vy0=5 height=2 gravity=10"));
        const auto derived = [&](WorkingStyle::Letters letters, Markup markup) {
            const ViewModel viewModel = viewModelIn({.letters = letters}, slide);
            return print(viewModel.working.steps, viewModel.format, viewModel.moment(1), markup);
        };
        using enum WorkingStyle::Letters;
        CHECK_MENTIONS(derived(Vectors, Markup::Text), "r = r₀ + u t + ½ a t²");
        CHECK_MENTIONS(derived(Vectors, Markup::Text), "(3.00i − 5.00j) m/s");
        CHECK_MENTIONS(derived(Columns, Markup::Text), "(3t, 2 + 5t − 5t²)ᵀ");
        CHECK_MENTIONS(derived(Columns, Markup::Latex), "\\begin{pmatrix}");
        QVERIFY(!derived(Suvat, Markup::Text).contains("vector form"));
        CHECK_MENTIONS(solutionText(askingFor("projectile angle=30", {"flight_time"}), {.letters = Columns}),
                       "a = (0, −9.81)ᵀ");
    }

    void theVectorTriangleCloses() {
        const std::vector<Mark> sides = marksOn("vector_triangle", "projectile vx0=3 vy0=8 height=2 gravity=10", 1);
        for (const auto& [side, tip] : {std::pair{0, Vec3{3, 10}}, {1, {3, 5}}, {2, {3, 5}}})
            CHECK_NEAR(length(sides.at(side).points[1] - tip), 0, 1e-12);
    }

    void theArrowHasComponentsAndThreeShadows() {
        const QString shot = "arrow start_x=0 start_y=0 start_z=0 target_x=6 target_y=0 target_z=8 arc_height=5";
        const std::vector<Mark> components = marksOn("unit_vectors", shot, 0.5);
        for (const auto& [index, vector] :
             {std::pair{0, Vec3{3, 5, 4}}, {1, {3, 0, 0}}, {2, {0, 0, 4}}, {3, {0, 5, 0}}})
            CHECK_NEAR(length(components.at(index).points[1] - vector), 0, 1e-12);
        std::vector<Mark> shadows = marksOn("three_shadows", shot, 0.5);
        std::erase_if(shadows, [](const Mark& mark) { return mark.caption.empty(); });
        QCOMPARE(shadows.size(), 3U);
        for (const Vec3& point : shadows[0].points)
            CHECK_NEAR(point.y, 20 * point.z / 8 * (1 - point.z / 8), 1e-12);
        for (const Vec3& point : shadows[1].points)
            CHECK_NEAR(point.z, point.x * 8 / 6, 1e-12);
        for (const Vec3& point : shadows[2].points)
            CHECK_NEAR(point.y, 20 * point.x / 6 * (1 - point.x / 6), 1e-12);
    }

    void theGradientOfThePathFollowsTheCursorAndIsHiddenWithTheResults() {
        Slide slide = defaultSlide(scenarioOf("projectile vx0=4 vy0=12 gravity=10"));
        slide.display.layers << kPathGradientLayer;
        const auto captionAt = [](const ViewModel& viewModel) {
            const Scene scene = viewModel.stage.sceneAt(1);
            const auto found = std::ranges::find_if(
                scene.marks, [](const Mark& mark) { return mark.caption.formulas && mark.shape == Shape::Point; });
            return found == scene.marks.end() ? Caption{} : found->caption;
        };
        const ViewModel shown = viewModelOf(slide);
        CHECK_NEAR(captionAt(shown).value.value_or(0), 0.5, 1e-12);
        CHECK_MENTIONS(print(shown.working.steps, {}, shown.moment(1), Markup::Text), "dy/dx = (dy/dt)/(dx/dt)");
        slide.display.hidden = {"results"};
        QVERIFY(!captionAt(viewModelOf(slide, 0)).hasNumbers());
    }

    void theConstructionWaitsForThePathAndTheCharts() {
        Slide slide = defaultSlide(scenarioOf("projectile"));
        slide.display.layers << kConstructionLayer;
        QVERIFY(viewModelOf(slide).stage.construction);
        for (const RevealItem& item : {RevealItem{RevealItem::Kind::Path}, RevealItem::chart("y")}) {
            slide.display.hidden = {item.key()};
            QVERIFY(!viewModelOf(slide, 0).stage.construction);
        }
    }
};

static const bool vectorsAdded = addSuite<VectorsTest>("vectors");

} // namespace arcwise

#include "vectors_test.moc"
