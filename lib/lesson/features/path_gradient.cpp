// The tangent to the path at the cursor, with dy/dx = (dy/dt)/(dx/dt). It is one of the slide's layers.
#include "base/tr.h"
#include "lesson/slide/feature.h"
#include "model/working.h"

namespace arcwise {
namespace {

Expr derivativeSymbol(const QString& name) {
    return symbol({name, name, Unit::None, ""}, 1.0);
}

Scene tangentAt(const State& state, double reach) {
    if (state.velocity == Vec3{})
        return {};
    const Vec3 along = normalized(state.velocity) * reach;
    const auto rate = [](double value) {
        return Expr(
            {.op = Op::Numeral, .value = {{roundedToFigures(value, 4)}}, .quantity = {"", "", Unit::Speed, ""}});
    };
    const Caption rule{
        .formulas = sharedSides({derivativeSymbol("dy/dx"), derivativeSymbol("dy/dt") / derivativeSymbol("dx/dt")})};
    Caption caption{.formulas = sharedSides({derivativeSymbol("dy/dx")})};
    if (std::abs(state.velocity.x) > 1e-12 * std::abs(state.velocity.y)) {
        caption.figures = sharedSides({rate(state.velocity.y) / rate(state.velocity.x)});
        caption.value = state.velocity.y / state.velocity.x + 0.0;
    } else {
        caption = {.text = Tr::tr("dx/dt = 0, so the tangent is vertical")};
    }
    const Vec3 corner = state.position + Vec3{along.x, 0};
    return {{{.shape = Shape::Line,
              .points = {state.position - along, state.position + along},
              .hue = Hue::Angle,
              .caption = rule},
             {.shape = Shape::Line, .points = {state.position, corner}, .hue = Hue::Horizontal, .weight = Weight::Hair},
             {.shape = Shape::Line,
              .points = {corner, state.position + along},
              .hue = Hue::Vertical,
              .weight = Weight::Hair},
             {.points = {state.position}, .hue = Hue::Angle, .caption = caption}}};
}

Derivation gradientStep(const Run& run) {
    Working w(run);
    w.step(Tr::tr("Gradient of the path"), Tr::tr("Both x and y depend on t, so use the chain rule."));
    const Expr gradient = symbol({"gradient", "dy/dx", Unit::None, "", Hue::Angle}, [](Moment moment) {
        const Vec3 velocity = moment.motion ? moment.motion->at(moment.t).velocity : Vec3{1, 0};
        return Value{{velocity.y / velocity.x}};
    });
    w.law(gradient, rate(w.channel(Role::Y)) / rate(w.channel(Role::X)), {Tr::tr("Chain rule")});
    w.define(gradient, w.channel(Role::VelocityY) / w.channel(Role::VelocityX),
             {Tr::tr("These rates of change are the components of the velocity")});
    return w.finish();
}

class PathGradientFeature : public Feature {
public:
    void show(const Showing& showing, Contribution& out) const override {
        const Model& model = showing.run.model();
        // An observer sees another path.
        if (!showing.slide.display.layers.contains(kPathGradientLayer) || model.spatial || showing.solved.frame ||
            !model.channel(Role::VelocityX))
            return;
        const SharedTrace trace = showing.solved.traces[0].trace;
        Box box;
        for (const State& state : trace->samples)
            box.include(state.position);
        out.sceneAt = [trace, reach = box.size() / 6](double t) { return tangentAt(trace->run.motion.at(t), reach); };
        if (box.x.span() > 0)
            out.derivation = gradientStep(showing.run);
    }
};

const bool pathGradientAdded = addFeature<PathGradientFeature>(45);

} // namespace
} // namespace arcwise
