// Lays out the stage, the charts and the derivation.
#pragma once

#include "state/workspace.h"

#include <QSplitter>

class QTabWidget;
class QToolButton;

namespace arcwise {

class StagePanel;
class TableView;
class ToolPanel;
class ChartPanel;

class PanelArea : public QSplitter {
    Q_OBJECT
public:
    /// The saved states of the two splitters.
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

    QToolButton& figureButton() const;
    /// The panel that fills the presentation. None if the requested panel has nothing to show.
    Filling filling() const;
    /// The only visible panel, or None if all are visible. A compact window always shows just one.
    Filling front() const;
    void bringToFront(Filling panel);
    bool hasContent(Filling panel) const;
    /// Puts a widget above the stage, so that it takes no height from the tool and the derivation.
    void placeAboveStage(QWidget* widget);
    /// `rows` is empty unless the charts are in their default place.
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
    ChartPanel* m_charts;
    QWidget* m_transport;
    Filling m_front = Filling::Stage;
    /// The step count, hidden item count and open tool at the last refresh.
    size_t m_stepCount = 0;
    qsizetype m_hiddenCount = 0;
    QString m_tool;
    /// The look's scale for which the column widths were set.
    double m_columnScale = 0;
    /// The derivation's width before it was widened to show reasons beside the lines. None while no step is open.
    std::optional<int> m_widthBeforeWidening;
    /// The conditions for which the charts were placed. Values are left out, so that a slider never moves the charts.
    QStringList m_placedFor;
    /// The last placement: (beside the stage, stage's share is small). The user's divider is kept until it changes.
    std::pair<bool, bool> m_chartPlacement{false, false};
    bool m_chartsCrowdedOut = false;
    QString m_sought;
};

} // namespace arcwise
