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
            std::max(seen.x.span() / (0.8 * camera.size.width()), seen.y.span() / (0.8 * camera.size.height()));
        if (!(share > 1e-3 && share < 1e3))
            return;
        camera.target = camera.target + (camera.right() * (seen.x.middle() - camera.size.width() / 2) -
                                         camera.up() * (seen.y.middle() - camera.size.height() / 2)) *
                                            (camera.distance() / camera.focalLength());
        camera.radius *= std::pow(share, 0.8);
    }
}

} // namespace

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
    const double sphere = sphereRadius(viewModel.stage.scene);
    Viewpoint view = sideView(viewModel);
    view.yaw -= sphere > 0 ? 12 : 22;
    view.pitch = sphere > 0 ? view.pitch - std::copysign(30, view.pitch) : 16;
    size = size.expandedTo({1, 1});
    if (sphere > 0)
        return {{}, 1.17 * sphere, viewModel.stage.viewpoint.value_or(view), size};
    // The flight's length needs room only horizontally, so a wide stage allows a closer view.
    const double across = std::hypot(box.x.span(), box.z.span()) / 2;
    const double wide = std::max(1.0, size.width() / size.height());
    const double radius =
        std::max({1.3 * across / wide, 0.66 * box.y.span() + 0.22 * across, 1e-9 * length(box.centre()), 1e-12});
    Camera camera{{box.x.middle(), box.y.middle(), box.z.empty() ? 0 : box.z.middle()}, radius, view, size};
    zoomToFit(camera, box);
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
