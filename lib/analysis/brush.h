// Paintings made of many particles, each a run of a model.
#pragma once

#include "model/scenario.h"

namespace arcwise {

/// The canvas in metres, with its origin at the lower left and y up.
inline constexpr Vec3 kCanvasSize{16, 10};
inline constexpr int kMostStrokes = 100;
inline constexpr int kMostParticles = 20'000;

enum BrushSetting { BrushStrength, BrushSpread, BrushRate, BrushLife, BrushWidth, BrushColour, BrushSeed };

std::vector<Parameter> brushParameters();
/// The models that can paint.
std::vector<const Model*> brushModels();
/// Whether its particles are pulled towards the stroke's centre.
bool usesCentre(const Model& model);

/// Everything needed to paint a stroke again, exactly.
struct BrushStroke {
    const Model* model = nullptr;
    Values settings = {};
    Vec3 centre = {};
    /// The stroke's index in the painting, so that two strokes in one spot get different random numbers.
    int number = 0;
    /// Where each particle was released.
    Points sources = {};

    friend bool operator==(const BrushStroke&, const BrushStroke&) = default;
};

using Painting = QList<BrushStroke>;

int particleCount(const Painting& painting);

struct Particle {
    Scenario scenario;
    /// The place on the canvas of the scenario's origin.
    Vec3 origin;
    /// In degrees round the colour wheel.
    double hue;
};

Particle particleOf(const BrushStroke& stroke, int index);
/// The particle's places on the canvas at even times over its life. Empty if it cannot move.
Points trailOf(const Particle& particle);

} // namespace arcwise
