// The mapping between world coordinates and the pixels of a 2D stage.
#pragma once

#include "lesson/filter/filter.h"
#include "render/theme.h"

#include <QPolygonF>

namespace arcwise {

/// Both axes have the same scale, except on the graph of a function.
struct StageMap {
    QRectF area;
    Vec3 centre;
    /// Pixels per metre.
    double scale = 1;
    /// Pixels per SI unit, for each kind of vector.
    std::map<Unit, double> vectorScales = {};
    /// The legend's rectangle, beside `area` unless the teacher has placed it. Empty if the stage needs no legend.
    QRectF legend = {};
    /// The vertical scale over the horizontal one.
    double stretch = 1;
    /// The graphs of y and x against t that build the path. They share the stage's axes. Usually empty.
    QRectF yGraph = {};
    QRectF xGraph = {};

    /// Whether the runs are named somewhere else, so that the stage needs no legend.
    enum class Runs { Unnamed, Named };

    /// Shows all of the view model's extent within the rectangle, leaving room for the axes.
    static StageMap fitting(const ViewModel& viewModel, const QRectF& rect, const Look& look,
                            Runs runs = Runs::Unnamed);

    QPointF toPixel(Vec3 point) const {
        return area.center() + QPointF(point.x - centre.x, (centre.y - point.y) * stretch) * scale;
    }
    QPolygonF toPixels(const Points& points) const;
    Vec3 toWorld(QPointF pixel) const {
        return centre + Vec3{pixel.x() - area.center().x(), (area.center().y() - pixel.y()) / stretch} / scale;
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

ShownUnit lengthUnitFor(const Box& box, const Format& format);

/// In the window, the table of runs replaces the legend when there are many runs.
inline StageMap::Runs runsOnScreen(const ViewModel& viewModel) {
    return viewModel.answers.comparison.rows.size() > 3 &&
                   viewModel.answers.comparison.rows.size() >= viewModel.stage.legend.size()
               ? StageMap::Runs::Named
               : StageMap::Runs::Unnamed;
}

} // namespace arcwise
