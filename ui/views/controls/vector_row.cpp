#include "views/controls/vector_row.h"

#include "algebra/vectors.h"
#include "base/tr.h"

namespace arcwise {

ParameterRow* vectorRow(Workspace& workspace, const VectorInput& input) {
    auto* row = new ParameterRow(workspace, {input, 0, {-1e8, 1e8}, {}}, {});
    row->widenField();
    row->takeText([&workspace, input](const QString& text) -> Failure {
        const Format& format = workspace.viewModel().format;
        const Expected<Vec3> vector = parseVector(text, input.unit, format);
        if (!vector)
            return invalid(vector.problem().message + u'.');
        return workspace.document.edit(input.label, [&](Slide& slide) {
            slide.scenario = slide.scenario.with(input.components[0], vector->x).with(input.components[1], vector->y);
            // The question then states the components, and its solution starts from them.
            QStringList controls = slide.shownControls();
            for (const Alias& alias : slide.model().aliases)
                if (std::ranges::count(input.components, alias.id) > 0 && !controls.contains(alias.id)) {
                    controls.removeIf([&](const QString& id) { return alias.standsFor.contains(id); });
                    slide.display.controls = controls << alias.id;
                }
        });
    });
    return row;
}

std::optional<Vec3> shownVector(const ViewModel& viewModel, const VectorInput& input) {
    std::array<std::optional<double>, 2> components;
    for (const std::vector<Reading>* readings : {&viewModel.inputs.parameters, &viewModel.inputs.aliases})
        for (const auto& [quantity, value, exact] : *readings)
            for (size_t i = 0; i < components.size(); ++i)
                if (quantity.id == input.components.at(i))
                    components.at(i) = value;
    const auto [x, y] = components;
    return x && y ? std::optional(Vec3{*x, *y}) : std::nullopt;
}

void showVector(ParameterRow& row, Vec3 vector, const Format& format) {
    row.setFormula(vectorText(vector, row.parameter().unit, format, 4));
    row.showValue(length(vector));
}

} // namespace arcwise
