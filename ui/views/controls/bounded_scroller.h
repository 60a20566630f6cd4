// A scroll area that keeps a long text from crowding out the stage.
#pragma once

#include "platform/touch/scrolling_page.h"
#include "state/workspace.h"

namespace arcwise {

/// As tall as its content, up to a share of the window's height, beyond which it scrolls. It is hidden with its
/// content.
class BoundedScroller : public ScrollingPage {
public:
    BoundedScroller(Workspace& workspace, QWidget* content, double share);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, heightForWidth(width())}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    const Workspace& m_workspace;
    QWidget* m_content;
    double m_share;
};

} // namespace arcwise
