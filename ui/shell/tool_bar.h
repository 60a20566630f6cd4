// The main window's toolbar.
#pragma once

#include "shell/commands.h"

#include <QToolButton>

namespace arcwise {

/// A small window hides some of the buttons. Their commands are still in the menus.
class ToolBar : public QWidget {
public:
    struct Menus {
        QMenu* all;
        QMenu* models;
        QMenu* presets;
    };

    /// Notices that do not fit in the toolbar float over `content`.
    ToolBar(Workspace& workspace, const CommandActions& commands, const Menus& menus, QWidget& content);

    void fitWidth(int width);

private:
    /// The window size that a button needs in order to be shown.
    enum class Needs { Nothing, Compact, NotNarrow, Wide };

    Workspace& m_workspace;
    QToolButton* m_model;
    std::vector<std::pair<QToolButton*, Needs>> m_buttons;
};

} // namespace arcwise
