// Builds a view model's stage, without what is hidden.
#include "base/tr.h"
#include "formula/tidy.h"
#include "functions/analysis.h"
#include "lesson/filter/diagram_filter.h"
#include "lesson/filter/filter_steps.h"
#include "lesson/filter/motion_marks.h"
#include "lesson/filter/scene_filter.h"
#include "lesson/question/vote_paths.h"
#include "lesson/slide/asks.h"
#include "model/bodies.h"
#include "model/frames.h"

#include <span>

namespace arcwise {
namespace {

bool hidesAim(const ViewModel& viewModel, const Slide& slide, const Contributions& contributions) {
    if (std::ranges::any_of(contributions, [](const Contribution& each) { return each.aimedAt.has_value(); }))
        return false;
    return std::ranges::any_of(answerParameters(viewModel, slide, {}), [&](const QString& id) {
        return slide.scenario.has(id) && slide.model().settable(id)->unit == Unit::Degree;
    });
}

Scene curvesOfPin(const NamedTrace& pin, const Run& main) {
    Scene scene = main.model().display.pinnedScene(pin.trace->run, main);
    QString name = pin.label.size() <= 24 ? pin.label : QString();
    for (Mark& mark : scene.marks)
        if (mark.shape == Shape::Line) {
            mark.caption.text = std::exchange(name, {});
            std::tie(mark.quantity, mark.hue, mark.dash, mark.given) = std::tuple(pin.id, pin.hue, pin.dash, true);
        }
    return scene;
}

/// Builds one stage: the ground's, or with a `view` an observer's.
struct StageBuilder {
    ViewModel& viewModel;
    const Slide& slide;
    const SolvedSlide& solved;
    const Contributions& contributions;
    const MovingFrame* view;
    StageViewModel& stage = viewModel.stage;
    const Run& run = solved.run();
    const std::vector<NamedTrace>& traces = view ? view->traces : solved.traces;
    SceneFilter filter{.layers = slide.display.layers,
                       .unknowns = answerParameters(viewModel, slide, contributions),
                       .pathHidden = withholds(viewModel, RevealItem::Kind::Path),
                       .resultsHidden = withholds(viewModel, RevealItem::Kind::Results),
                       .launchAngle = run.model().idOf(Role::LaunchAngle),
                       .aimUnknown = hidesAim(viewModel, slide, contributions)};
    Scene scene = {};
    /// Hidden for now, but included in the stage's extent.
    Scene offStage = {};
    Scene visible = {};
    StageSetup setup{stage, visible, filter.pathHidden, (filter.pathHidden && filter.aimUnknown)};

    void addPaths() {
        const bool labelsRevealAnswer = filter.resultsHidden && !filter.unknowns.isEmpty();
        const bool onPaths = traces.size() <= 6 && !run.model().spatial && !stage.style.legend;
        const int others = static_cast<int>(traces.size()) - 1;
        for (auto each = traces.rbegin(); each != traces.rend(); ++each) {
            Mark path =
                pathMark(each->trace->samples, each->hue, each->main ? Weight::Bold : weightAmong(others), each->dash);
            path.given = each->pinned;
            path.quantity = each->id;
            const bool hidden = each->pinned ? isHiddenPin(viewModel, solved, *each) : filter.pathHidden;
            const bool named = !hidden && !labelsRevealAnswer && !each->label.isEmpty();
            const bool onPath = onPaths && each->label.size() <= 24;
            if (named && onPath && !each->drawnElsewhere)
                path.caption.text = each->label;
            if (const QString guess = firstGuessLabel(contributions); each->main && !guess.isEmpty()) {
                path.dash = 1;
                path.caption.text = guess;
            }
            if (each->main && stage.construction)
                std::tie(path.hue, path.weight) = std::pair(Hue::Muted, Weight::Hair);
            if (each->main && !hidden)
                stage.path = path.points;
            (hidden ? offStage : scene).add(std::move(path));
            if (!hidden && each->marker != MarkerShape::None && !run.model().spatial)
                scene.add(markersOf(*each));
            if (each->pinned && !each->beside)
                stage.pinLabels.prepend(labelsRevealAnswer ? QString() : each->label);
            if (named)
                stage.legend.insert(stage.legend.begin(), each->legendEntry())->onPath = onPath;
        }
    }

    void addVotePaths(Scene& ground) const {
        const Trace& truth = *solved.traces[0].trace;
        const bool toScale = !filter.pathHidden || asksOf(slide).isEmpty();
        for (int i = 0; i < slide.question.choices.size(); ++i)
            if (const VoteOption& option = slide.question.choices[i]; option.hasPath()) {
                ground.add({.shape = Shape::Line,
                            .points = toScale ? pathOf(option, truth) : pathNotToScale(option, truth, slide),
                            .hue = runHue(i),
                            .caption = {.text = optionLetter(i)},
                            .dash = 1,
                            .given = true,
                            .framed = true});
                if (!toScale && !view)
                    stage.note = Tr::tr("Trajectories are not to scale");
            }
    }

    void letFeaturesSetUp(Scene& ground) {
        visible = {ground.marks, ground.bodies};
        std::erase_if(visible.marks, [this](const Mark& mark) { return filter.pathHidden && !mark.given; });
        for (const Contribution& each : contributions)
            if (each.setUpStage)
                each.setUpStage(setup);
        ground.bodies = visible.bodies;
    }

    /// Uses round limits while anything on the stage is hidden, and otherwise tight ones.
    void setExtent() {
        QMap<QString, Box> locked = view && view->besideTheGround ? QMap<QString, Box>{} : slide.display.framing;
        if (setup.fixedExtent && !view && !locked.contains(kStagePicture))
            locked[kStagePicture] = *setup.fixedExtent;
        const bool hides = viewModel.reveals.steps > 0 && (filter.pathHidden || !offStage.marks.empty());
        stage.fixedExtent = locked.contains(kStagePicture) || hides;
        const SceneFilter layersOnly{
            .layers = slide.display.layers, .unknowns = {}, .pathHidden = false, .resultsHidden = false};
        Box rounded;
        if (hides || !setup.keptInView.empty()) {
            offStage.append(scene);
            rounded = coarseBox(layersOnly(std::move(offStage)), run.model(), setup.limits);
        }
        stage.scene = filter(std::move(scene));
        stage.extent = locked.value(kStagePicture, hides ? rounded : tightBox(stage.scene, setup, rounded));
    }

    /// While the motion is hidden, each body is marked where it starts.
    void addOtherLaunches(Scene& ground) const {
        if (!run.model().origin.alone)
            return;
        ground.add({.shape = Shape::Label,
                    .points = {run.scenario.start()},
                    .caption = {.text = bodyLetter(0)},
                    .given = true});
        for (const Companion& other : solved.others) {
            const State start = other.run.motion.at(0);
            ground.add({.points = {start.position},
                        .caption = {.text = other.letter},
                        .weight = Weight::Bold,
                        .given = true,
                        .framed = true});
            // The arrow gives only the direction, since the speed may be the unknown.
            if (length(start.velocity) > 0 && !filter.aimUnknown)
                ground.add({.shape = Shape::Arrow,
                            .points = {start.position,
                                       start.position + normalized(start.velocity) *
                                                            (0.3 * length(start.position - run.scenario.start()))},
                            .given = true});
        }
    }

    /// Everything that is static in the ground's frame.
    Scene groundScene(const std::optional<Diagram>& diagram) {
        // An unknown position would be revealed by anything that stands on it.
        const bool placeUnknown = std::ranges::any_of(filter.unknowns, [&](const QString& id) {
            const Unit unit = run.scenario.has(id) ? run.model().settable(id)->unit : Unit::None;
            return id != filter.launchAngle && (unit == Unit::Metre || unit == Unit::Degree);
        });
        Scene ground = run.model().display.scene(run);
        if (placeUnknown && filter.pathHidden) {
            for (Mark& mark : ground.marks)
                mark.given = mark.given && (mark.shape == Shape::Sphere || mark.solid);
            ground.bodies.clear();
            ground.handles.clear();
        }
        if (filter.pathHidden && !placeUnknown && !view)
            addOtherLaunches(ground);
        letFeaturesSetUp(ground);
        if (diagram)
            removeReplacedMarks(ground, *diagram);
        for (const Step& step : viewModel.working.steps)
            for (const StepPicture& picture : step.pictures)
                if (picture.lasting)
                    ground.append(picture.sceneAt(0));
        if (!viewModel.reveals.hidden.isEmpty() && !viewModel.pending)
            addVotePaths(ground);
        for (const Contribution& each : contributions) {
            (each.hiddenBy && viewModel.hides(*each.hiddenBy) ? offStage : ground).append(each.scene);
            if (filter.pathHidden)
                continue;
            for (const LegendEntry& entry : each.legend)
                stage.legend.emplace_back(entry).label = slide.display.curveNames.value(entry.id, entry.label);
            std::ranges::copy(each.stops, std::back_inserter(viewModel.playback.stops));
        }
        const auto isReadNow = [&](const Layer& each) {
            return each.isReadAtCursor && slide.display.layers.contains(each.id);
        };
        if (!filter.pathHidden && !slide.question.asks.isEmpty() &&
            std::ranges::any_of(layersOf(slide.model()), isReadNow))
            std::ranges::copy(askedTimes(slide, solved.run()), std::back_inserter(viewModel.playback.stops));
        if (diagram)
            addDiagram(ground, *diagram);
        return ground;
    }

    /// The moving scene, as a function that captures by value. For an observer, `movingGround` moves too.
    std::function<Scene(double)> movingScene(const Scene& movingGround) const {
        std::vector<NamedTrace> shown = solved.traces;
        std::erase_if(
            shown, [&](const NamedTrace& each) { return each.drawnElsewhere || isHiddenPin(viewModel, solved, each); });
        std::vector<std::function<Scene(double)>> others;
        for (const Contribution& each : contributions)
            if (each.sceneAt)
                others.push_back(each.sceneAt);
        const std::optional<Motion> observer = view ? std::optional(view->observer) : std::nullopt;
        return [shown, others, filter = filter, observer, movingGround, extent = stage.extent,
                restyle = setup.restyle](double t) {
            const Run& main = shown[0].trace->run;
            const double visibleTime = filter.pathHidden ? 0 : t;
            const State observerState = observer ? restingOutside(*observer, visibleTime) : State{};
            const State state = main.motion.at(visibleTime);
            Scene scene = bodyScene(main, state);
            addReadings(scene, main.model(), filter.layers, state,
                        relativeTo(observer ? restingOutside(main.motion, t) : state, observerState));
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
                scene.append(other(visibleTime));
            if (observer) {
                scene.append(movingGround);
                scene.add(groundPosts(main.scenario, extent, observerState.position.x));
                for (Body& body : scene.bodies)
                    if (body.happened)
                        body.position = body.position + observerState.position - observer->at(*body.happened).position;
                shiftScene(scene, -observerState.position);
            }
            if (restyle)
                restyle(scene);
            return filter(std::move(scene));
        };
    }

    void measureVectors(const Scene& part) {
        for (const Mark& mark : part.marks)
            if (mark.shape == Shape::Vector)
                stage.vectorSizes[mark.vectorUnit] =
                    std::max(stage.vectorSizes[mark.vectorUnit], length(mark.points[1]));
    }

    /// The construction draws x and y against t, so it waits until those charts are revealed.
    bool showsConstruction() const {
        return slide.display.layers.contains(kConstructionLayer) && !run.model().spatial && !filter.pathHidden &&
               !(solved.frame && solved.frame->besideTheGround) &&
               std::ranges::none_of(slide.display.charts,
                                    [this](const QString& id) { return viewModel.hides(RevealItem::chart(id)); });
    }

    void setStyle() {
        if (run.model().spatial || !slide.display.styles.contains(kStagePicture))
            return;
        const Unit unit = stageQuantity(run.model(), Axis::Horizontal).unit;
        Box content;
        for (const State& state : traces[0].trace->samples)
            content.include(state.position);
        stage.style = shownStyle({kStagePicture, unit, unit, run.motion.graph ? run.motion.graph->frame : content},
                                 slide, wordingFor(viewModel, slide, solved));
        // The typed ranges and titles describe the ground's stage.
        if (view && view->besideTheGround)
            stage.style = {.grid = stage.style.grid, .axesHidden = stage.style.axesHidden, .xTitleBelow = true};
    }

    /// A graph's curves are marks of its model's scene, and nothing on it moves.
    void buildGraph() {
        for (const NamedTrace& each : std::span(traces).subspan(1)) {
            const bool hidden = isHiddenPin(viewModel, solved, each);
            (hidden ? offStage : scene).append(curvesOfPin(each, traces[0].trace->run));
            stage.pinLabels << each.label;
            if (!hidden)
                stage.legend.emplace_back(each.legendEntry()).onPath = !stage.style.legend && each.label.size() <= 24;
        }
        Scene own = run.model().display.scene(run);
        for (Mark& mark : own.marks)
            if (mark.quantity == runId(0)) {
                mark.hue = slide.ownRun.style.hue.value_or(mark.hue);
                mark.dash = slide.ownRun.style.dash.value_or(0);
                if (!slide.ownRun.label.isEmpty())
                    mark.caption = {.text = slide.ownRun.label};
            }
        if (filter.pathHidden)
            own.handles.clear();
        scene.append(own);
        setExtent();
        stage.sceneAt = [](double) { return Scene{}; };
        stage.run = viewModel.answers.run;
    }

    void build() {
        setStyle();
        if (run.motion.graph)
            return buildGraph();
        const std::optional<Diagram> diagram = view ? std::nullopt : diagramOf(viewModel, slide, solved, contributions);
        if (diagram && diagram->notToScale) {
            showSchematic(stage, *diagram);
            measureVectors(stage.scene);
            return;
        }
        if (showsConstruction())
            stage.construction = traces[0].trace;
        addPaths();
        Scene ground = groundScene(diagram);
        if (view) {
            // The launch arrows and the results are measured in the ground's frame, so they do not apply.
            std::erase_if(ground.marks, [](const Mark& mark) {
                return mark.shape == Shape::Vector || mark.shape == Shape::Angle ||
                       (mark.caption.value && !mark.solid) || mark.part != Mark::Part::Subject;
            });
            scene.add({.shape = Shape::Label, .points = {Vec3{}}, .given = true, .framed = true});
        } else {
            scene.append(std::exchange(ground, {}));
        }
        if (slide.display.layers.contains(kStrobeLayer))
            addStrobe(scene, traces[0].trace->run, slide.option(strobeOption()), !view);
        std::ranges::stable_partition(scene.marks, [](const Mark& mark) { return mark.part == Mark::Part::Crowd; });
        if (setup.restyle)
            setup.restyle(scene);

        setExtent();
        if (view)
            stage.frame.originAt = [observer = view->observer, hidden = filter.pathHidden](double t) {
                return restingOutside(observer, hidden ? 0 : t).position;
            };
        stage.viewpoint = slide.display.viewpoint;
        stage.sceneAt = movingScene(ground);
        stage.run = viewModel.answers.run ? SharedRun(traces[0].trace, &traces[0].trace->run) : nullptr;
        stage.frame.moves = view != nullptr;
        stage.frame.name = view ? view->name : solved.frame ? Tr::tr("Seen from the ground") : QString();
        measureVectors(stage.scene);
        for (const double share : {0.0, 0.3, 0.7}) {
            const Scene now = stage.sceneAt(share * run.motion.duration);
            measureVectors(now);
            if (std::ranges::count(now.marks, Shape::Vector, &Mark::shape) > 0)
                stage.carriesVectors = true;
        }
    }
};

} // namespace

void addStage(ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions) {
    const MovingFrame* view = solved.frame ? &*solved.frame : nullptr;
    if (view && view->besideTheGround) {
        viewModel.beside = std::make_shared<ViewModel>(viewModel);
        StageBuilder{*viewModel.beside, slide, solved, contributions, std::exchange(view, nullptr)}.build();
        viewModel.beside->stage.legend.clear();
    }
    StageBuilder{viewModel, slide, solved, contributions, view}.build();
    matchScales(viewModel);
}

void matchScales(ViewModel& viewModel) {
    if (!viewModel.beside)
        return;
    Box& first = viewModel.stage.extent;
    Box& second = viewModel.beside->stage.extent;
    for (Interval Box::* axis : {&Box::x, &Box::y}) {
        const double span = std::max((first.*axis).span(), (second.*axis).span());
        // The y axis grows upwards only, so that the ground stays level in both stages.
        for (Interval* side : {&(first.*axis), &(second.*axis)})
            *side = axis == &Box::y ? Interval{side->low, side->low + span}
                                    : Interval{side->middle() - span / 2, side->middle() + span / 2};
    }
}

} // namespace arcwise
