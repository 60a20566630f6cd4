#include "model/scenario.h"

#include "algebra/vectors.h"
#include "base/stop.h"
#include "base/suggestions.h"
#include "base/tr.h"

namespace arcwise {

Scenario Scenario::with(const QString& id, double value) const {
    Scenario changed = *this;
    if (const int index = indexOf(model->parameters, id); index >= 0)
        changed.values[index] = value;
    else if (const int alias = indexOf(model->aliases, id); alias >= 0)
        model->aliases[alias].set(changed.values, value);
    return changed;
}

double Scenario::value(const QString& id) const {
    const int alias = indexOf(model->aliases, id);
    return alias >= 0 ? model->aliases[alias].get(values) : values.value(indexOf(model->parameters, id));
}

double Scenario::value(Role role) const {
    return values.value(indexOf(model->parameters, role));
}

Scenario Scenario::with(Role role, double value) const {
    const Parameter* parameter = model->parameter(role);
    return parameter ? with(parameter->id, value) : *this;
}

Scenario Scenario::with(const Preset& preset) const {
    Scenario changed = *this;
    for (const auto& [index, value] : preset.values)
        changed.values[index] = value;
    return changed;
}

std::optional<double> Run::result(const QString& id) const {
    const int index = indexOf(model().results, id);
    return index < 0 ? std::nullopt : motion.results[index];
}

Scenario defaultScenario(const Model& model) {
    Scenario scenario{&model};
    for (const Parameter& parameter : model.parameters)
        scenario.values << parameter.initial;
    return scenario;
}

Expected<QStringList> withVectorsResolved(const Model& model, const QStringList& assignments) {
    QStringList resolved;
    for (const QString& assignment : assignments) {
        const int index = indexOf(model.vectors, assignment.section(u'=', 0, 0).trimmed());
        if (index < 0) {
            resolved << assignment;
            continue;
        }
        const VectorInput& input = model.vectors[index];
        const Expected<Vec3> vector = parseVector(assignment.section(u'=', 1), input.unit);
        if (!vector)
            return invalid(input.id + ": " + vector.problem().message + u'.');
        resolved << input.components[0] + u'=' + exactNumber(vector->x)
                 << input.components[1] + u'=' + exactNumber(vector->y);
    }
    return resolved;
}

Failure assignAll(Scenario& scenario, const QStringList& typed) {
    const Expected<QStringList> resolved = withVectorsResolved(*scenario.model, typed);
    if (!resolved)
        return resolved.problem();
    const QStringList& assignments = *resolved;
    QStringList names;
    for (const QString& assignment : assignments)
        names << assignment.section(u'=', 0, 0).trimmed();
    const std::vector<Alias>& aliases = scenario.model->aliases;
    for (const Alias& alias : aliases) {
        if (!names.contains(alias.id))
            continue;
        std::vector<Alias> group = aliases;
        std::erase_if(group, [&](const Alias& each) { return each.standsFor != alias.standsFor; });
        for (const QString& id : alias.standsFor)
            if (names.contains(id))
                return invalid(Tr::tr("Give either %1 or %2, but not a mixture.")
                                   .arg(alias.standsFor.join(", "), idsOf(group).join(", ")));
        for (const Alias& each : group)
            each.set(scenario.values, 0);
    }
    for (const QString& assignment : assignments) {
        if (!assignment.contains(u'='))
            return invalid(Tr::tr("“%1” is not of the form NAME=VALUE.").arg(assignment));
        const QString name = assignment.section(u'=', 0, 0).trimmed();
        const Parameter* parameter = scenario.model->settable(name);
        if (!parameter)
            return unknownName(Tr::tr("parameter"), name,
                               idsOf(settables(*scenario.model)) + idsOf(scenario.model->vectors));
        const Expected<double> value = parameter->read(assignment.section(u'=', 1));
        if (!value)
            return value.problem();
        scenario = scenario.with(name, *value);
    }
    return {};
}

Failure checkSurfaces(const Surfaces& surfaces) {
    qsizetype count = 0;
    for (const Points& points : surfaces)
        count += std::ssize(points);
    if (surfaces.size() > kMostSurfaces || count > kMostSurfacePoints)
        return invalid(Tr::tr("There can be at most %1 surfaces, with %2 points in total.")
                           .arg(kMostSurfaces)
                           .arg(kMostSurfacePoints));
    for (const Points& points : surfaces) {
        if (std::ranges::all_of(points, [&](Vec3 point) { return point == points[0]; }))
            return invalid(Tr::tr("A surface needs two different points."));
        if (!std::ranges::all_of(points,
                                 [](Vec3 point) { return std::max(std::abs(point.x), std::abs(point.y)) <= 1e9; }))
            return invalid(Tr::tr("A surface must lie within 10⁹ m of the origin."));
    }
    return {};
}

Expected<Run> solve(const Scenario& scenario) {
    Q_ASSERT(scenario.values.size() == std::ssize(scenario.model->parameters));
    // Every search calls this function, so this one check cancels them all.
    if (stopRequested())
        return unmet({});
    for (int i = 0; i < scenario.values.size(); ++i)
        if (const Failure failure = scenario.model->parameters[i].check(scenario.values[i]))
            return *failure;
    const Model& model = *scenario.model;
    const bool hasSurfaces = !scenario.surfaces.isEmpty();
    if (hasSurfaces && !model.abilities.meetsSurfaces())
        return invalid(Tr::tr("Surfaces are available only for a projectile."));
    if (const Failure failure = checkSurfaces(scenario.surfaces))
        return *failure;
    Expected<Motion> motion = hasSurfaces ? model.abilities.ground->solveAmong(scenario.values, scenario.surfaces)
                                          : model.solve(scenario.values);
    if (!motion)
        return motion.problem();
    // Above this limit, squares and axis ranges overflow.
    const auto isWithinLimit = [](double value) { return std::abs(value) < 1e100; };
    const State last = motion->at(motion->duration);
    bool fits = isWithinLimit(last.t) && isWithinLimit(length(last.position)) && isWithinLimit(length(last.velocity)) &&
                isWithinLimit(length(last.acceleration));
    for (std::optional<double>& result : motion->results)
        if (result) {
            fits = fits && isWithinLimit(*result);
            *result += 0.0;
        }
    if (!fits)
        return invalid(
            Tr::tr("These values give numbers that are too large to calculate. Choose less extreme values."));
    return Run{scenario, std::move(*motion)};
}

double groundHeight(const Scenario& scenario, double x) {
    return scenario.value(Role::GroundLevel) +
           (x - scenario.value(Role::StartX)) * tanDegrees(scenario.value(Role::GroundSlope));
}

} // namespace arcwise
