// The results of several runs, side by side.
#pragma once

#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

/// It is there only while there is more than one run, and gives way to a `tool` above it that needs the room.
class ComparisonView : public QWidget {
    Q_OBJECT
public:
    ComparisonView(Workspace& workspace, QWidget& tool, QWidget* parent);
    QString spokenText() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    const QWidget& m_tool;
};

} // namespace arcwise
