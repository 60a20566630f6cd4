// The controls for a typed curve that lies over the run.
#include "base/tr.h"
#include "lesson/features/curve.h"
#include "models/typed/typed_model.h"
#include "tools/tool_form.h"
#include "views/controls/equation_editor.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

/// The first curve on a slide spans the stage's visible x range.
void layCurve(Slide& slide, Scenario curve, Interval shown) {
    if (!curveOn(slide) && givesYOfX(*curve.model) && shown.span() > 1e-6 && shown.span() < 1e12) {
        const double step = niceCeiling(shown.span() / 10);
        const double from = step * std::floor(shown.low / step);
        curve = curve.with(Role::StartX, from).with(Role::Duration, step * std::ceil(shown.high / step) - from);
    }
    setCurve(slide, curve);
}

/// A slider for each letter, and for how far the curve goes.
void addCurveSliders(ToolForm& form, const EquationPlace& place) {
    auto* holder = new QWidget;
    column(holder);
    form.add(holder, [&form, holder, place, model = SharedModel(),
                      rows = QList<ParameterRow*>()](const Slide& slide) mutable {
        const Scenario& curve = *curveOn(slide);
        if (std::exchange(model, curve.owner) != curve.owner) {
            removeAll(*holder->layout());
            rows.clear();
            for (Parameter parameter : model->parameters) {
                const bool isGraphExtent =
                    givesYOfX(*model) && (parameter.role == Role::Duration || parameter.role == Role::StartX);
                if (!parameter.primary || !parameter.choices.empty())
                    continue;
                if (isGraphExtent && parameter.role == Role::Duration)
                    parameter = {{parameter.id, "Δx", Unit::Metre, WindowTr::tr("Width")}, 1, parameter.domain, {}};
                if (isGraphExtent)
                    parameter.slider = {};
                rows << new ParameterRow(form.workspace, parameter, [&form, id = parameter.id](double value) {
                    return form.workspace.document.edit(WindowTr::tr("Match a curve"), [&](Slide& edited) {
                        if (const Scenario* now = curveOn(edited))
                            setCurve(edited, now->with(id, value));
                    });
                });
                if (!isGraphExtent && parameter.role != Role::Duration)
                    addRangeButton(*rows.last(), form.workspace, place);
                rows.last()->setObjectName("curve:" + parameter.id);
                rows.last()->layout()->setContentsMargins(0, 0, 0, 2);
                holder->layout()->addWidget(rows.last());
            }
        }
        for (ParameterRow* row : rows) {
            const double value = curve.value(row->parameter().id);
            if (!row->isSliding() && !row->parameter().slider.empty())
                row->setSliderRange(row->parameter().sliderFor(curve.values));
            row->showValue(value);
        }
    });
}

} // namespace

void buildCurveTool(ToolForm& form) {
    Workspace& workspace = form.workspace;
    // The stage's x range before there was a curve, since a half-typed curve changes the range.
    const auto shown = std::make_shared<Interval>(workspace.viewModel().stage.extent.x);
    const EquationPlace place{curveOn, [&workspace, shown](Slide& slide, const Scenario& curve) {
                                  if (!curveOn(workspace.document.slide()))
                                      *shown = workspace.viewModel().stage.extent.x;
                                  layCurve(slide, curve, *shown);
                              }};
    auto* editor = new EquationEditor(workspace, place, "y = x − 0.025x²");
    editor->setObjectName("curve");
    form.when([](const Slide& slide) { return !curveOn(slide); });
    form.addHint(
        WindowTr::tr("Type the equation of a curve, then adjust its sliders until it matches the trajectory."));
    form.when();
    form.add(editor, [editor](const Slide&) { editor->sync(); });
    form.addFindings(Finding::Topic::Curve);
    form.when([](const Slide& slide) { return curveOn(slide) != nullptr; });
    QPushButton* launch = form.button("throw", WindowTr::tr("Find the launch that gives this curve"),
                                      [&workspace] { throwParabola(workspace); });
    form.addRow(
        {launch, nullptr, form.editButton("remove", WindowTr::tr("Remove"), [](Slide& slide) { setCurve(slide, {}); })},
        [launch](const Slide& slide) { setShown(*launch, launchAlongCurve(slide).has_value()); });
    addCurveSliders(form, place);
    QTimer::singleShot(0, editor, &FormulaField::focusEditor);
}

} // namespace arcwise
