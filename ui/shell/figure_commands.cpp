// The commands that add and edit charts.
#include "base/tr.h"
#include "lesson/diagram/annotations.h"
#include "lesson/slide/edits.h"
#include "shell/main_window.h"
#include "views/controls/widgets.h"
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
    const auto edit = [this](const QString& id) { editPicture(m_workspace, this, id); };
    const auto charts = [&, edit] {
        std::vector<Command> entries;
        for (const Chart& chart : document.viewModel().charts)
            entries.push_back(
                {"edit_chart:" + chart.id, menuText(chart.name()) + u'…', {}, std::bind_front(edit, chart.id)});
        return entries;
    };
    const auto restore = [&] {
        m_workspace.report(document.replace(WindowTr::tr("Restore the default appearance"), resetAppearance));
    };
    return {
        Command("new_chart", WindowTr::tr("New chart…"), {}, [this] { addChart(m_workspace, this); })
            .withKeywords(WindowTr::tr("graph plot against versus squared")),
        Command(kEnergyBars, WindowTr::tr("Energy bars"), {}, toggleBars).checkedIf(hasBars).enabledIf([&] {
            return indexOf(allChartsOf(document.slide().model()), kEnergyBars) >= 0;
        }),
        Command("compare", WindowTr::tr("Compare values…"), {}, [this] { compareRuns(m_workspace, this); })
            .withKeywords(WindowTr::tr("several angles speeds list runs")),
        Command("diagram", WindowTr::tr("Draw a diagram"), {}, [this] { emit m_workspace.toolRequested(kDiagramTool); })
            .withKeywords(WindowTr::tr("annotate label arrow dimension point text not to scale"))
            .enabledIf([&] { return !document.slide().model().spatial; }),
        {},
        Command::liveMenu(WindowTr::tr("Edit a chart"), charts, "edit_chart").enabledIf([&] {
            return !document.viewModel().charts.empty();
        }),
        Command("edit_stage", WindowTr::tr("Edit the trajectory's axes…"), {}, std::bind_front(edit, kStagePicture))
            .withKeywords(WindowTr::tr("range scale title grid graph paper legend"))
            .enabledIf([&] { return !document.slide().model().spatial; }),
        Command("edit_runs", WindowTr::tr("Names and colours of the runs…"), {},
                [this] { editRuns(m_workspace, this); })
            .withKeywords(WindowTr::tr("legend label line dashes markers")),
        {},
        Command("default_appearance", WindowTr::tr("Restore the default appearance"), {}, restore),
    };
}

} // namespace arcwise
