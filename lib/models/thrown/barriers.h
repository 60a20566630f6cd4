// Where a free flight first meets the ground or a surface.
#pragma once

#include "models/thrown/air_path.h"
#include "models/thrown/throw.h"

namespace arcwise::thrown {

/// The ground, which stops only what comes from above, or one straight piece of a surface.
struct Barrier {
    Vec3 from;
    /// A unit vector.
    Vec3 along;
    /// Without end for the ground.
    double length = kInfinity;

    bool isGround() const { return length == kInfinity; }
    Vec3 normal() const { return {-along.y, along.x}; }
    double heightOf(Vec3 point) const { return cross(along, point - from).z; }
    /// A body rebounds this far short of it. So rounding can never put a body on the wrong side, not even in a corner.
    double skinAt(Vec3 point) const;
    bool reaches(Vec3 point) const;
    /// Whether the straight line between two points goes through it.
    bool isBetween(Vec3 a, Vec3 b) const;
};

std::vector<Barrier> barriersOf(const Launch& launch, const Surfaces& surfaces);

struct Contact {
    double t;
    const Barrier* barrier;
    /// Points to the side that the body is on.
    Vec3 normal;
};

std::optional<Contact> firstContact(const AirPath& path, const std::vector<Barrier>& barriers);

} // namespace arcwise::thrown
