// A matched filter for a moving ball: a disc of one colour, smeared along its velocity over the background.
#pragma once

#include "video/blob_detector.h"

namespace arcwise {

class StreakFilter {
public:
    struct Example {
        Patch patch;
        /// In the frame's pixels, and in pixels a frame.
        Vec3 place;
        Vec3 velocity;
    };

    /// Finds the radius, the exposure and the colour that best explain these views of the ball. Empty if no single
    /// colour does, as for a ball with a bold pattern.
    static std::optional<StreakFilter> fittedTo(const std::vector<Example>& examples, double roughRadius);

    /// The best match within `reach` of a place in the scene, if there is one.
    std::optional<Sighting> matchNear(const Background& scene, Vec3 place, Vec3 velocity, double reach) const;

private:
    StreakFilter(double radius, double exposure, Rgb colour)
        : m_radius(radius), m_exposure(exposure), m_colour(colour) {}

    double m_radius;
    /// The share of a frame for which the shutter is open.
    double m_exposure;
    Rgb m_colour;
};

} // namespace arcwise
