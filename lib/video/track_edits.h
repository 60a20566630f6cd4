// Changes to a film's track.
#pragma once

#include "video/tracker.h"

namespace arcwise {

/// One with nothing measured yet.
Film filmOf(const ClipFacts& facts, const QString& name, const QString& fingerprint);
/// It takes the old track's place, unless it only carries that on from where the ball was lost.
void addTrack(Film& film, const Track& track, int clickedFrame);
/// In place of any that its frame has.
void placePoint(Film& film, const TrackPoint& point);
void removePoint(Film& film, int frame);
/// The next frame of the flight whose point is doubtful or missing, going round from `after`.
std::optional<int> nextDoubt(const Film& film, int after);

} // namespace arcwise
