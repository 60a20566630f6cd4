// The path of a body through air, with no ground.
#pragma once

#include "base/problem.h"
#include "kinematics/motion.h"

namespace arcwise {

/// r'' = (0, −gravity) − (quadratic·|u| + linear)·u, where u = r' − (wind, 0), plus the lift. At most one of the two
/// drags is not zero.
struct Air {
    double gravity = 0;
    double quadratic = 0;
    double linear = 0;
    double wind = 0;

    /// ρS/2m.
    double lifting = 0;
    /// The speed of the ball's surface, with the sign of its spin.
    double rim = 0;

    bool isVacuum() const { return quadratic == 0 && linear == 0 && !lifts(); }
    bool lifts() const { return lifting != 0 && rim != 0; }
    /// 1/(2.32 + 0.4·|u|/(r·|ω|)), with the sign of the spin.
    double liftCoefficient(double speed) const { return rim / (2.32 * std::abs(rim) + 0.4 * speed); }
    Vec3 dragOn(Vec3 relative) const { return relative * -(quadratic * length(relative) + linear); }
    Vec3 liftOn(Vec3 relative) const {
        return Vec3{-relative.y, relative.x} * (lifting * liftCoefficient(length(relative)) * length(relative));
    }
    Vec3 acceleration(Vec3 relative) const {
        // The solver waits for this root at every stage, so z is left out of it.
        const double speed = std::sqrt(squared(relative.x) + squared(relative.y));
        const Vec3 plain = Vec3{0, -gravity} - relative * (quadratic * speed + linear);
        return rim == 0 ? plain : plain + Vec3{-relative.y, relative.x} * (lifting * liftCoefficient(speed) * speed);
    }
    /// With lift it is that of a steady glide.
    double terminalSpeed() const;
};

struct AirPath {
    Path at;
    /// From the start on, close enough that no part of the velocity changes sign twice between two.
    std::vector<State> knots;
    /// About how long the air takes to change the motion.
    double timeScale;
};

/// A path that loops on its lift is followed for only this many steps past its duration.
inline constexpr int kMostLateSteps = 5000;

Problem tooExtreme();
/// The path until `done` holds, or until far later than any lesson. None if it cannot be followed.
std::optional<AirPath> followThroughAir(const Air& air, Vec3 position, Vec3 velocity,
                                        const std::function<bool(const State&)>& done);

} // namespace arcwise
