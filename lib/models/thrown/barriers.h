// Where a free flight first meets the ground or a surface.
#pragma once

#include "models/thrown/air_path.h"
#include "models/thrown/throw.h"

namespace arcwise::thrown {

/// One straight segment of a surface, or the ground, which stops a body only from above.
struct Barrier {
    Vec3 from;
    /// A unit vector.
    Vec3 along;
    /// Infinite for the ground.
    double length = kInfinity;

    bool isGround() const { return length == kInfinity; }
    Vec3 normal() const { return {-along.y, along.x}; }
    double heightOf(Vec3 point) const { return cross(along, point - from).z; }
    /// A body rebounds this far before the barrier, so that rounding never puts it on the wrong side, even in a corner.
    double marginAt(Vec3 point) const;
    bool reaches(Vec3 point) const;
    /// Whether the line segment between two points crosses the barrier.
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
