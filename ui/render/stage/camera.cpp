#include "render/stage/camera.h"

namespace arcwise {
namespace {

/// Moves the camera until the box fills the picture, leaving a margin for captions.
void zoomToFit(Camera& camera, const Box& box) {
    for (int round = 0; round < 4; ++round) {
        Box seen;
        for (int corner = 0; corner < 8; ++corner) {
            const QPointF at = camera.toPixel(
                {box.x.at(corner & 1), box.y.at((corner >> 1) & 1), box.z.empty() ? 0 : box.z.at(corner >> 2)});
            seen.include({at.x(), at.y()});
        }
        const double share =
            std::max(seen.x.span() / (0.84 * camera.size.width()), seen.y.span() / (0.82 * camera.size.height()));
        if (!(share > 1e-3 && share < 1e3))
            return;
        camera.target = camera.target + (camera.right() * (seen.x.middle() - camera.size.width() / 2) -
                                         camera.up() * (seen.y.middle() - 0.465 * camera.size.height())) *
                                            (camera.distance() / camera.focalLength());
        camera.radius *= std::pow(share, 0.8);
    }
}

/// From nearer the equator than the path and nearer its end, so that the walker arrives on the face of the globe and is
/// seen from the side.
Camera framingGlobe(const ViewModel& viewModel, Viewpoint above, QSizeF size) {
    const double sphere = sphereRadius(viewModel.stage.scene);
    const std::vector<Handle>& handles = viewModel.stage.scene.handles;
    const Vec3 end = handles.empty() ? globeDirection(above.pitch, above.yaw) : normalized(handles.back().position);
    const double half = degrees(std::acos(std::clamp(dot(end, globeDirection(above.pitch, above.yaw)), 0.0, 1.0)));
    // A long walk leaves less room to turn before its start goes behind the globe.
    const double turn = std::min(32.0, std::max(0.0, 90 - 1.6 * half)) * dot(end, globeDirection(0, above.yaw + 90));
    const double tilt = std::clamp(1.5 * (66 - half), 4.0, 42.0);
    // The walker's head rises above the globe, and only an upright stage has that room anyway.
    const double radius = sphere * std::clamp(1.32 * size.width() / size.height(), 1.14, 1.32);
    const double zoom = std::min(
        1.0,
        radius / (sphere * std::min(1.5, 0.6 + half / 66 + std::abs(dot(end, kUp) - sinDegrees(above.pitch)) / 2)));
    const Viewpoint view{above.yaw + turn, above.pitch - std::copysign(tilt, above.pitch), zoom};
    return {{}, radius, viewModel.stage.viewpoint.value_or(view), size};
}

} // namespace

Camera cameraBetween(const Camera& from, Camera to, double share) {
    to.target = mix(from.target, to.target, share);
    to.radius = std::lerp(from.radius, to.radius, share);
    to.viewpoint.yaw -= (1 - share) * std::remainder(to.viewpoint.yaw - from.viewpoint.yaw, 360);
    to.viewpoint.pitch = std::lerp(from.viewpoint.pitch, to.viewpoint.pitch, share);
    to.viewpoint.zoom = std::lerp(from.viewpoint.zoom, to.viewpoint.zoom, share);
    return to;
}

Box axesBox(Box extent) {
    const double margin = 0.075 * extent.size();
    if (extent.z.empty())
        extent.z.include(0);
    for (Interval* side : {&extent.x, &extent.z})
        *side = {side->low - margin, side->high + margin};
    return extent;
}

double sphereRadius(const Scene& scene) {
    const auto sphere = std::ranges::find(scene.marks, Shape::Sphere, &Mark::shape);
    return sphere == scene.marks.end() ? 0 : sphere->size;
}

Viewpoint Camera::sideView(const ViewModel& viewModel) {
    const std::vector<Handle>& handles = viewModel.stage.scene.handles;
    const Vec3 first = handles.empty() ? Vec3{} : handles.front().position;
    const Vec3 last = handles.empty() ? Vec3{1, 0, 0} : handles.back().position;
    if (sphereRadius(viewModel.stage.scene) == 0)
        return {atan2Degrees(first.z - last.z, last.x - first.x), 0};
    const Vec3 middle = length(first + last) > 1e-6 * length(first) ? first + last : anyPerpendicular(first);
    return {atan2Degrees(middle.x, middle.z), atan2Degrees(middle.y, std::hypot(middle.x, middle.z))};
}

Camera Camera::framing(const ViewModel& viewModel, QSizeF size) {
    const Box& box = viewModel.stage.extent;
    Viewpoint view = sideView(viewModel);
    size = size.expandedTo({1, 1});
    if (sphereRadius(viewModel.stage.scene) > 0)
        return framingGlobe(viewModel, view, size);
    view = {view.yaw - 18, 19};
    // The flight's length needs room only horizontally, so a wide stage allows a closer view.
    const double across = std::hypot(box.x.span(), box.z.span()) / 2;
    const double wide = std::max(1.0, size.width() / size.height());
    const double radius =
        std::max({1.3 * across / wide, 0.66 * box.y.span() + 0.22 * across, 1e-9 * length(box.centre()), 1e-12});
    Camera camera{{box.x.middle(), box.y.middle(), box.z.empty() ? 0 : box.z.middle()}, radius, view, size};
    zoomToFit(camera, axesBox(box));
    camera.viewpoint = viewModel.stage.viewpoint.value_or(view);
    return camera;
}

double Camera::distance() const {
    return radius / sinDegrees(kFieldOfView / 2) / viewpoint.zoom * std::max(1.0, size.height() / size.width());
}

QPointF Camera::toPixel(Vec3 point) const {
    const Vec3 behind = back();
    const Vec3 across = right();
    const Vec3 offset = point - target;
    const double away = distance();
    const double depth = away - dot(offset, behind);
    if (depth < away / 50)
        return {std::nan(""), std::nan("")};
    return QPointF(size.width(), size.height()) / 2 +
           QPointF(dot(offset, across), -dot(offset, cross(behind, across))) * (focalLength() / depth);
}

Points Camera::inFront(const Points& points, bool closed) const {
    // Clip slightly further from the eye than toPixel does, so that rounding cannot make a cut point NaN.
    const auto ahead = [from = eye(), behind = back(), nearest = distance() / 40](Vec3 point) {
        return dot(from - point, behind) - nearest;
    };
    Points kept;
    for (size_t i = 0; i < points.size(); ++i) {
        const Vec3 a = points[i];
        const Vec3 b = i + 1 < points.size() ? points[i + 1] : closed ? points[0] : a;
        if (ahead(a) >= 0 || !closed)
            kept.push_back(a);
        if ((ahead(a) >= 0) != (ahead(b) >= 0))
            kept.push_back(mix(a, b, ahead(a) / (ahead(a) - ahead(b))));
    }
    return kept;
}

std::optional<Vec3> Camera::pick(QPointF pixel, const Handle& handle, bool nearest) const {
    const Vec3 from = eye();
    const Vec3 ray = normalized(right() * (pixel.x() - size.width() / 2) + up() * (size.height() / 2 - pixel.y()) -
                                back() * focalLength());
    if (handle.constraint == Handle::Constraint::Sphere) {
        const double sphere = length(handle.position);
        const Vec3 closest = from - ray * dot(from, ray);
        const double inside = squared(sphere) - dot(closest, closest);
        if (inside < 0 && !nearest)
            return {};
        return normalized(closest - ray * std::sqrt(std::max(0.0, inside))) * sphere;
    }
    const bool onLine = handle.constraint == Handle::Constraint::Line;
    const Vec3 normal = onLine ? back() - handle.axis * dot(back(), handle.axis) : handle.axis;
    const double along = dot(handle.position - from, normal) / dot(ray, normal);
    // Near the horizon one pixel would fling the handle out of sight.
    if (!(along > 0 && along < 4 * distance()))
        return {};
    const Vec3 hit = from + ray * along;
    return onLine ? handle.position + handle.axis * dot(hit - handle.position, handle.axis) : hit;
}

} // namespace arcwise
