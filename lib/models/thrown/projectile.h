// The functions of the projectile model, whose equations are in projectile.cpp.
#pragma once

#include "models/thrown/throw.h"

namespace arcwise::projectile {

/// Reads only the parameters in `thrown`, so `drag` can use it for a vacuum.
Motion solveInVacuum(const Values& values);
Derivation derive(const Run& run);
Derivation deriveInverse(const Run& run, const Inverse& inverse);

} // namespace arcwise::projectile
