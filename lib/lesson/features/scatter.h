// Repeated shots with randomly scattered parameters, on a slide.
#pragma once

#include "analysis/spread.h"
#include "lesson/slide/slide.h"

namespace arcwise {

inline constexpr int kMostSlideShots = 1'000'000;

/// The slide's spread, aimed at its target if it has one.
std::optional<Spread> spreadOn(const Slide& slide);
/// A hundred shots from a launcher that is a little unsteady.
Spread usualSpread(const Slide& slide);
/// About a fiftieth of the value.
double usualDeviation(const Scenario& scenario, const QString& id);
void setSpread(Slide& slide, std::optional<Spread> spread);
/// Turns the usual spread on or off. Its histogram replaces the default charts while it is on.
void beginScatter(Slide& slide);
void endScatter(Slide& slide);

} // namespace arcwise
