#include "views/controls/undo_buttons.h"

#include "base/tr.h"
#include "views/controls/widgets.h"

#include <QUndoStack>

namespace arcwise {

std::pair<QToolButton*, QToolButton*> undoButtons(QUndoGroup& history) {
    QToolButton* undo = toolButton("undo", {}, WindowTr::tr("Undo"));
    QToolButton* redo = toolButton("redo", {}, WindowTr::tr("Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcut({"Ctrl+Shift+Z"});
    QObject::connect(undo, &QToolButton::clicked, &history, &QUndoGroup::undo);
    QObject::connect(redo, &QToolButton::clicked, &history, &QUndoGroup::redo);
    redo->setEnabled(history.canRedo());
    QObject::connect(&history, &QUndoGroup::canRedoChanged, redo, &QWidget::setEnabled);
    undo->setEnabled(false);
    QObject::connect(&history, &QUndoGroup::indexChanged, undo,
                     [undo, first = history.activeStack()->index()](int index) { undo->setEnabled(index > first); });
    return {undo, redo};
}

} // namespace arcwise
