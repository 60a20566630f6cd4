// Undo and Redo for a window that covers the main one.
#pragma once

#include <QToolButton>
#include <QUndoGroup>

namespace arcwise {

/// With their shortcuts. They stop at the present state, since earlier edits cannot be seen in that window.
std::pair<QToolButton*, QToolButton*> undoButtons(QUndoGroup& history);

} // namespace arcwise
