// The controls for measurements and their fit.
#include "analysis/fit_causes.h"
#include "base/tr.h"
#include "lesson/features/additions.h"
#include "lesson/features/filming.h"
#include "lesson/features/fitted_path.h"
#include "lesson/features/target.h"
#include "lesson/features/writing_up.h"
#include "lesson/slide/edits.h"
#include "lesson/slide/model_change.h"
#include "platform/optional_parts.h"
#include "state/measured_span.h"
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
        free->setToolTip(WindowTr::tr("Untick to fix this quantity at the slider's value"));
        rows.append({free, new QLabel});
        grid->addWidget(free, static_cast<int>(rows.size()), 0);
        grid->addWidget(rows.last().second, static_cast<int>(rows.size()), 1, Qt::AlignRight);
        QObject::connect(free, &QCheckBox::clicked, &form, [&form, id = quantity.id](bool on) {
            form.workspace.document.edit(WindowTr::tr("Fit"), [&](Slide& slide) {
                if (slide.part<FitSettings>())
                    setListed(slide.part<FitSettings>()->fixed, id, !on);
            });
        });
    }
    form.add(table, [&form, rows, quantities](const Slide& slide) {
        const ViewModel& viewModel = form.workspace.viewModel();
        const std::optional<Fit>& fit = viewModel.answers.part<Fit>();
        for (size_t i = 0; i < quantities.size(); ++i) {
            const auto& [free, value] = rows[static_cast<qsizetype>(i)];
            for (QWidget* cell : QList<QWidget*>{free, value})
                setShown(*cell, quantities[i].role != Role::Spin || slide.scenario.value(Role::Spin) != 0);
            free->setChecked(!partOrDefault<FitSettings>(slide).fixed.contains(quantities[i].id));
            value->setText(fit && i < fit->estimates.size()      ? estimateText(fit->estimates[i], viewModel.format)
                           : form.workspace.document.isSolving() ? WindowTr::tr("Fitting…")
                                                                 : "—");
        }
    });
}

constexpr auto hasData = hasPart<Measurements>;

void addSources(ToolForm& form) {
    Workspace& workspace = form.workspace;
    form.when([](const Slide& slide) { return !hasData(slide) && !slide.part<Film>(); });
    form.addHint(hasVideo() ? WindowTr::tr("Drop a video of a projectile on the window, or a table of t, x and y from "
                                           "Tracker, Logger Pro, Capstone or a spreadsheet.")
                            : WindowTr::tr("Import a table of t, x and y from Tracker, Logger Pro, Capstone or a "
                                           "spreadsheet. You can also drop the file on the window."));
    form.when([&](const Slide& slide) {
        return slide.part<Film>() && !workspace.viewModel().stage.scenery.clip &&
               !workspace.document.clips().isSeeking();
    });
    form.addLabel("missing_clip", QPalette::PlaceholderText, [](const Slide& slide) {
        return WindowTr::tr("The video “%1” cannot be shown here, but its data points are saved in the lesson.")
            .arg(slide.part<Film>()->name);
    });
    form.when();
    QPushButton* video = form.button("open_lab", {}, [&] { emit workspace.videoLabRequested(); });
    QPushButton* annotated =
        form.button("annotated", WindowTr::tr("Export video…"), [&] { emit workspace.annotatedClipRequested(); });
    QPushButton* import = form.button("import", WindowTr::tr("Import…"), [&] { importFile(workspace, form.window()); });
    QPushButton* paste =
        form.button("paste", WindowTr::tr("Paste"), [&] { importClipboard(workspace, form.window()); });
    QPushButton* remove = form.editButton("remove", WindowTr::tr("Remove"), [](Slide& slide) {
        slide.part<Measurements>().reset();
        slide.part<FitSettings>().reset();
        slide.part<Film>().reset();
    });
    form.addRow({video, annotated, import, paste, nullptr, remove}, [=, &workspace](const Slide& slide) {
        const bool hasClip = workspace.viewModel().stage.scenery.clip != nullptr;
        video->setText(!slide.part<Film>() ? WindowTr::tr("Open a video…")
                       : hasClip           ? WindowTr::tr("Video lab…")
                                           : WindowTr::tr("Find the video…"));
        setShown(*video, hasVideo() && (slide.part<Film>() || !hasData(slide)));
        setShown(*annotated, hasClip);
        setShown(*import, !slide.part<Film>());
        setShown(*paste, !slide.part<Film>());
        setShown(*remove, hasData(slide) || slide.part<Film>());
    });
    form.when([&](const Slide& slide) {
        return slide.part<Film>() && hasData(slide) && workspace.viewModel().stage.scenery.clip;
    });
    form.addCheck(
        "film_strobe", WindowTr::tr("Strobe photograph"), [](const Slide& slide) { return slide.part<Film>()->strobe; },
        [](Slide& slide, bool on) {
            Film film = *slide.part<Film>();
            film.strobe = on;
            setFilm(slide, film);
        });
}

/// The time interval whose points are used.
void addSpan(ToolForm& form) {
    form.when(hasData);
    const auto endOf = [&form](const QString& id, const QString& symbol, const QString& label, double Interval::* end) {
        auto* field =
            new ParameterRow(form.workspace, {{id, symbol, Unit::Second, label, Hue::Ink}, 0, {-1e15, 1e15}, {}},
                             [&form, end](double t) -> Failure {
                                 const std::optional<Measurements>& data =
                                     form.workspace.document.slide().part<Measurements>();
                                 if (!data)
                                     return {};
                                 Interval span = spanInUse(*data);
                                 // Widened slightly, since the typed value has fewer digits than the measured times.
                                 span.*end = t + (end == &Interval::low ? -1e-4 : 1e-4) * std::abs(t);
                                 return useSpan(form.workspace, span);
                             });
        field->layout()->setContentsMargins({});
        return field;
    };
    ParameterRow* from = endOf("span_from", "t_1", WindowTr::tr("From"), &Interval::low);
    ParameterRow* to = endOf("span_to", "t_2", WindowTr::tr("To"), &Interval::high);
    form.addRow({from, to}, [from, to](const Slide& slide) {
        const Interval span = spanInUse(*slide.part<Measurements>());
        from->showValue(span.empty() ? std::nullopt : std::optional(roundedToFigures(span.low, 5)));
        to->showValue(span.empty() ? std::nullopt : std::optional(roundedToFigures(span.high, 5)));
    });
    form.addHint(
        WindowTr::tr("Drag across a chart to select a time interval. Click a point on the trajectory to exclude it."));
    form.when(
        [](const Slide& slide) { return slide.part<Measurements>() && slide.part<Measurements>()->fileZero != 0; });
    form.addLabel({}, QPalette::PlaceholderText, [&form](const Slide& slide) {
        return WindowTr::tr("t = 0 on the charts corresponds to %1 in the file.")
            .arg(form.workspace.viewModel().format.trimmed(slide.part<Measurements>()->fileZero, 6));
    });
}

} // namespace

void buildDataTool(ToolForm& form) {
    Workspace& workspace = form.workspace;
    addSources(form);
    form.when(hasData);
    form.addRow(
        {form.button("open_write_up", WindowTr::tr("Write up the lab…"), [&] { emit workspace.writeUpRequested(); }),
         nullptr});
    form.when();
    form.addCheck("students_mode", WindowTr::tr("Student's mode: hide the program's fit"), hidesLabAnswer,
                  setHidesLabAnswer);
    form.when([](const Slide& slide) {
        return hasData(slide) && !fittedQuantities(slide.scenario).empty() && !hidesLabAnswer(slide);
    });
    form.addCheck(
        "fit_data", WindowTr::tr("Fit the model to the data"), hasPart<FitSettings>,
        [](Slide& slide, bool on) { slide.part<FitSettings>() = on ? std::optional(FitSettings{}) : std::nullopt; });
    form.when([](const Slide& slide) {
        return hasData(slide) && slide.part<FitSettings>() && slide.model().channel(Role::VelocityY);
    });
    form.addChoice(
        "fit_way", {},
        {{"curve", WindowTr::tr("Curve of best fit for y against t")},
         {"line", WindowTr::tr("Line of best fit for vy against t")}},
        [](const Slide& slide) { return partOrDefault<FitSettings>(slide).line ? "line" : "curve"; },
        [](Slide& slide, const QString& way) {
            slide.part<FitSettings>()->line = way == "line";
            const QString chart = slide.model().idOf(way == "line" ? Role::VelocityY : Role::Y);
            if (std::ranges::count(allChartsOf(slide.model()), chart, &ChartKind::id) > 0)
                setListed(slide.display.charts, chart, true);
        });
    form.when([](const Slide& slide) {
        return hasData(slide) && slide.part<FitSettings>() && !slide.part<FitSettings>()->line;
    });
    addEstimates(form);
    form.when([](const Slide& slide) {
        return hasData(slide) && slide.part<FitSettings>() && !slide.part<FitSettings>()->line &&
               slide.model().parameter(Role::Spin) && slide.scenario.value(Role::Spin) == 0;
    });
    form.addButton("fit_spin", WindowTr::tr("Also fit the spin"), [](Slide& slide) { bringIn(slide, Role::Spin, 50); });
    form.addFindings(Finding::Topic::Data);
    form.when([&](const Slide&) { return workspace.viewModel().answers.part<Fit>().has_value(); });
    QPushButton* correction = form.editButton("mend", WindowTr::tr("Fix the data"), [&](Slide& slide) {
        const std::optional<Fit>& fit = workspace.viewModel().answers.part<Fit>();
        if (fit && fit->correction && fit->correction->addsDrag)
            slide = withModel(slide, modelWithDrag());
        else if (fit && fit->correction && slide.part<Measurements>())
            placeMeasurements(slide, corrected(*slide.part<Measurements>(), *fit->correction));
    });
    QPushButton* adopt = form.editButton("adopt", WindowTr::tr("Use the fitted values"), [&](Slide& slide) {
        const std::optional<Fit>& fit = workspace.viewModel().answers.part<Fit>();
        if (fit && slide.part<Measurements>())
            adoptSolution(slide, adoptFit(slide.scenario, *fit, *slide.part<Measurements>()));
    });
    form.addRow({correction, adopt, nullptr}, [&, correction](const Slide& slide) {
        const std::optional<Fit>& fit = workspace.viewModel().answers.part<Fit>();
        // Points from a video are corrected in the video lab.
        setShown(*correction, fit && fit->correction && !slide.part<Film>());
        if (fit && fit->correction)
            correction->setText(fit->correction->label);
    });
    addSpan(form);
}

} // namespace arcwise
