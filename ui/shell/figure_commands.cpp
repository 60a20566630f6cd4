// The commands that add and edit charts.
#include "base/tr.h"
#include "lesson/slide/edits.h"
#include "shell/main_window.h"
#include "views/figure/figure_editing.h"

namespace arcwise {

std::vector<Command> MainWindow::figureCommands() {
    Document& document = m_workspace.document;
    const auto hasBars = [&] { return document.slide().display.charts.contains(kEnergyBars); };
    const auto toggleBars = [&, hasBars] {
        m_workspace.report(document.edit(WindowTr::tr("Energy bars"), [on = !hasBars()](Slide& slide) {
            setListed(slide.display.charts, kEnergyBars, on);
        }));
    };
    return {
        Command("new_chart", WindowTr::tr("New chart…"), {}, [this] { addChart(m_workspace, this); })
            .withKeywords(WindowTr::tr("graph plot against versus squared")),
        Command(kEnergyBars, WindowTr::tr("Energy bars"), {}, toggleBars).checkedIf(hasBars).enabledIf([&] {
            return document.slide().model().channel(Role::KineticEnergy) != nullptr;
        }),
    };
}

} // namespace arcwise
