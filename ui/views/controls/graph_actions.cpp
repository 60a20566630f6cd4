#include "views/controls/graph_actions.h"

#include "base/tr.h"
#include "lesson/features/graph_throw.h"
#include "model/model_table.h"

namespace arcwise {
namespace {

void addSlideAfter(Workspace& workspace, const QString& editName, const std::optional<Slide>& slide) {
    if (!slide)
        return workspace.report(unmet(WindowTr::tr("That graph is not a parabola, so it cannot be opened.")));
    const Failure failure = workspace.document.editLesson(
        editName, [&](Lesson& lesson, int& index) { lesson.slides.insert(++index, *slide); });
    workspace.report(failure);
    if (!failure)
        emit workspace.reported(WindowTr::tr("This is a new slide. The slide before it is unchanged."));
}

} // namespace

std::optional<Slide> slideAsThrow(const Workspace& workspace) {
    const SharedRun& run = workspace.viewModel().answers.run;
    Slide usual{defaultScenario(models().front())};
    useGravityOf(workspace.course, usual);
    return run ? throwOfGraph(*run, usual.scenario.value(Role::Gravity)) : std::nullopt;
}

void openAsThrow(Workspace& workspace) {
    addSlideAfter(workspace, WindowTr::tr("Throw it as a projectile"), slideAsThrow(workspace));
}

std::optional<Slide> slideAsGraph(const Workspace& workspace, Role against) {
    const SharedRun& run = workspace.viewModel().answers.run;
    return run ? graphOfThrow(*run, against) : std::nullopt;
}

void openAsGraph(Workspace& workspace, Role against) {
    addSlideAfter(workspace, WindowTr::tr("Open as a graph"), slideAsGraph(workspace, against));
}

} // namespace arcwise
