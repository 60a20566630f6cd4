// An exhibit's stage, without what is hidden.
#include "lesson/exhibit_parts.h"

namespace arcwise {
namespace {

/// Decides which marks are shown, and with which numbers.
struct SceneFilter {
    QStringList layers;
    QStringList unknowns;
    bool pathHidden;
    bool resultsHidden;
    QString launchAngle = {};

    bool tellsUnknown(const Mark& mark) const {
        const bool aims = mark.shape == Shape::Angle || mark.shape == Shape::Vector;
        return std::ranges::any_of(unknowns, [&](const QString& id) {
            return mark.shape != Shape::Ground && (mark.quantity.contains(id) || (aims && id == launchAngle));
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

/// The key under which a channel is hovered.
QString keyOf(const Model& model, Role role) {
    return channelKey(model.idOf(role));
}

void addStrobe(Scene& scene, const Run& run, double interval) {
    const Vec3 start = run.motion.at(0).position;
    const bool thrown = run.model().thrown;
    Mark flashes{.hue = Hue::Ink, .quantity = "strobe_interval", .weight = Weight::Bold};
    Mark across{.hue = Hue::Horizontal, .quantity = keyOf(run.model(), Role::X)};
    Mark up{.hue = Hue::Vertical, .quantity = keyOf(run.model(), Role::Y)};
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

void addVector(Scene& scene, const Model& model, const QStringList& layers, const State& state, bool isVelocity) {
    if (!layers.contains(isVelocity ? "velocity" : "acceleration"))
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
    if (layers.contains("components") && vector.x != 0 && vector.y != 0) {
        add({vector.x, 0}, letter + "_x", vector.x, Hue::Horizontal,
            keyOf(model, isVelocity ? Role::VelocityX : Role::AccelerationX), Weight::Hair);
        add({0, vector.y}, letter + "_y", vector.y, Hue::Vertical,
            keyOf(model, isVelocity ? Role::VelocityY : Role::AccelerationY), Weight::Hair);
    }
    add(vector, letter, length(vector), isVelocity ? Hue::Velocity : Hue::Force,
        isVelocity ? keyOf(model, Role::Speed) : channelKey("acceleration"), Weight::Normal);
}

Scene bodyScene(const Run& run, const State& state) {
    return run.model().sceneAt ? run.model().sceneAt(run, state) : Scene{{}, {{.position = state.position}}};
}

/// A pinned copy of the hidden run would show it. Until that run has been found, any pin may be one.
bool isHiddenPin(const Exhibit& exhibit, const SolvedSlide& solved, const NamedTrace& each) {
    return each.pinned && (exhibit.hides(RevealItem::Kind::Pins) ||
                           (exhibit.hides(RevealItem::Kind::Path) &&
                            (exhibit.pending || each.trace->run.scenario == solved.run().scenario)));
}

/// What moves, as a function that owns all that it needs.
std::function<Scene(double)> movingScene(const Exhibit& exhibit, const SolvedSlide& solved, const SceneFilter& filter,
                                         const Contributions& contributions) {
    std::vector<NamedTrace> traces = solved.traces;
    std::erase_if(traces, [&](const NamedTrace& each) { return isHiddenPin(exhibit, solved, each); });
    std::vector<std::function<Scene(double)>> others;
    for (const Contribution& each : contributions)
        if (each.sceneAt)
            others.push_back(each.sceneAt);

    return [traces, others, filter](double t) {
        const Run& run = traces[0].trace->run;
        const State state = run.motion.at(t);
        Scene scene = bodyScene(run, state);
        addVector(scene, run.model(), filter.layers, state, true);
        addVector(scene, run.model(), filter.layers, state, false);
        scene.add({.shape = Shape::Point,
                   .points = {state.position},
                   .hue = Hue::Horizontal,
                   .caption = {"x", state.position.x, Unit::Metre},
                   .quantity = keyOf(run.model(), Role::X),
                   .layer = kHintLayer});
        scene.add({.shape = Shape::Point,
                   .points = {state.position},
                   .hue = Hue::Vertical,
                   .caption = {"y", state.position.y, Unit::Metre},
                   .quantity = keyOf(run.model(), Role::Y),
                   .layer = kHintLayer});
        for (size_t i = 1; i < traces.size(); ++i) {

            const Run& other = traces[i].trace->run;
            Body body = other.model().spatial ? bodyScene(other, other.motion.at(t)).bodies.at(0)
                                              : Body{.position = other.motion.at(t).position};
            body.hue = Hue::Muted;
            body.given = traces[i].pinned;
            scene.bodies.push_back(body);
        }
        for (const auto& other : others)
            scene.append(other(filter.pathHidden ? 0 : t));
        return filter(std::move(scene));
    };
}

Box coarseBox(Scene scene, const Model& model) {
    // A camera needs no round numbers, so it looks at what is given.
    if (model.spatial)
        std::erase_if(scene.marks, [](const Mark& mark) { return !mark.given; });
    const Box box = scene.bounds();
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

void addStage(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions) {
    const Run& run = solved.run();
    const SceneFilter filter{.layers = slide.layers,
                             .unknowns = slide.unknowns(),
                             .pathHidden = withholds(exhibit, RevealItem::Kind::Path),
                             .resultsHidden = withholds(exhibit, RevealItem::Kind::Results),
                             .launchAngle = run.model().idOf(Role::LaunchAngle)};

    Scene scene;
    // Off the stage for now, but within its axes.
    Scene offStage;
    for (auto each = solved.traces.rbegin(); each != solved.traces.rend(); ++each) {
        const Hue hue = each->pinned ? Hue::Muted : Hue::Ink;
        Mark path =
            pathMark(each->trace->samples, hue,
                     each->main ? Weight::Bold : weightAmong(static_cast<int>(solved.traces.size()) - 1), each->dash);
        path.given = each->pinned;
        const bool hidden = each->pinned ? isHiddenPin(exhibit, solved, *each) : filter.pathHidden;
        if (each->main && !hidden)
            exhibit.path = path.points;
        (hidden ? offStage : scene).add(std::move(path));
        const bool tellsAnswer = filter.resultsHidden && !filter.unknowns.isEmpty();
        if (each->pinned)
            exhibit.pinLabels.prepend(tellsAnswer ? QString() : each->label);
        if (!hidden && !tellsAnswer && !each->label.isEmpty())
            exhibit.legend.insert(exhibit.legend.begin(),
                                  {.label = each->label, .hue = hue, .dash = each->dash, .main = each->main});
    }
    // An unknown place would be given away by everything that stands on it.
    const bool placeUnknown = std::ranges::any_of(filter.unknowns, [&](const QString& id) {
        const int index = indexOf(run.model().parameters, id);
        return index >= 0 && id != filter.launchAngle &&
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
    for (const Step& step : exhibit.derivation)
        for (const StepPicture& picture : step.pictures)
            if (picture.lasting)
                scene.append(picture.sceneAt(0));
    if (slide.layers.contains("strobe"))
        addStrobe(scene, run, slide.option(strobeOption()));
    for (const Contribution& each : contributions) {
        (each.hiddenBy && exhibit.hides(*each.hiddenBy) ? offStage : scene).append(each.scene);
        if (!filter.pathHidden)
            exhibit.legend.insert(exhibit.legend.end(), each.legend.begin(), each.legend.end());
    }
    // A crowd of faint paths goes under the others.
    std::ranges::stable_partition(scene.marks, [](const Mark& mark) {
        return mark.framed && mark.weight == Weight::Hair && mark.hue == Hue::Muted;
    });

    exhibit.fixedExtent = slide.framing.contains("stage") || exhibit.revealSteps > 0;
    if (exhibit.revealSteps > 0)
        offStage.append(scene);
    exhibit.scene = filter(std::move(scene));
    const SceneFilter layersOnly{.layers = slide.layers, .unknowns = {}, .pathHidden = false, .resultsHidden = false};
    exhibit.extent =
        slide.framing.value("stage", exhibit.revealSteps > 0 ? coarseBox(layersOnly(std::move(offStage)), run.model())
                                                             : exhibit.scene.bounds());
    exhibit.viewpoint = slide.viewpoint;
    exhibit.sceneAt = movingScene(exhibit, solved, filter, contributions);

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
