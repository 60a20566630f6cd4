// The panel that shows the open tool.
#pragma once

#include "tools/tool_form.h"

#include <QScrollArea>

namespace arcwise {

/// Holds the one open tool above the derivation, as tall as its controls need.
class ToolPanel : public QWidget {
    Q_OBJECT
public:
    explicit ToolPanel(Workspace& workspace);

    const QString& current() const { return m_id; }
    /// An empty id closes the panel.
    void open(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void fitHeight();

    Workspace& m_workspace;
    QString m_id;
    SharedModel m_model;
    QLabel* m_title = new QLabel;
    QScrollArea* m_scroll = new QScrollArea;
    ToolForm* m_form = nullptr;
};

} // namespace arcwise
