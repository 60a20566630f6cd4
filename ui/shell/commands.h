// Commands as a table, from which the menus, the shortcuts, the toolbar and the search are made.
#pragma once

#include "state/workspace.h"

#include <QAction>
#include <QMenu>

namespace arcwise {

/// A command, a submenu, or with nothing to run a separator or a heading.
struct Command {
    /// Also its action's object name.
    QString id = {};
    QString text = {};
    QList<QKeySequence> keys = {};
    std::function<void()> run = {};
    /// What else a teacher may search for.
    QString keywords = {};

    // Each is asked again after every change.
    std::function<bool()> enabled = {};
    std::function<bool()> checked = {};
    std::function<bool()> visible = {};

    /// False where this build or system lacks it.
    bool offered = true;
    /// It first takes a number that was typed and not entered.
    bool commitsTyping = true;
    /// Only one of a run of such commands is checked at a time.
    bool alternative = false;
    QAction::MenuRole menuRole = QAction::NoRole;

    std::vector<Command> submenu = {};
    /// For a submenu that is filled each time that it opens.
    std::function<std::vector<Command>()> liveSubmenu = {};
};

/// The actions of a table of commands. Their keys work anywhere in `owner`, even while its menus are hidden.
class CommandActions : public QObject {
public:
    CommandActions(Workspace& workspace, QWidget& owner, QObject* parent);

    /// To a menu or a menu bar.
    void add(QWidget& menu, const std::vector<Command>& commands);
    QAction& action(const QString& id) const;
    void refresh();

private:
    QAction* addSubmenu(QWidget& menu, const Command& command);

    Workspace& m_workspace;
    QWidget& m_owner;
    std::vector<std::pair<QPointer<QAction>, Command>> m_actions;
};

} // namespace arcwise
