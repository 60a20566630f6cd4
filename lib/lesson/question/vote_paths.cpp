#include "lesson/question/vote_paths.h"

#include "base/axis_limits.h"
#include "lesson/features/sketches.h"
#include "lesson/slide/contribution.h"

namespace arcwise {
namespace {

/// Normalised coordinates for a path: x is the fraction of the way from `start` to `end`, and y is the height above
/// that line in units of `size`.
struct ShapeFrame {
    Vec3 start;
    Vec3 end;
    double size;

    Points shapeOf(Points path) const {
        for (Vec3& point : path) {
            const double share = std::abs(end.x - start.x) > 1e-9 * size ? (point.x - start.x) / (end.x - start.x) : 0;
            point = {share, (point.y - std::lerp(start.y, end.y, share)) / size};
        }
        return path;
    }

    Points placed(Points shape) const {
        for (Vec3& point : shape)
            point = {std::lerp(start.x, end.x, point.x), std::lerp(start.y, end.y, point.x) + size * point.y};
        return shape;
    }
};

ShapeFrame frameOf(const Trace& trace) {
    Interval heights;
    for (const State& state : trace.samples)
        heights.include(state.position.y);
    return {trace.samples.front().position, trace.samples.back().position, std::max(heights.span(), 1e-9)};
}

Points namedPath(VoteOption::Sketch sketch, const Trace& trace) {
    Points path = pathMark(trace.samples, Hue::Ink, Weight::Normal, 0).points;
    const Vec3 start = path.front();
    const Vec3 end = path.back();
    if (sketch == VoteOption::Sketch::Straight)
        return {start, end};
    if (sketch == VoteOption::Sketch::Down)
        return {start, {start.x, end.y, start.z}};
    if (sketch == VoteOption::Sketch::Cartoon) {
        const Vec3 corner = start + normalized(trace.samples.front().velocity) * (0.8 * std::abs(end.x - start.x));
        return {start, corner, {corner.x, end.y, corner.z}};
    }
    if (sketch == VoteOption::Sketch::Backwards)
        for (Vec3& point : path)
            point.x = start.x - (point.x - start.x) / 2;
    return path;
}

/// Maps a wide range of lengths to one round size, which is short enough for the stage's axes.
double roundSize(double length) {
    return std::copysign(0.45 * coarse({0, std::abs(length)}, false).high, length);
}

} // namespace

Points pathOf(const VoteOption& option, const Trace& trace) {
    using enum VoteOption::Sketch;
    return option.sketch == None    ? Points{}
           : option.sketch == Drawn ? option.points
           : option.sketch == Shape ? frameOf(trace).placed(option.points)
                                    : namedPath(option.sketch, trace);
}

Points pathNotToScale(const VoteOption& option, const Trace& trace, const Slide& slide) {
    const ShapeFrame truth = frameOf(trace);
    const Points path = pathOf(option, trace);
    if (!slide.model().abilities.launch) {
        Box box;
        for (const State& state : trace.samples)
            box.include(state.position);
        const double scale = box.size() > 0 ? roundSize(box.size()) / box.size() : 1;
        Points scaled = path;
        for (Vec3& point : scaled)
            point = truth.start + (point - truth.start) * scale;
        return scaled;
    }
    ShapeFrame frame = truth;
    frame.end.x = truth.start.x + roundSize(truth.end.x - truth.start.x);
    if (slide.scenario.value(Role::GroundSlope) != 0)
        frame.end.y = groundHeight(trace.run.scenario, frame.end.x);
    const bool heightUnknown = slide.unknowns().contains(slide.model().idOf(Role::StartY));
    if (heightUnknown)
        frame.start.y = frame.end.y + roundSize(truth.start.y - truth.end.y);
    const double rise = truth.size - std::abs(truth.start.y - truth.end.y);
    frame.size = std::abs(frame.start.y - frame.end.y) + (rise > 1e-6 * truth.size ? roundSize(rise) : 0);
    return frame.placed(truth.shapeOf(path));
}

VoteOption withUnnamedPath(VoteOption option, const Trace& trace) {
    using enum VoteOption::Sketch;
    if (option.sketch == None || option.sketch == Shape)
        return option;
    // Only the named paths of a launch become normalised shapes. A sketch stays where it was drawn, and other motions
    // have no launch and landing to normalise by.
    const bool asShape = option.sketch != Drawn && trace.run.model().abilities.launch;
    const Points path = asShape ? frameOf(trace).shapeOf(pathOf(option, trace)) : pathOf(option, trace);
    option.points = thinnedLine(path, asShape && trace.run.motion.breaks.empty() ? 17 : 200);
    for (Vec3& point : option.points)
        point = asShape ? Vec3{std::round(1e3 * point.x) / 1e3, std::round(1e3 * point.y) / 1e3}
                        : Vec3{roundedToFigures(point.x, 4), roundedToFigures(point.y, 4)};
    option.sketch = asShape ? Shape : Drawn;
    return option;
}

} // namespace arcwise
