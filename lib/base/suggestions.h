// Suggestions for a name that was mistyped.
#pragma once

#include "base/problem.h"

#include <QStringList>

namespace arcwise {

/// The refusal of a name that is not among `known`, with the nearest that is. `what` is such as "parameter".
Problem unknownName(const QString& what, const QString& name, const QStringList& known);
qsizetype editDistance(const QString& a, const QString& b);

} // namespace arcwise
