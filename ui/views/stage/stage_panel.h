// The stage and its switches.
#pragma once

#include "views/controls/crowded_row.h"
#include "views/controls/parameter_row.h"
#include "views/stage/space_view.h"
#include "views/stage/stage_view.h"

#include <QMenu>
#include <QStackedLayout>

namespace arcwise {

/// The stage, 2D or 3D, under its row of switches.
class StagePanel : public QWidget {
    Q_OBJECT
public:
    explicit StagePanel(Workspace& workspace);

    /// Empty unless Qt3D is drawing the current scene.
    SpaceRenderer spaceRenderer() const;
    QMenu* layerMenu() const { return m_layerMenu; }
    /// While presenting they take room only when asked for.
    void setSwitchesInClass(bool shown);
    bool hasSwitchesInClass() const { return m_switchesInClass; }
    /// Those that suit the slide.
    QList<QMenu*> menus() const;

private:
    void refresh();
    void buildForModel();
    void setLayer(const QString& id, bool on);
    void setLocked(bool locked);

    Workspace& m_workspace;
    SharedModel m_model;
    QStackedLayout* m_stack = new QStackedLayout;
    StageView* m_flat;
    /// Made when first needed, and then kept: every Qt3D window leaks.
    SpaceView* m_space = nullptr;
    QList<QToolButton*> m_layerButtons;
    QMenu* m_layerMenu = new QMenu(this);
    CrowdedRow* m_switches = new CrowdedRow;
    bool m_switchesInClass = false;
    QToolButton* m_scenery;
    QToolButton* m_add;
    /// Made when first needed.
    QWidget* m_beside = nullptr;
    QBoxLayout* m_stages = new QHBoxLayout;
    QToolButton* m_lock;
    QToolButton* m_tape;
    QToolButton* m_shots;
    QComboBox* m_pointerModes = new QComboBox;
    ParameterRow* m_strobe = nullptr;
    QVBoxLayout* m_layout;
};

} // namespace arcwise
