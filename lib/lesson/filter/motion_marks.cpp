#include "lesson/filter/motion_marks.h"

#include <span>

namespace arcwise {
namespace {

/// The key under which a channel is hovered.
QString keyOf(const Model& model, Role role) {
    return channelKey(model.idOf(role));
}

void addVector(Scene& scene, const Model& model, const QStringList& layers, const State& state, bool isVelocity) {
    if (!layers.contains(isVelocity ? kVelocityLayer : kAccelerationLayer))
        return;
    const QString letter = isVelocity ? "v" : "a";
    const Vec3 vector = isVelocity ? state.velocity : state.acceleration;
    const Unit unit = isVelocity ? Unit::Speed : Unit::Acceleration;
    const auto add = [&](Vec3 part, const QString& symbol, double value, Hue hue, const QString& key, Weight weight) {
        scene.add({.shape = Shape::Vector,
                   .points = {state.position, part},
                   .hue = hue,
                   .caption = {symbol, value, unit},
                   .quantity = key,
                   .weight = weight,
                   .vectorUnit = unit});
    };
    if (layers.contains(kComponentsLayer) && vector.x != 0 && vector.y != 0) {
        add({vector.x, 0}, letter + "_x", vector.x, Hue::Horizontal,
            keyOf(model, isVelocity ? Role::VelocityX : Role::AccelerationX), Weight::Hair);
        add({0, vector.y}, letter + "_y", vector.y, Hue::Vertical,
            keyOf(model, isVelocity ? Role::VelocityY : Role::AccelerationY), Weight::Hair);
    }
    add(vector, letter, length(vector), isVelocity ? Hue::Velocity : Hue::Force,
        isVelocity ? keyOf(model, Role::Speed) : channelKey("acceleration"), Weight::Normal);
}

} // namespace

void addStrobe(Scene& scene, const Run& run, double interval, bool shadows) {
    const Vec3 start = run.motion.at(0).position;
    const bool hasGround = run.model().abilities.ground.has_value();
    Mark flashes{.hue = Hue::Ink, .quantity = "strobe_interval", .weight = Weight::Bold};
    Mark across{.hue = Hue::Horizontal, .quantity = keyOf(run.model(), Role::X)};
    Mark up{.hue = Hue::Vertical, .quantity = keyOf(run.model(), Role::Y)};
    for (int i = 0; i < 300 && i * interval <= run.motion.duration; ++i) {
        const Vec3 at = run.motion.at(i * interval).position;
        flashes.points.push_back(at);
        if (run.model().spatial || !shadows)
            continue;
        across.points.push_back({at.x, hasGround ? groundHeight(run.scenario, at.x) : 0});
        up.points.push_back({hasGround ? start.x : 0, at.y});
        if (run.motion.duration < 40 * interval)
            scene.add({.shape = Shape::Line,
                       .points = {across.points.back(), at, up.points.back()},
                       .hue = Hue::Muted,
                       .weight = Weight::Hair,
                       .dash = 2});
    }
    scene.append({{across, up, flashes}});
}

Mark markersOf(const NamedTrace& run) {
    Mark markers{.hue = run.hue, .given = run.pinned, .marker = run.marker};
    for (const State& state : run.markedStates())
        markers.points.push_back(state.position);
    return markers;
}

void addReadings(Scene& scene, const Model& model, const QStringList& layers, const State& state, const State& seen) {
    for (const bool isVelocity : {true, false})
        addVector(scene, model, layers, {state.t, state.position, seen.velocity, seen.acceleration}, isVelocity);
    scene.add({.points = {state.position},
               .hue = Hue::Horizontal,
               .caption = {"x", seen.position.x, Unit::Metre},
               .quantity = keyOf(model, Role::X),
               .layer = kHintLayer});
    scene.add({.points = {state.position},
               .hue = Hue::Vertical,
               .caption = {"y", seen.position.y, Unit::Metre},
               .quantity = keyOf(model, Role::Y),
               .layer = kHintLayer});
}

void pointAlongPath(Body& body, const Motion& motion, const State& state) {
    if (state.velocity != Vec3{})
        body.forward = normalized(state.velocity);
    body.flying = state.t > motion.start && state.t < motion.duration && state.velocity != Vec3{};
}

Scene bodyScene(const Run& run, const State& state) {
    Scene scene = run.model().display.sceneAt ? run.model().display.sceneAt(run, state)
                                              : Scene{{}, {{.position = state.position}}};
    if (!run.model().spatial && !scene.bodies.empty())
        pointAlongPath(scene.bodies[0], run.motion, state);
    return scene;
}

void shiftScene(Scene& scene, Vec3 by) {
    for (Mark& mark : scene.marks)
        for (Vec3& point :
             std::span(mark.points)
                 .first(mark.shape == Shape::Vector || mark.shape == Shape::Angle ? 1 : mark.points.size()))
            point = point + by;
    for (Body& body : scene.bodies)
        body.position = body.position + by;
}

Mark groundPosts(const Scenario& scenario, const Box& seen, double observerX) {
    const double step = niceCeiling(std::max(seen.size(), 1e-6) / 2);
    Mark posts{.hue = Hue::Muted, .weight = Weight::Hair, .given = true};
    for (int i = -12; i <= 12 && scenario.hasGround(); ++i) {
        const double x = step * (std::round((observerX + seen.x.middle()) / step) + i);
        posts.points.push_back({x, groundHeight(scenario, x)});
    }
    return posts;
}

} // namespace arcwise
