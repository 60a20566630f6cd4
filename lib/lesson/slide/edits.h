// Changes to a slide that touch more than one of its fields.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// Brings one of the model's handles, or a prop's, to a point. `now` is the body's state at the playhead.
void dragHandle(Slide& slide, const QString& handle, Vec3 point, const State& now);
/// The model's first values, with no problem or props.
void resetValues(Slide& slide);
/// Hides all but the pinned runs.
void askFirst(Slide& slide);
/// On a slide that hides things, hides too whatever `before` did not have. One that gains an answer starts to hide.
void hideNewItems(Slide& slide, const Slide& before, bool questionOpen);

void setListed(QStringList& list, const QString& id, bool listed);

} // namespace arcwise
