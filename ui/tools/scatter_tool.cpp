// The controls that fire many shots with scattered values.
#include "base/tr.h"
#include "lesson/features/scatter.h"
#include "lesson/features/target.h"
#include "platform/file_access.h"
#include "tools/tool_form.h"
#include "views/controls/widgets.h"

#include <QLocale>
#include <QProgressBar>

namespace arcwise {
namespace {

bool hasSpread(const Slide& slide) {
    return spreadOn(slide).has_value();
}

Spread spreadOrUsual(const Slide& slide) {
    return spreadOn(slide) ? *spreadOn(slide) : usualSpread(slide);
}

void changeSpread(Slide& slide, const std::function<void(Spread&)>& change) {
    Spread spread = spreadOrUsual(slide);
    change(spread);
    setSpread(slide, spread);
}

void addDeviations(ToolForm& form) {
    for (const QString& id : numericParameters(form.model())) {
        const Parameter& parameter = *form.model().settable(id);
        form.when([id](const Slide& slide) { return spreadOn(slide) && spreadOn(slide)->deviations.contains(id); });
        form.addNumber(
            Parameter{deviationOf(parameter), 0, {0, parameter.domain.span()}, {}},
            [id](const Slide& slide) { return spreadOn(slide)->deviations[id]; },
            [id](Slide& slide, double value) {
                changeSpread(slide, [&](Spread& spread) {
                    spread.deviations[id] = value;
                    if (value == 0)
                        spread.deviations.remove(id);
                });
            });
    }
    form.when(hasSpread);
    form.addChoice(
        "vary", {}, afterPrompt(WindowTr::tr("Add an uncertainty to…"), parameterChoices(form.model())),
        [](const Slide&) { return QString(); },
        [](Slide& slide, const QString& id) {
            if (!id.isEmpty())
                changeSpread(slide,
                             [&](Spread& spread) { spread.deviations[id] = usualDeviation(slide.scenario, id); });
        });
}

void addFiring(ToolForm& form) {
    Workspace& workspace = form.workspace;
    QLabel* label = plainLabel(WindowTr::tr("Fire"));
    QList<QWidget*> buttons{label};
    for (const int count : {1, 100, 100'000})
        buttons << form.button(QString("fire%1").arg(count), QLocale().toString(count), [&form, &workspace, count] {
            if (spreadOrUsual(workspace.document.slide()).count + count > kMostSlideShots)
                return workspace.report(
                    unmet(WindowTr::tr("A slide can have at most a million shots. Choose Start again first.")));
            form.edit(WindowTr::tr("Fire"), [count](Slide& slide) {
                changeSpread(slide, [count](Spread& spread) { spread.count += count; });
            });
            workspace.playhead.seek(0);
            workspace.playByItself();
        });
    form.addRow(buttons);
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setAccessibleName(WindowTr::tr("Shots fired"));
    form.when([&workspace](const Slide& slide) {
        return workspace.viewModel().progress && spreadOn(slide) && spreadOn(slide)->count > 1000;
    });
    QPushButton* stop = form.editButton("stop", WindowTr::tr("Stop"), [&workspace](Slide& slide) {
        changeSpread(slide,
                     [&](Spread& spread) { spread.count = workspace.viewModel().progress.value_or(spread.count); });
    });
    form.addRow({progress, stop}, [progress, &workspace](const Slide& slide) {
        progress->setMaximum(spreadOn(slide)->count);
        progress->setValue(*workspace.viewModel().progress);
    });
}

Encoding encodeShots(Scenario scenario, Spread spread, QString extension) {
    Shots shots;
    for (int count = 0; count < spread.count;) {
        co_yield fractionDone(count, spread.count);
        count = std::min(spread.count, count + 500);
        fire(scenario, spread, count, shots);
    }
    co_return encodeTable(shotsTable(scenario, spread, shots), extension);
}

void saveShots(ToolForm& form) {
    const Document& document = form.workspace.document;
    if (document.viewModel().hides(RevealItem::Kind::Results))
        return;
    const auto encode = std::bind_front(encodeShots, document.solvedScenario(), spreadOrUsual(document.slide()));
    saveBytes(form.window(),
              {.title = WindowTr::tr("Export"), .name = WindowTr::tr("Scatter"), .extensions = tableExtensions()},
              encode,
              [&workspace = form.workspace](const QString& path) { emit workspace.reported(savedNotice(path)); });
}

} // namespace

void buildScatterTool(ToolForm& form) {
    form.when([](const Slide& slide) { return !spreadOn(slide); });
    form.addHint(WindowTr::tr("No launcher is perfectly consistent. Fire many shots with small random errors, and see "
                              "how the result varies."));
    form.addButton("begin", WindowTr::tr("Fire 100 shots"), beginScatter);
    addDeviations(form);
    form.addChoice(
        "measure", WindowTr::tr("Result to measure"), resultChoices(form.model()),
        [](const Slide& slide) { return spreadOn(slide)->result; },
        [](Slide& slide, const QString& id) { changeSpread(slide, [&](Spread& spread) { spread.result = id; }); });
    form.when([](const Slide& slide) { return spreadOn(slide) && slide.part<Target>(); });
    form.addNumber(
        numberParameter({.id = "within",
                         .unit = Unit::Metre,
                         .label = WindowTr::tr("Radius that counts as a hit"),
                         .domain = {0, 1e9}}),
        [](const Slide& slide) { return spreadOn(slide)->reach; },
        [](Slide& slide, double value) { changeSpread(slide, [=](Spread& spread) { spread.reach = value; }); });
    form.when(hasSpread);
    addFiring(form);
    form.addFindings(Finding::Topic::Scatter);
    form.when(hasSpread);
    QPushButton* save = form.button("save_shots", WindowTr::tr("Save…"), [&form] { saveShots(form); });
    QPushButton* again = form.editButton("again", WindowTr::tr("Start again"), [](Slide& slide) {
        changeSpread(slide, [](Spread& spread) {
            spread.count = 0;
            spread.seed = spread.seed % 1'000'000 + 1;
        });
    });
    form.addRow({again, save, nullptr, form.editButton("remove", WindowTr::tr("Remove"), endScatter)},
                [save, &form](const Slide&) { save->setEnabled(form.workspace.viewModel().answers.run != nullptr); });
}

} // namespace arcwise
