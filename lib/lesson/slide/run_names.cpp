#include "lesson/slide/run_names.h"

#include "base/tr.h"
#include "model/bodies.h"

namespace arcwise {
namespace {

bool isSameKindOfModel(const Model& a, const Model& b) {
    return &singleBodyModel(a) == &singleBodyModel(b);
}

/// Typed models share one name, so each is named by its first equation that another run lacks.
QString nameAmong(const Model& model, const std::vector<NamedTrace>& traces) {
    const EquationSet equationSet = model.origin.equationSet.value_or(EquationSet{});
    for (const QString& line : equationSet.equations)
        for (const NamedTrace& each : traces)
            if (const std::optional<EquationSet>& other = each.trace->run.model().origin.equationSet;
                other && !other->equations.contains(line) && !line.trimmed().isEmpty())
                return line.simplified().left(60);
    return model.name;
}

/// For each kind of model, the values in which its runs differ.
QStringList differingValues(const std::vector<NamedTrace>& traces) {
    QStringList ids;
    for (auto first = traces.begin(); first != traces.end(); ++first) {
        const Scenario& scenario = first->trace->run.scenario;
        const auto isSameKind = [&](const NamedTrace& each) {
            return isSameKindOfModel(each.trace->run.model(), *scenario.model);
        };
        if (std::any_of(traces.begin(), first, isSameKind))
            continue;
        QStringList differing;
        for (const QString& id : idsOf(scenario.model->parameters))
            if (std::ranges::any_of(traces, [&](const NamedTrace& each) {
                    const Scenario& other = each.trace->run.scenario;
                    return isSameKind(each) && other.has(id) && other.value(id) != scenario.value(id);
                }))
                differing << id;
        ids << differing;
    }
    ids.removeDuplicates();
    return ids;
}

/// "symbol = value", with enough significant figures to distinguish the value from those of the other runs.
QString labelledValue(const QString& id, const Scenario& scenario, const std::vector<NamedTrace>& traces,
                      const Format& format) {
    const Parameter& parameter = *scenario.model->settable(id);
    const double value = scenario.value(id);
    if (!parameter.choices.empty())
        return parameter.text(value, format);
    int figures = format.digits;
    const auto number = [&](double each) { return format.trimmed(format.shown(each, parameter.unit), figures); };
    for (const NamedTrace& each : traces)
        if (const Scenario& other = each.trace->run.scenario; other.has(id) && other.value(id) != value)
            while (figures < 10 && number(other.value(id)) == number(value))
                ++figures;
    return plainSymbol(format.letter(parameter.symbol)) + " = " + format.withUnit(number(value), parameter.unit);
}

/// Empty unless another run differs from this one in its surfaces alone.
QString surfacesAmong(const Scenario& scenario, const std::vector<NamedTrace>& traces) {
    if (std::ranges::none_of(traces, [&](const NamedTrace& each) {
            const Scenario& other = each.trace->run.scenario;
            return other.model == scenario.model && other.values == scenario.values && other != scenario;
        }))
        return {};
    return scenario.surfaces.isEmpty() ? Tr::tr("without surfaces") : Tr::tr("with surfaces");
}

/// The last resort, for different runs whose labels are still the same.
void numberDuplicateLabels(std::vector<NamedTrace>& traces) {
    for (auto each = traces.begin(); each != traces.end(); ++each) {
        const QString label = each->label;
        const auto hasSameLabel = [&](const NamedTrace& other) {
            return other.label == each->label && other.trace->run.scenario != each->trace->run.scenario;
        };
        for (int number = 2; std::any_of(traces.begin(), each, hasSameLabel); ++number)
            each->label = QString("%1 (%2)").arg(label, QString::number(number));
    }
}

/// The alias, such as a component of the velocity, that alone differs between the runs. Otherwise empty.
QString comparedAlias(const Slide& slide) {
    const QString id = slide.pins.value(0).varies;
    const bool isOnlyDifference = std::ranges::all_of(
        slide.pins, [&](const Pin& pin) { return pin.varies == id && pin.scenario.model == slide.scenario.model; });
    return isOnlyDifference && indexOf(slide.model().aliases, id) >= 0 ? id : QString();
}

} // namespace

void nameTraces(std::vector<NamedTrace>& traces, const Slide& slide, const Format& format) {
    if (traces.size() < 2)
        return;
    const QString compared = comparedAlias(slide);
    const Scenario& main = traces[0].trace->run.scenario;
    const bool mixed = std::ranges::any_of(
        traces, [&](const NamedTrace& each) { return !isSameKindOfModel(each.trace->run.model(), *main.model); });
    QStringList ids = compared.isEmpty() ? differingValues(traces) : QStringList{compared};
    if (ids.isEmpty() && !mixed)
        ids = idsOf(main.model->parameters).mid(0, 1);
    for (NamedTrace& each : traces) {
        const Scenario& scenario = each.trace->run.scenario;
        QStringList parts = mixed ? QStringList{nameAmong(*scenario.model, traces)} : QStringList{};
        for (const QString& id : ids)
            if (scenario.has(id))
                parts << labelledValue(id, scenario, traces, format);
        if (const QString surfaces = surfacesAmong(scenario, traces); !surfaces.isEmpty())
            parts << surfaces;
        if (each.label.isEmpty())
            each.label = parts.join(", ");
    }
    numberDuplicateLabels(traces);
}

} // namespace arcwise
