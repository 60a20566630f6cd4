// Where the parts of a diagram are drawn: on the run itself, or on its stand-in if the diagram is not to scale.
#pragma once

#include "lesson/diagram/schematic.h"
#include "lesson/slide/solved_slide.h"

namespace arcwise {

struct DiagramLayout {
    /// With `notToScale` the layout is still to scale if the slide has no schematic.
    DiagramLayout(const Slide& slide, const SharedTrace& trace, bool notToScale, bool pathHidden);

    const Slide& slide;
    bool pathHidden;
    std::optional<Schematic> schematic;
    /// The run whose values the labels give, and the one that is drawn.
    SharedTrace real;
    SharedTrace drawn;
    /// The unit of the annotations' offsets. It is a round number while the size of the path would be an answer.
    double size = 1;

    bool showsTruePath() const { return !schematic && !pathHidden; }
    Vec3 start() const { return drawn->run.scenario.start(); }
    Vec3 launchVelocity() const { return launchVelocityOf(drawn->run.scenario); }
    /// 1 for a throw to the right, and −1 for one to the left.
    double side() const { return launchVelocity().x < 0 ? -1 : 1; }
    /// Whether a schematic draws a cliff or a table under the launch.
    bool hasCliff() const;
    /// The state at which something at this place is drawn.
    std::optional<State> drawnAt(const MotionPlace& place) const;
    /// The ground, the path and the obstacle of a schematic. Otherwise the stage has its own.
    Scene backdrop() const;
};

} // namespace arcwise
