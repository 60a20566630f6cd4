#include "lesson/features/probe.h"

#include "analysis/sampling.h"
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

class ProbeFeature : public PartFeature<Probe> {
public:
    QString name() const override { return Tr::tr("the state asked for"); }
    InHomework inHomework(const Slide& /*slide*/) const override { return InHomework::Marked; }
    bool goesWithTheValues() const override { return true; }
    bool affectsSolving() const override { return false; }
    QStringList keys() const override { return {"state_at"}; }

    void read(const JsonCursor& json, Slide& slide) const override {
        const JsonCursor probe = json["state_at"];
        probe.keys({"channel", "value"});
        if (probe)
            slide.part<Probe>() = {.channel = probe["channel"].name(idsOf(slide.model().channels)),
                                   .value = probe["value"].number()};
    }

    void write(const Slide& slide, QJsonObject& json) const override {
        json["state_at"] =
            QJsonObject{{"channel", slide.part<Probe>()->channel}, {"value", slide.part<Probe>()->value}};
    }

    void show(const Showing& showing, Contribution& out) const override {
        const std::optional<Probe>& probe = showing.slide.part<Probe>();
        if (!probe)
            return;
        const Run& seen = showing.solved.frame ? showing.solved.frame->traces[0].trace->run : showing.run;
        const auto say = [&](const QString& text) { out.findings.push_back({Finding::Topic::Probe, text}); };
        const Expected<std::vector<State>> states = statesWhere(seen, probe->channel, probe->value);
        if (!states || states->empty())
            return say(states ? Tr::tr("The motion never has that value.") : states.problem().message);
        for (size_t i = 0; i < std::min(states->size(), kMostMarked); ++i) {
            const State& state = (*states)[i];
            out.scene.add({.points = {showing.run.motion.at(state.t).position},
                           .hue = Hue::Other,
                           .caption = {"t", state.t, Unit::Second}});
            if (i < kMostListed)
                say(stateText(showing, state));
        }
        if (states->size() > kMostListed)
            say(Tr::tr("%n later moments are not listed.", nullptr, static_cast<int>(states->size() - kMostListed)));
    }
};

const bool probeAdded = addFeature<ProbeFeature>(90);

} // namespace

} // namespace arcwise
