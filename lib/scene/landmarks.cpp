#include "scene/landmarks.h"

#include "base/geometry.h"
#include "numerics/three_point_parabola.h"

#include <algorithm>
#include <cmath>

namespace arcwise {
namespace {

/// The vertex of the parabola through three samples.
Sample vertexOf(Sample a, Sample b, Sample c) {
    const auto [x, y] = ThreePointParabola(a, b, c).vertex();
    return std::isfinite(y) && x >= std::min(a.x, c.x) && x <= std::max(a.x, c.x) ? Sample{x, y} : b;
}

} // namespace

std::vector<Sample> samplesOfPath(const Points& path) {
    std::vector<Sample> samples;
    for (const Vec3& point : path)
        samples.push_back({point.x, point.y});
    return samples;
}

Box boundsOfSamples(const std::vector<Sample>& samples) {
    Box bounds;
    for (const Sample& sample : samples)
        if (std::isfinite(sample.x) && std::isfinite(sample.y)) {
            bounds.x.include(sample.x);
            bounds.y.include(sample.y);
        }
    return bounds;
}

std::vector<Landmark> landmarksOf(const std::vector<Sample>& samples) {
    using enum Landmark::Kind;
    const Box bounds = boundsOfSamples(samples);
    std::vector<size_t> distinct;
    const double noise = 1e-9 * std::max(std::abs(bounds.y.low), std::abs(bounds.y.high));
    const auto step = [&](size_t from, size_t to) {
        return Vec3{(samples[to].x - samples[from].x) / std::max(bounds.x.span(), 1e-300),
                    (samples[to].y - samples[from].y) / std::max(bounds.y.span(), 1e-300)};
    };
    for (size_t i = 0; i < samples.size() && bounds.y.span() > noise; ++i)
        if (distinct.empty() || !(length(step(distinct.back(), i)) < 1e-6))
            distinct.push_back(i);
    // The change of direction at a sample, in radians.
    const auto turnAt = [&](size_t k) {
        if (k == 0 || k + 1 >= distinct.size())
            return 0.0;
        const Vec3 in = step(distinct[k - 1], distinct[k]);
        const Vec3 out = step(distinct[k], distinct[k + 1]);
        return std::abs(std::atan2(in.x * out.y - in.y * out.x, dot(in, out)));
    };
    const auto signOf = [&](double value) { return value > noise ? 1 : value < -noise ? -1 : 0; };
    std::vector<Landmark> landmarks;
    int heading = 0;
    for (size_t k = 1; k < distinct.size(); ++k) {
        const Sample before = samples[distinct[k - 1]];
        const Sample here = samples[distinct[k]];
        const Sample after = samples[distinct[std::min(k + 1, distinct.size() - 1)]];
        const auto index = static_cast<double>(distinct[k]);
        const bool jumps = std::abs(step(distinct[k - 1], distinct[k]).x) < 1e-5 && bounds.x.span() > 0;
        if (signOf(before.y) * signOf(here.y) < 0 && !jumps) {
            const double share = before.y / (before.y - here.y);
            landmarks.push_back({Root,
                                 std::lerp(static_cast<double>(distinct[k - 1]), index, share),
                                 {std::lerp(before.x, here.x, share), 0}});
        }
        if (std::isfinite(here.y) && signOf(here.y) == 0 && signOf(before.y) != 0)
            landmarks.push_back({Root, index, {here.x, 0}});
        heading = !std::isfinite(here.y - before.y) ? 0
                  : signOf(here.y - before.y) != 0  ? signOf(here.y - before.y)
                                                    : heading;
        // A smooth peak also turns sharply where it is narrow, but then so do its neighbours.
        const double neighbours = std::min(turnAt(k - 1), turnAt(k + 1));
        const bool isPeak = heading > 0 && signOf(after.y - here.y) < 0;
        if (turnAt(k) > 0.35 && turnAt(k) > 8 * neighbours && (!isPeak || jumps))
            landmarks.push_back({Corner, index, here});
        else if (heading * signOf(after.y - here.y) < 0)
            landmarks.push_back({heading > 0 ? Maximum : Minimum, index, vertexOf(before, here, after)});
    }
    return landmarks;
}

} // namespace arcwise
