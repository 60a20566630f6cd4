// A 2D stage by QPainter.
#pragma once

#include "render/captions.h"

namespace arcwise {

/// Between the world and the 2D stage, with equal scales on both axes.
struct StageMap {
    QRectF area;
    Vec3 centre;
    /// Pixels to the metre.
    double scale = 1;
    /// Pixels to each unit of a vector.
    std::map<Unit, double> vectorScales = {};

    /// Shows all of the exhibit's extent within the rectangle, leaving room for the axes.
    static StageMap fitting(const Exhibit& exhibit, const QRectF& rect, const Look& look);

    QPointF toPixel(Vec3 point) const {
        return area.center() + QPointF(point.x - centre.x, centre.y - point.y) * scale;
    }
    QPolygonF toPixels(const Points& points) const;
    Vec3 toWorld(QPointF pixel) const {
        return centre + Vec3{pixel.x() - area.center().x(), area.center().y() - pixel.y()} / scale;
    }
    double vectorScale(Unit unit) const {
        return unit == Unit::Metre || !vectorScales.contains(unit) ? scale : vectorScales.at(unit);
    }
    QPointF tipOf(Vec3 from, Vec3 vector, Unit unit) const {
        return toPixel(from) + QPointF(vector.x, -vector.y) * vectorScale(unit);
    }
    QPointF placeOf(const Handle& handle) const {
        return tipOf(handle.position, handle.velocity.value_or(Vec3{}), Unit::Speed);
    }
    Box visible() const;
};

/// Draws an exhibit's 2D scene in two parts, so that a view can keep the first while the second moves.
class StagePainter {
public:
    StagePainter(const Exhibit& exhibit, StageMap map, const Look& look, QString lit = {})
        : m_exhibit(exhibit), m_map(std::move(map)), m_look(look), m_lit(std::move(lit)) {}

    /// `earlier` is a faint path for comparison. Captions keep off what is `added` later. Returns where they are, for
    /// `paintMoving`.
    CaptionPlacer paintStill(QPainter& painter, const Points& earlier = {}, const Scene& added = {}) const;
    /// `added` is the picture of a step.
    void paintMoving(QPainter& painter, double t, CaptionPlacer placer, const Scene& added = {}) const;

private:
    void paintGrid(QPainter& painter) const;
    void paintScene(QPainter& painter, const Scene& scene, CaptionPlacer& placer) const;
    void paintArea(QPainter& painter, const Mark& mark) const;
    void paintStroke(QPainter& painter, const Mark& mark, CaptionPlacer& placer) const;
    void paintBody(QPainter& painter, const Body& body) const;
    void paintCaption(QPainter& painter, const Mark& mark, CaptionPlacer& placer) const;
    QPolygonF outlineOf(const Mark& mark) const;
    bool shows(const Mark& mark) const {
        return !mark.points.empty() && (mark.layer != kHintLayer || isLit(mark, m_lit));
    }

    const Exhibit& m_exhibit;
    StageMap m_map;
    Look m_look;
    QString m_lit;
};

} // namespace arcwise
