// Scrolling by touch.
#pragma once

class QObject;
class QWidget;

namespace arcwise {

/// For as long as `owner` lives, a finger scrolls whatever can be scrolled, even from on top of a control, and a long
/// press opens a context menu.
void installFingerScrolling(QObject* owner);
/// For a widget on which a finger draws or drags in any direction.
void keepFingerDrags(QWidget& widget);

} // namespace arcwise
