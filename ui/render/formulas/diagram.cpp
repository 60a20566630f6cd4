#include "render/formulas/diagram.h"

#include "render/drawing.h"
#include "render/formulas/typeset.h"

namespace arcwise {
namespace {

void paintArrow(QPainter& painter, const QLineF& line, const QPen& pen, const QRectF& clip, const Look& look) {
    const QPointF back = (line.p1() - line.p2()) * (look.px(6) / line.length());
    const QPointF side(0.42 * back.y(), -0.42 * back.x());
    drawCurve(painter, {line.p1(), line.p2() + back}, pen, clip);
    fillClipped(painter, {line.p2(), line.p2() + back + side, line.p2() + back - side}, pen.color(), clip);
}

void paintLabel(QPainter& painter, QPointF anchor, const Mark& mark, const Format& format, const Look& look) {
    const Caption& caption = mark.caption;
    const MathBox box = typeset(caption.value ? notateValue(*caption.value, caption.unit, format)
                                              : notateSymbol(caption.symbol, mark.hue));
    const double size = look.px(14);
    const QPointF middle =
        anchor + QPointF(mark.after.x * (box.width * size / 2 + look.px(3)), -mark.after.y * 0.62 * size);
    paintMath(painter, box, middle + QPointF(-box.width * size / 2, 0.3 * size), size, *look.theme, mark.hue);
}

} // namespace

void paintDiagram(QPainter& painter, const QRectF& rect, const Scene& diagram, const Format& format, const Look& look) {
    const auto place = [&](Vec3 point) { return rect.bottomLeft() + QPointF(point.x, -point.y) * rect.height(); };
    // Marks may reach a little past the box.
    const QRectF clip = rect.adjusted(-rect.height(), -rect.height(), rect.height(), rect.height());
    painter.save();
    for (const Mark& mark : diagram.marks) {
        QPolygonF points;
        std::ranges::transform(mark.points, std::back_inserter(points), place);
        const QPen pen =
            look.pen(mark.hue, mark.hue == Hue::Muted || mark.dash > 0 ? Weight::Hair : Weight::Normal, mark.dash);
        if (mark.shape == Shape::Line)
            drawCurve(painter, points, pen, clip);
        else if (mark.shape == Shape::Vector)
            paintArrow(painter, {points[0], place(mark.points[0] + mark.points[1])}, pen, clip, look);
        else if (mark.shape == Shape::Label)
            paintLabel(painter, points[0], mark, format, look);
        else
            drawDot(painter, points[0], look.px(3.7), pen.color(), look);
    }
    painter.restore();
}

} // namespace arcwise
