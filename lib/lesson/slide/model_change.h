// Giving a slide another model.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// Keeps the slide's texts and hidden items. If both models have a launch, nearly everything else is kept too.
Slide withModel(const Slide& slide, const Model& model);
/// For a very similar model, such as the same equations after an edit. Keeps everything that is still valid.
Slide withScenario(const Slide& slide, const Scenario& scenario);

} // namespace arcwise
