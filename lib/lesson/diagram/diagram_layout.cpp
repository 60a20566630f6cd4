#include "lesson/diagram/diagram_layout.h"

#include "lesson/features/scenery_choice.h"
#include "lesson/slide/contribution.h"

namespace arcwise {

DiagramLayout::DiagramLayout(const Slide& slide, const SharedTrace& trace, bool notToScale, bool pathHidden)
    : slide(slide), pathHidden(pathHidden), real(trace), drawn(trace) {
    if (const Expected<Schematic> made = notToScale ? schematicOf(slide, trace->run) : unmet({})) {
        schematic = *made;
        drawn = traceOf(made->standIn);
    }
    Box box;
    for (const State& state : drawn->samples)
        box.include(state.position);
    size = (pathHidden && !schematic) || box.size() == 0 ? niceCeiling(box.size()) : box.size();
}

std::optional<State> DiagramLayout::drawnAt(const MotionPlace& place) const {
    const std::optional<State> state = stateAt(place, real->run);
    return schematic && state ? schematic->stateFor(state->t) : state;
}

bool DiagramLayout::hasCliff() const {
    const Scenario& scenario = drawn->run.scenario;
    const Setting setting = settingOf(slide);
    const bool isRaised = scenario.hasGround() && scenario.value(Role::StartY) > scenario.value(Role::GroundLevel);
    return schematic && isRaised && (setting == Setting::Cliff || setting == Setting::Table);
}

Scene DiagramLayout::backdrop() const {
    if (!schematic)
        return {};
    const Run& run = drawn->run;
    Scene scene;
    for (const Mark& mark : run.model().display.scene(run).marks)
        if (mark.shape == Shape::Ground || mark.shape == Shape::Region)
            scene.add(mark);
    const Vec3 start = this->start();
    const Vec3 foot{start.x, groundHeight(run.scenario, start.x)};
    if (hasCliff()) {
        // A cliff goes on beyond the edge of the picture.
        const Vec3 back{-side() * size * (settingOf(slide) == Setting::Cliff ? 100 : 0.2)};
        scene.add({.shape = Shape::Region, .points = {foot, start, start + back, foot + back}, .hue = Hue::Muted});
        scene.add({.shape = Shape::Label, .points = {start + Vec3{-side() * size * 0.2}}, .framed = true});
    }

    const double end = schematic->pathEnd;
    std::vector<State> path = drawn->samples;
    std::erase_if(path, [&](const State& state) { return state.t >= end; });
    path.push_back(run.motion.at(std::min(end, run.motion.duration)));
    scene.add(
        pathMark(path, slide.ownRun.style.hue.value_or(Hue::Ink), Weight::Normal, slide.ownRun.style.dash.value_or(1)));
    scene.add({.points = {start}, .framed = true});
    if (run.scenario.hasGround())
        scene.add({.shape = Shape::Label, .points = {foot}, .framed = true});
    const std::optional<Obstacle>& obstacle = schematic->obstacle;
    if (!obstacle)
        return scene;
    scene.add({.shape = obstacle->isWall ? Shape::Line : Shape::Label,
               .points = {obstacle->foot, obstacle->top},
               .hue = Hue::Other,
               .weight = Weight::Bold,
               .framed = true,
               .solid = true});
    if (!obstacle->isWall)
        scene.bodies.push_back({.figure = Figure::Target, .position = obstacle->top, .hue = Hue::Angle});
    return scene;
}

} // namespace arcwise
