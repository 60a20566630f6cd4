// The marks that any motion gets on the stage: its body, vectors, coordinates and strobe.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// With `shadows`, each flash is also marked on the ground and on the upright through the start.
void addStrobe(Scene& scene, const Run& run, double interval, bool shadows);
/// The body's vectors and coordinates as `seen`, at the place where it is.
void addReadings(Scene& scene, const Model& model, const QStringList& layers, const State& state, const State& seen);
void pointAlongPath(Body& body, const Motion& motion, const State& state);
Scene bodyScene(const Run& run, const State& state);
void shiftScene(Scene& scene, Vec3 by);
/// Posts at even steps, by which an observer sees the ground go by.
Mark groundPosts(const Scenario& scenario, const Box& seen, double observerX);

} // namespace arcwise
