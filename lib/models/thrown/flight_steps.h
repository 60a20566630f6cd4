// The symbols shared by the two halves of the projectile's derivation: the motion in time, and the results.
#pragma once

#include "models/shared/shared_steps.h"
#include "models/thrown/projectile.h"

namespace arcwise::projectile {

/// A coordinate, velocity or g that is zero is a plain 0 here, so its terms drop out of the formulas.
struct FlightSymbols {
    Working& w;
    Expr v0x;
    Expr v0y;
    const Run& run = w.run();
    const Values& values = run.values();
    thrown::Launch launch{values};
    Expr g = w.term(thrown::Gravity);
    Expr x0 = w.term(thrown::X0);
    Expr y0 = w.term(thrown::Height);
    Expr t = w.channel("t");
    Expr x = w.channel("x");
    Expr y = w.channel("y");
    Expr vy = w.channel("vy");
    bool vertical = isZero(v0x);
    /// Whether the launch velocity comes from the speed and angle alone.
    bool launcherAtRest = values[thrown::LauncherVx] == 0 && values[thrown::LauncherVy] == 0;

    Expr heightAt(const Expr& time) const { return y0 + v0y * time - half() * g * square(time); }
};

/// Adds the steps for the flight time, the range, the apex, the impact and the path length.
void deriveResults(const FlightSymbols& flight);

} // namespace arcwise::projectile
