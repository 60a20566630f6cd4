#include "platform/dragging.h"

namespace arcwise {

bool canDragOut() {
    return false;
}

Expected<bool> dragPicture(QWidget& /*source*/, const QImage& /*image*/, const QString& /*fileName*/,
                           const QByteArray& /*fileBytes*/) {
    return false;
}

} // namespace arcwise
