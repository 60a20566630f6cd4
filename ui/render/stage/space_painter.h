// A 3D stage by QPainter.
#pragma once

#include "lesson/features/scenery_choice.h"
#include "render/captions/caption_placer.h"
#include "render/stage/camera.h"
#include "render/stage/mesh.h"

namespace arcwise {

/// A 3D view model at one moment as both painters draw it: with axes, every vector in metres, and no unlit hints.
struct SpaceScene {
    SpaceScene(const ViewModel& viewModel, double t, const Look& look, const QString& lit = {},
               const Scene& added = {});

    Scene still;
    Scene moving;
    double sphere;
    double gridStep = 0;
    QString lit;
    /// It has scenery: grass for the ground, and the Earth for a sphere of the Earth's size.
    bool withScenery;

    bool showsEarth() const { return withScenery && hasEarthsRadius(sphere); }
    QColor groundColour(const Theme& theme) const;
    /// The bodies', where there is a ground.
    void addShadows(Mesh& mesh, Vec3 eye, const Theme& theme) const;
    /// Whether the sphere stands between the eye and a point.
    bool hides(Vec3 point, Vec3 eye) const;
};

/// The scene by QPainter alone, for files and for machines without OpenGL.
void paintProjection(QPainter& painter, const SpaceScene& scene, const Camera& camera, const Look& look);
/// The captions and the legend, which go over either painter's picture and keep off what is `kept`.
CaptionPlacer paintSpaceCaptions(QPainter& painter, const SpaceScene& scene, const ViewModel& viewModel,
                                 const Camera& camera, const Look& look, const std::vector<QRectF>& kept = {});

} // namespace arcwise
