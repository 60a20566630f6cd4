// The numbered axes of a 3D stage.
#pragma once

#include "render/captions/caption_placer.h"
#include "render/stage/camera.h"

namespace arcwise {

/// Axes along the edges of the motion's bounding box that are nearest to the camera, or the degrees of a globe's grid.
/// They are drawn over either painter's picture.
class SpaceAxes {
public:
    /// `gridStep` is that of the ground, or 0 if there is none.
    SpaceAxes(const ViewModel& viewModel, double gridStep, const Camera& camera, const Look& look);

    /// Paints the lines, which captions then keep clear of.
    void paintLines(QPainter& painter, CaptionPlacer& placer) const;
    /// Paints each number and title that has room.
    void paintNumbers(QPainter& painter, CaptionPlacer& placer) const;

private:
    struct Tick {
        QPointF at;
        QString text;
    };
    struct Axis {
        QString title;
        /// Null on a globe, whose grid lines serve.
        QLineF line;
        /// The side on which the numbers stand.
        QPointF outwards;
        std::vector<Tick> ticks;
    };

    void addBoxAxes(const Box& box, double gridStep);
    void addAxis(const QString& letter, Vec3 foot, Vec3 direction, Interval range, double step, QPointF centre);
    void addGraticule(double radius);

    Format m_format;
    Camera m_camera;
    Look m_look;
    ShownUnit m_unit;
    std::vector<Axis> m_axes;
};

} // namespace arcwise
