#include "platform/optional_parts.h"

#include <QtGlobal>

namespace arcwise {

bool hasThreads() {
    return ARCWISE_HAS_THREADS && QT_CONFIG(thread);
}

bool hasPrinting() {
    return ARCWISE_HAS_PRINTING;
}

bool hasGif() {
    return ARCWISE_HAS_GIF;
}

bool hasQt3D() {
    return ARCWISE_HAS_QT3D;
}

} // namespace arcwise
