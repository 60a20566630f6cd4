// The camera of a 3D stage.
#pragma once

#include "lesson/filter/filter.h"

#include <QPointF>
#include <QSizeF>

namespace arcwise {

/// A perspective view of a 3D scene. Both painters and all picking use it, so they always agree.
struct Camera {
    static constexpr double kFieldOfView = 30;

    Vec3 target = {};
    /// The radius of what should be in view at zoom 1.
    double radius = 1;
    Viewpoint viewpoint = {};
    QSizeF size = {1, 1};

    /// A camera that frames the whole scene, from the slide's viewpoint or else from one that shows the path well.
    static Camera framing(const ViewModel& viewModel, QSizeF size);
    /// The viewpoint that shows the path from the side, or from above if it is on a sphere.
    static Viewpoint sideView(const ViewModel& viewModel);

    Vec3 back() const { return globeDirection(viewpoint.pitch, viewpoint.yaw); }
    Vec3 right() const { return globeDirection(0, viewpoint.yaw + 90); }
    Vec3 up() const { return cross(back(), right()); }
    /// Towards the light, which stays above and to the left of the viewer.
    Vec3 light() const { return normalized(back() * 0.62 + up() * 0.66 - right() * 0.42); }
    double distance() const;
    Vec3 eye() const { return target + back() * distance(); }
    double focalLength() const { return size.height() / 2 / tanDegrees(kFieldOfView / 2); }
    double depthOf(Vec3 point) const { return dot(eye() - point, back()); }
    /// NaN for a point behind the camera.
    QPointF toPixel(Vec3 point) const;
    /// The part of a line, or of a closed outline, that is in front of the camera. A line breaks where it goes behind.
    Points inFront(const Points& points, bool closed) const;
    /// Where the pixel's ray meets the handle's line, plane or sphere. With `nearest`, a ray that misses the sphere
    /// gives the closest point on it.
    std::optional<Vec3> pick(QPointF pixel, const Handle& handle, bool nearest) const;
};

/// The camera a share of the way from one view to another, turning the shorter way round.
Camera cameraBetween(const Camera& from, Camera to, double share);
/// The motion's extent, widened so that axes along its edges stand clear of the bodies.
Box axesBox(Box extent);
/// The radius of the scene's sphere about the origin, or 0.
double sphereRadius(const Scene& scene);

} // namespace arcwise
