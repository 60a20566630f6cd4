#include "analysis/sampling.h"
#include "core/tr.h"
#include "lesson/exhibit_parts.h"

namespace arcwise {
namespace {

/// Decides which marks are shown, and with which numbers.
struct SceneFilter {
    QStringList layers;
    QStringList unknowns;
    bool pathHidden;
    bool resultsHidden;

    bool tellsUnknown(const Mark& mark) const {
        const bool aims = mark.shape == Shape::Angle || mark.shape == Shape::Vector;
        return std::ranges::any_of(unknowns, [&](const QString& id) {
            return mark.shape != Shape::Ground && (mark.quantity.contains(id) || (aims && id == "angle"));
        });
    }

    Scene operator()(Scene scene) const {
        std::erase_if(scene.marks, [&](const Mark& mark) {
            const bool layerOff = !mark.layer.isEmpty() && mark.layer != kHintLayer && !layers.contains(mark.layer);
            return layerOff || (pathHidden && (!mark.given || tellsUnknown(mark)));
        });
        std::erase_if(scene.bodies, [&](const Body& body) {
            return pathHidden && (!body.given || (body.figure == Figure::Launcher && !unknowns.isEmpty()));
        });
        std::erase_if(scene.handles, [&](const Handle& handle) { return handle.velocity && !unknowns.isEmpty(); });
        const bool numbers = layers.contains("numbers");
        for (Mark& mark : scene.marks)
            if (!numbers || (resultsHidden && (!mark.given || tellsUnknown(mark))))
                mark.caption.value.reset();
        return scene;
    }
};

Mark pathMark(const std::vector<State>& samples, Hue hue, Weight weight, int dash) {
    Mark mark{.shape = Shape::Line, .hue = hue, .weight = weight, .dash = dash, .framed = true};
    mark.points.reserve(samples.size());
    for (const State& state : samples)
        mark.points.push_back(state.position);
    return mark;
}

void addStrobe(Scene& scene, const Run& run, double interval) {
    const Vec3 start = run.motion.at(0).position;
    const bool thrown = run.model().thrown;
    Mark flashes{.hue = Hue::Ink, .quantity = "strobe_interval", .weight = Weight::Bold};
    Mark across{.hue = Hue::Horizontal, .quantity = channelKey("x")};
    Mark up{.hue = Hue::Vertical, .quantity = channelKey("y")};
    for (int i = 0; i < 300 && i * interval <= run.motion.duration; ++i) {
        const Vec3 at = run.motion.at(i * interval).position;
        flashes.points.push_back(at);
        if (run.model().spatial)
            continue;
        across.points.push_back({at.x, thrown ? groundHeight(run.scenario, at.x) : 0});
        up.points.push_back({thrown ? start.x : 0, at.y});
        if (run.motion.duration < 40 * interval)
            scene.add({.shape = Shape::Line,
                       .points = {across.points.back(), at, up.points.back()},
                       .hue = Hue::Muted,
                       .weight = Weight::Hair,
                       .dash = 2});
    }
    scene.append({{across, up, flashes}});
}

void addVector(Scene& scene, const QStringList& layers, const State& state, bool isVelocity) {
    if (!layers.contains(isVelocity ? "velocity" : "acceleration"))
        return;
    const QString letter = isVelocity ? "v" : "a";
    const Vec3 vector = isVelocity ? state.velocity : state.acceleration;
    const Unit unit = isVelocity ? Unit::Speed : Unit::Acceleration;
    const auto add = [&](Vec3 part, const QString& symbol, double value, Hue hue, const QString& channel,
                         Weight weight) {
        scene.add({.shape = Shape::Vector,
                   .points = {state.position, part},
                   .hue = hue,
                   .caption = {symbol, value, unit},
                   .quantity = channelKey(channel),
                   .weight = weight,
                   .vectorUnit = unit});
    };
    if (layers.contains("components") && vector.x != 0 && vector.y != 0) {
        add({vector.x, 0}, letter + "_x", vector.x, Hue::Horizontal, letter + "x", Weight::Hair);
        add({0, vector.y}, letter + "_y", vector.y, Hue::Vertical, letter + "y", Weight::Hair);
    }
    add(vector, letter, length(vector), isVelocity ? Hue::Velocity : Hue::Force, isVelocity ? "speed" : "acceleration",
        Weight::Normal);
}

Scene bodyScene(const Run& run, const State& state) {
    return run.model().sceneAt ? run.model().sceneAt(run, state) : Scene{{}, {{.position = state.position}}};
}

Body ghostAt(const std::vector<Ghost::Pose>& poses, double t) {
    Body body =
        (std::ranges::upper_bound(poses.begin() + 1, poses.end(), t * (1 + 1e-12), {}, &Ghost::Pose::t) - 1)->body;
    body.hue = Hue::Other;
    return body;
}

/// What moves, as a function that owns all that it needs.
std::function<Scene(double)> movingScene(const SolvedSlide& solved, const SceneFilter& filter, bool pinsHidden) {
    std::vector<std::vector<Ghost::Pose>> ghosts;
    for (const NamedGhost& each : solved.ghosts)
        if (!each.ghost.poses.empty())
            ghosts.push_back(each.ghost.poses);
    return [traces = solved.traces, fall = solved.fallingTarget, ghosts, filter, pinsHidden](double t) {
        const Run& run = traces[0].trace->run;
        const State state = run.motion.at(t);
        Scene scene = bodyScene(run, state);
        addVector(scene, filter.layers, state, true);
        addVector(scene, filter.layers, state, false);
        scene.add({.shape = Shape::Point,
                   .points = {state.position},
                   .hue = Hue::Horizontal,
                   .caption = {"x", state.position.x, Unit::Metre},
                   .quantity = channelKey("x"),
                   .layer = kHintLayer});
        scene.add({.shape = Shape::Point,
                   .points = {state.position},
                   .hue = Hue::Vertical,
                   .caption = {"y", state.position.y, Unit::Metre},
                   .quantity = channelKey("y"),
                   .layer = kHintLayer});
        for (size_t i = 1; i < traces.size(); ++i) {
            if (traces[i].pinned && pinsHidden)
                continue;
            const Run& other = traces[i].trace->run;
            Body body = other.model().spatial ? bodyScene(other, other.motion.at(t)).bodies.at(0)
                                              : Body{.position = other.motion.at(t).position};
            body.hue = Hue::Muted;
            body.given = traces[i].pinned;
            scene.bodies.push_back(body);
        }
        for (const std::vector<Ghost::Pose>& poses : ghosts)
            scene.bodies.push_back(ghostAt(poses, t));
        if (fall)
            scene.append(fallingTargetScene(run, *fall, filter.pathHidden ? 0 : t));
        return filter(std::move(scene));
    };
}

void addGhosts(Scene& scene, const SolvedSlide& solved) {
    for (const NamedGhost& each : solved.ghosts) {
        Mark path{.shape = Shape::Line, .hue = Hue::Other, .dash = each.dash};
        for (const Ghost::Pose& pose : each.ghost.poses)
            path.points.push_back(pose.body.position);
        if (each.ghost.error.unit == Unit::Metre)
            scene.add(path);
        if (path.points.size() <= 60 && !solved.run().model().spatial)
            scene.add({.points = path.points, .hue = Hue::Other, .weight = Weight::Hair});
        scene.append({each.ghost.marks});
        // In view as far as it strays within reason.
        Box exact;
        for (const State& state : solved.traces[0].trace->samples)
            exact.include(state.position);
        std::erase_if(path.points, [&](Vec3 point) { return length(point - exact.centre()) > 3 * exact.size(); });
        scene.add({.shape = Shape::Label, .points = path.points, .framed = true});
    }
}

Box coarseBox(const Box& box, const Model& model) {
    if (model.spatial)
        return box;
    // Finer than a chart's, since equal scales already hide which side of the box is the tight one.
    constexpr std::array steps{1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0};
    const auto side = [&](Interval values) {
        return coarse(values, !model.thrown && -values.low < 2 * values.high && values.high < -2 * values.low, steps);
    };
    return {side(box.x), side(box.y), box.z};
}

} // namespace

void addStage(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved) {
    const Run& run = solved.run();
    const bool pinsHidden = exhibit.hidden.contains("pins");
    const SceneFilter filter{slide.layers, slide.unknowns(), exhibit.hidden.contains("path"),
                             exhibit.hidden.contains("results")};
    Scene scene;
    for (const Run& member : solved.sweepCurve.family)
        scene.add(pathMark(sampleMotion(member.motion), Hue::Muted, Weight::Hair, 0));
    for (auto each = solved.traces.rbegin(); each != solved.traces.rend(); ++each) {
        const Hue hue = each->pinned ? Hue::Muted : Hue::Ink;
        scene.add(pathMark(each->trace->samples, hue,
                           each->dash == 0 ? Weight::Bold : weightAmong(solved.traces.back().dash), each->dash));
        scene.marks.back().given = each->pinned;
        const bool hidden = each->pinned ? pinsHidden : filter.pathHidden;
        if (each->pinned && pinsHidden)
            scene.marks.back().layer = "hidden";
        if (each->pinned)
            exhibit.pinLabels.prepend(each->label);
        const bool tellsAnswer = filter.resultsHidden && !filter.unknowns.isEmpty();
        if (!hidden && !tellsAnswer && !each->label.isEmpty())
            exhibit.legend.insert(exhibit.legend.begin(), {each->label, hue, each->dash});
    }
    if (!filter.pathHidden) {
        exhibit.path = scene.marks.back().points;
        for (const NamedGhost& each : solved.ghosts)
            exhibit.legend.push_back({each.label, Hue::Other, each.dash});
    }
    addGhosts(scene, solved);
    // An unknown place would be given away by everything that stands on it.
    const bool placeUnknown = std::ranges::any_of(filter.unknowns, [&](const QString& id) {
        const int index = indexOf(run.model().parameters, id);
        return index >= 0 && id != "angle" &&
               (run.model().parameters[index].unit == Unit::Metre ||
                run.model().parameters[index].unit == Unit::Degree);
    });
    Scene own = run.model().scene(run);
    if (placeUnknown && filter.pathHidden) {
        for (Mark& mark : own.marks)
            mark.given = mark.given && mark.shape == Shape::Sphere;
        own.bodies.clear();
        own.handles.clear();
    }
    scene.append(own);
    if (slide.layers.contains("strobe"))
        addStrobe(scene, run, slide.option(strobeOption()));
    scene.append(propsScene(slide, solved));

    exhibit.fixedExtent = slide.framing.contains("stage") || exhibit.revealSteps > 0;
    SceneFilter everything{slide.layers + QStringList{"hidden"}, {}, false, false};
    const Box hiddenToo = exhibit.revealSteps > 0 ? coarseBox(everything(scene).bounds(), run.model()) : Box{};
    exhibit.scene = filter(std::move(scene));
    exhibit.extent = slide.framing.value("stage", exhibit.revealSteps > 0 ? hiddenToo : exhibit.scene.bounds());
    exhibit.viewpoint = slide.viewpoint;
    exhibit.sceneAt = movingScene(solved, filter, pinsHidden);

    const auto measure = [&](const Scene& part) {
        for (const Mark& mark : part.marks)
            if (mark.shape == Shape::Vector)
                exhibit.vectorSizes[mark.vectorUnit] =
                    std::max(exhibit.vectorSizes[mark.vectorUnit], length(mark.points[1]));
    };
    measure(exhibit.scene);
    for (const double share : {0.0, 0.3, 0.7})
        measure(exhibit.sceneAt(share * run.motion.duration));
}

} // namespace arcwise
