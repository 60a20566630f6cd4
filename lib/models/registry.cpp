#include "models/registry.h"

#include "core/parse_value.h"
#include "core/tr.h"
#include "models/centred/central.h"
#include "models/centred/orbit.h"
#include "models/centred/oscillator.h"
#include "models/spatial/arrow.h"
#include "models/spatial/walker.h"
#include "models/thrown/drag.h"
#include "models/thrown/projectile.h"

namespace arcwise {

const std::vector<Model>& models() {
    static const std::vector<Model> all{projectile::model(), drag::model(),  central::model(), orbit::model(),
                                        oscillator::model(), arrow::model(), walker::model()};
    return all;
}

Expected<const Model*> findModel(const QString& id) {
    const int index = indexOf(models(), id);
    if (index < 0)
        return unknownName(Tr::tr("model"), id, idsOf(models()));
    return &models()[index];
}

Expected<Scenario> readScenario(const QString& modelId, const QStringList& assignments) {
    const Expected<const Model*> model = findModel(modelId);
    if (!model)
        return model.problem();
    Scenario scenario = defaultScenario(**model);
    for (const QString& assignment : assignments)
        if (const Failure failure = assign(scenario, assignment))
            return *failure;
    return scenario;
}

} // namespace arcwise
