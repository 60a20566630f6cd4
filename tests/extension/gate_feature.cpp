// A whole slide feature in one file.
#include "lesson/slide/feature.h"

namespace arcwise {
namespace {

/// A gate that times the body as it passes.
struct Gate {
    double x;
    friend bool operator==(const Gate&, const Gate&) = default;
};

struct GatePassing {
    State state;
};

class GateFeature : public PartFeature<Gate> {
public:
    QString name() const override { return "the gate"; }
    QStringList keys() const override { return {"gate"}; }

    void read(const JsonCursor& json, Slide& slide) const override {
        if (json["gate"])
            slide.part<Gate>() = Gate{json["gate"].number({0, 100})};
    }

    void write(const Slide& slide, QJsonObject& json) const override { json["gate"] = slide.part<Gate>()->x; }

    void solve(Solving& solving) const override {
        const Motion& motion = solving.solved.run().motion;
        if (const auto& gate = solving.slide.part<Gate>())
            solving.solved.part<std::optional<GatePassing>>() = {motion.at(gate->x / motion.at(0).velocity.x)};
    }

    std::optional<Hideable> hideable(const Slide& slide) const override {
        if (!isOn(slide))
            return {};
        return Hideable{{RevealItem::Kind::Feature, "gate"}, "The gate"};
    }

    void show(const Showing& showing, Contribution& out) const override {
        const auto& passing = showing.solved.part<std::optional<GatePassing>>();
        if (!passing)
            return;
        const Vec3 at = passing->state.position;
        out.scene.add({.shape = Shape::Line, .points = {{at.x, 0}, at}, .hue = Hue::Force, .solid = true});
        out.findings.push_back(
            {Finding::Topic::Other, "Gate at " + showing.format.result(passing->state.t, Unit::Second)});
    }
};

const bool gateAdded = addFeature<GateFeature>(1000);

} // namespace
} // namespace arcwise
