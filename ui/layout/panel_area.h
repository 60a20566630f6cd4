// The stage, the charts and the derivation, and how they share their room.
#pragma once

#include "state/workspace.h"

#include <QSplitter>

class QTabWidget;
class QToolButton;

namespace arcwise {

class StagePanel;
class TableView;
class ToolPanel;

class PanelArea : public QSplitter {
    Q_OBJECT
public:
    /// How the user has left the dividers.
    struct Dividers {
        QByteArray columns;
        QByteArray rows;
    };

    explicit PanelArea(Workspace& workspace);

    StagePanel* const stage;
    ToolPanel* const tools;
    TableView* const table;
    QTabWidget* const tabs;
    QToolButton* const styleButton;

    /// None where the one asked for has nothing to show.
    Filling filling() const;
    /// The one panel in view, or None if they all are. A compact window always has one.
    Filling front() const;
    void bringToFront(Filling panel);
    bool hasContent(Filling panel) const;
    /// The rows are left out unless they are the usual ones.
    Dividers dividers();
    void setDividers(const Dividers& dividers);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void followReveals();
    void fitColumns();
    void makeRoomForReasons(bool needed);
    void placeCharts(bool besideDerivation);

    Workspace& m_workspace;
    QWidget* m_centre;
    QWidget* m_right;
    QSplitter* m_rows;
    QWidget* m_charts;
    QWidget* m_transport;
    Filling m_front = Filling::Stage;
    /// As they were at the last refresh.
    size_t m_steps = 0;
    qsizetype m_hiddenCount = 0;
    QString m_tool;
    /// The scale that the columns' widths suit.
    double m_columnScale = 0;
    /// The derivation's width before it was widened for reasons beside the lines. None while no step is open.
    std::optional<int> m_briefWidth;
    /// What the charts' place was chosen for. It is not chosen again under a slider.
    QStringList m_placedFor;
    /// At the desk: the place that the charts were given last. The divider is the user's until that changes.
    std::pair<bool, bool> m_place{false, false};
    bool m_chartsYield = false;
    QString m_sought;
};

} // namespace arcwise
