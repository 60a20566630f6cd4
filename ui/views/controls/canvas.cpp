#include "views/controls/canvas.h"

#include "render/drawing.h"

namespace arcwise {

void prepareCanvas(QImage& image, const QWidget& widget, const QColor& paper) {
    const QSize size = widget.size() * widget.devicePixelRatioF();
    const QImage::Format format = paper.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
    if (image.size() != size || image.format() != format)
        image = QImage(size, format);
    image.setDevicePixelRatio(widget.devicePixelRatioF());
    image.fill(paper);
}

void paintFocusRing(QPainter& painter, const QWidget& widget, const Look& look) {
    if (!widget.hasFocus() || !widget.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    painter.setPen(QPen(look.theme->accent, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(widget.rect()).adjusted(1, 1, -1, -1));
}

void paintSketch(QPainter& painter, const QPolygonF& line, const QRectF& clip, const Look& look) {
    const QPen pen(faded(look.theme->colour(Hue::Angle), 0.75), look.px(3.5), Qt::SolidLine, Qt::RoundCap,
                   Qt::RoundJoin);
    if (line.size() > 1)
        drawCurve(painter, line, pen, clip);
    else
        for (const QPointF arm : {QPointF(7, 7), QPointF(7, -7)})
            drawCurve(painter, {line[0] - arm * look.scale, line[0] + arm * look.scale}, pen, clip);
}

} // namespace arcwise
