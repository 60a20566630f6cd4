#include "lesson/diagram/dimensions.h"

#include "model/wall.h"

namespace arcwise {
namespace {

/// A dimension's usual distance from what it measures, as a share of the motion's size.
constexpr double kDimensionGap = 0.045;

MarkedLength verticalLength(const LabelledValue& quantity, Vec3 from, Vec3 to, double x, double side) {
    return {quantity, Hue::Vertical, {from, to}, {Vec3{x, from.y}, {x, to.y}}, {side}};
}

/// It goes below the launch, the ground under the launch, and its other end.
MarkedLength horizontalLength(const LabelledValue& quantity, Vec3 to, const DiagramLayout& layout) {
    const Scenario& drawn = layout.drawn->run.scenario;
    Vec3 from = layout.start();
    if (drawn.hasGround())
        from.y = std::min(from.y, groundHeight(drawn, from.x));
    const double y = std::min(from.y, to.y) - kDimensionGap * layout.size;
    return {quantity, Hue::Horizontal, {from, to}, {Vec3{from.x, y}, {to.x, y}}, -kUp};
}

std::optional<MarkedLength> launchHeight(const DiagramLayout& layout) {
    const Scenario& real = layout.real->run.scenario;
    const Model& model = *real.model;
    const double height = real.value(Role::StartY) - (real.hasGround() ? real.value(Role::GroundLevel) : 0);
    if (height == 0)
        return {};
    const Scenario& drawn = layout.drawn->run.scenario;
    // It stands behind the launch, in front of a cliff, or beyond a landing that is higher than the launch.
    const bool atLanding = height < 0 && (layout.schematic || layout.showsTruePath());
    const double side = atLanding || layout.hasCliff() ? layout.side() : -layout.side();
    const double x = atLanding ? layout.drawnAt({MotionPlace::Kind::Share, 1})->position.x : drawn.start().x;
    const QString symbol = height == real.value(Role::StartY) ? model.parameter(Role::StartY)->symbol : "h";
    MarkedLength length = verticalLength(
        {symbol, std::abs(height), Unit::Metre, {model.idOf(Role::StartY), model.idOf(Role::GroundLevel)}},
        {x, drawn.hasGround() ? drawn.value(Role::GroundLevel) : 0}, {x, drawn.start().y},
        x + side * kDimensionGap * layout.size, side);
    length.isOfLaunch = true;
    length.replaces = height > 0 ? model.idOf(Role::StartY) : QString();
    return length;
}

std::optional<MarkedLength> maximumHeight(const DiagramLayout& layout) {
    const Quantity& result = *layout.real->run.model().result(Role::ApexHeight);
    const std::optional<double> height = layout.real->run.result(result.id);
    const std::optional<State> apex = layout.drawnAt({MotionPlace::Kind::Highest});
    if (!height || !apex || *height == 0)
        return {};
    // Unless the ground shows where y = 0 is, a line comes from the launch's x to mark that level.
    const Scenario& drawn = layout.drawn->run.scenario;
    const bool groundIsZero =
        drawn.hasGround() && drawn.value(Role::GroundLevel) == 0 && drawn.value(Role::GroundSlope) == 0;
    MarkedLength length = verticalLength({result.symbol, *height, Unit::Metre, {result.id}},
                                         {groundIsZero ? apex->position.x : layout.start().x, 0}, apex->position,
                                         apex->position.x, layout.side());
    length.replaces = result.id;
    return length;
}

std::optional<MarkedLength> horizontalRange(const DiagramLayout& layout) {
    const Quantity& result = *layout.real->run.model().result(Role::Range);
    const std::optional<double> range = layout.real->run.result(result.id);
    if (!range || *range == 0)
        return {};
    MarkedLength length = horizontalLength({result.symbol, *range, Unit::Metre, {result.id}},
                                           layout.drawnAt({MotionPlace::Kind::Share, 1})->position, layout);
    length.replaces = result.id;
    return length;
}

std::optional<MarkedLength> obstacleLength(bool isHeight, const DiagramLayout& layout) {
    const Scenario& scenario = layout.real->run.scenario;
    const std::optional<Obstacle> real = obstacleOn(layout.slide, scenario);
    if (!real)
        return {};
    const Obstacle& drawn = layout.schematic ? *layout.schematic->obstacle : *real;
    const Model& model = *scenario.model;
    const double value = isHeight ? real->top.y - real->foot.y : std::abs(real->top.x - scenario.start().x);
    if (value == 0)
        return {};
    // The obstacle's place is always stated, but it is measured from the launch or from the ground.
    QStringList givens{model.idOf(isHeight ? Role::GroundLevel : Role::StartX)};
    if (isHeight && !real->isWall && scenario.value(Role::GroundSlope) != 0)
        givens.clear();
    const LabelledValue quantity{!isHeight ? "d" : real->isWall ? "h_W" : "h_P", value, Unit::Metre, givens};
    MarkedLength length = isHeight
                              ? verticalLength(quantity, drawn.foot, drawn.top,
                                               drawn.top.x + layout.side() * kDimensionGap * layout.size, layout.side())
                              : horizontalLength(quantity, drawn.foot, layout);
    length.isOfLaunch = true;
    length.replaces = isHeight && real->isWall ? QString(kWallQuantity) : QString();
    return length;
}

} // namespace

std::optional<MarkedLength> markedLength(Annotation::Kind kind, const DiagramLayout& layout) {
    using enum Annotation::Kind;
    switch (kind) {
    case LaunchHeight:
        return launchHeight(layout);
    case MaximumHeight:
        return maximumHeight(layout);
    case Range:
        return horizontalRange(layout);
    case ObstacleDistance:
    case ObstacleHeight:
        return obstacleLength(kind == ObstacleHeight, layout);
    default:
        return {};
    }
}

} // namespace arcwise
