// The list of models.
#pragma once

#include "core/scenario.h"

namespace arcwise {

/// Every built-in model, in the order of the menu.
const std::vector<Model>& models();
/// Gives the built-in models their words in the language now installed. Each model and declaration keeps its address.
/// No other thread may use them meanwhile.
void translateModels();

/// Shares a model made at run time. While it lives `findModel` knows its id, so lessons that use it can be read.
SharedModel addModel(Model model);
/// Under the id of typed equations it finds the first starter.
Expected<const Model*> findModel(const QString& id);

} // namespace arcwise
