#include "models/registry.h"

#include "base/suggestions.h"
#include "base/tr.h"
#include "models/graph/graph_model.h"
#include "models/typed/typed_model.h"

namespace arcwise {

QStringList modelIds() {
    return idsOf(models()) << typedId() << graphId();
}

Expected<const Model*> findModel(const QString& id) {
    if (const std::optional<EquationSet::Kind> kind = typedKindOf(id))
        return &firstTypedModel(*kind);
    const int index = indexOf(models(), id);
    if (index < 0)
        return unknownName(ModelTr::tr("model"), id, modelIds());
    return &models()[index];
}

} // namespace arcwise
