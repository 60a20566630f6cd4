// The charts and their switches.
#pragma once

#include "views/controls/crowded_row.h"
#include "views/panels/chart_view.h"

namespace arcwise {

/// The charts, below a row with a switch for each chart that the model offers.
class ChartPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChartPanel(Workspace& workspace);

    /// The window gives it the menu of figure commands.
    QToolButton* const figureButton;

private:
    void refresh();
    void buildSwitches();
    void addSwitch(const QString& id, const QString& label, const QString& tip, QStringList SlideDisplay::* list);

    struct Switch {
        QToolButton* button;
        QString id;
        QStringList SlideDisplay::* list;
    };

    Workspace& m_workspace;
    CrowdedRow* m_bar = new CrowdedRow;
    ChartView* m_view;
    SharedModel m_model;
    /// The charts that the slide shows although the model does not offer them.
    QStringList m_extras;
    std::vector<Switch> m_switches;
};

} // namespace arcwise
