// The interface as elements of the page, for screen readers. Qt's own bridge for WebAssembly lacks lists, tables, live
// regions and formulas.
#pragma once

#include <QJsonArray>
#include <QLineEdit>

namespace arcwise {

/// The windows that can be used now, from the same accessibility interfaces that the desktop's screen readers get.
QJsonArray mirroredWindows();
/// Keeps resources/web/mirror.js up to date, and does what is asked through it.
void mirrorInterface(QWidget& window);
/// The field itself, or the editor inside it as in a spin box. Null if it has none.
QLineEdit* lineEditOf(QWidget& field);

} // namespace arcwise
