// A painting at any size.
#pragma once

#include "analysis/brush.h"
#include "render/pages/export.h"

namespace arcwise {

/// From the canvas's metres to a rectangle of its shape.
QTransform canvasTransform(const QRectF& rect);
QPen particlePen(const Particle& particle, const BrushStroke& stroke, const Theme& theme, const QRectF& rect);
QPolygonF trailPixels(const Points& trail, const QRectF& rect);
/// Paints every stroke again, at the options' size.
Expected<QByteArray> encodePainting(const Painting& strokes, const FigureOptions& options, const QString& format,
                                    const Progress& progress = {});

} // namespace arcwise
