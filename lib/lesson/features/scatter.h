// Shots with scattered values, on a slide.
#pragma once

#include "analysis/spread.h"
#include "lesson/slide/slide.h"

namespace arcwise {

inline constexpr int kMostSlideShots = 1'000'000;

/// Aimed at the slide's target, if it has one.
std::optional<Spread> spreadOn(const Slide& slide);
/// A hundred shots from a launcher that is a little unsteady.
Spread usualSpread(const Slide& slide);
/// About a fiftieth of the value.
double usualDeviation(const Scenario& scenario, const QString& id);
void setSpread(Slide& slide, std::optional<Spread> spread);
/// With the usual spread. Its histogram takes the usual charts' room, and gives it back.
void beginScatter(Slide& slide);
void endScatter(Slide& slide);

} // namespace arcwise
