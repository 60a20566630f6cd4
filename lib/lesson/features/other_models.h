// What a slide had under the models that it showed before, so that a change of model loses nothing.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// The slide with another model, and with whatever was set aside when it last left that model.
Slide withModelRestored(const Slide& slide, const Model& model);

/// Brings what is set aside up to date after an edit. Returns the names of anything that it had to give up: what was
/// set aside for the new model, if the edit did not restore it.
QStringList updateOtherModels(const Slide& before, Slide& after);

/// The slide as it was set aside for a model, or else the slide itself: what to compare with, to see what is new.
Slide lastSeenWith(const Slide& slide, const Model& model);

void removeOtherModels(Slide& slide);

} // namespace arcwise
