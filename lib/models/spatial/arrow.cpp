// The arrow model: a parabolic arc in 3D from a start to a target, shaped by its height instead of by forces.
//
// Coordinates: right-handed, with y up. The heading ψ is measured from +z towards +x.
// Variables: start r₀ = (x₀, y₀, z₀), target r₁ = r₀ + (Δx, Δy, Δz), constant ground speed u, and the arc's height h
// above the midpoint of the straight line between the two.
//
// Equations, with the ground distance D = √(Δx² + Δz²), the flight time T = D/u and s = t/T:
//     x = x₀ + Δx·s        y = y₀ + Δy·s + 4h·s(1 − s)        z = z₀ + Δz·s
// This is the path of a projectile under the equivalent gravity g = 8h/T². The arrow points along the tangent.
#include "models/spatial/arrow.h"

#include "numerics/roots.h"

namespace arcwise::arrow {
namespace {

Vec3 pointAt(const Values& values, int first) {
    return {values[first], values[first + 1], values[first + 2]};
}

Vec3 onGround(Vec3 point) {
    return {point.x, 0, point.z};
}

double pitchOf(const State& state) {
    return atan2Degrees(state.velocity.y, std::hypot(state.velocity.x, state.velocity.z));
}

Expected<Motion> solveArrow(const Values& values) {
    const Vec3 start = pointAt(values, StartX);
    const Vec3 target = pointAt(values, TargetX);
    const Vec3 way = target - start;
    const double distance = std::hypot(way.x, way.z);
    if (distance == 0)
        return invalid(ModelTr::tr(
            "target_x, target_z: the target is directly above or below the launch point. Move it horizontally."));
    const double time = distance / values[Speed];
    const double lift = 4 * values[ArcHeight];
    Motion motion{[=](double t) {
                      const double s = t / time;
                      return State{t, mix(start, target, s) + kUp * (lift * s * (1 - s)),
                                   (way + kUp * (lift * (1 - 2 * s))) / time, kUp * (-2 * lift / (time * time))};
                  },
                  time, Ending::Arrived};
    const double apex = time * (lift > 0 ? std::clamp(0.5 + way.y / (2 * lift), 0.0, 1.0) : way.y > 0 ? 1 : 0);
    motion.events = {{Event::Kind::Apex, apex}, {Event::Kind::Arrival, time}};
    motion.results = {distance,
                      time,
                      atan2Degrees(way.x, way.z),
                      pitchOf(motion.at(0)),
                      motion.at(apex).position.y,
                      2 * lift / (time * time)};
    return motion;
}

double sceneSize(const Run& run) {
    return std::max(length(pointAt(run.values(), TargetX) - pointAt(run.values(), StartX)),
                    1.5 * run.values()[ArcHeight]);
}

Body arrowAt(const Run& run, Vec3 position, double pitch) {
    const Vec3 level = globeDirection(0, run.motion.result(Heading));
    return {Figure::Arrow,
            position,
            level * cosDegrees(pitch) + kUp * sinDegrees(pitch),
            kUp * cosDegrees(pitch) - level * sinDegrees(pitch),
            sceneSize(run) / 6.5,
            Hue::Angle};
}

Scene arrowScene(const Run& run) {
    const Vec3 start = pointAt(run.values(), StartX);
    const Vec3 target = pointAt(run.values(), TargetX);
    const Vec3 middle = mix(start, target, 0.5);
    const Vec3 top = middle + kUp * run.values()[ArcHeight];
    const Vec3 ceiling = kUp * run.motion.result(ApexHeight);
    const double size = sceneSize(run);
    Scene scene{{{.shape = Shape::Ground,
                  .points = {Vec3{}},
                  .size = 1.3 * std::max({length(onGround(start)), length(onGround(target)), size / 2}),
                  .given = true},
                 {.shape = Shape::Region,
                  .points = {onGround(start), onGround(target), onGround(target) + ceiling, onGround(start) + ceiling},
                  .hue = Hue::Velocity,
                  .layer = "plane"},
                 {.shape = Shape::Line,
                  .points = {onGround(start), onGround(target)},
                  .hue = Hue::Horizontal,
                  .caption = {"D", run.motion.result(Distance), Unit::Metre},
                  .quantity = "distance heading d",
                  .layer = "shadow",
                  .framed = true},
                 {.shape = Shape::Line,
                  .points = {start, target},
                  .hue = Hue::Muted,
                  .quantity = "Δy",
                  .dash = 1,
                  .layer = "straight",
                  .given = true},
                 {.shape = Shape::Line,
                  .points = {middle, top},
                  .hue = Hue::Other,
                  .caption = {"h", run.values()[ArcHeight], Unit::Metre},
                  .quantity = "arc_height",
                  .dash = 1,
                  .given = true}}};
    for (const auto& [first, name] : {std::pair{StartX, "start"}, std::pair{TargetX, "target"}}) {
        const Vec3 point = pointAt(run.values(), first);
        const bool isStart = first == StartX;
        scene.add({.shape = Shape::Line,
                   .points = {onGround(point), point},
                   .hue = Hue::Vertical,
                   .quantity = QString("%1_x %1_y %1_z").arg(name),
                   .given = true});
        scene.handles.push_back({name, isStart ? ModelTr::tr("Move the archer") : ModelTr::tr("Move the target"),
                                 onGround(point), Hue::Horizontal, Handle::Constraint::Plane, kUp});
        scene.handles.push_back({.id = name + QString("_y"),
                                 .label = isStart ? ModelTr::tr("Launch height") : ModelTr::tr("Height of the target"),
                                 .position = point,
                                 .hue = Hue::Vertical,
                                 .constraint = Handle::Constraint::Line,
                                 .axis = kUp,
                                 .lifted = true});
    }
    scene.handles.push_back({"top", ModelTr::tr("Arc height"), top, Hue::Other, Handle::Constraint::Line, kUp});
    scene.add(resultMark(run, ApexHeight, run.motion.at(run.motion.events[0].t).position));
    scene.bodies.push_back(
        {Figure::Target, target, -globeDirection(0, run.motion.result(Heading)), kUp, size / 8, Hue::Angle, {}, true});
    // The archer is life-size where that is large enough to see. The bow is at four fifths of the figure's height.
    scene.bodies.push_back({.figure = Figure::Archer,
                            .position = start,
                            .forward = globeDirection(0, run.motion.result(Heading)),
                            .size = std::clamp(1.25 * start.y, size / 11, size / 7),
                            .hue = Hue::Force,
                            .given = true});
    return scene;
}

Values dragArrow(const QString& handle, Vec3 point, Values values, const State& /*now*/) {
    const auto rounded = [scale = length(pointAt(values, TargetX) - pointAt(values, StartX))](double value) {
        return roundedForDrag(value, scale);
    };
    const int first = handle.startsWith("start") ? StartX : TargetX;
    if (handle == "top")
        values[ArcHeight] = std::max(0.0, rounded(point.y - (values[StartY] + values[TargetY]) / 2));
    else if (handle == "start_y" || handle == "target_y")
        values[first + 1] = std::max(0.0, rounded(point.y));
    else {
        values[first] = rounded(point.x);
        values[first + 2] = rounded(point.z);
    }
    return values;
}

Parameter sweepOption() {
    return numberParameter({.id = "max_pitch",
                            .symbol = "θ_max",
                            .unit = Unit::Degree,
                            .label = ModelTr::trLabel("Maximum pitch"),
                            .hue = Hue::Angle,
                            .initial = 45,
                            .domain = {0, 90},
                            .slider = {0, 90}});
}

Ghost sweptPitch(const Run& run, const Values& options) {
    const double time = run.motion.duration;
    const auto swept = [&](double t) { return options[0] * (1 - 2 * t / time); };
    const auto error = [&](double t) { return swept(t) - pitchOf(run.motion.at(t)); };
    Ghost ghost{.error = {"error", "ε", Unit::Degree, ModelTr::trLabel("Pitch error")}};
    const std::vector<double> times = evenGrid({0, time}, 200);
    for (const double t : times)
        ghost.poses.push_back({t, arrowAt(run, run.motion.at(t).position, swept(t)), error(t)});
    const Sample worst = findMaximum([&](double t) { return std::abs(error(t)); }, times).value_or(Sample{});
    ghost.figures.emplace_back(Quantity{"error", "ε", Unit::Degree, ModelTr::trLabel("Maximum error")}, worst.y);
    Working w(run);
    w.step(ModelTr::trLabel("Linear pitch"),
           ModelTr::trLabel("The pitch decreases at a constant rate, but the angle of the tangent does not, so the "
                            "arrow does not point along its trajectory."));
    const Expr pitch = w.let("θ_s", Unit::Degree, Hue::Muted,
                             symbol(sweepOption(), options[0]) * (1 - 2 * w.channel("t") / w.result(FlightTime)),
                             {ModelTr::trLabel("The pitch decreases linearly, and is zero halfway")});
    w.let("ε", Unit::Degree, Hue::Ink, pitch - w.channel("pitch"),
          {ModelTr::trLabel("The angle between the arrow and the tangent")});
    ghost.rule = w.finish();
    return ghost;
}

std::vector<Parameter> arrowParameters() {
    return {
        coordinateParameter("start_x", "x_0", ModelTr::trLabel("Initial x position"), Axis::Horizontal, -10, {-20, 20}),
        coordinateParameter("start_y", "y_0", ModelTr::trLabel("Launch height"), Axis::Vertical, 1.5, {0, 20}),
        coordinateParameter("start_z", "z_0", ModelTr::trLabel("Initial z position"), Axis::None, 3, {-20, 20}),
        coordinateParameter("target_x", "x_1", ModelTr::trLabel("Target's x position"), Axis::Horizontal, 10,
                            {-20, 20}),
        coordinateParameter("target_y", "y_1", ModelTr::trLabel("Height of the target"), Axis::Vertical, 4, {0, 20}),
        coordinateParameter("target_z", "z_1", ModelTr::trLabel("Target's z position"), Axis::None, -2, {-20, 20}),
        numberParameter({.id = "arc_height",
                         .symbol = "h",
                         .unit = Unit::Metre,
                         .label = ModelTr::trLabel("Arc height"),
                         .hue = Hue::Other,
                         .primary = true,
                         .initial = 6,
                         .domain = {0, 1e9},
                         .slider = {0, 20}}),
        numberParameter({.id = "speed",
                         .symbol = "u",
                         .unit = Unit::Speed,
                         .label = ModelTr::trLabel("Horizontal speed"),
                         .hue = Hue::Velocity,
                         .primary = true,
                         .initial = 10,
                         .domain = {1e-6, 1e8},
                         .slider = {1, 40}})};
}

} // namespace

Model model() {
    Model model;
    model.id = "arrow";
    model.name = ModelTr::trLabel("Arrow (3D)");
    model.summary = ModelTr::trLabel("A parabola of a chosen height, from a launch point to a target");
    model.spatial = true;
    model.parameters = arrowParameters();
    model.parameters[TargetX].primary = model.parameters[TargetY].primary = true;
    addPositionChannels(model);
    addVelocityChannels(model);
    model.channels.push_back({{"pitch", "θ", Unit::Degree, ModelTr::trLabel("Pitch"), Hue::Angle},
                              [](const State& state, const Values&) { return pitchOf(state); }});
    model.results = {
        primaryResult("distance", "D", Unit::Metre, ModelTr::trLabel("Horizontal distance"), Hue::Horizontal,
                      Axis::Horizontal),
        primaryResult("flight_time", "T", Unit::Second, ModelTr::trLabel("Time of flight")),
        primaryResult("heading", "ψ", Unit::Degree, ModelTr::trLabel("Heading"), Hue::Angle),
        primaryResult("launch_pitch", "θ_0", Unit::Degree, ModelTr::trLabel("Initial pitch"), Hue::Angle),
        primaryResult("apex_height", "H", Unit::Metre, ModelTr::trLabel("Maximum height"), Hue::Vertical,
                      Axis::Vertical),
        primaryResult("equivalent_gravity", "g", Unit::Acceleration, ModelTr::trLabel("Equivalent g"), Hue::Force)};
    model.display.charts = {{"x", "x", {"x"}},
                            {"y", "y", {"y"}, true},
                            {"z", "z", {"z"}},
                            {"velocity", ModelTr::trLabel("Velocity"), {"vx", "vy", "vz"}},
                            {"pitch", ModelTr::trLabel("Pitch"), {"pitch"}, true}};
    const auto shot = [](const Label& label, double from, double to, double height) {
        return Preset{ModelTr::trLabel("Trajectory"),
                      label,
                      {{StartX, -10},
                       {StartZ, 0},
                       {TargetX, 10},
                       {TargetZ, 0},
                       {StartY, from},
                       {TargetY, to},
                       {ArcHeight, height}}};
    };
    model.display.presets = {shot(ModelTr::trLabel("Same level"), 0, 0, 10), shot(ModelTr::trLabel("Uphill"), 0, 8, 6),
                             shot(ModelTr::trLabel("From a tower"), 12, 1.5, 4)};
    model.display.layers = {{"straight", ModelTr::trLabel("Straight line"), true},
                            {"shadow", ModelTr::trLabel("Shadow on the ground"), true},
                            {"plane", ModelTr::trLabel("Plane of the trajectory"), true}};
    model.abilities.shortcuts = {{"swept_pitch", ModelTr::trLabel("Linear pitch"), {sweepOption()}, sweptPitch}};
    model.display.pointerModes = {{"target", ModelTr::trLabel("Click to place the target"), "target"}};
    model.solve = solveArrow;
    model.derive = derive;
    model.display.scene = arrowScene;
    model.display.sceneAt = [](const Run& run, const State& state) {
        Mark drop = guideLine({onGround(state.position), state.position}, "shadow");
        return Scene{{drop, {.points = {onGround(state.position)}, .hue = Hue::Muted, .layer = "shadow"}},
                     {arrowAt(run, state.position, pitchOf(state))}};
    };
    model.display.drag = dragArrow;
    addProjections(model);
    return model;
}

const bool added = addModel(60, model);

} // namespace arcwise::arrow
