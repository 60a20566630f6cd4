// Finding a model by its id.
#pragma once

#include "model/model_table.h"
#include "model/scenario.h"

namespace arcwise {

/// The ids of the built-in models, followed by those of typed motions and of graphs.
QStringList modelIds();
/// For either of the last two, returns the model of the first starter.
Expected<const Model*> findModel(const QString& id);

} // namespace arcwise
