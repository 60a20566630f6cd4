// A derivation as Python expressions in JSON, so that another program can check it.
#pragma once

#include "model/scenario.h"

#include <QJsonObject>

namespace arcwise {

/// `{symbols, steps}`, in SI and radians, with the symbols' values at the time t. docs/reference/command-line.md has
/// the fields.
QJsonObject derivationJson(const Derivation& derivation, const Run& run, const Format& format, double t);

} // namespace arcwise
