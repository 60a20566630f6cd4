// The model of a walk over a sphere.
#pragma once

#include "models/shared/common.h"

/// The shortest way over a sphere. Up is the normal n, the binormal is b = n × target normalised, and forwards is b ×
/// n. North is +y, latitude 0 and longitude 0 is +z, and longitude 90° east is +x.
namespace arcwise::walker {

enum ParameterIndex { Radius, StartLat, StartLon, TargetLat, TargetLon, Speed };
enum ResultIndex { CentralAngle, Distance, Chord, InitialBearing, FinalBearing, TravelTime };

struct GreatCircle {
    explicit GreatCircle(const Values& values);

    Vec3 start;
    Vec3 target;
    Vec3 forward;
    Vec3 binormal;
    /// In radians.
    double angle = 0;
    /// The two points are one, or opposite, and so fix no plane.
    bool ambiguous = false;
};

Derivation derive(const Run& run);
Parameter latitudeParameter(const QString& id, const QString& symbol, const Label& label, Hue hue, double initial);
Body walkerAt(double radius, Vec3 position, Vec3 forward);
/// Steps along the chord, each cast back on to the sphere from an eye.
Shortcut rayCastShortcut();

} // namespace arcwise::walker
