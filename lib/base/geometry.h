// Angles, vectors, intervals and boxes.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace arcwise {

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

constexpr double radians(double degrees) {
    return degrees * (kPi / 180);
}
constexpr double degrees(double radians) {
    return radians * (180 / kPi);
}
constexpr double squared(double value) {
    return value * value;
}

/// Exact at multiples of 30° and 90°, so that a vertical throw has no range at all.
inline double sinDegrees(double angle) {
    double folded = std::remainder(angle, 360.0);
    if (std::abs(folded) > 90)
        folded = std::copysign(180.0, folded) - folded;
    return std::abs(folded) == 30 ? std::copysign(0.5, folded) : std::sin(radians(folded));
}
inline double cosDegrees(double angle) {
    return sinDegrees(90 - std::abs(std::remainder(angle, 360.0)));
}
inline double tanDegrees(double angle) {
    return sinDegrees(angle) / cosDegrees(angle);
}
inline double atan2Degrees(double y, double x) {
    return degrees(std::atan2(y + 0.0, x + 0.0));
}

/// a − b, or exactly zero if the difference is only rounding error.
inline double difference(double a, double b) {
    return std::abs(a - b) < 2e-15 * std::abs(a) ? 0 : a - b;
}

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend bool operator==(const Vec3&, const Vec3&) = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
    friend Vec3 operator/(Vec3 a, double k) { return {a.x / k, a.y / k, a.z / k}; }
};

inline constexpr Vec3 kUp{0, 1, 0};

inline Vec3 difference(Vec3 a, Vec3 b) {
    return {difference(a.x, b.x), difference(a.y, b.y), difference(a.z, b.z)};
}
inline double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(Vec3 a) {
    return std::sqrt(dot(a, a));
}
inline bool isFinite(Vec3 a) {
    return std::isfinite(dot(a, a));
}
/// The zero vector stays zero.
inline Vec3 normalized(Vec3 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec3{};
}
inline Vec3 mix(Vec3 a, Vec3 b, double share) {
    return a * (1 - share) + b * share;
}
inline Vec3 polar(double size, double angle) {
    return {size * cosDegrees(angle), size * sinDegrees(angle)};
}
/// Rotates a point in the xy plane by the angle of the unit vector `turn`.
inline Vec3 turned(Vec3 a, Vec3 turn) {
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}
inline Vec3 anyPerpendicular(Vec3 a) {
    return normalized(cross(a, std::abs(a.y) < 0.9 * length(a) ? kUp : Vec3{1, 0, 0}));
}
/// North is +y, latitude 0 and longitude 0 is +z, and longitude 90° east is +x.
inline Vec3 globeDirection(double latitude, double longitude) {
    return {cosDegrees(latitude) * sinDegrees(longitude), sinDegrees(latitude),
            cosDegrees(latitude) * cosDegrees(longitude)};
}

/// Empty until it includes a value.
struct Interval {
    double low = kInfinity;
    double high = -kInfinity;

    friend bool operator==(const Interval&, const Interval&) = default;
    bool empty() const { return low > high; }
    double span() const { return empty() ? 0 : high - low; }
    double middle() const { return (low + high) / 2; }
    double at(double share) const { return std::lerp(low, high, share); }
    double share(double value) const { return (value - low) / (high - low); }
    double clamp(double value) const { return std::clamp(value, low, high); }
    bool contains(double value) const { return value >= low && value <= high; }
    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

struct Box {
    Interval x;
    Interval y;
    Interval z;

    friend bool operator==(const Box&, const Box&) = default;
    Vec3 centre() const { return {x.middle(), y.middle(), z.middle()}; }
    double size() const { return std::max({x.span(), y.span(), z.span()}); }
    void include(Vec3 point) {
        x.include(point.x);
        y.include(point.y);
        z.include(point.z);
    }
};

inline double distanceToSegment(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 along = to - from;
    return length(point -
                  mix(from, to, from == to ? 0 : std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0)));
}

/// The largest power of ten that is at most `value`.
inline double decadeOf(double value) {
    return std::pow(10.0, std::floor(std::log10(value) + 1e-9));
}

/// The smallest of 1, 2, 5, 10, 20... that is at least `value`.
inline double niceCeiling(double value) {
    if (!(value > 0))
        return 1;
    const double decade = decadeOf(value);
    for (const double step : {1.0, 2.0, 5.0})
        if (value <= step * decade * (1 + 1e-9))
            return step * decade;
    return 10 * decade;
}

} // namespace arcwise
