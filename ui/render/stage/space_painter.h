// A 3D stage by QPainter.
#pragma once

#include "render/captions.h"
#include "render/stage/camera.h"

namespace arcwise {

/// A 3D exhibit at one moment as both painters draw it: with axes, every vector in metres, and no unlit hints.
struct SpaceScene {
    SpaceScene(const Exhibit& exhibit, double t, const QString& lit = {}, const Scene& added = {});

    Scene still;
    Scene moving;
    double sphere;
    double gridStep = 0;
    QString lit;

    /// Whether the sphere stands between the eye and a point.
    bool hides(Vec3 point, Vec3 eye) const;
};

QColor globeColour(const Theme& theme);
/// The scene by QPainter alone, for files and for machines without OpenGL.
void paintProjection(QPainter& painter, const SpaceScene& scene, const Camera& camera, const Look& look);
/// The captions and the legend, which go over either painter's picture.
CaptionPlacer paintSpaceCaptions(QPainter& painter, const SpaceScene& scene, const Exhibit& exhibit,
                                 const Camera& camera, const Look& look);

} // namespace arcwise
