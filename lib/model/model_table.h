// The models that the program offers. Each adds itself from its own file.
#pragma once

#include "model/model.h"

namespace arcwise {

/// By ascending order, as the menu lists them.
const std::vector<Model>& models();
/// Call it to initialise a constant in the model's own file.
bool addModel(int order, Model (*declare)());

} // namespace arcwise
