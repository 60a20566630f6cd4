// Where the parts of a diagram are drawn: on the run itself, or on its stand-in if the diagram is not to scale.
#pragma once

#include "lesson/features/annotations.h"
#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// The state at that place, if the motion has one.
std::optional<State> stateAt(const MotionPlace& place, const Run& run);
/// The place on the path that is nearest to the point. Within `reach` of the launch, the highest point or the landing,
/// it is exactly that.
MotionPlace placeNear(Vec3 point, const Run& run, double reach);

struct DiagramLayout {
    enum class Scale {
        True,
        /// To scale, but with a round `size`, since the path is hidden and its size would be an answer.
        Rounded,
        Schematic,
    };

    /// The wall, or else the target.
    struct Obstacle {
        Vec3 foot;
        Vec3 top;
        bool isWall;
    };

    DiagramLayout(const Slide& slide, const SharedTrace& trace, Scale scale);

    const Slide& slide;
    Scale scale;
    /// The run whose values the labels give, and the one that is drawn.
    SharedTrace real;
    SharedTrace drawn;
    /// The unit of the annotations' offsets.
    double size = 1;
    std::optional<Obstacle> realObstacle;
    std::optional<Obstacle> drawnObstacle;

    bool isSchematic() const { return scale == Scale::Schematic; }
    State launch() const { return drawn->run.motion.at(0); }
    /// 1 for a throw to the right, and −1 for one to the left.
    double side() const { return launch().velocity.x < 0 ? -1 : 1; }
    /// The width of the cliff or table that a schematic draws behind the launch. Zero if there is none.
    double cliffWidth() const;
    /// The state at which something at this place is drawn.
    std::optional<State> drawnAt(const MotionPlace& place) const;
    /// The ground, the path and the obstacle of a schematic. Otherwise the stage has its own.
    Scene backdrop() const;
};

} // namespace arcwise
