// The table of built-in models. Each model registers itself from its own file.
#pragma once

#include "model/model.h"

namespace arcwise {

/// Sorted by `order`, as the menu lists them.
const std::vector<Model>& models();
/// Registers a model. Call it in the initialiser of a constant in the model's own file.
bool addModel(int order, Model (*declare)());

} // namespace arcwise
