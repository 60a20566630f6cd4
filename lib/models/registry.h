// Finding a model by its id.
#pragma once

#include "model/model_table.h"
#include "model/scenario.h"

namespace arcwise {

/// Those of `models()`, and that of typed equations.
QStringList modelIds();
/// Under the id of typed equations it finds the first starter.
Expected<const Model*> findModel(const QString& id);

} // namespace arcwise
