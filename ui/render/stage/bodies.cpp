#include "render/stage/bodies.h"

#include "render/drawing.h"

namespace arcwise {
namespace {

// Each is drawn about the origin, at the scale of a desk.

void paintBurst(QPainter& painter, const QColor& colour) {
    QPolygonF star;
    for (int i = 0; i < 20; ++i)
        star << QPointF(std::cos(kPi * i / 10), std::sin(kPi * i / 10)) * (i % 2 == 0 ? 22 : 12);
    painter.setPen(QPen(colour, 1.6));
    painter.setBrush(faded(colour, 0.25));
    painter.drawPolygon(star);
}

void paintCart(QPainter& painter, const QColor& colour, const Theme& theme) {
    painter.setPen(QPen(colour, 1.6));
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(QRectF(-19, -15, 38, 11), 2, 2);
    painter.drawLine(QPointF(-12, -15), QPointF(-12, -22));
    for (const QPointF centre : {QPointF(-10, -3.5), QPointF(10, -3.5), QPointF(-12, -25.5)})
        painter.drawEllipse(centre, 3.5, 3.5);
}

void paintSpinningBall(QPainter& painter, double turn, const QColor& colour, const Theme& theme) {
    const QRectF ball(-11, -11, 22, 22);
    painter.rotate(-degrees(turn));
    painter.setPen(QPen(colour, 1.6));
    painter.setBrush(theme.paper);
    painter.drawEllipse(ball);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const int start : {0, 180})
        painter.drawPie(ball, 16 * start, 16 * 90);
}

} // namespace

void paintBody(QPainter& painter, const Body& body, QPointF at, const Look& look) {
    const Theme& theme = *look.theme;
    const QColor colour = theme.colour(body.hue);
    if (body.figure == Figure::Launcher) {
        const QColor tint = body.hue == Hue::Ink ? theme.muted() : colour;
        painter.setPen(QPen(blend(theme.paper, tint, 0.55), look.px(12), Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(at, at + QPointF(body.forward.x, -body.forward.y) * look.px(24));
        drawDot(painter, at, look.px(8), tint, look);
    } else if (body.figure == Figure::Target) {
        for (const double radius : {11.0, 7.5, 3.5})
            drawDot(painter, at, look.px(radius), radius == 7.5 ? theme.paper : colour, look);
    } else if (body.figure == Figure::Burst || body.figure == Figure::Observer || body.turn) {
        painter.save();
        painter.translate(at);
        painter.scale(look.scale, look.scale);
        if (body.turn)
            paintSpinningBall(painter, *body.turn, colour, theme);
        else if (body.figure == Figure::Burst)
            paintBurst(painter, colour);
        else
            paintCart(painter, colour, theme);
        painter.restore();
    } else {
        const bool main = body.figure == Figure::Ball && body.hue != Hue::Muted && !body.given;
        drawDot(painter, at, look.px(main ? 7.5 : 5.5), colour, look, body.figure == Figure::Ghost);
    }
}

} // namespace arcwise
