// The controls for measurements and their fit.
#include "core/tr.h"
#include "lesson/additions.h"
#include "lesson/edits.h"
#include "tools/import_dialog.h"
#include "tools/tool_form.h"
#include "views/controls/widgets.h"

#include <QGridLayout>

namespace arcwise {
namespace {

/// Each fitted value with its standard error, and a box that holds it at the slider's value instead.
void addEstimates(ToolForm& form) {
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    const std::vector<Parameter> quantities =
        fittedQuantities(form.workspace.document.slide().scenario.with(Role::Spin, 1));
    QList<std::pair<QCheckBox*, QLabel*>> rows;
    for (const Quantity& quantity : quantities) {
        auto* free = new QCheckBox(quantity.label);
        free->setObjectName("free:" + quantity.id);
        free->setToolTip(WindowTr::tr("Untick to hold it at the slider's value"));
        rows.append({free, new QLabel});
        grid->addWidget(free, static_cast<int>(rows.size()), 0);
        grid->addWidget(rows.last().second, static_cast<int>(rows.size()), 1, Qt::AlignRight);
        QObject::connect(free, &QCheckBox::clicked, &form, [&form, id = quantity.id](bool on) {
            form.workspace.document.edit(WindowTr::tr("Fit"), [&](Slide& slide) {
                if (slide.fit)
                    setListed(*slide.fit, id, !on);
            });
        });
    }
    form.add(table, [&form, rows, quantities](const Slide& slide) {
        const Exhibit& exhibit = form.workspace.exhibit();
        for (size_t i = 0; i < quantities.size(); ++i) {
            const auto& [free, value] = rows[static_cast<qsizetype>(i)];
            for (QWidget* cell : QList<QWidget*>{free, value})
                setShown(*cell, quantities[i].role != Role::Spin || slide.scenario.value(Role::Spin) != 0);
            free->setChecked(!slide.fit.value_or(QStringList{}).contains(quantities[i].id));
            value->setText(exhibit.fit && i < exhibit.fit->estimates.size()
                               ? estimateText(exhibit.fit->estimates[i], exhibit.format)
                           : form.workspace.document.isWorking() ? WindowTr::tr("Fitting…")
                                                                 : "—");
        }
    });
}

} // namespace

void buildDataTool(ToolForm& form) {
    Workspace& workspace = form.workspace;
    const auto hasData = [](const Slide& slide) { return slide.measurements.has_value(); };
    form.when(std::not_fn(hasData));
    form.addHint(
        WindowTr::tr("Bring a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also "
                     "drop the file on the window."));
    form.when();
    QPushButton* remove = form.editButton("remove", WindowTr::tr("Remove"), [](Slide& slide) {
        slide.measurements.reset();
        slide.fit.reset();
    });
    form.addRow({form.button("import", WindowTr::tr("Import…"), [&] { importFile(workspace, form.window()); }),
                 form.button("paste", WindowTr::tr("Paste"), [&] { importClipboard(workspace, form.window()); }),
                 nullptr, remove},
                [=](const Slide& slide) { setShown(*remove, hasData(slide)); });
    form.when([=](const Slide& slide) { return hasData(slide) && !fittedQuantities(slide.scenario).empty(); });
    form.addCheck(
        "fit_data", WindowTr::tr("Fit the model to the points"),
        [](const Slide& slide) { return slide.fit.has_value(); },
        [](Slide& slide, bool on) { slide.fit = on ? std::optional(QStringList{}) : std::nullopt; });
    form.when([=](const Slide& slide) { return hasData(slide) && slide.fit; });
    addEstimates(form);
    form.when([=](const Slide& slide) {
        return hasData(slide) && slide.fit && slide.model().parameter(Role::Spin) &&
               slide.scenario.value(Role::Spin) == 0;
    });
    form.addRow({form.editButton("fit_spin", WindowTr::tr("Fit the spin too"),
                                 [](Slide& slide) { bringIn(slide, Role::Spin, 50); }),
                 nullptr});
    form.addFindings(Finding::Topic::Data);
    form.when([&](const Slide&) { return workspace.exhibit().fit.has_value(); });
    QPushButton* mend = form.editButton("mend", WindowTr::tr("Mend the data"), [&](Slide& slide) {
        const std::optional<Fit>& fit = workspace.exhibit().fit;
        if (fit && fit->mend && slide.measurements)
            placeMeasurements(slide, remapped(*slide.measurements, fit->mend->remap));
    });
    QPushButton* adopt = form.editButton("adopt", WindowTr::tr("Use as the current run"), [&](Slide& slide) {
        const std::optional<Fit>& fit = workspace.exhibit().fit;
        if (fit && slide.measurements)
            adoptSolution(slide, adoptFit(slide.scenario, *fit, *slide.measurements));
    });
    form.addRow({mend, adopt, nullptr}, [&, mend](const Slide&) {
        const std::optional<Fit>& fit = workspace.exhibit().fit;
        setShown(*mend, fit && fit->mend);
        if (fit && fit->mend)
            mend->setText(fit->mend->label);
    });
    form.when(hasData);
    form.addHint(WindowTr::tr("Click a point on the stage to leave it out."));
}

} // namespace arcwise
