// A temporary message that needs no answer.
#pragma once

#include "state/workspace.h"

#include <QLabel>
#include <QTimer>

namespace arcwise {

/// Shown in the toolbar's spare space, so that nothing moves, or over the bottom of the window if it is too long.
class Notice : public QLabel {
    Q_OBJECT

public:
    /// Shows what the workspace reports, until the next change or for a few seconds.
    Notice(Workspace& workspace, QWidget& window);

    void announce(const QString& message);

private:
    QLabel* m_floating;
    QTimer m_timer;
};

} // namespace arcwise
