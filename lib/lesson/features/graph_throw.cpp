#include "lesson/features/graph_throw.h"

#include "model/model_table.h"
#include "models/graph/graph_model.h"
#include "models/typed/typed_model.h"
#include "solution/flight.h"

namespace arcwise {

std::optional<Slide> throwOfGraph(const Run& run, double gravity) {
    const std::optional<size_t> index = run.motion.graph ? run.motion.graph->mainQuadratic() : std::nullopt;
    const std::optional<graphs::Quadratic> q = index ? run.motion.graph->curves[*index].quadratic() : std::nullopt;
    if (!q || q->a.sign() > 0)
        return {};
    const graphs::Curve& curve = run.motion.graph->curves[*index];
    const std::vector<graphs::Exact> roots = q->polynomial().roots();
    const bool inTime = run.motion.graph->graph->variable.symbol == "t";
    // From the start of the domain or the vertical axis, unless the curve is below the ground there.
    graphs::Exact start = curve.domain.low ? curve.domain.low->x : 0;
    if (!inTime && roots.size() == 2 && !(q->polynomial().at(start).sign() >= 0 && start < roots[1]))
        start = roots[0];
    const double height = q->polynomial().at(start).value();
    const double slope = q->polynomial().derivative().at(start).value();
    const double across = inTime ? 0 : std::sqrt(-gravity / (2 * q->a.value()));
    const Vec3 velocity{across, inTime ? slope : across * slope};
    // The choices of the ground are "on" and "none".
    const double ground = roots.size() == 2 && start < roots[1] ? 0 : 1;
    const Scenario thrown = defaultScenario(models().front())
                                .with(Role::Gravity, inTime ? -2 * q->a.value() : gravity)
                                .with(Role::StartX, inTime ? 0 : start.value())
                                .with(Role::StartY, height)
                                .with(Role::LaunchSpeed, roundedToFigures(length(velocity), 15))
                                .with(Role::LaunchAngle, atan2Degrees(velocity.y, velocity.x))
                                .with(Role::Ground, ground);
    return solve(thrown) ? std::optional(defaultSlide(thrown)) : std::nullopt;
}

std::optional<Slide> graphOfThrow(const Run& run, Role against) {
    if (!solution::isFreeFlight(run))
        return {};
    const Motion& flight = run.motion.derivedPart();
    const State start = flight.at(0);
    const bool inTime = against == Role::Time;
    const double rateAcross = inTime ? 1 : start.velocity.x;
    const double first = inTime ? 0 : start.position.x;
    if (start.acceleration.y == 0 || std::abs(rateAcross) < 1e-9 * length(start.velocity) || rateAcross == 0)
        return {};
    const double a = start.acceleration.y / (2 * squared(rateAcross));
    const double b = start.velocity.y / rateAcross;
    const auto typed = [](double value) { return graphs::Exact::typed(roundedToFigures(value, 6)); };
    const Expr variable = symbol({"", inTime ? "t" : "x", Unit::None, ""}, 1.0);
    const graphs::Spelling spelling{variable, true};
    const Expr shifted = spelling.factor(typed(first));
    const Expr formula = spelling.plus(spelling.plus(spelling.times(typed(a), square(shifted)), typed(b), shifted),
                                       typed(start.position.y));
    const QStringList lines{
        graphs::textOf({{{graphs::letterFor("y", 1), formula}}}, {}),
        graphs::textOf({{{variable, spelling.number(typed(first))}, rateAcross > 0 ? "≥" : "≤"}}, {})};
    const Expected<Scenario> graph = typedScenario({.equations = lines, .kind = EquationSet::Kind::Graph}, {});
    return graph && solve(*graph) ? std::optional(defaultSlide(*graph)) : std::nullopt;
}

} // namespace arcwise
