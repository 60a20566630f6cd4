#include "lesson/features/target.h"

#include "analysis/moments.h"
#include "formula/tidy.h"
#include "lesson/features/support.h"
#include "lesson/features/verdict.h"
#include "model/bodies.h"
#include "model/working.h"

namespace arcwise {
namespace {

constexpr QLatin1String kTargetHandle("prop:target");

void addTarget(Scene& scene, const Target& target, const Run& run) {
    scene.add({.shape = Shape::Label, .points = {target.point}, .quantity = "target", .given = true, .framed = true});
    scene.handles.push_back({kTargetHandle, Tr::tr("Target"), target.point, Hue::Angle});
    if (!target.drops)
        scene.bodies.push_back({.figure = Figure::Target, .position = target.point, .hue = Hue::Angle, .given = true});
    if (target.aim != Target::Aim::Straight)
        return;
    Mark aim = thinLine({run.motion.at(0).position, target.point}, Hue::Angle, {.text = Tr::tr("line of sight")});
    aim.given = true;
    scene.add(aim);
    if (const std::optional<State> passing = firstStateAt(run, target.point.x); passing && !target.drops)
        scene.add(thinLine({target.point, passing->position}, Hue::Force,
                           {"Δy", target.point.y - passing->position.y, Unit::Metre}));
}

Scenario droppedAt(const Scenario& shot, Vec3 point) {
    Scenario dropped = shot.with(Role::GroundLevel, groundHeight(shot, point.x));
    for (const Role role : {Role::LaunchSpeed, Role::CarrierVx, Role::CarrierVy, Role::Spin, Role::Restitution})
        dropped = dropped.with(role, 0);
    return dropped.with(Role::StartX, point.x).with(Role::StartY, point.y);
}

/// A dropped target at time t, with the equal falls from the aim line.
Scene fallingTargetScene(const Run& shot, const Run& fall, double t) {
    const State launch = shot.motion.at(0);
    const Vec3 dropPoint = fall.motion.at(0).position;
    const Vec3 target = fall.motion.at(t).position;
    Scene scene{{}, {{.figure = Figure::Target, .position = target, .hue = Hue::Angle, .given = true}}};
    if (t <= 0)
        return scene;
    // The fall is measured until the shot gets there.
    const std::optional<State> passing = firstStateAt(shot, dropPoint.x);
    const Vec3 fallen = passing && passing->t < t ? fall.motion.at(passing->t).position : target;
    scene.add(thinLine({dropPoint, fallen}, Hue::Force, {"Δy", dropPoint.y - fallen.y, Unit::Metre}));
    if (fallen != target)
        scene.add({.points = {fallen}, .hue = Hue::Angle, .weight = Weight::Bold});
    const Vec3 ball = shot.motion.at(t).position;
    if (const double share = (ball.x - launch.position.x) / (dropPoint.x - launch.position.x); share > 0 && share < 1) {
        const Vec3 aimed = launch.position + launch.velocity * ((ball.x - launch.position.x) / launch.velocity.x);
        scene.add(thinLine({aimed, ball}, Hue::Force, {"Δy", aimed.y - ball.y, Unit::Metre}));
    }
    return scene;
}

/// Explains why a shot that is aimed straight at a target passes under it.
Derivation deriveAim(Vec3 point, const Run& run) {
    Working w(run);
    w.step(Tr::tr("Aim directly at the target"), Tr::tr("The launch angle is the angle of elevation of the target."));
    const auto offset = [&](const char* name, const char* place, Hue hue, double value, Role role,
                            const QString& what) {
        const Expr start = run.scenario.value(role) == 0 ? Expr(0) : w.parameter(role);
        const Expr position = symbol({"target", place, Unit::Metre, "", hue}, value);
        return isZero(start) ? position : w.let(name, Unit::Metre, hue, position - start, {what});
    };
    const Expr x = offset("X", "x_P", Hue::Horizontal, point.x, Role::StartX, Tr::tr("Horizontal displacement"));
    const Expr y = offset("Y", "y_P", Hue::Vertical, point.y, Role::StartY, Tr::tr("Vertical displacement"));
    w.direction(w.parameter(Role::LaunchAngle), y, x);
    if (!fallsFreely(run.motion.path, 0, run.motion.duration) || !run.model().parameter(Role::Gravity) ||
        launcherVelocity(run.scenario) != Vec3{} || run.scenario.value(Role::LaunchSpeed) == 0)
        return w.finish();
    w.step(Tr::tr("Drop below the line of sight"),
           Tr::tr("Without gravity, the projectile would follow the line of sight. With gravity, it falls below that "
                  "line by the same distance as an object dropped at the moment of launch."));
    const Expr time =
        w.let("t_P", Unit::Second, Hue::Ink, root(square(x) + square(y)) / w.parameter(Role::LaunchSpeed),
              {Tr::tr("Distance to the target ÷ launch speed. Gravity does not affect the horizontal motion")});
    w.let("Δy", Unit::Metre, Hue::Force, half() * w.parameter(Role::Gravity) * square(time),
          {Tr::tr("Distance fallen from rest in this time")});
    return w.finish();
}

class TargetFeature : public KeyedFeature<Target> {
public:
    QString name() const override { return Tr::tr("the target"); }
    InHomework inHomework(const Slide& /*slide*/) const override { return InHomework::Marked; }
    bool isResetWithValues() const override { return true; }
    QString key() const override { return "target"; }

    bool drag(Slide& slide, const QString& handle, Vec3 point) const override {
        if (handle != kTargetHandle)
            return false;
        placeTarget(slide, {roundedDragCoordinate(point.x, point), roundedDragCoordinate(point.y, point)});
        return true;
    }

    Target fromJson(const JsonCursor& json, const Slide& slide) const override {
        requireLaunch(json, slide);
        json.keys({"x", "y", "aim", "drops"});
        return {.point = {json["x"].number(kPlaces), json["y"].number(kPlaces)},
                .aim = static_cast<Target::Aim>(json["aim"] ? json["aim"].choice(aimNames()) : 0),
                .drops = json["drops"].flag()};
    }

    QJsonObject toJson(const Target& target) const override {
        return {{"x", target.point.x},
                {"y", target.point.y},
                {"aim", aimNames()[static_cast<int>(target.aim)]},
                {"drops", target.drops}};
    }

    std::vector<Quantity> quantities(const Model& model) const override {
        if (!model.abilities.launch)
            return {};
        return {{kTargetX, "x_P", Unit::Metre, Tr::tr("Horizontal position of the target"), Hue::Horizontal,
                 Axis::Horizontal},
                {kTargetY, "y_P", Unit::Metre, Tr::tr("Height of the target"), Hue::Vertical, Axis::Vertical}};
    }

    double valueOf(const Slide& slide, const QString& id) const override {
        const Vec3 point = slide.part<Target>()->point;
        return id == quantities(slide.model())[0].id ? point.x : point.y;
    }

    void setValue(Slide& slide, const QString& id, double value) const override {
        Target target = slide.part<Target>().value_or(Target{});
        (id == quantities(slide.model())[0].id ? target.point.x : target.point.y) = value;
        slide.part<Target>() = target;
    }

    QStringList unknowns(const Slide& slide) const override {
        const bool aimed = isOn(slide) && slide.part<Target>()->aim != Target::Aim::Free && !slide.part<Inverse>();
        return aimed ? QStringList{slide.model().idOf(Role::LaunchAngle)} : QStringList{};
    }

    void pose(Solving& solving) const override {
        const Slide& slide = solving.slide;
        if (unknowns(slide).isEmpty())
            return;
        const Target& target = *slide.part<Target>();
        if (target.aim == Target::Aim::Straight) {
            const Vec3 offset = target.point - slide.scenario.start();
            solving.shown = {slide.scenario.with(Role::LaunchAngle, atan2Degrees(offset.y, offset.x))};
            return;
        }
        answerProblem(solving, {unknowns(slide), {{.kind = Goal::Kind::Through, .point = target.point}}});
        const auto [low, high] = std::ranges::minmax(
            solving.shown, {}, [](const Scenario& each) { return sinDegrees(each.value(Role::LaunchAngle)); });
        solving.shown = {target.aim == Target::Aim::LowArc ? low : high};
    }

    void solve(Solving& solving) const override {
        const std::optional<Target>& target = solving.slide.part<Target>();
        if (!target || !target->drops)
            return;
        const Scenario shot = firstBodyOf(solving.solved.run().scenario);
        Expected<Run> fall = arcwise::solve(droppedAt(shot, target->point));
        if (!fall)
            return;
        SolvedSlide& solved = solving.solved;
        solved.part<FallingTarget>().run = *fall;
        const Hue hue = runHue(static_cast<int>(solved.others.size()));
        solved.others.push_back({*fall, 0, Tr::tr("Target"), hue});
        solved.traces.push_back({.trace = traceOf(*fall),
                                 .label = Tr::tr("Target"),
                                 .hue = hue,
                                 .beside = solved.traces[0].trace,
                                 .drawnElsewhere = true});
    }

    void showPart(const Target& target, const Showing& showing, Contribution& out) const override {
        out.givens = targetGivens(target.point);
        if (target.aim == Target::Aim::Straight && !showing.slide.part<Inverse>())
            out.aimedAt = target.point;
        if (!target.drops && !showing.solved.problem.inverse && showing.slide.question.asks.isEmpty() &&
            fallsFreely(showing.run.motion.path, 0, showing.run.motion.duration))
            out.check = {Tr::tr("Does the projectile hit the target?"),
                         target.point,
                         {Tr::tr("So the projectile passes below the target"),
                          Tr::tr("So the projectile hits the target"),
                          Tr::tr("So the projectile passes above the target")}};
        addTarget(out.scene, target, showing.run);
        if (const std::optional<Run>& fall = showing.solved.part<FallingTarget>().run)
            out.sceneAt = [shot = showing.solved.traces[0].trace, fall = *fall](double t) {
                return fallingTargetScene(shot->run, fall, t);
            };
        const Verdict verdict = verdictOn(showing, target);
        out.findings.push_back({Finding::Topic::Target, verdict.text});
        if (verdict.hit)
            showHits(out, {*verdict.hit});
        if (verdict.hit && out.check)
            out.check->conclusions[0] = out.check->conclusions[2] = verdict.text.chopped(1);
        if (out.aimedAt)
            out.derivation = deriveAim(target.point, showing.run);
    }
};

const bool targetAdded = addFeature<TargetFeature>(50);

} // namespace

void placeTarget(Slide& slide, Vec3 point) {
    Target target = slide.part<Target>().value_or(Target{});
    const double level = slide.scenario.value(Role::GroundLevel);
    const auto above = [&](Vec3 place) { return place.y - groundHeight(slide.scenario, place.x); };
    const bool restsOnLoweredGround =
        slide.part<Target>() && level < 0 && std::abs(above(target.point)) <= 1e-9 * -level;
    if (above(point) < 0 || restsOnLoweredGround)
        slide.scenario = slide.scenario.with(
            Role::GroundLevel, std::min(std::max(level, 0.0), roundedToFigures(level + above(point), 14)));
    target.point = point;
    slide.part<Target>() = target;
}

bool followsTarget(const Slide& slide, qsizetype goal) {
    if (!slide.part<Target>() || !slide.part<Inverse>())
        return false;
    const QList<Goal>& goals = slide.part<Inverse>()->goals;
    return goal < goals.size() && std::ranges::find(goals, Goal::Kind::Through, &Goal::kind) - goals.begin() == goal;
}

void adoptSolution(Slide& slide, const Scenario& solution) {
    slide.scenario = solution;
    slide.part<Inverse>().reset();
    if (slide.part<Target>())
        slide.part<Target>()->aim = Target::Aim::Free;
}

} // namespace arcwise
