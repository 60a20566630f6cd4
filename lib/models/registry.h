// Finding a model by its id.
#pragma once

#include "core/model_table.h"
#include "core/scenario.h"

namespace arcwise {

/// Those of `models()`, and that of typed equations.
QStringList modelIds();
/// Under the id of typed equations it finds the first starter.
Expected<const Model*> findModel(const QString& id);

} // namespace arcwise
