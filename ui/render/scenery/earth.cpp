#include "render/scenery/earth.h"

#include "base/tr.h"
#include "render/drawing.h"
#include "render/scenery/art.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace arcwise {
namespace {

struct Coast {
    /// Longitude and latitude.
    QPolygonF places;
    Points directions;
    /// Twice the signed area on the map: negative for land, and positive for a lake.
    double signedArea = 0;
};

double twiceSignedArea(const QPolygonF& ring) {
    double twice = 0;
    for (qsizetype i = 0; i < ring.size(); ++i) {
        const QPointF next = ring[(i + 1) % ring.size()];
        twice += ring[i].x() * next.y() - next.x() * ring[i].y();
    }
    return twice;
}

const std::vector<Coast>& coasts() {
    static const std::vector<Coast> all = [] {
        std::vector<Coast> read;
        QFile file(":/scenery/land.json");
        for (const QJsonValue ring :
             file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray()) {
            const QJsonArray tenths = ring.toArray();
            Coast& coast = read.emplace_back();
            for (qsizetype i = 0; i + 1 < tenths.size(); i += 2) {
                coast.places << QPointF(tenths[i].toDouble(), tenths[i + 1].toDouble()) / 10;
                coast.directions.push_back(globeDirection(coast.places.last().y(), coast.places.last().x()));
            }
            coast.signedArea = twiceSignedArea(coast.places);
        }
        return read;
    }();
    return all;
}

/// The map's edges (the antimeridian and the South Pole) are not real coastlines.
bool isOnSeam(QPointF place) {
    return std::abs(place.x()) > 179.9 || place.y() < -89;
}

QPen coastPen(const Theme& theme, double width) {
    return {theme.monochrome() ? theme.muted() : blend(landColour(theme), theme.ink(), 0.3), width};
}

Vec3 onHorizon(const GlobeView& view, Vec3 direction) {
    return view.towardsEye * view.horizon + normalized(direction - view.towardsEye * dot(direction, view.towardsEye)) *
                                                std::sqrt(1 - squared(view.horizon));
}

QPolygonF horizonOf(const GlobeView& view) {
    const Vec3 first = anyPerpendicular(view.towardsEye);
    return polygonOf(arcPoints({}, 1, first, cross(view.towardsEye, first), 2 * kPi),
                     [&](Vec3 direction) { return view.toPixel(onHorizon(view, direction)); });
}

/// The visible outline of a coast. Points on the far side are moved to the horizon, and joined along it.
QPolygonF nearSideOf(const Coast& coast, const GlobeView& view) {
    QPolygonF outline;
    std::optional<Vec3> behind;
    for (const Vec3& direction : coast.directions) {
        if (dot(direction, view.towardsEye) >= view.horizon) {
            outline << view.toPixel(direction);
            behind.reset();
            continue;
        }
        const Vec3 rim = onHorizon(view, direction);
        const int steps = behind ? static_cast<int>(length(rim - *behind) / 0.04) : 1;
        for (int i = 1; i <= steps; ++i)
            outline << view.toPixel(onHorizon(view, mix(behind.value_or(rim), rim, 1.0 * i / steps)));
        if (steps > 0)
            behind = rim;
    }
    return outline;
}

} // namespace

std::vector<City> cities() {
    const auto at = [](const QString& name, double latitude, double longitude) {
        return City{name, globeDirection(latitude, longitude)};
    };
    return {at(PageTr::tr("London"), 51.51, -0.13),
            at(PageTr::tr("New York"), 40.71, -74.01),
            at(PageTr::tr("Tokyo"), 35.68, 139.69),
            at(PageTr::tr("San Francisco"), 37.77, -122.42),
            at(PageTr::tr("Beijing"), 39.9, 116.41),
            at(PageTr::tr("Sydney"), -33.87, 151.21),
            at(PageTr::tr("Santiago"), -33.45, -70.67),
            at(PageTr::tr("Madrid"), 40.42, -3.7),
            at(PageTr::tr("Cairo"), 30.04, 31.24),
            at(PageTr::tr("Lagos"), 6.52, 3.38),
            at(PageTr::tr("Nairobi"), -1.29, 36.82),
            at(PageTr::tr("Cape Town"), -33.92, 18.42),
            at(PageTr::tr("Delhi"), 28.61, 77.21),
            at(PageTr::tr("Singapore"), 1.35, 103.82),
            at(PageTr::tr("Moscow"), 55.76, 37.62),
            at(PageTr::tr("Mexico City"), 19.43, -99.13),
            at(PageTr::tr("Rio de Janeiro"), -22.91, -43.17),
            at(PageTr::tr("Anchorage"), 61.22, -149.9),
            at(PageTr::tr("Honolulu"), 21.31, -157.86),
            at(PageTr::tr("Auckland"), -36.85, 174.76)};
}

QColor seaColour(const Theme& theme) {
    return theme.monochrome() ? theme.paper : blend(theme.paper, theme.accent, 0.2);
}

QColor landColour(const Theme& theme) {
    return toned(0x7fb069, theme.monochrome() ? 0.3 : 0.6, theme);
}

void paintLand(QPainter& painter, const GlobeView& view, const QColor& colour, const Theme& theme, const QRectF& clip) {
    const QPolygonF horizon = horizonOf(view);
    const double disc = std::abs(twiceSignedArea(horizon));
    const auto isNear = [&](Vec3 direction) { return dot(direction, view.towardsEye) >= view.horizon; };
    for (const Coast& coast : coasts()) {
        if (coast.signedArea > 0 || std::ranges::none_of(coast.directions, isNear))
            continue;
        QPolygonF outline = nearSideOf(coast, view);
        // Most coasts are islands, which on a small globe are smaller than a pixel.
        if (const QSizeF size = outline.boundingRect().size() * painter.deviceTransform().m11();
            size.width() * size.height() < 2)
            continue;
        // Land that surrounds the point opposite the eye is projected inside out. The screen's y points down, which
        // reverses the sign of the area.
        if (twiceSignedArea(outline) < -0.2 * disc)
            outline << QPointF(outline.first()) << QPolygonF(QList(horizon.rbegin(), horizon.rend()));
        fillClipped(painter, outline, colour, clip);
        if (disc < 2e4)
            continue;
        QPolygonF shore;
        for (qsizetype i = 0; i < coast.places.size(); ++i)
            shore << (isNear(coast.directions[i]) && !isOnSeam(coast.places[i]) ? view.toPixel(coast.directions[i])
                                                                                : QPointF(std::nan(""), 0));
        drawCurve(painter, shore, coastPen(theme, 0.7), clip);
    }
}

void paintEarth(QPainter& painter, QPointF centre, double radius, const Theme& theme, const QRectF& clip) {
    const Vec3 back = globeDirection(12, -20);
    const Vec3 right = globeDirection(0, 70);
    const GlobeView view{back, 0, [=, up = cross(back, right)](Vec3 point) {
                             return centre + QPointF(dot(point, right), -dot(point, up)) * radius;
                         }};
    fillClipped(painter, horizonOf(view), seaColour(theme), clip);
    paintLand(painter, view, landColour(theme), theme, clip);
    drawCurve(painter, horizonOf(view), QPen(blend(seaColour(theme), theme.ink(), 0.3), 1), clip);
}

QImage landMap(const Theme& theme) {
    static QHash<QString, QImage> maps;
    QImage& map = maps[theme.id];
    if (!map.isNull())
        return map;
    constexpr int perDegree = 6;
    map = QImage(360 * perDegree, 180 * perDegree, QImage::Format_ARGB32_Premultiplied);
    map.fill(Qt::transparent);
    QPainter painter(&map);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int turn : {0, 360})
        for (const Coast& coast : coasts()) {
            if (coast.signedArea > 0)
                continue;
            const QTransform toMap(perDegree, 0, 0, -perDegree, turn * perDegree, 90 * perDegree);
            QPolygonF shore = coast.places;
            std::ranges::replace_if(shore, isOnSeam, QPointF(std::nan(""), 0));
            fillClipped(painter, toMap.map(coast.places), landColour(theme), map.rect());
            drawCurve(painter, toMap.map(shore), coastPen(theme, 1.6), map.rect());
        }
    return map;
}

} // namespace arcwise
