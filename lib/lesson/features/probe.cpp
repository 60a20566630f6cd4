#include "lesson/features/probe.h"

#include "analysis/moments.h"
#include "lesson/features/support.h"

namespace arcwise {
namespace {

constexpr size_t kMostMarked = 8;
constexpr size_t kMostListed = 4;
/// Time, position and velocity, in a planar model.
constexpr int kChannelsListed = 6;

QString stateText(const Showing& showing, const State& state) {
    const std::vector<Channel>& channels = showing.run.model().channels;
    QStringList values;
    for (int i = 0; i < std::min(kChannelsListed, static_cast<int>(channels.size())); ++i)
        values << showing.stated(channels[i], showing.run.channel(i, state)).replace(u' ', QChar::Nbsp);
    return values.join(", ");
}

class ProbeFeature : public KeyedFeature<Probe> {
public:
    QString name() const override { return Tr::tr("the chosen time or point"); }
    InHomework inHomework(const Slide& /*slide*/) const override { return InHomework::Marked; }
    bool isResetWithValues() const override { return true; }
    bool affectsSolving() const override { return false; }
    QString key() const override { return "state_at"; }

    Probe fromJson(const JsonCursor& json, const Slide& slide) const override {
        return {whenFrom(json, slide.model())};
    }
    QJsonObject toJson(const Probe& probe) const override { return whenJson(probe); }

    void showPart(const Probe& probe, const Showing& showing, Contribution& out) const override {
        const Run& seen = showing.solved.frame ? showing.solved.frame->traces[0].trace->run : showing.run;
        const auto addFinding = [&](const QString& text) { out.findings.push_back({Finding::Topic::Probe, text}); };
        const Expected<std::vector<State>> states = statesWhere(seen, probe);
        if (!states || states->empty())
            return addFinding(states ? Tr::tr("The motion never reaches that value.") : states.problem().message);
        for (size_t i = 0; i < std::min(states->size(), kMostMarked); ++i) {
            const State& state = (*states)[i];
            out.scene.add({.points = {showing.run.motion.at(state.t).position},
                           .hue = Hue::Other,
                           .caption = {"t", state.t, Unit::Second}});
            if (i < kMostListed)
                addFinding(stateText(showing, state));
        }
        if (states->size() > kMostListed)
            addFinding(
                Tr::tr("%n later times are not listed.", nullptr, static_cast<int>(states->size() - kMostListed)));
    }
};

const bool probeAdded = addFeature<ProbeFeature>(90);

} // namespace

When whenFrom(const JsonCursor& json, const Model& model) {
    json.keys({"channel", "value", "formula"});
    When when{.channel = json["channel"].name(idsOf(model.channels)), .formula = json["formula"].text()};
    if (when.formula.isEmpty())
        when.value = json["value"].number({-1e100, 1e100});
    else if (const Expected<Expr> formula = formulaOf(when, model); !formula)
        json["formula"].fail(formula.problem().message);
    return when;
}

QJsonObject whenJson(const When& when) {
    return when.formula.isEmpty() ? QJsonObject{{"channel", when.channel}, {"value", when.value}}
                                  : QJsonObject{{"channel", when.channel}, {"formula", when.formula}};
}

} // namespace arcwise
