// The path of a body through air, with no ground.
#pragma once

#include "base/problem.h"
#include "kinematics/motion.h"

namespace arcwise {

/// r'' = (0, −gravity) − (quadratic·|u| + linear)·u + lift, where u = r' − (wind, 0). At least one of `quadratic` and
/// `linear` is zero.
struct Air {
    double gravity = 0;
    double quadratic = 0;
    double linear = 0;
    double wind = 0;

    /// ρS/2m, the factor of C_L·|u|² in the lift's acceleration.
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
        // This square root is on the solver's critical path, so it leaves out z, which is zero.
        const double speed = std::sqrt(squared(relative.x) + squared(relative.y));
        const Vec3 plain = Vec3{0, -gravity} - relative * (quadratic * speed + linear);
        return rim == 0 ? plain : plain + Vec3{-relative.y, relative.x} * (lifting * liftCoefficient(speed) * speed);
    }
    /// With lift, this is the speed of a steady glide.
    double terminalSpeed() const;
};

struct AirPath {
    Path at;
    /// States from the start onwards, so close that no velocity component changes sign twice between neighbours.
    std::vector<State> knots;
    /// The approximate time in which the air changes the motion.
    double timeScale;
};

/// Lift can make a path loop for ever, so it is followed for at most this many steps past its duration.
inline constexpr int kMostLateSteps = 5000;

Problem tooExtreme();
/// The path until `done` holds, or up to a very distant time limit. Empty if the integration fails.
std::optional<AirPath> followThroughAir(const Air& air, Vec3 position, Vec3 velocity,
                                        const std::function<bool(const State&)>& done);

} // namespace arcwise
