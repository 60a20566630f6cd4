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

std::optional<Slide> thrownGraph(const Workspace& workspace) {
    const SharedRun& run = workspace.viewModel().answers.run;
    Slide usual{defaultScenario(models().front())};
    useGravityOf(workspace.course, usual);
    return run ? throwOfGraph(*run, usual.scenario.value(Role::Gravity)) : std::nullopt;
}

void throwGraph(Workspace& workspace) {
    addSlideAfter(workspace, WindowTr::tr("Throw it as a projectile"), thrownGraph(workspace));
}

std::optional<Slide> graphedThrow(const Workspace& workspace, Role against) {
    const SharedRun& run = workspace.viewModel().answers.run;
    return run ? graphOfThrow(*run, against) : std::nullopt;
}

void graphThrow(Workspace& workspace, Role against) {
    addSlideAfter(workspace, WindowTr::tr("Open as a graph"), graphedThrow(workspace, against));
}

} // namespace arcwise
