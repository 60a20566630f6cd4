#include "views/stage/add_menu.h"

#include "base/tr.h"
#include "lesson/diagram/annotations.h"
#include "lesson/features/additions.h"
#include "lesson/features/observer.h"
#include "lesson/features/scatter.h"
#include "lesson/features/target.h"
#include "lesson/slide/model_change.h"
#include "model/bodies.h"
#include "models/registry.h"

namespace arcwise {
namespace {

QAction* addEntry(QMenu& menu, Workspace& workspace, const QString& id, const QString& label, const QString& tool,
                  const Document::SlideEdit& change) {
    QAction* action = menu.addAction(label, &menu, [=, &workspace] {
        workspace.commitTyping();
        const Failure failure = workspace.document.replace(label, change);
        workspace.report(failure);
        if (!failure && !tool.isEmpty())
            emit workspace.toolRequested(tool);
    });
    action->setObjectName("add:" + id);
    return action;
}

} // namespace

void addSurfaceChoices(QMenu& menu, Workspace& workspace) {
    using enum SurfaceKind;
    for (const auto& [kind, id, label] : {std::tuple{Wall, "wall", WindowTr::tr("A wall")},
                                          {Table, "table", WindowTr::tr("A table")},
                                          {Ceiling, "ceiling", WindowTr::tr("A ceiling")},
                                          {Stairs, "stairs", WindowTr::tr("Stairs")},
                                          {Roof, "roof", WindowTr::tr("A roof")}})
        addEntry(menu, workspace, id, label, "surfaces", [&workspace, kind = kind](Slide& slide) {
            if (slide.scenario.surfaces.isEmpty())
                bringIn(slide, Role::Restitution, 0.6);
            addSurface(slide, kind, workspace.viewModel().stage.extent);
        });
    QAction* draw = menu.addAction(WindowTr::tr("Draw a surface"), &menu, [&workspace] {
        emit workspace.toolRequested("surfaces");
        workspace.setMode(Mode::Drawing);
    });
    draw->setObjectName("add:drawn");
    // Drawing is a mode of its own, and would end the presentation halfway.
    const auto follow = [draw, &workspace] { draw->setEnabled(!workspace.isPresenting()); };
    QObject::connect(&workspace, &Workspace::changed, draw, follow);
    follow();
}

void fillAddMenu(QMenu& menu, Workspace& workspace) {
    const auto add = [&](const QString& id, const QString& label, const QString& tool,
                         const Document::SlideEdit& change, const std::function<bool(const Slide&)>& isAvailable) {
        QAction* action = addEntry(menu, workspace, id, label, tool, change);
        QObject::connect(&menu, &QMenu::aboutToShow, action,
                         [=, &workspace] { action->setEnabled(isAvailable(workspace.document.slide())); });
    };
    const auto has = [](Role role) {
        return [role](const Slide& slide) { return slide.model().parameter(role) != nullptr; };
    };
    add(
        "ball", WindowTr::tr("Another ball"), "bodies",
        [&workspace](Slide& slide) { addBody(slide, workspace.viewModel().stage.extent); },
        [](const Slide& slide) { return takesBodies(slide.model()) && slide.model().origin.bodyCount < kMostBodies; });
    add(
        "target", WindowTr::tr("A target"), "target",
        [&workspace](Slide& slide) { ensureTarget(slide, workspace.viewModel().answers.run); },
        [](const Slide& slide) { return !slide.part<Target>(); });
    QMenu* surfaces = menu.addMenu(WindowTr::tr("A surface"));
    addSurfaceChoices(*surfaces, workspace);
    QObject::connect(&menu, &QMenu::aboutToShow, surfaces, [surfaces, &workspace] {
        surfaces->setEnabled(workspace.viewModel().model->abilities.meetsSurfaces());
    });
    add(
        "observer", WindowTr::tr("A moving observer"), "observer",
        [&workspace](Slide& slide) {
            slide.part<ObserverChoice>() = ObserverChoice{keepingPace(workspace.document.solvedScenario()), true};
        },
        [](const Slide& slide) { return !slide.part<ObserverChoice>(); });
    menu.addAction(WindowTr::tr("A diagram with labels"), &menu,
                   [&workspace] { emit workspace.toolRequested(kDiagramTool); })
        ->setObjectName("add:diagram");
    menu.addSeparator();
    add(
        "bounce", WindowTr::tr("Bounces"), {}, [](Slide& slide) { bringIn(slide, Role::Restitution, 0.6); },
        has(Role::Restitution));
    add(
        "backspin", WindowTr::tr("Spin, with air resistance"), {},
        [](Slide& slide) {
            const auto spins =
                std::ranges::find_if(models(), [](const Model& model) { return model.parameter(Role::Spin); });
            if (!slide.model().parameter(Role::Spin)) {
                // The previous model's default mass is too heavy for the air to have a visible effect.
                const bool chosen =
                    slide.scenario.value(Role::Mass) != defaultScenario(slide.model()).value(Role::Mass);
                slide = withModel(slide, *spins);
                if (!chosen)
                    slide.scenario = slide.scenario.with(Role::Mass, defaultScenario(*spins).value(Role::Mass));
            }
            bringIn(slide, Role::Spin, 200);
        },
        has(Role::Restitution));
    add("scatter", WindowTr::tr("Scatter"), "scatter", beginScatter,
        [](const Slide& slide) { return !spreadOn(slide); });
}

} // namespace arcwise
