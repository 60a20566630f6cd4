// The model of a throw in a vacuum.
#pragma once

#include "models/thrown/throw.h"

/// A point under uniform gravity, y up: x = x₀ + v₀x·t and y = y₀ + v₀y·t − ½gt².
namespace arcwise::projectile {

/// Reads only the parameters in `thrown`, so `drag` can use it for a vacuum.
Motion solveInVacuum(const Values& values);
Derivation derive(const Run& run);
Derivation work(const Run& run, const Inverse& inverse);

} // namespace arcwise::projectile
