// The moving observer's view, shown beside the view from the ground.
#pragma once

#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

class ObserverView : public QWidget {
    Q_OBJECT
public:
    explicit ObserverView(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workspace& m_workspace;
};

} // namespace arcwise
