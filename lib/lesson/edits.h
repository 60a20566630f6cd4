// Changes to a slide that touch more than one of its fields.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// Brings one of the model's handles, or a prop's, to a point. `now` is the body's state at the playhead.
void dragHandle(Slide& slide, const QString& handle, Vec3 point, const State& now);
/// A target put under the ground takes the ground down with it, and brings it back up as far as zero.
void placeTarget(Slide& slide, Vec3 point);
/// Whether this one of the problem's goals is its first point, which is the target where there is one.
bool followsTarget(const Slide& slide, qsizetype goal);
/// Makes an answer the slide's own run, ready for the problem's next part.
void adoptSolution(Slide& slide, const Scenario& solution);
/// Starts the run at the first point and at the data's own size, ready to be matched by hand.
void placeMeasurements(Slide& slide, const Measurements& measurements);
/// The model's first values, with no problem or props.
void resetValues(Slide& slide);
/// Hides all but the pinned runs.
void askFirst(Slide& slide);
/// On a slide that hides things, hides too whatever `before` did not have. One that gains an answer starts to hide.
void hideNewItems(Slide& slide, const Slide& before, bool questionOpen);

void setListed(QStringList& list, const QString& id, bool listed);

} // namespace arcwise
