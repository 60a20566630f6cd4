// Draws a 3D stage with QPainter.
#pragma once

#include "lesson/features/scenery_choice.h"
#include "render/captions/caption_placer.h"
#include "render/stage/camera.h"
#include "render/stage/mesh.h"

namespace arcwise {

/// A 3D scene at one time, prepared for either painter: a globe gets its axes, vectors are scaled to metres, and hints
/// that are not hovered are removed.
struct SpaceScene {
    SpaceScene(const ViewModel& viewModel, double t, const Look& look, const QString& lit = {},
               const Scene& added = {});

    Scene still;
    Scene moving;
    double sphere;
    double gridStep = 0;
    QString lit;
    /// Draw the ground as grass, and a sphere of the Earth's size as the Earth.
    bool withScenery;

    bool showsEarth() const { return withScenery && hasEarthsRadius(sphere); }
    QColor groundColour(const Theme& theme) const;
    static QColor globeColour(const Theme& theme);
    /// Adds the bodies' shadows, if there is a ground.
    void addShadows(Mesh& mesh, Vec3 eye, const Theme& theme) const;
    /// Whether the sphere stands between the eye and a point.
    bool hides(Vec3 point, Vec3 eye) const;
};

/// Paints the scene with QPainter alone, for files and for machines without OpenGL.
void paintProjection(QPainter& painter, const SpaceScene& scene, const Camera& camera, const Look& look);
/// Paints the captions and the legend over either painter's picture. Captions avoid the rectangles in `kept`.
CaptionPlacer paintSpaceCaptions(QPainter& painter, const SpaceScene& scene, const ViewModel& viewModel,
                                 const Camera& camera, const Look& look, const std::vector<QRectF>& kept = {});

} // namespace arcwise
