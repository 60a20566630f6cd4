#include "models/registry.h"

#include "core/parse_value.h"
#include "core/tr.h"
#include "models/bodies.h"
#include "models/centred/central.h"
#include "models/centred/orbit.h"
#include "models/centred/oscillator.h"
#include "models/spatial/arrow.h"
#include "models/spatial/walker.h"
#include "models/thrown/drag.h"
#include "models/thrown/projectile.h"
#include "models/typed.h"

#include <mutex>

namespace arcwise {

namespace {

std::vector<Model> declareModels() {
    return {projectile::model(), drag::model(),  central::model(), orbit::model(),
            oscillator::model(), arrow::model(), walker::model()};
}

std::vector<Model>& builtInModels() {
    static std::vector<Model> all = declareModels();
    return all;
}

std::mutex addedModelsLock;
std::vector<std::weak_ptr<const Model>> addedModels;

} // namespace

const std::vector<Model>& models() {
    return builtInModels();
}

void translateModels() {
    // Copied, since moving would give each list of declarations new storage.
    const std::vector<Model> fresh = declareModels();
    std::ranges::copy(fresh, builtInModels().begin());
    translateTypedModels();
    translateModelsOfSeveral();
}

SharedModel addModel(Model model) {
    Q_ASSERT(indexOf(models(), model.id) < 0);
    SharedModel shared = shareModel(std::move(model));
    const std::scoped_lock lock(addedModelsLock);
    std::erase_if(addedModels, [](const std::weak_ptr<const Model>& each) { return each.expired(); });
    addedModels.insert(addedModels.begin(), shared);
    return shared;
}

Expected<const Model*> findModel(const QString& id) {
    const std::scoped_lock lock(addedModelsLock);
    for (const std::weak_ptr<const Model>& each : addedModels)
        if (const SharedModel model = each.lock(); model && model->id == id)
            return model.get();
    if (id == typedId())
        return &firstTypedModel();
    const int index = indexOf(models(), id);
    if (index < 0)
        return unknownName(ModelTr::tr("model"), id, idsOf(models()) << typedId());
    return &models()[index];
}

} // namespace arcwise
