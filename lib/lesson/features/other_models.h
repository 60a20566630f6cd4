// The state that a slide had with earlier models, kept so that a change of model loses nothing.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// The slide with another model, restoring the state that was stored when it last had that model.
Slide withModelRestored(const Slide& slide, const Model& model);

/// Updates the stored states after an edit. Returns the names of whatever was discarded: the state stored for the new
/// model, if the edit did not restore it.
QStringList updateOtherModels(const Slide& before, Slide& after);

/// The state stored for a model, or else the slide itself. Compare with it to find what is new.
Slide lastSeenWith(const Slide& slide, const Model& model);

void removeOtherModels(Slide& slide);

} // namespace arcwise
