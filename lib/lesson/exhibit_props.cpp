#include "analysis/sampling.h"
#include "core/tr.h"
#include "lesson/exhibit_parts.h"

namespace arcwise {
namespace {

Mark thinLine(const Points& points, Hue hue, const Caption& caption = {}) {
    return {.shape = Shape::Line, .points = points, .hue = hue, .caption = caption, .weight = Weight::Hair, .dash = 1};
}

void addTarget(Scene& scene, const Target& target, const Run& run) {
    scene.add({.shape = Shape::Label, .points = {target.point}, .quantity = "target", .given = true, .framed = true});
    scene.handles.push_back({"prop:target", Tr::tr("Target"), target.point, Hue::Angle});
    if (!target.drops)
        scene.bodies.push_back({.figure = Figure::Target, .position = target.point, .hue = Hue::Angle, .given = true});
    if (target.aim != Target::Aim::Straight)
        return;
    Mark aim = thinLine({run.motion.at(0).position, target.point}, Hue::Angle, {.text = Tr::tr("aim")});
    aim.given = true;
    scene.add(aim);
    if (const std::optional<State> passing = firstStateAt(run, target.point.x); passing && !target.drops)
        scene.add(thinLine({target.point, passing->position}, Hue::Force,
                           {"Δy", target.point.y - passing->position.y, Unit::Metre}));
}

void addWall(Scene& scene, const Wall& wall, const Run& run) {
    const Vec3 foot{wall.x, groundHeight(run.scenario, wall.x)};
    const Vec3 top = foot + kUp * wall.height;
    scene.add({.shape = Shape::Line,
               .points = {foot, top},
               .hue = Hue::Other,
               .caption = {"h_W", wall.height, Unit::Metre},
               .quantity = "wall",
               .weight = Weight::Bold,
               .given = true,
               .framed = true,
               .solid = true});
    scene.handles.push_back({"prop:wall", Tr::tr("Top of the wall"), top, Hue::Other});
    if (const std::optional<State> passing = firstStateAt(run, wall.x); passing && passing->position.y > top.y)
        scene.add(thinLine({top, passing->position}, Hue::Other));
}

void addMeasurements(Scene& scene, const Measurements& measurements, const SolvedSlide& solved) {
    Mark used{.hue = Hue::Other, .quantity = "data", .given = true, .framed = true};
    Mark unused{.hue = Hue::Muted, .quantity = "data", .dash = 1, .given = true};
    for (const Measured& point : thinned(measurements.points, 300))
        (point.used ? used : unused).points.push_back({point.x, point.y});
    if (solved.fit && *solved.fit) {
        Mark fitted{.shape = Shape::Line, .hue = Hue::Other, .caption = {.text = Tr::tr("fit")}};
        for (const double t : evenGrid({0, measurements.points.last().t}, 60))
            fitted.points.push_back((*solved.fit)->path(t).position);
        scene.add(fitted);
    }
    scene.append({{used, unused}});
}

} // namespace

std::optional<State> firstStateAt(const Run& run, double x) {
    const Expected<std::vector<State>> states = statesWhere(run, "x", x);
    return states && !states->empty() ? std::optional(states->front()) : std::nullopt;
}

Scene propsScene(const Slide& slide, const SolvedSlide& solved) {
    const Run& run = solved.run();
    Scene scene;
    if (slide.layers.contains("envelope") && run.model().thrown) {
        Mark envelope = thinLine(reachEnvelope(run.scenario), Hue::Velocity, {.text = Tr::tr("within reach")});
        // Only the side that the throw is on needs to be in view.
        Mark ahead{.shape = Shape::Label, .points = envelope.points, .framed = true};
        std::erase_if(ahead.points, [&](Vec3 point) {
            return (point.x - run.scenario.value("x0")) * cosDegrees(run.scenario.value("angle")) < 0;
        });
        scene.append({{envelope, ahead}});
    }
    if (slide.target)
        addTarget(scene, *slide.target, run);
    if (slide.wall)
        addWall(scene, *slide.wall, run);
    if (slide.measurements)
        addMeasurements(scene, *slide.measurements, solved);
    if (slide.probe)
        if (const Expected<std::vector<State>> states = statesWhere(run, slide.probe->channel, slide.probe->value))
            for (size_t i = 0; i < std::min<size_t>(states->size(), 8); ++i)
                scene.add({.points = {(*states)[i].position},
                           .hue = Hue::Other,
                           .caption = {"t", (*states)[i].t, Unit::Second}});
    return scene;
}

Scene fallingTargetScene(const Run& shot, const Run& fall, double t) {
    const State launch = shot.motion.at(0);
    const Vec3 perch = fall.motion.at(0).position;
    const Vec3 target = fall.motion.at(t).position;
    Scene scene{{}, {{.figure = Figure::Target, .position = target, .hue = Hue::Angle, .given = true}}};
    if (t <= 0)
        return scene;
    // The fall is measured until the shot gets there.
    const std::optional<State> passing = firstStateAt(shot, perch.x);
    const Vec3 fallen = passing && passing->t < t ? fall.motion.at(passing->t).position : target;
    scene.add(thinLine({perch, fallen}, Hue::Force, {"Δy", perch.y - fallen.y, Unit::Metre}));
    if (fallen != target)
        scene.add({.points = {fallen}, .hue = Hue::Angle, .weight = Weight::Bold});
    const Vec3 ball = shot.motion.at(t).position;
    if (const double share = (ball.x - launch.position.x) / (perch.x - launch.position.x); share > 0 && share < 1) {
        const Vec3 aimed = launch.position + launch.velocity * ((ball.x - launch.position.x) / launch.velocity.x);
        scene.add(thinLine({aimed, ball}, Hue::Force, {"Δy", aimed.y - ball.y, Unit::Metre}));
    }
    return scene;
}

Derivation deriveAim(const Slide& slide, const Run& run) {
    if (!slide.target || slide.target->aim != Target::Aim::Straight || slide.inverse)
        return {};
    Working w(run);
    const auto parameter = [&](const char* id) { return w.parameter(indexOf(run.model().parameters, id)); };
    const Vec3 point = slide.target->point;
    w.step(Tr::tr("Aim straight at the target"),
           Tr::tr("The angle is that of the vector from the launch to the target."));
    const Expr x = w.let("X", Unit::Metre, Hue::Horizontal,
                         symbol({"target", "x_P", Unit::Metre, "", Hue::Horizontal}, point.x) - parameter("x0"));
    const Expr y = w.let("Y", Unit::Metre, Hue::Vertical,
                         symbol({"target", "y_P", Unit::Metre, "", Hue::Vertical}, point.y) - parameter("height"));
    w.define(parameter("angle"), call(Function::Atan2, {y, x}));
    const Scenario& scenario = run.scenario;
    if (scenario.has("drag_coefficient") || scenario.value("launcher_vx") != 0 || scenario.value("launcher_vy") != 0 ||
        scenario.value("speed") == 0)
        return w.finish();
    w.step(Tr::tr("The fall from the aim line"),
           Tr::tr("Without gravity the shot would follow the aim line. With it, the shot falls below the line just as "
                  "far as anything dropped at the launch."));
    const Expr time = w.let("t_P", Unit::Second, Hue::Ink, root(square(x) + square(y)) / parameter("speed"));
    w.let("Δy", Unit::Metre, Hue::Force, half() * parameter("gravity") * square(time));
    return w.finish();
}

} // namespace arcwise
