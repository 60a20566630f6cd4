// An exhibit's stage, without what is hidden.
#include "core/frames.h"
#include "core/tr.h"
#include "lesson/exhibit_parts.h"
#include "lesson/features/dressing.h"
#include "lesson/features/measuring/filming.h"
#include "lesson/features/sketches.h"
#include "lesson/question/vote_paths.h"

namespace arcwise {
namespace {

/// Decides which marks are shown, and with which numbers.
struct SceneFilter {
    QStringList layers;
    QStringList unknowns;
    bool pathHidden;
    bool resultsHidden;
    QString launchAngle = {};
    /// A launcher's barrel would give the answer away.
    bool aimUnknown = false;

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
        std::erase_if(scene.bodies, [&](const Body& body) { return pathHidden && !body.given; });
        for (Body& body : scene.bodies)
            if (pathHidden && aimUnknown && body.figure == Figure::Launcher)
                body.forward = {};
        std::erase_if(scene.handles, [&](const Handle& handle) { return handle.velocity && !unknowns.isEmpty(); });
        const bool numbers = layers.contains(kNumbersLayer);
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

/// With `shadows`, each flash is also marked on the ground and on the upright through the start.
void addStrobe(Scene& scene, const Run& run, double interval, bool shadows) {
    const Vec3 start = run.motion.at(0).position;
    const bool thrown = run.model().thrown;
    Mark flashes{.hue = Hue::Ink, .quantity = "strobe_interval", .weight = Weight::Bold};
    Mark across{.hue = Hue::Horizontal, .quantity = keyOf(run.model(), Role::X)};
    Mark up{.hue = Hue::Vertical, .quantity = keyOf(run.model(), Role::Y)};
    for (int i = 0; i < 300 && i * interval <= run.motion.duration; ++i) {
        const Vec3 at = run.motion.at(i * interval).position;
        flashes.points.push_back(at);
        if (run.model().spatial || !shadows)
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

/// The body's vectors and coordinates as `seen`, at the place where it is.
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
    Scene scene = run.model().sceneAt ? run.model().sceneAt(run, state) : Scene{{}, {{.position = state.position}}};
    if (!run.model().spatial && !scene.bodies.empty())
        pointAlongPath(scene.bodies[0], run.motion, state);
    return scene;
}

void shift(Scene& scene, Vec3 by) {
    for (Mark& mark : scene.marks)
        for (Vec3& point :
             std::span(mark.points)
                 .first(mark.shape == Shape::Vector || mark.shape == Shape::Angle ? 1 : mark.points.size()))
            point = point + by;
    for (Body& body : scene.bodies)
        body.position = body.position + by;
}

/// Posts at even steps, by which an observer sees the ground go by.
Mark groundPosts(const Scenario& scenario, const Box& seen, double observerX) {
    const double step = niceCeiling(std::max(seen.size(), 1e-6) / 2);
    Mark posts{.hue = Hue::Muted, .weight = Weight::Hair, .given = true};
    for (int i = -12; i <= 12 && scenario.hasGround(); ++i) {
        const double x = step * (std::round((observerX + seen.x.middle()) / step) + i);
        posts.points.push_back({x, groundHeight(scenario, x)});
    }
    return posts;
}

/// What flies on far beyond a hoop, a goal or a monkey is no part of the picture.
Box boundsOf(const Scene& scene, const Scenery& scenery) {
    Box box = scene.bounds();
    const bool game =
        scenery.setting == Setting::Court || scenery.setting == Setting::Goal || scenery.setting == Setting::Monkey;
    if (!game || !scenery.target || scenery.launches.empty() || scenery.photo)
        return box;
    const Vec3 start = scenery.launches[0].place;
    const double reach = 1.15 * length(*scenery.target - start) + 1;
    box.x = {std::max(box.x.low, start.x - reach), std::min(box.x.high, start.x + reach)};
    return box;
}

Box coarseBox(Scene scene, const Model& model, const Scenery& scenery) {
    // A camera needs no round numbers, so it looks at what is given.
    if (model.spatial)
        std::erase_if(scene.marks, [](const Mark& mark) { return !mark.given; });
    const Box box = boundsOf(scene, scenery);
    if (model.spatial)
        return box;
    // Finer than a chart's, since equal scales already hide which side of the box is the tight one.
    constexpr std::array steps{1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0};
    const auto side = [&](Interval values) {
        return coarse(values, !model.thrown && -values.low < 2 * values.high && values.high < -2 * values.low, steps);
    };
    return {side(box.x), side(box.y), box.z};
}

bool hidesAim(const Slide& slide) {
    // A straight aim is drawn anyway.
    if (!slide.inverse && slide.target && slide.target->aim == Target::Aim::Straight)
        return false;
    return std::ranges::any_of(slide.unknowns(), [&](const QString& id) {
        return slide.scenario.has(id) && slide.model().settable(id)->unit == Unit::Degree;
    });
}

/// With room for the launch's arrow, and for the predictions that were sketched within `sketchable`.
Box tightBox(const Scene& scene, const Scenery& scenery, const QList<Points>& sketches, const Box& sketchable) {
    Box box = boundsOf(scene, scenery);
    const double arrow = kArrowShare * box.size();
    for (const Handle& handle : scene.handles)
        if (handle.velocity)
            box.include(handle.position + normalized(*handle.velocity) * arrow);
    for (const Points& line : sketches)
        for (const Vec3& point : line)
            box.include({sketchable.x.clamp(point.x), sketchable.y.clamp(point.y)});
    return box;
}

/// Builds one stage: the ground's, or with a `view` an observer's.
struct StageBuilder {
    Exhibit& exhibit;
    const Slide& slide;
    const SolvedSlide& solved;
    const Contributions& contributions;
    const ObserversView* view;
    const Run& run = solved.run();
    const std::vector<NamedTrace>& traces = view ? view->traces : solved.traces;
    SceneFilter filter{.layers = slide.layers,
                       .unknowns =
                           slide.unknowns() +
                           (exhibit.hides(RevealItem::Kind::Results) ? slide.fittedParameters() : QStringList{}),
                       .pathHidden = withholds(exhibit, RevealItem::Kind::Path),
                       .resultsHidden = withholds(exhibit, RevealItem::Kind::Results),
                       .launchAngle = run.model().idOf(Role::LaunchAngle),
                       .aimUnknown = hidesAim(slide)};
    Scene scene = {};
    /// Off the stage for now, but within its axes.
    Scene offStage = {};

    void addPaths() {
        const bool tellsAnswer = filter.resultsHidden && !filter.unknowns.isEmpty();
        const bool onPaths = traces.size() <= 6 && !run.model().spatial;
        const int others = static_cast<int>(traces.size()) - 1;
        for (auto each = traces.rbegin(); each != traces.rend(); ++each) {
            Mark path =
                pathMark(each->trace->samples, each->hue, each->main ? Weight::Bold : weightAmong(others), each->dash);
            path.given = each->pinned;
            const bool hidden = each->pinned ? isHiddenPin(exhibit, solved, *each) : filter.pathHidden;
            const bool named = !hidden && !tellsAnswer && !each->label.isEmpty();
            const bool onPath = onPaths && each->label.size() <= 24;
            if (named && onPath && !each->drawnElsewhere)
                path.caption.text = each->label;
            if (each->main && runIsAGuess(contributions)) {
                path.dash = 1;
                path.caption.text = guessLabel();
            }
            if (each->main && !hidden)
                exhibit.path = path.points;
            (hidden ? offStage : scene).add(std::move(path));
            if (each->pinned && !each->beside)
                exhibit.pinLabels.prepend(tellsAnswer ? QString() : each->label);
            if (named)
                exhibit.legend.insert(
                    exhibit.legend.begin(),
                    {.label = each->label, .hue = each->hue, .dash = each->dash, .main = each->main, .onPath = onPath});
        }
    }

    void addVotePaths(Scene& own) const {
        const Trace& truth = *solved.traces[0].trace;
        const bool toScale = !filter.pathHidden || asksOf(slide).isEmpty();
        for (int i = 0; i < slide.choices.size(); ++i)
            if (const VoteOption& option = slide.choices[i]; option.sketch != VoteOption::Sketch::None) {
                own.add({.shape = Shape::Line,
                         .points = toScale ? pathOf(option, truth) : pathNotToScale(option, truth, slide),
                         .hue = runHue(i),
                         .caption = {.text = optionLetter(i)},
                         .dash = 1,
                         .given = true,
                         .framed = true});
                if (!toScale && !view)
                    exhibit.stageNote = Tr::tr("Paths are not to scale");
            }
    }

    void addScenery(Scene& own) {
        Scene seen{own.marks, own.bodies};
        std::erase_if(seen.marks, [this](const Mark& mark) { return filter.pathHidden && !mark.given; });
        for (Body& body : seen.bodies)
            body.forward = filter.pathHidden && filter.aimUnknown
                               ? Vec3{slide.target ? slide.target->point.x - body.position.x : 1}
                               : body.forward;
        Scenery& scenery = exhibit.scenery = sceneryOf(slide, run, seen);
        if (!filter.pathHidden)
            return;
        // The train waits with the ball, which is seen where no cannon holds it.
        scenery.carrier = {};
        if (!scenery.launches.empty() && scenery.thing != Thing::Dot && !isFired(scenery.thing))
            own.bodies.push_back({.position = scenery.launches[0].place, .given = true});
    }

    /// Round limits while anything on the stage is hidden, and then close round what is shown.
    void frame() {
        QMap<QString, Box> locked = view && view->besideTheGround ? QMap<QString, Box>{} : slide.framing;
        // The picture keeps still under the sliders.
        if (const std::optional<Film>& film = exhibit.scenery.film; film && !view && !locked.contains(kStagePicture))
            locked[kStagePicture] = filmedBox(*film);
        const bool hides = exhibit.revealSteps > 0 && (filter.pathHidden || !offStage.marks.empty());
        exhibit.fixedExtent = locked.contains(kStagePicture) || hides;
        const QList<Points> sketches = sketchOn(slide, kStagePicture);
        const SceneFilter layersOnly{
            .layers = slide.layers, .unknowns = {}, .pathHidden = false, .resultsHidden = false};
        Box round;
        if (hides || !sketches.isEmpty()) {
            offStage.append(scene);
            round = coarseBox(layersOnly(std::move(offStage)), run.model(), exhibit.scenery);
        }
        exhibit.scene = filter(std::move(scene));
        exhibit.extent =
            locked.value(kStagePicture, hides ? round : tightBox(exhibit.scene, exhibit.scenery, sketches, round));
    }

    /// All that stands still on the ground.
    Scene standing() {
        // An unknown place would be given away by everything that stands on it.
        const bool placeUnknown = std::ranges::any_of(filter.unknowns, [&](const QString& id) {
            const Unit unit = run.scenario.has(id) ? run.model().settable(id)->unit : Unit::None;
            return id != filter.launchAngle && (unit == Unit::Metre || unit == Unit::Degree);
        });
        Scene own = run.model().scene(run);
        if (placeUnknown && filter.pathHidden) {
            for (Mark& mark : own.marks)
                mark.given = mark.given && (mark.shape == Shape::Sphere || mark.solid);
            own.bodies.clear();
            own.handles.clear();
        }
        addScenery(own);
        for (const Step& step : exhibit.derivation)
            for (const StepPicture& picture : step.pictures)
                if (picture.lasting)
                    own.append(picture.sceneAt(0));
        if (!exhibit.hidden.isEmpty() && !exhibit.pending)
            addVotePaths(own);
        for (const Contribution& each : contributions) {
            (each.hiddenBy && exhibit.hides(*each.hiddenBy) ? offStage : own).append(each.scene);
            if (filter.pathHidden)
                continue;
            exhibit.legend.insert(exhibit.legend.end(), each.legend.begin(), each.legend.end());
            exhibit.stops.insert(exhibit.stops.end(), each.stops.begin(), each.stops.end());
        }
        return own;
    }

    /// What moves, as a function that owns all that it needs. For an observer `passing` does too.
    std::function<Scene(double)> moving(const Scene& passing) const {
        std::vector<NamedTrace> shown = solved.traces;
        std::erase_if(
            shown, [&](const NamedTrace& each) { return each.drawnElsewhere || isHiddenPin(exhibit, solved, each); });
        std::vector<std::function<Scene(double)>> others;
        for (const Contribution& each : contributions)
            if (each.sceneAt)
                others.push_back(each.sceneAt);
        const std::optional<Motion> observer = view ? std::optional(view->observer) : std::nullopt;
        return [shown, others, filter = filter, observer, passing, extent = exhibit.extent,
                scenery = exhibit.scenery](double t) {
            const Run& main = shown[0].trace->run;
            const double known = filter.pathHidden ? 0 : t;
            const State watcher = observer ? restingOutside(*observer, known) : State{};
            const State state = main.motion.at(known);
            Scene scene = bodyScene(main, state);
            addReadings(scene, main.model(), filter.layers, state,
                        relativeTo(observer ? restingOutside(main.motion, t) : state, watcher));
            for (const NamedTrace& each : std::span(shown).subspan(1)) {
                const Run& other = each.trace->run;
                const State now = other.motion.at(t);
                Body body = other.model().spatial || each.beside ? bodyScene(other, now).bodies.at(0)
                                                                 : Body{.position = now.position};
                if (!other.model().spatial)
                    pointAlongPath(body, other.motion, now);
                body.hue = each.hue == Hue::Ink ? Hue::Muted : each.hue;
                body.given = each.pinned;
                scene.bodies.push_back(body);
            }
            for (const auto& other : others)
                scene.append(other(known));
            if (observer) {
                scene.append(passing);
                scene.add(groundPosts(main.scenario, extent, watcher.position.x));
                for (Body& body : scene.bodies)
                    if (body.happened)
                        body.position = body.position + watcher.position - observer->at(*body.happened).position;
                shift(scene, -watcher.position);
            }
            dressBodies(scene, scenery);
            return filter(std::move(scene));
        };
    }

    void build() {
        addPaths();
        Scene ground = standing();
        if (view) {
            // The launch's arrows, and the results, are the ground's own readings.
            std::erase_if(ground.marks, [](const Mark& mark) {
                return mark.shape == Shape::Vector || mark.shape == Shape::Angle ||
                       (mark.caption.value && !mark.solid) || mark.part != Mark::Part::Subject;
            });
            scene.add({.shape = Shape::Label, .points = {Vec3{}}, .given = true, .framed = true});
        } else {
            scene.append(std::exchange(ground, {}));
        }
        if (slide.layers.contains(kStrobeLayer))
            addStrobe(scene, traces[0].trace->run, slide.option(strobeOption()), !view);
        std::ranges::stable_partition(scene.marks, [](const Mark& mark) { return mark.part == Mark::Part::Crowd; });
        dressBodies(scene, exhibit.scenery);
        frame();
        if (view)
            exhibit.observerAt = [observer = view->observer, hidden = filter.pathHidden](double t) {
                return restingOutside(observer, hidden ? 0 : t).position;
            };
        exhibit.viewpoint = slide.viewpoint;
        exhibit.sceneAt = moving(ground);
        exhibit.staged = exhibit.run ? SharedRun(traces[0].trace, &traces[0].trace->run) : nullptr;
        exhibit.seenByObserver = view != nullptr;
        exhibit.watcher = view ? view->name : solved.view ? Tr::tr("Seen from the ground") : QString();
        const auto measure = [&](const Scene& part) {
            for (const Mark& mark : part.marks)
                if (mark.shape == Shape::Vector)
                    exhibit.vectorSizes[mark.vectorUnit] =
                        std::max(exhibit.vectorSizes[mark.vectorUnit], length(mark.points[1]));
        };
        measure(exhibit.scene);
        for (const double share : {0.0, 0.3, 0.7}) {
            const Scene now = exhibit.sceneAt(share * run.motion.duration);
            measure(now);
            exhibit.carriesVectors =
                exhibit.carriesVectors || std::ranges::count(now.marks, Shape::Vector, &Mark::shape) > 0;
        }
    }
};

} // namespace

void addStage(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions) {
    const ObserversView* view = solved.view ? &*solved.view : nullptr;
    if (view && view->besideTheGround) {
        exhibit.beside = std::make_shared<Exhibit>(exhibit);
        StageBuilder{*exhibit.beside, slide, solved, contributions, std::exchange(view, nullptr)}.build();
        exhibit.beside->legend.clear();
    }
    StageBuilder{exhibit, slide, solved, contributions, view}.build();
    matchScales(exhibit);
}

void matchScales(Exhibit& exhibit) {
    for (Interval Box::* axis : {&Box::x, &Box::y}) {
        if (!exhibit.beside)
            return;
        const double span = std::max((exhibit.extent.*axis).span(), (exhibit.beside->extent.*axis).span());
        // Upwards, so that the ground stays at one level in both.
        for (Interval* side : {&(exhibit.extent.*axis), &(exhibit.beside->extent.*axis)})
            *side = axis == &Box::y ? Interval{side->low, side->low + span}
                                    : Interval{side->middle() - span / 2, side->middle() + span / 2};
    }
}

} // namespace arcwise
