#include "scene/scene.h"

namespace arcwise {

void Scene::append(const Scene& other) {
    marks.insert(marks.end(), other.marks.begin(), other.marks.end());
    bodies.insert(bodies.end(), other.bodies.begin(), other.bodies.end());
    handles.insert(handles.end(), other.handles.begin(), other.handles.end());
}

Box Scene::bounds() const {
    Box box;
    for (const Mark& mark : marks) {
        if (!mark.framed)
            continue;
        const Vec3 reach = mark.shape == Shape::Sphere ? Vec3{1, 1, 1} * mark.size : Vec3{};
        for (const Vec3& point : mark.points) {
            box.include(point - reach);
            box.include(point + reach);
        }
    }
    for (const Handle& handle : handles)
        box.include(handle.position);
    if (box.x.empty())
        box.include({});
    return box;
}

Points arcPoints(Vec3 centre, double radius, Vec3 from, Vec3 towards, double sweep) {
    const int pieces = 2 + static_cast<int>(std::abs(sweep) * 15);
    Points points;
    for (int i = 0; i <= pieces; ++i) {
        const double angle = sweep * i / pieces;
        points.push_back(centre + (from * std::cos(angle) + towards * std::sin(angle)) * radius);
    }
    return points;
}

Points circlePoints(Vec3 centre, double radius) {
    return arcPoints(centre, radius, {1, 0}, kUp, 2 * kPi);
}

} // namespace arcwise
