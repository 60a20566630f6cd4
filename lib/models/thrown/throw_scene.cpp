// The marks and drag handles that a throw shows on the stage.
#include "models/thrown/throw.h"

namespace arcwise::thrown {
namespace {

void addGround(Scene& scene, const Run& run, const Launch& launch) {
    const Vec3 foot{launch.position.x, launch.groundHeight};
    const Vec3 along{1, launch.incline};
    const Vec3 end = run.motion.at(run.motion.duration).position;
    const double reach =
        length(end - launch.position) + length(run.motion.at(run.motion.duration / 2).position - launch.position);
    const bool landed = run.motion.ending == Ending::Landed;
    const bool below = launch.clearance(launch.position) < 0;
    if (!below)
        scene.add({.shape = Shape::Ground,
                   .points = {foot, foot + along},
                   .quantity = "landing_height slope",
                   .given = true});
    Mark heightLine{.shape = Shape::Line,
                    .points = {foot, launch.position},
                    .hue = Hue::Vertical,
                    .quantity = "height landing_height",
                    .weight = Weight::Hair,
                    .dash = 1,
                    .given = true,
                    .framed = landed || length(foot - launch.position) < 3 * reach,
                    .part = Mark::Part::Guide};
    if (launch.position.y != launch.groundHeight) {
        scene.add(heightLine);
        const Caption caption =
            below || launch.position.y == 0
                ? Caption{"y_L", launch.groundHeight, Unit::Metre}
                // The line ends at the ground, so its length is y₀ only if the ground is at y = 0.
                : Caption{launch.groundHeight == 0 ? "y_0" : "", launch.position.y - launch.groundHeight, Unit::Metre};
        if (length(foot - launch.position) > reach / 20)
            scene.add({.shape = Shape::Label,
                       .points = {mix(foot, launch.position, 0.5)},
                       .hue = Hue::Vertical,
                       .caption = caption,
                       .quantity = heightLine.quantity,
                       .given = true});
    }
    if (!below)
        return;
    // The shot rises through a raised landing level, so only the part that it lands on is drawn solid.
    heightLine.points = {foot - along * (1e3 * reach), foot + along * (1e3 * reach)};
    heightLine.framed = false;
    scene.add(heightLine);
    if (!landed)
        return;
    scene.add({.shape = Shape::Ground, .points = {launch.position, launch.position + along}, .given = true});
    const Vec3 depth = launch.position - foot;
    const Vec3 edge = mix(foot, end, 0.88);
    const Vec3 far = mix(foot, end, 100);
    scene.add({.shape = Shape::Region,
               .points = {edge, far, far + depth, edge + depth},
               .hue = Hue::Muted,
               .quantity = "landing_height"});
}

/// Marks that appear while their symbol is hovered.
void addHints(Scene& scene, const Run& run, const Launch& launch) {
    const auto hint = [&](Vec3 from, Vec3 vector, Hue hue, const Caption& caption, const QString& quantity) {
        scene.add({.shape = Shape::Vector,
                   .points = {from, vector},
                   .hue = hue,
                   .caption = caption,
                   .quantity = quantity,
                   .vectorUnit = caption.unit,
                   .layer = kHintLayer});
    };
    const Vec3 velocity = launch.velocity;
    const double gravity = run.values()[Gravity];
    hint(launch.position, {velocity.x, 0}, Hue::Horizontal, {"v_0x", velocity.x, Unit::Speed}, "v_0x launcher_vx");
    hint(launch.position, {0, velocity.y}, Hue::Vertical, {"v_0y", velocity.y, Unit::Speed}, "v_0y launcher_vy");
    hint(run.motion.at(run.motion.duration * 0.6).position, {0, -gravity}, Hue::Force,
         {"g", gravity, Unit::Acceleration}, "gravity");
    scene.add({.points = {launch.position},
               .hue = Hue::Vertical,
               .caption = launch.position.y == launch.groundHeight ? Caption{"y_0", launch.position.y, Unit::Metre}
                                                                   : Caption{},
               .quantity = "height",
               .layer = kHintLayer});
    scene.add({.points = {launch.position},
               .hue = Hue::Horizontal,
               .caption = {"x_0", launch.position.x, Unit::Metre},
               .quantity = "x0",
               .layer = kHintLayer});
    if (run.motion.ending != Ending::Landed)
        return;
    const State end = run.motion.at(run.motion.duration);
    hint(end.position, end.velocity, Hue::Velocity, {"v_T", length(end.velocity), Unit::Speed},
         "impact_speed impact_angle");
    Mark time = resultMark(run, FlightTime, end.position);
    time.layer = kHintLayer;
    scene.add(time);
}

} // namespace

Scene scene(const Run& run) {
    const Values& values = run.values();
    const Motion& motion = run.motion;
    const Launch launch(values);
    Scene scene;
    if (launch.grounded)
        addGround(scene, run, launch);
    scene.bodies.push_back(
        {.figure = Figure::Launcher, .position = launch.position, .forward = polar(1, values[Angle]), .given = true});
    addLaunchVelocity(scene, launch.position, values[Speed], values[Angle]);
    if (const Vec3 carried{values[LauncherVx], values[LauncherVy]}; carried != Vec3{})
        scene.add(givenVelocityMark(launch.position, carried, Hue::Other, {"u", length(carried), Unit::Speed},
                                    "launcher_vx launcher_vy"));
    scene.handles.push_back(
        {"height", ModelTr::tr("Launch height"), launch.position, Hue::Vertical, Handle::Constraint::Line, kUp});
    if (motion.result(ApexTime) > 0 && motion.result(ApexTime) < motion.duration) {
        const Vec3 apex{motion.result(ApexX), motion.result(ApexHeight)};
        if (launch.grounded)
            scene.add(guideLine(
                {apex,
                 {apex.x, apex.y > 0 ? std::clamp(launch.groundAt(apex.x), 0.0, apex.y) : launch.groundAt(apex.x)}}));
        scene.add(resultMark(run, ApexHeight, apex));
        scene.marks.back().quantity += " apex_time apex_x";
    }
    if (motion.ending == Ending::Landed) {
        scene.add(resultMark(run, Range, motion.at(motion.duration).position));
        scene.marks.back().quantity += " slope_range";
    }
    addHints(scene, run, launch);
    return scene;
}

Scene sceneAt(const Run& run, const State& state) {
    const Vec3 weight{0, -run.values()[Mass] * run.values()[Gravity]};
    return {{forceMark(state, weight, "mg", Hue::Force, "mass")}, {{.position = state.position}}};
}

Values dragThrow(const QString& handle, Vec3 point, Values values, const State& /*now*/) {
    if (handle == "velocity")
        dragVelocity(point, values[Speed], values[Angle]);
    else
        values[Height] = std::max(std::min(0.0, values[LandingHeight]),
                                  roundedForDrag(point.y, std::max(std::abs(point.y), squared(values[Speed]) / 20)));
    return values;
}

} // namespace arcwise::thrown
