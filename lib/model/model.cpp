#include "model/model.h"

namespace arcwise {

namespace {

template <typename Item>
const Item* withRole(const std::vector<Item>& items, Role role) {
    const int index = indexOf(items, role);
    return index < 0 ? nullptr : &items[index];
}

} // namespace

const Parameter* Model::parameter(Role role) const {
    return withRole(parameters, role);
}

const Parameter* Model::settable(const QString& id) const {
    if (const int index = indexOf(parameters, id); index >= 0)
        return &parameters[index];
    const int index = indexOf(aliases, id);
    return index < 0 ? nullptr : &aliases[index];
}

const Quantity* Model::result(Role role) const {
    return withRole(results, role);
}

const Channel* Model::channel(Role role) const {
    return withRole(channels, role);
}

QString Model::idOf(Role role) const {
    for (const Quantity* quantity :
         std::initializer_list<const Quantity*>{parameter(role), result(role), channel(role)})
        if (quantity)
            return quantity->id;
    return {};
}

Quantity stageQuantity(const Model& model, Axis axis) {
    const bool horizontal = axis == Axis::Horizontal;
    if (model.isGraph())
        return {"", model.channel(horizontal ? Role::Time : Role::Y)->symbol, Unit::None, ""};
    return {"", horizontal ? "x" : "y", Unit::Metre, "", horizontal ? Hue::Horizontal : Hue::Vertical};
}

std::vector<Parameter> settables(const Model& model) {
    std::vector<Parameter> all = model.parameters;
    all.insert(all.end(), model.aliases.begin(), model.aliases.end());
    return all;
}

QStringList numericParameters(const Model& model) {
    QStringList ids;
    for (const Parameter& parameter : settables(model))
        if (parameter.isContinuous())
            ids << parameter.id;
    return ids;
}

Format formatForModel(const Model& model, Format format) {
    // The literal numbers in typed equations have no units, so they cannot be converted.
    if (model.origin.equationSet)
        format.system = UnitSystem::Metric;
    format.pureNumbers = model.isGraph();
    // A graph's pairs of numbers are points, not vectors.
    if (model.isGraph())
        format.style.letters = WorkingStyle::Letters::V0;
    format.letters = format.style.letters != WorkingStyle::Letters::V0 ? model.display.suvat : QMap<QString, QString>{};
    if (format.style.equations == WorkingStyle::Equations::Components && format.letters.isEmpty() &&
        !model.display.suvat.isEmpty())
        format.letters = {{"v_0x", "v_x0"}, {"v_0y", "v_y0"}};
    return format;
}

SharedModel hold(const Model& model) {
    const SharedModel owner = model.weak_from_this().lock();
    return owner ? owner : SharedModel(SharedModel(), &model);
}

} // namespace arcwise
