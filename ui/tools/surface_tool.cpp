// The controls for bounces and surfaces.
#include "base/tr.h"
#include "tools/tool_form.h"
#include "views/controls/widgets.h"
#include "views/stage/add_menu.h"

namespace arcwise {

void buildSurfaceTool(ToolForm& form) {
    Workspace& workspace = form.workspace;
    form.addParameter(form.model().idOf(Role::Restitution));
    form.when([](const Slide& slide) { return slide.scenario.value(Role::Restitution) > 0; });
    form.addParameter(form.model().idOf(Role::RestitutionAlong));
    form.addParameter(form.model().idOf(Role::Bounces));
    form.when([&workspace](const Slide&) { return workspace.mode() != Mode::Drawing; });
    QToolButton* add = toolButton("add", WindowTr::tr("A surface"));
    add->setMenu(new QMenu(add));
    addSurfaceChoices(*add->menu(), workspace);
    QPushButton* remove = form.editButton("remove", WindowTr::tr("Remove the last surface"), [](Slide& slide) {
        if (!slide.scenario.surfaces.isEmpty())
            slide.scenario.surfaces.removeLast();
    });
    form.addRow({add, nullptr, remove},
                [remove](const Slide& slide) { setShown(*remove, !slide.scenario.surfaces.isEmpty()); });
    form.when([&workspace](const Slide& slide) {
        return workspace.mode() != Mode::Drawing && !slide.scenario.surfaces.isEmpty();
    });
    form.addHint(WindowTr::tr("Drag a surface by its middle or by a corner."));
    form.when([&workspace](const Slide&) { return workspace.mode() == Mode::Drawing; });
    form.addHint(WindowTr::tr("Click to place each corner, or drag to draw freehand."));
    form.addRow(
        {form.button("done", WindowTr::tr("Done"), [&workspace] { workspace.setMode(Mode::Exploring); }), nullptr});
}

} // namespace arcwise
