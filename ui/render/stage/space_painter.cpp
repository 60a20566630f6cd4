#include "render/stage/space_painter.h"

#include "render/captions/legend.h"
#include "render/drawing.h"
#include "render/scenery/art.h"
#include "render/scenery/earth.h"
#include "render/stage/space_axes.h"

#include <QPainterPath>

namespace arcwise {
namespace {

void prepareMarks(Scene& scene, const ViewModel& viewModel, const QString& lit) {
    std::erase_if(scene.marks, [&](const Mark& mark) {
        return mark.points.empty() || (mark.layer == kHintLayer && !isLit(mark, lit));
    });
    for (Mark& mark : scene.marks) {
        if (mark.shape != Shape::Vector || mark.vectorUnit == Unit::Metre)
            continue;
        const auto typical = viewModel.stage.vectorSizes.find(mark.vectorUnit);
        const bool known = typical != viewModel.stage.vectorSizes.end() && typical->second > 0;
        mark.points[1] = mark.points[1] * (known ? 0.22 * viewModel.stage.extent.size() / typical->second : 0);
    }
}

struct Projector {
    QPainter& painter;
    const SpaceScene& scene;
    const Camera& camera;
    const Look& look;
    QRectF clip{{}, camera.size};
    Vec3 eye = camera.eye();

    QPolygonF pixels(const Points& points) const {
        return polygonOf(points, [this](Vec3 point) { return camera.toPixel(point); });
    }

    bool isInView(const QPolygonF& corners) const {
        return std::ranges::all_of(corners,
                                   [&](QPointF corner) { return std::isfinite(corner.x()) && clip.contains(corner); });
    }

    void fill(const Points& outline, const QColor& colour) const {
        fillClipped(painter, pixels(camera.inFront(outline, true)), colour, clip);
    }

    /// Projects the parts of a line that the sphere hides, or the visible parts if `hidden` is false.
    QPolygonF part(const Points& line, bool hidden) const {
        const Points points = camera.inFront(line, false);
        const int pieces = points.size() < 8 ? 16 : 1;
        QPolygonF polygon;
        for (size_t i = 1; i < points.size(); ++i)
            for (int j = 0; j < pieces; ++j) {
                const Vec3 a = mix(points[i - 1], points[i], 1.0 * j / pieces);
                const Vec3 b = mix(points[i - 1], points[i], (j + 1.0) / pieces);
                if (scene.hides(b, eye) == hidden)
                    polygon << camera.toPixel(a) << camera.toPixel(b);
                else
                    polygon << QPointF(std::nan(""), 0);
            }
        return polygon;
    }

    /// The same lighting as in lit.frag. A zero normal marks a surface that keeps its own colour.
    QColor shaded(const QColor& colour, Vec3 normal) const {
        const double facing = std::copysign(1.0, dot(normal, camera.back())) * dot(normal, camera.light());
        return length(normal) > 0.1 ? blend(Qt::black, colour, std::min(1.0, 0.7 + 0.36 * facing)) : colour;
    }

    /// Darker away from the light, as a ball is.
    void shadeGlobe(const QPolygonF& outline) const {
        const QRectF disc = outline.boundingRect();
        const QPointF brightest = camera.toPixel(camera.light() * scene.sphere);
        if (look.theme->monochrome() || !std::isfinite(disc.width() + brightest.x()) ||
            disc.width() > 20 * clip.width())
            return;
        QRadialGradient shade(disc.center(), disc.width() / 2, (disc.center() + 3 * brightest) / 4);
        for (const auto& [position, darkness] : {std::pair{0.0, 0.0}, {0.45, 0.02}, {0.8, 0.1}, {1.0, 0.24}})
            shade.setColorAt(position, faded(Qt::black, darkness));
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        painter.drawPolygon(outline);
    }

    void ground(const Mark& mark) const {
        const double reach = mark.size;
        fill({{-reach, 0, -reach}, {reach, 0, -reach}, {reach, 0, reach}, {-reach, 0, reach}},
             scene.groundColour(*look.theme));
        for (const double tick : ticksIn({-reach, reach}, scene.gridStep))
            for (const Points& line :
                 {Points{{tick, 0, -reach}, {tick, 0, reach}}, Points{{-reach, 0, tick}, {reach, 0, tick}}})
                drawCurve(painter, part(line, false),
                          QPen(blend(scene.groundColour(*look.theme), look.theme->ink(), 0.14), 1), clip);
        Mesh shadows;
        scene.addShadows(shadows, eye, *look.theme);
        QPainterPath dark;
        dark.setFillRule(Qt::WindingFill);
        for (size_t i = 0; i < shadows.vertices().size(); i += 3) {
            const Mesh::Vertex* corners = &shadows.vertices()[i];
            // Give all triangles the same winding, so that overlapping ones do not cancel out.
            const bool upwards =
                cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position).y > 0;
            if (const QPolygonF triangle =
                    pixels({corners[0].position, corners[upwards ? 1 : 2].position, corners[upwards ? 2 : 1].position});
                isInView(triangle))
                dark.addPolygon(triangle);
        }
        if (!dark.isEmpty())
            painter.fillPath(dark, QColor::fromRgb(shadows.vertices()[0].colour));
    }

    void globe() const {
        const double rim = std::sqrt(std::max(0.0, 1 - squared(scene.sphere / length(eye))));
        const Vec3 first = anyPerpendicular(eye);
        const QPolygonF outline = pixels(arcPoints(eye * squared(scene.sphere / length(eye)), rim * scene.sphere, first,
                                                   cross(normalized(eye), first), 2 * kPi));
        fillClipped(painter, outline, faded(SpaceScene::globeColour(*look.theme), 0.62), clip);
        if (scene.showsEarth())
            paintLand(painter,
                      {normalized(eye), scene.sphere / length(eye),
                       [this](Vec3 point) { return camera.toPixel(point * scene.sphere); }},
                      faded(landColour(*look.theme), 0.72), *look.theme, clip);
        shadeGlobe(outline);
        const QPen pen(blend(seaColour(*look.theme), look.theme->ink(), look.theme->monochrome() ? 0.4 : 0.2), 1);
        drawCurve(painter, outline, pen, clip);
        for (int i = 0; i < 6; ++i) {
            drawCurve(painter, part(arcPoints({}, scene.sphere, kUp, globeDirection(0, 30 * i), 2 * kPi), false), pen,
                      clip);
            const Vec3 ring = polar(scene.sphere, 30 * i - 90);
            drawCurve(painter, part(arcPoints(kUp * ring.y, ring.x, {1, 0, 0}, {0, 0, 1}, 2 * kPi), false), pen, clip);
        }
    }

    void mark(const Mark& mark, bool hidden) const {
        const QColor colour = look.theme->colour(mark.hue);
        QPen pen = look.pen(mark.hue, mark.weight, mark.dash);
        if (isLit(mark, scene.lit))
            pen.setWidthF(2.2 * pen.widthF());
        if (mark.shape == Shape::Line)
            drawCurve(painter, part(mark.points, hidden), pen, clip);
        if (mark.shape == Shape::Region && hidden == (scene.sphere > 0))
            fill(mark.points, faded(colour, scene.sphere > 0 ? 0.4 : 0.07));
        if (mark.shape == Shape::Vector && scene.hides(mark.points[0], eye) == hidden)
            drawArrow(painter, camera.toPixel(mark.points[0]), camera.toPixel(mark.points[0] + mark.points[1]), pen,
                      clip);
        for (size_t i = 0; mark.shape == Shape::Point && i < mark.points.size(); ++i)
            if (const QPointF at = camera.toPixel(mark.points[i]);
                scene.hides(mark.points[i], eye) == hidden && std::isfinite(at.x()) && clip.contains(at))
                drawDot(painter, at, look.px(isLit(mark, scene.lit) ? 8 : 4.2), colour, look);
    }

    /// Paints the bodies as flat-shaded triangles, from back to front.
    void bodies(bool hidden) const {
        Mesh mesh;
        for (const Scene* part : {&scene.still, &scene.moving})
            for (const Body& body : part->bodies)
                if (scene.hides(body.position + body.up * (body.size / 3), eye) == hidden)
                    mesh.addBody(body, eye, *look.theme);
        const std::vector<Mesh::Vertex>& vertices = mesh.vertices();
        std::vector<std::pair<double, size_t>> order;
        for (size_t i = 0; i < vertices.size(); i += 3)
            order.emplace_back(
                -length((vertices[i].position + vertices[i + 1].position + vertices[i + 2].position) / 3 - eye), i);
        std::ranges::sort(order);
        for (const auto& [depth, i] : order) {
            const QPolygonF triangle =
                pixels({vertices[i].position, vertices[i + 1].position, vertices[i + 2].position});
            if (!isInView(triangle))
                continue;
            const Vec3 normal = normalized(vertices[i].normal + vertices[i + 1].normal + vertices[i + 2].normal);
            const QColor colour = shaded(QColor::fromRgb(vertices[i].colour), normal);
            // The outline closes the hairline gaps that antialiasing leaves between triangles.
            painter.setPen(QPen(colour, 0.5, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
            painter.setBrush(colour);
            painter.drawPolygon(triangle);
        }
    }

    void layer(bool hidden) const {
        for (const Scene* part : {&scene.still, &scene.moving})
            for (const Mark& each : part->marks)
                mark(each, hidden);
        bodies(hidden);
    }
};

/// Labels the cities that are at a marked point if `marked` is set, and otherwise the rest where there is room.
void nameCities(QPainter& painter, const Projector& projector, const Format& format, bool marked,
                CaptionPlacer& placer) {
    const SpaceScene& scene = projector.scene;
    for (const City& city : scene.showsEarth() ? cities() : std::vector<City>{}) {
        const Vec3 place = city.direction * scene.sphere;
        const auto mark = std::ranges::find_if(scene.still.marks, [&](const Mark& each) {
            return each.shape == Shape::Point && each.given && length(each.points[0] - place) < 0.02 * scene.sphere;
        });
        const double facing = dot(city.direction, normalized(projector.eye - place));
        if (marked != (mark != scene.still.marks.end()) || facing < (marked ? 0 : 0.35))
            continue;
        const QPointF at = projector.camera.toPixel(place);
        const CaptionBox name({.text = city.name}, marked ? mark->hue : Hue::Muted, format, projector.look);
        if (!marked && placer.isTaken(QRectF(at - QPointF(2, 2), QSizeF(4, 4))))
            continue;
        if (!placer.place(painter, name, {at, {0, 1}, marked ? 12.0 : 3.0, marked}).isNull() && !marked)
            drawDot(painter, at, projector.look.px(2.6), projector.look.theme->muted(), projector.look);
    }
}

} // namespace

SpaceScene::SpaceScene(const ViewModel& viewModel, double t, const Look& look, const QString& lit, const Scene& added)
    : still(viewModel.stage.scene), moving(viewModel.stage.sceneAt(t)), sphere(sphereRadius(still)), lit(lit),
      withScenery(!look.plain) {
    if (look.plain)
        std::erase_if(still.bodies, [](const Body& body) { return body.figure == Figure::Archer; });
    moving.append(added);
    prepareMarks(still, viewModel, lit);
    prepareMarks(moving, viewModel, lit);
    const double metre = viewModel.format.shown(1, Unit::Metre);
    for (Mark& mark : still.marks)
        if (mark.shape == Shape::Ground) {
            gridStep = tickStep(mark.size * metre / 6) / metre;
            mark.size = gridStep * std::ceil(mark.size / gridStep);
        }
    for (const auto& [name, direction] : {std::pair{"x", Vec3{1, 0, 0}}, {"y", kUp}, {"z", Vec3{0, 0, 1}}})
        if (sphere > 0)
            still.add({.shape = Shape::Vector,
                       .points = {direction * sphere, direction * (0.12 * sphere)},
                       .hue = Hue::Muted,
                       .caption = {name},
                       .weight = Weight::Hair});
}

bool SpaceScene::hides(Vec3 point, Vec3 eye) const {
    const Vec3 ray = point - eye;
    return length(eye + ray * std::clamp(-dot(eye, ray) / dot(ray, ray), 0.0, 1.0)) < 0.999 * sphere;
}

QColor SpaceScene::groundColour(const Theme& theme) const {
    return withScenery && !theme.monochrome() ? toned(0x6db552, 0.24, theme) : theme.ground;
}

QColor SpaceScene::globeColour(const Theme& theme) {
    // Deeper than the sea on a flat map, since shade would turn a pale blue grey.
    return theme.monochrome() ? theme.paper : blend(theme.paper, theme.accent, 0.3);
}

void SpaceScene::addShadows(Mesh& mesh, Vec3 eye, const Theme& theme) const {
    Mesh casters;
    for (const Scene* part : {&still, &moving})
        for (const Body& body : part->bodies)
            if (gridStep > 0 && body.position.y >= 0)
                casters.addBody(body, eye, theme);
    mesh.addShadow(casters, blend(groundColour(theme), Qt::black, 0.3));
}

void paintProjection(QPainter& painter, const SpaceScene& scene, const Camera& camera, const Look& look) {
    const Projector projector{painter, scene, camera, look};
    for (const Mark& mark : scene.still.marks)
        if (mark.shape == Shape::Ground)
            projector.ground(mark);
    if (scene.sphere > 0) {
        projector.layer(true);
        projector.globe();
    }
    projector.layer(false);
}

CaptionPlacer paintSpaceCaptions(QPainter& painter, const SpaceScene& scene, const ViewModel& viewModel,
                                 const Camera& camera, const Look& look, const std::vector<QRectF>& kept) {
    const QRectF area = QRectF({}, camera.size).adjusted(4, 4, -4, -4);
    CaptionPlacer placer(area, look);
    const QSizeF legend = legendSize(viewModel.stage.legend, {0.6 * area.width(), area.height() / 2}, look);
    const QRectF corner(area.topRight() - QPointF(legend.width(), 0), legend);
    paintLegend(painter, corner, viewModel.stage.legend, look);
    placer.reserve(corner);
    for (const QRectF& rect : kept)
        placer.reserve(rect);
    const SpaceAxes axes(viewModel, scene.gridStep, camera, look);
    axes.paintLines(painter, placer);
    const Projector projector{painter, scene, camera, look};
    for (const Scene* part : {&scene.still, &scene.moving}) {
        for (const Mark& mark : part->marks)
            if (mark.shape == Shape::Vector)
                placer.avoid(projector.pixels({mark.points[0], mark.points[0] + mark.points[1]}));
            else if (mark.shape == Shape::Line)
                placer.avoid(projector.pixels(mark.points));
        for (const Body& body : part->bodies)
            for (const double share : {0.1, 0.35, 0.6, 0.85}) {
                const Vec3 along = body.figure == Figure::Walker   ? body.up
                                   : body.figure == Figure::Arrow  ? -body.forward
                                   : body.figure == Figure::Archer ? -kUp * 0.8 - body.forward * 0.5
                                                                   : Vec3{};
                const Vec3 point = body.position + along * (share * body.size);
                if (const QPointF at = camera.toPixel(point); std::isfinite(at.x()))
                    placer.reserve(at, (body.figure == Figure::Target ? 0.4 : 0.12) * body.size * camera.focalLength() /
                                           camera.depthOf(point));
            }
    }
    nameCities(painter, projector, viewModel.format, true, placer);
    for (const Scene* part : {&scene.still, &scene.moving})
        for (const Mark& mark : part->marks) {
            const size_t count = mark.points.size();
            const Vec3 anchor = mark.shape == Shape::Vector
                                    ? mark.points[0] + mark.points[1]
                                    : mix(mark.points[(count - 1) / 2], mark.points[count / 2], 0.5);
            const QPointF at = camera.toPixel(anchor);
            if (mark.caption.empty() || !std::isfinite(at.x()) ||
                (mark.hue == Hue::Muted && scene.hides(anchor, projector.eye)))
                continue;
            const QPointF towards = mark.shape == Shape::Vector  ? at - camera.toPixel(mark.points[0])
                                    : mark.shape == Shape::Point ? QPointF(0, -1)
                                                                 : QPointF(0, 1);
            placer.name(placer.place(painter, {mark.caption, mark.hue, viewModel.format, look},
                                     {at, std::isfinite(towards.x()) ? towards : QPointF(1, 0),
                                      mark.shape == Shape::Point ? 11.0 : 5.0, mark.hue != Hue::Muted}),
                        mark.quantity);
        }
    axes.paintNumbers(painter, placer);
    nameCities(painter, projector, viewModel.format, false, placer);
    return placer;
}

} // namespace arcwise
