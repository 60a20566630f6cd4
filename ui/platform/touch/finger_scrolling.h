// Scrolling by touch.
#pragma once

class QObject;
class QWidget;

namespace arcwise {

/// While `owner` exists, dragging a finger scrolls any scrollable area, even if the drag starts on a control, and a
/// long press opens the context menu.
void installFingerScrolling(QObject* owner);
/// Exempts a widget on which a finger draws or drags in any direction.
void keepFingerDrags(QWidget& widget);

} // namespace arcwise
