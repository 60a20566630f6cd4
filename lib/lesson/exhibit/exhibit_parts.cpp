#include "lesson/exhibit_parts.h"
#include "analysis/sampling.h"
#include "core/tr.h"
#include "models/bodies.h"

namespace arcwise {

Contributions contributionsTo(const Slide& slide, const SolvedSlide& solved, const Format& format) {
    Contributions contributions;
    const Showing showing{slide, solved, format};
    for (const Feature* feature : features()) {
        Contribution& out = contributions.emplace_back();
        feature->show(showing, out);
        if (const auto own = feature->hideable(slide); own && own->item.kind == RevealItem::Kind::Feature)
            out.hiddenBy = own->item;
    }
    return contributions;
}

std::vector<Finding> findingsOf(const Run& run, const Contributions& contributions) {
    std::vector<Finding> findings;
    const Motion& motion = run.motion;
    for (const QString& note : motion.notes)
        findings.push_back({Finding::Topic::Model, note});
    if (motion.duration > kMostDrawnCycles * motion.cycle)
        findings.push_back({Finding::Topic::Model, Tr::tr("Only the first 100 turns are drawn.")});
    for (const Contribution& each : contributions)
        findings.insert(findings.end(), each.findings.begin(), each.findings.end());
    return findings;
}

bool isHiddenPin(const Exhibit& exhibit, const SolvedSlide& solved, const NamedTrace& each) {
    const Scenario& scenario = (each.beside ? each.beside : each.trace)->run.scenario;
    return each.pinned &&
           (exhibit.hides(RevealItem::Kind::Pins) ||
            (exhibit.hides(RevealItem::Kind::Path) && (exhibit.pending || scenario == solved.run().scenario)));
}

Comparison comparisonOf(const Exhibit& exhibit, const SolvedSlide& solved) {
    std::vector<NamedTrace> traces = solved.traces;
    std::erase_if(traces, [&](const NamedTrace& each) { return isHiddenPin(exhibit, solved, each); });
    if (traces.size() < 2)
        return {};
    Comparison table{modelOfOne(solved.run().model()).results};
    std::erase_if(table.columns, [&](const Quantity& result) {
        return !result.primary || std::ranges::none_of(traces, [&](const NamedTrace& each) {
            return each.trace->run.result(result.id).has_value();
        });
    });
    // A result with neither a colour nor a role is a lesser one.
    std::ranges::stable_partition(
        table.columns, [](const Quantity& result) { return result.hue != Hue::Ink || result.role != Role::None; });
    for (const NamedTrace& each : traces) {
        Comparison::Row& row = table.rows.emplace_back(Comparison::Row{
            {each.label.isEmpty() ? Tr::tr("This run") : each.label, each.hue, each.dash, each.main}, {}});
        for (const Quantity& result : table.columns)
            row.values.push_back(each.trace->run.result(result.id));
    }
    return table;
}

Quantity timeAxis() {
    return {.id = "time", .symbol = "t", .unit = Unit::Second, .label = Tr::tr("Time"), .role = Role::Time};
}

Mark pathMark(const std::vector<State>& samples, Hue hue, Weight weight, int dash) {
    Mark mark{.shape = Shape::Line, .hue = hue, .weight = weight, .dash = dash, .framed = true};
    mark.points.reserve(samples.size());
    for (const State& state : samples)
        mark.points.push_back(state.position);
    return mark;
}

Mark crowdPath(const std::vector<State>& samples) {
    Mark mark = pathMark(samples, Hue::Muted, Weight::Hair, 0);
    mark.part = Mark::Part::Crowd;
    return mark;
}

std::optional<State> firstStateAt(const Run& run, double x) {
    const Expected<std::vector<State>> states = statesWhere(run, run.model().idOf(Role::X), x);
    return states && !states->empty() ? std::optional(states->front()) : std::nullopt;
}

} // namespace arcwise
