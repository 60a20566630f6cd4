// The lesson's slides as a strip of small pictures.
#pragma once

#include "state/workspace.h"

#include <QListWidget>
#include <QTimer>

namespace arcwise {

/// Visible while authoring. A click goes to a slide.
class SlideStrip : public QListWidget {
    Q_OBJECT
public:
    explicit SlideStrip(Workspace& workspace);

private:
    void refresh();
    /// Draws the visible thumbnails that are out of date. Called once editing or scrolling pauses.
    void drawThumbnails();

    Workspace& m_workspace;
    QTimer m_thumbnailTimer;
    /// The slide that each thumbnail was drawn from, by row.
    std::map<int, Slide> m_drawn;
};

} // namespace arcwise
