#include "render/stage/stage_painter.h"

#include "render/captions/legend.h"
#include "render/drawing.h"
#include "render/scenery/backdrop.h"
#include "render/stage/bodies.h"
#include "render/stage/construction.h"
#include "render/stage/graph_axes.h"
#include "render/stage/stage_axes.h"
#include "render/text.h"

namespace arcwise {

namespace {

/// The points of a curve that are in view, among which its label finds a place.
QPolygonF pointsWithin(QPolygonF curve, const QRectF& area) {
    curve.removeIf([&](QPointF point) { return std::isnan(point.y()) || !area.contains(point); });
    return curve;
}

} // namespace

QPolygonF StagePainter::outlineOf(const Mark& mark) const {
    if (mark.across) {
        const std::vector<Mark>& still = m_viewModel.stage.scene.marks;
        const bool isStill = std::ranges::any_of(still, [&](const Mark& each) { return &each == &mark; });
        if (const auto known = m_curves.find(&mark); known != m_curves.end())
            return known->second;
        QPolygonF curve = m_map.toPixels(mark.across(m_map.visible()));
        if (isStill)
            m_curves.emplace(&mark, curve);
        return curve;
    }
    const Vec3 first = mark.points[0];
    switch (mark.shape) {
    case Shape::Vector: {
        const QPointF from = m_map.tipOf(first, mark.after, mark.vectorUnit);
        const QPointF way = m_map.tipOf(first, mark.after + mark.points[1], mark.vectorUnit) - from;
        return {from, from + unitOf(way) * std::min(norm(way), m_map.area.height())};
    }
    case Shape::Angle: {
        const double sweep = std::atan2(cross(mark.points[1], mark.points[2]).z, dot(mark.points[1], mark.points[2]));
        return m_map.toPixels(arcPoints(first, mark.size > 0 ? mark.size : m_look.px(42) / m_map.scale, mark.points[1],
                                        cross({0, 0, 1}, mark.points[1]), sweep));
    }
    case Shape::Ground: {
        const Box box = m_map.visible();
        const double incline = (mark.points[1].y - first.y) / (mark.points[1].x - first.x);
        return m_map.toPixels({{box.x.low, first.y + (box.x.low - first.x) * incline},
                               {box.x.high, first.y + (box.x.high - first.x) * incline}});
    }
    case Shape::Dimension:
        return m_map.toPixels({first, mark.points[1]});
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
    if (outline.isEmpty())
        return;
    const bool solid = mark.shape == Shape::Ground || mark.hue == Hue::Muted;
    const bool withScenery = hasBackdrop(m_viewModel.stage.scenery, m_look);
    if (withScenery && !isLit(mark, m_lit) &&
        (mark.shape == Shape::Ground || (mark.shape == Shape::Sphere && m_viewModel.stage.scenery.earth)))
        return drawCurve(painter, outline, QPen(faded(theme.muted(), 0.6), m_look.px(1)), area);
    const QPen edge = isLit(mark, m_lit)
                          ? QPen(theme.accent, m_look.px(3))
                          : m_look.pen(solid ? Hue::Muted : mark.hue, solid ? Weight::Normal : Weight::Hair);
    // In a moving frame the ground is drawn over the paths, so it must be translucent.
    const QColor fill = solid && m_viewModel.stage.frame.moves ? faded(theme.muted(), theme.monochrome() ? 0 : 0.12)
                        : solid                                ? theme.ground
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
                drawHalo(painter, point, mark.hue, m_look, outline.size() == 1);
            if (outline.size() < 60)
                placer.reserve(point, radius);
            else
                placer.avoid({point - QPointF(radius, radius) / 2, point + QPointF(radius, radius) / 2});
            if (outline.size() == 1)
                placer.name(QRectF(point, point).adjusted(-2 * radius, -2 * radius, 2 * radius, 2 * radius),
                            mark.quantity);
        }
        if (mark.marker == MarkerShape::None)
            drawDots(painter, outline, radius, colour, m_look, mark.dash != 0, area);
        else
            drawMarkers(painter, outline, mark.marker, mark.hue, m_look, area.adjusted(-1, -1, 1, 1));
        return;
    }
    if (lit)
        drawCurve(painter, outline, QPen(faded(colour, 0.25), m_look.px(11), Qt::SolidLine, Qt::RoundCap), area);
    QPen pen = m_look.pen(mark.hue, mark.weight, mark.dash);
    if (mark.shape == Shape::Vector) {
        pen.setWidthF(m_look.px(mark.weight == Weight::Hair ? 1.6 : 2.6));
        drawArrow(painter, outline[0], outline[1], pen,
                  area.adjusted(-m_look.px(10), -m_look.px(22), m_look.px(10), m_look.px(4)));
    } else if (mark.shape == Shape::Arrow) {
        drawArrow(painter, outline[0], outline[1], pen, area);
    } else if (mark.shape == Shape::Dimension) {
        pen.setWidthF(m_look.px(1.2));
        for (const QPointF& end : outline)
            drawArrow(painter, (outline[0] + outline[1]) / 2, end, pen, area);
    } else {
        if (mark.solid)
            pen.setWidthF(m_look.px(mark.hue == Hue::Muted ? 4 : 7));
        drawCurve(painter, outline, pen, area);
    }
    if (mark.shape == Shape::Angle)
        drawCurve(painter, {m_map.toPixel(mark.points[0]), outline[0] + QPointF(m_look.px(mark.size > 0 ? 22 : 10), 0)},
                  m_look.pen(Hue::Muted, Weight::Hair), area);
    // Captions may cover faint lines, since many of those would leave no free space.
    placer.avoid(outline, mark.weight == Weight::Hair && mark.hue == Hue::Muted);
    if (mark.shape == Shape::Vector)
        placer.reserve(outline[1] - unitOf(outline[1] - outline[0]) * m_look.px(6), m_look.px(5));
}

std::optional<StagePainter::Label> StagePainter::labelOf(const Mark& mark) const {
    QPolygonF outline = outlineOf(mark);
    if (mark.across)
        outline = pointsWithin(outline, m_map.area.marginsRemoved(QMarginsF(0, 12, 0, 12) * m_look.scale));
    if (outline.isEmpty())
        return {};
    QPointF anchor = outline[0];
    QPointF towards(0, -1);
    double gap = 9;
    if (mark.shape == Shape::Vector) {
        if (norm(outline[1] - outline[0]) < 2)
            return {};
        anchor = m_map.area.contains(outline[1]) ? outline[1] : (outline[0] + outline[1]) / 2;
        towards = outline[1] - outline[0];
        gap = 11;
        if (mark.after != Vec3{}) {
            anchor = (outline[0] + outline[1]) / 2;
            towards = {mark.after.x, -mark.after.y};
            gap = 5;
        }
        if (mark.captionShift != Vec3{}) {
            anchor = m_map.tipOf(mark.points[0], mark.points[1] + mark.captionShift, mark.vectorUnit);
            anchor = {std::clamp(anchor.x(), m_map.area.left(), m_map.area.right()),
                      std::clamp(anchor.y(), m_map.area.top(), m_map.area.bottom())};
            towards = {0, -1};
            gap = 2;
        }
    } else if (mark.shape == Shape::Angle) {
        anchor = outline[outline.size() / 2];
        towards = unitOf(anchor - m_map.toPixel(mark.points[0])) + QPointF(0.6, 0);
        gap = 4;
    } else if (mark.shape == Shape::Dimension || mark.shape == Shape::Arrow) {
        const QPointF way = outline[1] - outline[0];
        anchor = outline[0] + way / 2;
        towards = mark.shape == Shape::Dimension ? QPointF(mark.points[2].x, -mark.points[2].y)
                  : way.x() < 0                  ? QPointF(-way.y(), way.x())
                                                 : QPointF(way.y(), -way.x());
        gap = 4;
    } else if (mark.shape == Shape::Label && mark.caption.words) {
        gap = 2;
    } else if (mark.shape == Shape::Line) {
        const qsizetype i = std::min(outline.size() * (mark.across && !mark.solid ? 7 : 5) / 8, outline.size() - 1);
        const QPointF way = outline[i] - outline[std::max<qsizetype>(0, i - 1)];
        anchor = outline[i] - way / 2;
        towards = way.x() < 0 ? QPointF(-way.y(), way.x()) : QPointF(way.y(), -way.x());
        if (mark.points.size() > 8 && norm(outline.first() - outline.last()) < 1)
            towards = anchor - outline.boundingRect().center();
    } else if (mark.minor) {
        gap = 1;
    } else if (mark.shape == Shape::Label) {
        towards = {1, 0};
    } else if (mark.hue == Hue::Horizontal) {
        towards = {0, 1};
    }
    return Label{mark.caption,
                 mark.hue,
                 {anchor, towards, gap, !mark.minor},
                 mark.caption.words ? QString(kOwnLabel) : mark.quantity};
}

void StagePainter::placeLabel(QPainter& painter, Label label, CaptionPlacer& placer) const {
    QRectF rect = placer.place(painter, boxOf(label), label.request);
    // If the whole caption does not fit, its symbol alone still identifies the mark.
    if (rect.isNull() && label.caption.hasNumbers() && (!label.caption.symbol.isEmpty() || label.caption.formulas)) {
        label.caption.removeNumbers();
        rect = placer.place(painter, boxOf(label), label.request);
    }
    // The teacher's own label is never left out. If no place is clear of the lines, it covers one.
    if (rect.isNull() && label.caption.words) {
        CaptionPlacer overLines = placer.withoutLines();
        rect = overLines.place(painter, boxOf(label), label.request);
        placer.reserve(rect);
    }
    placer.name(rect, label.quantity);
}

std::vector<StagePainter::Label> StagePainter::paintScene(QPainter& painter, const Scene& scene,
                                                          CaptionPlacer& placer) const {
    const auto isArea = [](const Mark& mark) {
        return mark.shape == Shape::Ground || mark.shape == Shape::Region || mark.shape == Shape::Sphere;
    };
    for (const Mark& mark : scene.marks)
        if (shows(mark) && isArea(mark)) {
            paintArea(painter, mark);
            if (mark.shape == Shape::Ground)
                placer.avoid(outlineOf(mark));
        }
    const auto paintAndReserve = [&](const Body& body) { placer.reserve(paintBody(painter, body, m_map, m_look)); };
    for (const Body& body : scene.bodies)
        if (body.figure == Figure::Launcher)
            paintAndReserve(body);
    for (const Mark& mark : scene.marks)
        if (shows(mark) && !isArea(mark) && mark.shape != Shape::Label)
            paintStroke(painter, mark, placer);
    for (auto body = scene.bodies.rbegin(); body != scene.bodies.rend(); ++body)
        if (body->figure != Figure::Launcher)
            paintAndReserve(*body);
    for (const Handle& handle : scene.handles)
        if (!handle.fine)
            placer.reserve(m_map.placeOf(handle), m_look.px(11));

    std::vector<Label> labels;
    for (const Body& body : scene.bodies)
        if (!body.label.isEmpty())
            labels.push_back({{.text = body.label}, body.hue, {m_map.toPixel(body.position), {1, -1}, 20}});
    // The teacher's own captions are placed first. Among the others, those of points have the fewest good positions.
    const auto rankOf = [](const Mark& mark) {
        return mark.minor ? 4 : (mark.caption.words ? 0 : 2) + (mark.shape == Shape::Point ? 0 : 1);
    };
    for (const int rank : {0, 1, 2, 3, 4})
        for (const Mark& mark : scene.marks)
            if (shows(mark) && !mark.caption.empty() && rank == rankOf(mark))
                if (const std::optional<Label> label = labelOf(mark))
                    labels.push_back(*label);
    return labels;
}

void StagePainter::paintBackground(QPainter& painter, double t) const {
    if (m_viewModel.model->isGraph())
        return paintGraphAxes(painter, m_viewModel, m_map, m_look);
    paintBackdrop(painter, m_viewModel, m_map, m_look, t);
    paintStageAxes(painter, m_viewModel, m_map, m_look);
}

StagePainter::Still StagePainter::paintStill(QPainter& painter, const Points& earlier, const Scene& added) const {
    drawCurve(painter, m_map.toPixels(earlier), QPen(faded(m_look.theme->muted(), 0.3), m_look.px(2.5)), m_map.area);
    const QRectF room = m_map.area.adjusted(0, -m_look.px(20), 0, 0);
    Still still{{room, m_look}, {}};
    if ((!m_look.plain && (m_viewModel.stage.scenery.photo || m_viewModel.stage.scenery.clip)) ||
        m_viewModel.stage.style.grid == Grid::Paper)
        still.placer.addBackgrounds();
    paintConstructionGraphs(painter, m_viewModel, m_map, m_look);
    const double titleEnd = paintStageTitles(painter, m_viewModel, m_map, m_look);
    if (const QString heading = QString(m_viewModel.stage.frame.name + "   " + m_viewModel.stage.note).trimmed();
        !heading.isEmpty()) {
        const QFont font = m_look.font(13, QFont::DemiBold);
        QRectF title(QPointF(titleEnd + m_look.px(4), room.top() - m_look.px(1)),
                     QPointF(room.right(), room.top() + m_look.px(19)));
        drawLabel(painter, title, Qt::AlignLeft, heading, font, m_look.theme->ink());
        title.setWidth(textSize(heading, font).width() + m_look.px(4));
        still.placer.reserve(title);
    }
    still.placer.reserve(QRectF(room.topLeft(), QPointF(titleEnd, room.top() + m_look.px(20))));
    still.placer.reserve(m_map.legend);
    if (m_viewModel.model->isGraph() && !m_viewModel.stage.style.axesHidden)
        for (const QRectF& strip : tickLabelStrips(m_map, m_look))
            still.placer.reserve(strip);
    for (const Mark& mark : added.marks)
        still.placer.avoid(outlineOf(mark));
    still.labels = paintScene(painter, m_viewModel.stage.scene, still.placer);
    paintLegend(painter, m_map.legend, stageLegend(m_viewModel), m_look);

    CaptionPlacer trial = still.placer;
    for (Label& label : still.labels)
        trial.reserve(label.rect = trial.find(boxOf(label), label.request));
    return still;
}

CaptionPlacer StagePainter::paintMoving(QPainter& painter, double t, const Still& still, const Scene& added) const {
    CaptionPlacer placer = still.placer;
    paintConstructionAt(painter, t, m_viewModel, m_map, m_look);
    std::vector<Label> moving = paintScene(painter, added, placer);
    std::ranges::move(paintScene(painter, m_viewModel.stage.sceneAt(t), placer), std::back_inserter(moving));

    std::vector<Label> displaced;
    for (const Label& label : still.labels) {
        if (label.rect.isNull() || !placer.isFree(label.rect)) {
            displaced.push_back(label);
            continue;
        }
        placer.put(painter, boxOf(label), label.request, label.rect);
        placer.name(label.rect, label.quantity);
    }
    for (const std::vector<Label>* labels : {&displaced, &moving})
        for (const Label& label : *labels)
            placeLabel(painter, label, placer);
    return placer;
}

void StagePainter::paint(QPainter& painter, double t) const {
    paintBackground(painter, t);
    paintMoving(painter, t, paintStill(painter));
}

} // namespace arcwise
