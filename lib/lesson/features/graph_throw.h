// A quadratic as a throw, and a throw as the graph of a quadratic.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// The throw that follows a graph's parabola, in metres and seconds: straight up if the variable is t, and otherwise
/// along the curve under this gravity. Empty unless the parabola opens downwards.
std::optional<Slide> throwOfGraph(const Run& run, double gravity);
/// The graph of a free flight's height against x, or against t. Empty if that is no parabola.
std::optional<Slide> graphOfThrow(const Run& run, Role against);

} // namespace arcwise
