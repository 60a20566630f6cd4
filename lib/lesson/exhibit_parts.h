#pragma once

#include "lesson/exhibit.h"

// The pieces from which exhibitOf is built. Each reads `exhibit.hidden`.

namespace arcwise {

void addStage(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved);
void addCharts(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved);
std::vector<Finding> findingsOf(const Slide& slide, const SolvedSlide& solved, const Format& format);

/// The target, the wall, the probe, the envelope and the measured points.
Scene propsScene(const Slide& slide, const SolvedSlide& solved);
/// A dropped target at time t, with the equal falls from the aim line.
Scene fallingTargetScene(const Run& shot, const Run& fall, double t);
/// Why a shot aimed straight at a target passes under it. Empty for any other slide.
Derivation deriveAim(const Slide& slide, const Run& run);
/// The first state at this x, if the motion gets there.
std::optional<State> firstStateAt(const Run& run, double x);

} // namespace arcwise
