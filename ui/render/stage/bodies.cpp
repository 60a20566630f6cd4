#include "render/stage/bodies.h"

#include "render/drawing.h"
#include "render/scenery/art.h"

namespace arcwise {
namespace {

// The next three shapes are drawn around the origin, at scale 1.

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

QRectF around(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// Paints a body as a plain symbol, as on graph paper. Returns its radius.
double paintSymbol(QPainter& painter, const Body& body, QPointF at, const Look& look) {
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
        painter.scale(look.scale * body.size, look.scale * body.size);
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
    return look.px(body.figure == Figure::Burst ? 15 : body.figure == Figure::Target || body.turn ? 11 : 8);
}

QRectF paintCannon(QPainter& painter, const Body& body, QPointF at, const StageMap& map, const Look& look) {
    const double size = body.size * std::min(look.px(0.17), map.area.height() / 2000);
    const QRectF clip = map.area.adjusted(0, -look.px(20), 0, 0);
    const double facing = body.forward.x < 0 ? -1 : 1;
    if (body.forward != Vec3{})
        paintArt(painter, "barrel",
                 placed(at, size, facing, atan2Degrees(facing * body.forward.y, facing * body.forward.x)), kProp,
                 *look.theme, clip);
    paintArt(painter, "wheel", placed(at, size), 0.9, *look.theme, clip);
    return around(at, 100 * size);
}

QRectF paintRing(QPainter& painter, const Body& body, QPointF at, const Look& look) {
    const QRectF ring = around(at, look.px(11));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(look.theme->paper, look.px(4.5)), QPen(look.theme->colour(body.hue), look.px(2.2))}) {
        painter.setPen(pen);
        painter.drawEllipse(ring);
    }
    return ring;
}

/// Two short streaks behind a body show its direction of travel.
void paintStreaks(QPainter& painter, const Body& body, QPointF at, double radius, const QRectF& clip,
                  const Look& look) {
    const QPointF back = QPointF(-body.forward.x, body.forward.y) * radius;
    for (const double side : {-0.62, 0.62}) {
        const QPointF from = at + back * 1.3 + QPointF(back.y(), -back.x()) * side;
        drawCurve(painter, {from, from + back * 1.3},
                  QPen(faded(look.theme->muted(), 0.7), look.px(1.3), Qt::SolidLine, Qt::RoundCap), clip);
    }
}

QRectF paintThing(QPainter& painter, const Body& body, QPointF at, const StageMap& map, const Look& look) {
    const Thing thing = body.thing;
    const QRectF clip = map.area.adjusted(0, -look.px(20), 0, 0);
    if (thing == Thing::Monkey) {
        paintArt(painter, "monkey", placed(at, look.px(0.22)), 1, *look.theme, clip);
        return around(at, look.px(21));
    }
    const bool main = body.hue == Hue::Ink;
    const double lifeSize = thing == Thing::Basketball ? kBasketballRadius
                            : thing == Thing::Football ? kFootballRadius
                                                       : 0;
    const double radius = std::max(look.px(main ? 9 : 7), std::min(lifeSize * map.scale, look.px(60)));
    if (body.flying)
        paintStreaks(painter, body, at, radius, clip, look);
    // Any body but the main one gets a ring in the colour of its path.
    if (!main)
        drawDot(painter, at, radius + look.px(2.6), look.theme->colour(body.hue), look);
    const double facing = body.forward.x < 0 ? -1 : 1;
    const bool oriented =
        thing == Thing::Banana || thing == Thing::Parcel || thing == Thing::Skydiver || thing == Thing::Stone;
    const double turn = body.turn  ? degrees(*body.turn)
                        : oriented ? atan2Degrees(facing * body.forward.y, facing * body.forward.x)
                                   : 0;
    paintArt(painter, thingNames().at(static_cast<int>(thing)), placed(at, radius / 100, oriented ? facing : 1, turn),
             1, *look.theme, clip);
    return around(at, radius * (oriented ? 1.4 : 1.1));
}

} // namespace

QRectF paintBody(QPainter& painter, const Body& body, const StageMap& map, const Look& look) {
    const QPointF at = map.toPixel(body.position);
    const Thing thing = look.plain ? Thing::Dot : body.thing;
    if (!std::isfinite(at.x() + at.y()) || !map.area.contains(at) || thing == Thing::Scenery)
        return {};
    if (thing == Thing::Ring)
        return paintRing(painter, body, at, look);
    if (thing == Thing::Cannon)
        return paintCannon(painter, body, at, map, look);
    // A cannonball shows no spin.
    if (thing == Thing::Dot || (thing == Thing::Cannonball && body.turn))
        return around(at, paintSymbol(painter, body, at, look));
    return paintThing(painter, body, at, map, look);
}

} // namespace arcwise
