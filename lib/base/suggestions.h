// Suggestions for a name that was mistyped.
#pragma once

#include "base/problem.h"

#include <QStringList>

namespace arcwise {

/// The error for a name that is not in `known`, suggesting the closest match. `what` is a noun such as "parameter".
Problem unknownName(const QString& what, const QString& name, const QStringList& known);
qsizetype editDistance(const QString& a, const QString& b);

} // namespace arcwise
