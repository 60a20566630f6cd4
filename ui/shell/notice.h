// A passing message that asks for no answer.
#pragma once

#include "state/workspace.h"

#include <QLabel>
#include <QTimer>

namespace arcwise {

/// In the toolbar's spare room, so that nothing moves. Where it does not fit there, it floats over the window's foot.
class Notice : public QLabel {
    Q_OBJECT

public:
    /// It shows what the workspace reports, until the next change or for a few seconds.
    Notice(Workspace& workspace, QWidget& window);

    void announce(const QString& message);

private:
    QLabel* m_floating;
    QTimer m_timer;
};

} // namespace arcwise
