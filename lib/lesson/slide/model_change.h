// Giving a slide another model.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// Its texts and what it hides are kept. Between two launched bodies, so is nearly everything else.
Slide withModel(const Slide& slide, const Model& model);
/// For a model that shows much the same, such as its own equations edited. All that is still valid is kept.
Slide withScenario(const Slide& slide, const Scenario& scenario);

} // namespace arcwise
