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
    /// In a presentation the switches are hidden unless this is set.
    void setSwitchesInClass(bool shown);
    bool hasSwitchesInClass() const { return m_switchesInClass; }
    /// The menus that apply to the current slide.
    QList<QMenu*> menus() const;

private:
    void refresh();
    void buildForModel();
    void setLayer(const QString& id, bool on);
    void setLocked(bool locked);

    Workspace& m_workspace;
    SharedModel m_model;
    QStackedLayout* m_stack = new QStackedLayout;
    StageView* m_stage2d;
    /// Created on first use and then kept, since every Qt3D window leaks memory.
    SpaceView* m_stage3d = nullptr;
    QList<QToolButton*> m_layerButtons;
    QMenu* m_layerMenu = new QMenu(this);
    CrowdedRow* m_switches = new CrowdedRow;
    bool m_switchesInClass = false;
    QToolButton* m_scenery;
    QToolButton* m_add;
    /// Null until an observer's view is first shown.
    QWidget* m_observerView = nullptr;
    QBoxLayout* m_stages = new QHBoxLayout;
    QToolButton* m_lock;
    QToolButton* m_tape;
    QToolButton* m_shots;
    QComboBox* m_pointerModes = new QComboBox;
    ParameterRow* m_strobe = nullptr;
    QVBoxLayout* m_layout;
};

} // namespace arcwise
