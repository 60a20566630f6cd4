#include "shell/commands.h"

#include <QActionGroup>

namespace arcwise {

Command::Command(QString id, QString text, const QKeySequence& key, std::function<void()> run)
    : id(std::move(id)), text(std::move(text)), run(std::move(run)) {
    if (!key.isEmpty())
        keys << key;
}

Command Command::menu(const QString& text, const Entries& entries, const QString& id) {
    return Command(id, text).with(&Command::submenu, entries);
}

Command Command::liveMenu(const QString& text, const std::function<Entries()>& fill, const QString& id) {
    return Command(id, text).with(&Command::liveSubmenu, fill);
}

CommandActions::CommandActions(Workspace& workspace, QWidget& owner, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_owner(owner) {
    connect(&workspace, &Workspace::changed, this, &CommandActions::refresh);
    connect(&workspace.document.history(), &QUndoGroup::indexChanged, this, &CommandActions::refresh);
}

QAction* CommandActions::addSubmenu(QWidget& menu, const Command& command) {
    auto* submenu = new QMenu(command.text, &menu);
    add(*submenu, command.submenu);
    if (command.liveSubmenu)
        connect(submenu, &QMenu::aboutToShow, this, [this, submenu, commands = command.liveSubmenu] {
            submenu->clear();
            add(*submenu, commands());
        });
    return submenu->menuAction();
}

void CommandActions::add(QWidget& menu, const std::vector<Command>& commands) {
    QActionGroup* group = nullptr;
    for (const Command& command : commands) {
        if (!command.offered)
            continue;
        const bool isMenu = command.liveSubmenu || !command.submenu.empty();
        QAction* action = isMenu ? addSubmenu(menu, command) : new QAction(command.text, &menu);
        action->setObjectName(command.id);
        action->setSeparator(!isMenu && !command.run);
        action->setShortcuts(command.keys);
        action->setData(command.keywords);
        action->setCheckable(command.checked != nullptr);
        action->setMenuRole(command.menuRole);
        group = !command.exclusive ? nullptr : group ? group : new QActionGroup(&menu);
        action->setActionGroup(group);
        menu.addAction(action);
        m_actions.emplace_back(action, command);
        if (!command.run)
            continue;
        m_owner.addAction(action);
        connect(action, &QAction::triggered, this,
                [this, self = QPointer(this), run = command.run, commits = command.commitsTyping] {
                    if (commits)
                        m_workspace.commitTyping();
                    run();
                    if (self)
                        refresh();
                });
    }
    refresh();
}

QAction& CommandActions::action(const QString& id) const {
    const auto found = std::ranges::find(m_actions, id, [](const auto& each) { return each.second.id; });
    Q_ASSERT(found != m_actions.end());
    return *found->first;
}

bool CommandActions::overridesControls(const QKeyEvent& event) const {
    const QKeySequence pressed(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, event.keyCombination().key()));
    return std::ranges::any_of(m_actions, [&](const auto& each) {
        return each.second.overridesControls && each.second.keys.contains(pressed);
    });
}

void CommandActions::refresh() {
    std::erase_if(m_actions, [](const auto& each) { return !each.first; });
    for (const auto& [action, command] : m_actions) {
        if (command.enabled)
            action->setEnabled(command.enabled());
        if (command.checked)
            action->setChecked(command.checked());
        if (command.visible)
            action->setVisible(command.visible());
    }
}

} // namespace arcwise
