#include "views/controls/canvas.h"

#include "render/drawing.h"

namespace arcwise {
namespace {

void fitCanvas(QImage& image, const QWidget& widget, QImage::Format format) {
    const QSize size = widget.size() * widget.devicePixelRatioF();
    if (image.size() != size || image.format() != format)
        image = QImage(size, format);
    image.setDevicePixelRatio(widget.devicePixelRatioF());
}

} // namespace

void prepareCanvas(QImage& image, const QWidget& widget, const QColor& paper) {
    fitCanvas(image, widget, paper.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(paper);
}

void KeptPicture::paint(const QWidget& widget, QPaintDevice& onto, const QRegion& needed,
                        const std::function<void(QPaintDevice&)>& draw) {
    const double ratio = widget.devicePixelRatioF();
    // At a fractional ratio the widget may start mid-pixel, so direct and cached painting would differ.
    if (m_state == State::New && ratio == std::round(ratio) && needed == widget.rect()) {
        m_state = State::ShownOnce;
        return draw(onto);
    }
    if (std::exchange(m_state, State::Kept) != State::Kept || m_image.size() != widget.size() * ratio ||
        m_image.devicePixelRatio() != ratio) {
        fitCanvas(m_image, widget, QImage::Format_RGB32);
        draw(m_image);
    }
    QPainter(&onto).drawImage(0, 0, m_image);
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
