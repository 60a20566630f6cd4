#include "render/stage/stage_painter.h"

#include "render/drawing.h"
#include "render/stage/bodies.h"
#include "render/text.h"

namespace arcwise {

namespace {

ShownUnit lengthUnitFor(const Box& box, const Format& format) {
    return format.unitFor(std::max({-box.x.low, box.x.high, -box.y.low, box.y.high}), Unit::Metre);
}

} // namespace

StageMap StageMap::fitting(const Exhibit& exhibit, const QRectF& rect, const Look& look) {
    const Box& box = exhibit.extent;
    const double size =
        std::max({box.size(), 1e-9 * length({box.x.middle(), box.y.middle()}), box.size() > 0 ? 1e-30 : 1.0});
    const double unit = lengthUnitFor(box, exhibit.format).size;
    const double step = tickStep(size / unit / 5);
    const double farthest = std::max({size, std::abs(box.y.low), std::abs(box.y.high)}) / unit;
    const double tickWidth =
        look.px(7.5) * static_cast<double>(tickText(-step * std::ceil(farthest / step), step, exhibit.format).size());
    StageMap map{rect.adjusted(std::max(look.px(40), tickWidth + look.px(20)), look.px(24), -look.px(12), -look.px(26)),
                 {}};
    map.area.setSize(map.area.size().expandedTo({20, 20}));
    const bool thrown = exhibit.model->thrown;
    const double side = std::min(look.px(44), map.area.width() / 6);
    const double below = std::min(look.px(thrown ? 32 : 16), map.area.height() / 6);
    const double width = map.area.width() - 2 * side;
    const double height = map.area.height() - 2 * below;
    map.scale = std::min(width / std::max(box.x.span(), size / 50), height / std::max(box.y.span(), size / 50));
    map.centre = {box.x.middle(), box.y.middle()};
    if (thrown) {
        // Spare room goes where the throw can grow: above it, and on its own side of the origin.
        const double behind = std::clamp((size / 20 - box.x.low) / (box.x.span() + size / 10), 0.0, 1.0);
        map.centre = map.centre +
                     Vec3{(width / map.scale - box.x.span()) * (0.5 - behind), (height / map.scale - box.y.span()) / 2};
    }
    const double arrow = std::min(0.34 * map.area.height(), 0.2 * map.area.width());
    for (const auto& [unit, typical] : exhibit.vectorSizes)
        map.vectorScales[unit] = (unit == Unit::Speed    ? 1
                                  : unit == Unit::Newton ? 0.5
                                                         : 0.62) *
                                 arrow / (typical > 1e-100 ? typical : 10);
    return map;
}

QPolygonF StageMap::toPixels(const Points& points) const {
    QPolygonF pixels;
    pixels.reserve(std::ssize(points));
    for (const Vec3& point : points)
        pixels << toPixel(point);
    return pixels;
}

Box StageMap::visible() const {
    Box box;
    box.include(toWorld(area.topLeft()));
    box.include(toWorld(area.bottomRight()));
    return box;
}

void StagePainter::paintGrid(QPainter& painter) const {
    const Theme& theme = *m_look.theme;
    const Format& format = m_exhibit.format;
    const QRectF& area = m_map.area;
    const Box box = m_map.visible();
    const ShownUnit unit = lengthUnitFor(box, format);
    const double metre = 1 / unit.size;
    const double step = tickStep(m_look.px(70) / m_map.scale * metre);
    const QFont font = m_look.font(12);
    const CaptionBox xTitle = CaptionBox::axisTitle(
        {"", m_exhibit.seenByObserver ? "x′" : "x", Unit::Metre, "", Hue::Horizontal}, unit, format, m_look);
    const double titleX = area.right() - xTitle.size().width();
    xTitle.paint(painter, {titleX, area.bottom() + m_look.px(3)});
    CaptionBox::axisTitle({"", m_exhibit.seenByObserver ? "y′" : "y", Unit::Metre, "", Hue::Vertical}, unit, format,
                          m_look)
        .paint(painter, area.topLeft() - QPointF(m_look.px(28), m_look.px(22)));
    double written = -kInfinity;
    for (const double tick : ticksIn({box.x.low * metre, box.x.high * metre}, step)) {
        const double x = std::round(m_map.toPixel({tick / metre, 0}).x());
        painter.fillRect(QRectF(x, area.top(), 1, area.height()), tick == 0 ? theme.rule : theme.grid);
        const QString text = tickText(tick, step, format);
        const double half = textSize(text, font).width() / 2;
        if (x - half < written + m_look.px(6) || x + half > titleX - m_look.px(8))
            continue;
        drawText(painter, {x - half, area.bottom() + m_look.px(5)}, text, font, theme.muted());
        written = x + half;
    }
    for (const double tick : ticksIn({box.y.low * metre, box.y.high * metre}, step)) {
        const double y = std::round(m_map.toPixel({0, tick / metre}).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), tick == 0 ? theme.rule : theme.grid);
        if (y > area.top() + m_look.px(6))
            drawLabel(painter, {area.left() - 206, y - 10, 200, 20}, Qt::AlignRight, tickText(tick, step, format), font,
                      theme.muted());
    }
}

QPolygonF StagePainter::outlineOf(const Mark& mark) const {
    const Vec3 first = mark.points[0];
    switch (mark.shape) {
    case Shape::Vector: {
        const QPointF from = m_map.tipOf(first, mark.after, mark.vectorUnit);
        const QPointF way = m_map.tipOf(first, mark.after + mark.points[1], mark.vectorUnit) - from;
        return {from, from + unitOf(way) * std::min(norm(way), m_map.area.height())};
    }
    case Shape::Angle: {
        const double sweep = std::atan2(cross(mark.points[1], mark.points[2]).z, dot(mark.points[1], mark.points[2]));
        return m_map.toPixels(
            arcPoints(first, m_look.px(42) / m_map.scale, mark.points[1], cross({0, 0, 1}, mark.points[1]), sweep));
    }
    case Shape::Ground: {
        const Box box = m_map.visible();
        const double incline = (mark.points[1].y - first.y) / (mark.points[1].x - first.x);
        return m_map.toPixels({{box.x.low, first.y + (box.x.low - first.x) * incline},
                               {box.x.high, first.y + (box.x.high - first.x) * incline}});
    }
    case Shape::Sphere:
        return m_map.toPixels(circlePoints(first, std::max(mark.size, m_look.px(6) / m_map.scale)));
    default:
        return m_map.toPixels(mark.points);
    }
}

void StagePainter::paintArea(QPainter& painter, const Mark& mark) const {
    const Theme& theme = *m_look.theme;
    const QRectF& area = m_map.area;
    QPolygonF outline = outlineOf(mark);
    const bool solid = mark.shape == Shape::Ground || mark.hue == Hue::Muted;
    const QPen edge = isLit(mark, m_lit)
                          ? QPen(theme.accent, m_look.px(3))
                          : m_look.pen(solid ? Hue::Muted : mark.hue, solid ? Weight::Normal : Weight::Hair);
    // An observer's ground moves, and so is drawn over the paths.
    const QColor fill = solid && m_exhibit.seenByObserver ? faded(theme.muted(), theme.monochrome() ? 0 : 0.12)
                        : solid                           ? theme.ground
                                : faded(theme.colour(mark.hue), theme.monochrome() ? 0.1 : 0.16);
    if (mark.shape != Shape::Ground) {
        fillClipped(painter, outline, fill, area);
        drawCurve(painter, outline << QPointF(outline.first()), edge, area);
        return;
    }
    const QPointF a = outline[0];
    const QPointF b = outline[1];
    const double floor = std::max({area.bottom(), a.y(), b.y()});
    if (a.y() == b.y() && a.y() < floor)
        painter.fillRect(QRectF(QPointF(area.left(), std::max(area.top(), a.y())), area.bottomRight()), fill);
    else
        fillClipped(painter, {a, b, {b.x(), floor}, {a.x(), floor}}, fill, area);
    // A photocopier loses a tint, so in print the ground is hatched.
    for (int i = 1; theme.monochrome() && i * 9 < area.width(); ++i) {
        const QPointF top = a + (b - a) * (i * 9 / area.width());
        drawCurve(painter, {top, top + QPointF(-6, 6)}, QPen(theme.muted(), 0.7), area);
    }
    drawCurve(painter, outline, edge, area);
}

void StagePainter::paintStroke(QPainter& painter, const Mark& mark, CaptionPlacer& placer) const {
    const QPolygonF outline = outlineOf(mark);
    const QRectF& area = m_map.area;
    const QColor colour = m_look.theme->colour(mark.hue);
    const bool lit = isLit(mark, m_lit);
    if (mark.shape == Shape::Point) {
        const double radius = m_look.px(mark.weight == Weight::Hair ? 3 : mark.weight == Weight::Bold ? 5 : 4.2);
        for (const QPointF& point : outline) {
            if (!area.contains(point))
                continue;
            if (lit)
                drawHandle(painter, point, mark.hue, m_look, outline.size() == 1);
            if (outline.size() < 60)
                placer.reserve(point, radius);
            if (outline.size() == 1)
                placer.name(QRectF(point, point).adjusted(-2 * radius, -2 * radius, 2 * radius, 2 * radius),
                            mark.quantity);
        }
        drawDots(painter, outline, radius, colour, m_look, mark.dash != 0, area);
        return;
    }
    if (lit)
        drawCurve(painter, outline, QPen(faded(colour, 0.25), m_look.px(11), Qt::SolidLine, Qt::RoundCap), area);
    QPen pen = m_look.pen(mark.hue, mark.weight, mark.dash);
    if (mark.shape == Shape::Vector) {
        pen.setWidthF(m_look.px(mark.weight == Weight::Hair ? 1.6 : 2.6));
        drawArrow(painter, outline[0], outline[1], pen,
                  area.adjusted(-m_look.px(10), -m_look.px(22), m_look.px(10), m_look.px(4)));
    } else {
        if (mark.solid)
            pen.setWidthF(m_look.px(mark.hue == Hue::Muted ? 4 : 7));
        drawCurve(painter, outline, pen, area);
    }
    if (mark.shape == Shape::Angle)
        drawCurve(painter, {m_map.toPixel(mark.points[0]), outline[0] + QPointF(m_look.px(10), 0)},
                  m_look.pen(Hue::Muted, Weight::Hair), area);
    // A crowd of faint paths would leave a caption nowhere to go.
    if (mark.weight != Weight::Hair || mark.hue != Hue::Muted || outline.size() < 8)
        placer.avoid(outline);
}

void StagePainter::paintBody(QPainter& painter, const Body& body) const {
    if (const QPointF at = m_map.toPixel(body.position); m_map.area.contains(at))
        arcwise::paintBody(painter, body, at, m_look);
}

void StagePainter::paintCaption(QPainter& painter, const Mark& mark, CaptionPlacer& placer) const {
    const QPolygonF outline = outlineOf(mark);
    QPointF anchor = outline[0];
    QPointF towards(0, -1);
    double gap = 9;
    if (mark.shape == Shape::Vector) {
        if (norm(outline[1] - outline[0]) < 2)
            return;
        anchor = m_map.area.contains(outline[1]) ? outline[1] : (outline[0] + outline[1]) / 2;
        towards = outline[1] - outline[0];
        gap = 11;
        if (mark.after != Vec3{}) {
            anchor = (outline[0] + outline[1]) / 2;
            towards = {mark.after.x, -mark.after.y};
            gap = 5;
        }
    } else if (mark.shape == Shape::Angle) {
        anchor = outline[outline.size() / 2];
        towards = unitOf(anchor - m_map.toPixel(mark.points[0])) + QPointF(0.6, 0);
        gap = 4;
    } else if (mark.shape == Shape::Line) {
        const qsizetype i = std::min(outline.size() * 5 / 8, outline.size() - 1);
        const QPointF way = outline[i] - outline[std::max<qsizetype>(0, i - 1)];
        anchor = outline[i] - way / 2;
        towards = way.x() < 0 ? QPointF(-way.y(), way.x()) : QPointF(way.y(), -way.x());
        if (mark.points.size() > 8 && norm(outline.first() - outline.last()) < 1)
            towards = anchor - outline.boundingRect().center();
    } else if (mark.shape == Shape::Label) {
        towards = {1, 0};
    } else if (mark.hue == Hue::Horizontal) {
        towards = {0, 1};
    }
    placer.name(placer.place(painter, {mark.caption, mark.hue, m_exhibit.format, m_look}, anchor, towards, gap),
                mark.quantity);
}

void StagePainter::paintScene(QPainter& painter, const Scene& scene, CaptionPlacer& placer) const {
    const auto isArea = [](const Mark& mark) {
        return mark.shape == Shape::Ground || mark.shape == Shape::Region || mark.shape == Shape::Sphere;
    };
    for (const Mark& mark : scene.marks)
        if (shows(mark) && isArea(mark)) {
            paintArea(painter, mark);
            if (mark.shape == Shape::Ground)
                placer.avoid(outlineOf(mark));
        }
    for (const Body& body : scene.bodies)
        if (body.figure == Figure::Launcher)
            paintBody(painter, body);
    for (const Mark& mark : scene.marks)
        if (shows(mark) && !isArea(mark) && mark.shape != Shape::Label)
            paintStroke(painter, mark, placer);
    for (auto body = scene.bodies.rbegin(); body != scene.bodies.rend(); ++body) {
        if (body->figure != Figure::Launcher)
            paintBody(painter, *body);
        placer.reserve(m_map.toPixel(body->position), m_look.px(8));
    }
    for (const Body& body : scene.bodies)
        if (!body.label.isEmpty())
            placer.place(painter, {{.text = body.label}, body.hue, m_exhibit.format, m_look},
                         m_map.toPixel(body.position), {1, -1}, 18);
    for (const Handle& handle : scene.handles)
        if (!handle.fine)
            placer.reserve(m_map.placeOf(handle), m_look.px(9));
    // A point's caption has the fewest good places, so it chooses first.
    for (const bool points : {true, false})
        for (const Mark& mark : scene.marks)
            if (shows(mark) && !mark.caption.empty() && points == (mark.shape == Shape::Point))
                paintCaption(painter, mark, placer);
}

CaptionPlacer StagePainter::paintStill(QPainter& painter, const Points& earlier, const Scene& added) const {
    paintGrid(painter);
    drawCurve(painter, m_map.toPixels(earlier), QPen(m_look.theme->rule, m_look.px(2.5)), m_map.area);
    CaptionPlacer placer(m_map.area.adjusted(0, -m_look.px(20), 0, 0), m_look);
    // Measured first and drawn last, so that captions keep off it and lines go under it.

    const QRectF corner = m_map.area.adjusted(0, -m_look.px(22), 0, 0);
    placer.reserve(paintLegend(nullptr, corner, stageLegend(m_exhibit), m_look));
    if (!m_exhibit.watcher.isEmpty()) {
        const QFont font = m_look.font(14, QFont::DemiBold);
        const QRectF title(corner.topLeft() + QPointF(m_look.px(34), 0),
                           QSizeF(textSize(m_exhibit.watcher, font).width() + 2, m_look.px(20)));
        drawLabel(painter, title, Qt::AlignLeft, m_exhibit.watcher, font, m_look.theme->ink());
        placer.reserve(title);
    }
    placer.reserve(QRectF(corner.topLeft(), QSizeF(m_look.px(20), m_look.px(20))));
    for (const Mark& mark : added.marks)
        placer.avoid(outlineOf(mark));
    paintScene(painter, m_exhibit.scene, placer);
    paintLegend(&painter, corner, stageLegend(m_exhibit), m_look);
    return placer;
}

void StagePainter::paintMoving(QPainter& painter, double t, CaptionPlacer placer, const Scene& added) const {
    paintScene(painter, added, placer);
    paintScene(painter, m_exhibit.sceneAt(t), placer);
}

} // namespace arcwise
