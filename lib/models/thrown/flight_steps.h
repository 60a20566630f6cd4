// What the two halves of the projectile's derivation share: the motion in time, and how the flight ends.
#pragma once

#include "models/shared/shared_steps.h"
#include "models/thrown/projectile.h"

namespace arcwise::projectile {

/// A start, a velocity or a g that is zero is a plain 0 here, so each case is written without it.
struct Flight {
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
    /// The launch velocity is the sliders' speed and angle alone.
    bool still = values[thrown::LauncherVx] == 0 && values[thrown::LauncherVy] == 0;

    Expr heightAt(const Expr& time) const { return y0 + v0y * time - half() * g * square(time); }
};

/// The flight time, the range, the apex, the impact and the length of the path.
void deriveResults(const Flight& flight);

} // namespace arcwise::projectile
