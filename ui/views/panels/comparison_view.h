// The results of several runs, side by side.
#pragma once

#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

/// It is there only while there is more than one run.
class ComparisonView : public QWidget {
    Q_OBJECT
public:
    ComparisonView(Workspace& workspace, QWidget* parent);
    QString spokenText() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
};

} // namespace arcwise
