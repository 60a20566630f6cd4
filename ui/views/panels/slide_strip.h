// The lesson's slides as a strip of small pictures.
#pragma once

#include "state/workspace.h"

#include <QListWidget>
#include <QTimer>

namespace arcwise {

/// It is shown while the slides are being written. A click goes to a slide.
class SlideStrip : public QListWidget {
    Q_OBJECT
public:
    explicit SlideStrip(Workspace& workspace);

private:
    void refresh();
    /// Only those in sight, and only once the hand has paused.
    void drawPictures();

    Workspace& m_workspace;
    QTimer m_pause;
    /// What each picture was drawn from.
    std::map<int, Slide> m_drawn;
};

} // namespace arcwise
