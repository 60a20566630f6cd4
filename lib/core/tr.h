#pragma once

#include <QCoreApplication>

namespace arcwise {

/// The one translation context. Never call it from a static initialiser: no translator is installed yet.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Arcwise)
};

} // namespace arcwise
