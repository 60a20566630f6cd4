#include "models/thrown/vector_triangle.h"

#include "base/tr.h"
#include "models/thrown/throw.h"

namespace arcwise::thrown {
namespace {

constexpr QLatin1String kTriangleLayer("vector_triangle");

Scene triangleAt(const Run& run, const State& state) {
    // After a bounce the equation no longer holds.
    if (state.t <= 0 || state.t > run.motion.derivedPart().duration)
        return {};
    const Launch launch(run.values());
    const Vec3 corner = launch.position + launch.velocity * state.t;
    const auto letter = [](const QString& name) { return symbol({"", name, Unit::None, ""}, 1.0); };
    const auto side = [](Vec3 from, Vec3 to, Hue hue, const Expr& formula) {
        return Mark{.shape = Shape::Arrow,
                    .points = {from, to},
                    .hue = hue,
                    .caption = {.formulas = sharedSides({formula})},
                    .layer = kTriangleLayer};
    };
    return {{side(launch.position, corner, Hue::Velocity, letter("*v_0") * letter("t")),
             side(corner, state.position, Hue::Force, half() * letter("*a") * square(letter("t"))),
             side(launch.position, state.position, Hue::Other,
                  launch.position == Vec3{} ? letter("*r") : letter("*r") - letter("*r_0"))}};
}

} // namespace

void addVectorTriangle(Model& model) {
    model.display.layers.push_back(
        {.id = kTriangleLayer, .label = ModelTr::trLabel("Vector triangle"), .isReadAtCursor = true});
    model.display.scene = [plain = model.display.scene](const Run& run) {
        const Launch launch(run.values());
        Scene scene = plain(run);
        scene.add({.shape = Shape::Label,
                   .points = {launch.position + launch.velocity * run.motion.duration},
                   .layer = kTriangleLayer,
                   .framed = true});
        return scene;
    };
    model.display.sceneAt = [plain = model.display.sceneAt](const Run& run, const State& state) {
        Scene scene = plain(run, state);
        scene.append(triangleAt(run, state));
        return scene;
    };
}

} // namespace arcwise::thrown
