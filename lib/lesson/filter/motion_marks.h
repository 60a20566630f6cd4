// The marks that any motion gets on the stage: its body, vectors, coordinates and strobe.
#pragma once

#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// With `shadows`, each flash is also projected onto the ground and onto the vertical through the start.
void addStrobe(Scene& scene, const Run& run, double interval, bool shadows);
Mark markersOf(const NamedTrace& run);
/// Draws the vectors and coordinates of `seen` at the position of `state`.
void addReadings(Scene& scene, const Model& model, const QStringList& layers, const State& state, const State& seen);
void pointAlongPath(Body& body, const Motion& motion, const State& state);
Scene bodyScene(const Run& run, const State& state);
void shiftScene(Scene& scene, Vec3 by);
/// Evenly spaced posts, which show a moving observer the ground going by.
Mark groundPosts(const Scenario& scenario, const Box& seen, double observerX);

} // namespace arcwise
