// The parameters, results and functions of the walker model, whose equations are in walker.cpp.
#pragma once

#include "models/shared/common.h"

namespace arcwise::walker {

enum ParameterIndex { Radius, StartLat, StartLon, TargetLat, TargetLon, Speed };
enum ResultIndex { CentralAngle, Distance, Chord, InitialBearing, FinalBearing, TravelTime };

struct GreatCircle {
    explicit GreatCircle(const Values& values);

    Vec3 start;
    Vec3 target;
    Vec3 forward;
    Vec3 binormal;
    /// The central angle, in radians.
    double angle = 0;
    /// The two points coincide or are antipodal, so they do not define a plane.
    bool ambiguous = false;
};

Derivation derive(const Run& run);
Parameter latitudeParameter(const QString& id, const QString& symbol, const Label& label, Hue hue, double initial);
Body walkerAt(double radius, Vec3 position, Vec3 forward);
/// The shortcut that steps along the chord, and projects each step back on to the sphere from an eye point.
Shortcut rayCastShortcut();

} // namespace arcwise::walker
