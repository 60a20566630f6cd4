#pragma once

#include "core/scenario.h"

namespace arcwise {

/// Every model, in the order of the menu. Install translators before the first call.
const std::vector<Model>& models();
Expected<const Model*> findModel(const QString& id);
/// A model's defaults with each NAME=VALUE applied.
Expected<Scenario> readScenario(const QString& modelId, const QStringList& assignments = {});

} // namespace arcwise
