#include "scene/film.h"

#include <numeric>

namespace arcwise {

double Film::scale() const {
    if (!stick)
        return 2.0 / size.height();
    const Vec3 along = (*stick)[1] - (*stick)[0];
    return stickLength / std::hypot(along.x * pixelAspect, along.y);
}

Vec3 Film::toWorld(Vec3 pixel) const {
    return turned({(pixel.x - origin.x) * pixelAspect, origin.y - pixel.y}, polar(scale(), -tilt));
}

Vec3 Film::toPixel(Vec3 world) const {
    const Vec3 square = turned(world, polar(1 / scale(), tilt));
    return {origin.x + square.x / pixelAspect, origin.y - square.y};
}

const TrackPoint* Film::pointAt(int frame) const {
    const auto found = std::ranges::lower_bound(track, frame, {}, &TrackPoint::frame);
    return found != track.end() && found->frame == frame ? &*found : nullptr;
}

double typicalTimeStep(const std::vector<double>& times) {
    std::vector<double> steps;
    for (size_t i = 1; i < times.size(); ++i)
        if (times[i] > times[i - 1])
            steps.push_back(times[i] - times[i - 1]);
    if (steps.empty())
        return 1;
    const auto middle = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, middle);
    // Average the steps near the median, since rounded timestamps alternate between, say, 0.033 and 0.034.
    std::erase_if(steps, [median = *middle](double step) { return std::abs(step - median) > 0.25 * median; });
    return std::accumulate(steps.begin(), steps.end(), 0.0) / static_cast<double>(steps.size());
}

} // namespace arcwise
