// Comparing runs: one run for each of a list of values, and the colours that tell runs apart.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// The items of a typed list such as "30, 45, 60" or "1,5; 2,5". A single value, even "1,5", is one item.
QStringList splitValueList(const QString& text, Unit unit, const Format& format);
/// Reads different values of the parameter. A unit after the last one applies to those that have none.
Expected<QList<double>> readValueList(const QStringList& items, const Parameter& parameter,
                                      const std::optional<Format>& format = {});
/// Gives the slide's own run the first value, and pins a run for each of the others in place of any earlier comparison.
Failure compareValues(Slide& slide, const QString& parameter, const QList<double>& values);
/// Gives the runs of a comparison the slide's present values, except for the one in which each differs. A slide
/// that solves for an unknown loses them.
void updateComparedRuns(Slide& slide);

/// The colour of each pinned run.
QList<Hue> pinHues(const Slide& slide);
/// Removes a pinned run. The others keep their colours.
void unpin(Slide& slide, qsizetype index);

} // namespace arcwise
