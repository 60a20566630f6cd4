// The main window's toolbar.
#pragma once

#include "shell/commands.h"

#include <QToolButton>

namespace arcwise {

/// What leaves it in a small window is still in the menus.
class ToolBar : public QWidget {
public:
    struct Menus {
        QMenu* all;
        QMenu* models;
        QMenu* presets;
        QMenu* tools;
    };

    /// Notices that do not fit in it lie over `sheet`.
    ToolBar(Workspace& workspace, const CommandActions& commands, const Menus& menus, QWidget& sheet);

    void fitWidth(int width);

private:
    /// The least room in which a button is shown.
    enum class Needs { Nothing, Compact, NotNarrow, Wide };

    Workspace& m_workspace;
    QToolButton* m_model;
    std::vector<std::pair<QToolButton*, Needs>> m_buttons;
};

} // namespace arcwise
