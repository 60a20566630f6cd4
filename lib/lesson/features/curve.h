// A typed curve that lies over a slide's run.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// Null if the slide has none.
const Scenario* curveOn(const Slide& slide);
void setCurve(Slide& slide, const std::optional<Scenario>& curve);
/// The throw that follows the slide's curve, or else its own equations, if that is a parabola.
std::optional<Scenario> launchAlongCurve(const Slide& slide);
/// Makes the throw of `launchAlongCurve` the slide's run, with the parabola drawn over it.
void throwCurve(Slide& slide);

} // namespace arcwise
