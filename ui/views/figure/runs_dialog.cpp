// The dialog that names and styles the runs.
#include "base/tr.h"
#include "lesson/slide/edits.h"
#include "views/controls/widgets.h"
#include "views/figure/figure_editing.h"
#include "views/figure/form_dialog.h"

#include <QGridLayout>
#include <QLineEdit>

namespace arcwise {
namespace {

QStringList columnNames() {
    return {WindowTr::tr("Name"), WindowTr::tr("Colour"), WindowTr::tr("Line"), WindowTr::tr("Markers")};
}

/// The first entry is for no choice, and the others are in the order of Hue.
QComboBox* colourList(std::optional<Hue> hue, const Theme& theme) {
    QComboBox* list = listOf({WindowTr::tr("Automatic"), theme.isDark() ? WindowTr::tr("White") : WindowTr::tr("Black"),
                              WindowTr::tr("Grey"), WindowTr::tr("Blue"), WindowTr::tr("Orange"), WindowTr::tr("Green"),
                              WindowTr::tr("Purple"), WindowTr::tr("Gold"), WindowTr::tr("Teal")},
                             hue ? 1 + static_cast<int>(*hue) : 0);
    for (int i = 1; i < list->count(); ++i)
        list->setItemData(i, theme.colour(static_cast<Hue>(i - 1)), Qt::DecorationRole);
    return list;
}

/// The controls of one run. The dialog owns them.
struct RunRow {
    QLineEdit* name;
    QComboBox* colour;
    QComboBox* line;
    QComboBox* markers;

    RunRow(const QString& label, const RunStyle& style, const Theme& theme)
        : name(new QLineEdit(label)), colour(colourList(style.hue, theme)),
          line(listOf({WindowTr::tr("Automatic"), WindowTr::tr("Solid line"), WindowTr::tr("Dashed"),
                       WindowTr::tr("Dotted"), WindowTr::tr("Dash and dot"), WindowTr::tr("Long dashes"),
                       WindowTr::tr("Dash and two dots"), WindowTr::tr("Short dashes")},
                      style.dash.value_or(-1) + 1)),
          markers(listOf({WindowTr::tr("No markers"), WindowTr::tr("Circles"), WindowTr::tr("Squares"),
                          WindowTr::tr("Triangles"), WindowTr::tr("Diamonds"), WindowTr::tr("Crosses")},
                         static_cast<int>(style.marker))) {}

    void writeTo(QString& label, RunStyle& style) const {
        if (name->isModified())
            label = name->text().simplified();
        style = {colour->currentIndex() > 0 ? std::optional(static_cast<Hue>(colour->currentIndex() - 1))
                                            : std::nullopt,
                 line->currentIndex() > 0 ? std::optional(line->currentIndex() - 1) : std::nullopt,
                 static_cast<MarkerShape>(markers->currentIndex())};
    }
};

/// The name that the run is shown with, unless that is hidden.
QString shownName(const ViewModel& viewModel, qsizetype number) {
    const auto entry = std::ranges::find(viewModel.stage.legend, runId(number), &LegendEntry::id);
    if (entry != viewModel.stage.legend.end())
        return entry->label;
    return number == 0 ? WindowTr::tr("This run") : WindowTr::tr("Pinned run %1").arg(number);
}

} // namespace

void editRuns(Workspace& workspace, QWidget* parent, const QString& id) {
    const Slide& slide = workspace.document.slide();
    const ViewModel& viewModel = workspace.viewModel();
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(0, qRound(workspace.look().px(180)));
    const QStringList columns = columnNames();
    for (int column = 0; column < columns.size(); ++column)
        grid->addWidget(plainLabel(columns[column]), 0, column);
    QMap<QString, QLineEdit*> names;
    const auto addRow = [&](const QString& key, const QString& shown, const QList<QWidget*>& fields) {
        const int row = grid->rowCount();
        for (int column = 0; column < fields.size(); ++column)
            grid->addWidget(named(fields[column], std::array{"name", "colour", "line", "markers"}[column] + key,
                                  WindowTr::tr("%1, %2").arg(shown, columns[column])),
                            row, column);
        names[key] = static_cast<QLineEdit*>(fields[0]);
        names[key]->setPlaceholderText(shown);
        names[key]->setMaxLength(std::max<int>(80, static_cast<int>(names[key]->text().size())));
    };
    std::vector<RunRow> runs;
    for (const Pin& run : QList<Pin>{{slide.scenario, slide.ownRun.label, slide.ownRun.style}} + slide.pins) {
        const qsizetype number = std::ssize(runs);
        const RunRow& added = runs.emplace_back(run.label, run.style, *workspace.look().theme);
        addRow(runId(number), shownName(viewModel, number), {added.name, added.colour, added.line, added.markers});
    }
    for (const LegendEntry& curve : viewModel.stage.legend)
        if (!curve.id.isEmpty() && !isRunId(curve.id))
            addRow(curve.id, curve.label, {new QLineEdit(slide.display.curveNames.value(curve.id))});

    const QString title = WindowTr::tr("Names and colours of the runs");
    (new FormDialog(title, parent))->run(grid, names.value(id, runs[0].name), [=, &workspace] {
        return workspace.document.edit(title, [&](Slide& edited) {
            runs[0].writeTo(edited.ownRun.label, edited.ownRun.style);
            for (qsizetype i = 0; i < std::min<qsizetype>(edited.pins.size(), std::ssize(runs) - 1); ++i)
                runs[i + 1].writeTo(edited.pins[i].label, edited.pins[i].style);
            for (const auto& [key, field] : names.asKeyValueRange())
                if (!isRunId(key))
                    setCurveName(edited, key, field->text());
        });
    });
}

} // namespace arcwise
