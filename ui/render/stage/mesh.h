// Triangle meshes for 3D shapes and bodies.
#pragma once

#include "render/theme.h"

#include <QPointF>

namespace arcwise {

/// A list of triangles, with three vertices each.
class Mesh {
public:
    struct Vertex {
        Vec3 position;
        Vec3 normal;
        QRgb colour;
        /// Grid lines are drawn where either coordinate is a whole number.
        QPointF grid = {0.5, 0.5};
    };

    const std::vector<Vertex>& vertices() const { return m_vertices; }
    void addTriangle(Vec3 a, Vec3 b, Vec3 c, const QColor& colour);
    void addQuad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    /// A cylinder, or a cone where the radii differ.
    void addCone(Vec3 from, Vec3 to, double fromRadius, double toRadius, const QColor& colour);
    void addDisc(Vec3 centre, Vec3 normal, double innerRadius, double outerRadius, const QColor& colour);
    /// With a graticule every `gridDegrees`, if that is above zero.
    void addSphere(Vec3 centre, double radius, const QColor& colour, int rings = 6, double gridDegrees = 0);
    /// Dashed if `dashLength` is above zero.
    void addTube(const Points& path, double radius, const QColor& colour, double dashLength = 0);
    void addArrow(Vec3 from, Vec3 to, double radius, const QColor& colour);
    /// A target turns a little towards the `eye`, so that it is never seen edge-on.
    void addBody(const Body& body, Vec3 eye, const Theme& theme);
    /// Adds the shadow that `caster` throws on the ground with the sun overhead.
    void addShadow(const Mesh& caster, const QColor& colour);

private:
    void addFlyingArrow(const Body& body, const Theme& theme);
    void addTarget(const Body& body, Vec3 eye, const Theme& theme);
    void addArcher(const Body& body, const Theme& theme);
    void addWalker(const Body& body, const Theme& theme);

    std::vector<Vertex> m_vertices;
};

} // namespace arcwise
