// The controls that check a student's formula.
#include "analysis/claim.h"
#include "base/tr.h"
#include "lesson/features/formula_check.h"
#include "lesson/features/target.h"
#include "tools/tool_form.h"
#include "views/controls/formula_field.h"

namespace arcwise {
namespace {

const Scenario* counterexampleIn(const ViewModel& viewModel) {
    for (const Finding& finding : viewModel.answers.findings)
        if (finding.topic == Finding::Topic::Claim && finding.example)
            return &*finding.example;
    return nullptr;
}

QString symbolsOf(const Model& model, const Format& format) {
    QStringList symbols;
    for (const Parameter& parameter : model.parameters)
        if (parameter.primary && parameter.choices.empty())
            symbols << plainSymbol(format.letter(parameter.symbol));
    for (const Quantity& result : model.results)
        if (result.primary && !result.symbol.contains(u'_'))
            symbols << plainSymbol(format.letter(result.symbol));
    for (const Channel& channel : std::span(model.channels).first(std::min<size_t>(3, model.channels.size())))
        symbols << plainSymbol(channel.symbol);
    return symbols.join(", ");
}

} // namespace

void buildClaimTool(ToolForm& form) {
    Workspace& workspace = form.workspace;
    const auto sidesOf = [&workspace](const QStringList& lines) {
        return readClaim(lines.join(u' '), workspace.document.slide().scenario, workspace.viewModel().format);
    };
    auto* field = new FormulaField(
        workspace, WindowTr::tr("Your formula"), form.model().abilities.launch ? "R = v0^2 sin(2 theta)/g" : "",
        FormulaField::Lines::One,
        [=](const QStringList& lines) {
            const Expected<Sides> sides = sidesOf(lines);
            return sides ? std::vector{Relation{{sides->left, sides->right}}} : std::vector<Relation>{};
        },
        [=, &workspace](const QStringList& lines) -> Failure {
            const QString text = lines.join(u' ');
            if (const Expected<Sides> sides = sidesOf(lines); !sides && !text.trimmed().isEmpty())
                return sides.problem();
            return workspace.document.edit(
                WindowTr::tr("Check my formula"), [&](Slide& slide) { setClaim(slide, text); }, "claim");
        });
    field->setObjectName("claim");
    form.addLabel({}, QPalette::PlaceholderText, [&workspace](const Slide& slide) {
        return WindowTr::tr("Use the letters on the screen, such as %1. Greek letters can be spelled out.")
            .arg(symbolsOf(slide.model(), workspace.viewModel().format));
    });
    form.add(field, [field](const Slide& slide) { field->showLines({claimOn(slide)}); });
    form.addFindings(Finding::Topic::Claim);
    form.when([&workspace](const Slide&) { return counterexampleIn(workspace.viewModel()) != nullptr; });
    form.addButton("counterexample", WindowTr::tr("Show a counterexample"), [&workspace](Slide& slide) {
        if (const Scenario* example = counterexampleIn(workspace.viewModel()))
            adoptSolution(slide, *example);
    });
    QTimer::singleShot(0, field, &FormulaField::focusEditor);
}

} // namespace arcwise
