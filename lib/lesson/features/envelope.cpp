// The envelope of all trajectories at the throw's speed. It is one of the slide's layers.
#include "analysis/sweep.h"
#include "lesson/features/support.h"

namespace arcwise {
namespace {

class EnvelopeFeature : public Feature {
public:
    void show(const Showing& showing, Contribution& out) const override {
        const Run& run = showing.run;
        if (!showing.slide.display.layers.contains(kEnvelopeLayer) || !run.model().abilities.launch)
            return;
        Mark envelope = thinLine(reachEnvelope(run.scenario), Hue::Velocity, {.text = Tr::tr("within reach")});
        // Only the side that the throw is on needs to be in view.
        Mark ahead{.shape = Shape::Label, .points = envelope.points, .framed = true};
        std::erase_if(ahead.points, [&](Vec3 point) {
            return (point.x - run.scenario.value(Role::StartX)) * cosDegrees(run.scenario.value(Role::LaunchAngle)) < 0;
        });
        out.scene = {{envelope, ahead}};
    }
};

const bool envelopeAdded = addFeature<EnvelopeFeature>(40);

} // namespace
} // namespace arcwise
