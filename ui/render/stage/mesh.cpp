#include "render/stage/mesh.h"

namespace arcwise {
namespace {

constexpr int kSides = 8;

/// The direction of spoke `index` among `sides` evenly spaced around an axis. Spoke 0 is `first`.
Vec3 spoke(Vec3 axis, Vec3 first, int index, int sides = kSides) {
    const double angle = 2 * kPi * index / sides;
    return first * std::cos(angle) + cross(axis, first) * std::sin(angle);
}

} // namespace

void Mesh::addTriangle(Vec3 a, Vec3 b, Vec3 c, const QColor& colour) {
    const Vec3 normal = normalized(cross(b - a, c - a));
    for (const Vec3 corner : {a, b, c})
        m_vertices.push_back({corner, normal, colour.rgba()});
}

void Mesh::addQuad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    m_vertices.insert(m_vertices.end(), {a, b, c, a, c, d});
}

void Mesh::addCone(Vec3 from, Vec3 to, double fromRadius, double toRadius, const QColor& colour) {
    const Vec3 axis = normalized(to - from);
    const Vec3 first = anyPerpendicular(axis);
    const QRgb rgba = colour.rgba();
    Vec3 a = first;
    for (int i = 1; i <= kSides; ++i) {
        const Vec3 b = spoke(axis, first, i);
        addQuad({from + a * fromRadius, a, rgba}, {from + b * fromRadius, b, rgba}, {to + b * toRadius, b, rgba},
                {to + a * toRadius, a, rgba});
        a = b;
    }
}

void Mesh::addDisc(Vec3 centre, Vec3 normal, double innerRadius, double outerRadius, const QColor& colour) {
    constexpr int sides = 24;
    const Vec3 first = anyPerpendicular(normal);
    const auto at = [&](int index, double radius) {
        return Vertex{centre + spoke(normal, first, index, sides) * radius, normal, colour.rgba()};
    };
    for (int i = 0; i < sides; ++i)
        addQuad(at(i, innerRadius), at(i, outerRadius), at(i + 1, outerRadius), at(i + 1, innerRadius));
}

void Mesh::addSphere(Vec3 centre, double radius, const QColor& colour, int rings, double gridDegrees) {
    const double step = 180.0 / rings;
    const auto at = [&](int ring, int side) {
        const Vec3 normal = globeDirection(ring * step - 90, side * step);
        return Vertex{centre + normal * radius, normal, colour.rgba(),
                      gridDegrees > 0 ? QPointF(side, ring) * (step / gridDegrees) : QPointF(0.5, 0.5)};
    };
    for (int ring = 0; ring < rings; ++ring)
        for (int side = 0; side < 2 * rings; ++side)
            addQuad(at(ring, side), at(ring, side + 1), at(ring + 1, side + 1), at(ring + 1, side));
}

void Mesh::addTube(const Points& path, double radius, const QColor& colour, double dashLength) {
    double travelled = 0;
    for (size_t i = 1; i < path.size(); ++i) {
        const double span = length(path[i] - path[i - 1]);
        if (!(span > 0))
            continue;
        // Each piece overlaps the next a little, which closes the gaps on a bend.
        const Vec3 lap = (path[i] - path[i - 1]) * (0.2 * radius / span);
        const int pieces = dashLength > 0 ? static_cast<int>(std::min(200.0, std::ceil(2 * span / dashLength))) : 1;
        for (int j = 0; j < pieces; ++j) {
            const bool inked =
                dashLength <= 0 || std::fmod(travelled + span * (j + 0.5) / pieces, 1.5 * dashLength) < dashLength;
            if (inked)
                addCone(mix(path[i - 1], path[i], 1.0 * j / pieces),
                        mix(path[i - 1], path[i], (j + 1.0) / pieces) + lap, radius, radius, colour);
        }
        travelled += span;
    }
}

void Mesh::addArrow(Vec3 from, Vec3 to, double radius, const QColor& colour) {
    if (from == to)
        return;
    const Vec3 neck = to - normalized(to - from) * std::min(9 * radius, length(to - from));
    addCone(from, neck, radius, radius, colour);
    addCone(neck, to, 3.2 * radius, 0, colour);
}

void Mesh::addFlyingArrow(const Body& body, const Theme& theme) {
    const auto behind = [&](double share) { return body.position - body.forward * (share * body.size); };
    const QColor colour = theme.colour(body.hue);
    addCone(behind(0.18), behind(0), 0.055 * body.size, 0, theme.muted());
    for (int i = 0; i < 4; ++i)
        addCone(behind(0.18 + 0.205 * (i + 1)), behind(0.18 + 0.205 * i), 0.02 * body.size, 0.02 * body.size,
                body.hue == Hue::Angle ? theme.colour(Hue::Horizontal) : colour);
    for (int i = 0; i < 3; ++i) {
        const Vec3 out = spoke(body.forward, body.up, i, 3) * (0.11 * body.size);
        addTriangle(behind(0.68), behind(0.95), behind(0.8) + out, colour);
        addTriangle(behind(0.95), behind(1.02) + out, behind(0.8) + out, colour);
    }
}

void Mesh::addTarget(const Body& body, Vec3 eye, const Theme& theme) {
    const Vec3 towards = normalized(eye - body.position);
    const Vec3 face = normalized(body.forward * std::copysign(1.0, dot(body.forward, towards) + 0.6) + towards * 1.1);
    const double radius = body.size / 2;
    for (int ring = 0; ring < 5; ++ring)
        addDisc(body.position, face, ring * radius / 5, (ring + 1) * radius / 5,
                ring % 2 == 0 ? theme.colour(body.hue) : QColor(Qt::white));
    const QColor wood = theme.monochrome() ? QColor(0x909090) : QColor(0xa06a35);
    const Vec3 behind = body.position - face * (0.35 * radius);
    const Vec3 side = normalized(cross(face, kUp)) * (0.6 * radius);
    for (const Vec3& splay : {side, -side})
        if (const double top = behind.y - radius; top > 0)
            addCone({behind.x + splay.x, 0, behind.z + splay.z}, behind + splay * 0.5 - kUp * (0.9 * radius),
                    0.06 * radius, 0.06 * radius, wood);
}

void Mesh::addArcher(const Body& body, const Theme& theme) {
    const double size = body.size;
    const Vec3 left = cross(kUp, body.forward);
    // The bow is at the body's position, unless that would put the feet under the ground.
    Vec3 feet = body.position - body.forward * (0.4 * size) - kUp * (0.8 * size);
    feet.y = body.position.y < 0 ? feet.y : std::max(0.0, feet.y);
    const auto at = [&](double ahead, double above, double aside = 0) {
        return feet + (body.forward * ahead + kUp * above + left * aside) * size;
    };
    const QColor shirt = theme.monochrome() ? QColor(0x606060) : theme.colour(body.hue);
    const QColor skin = theme.monochrome() ? QColor(0xd0d0d0) : QColor(0xf0c8a0);
    const QColor wood = theme.monochrome() ? QColor(0x909090) : QColor(0xa06a35);
    if (feet.y > 0.05 * size) {
        addCone({feet.x, 0, feet.z}, feet, 0.3 * size, 0.26 * size, theme.rule);
        addDisc(feet, kUp, 0, 0.32 * size, theme.rule);
    }
    for (const double stride : {-0.14, 0.14})
        addCone(at(stride, 0), at(0.2 * stride, 0.5), 0.04 * size, 0.06 * size, QColor(0x55627d));
    addCone(at(0, 0.46), at(0, 0.82), 0.095 * size, 0.11 * size, shirt);
    addSphere(at(0, 0.92), 0.09 * size, skin, 5);
    addCone(at(0, 0.96), at(-0.04, 1.1), 0.1 * size, 0, shirt);
    addCone(at(0, 0.78), at(0.4, 0.8), 0.04 * size, 0.03 * size, shirt);
    addTube({at(0, 0.78), at(-0.2, 0.82, -0.08), at(0.06, 0.82, -0.08)}, 0.035 * size, shirt);
    const Points bow = arcPoints(at(0, 0.8), 0.42 * size, body.forward * cosDegrees(58) - kUp * sinDegrees(58),
                                 body.forward * sinDegrees(58) + kUp * cosDegrees(58), radians(116));
    addTube({bow[0], bow[bow.size() / 4], bow[bow.size() / 2], bow[3 * bow.size() / 4], bow.back()}, 0.022 * size,
            wood);
    addTube({bow.front(), at(0.06, 0.82), bow.back()}, 0.007 * size, theme.muted());
}

void Mesh::addShadow(const Mesh& caster, const QColor& colour) {
    for (const Vertex& vertex : caster.vertices())
        m_vertices.push_back({{vertex.position.x, 0, vertex.position.z}, {}, colour.rgba()});
}

void Mesh::addWalker(const Body& body, const Theme& theme) {
    const Vec3 left = cross(body.up, body.forward);
    const auto at = [&](double ahead, double aside, double above) {
        return body.position + (body.forward * ahead + left * aside + body.up * above) * body.size;
    };
    const double size = body.size;
    const QColor shirt = theme.monochrome() ? QColor(0x606060) : theme.colour(body.hue);
    const QColor skin = theme.monochrome() ? QColor(0xd0d0d0) : QColor(0xf0c8a0);
    const QColor dark(0x39445a);
    // Long limbs in full stride, which can be recognised from above as well as from the side.
    for (const double side : {-1.0, 1.0}) {
        const Vec3 knee = at(0.05 + 0.1 * side, 0.05 * side, 0.26);
        addCone(knee, at(0, 0.045 * side, 0.5), 0.042 * size, 0.055 * size, dark);
        addCone(at(0.2 * side, 0.05 * side, 0.03), knee, 0.032 * size, 0.042 * size, dark);
        addCone(at(0.2 * side - 0.03, 0.05 * side, 0.03), at(0.2 * side + 0.11, 0.05 * side, 0.03), 0.036 * size,
                0.02 * size, dark);
        addCone(at(0, 0.1 * side, 0.76), at(-0.2 * side, 0.14 * side, 0.56), 0.036 * size, 0.028 * size, shirt);
        addSphere(at(-0.22 * side, 0.145 * side, 0.54), 0.036 * size, skin, 3);
        addSphere(at(0.082, 0.04 * side, 0.92), 0.018 * size, Qt::black, 3);
    }
    addCone(at(0, 0, 0.46), at(0, 0, 0.77), 0.08 * size, 0.1 * size, shirt);
    addCone(at(0, 0, 0.77), at(0, 0, 0.81), 0.1 * size, 0.03 * size, shirt);
    addSphere(at(0, 0, 0.9), 0.095 * size, skin);
    addCone(at(0.085, 0, 0.89), at(0.14, 0, 0.88), 0.024 * size, 0, skin);
    addCone(at(0, 0, 0.95), at(0, 0, 1.01), 0.09 * size, 0.03 * size, dark);
    addTriangle(at(0.03, 0.08, 0.96), at(0.03, -0.08, 0.96), at(0.2, 0, 0.96), dark);
}

void Mesh::addBody(const Body& body, Vec3 eye, const Theme& theme) {
    if (body.figure == Figure::Arrow)
        addFlyingArrow(body, theme);
    else if (body.figure == Figure::Target)
        addTarget(body, eye, theme);
    else if (body.figure == Figure::Archer)
        addArcher(body, theme);
    else if (body.figure == Figure::Walker)
        addWalker(body, theme);
    else
        addSphere(body.position, body.size / 10, theme.colour(body.hue));
}

} // namespace arcwise
