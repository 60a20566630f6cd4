#include "analysis/sampling.h"
#include "core/tr.h"
#include "lesson/exhibit_parts.h"

namespace arcwise {
namespace {

struct Reporter {
    const SolvedSlide& solved;
    const Format& format;
    const Run& run = solved.run();
    std::vector<Finding> findings = {};

    QString metres(double value) const { return format.result(value, Unit::Metre); }
    QString stated(const Quantity& quantity, double value) const {
        return plainSymbol(quantity.symbol) + " = " + format.result(value, quantity.unit);
    }

    void problem(const Inverse& inverse) {
        if (!solved.inverseMessage.isEmpty())
            findings.push_back({Finding::Topic::Problem, solved.inverseMessage});
        for (const Scenario& solution : solved.solutions) {
            QStringList values;
            for (const QString& id : inverse.unknowns)
                values << stated(run.model().parameters[indexOf(run.model().parameters, id)], solution.value(id));
            findings.push_back({Finding::Topic::Problem, Tr::tr("Solution: %1").arg(values.join(", "))});
        }
    }

    QString target(const Target& target) const {
        const std::optional<State> passing = firstStateAt(run, target.point.x);
        const std::optional<Run>& fall = solved.fallingTarget;
        const double reach = length(target.point - run.motion.at(0).position);
        const State nearest = closestApproach(run.motion, target.point);
        if (!fall && length(nearest.position - target.point) <= 1e-3 * reach)
            return Tr::tr("It hits the target after %1.").arg(format.result(nearest.t, Unit::Second));
        if (!passing)
            return fall ? Tr::tr("Too slow: it comes down before it gets to the falling target.")
                        : Tr::tr("It does not get as far as the target.");
        const double above = passing->position.y - (fall ? fall->motion.at(passing->t).position.y : target.point.y);
        if (fall && std::abs(above) <= 1e-3 * reach)
            return Tr::tr("It hits the target after %1, when both have fallen %2.")
                .arg(format.result(passing->t, Unit::Second), metres(target.point.y - passing->position.y));
        return (above > 0 ? Tr::tr("It passes %1 above the target.") : Tr::tr("It passes %1 below the target."))
            .arg(metres(std::abs(above)));
    }

    QString wall(const Wall& wall) const {
        const std::optional<State> passing = firstStateAt(run, wall.x);
        if (!passing)
            return Tr::tr("It does not get as far as the wall.");
        const double margin = passing->position.y - groundHeight(run.scenario, wall.x) - wall.height;
        return (margin >= 0 ? Tr::tr("It clears the wall by %1.") : Tr::tr("It hits the wall %1 below the top."))
            .arg(metres(std::abs(margin)));
    }

    void probe(const Probe& probe) {
        const Expected<std::vector<State>> states = statesWhere(run, probe.channel, probe.value);
        if (!states || states->empty()) {
            findings.push_back({Finding::Topic::Probe,
                                states ? Tr::tr("The motion never has that value.") : states.problem().message});
            return;
        }
        for (size_t i = 0; i < std::min<size_t>(states->size(), 4); ++i) {
            QStringList values;
            for (int channel = 0; channel < std::min<int>(6, static_cast<int>(run.model().channels.size())); ++channel)
                values << stated(run.model().channels[channel], run.channel(channel, (*states)[i]))
                              .replace(u' ', QChar::Nbsp);
            findings.push_back({Finding::Topic::Probe, values.join(", ")});
        }
        if (states->size() > 4)
            findings.push_back(
                {Finding::Topic::Probe, Tr::tr("Later moments not listed: %1.").arg(states->size() - 4)});
    }

    void shortcut(const NamedGhost& each) {
        for (const auto& [quantity, value] : each.ghost.figures)
            findings.push_back(
                {Finding::Topic::Shortcut,
                 QString("%1 · %2: %3").arg(each.label, quantity.label, format.result(value, quantity.unit))});
        if (!each.ghost.note.isEmpty())
            findings.push_back({Finding::Topic::Shortcut, each.ghost.note});
    }

    void data(const Measurements& measurements) {
        const auto add = [&](const QString& text) { findings.push_back({Finding::Topic::Data, text}); };
        const double miss = rmsDistance(
            thinned(measurements.points, 2000), [&](double t) { return run.motion.at(t); }, measurements.hasX);
        add(Tr::tr("%1: the current run is off by %2 (rms).").arg(measurements.name, metres(miss)));
        if (!solved.fit)
            return;
        if (!*solved.fit) {
            add(solved.fit->problem().message);
            return;
        }
        const Fit& fit = **solved.fit;
        const QString value = estimateText(fit.estimates[4], format);
        add(Tr::tr("The fit to %1 points gives g = %2, and is off by %3 (rms).")
                .arg(fit.points)
                .arg(value, metres(fit.rms)));
        for (const QString& warning : fit.warnings)
            add(warning);
    }
};

} // namespace

std::vector<Finding> findingsOf(const Slide& slide, const SolvedSlide& solved, const Format& format) {
    Reporter reporter{solved, format};
    std::vector<Finding>& findings = reporter.findings;
    const Model& model = slide.model();
    const Motion& motion = solved.run().motion;
    for (const QString& note : motion.notes)
        findings.push_back({Finding::Topic::Model, note});
    if (motion.duration > kMostDrawnCycles * motion.cycle)
        findings.push_back({Finding::Topic::Model, Tr::tr("Only the first 100 turns are drawn.")});
    if (solved.inverse)
        reporter.problem(*solved.inverse);
    if (slide.target)
        findings.push_back({Finding::Topic::Target, reporter.target(*slide.target)});
    if (slide.wall)
        findings.push_back({Finding::Topic::Wall, reporter.wall(*slide.wall)});
    if (slide.probe)
        reporter.probe(*slide.probe);
    if (const std::optional<Sample> top = solved.sweepCurve.maximum; top && slide.sweep)
        findings.push_back(
            {Finding::Topic::Sweep,
             Tr::tr("The greatest is %1, at %2.")
                 .arg(reporter.stated(model.results[indexOf(model.results, slide.sweep->result)], top->y),
                      reporter.stated(model.parameters[indexOf(model.parameters, slide.sweep->parameter)], top->x))});
    for (const NamedGhost& each : solved.ghosts)
        reporter.shortcut(each);
    if (slide.measurements)
        reporter.data(*slide.measurements);
    return std::move(findings);
}

} // namespace arcwise
