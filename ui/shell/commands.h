// Commands as a table, from which the menus, the shortcuts, the toolbar and the search are made.
#pragma once

#include "state/workspace.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>

namespace arcwise {

/// An entry of a menu: a command or a submenu. With nothing to run it is a separator, or a heading if it has a text.
struct Command {
    using Condition = std::function<bool()>;
    using Entries = std::vector<Command>;

    /// A separator.
    Command() = default;
    /// `id` becomes the action's object name.
    Command(QString id, QString text, const QKeySequence& key = {}, std::function<void()> run = {});
    static Command menu(const QString& text, const Entries& entries, const QString& id = {});
    /// A submenu that is refilled each time it opens.
    static Command liveMenu(const QString& text, const std::function<Entries()>& fill, const QString& id = {});

    // Each of these returns a copy with one more property, so that they can be chained in a table.
    Command withKey(const QKeySequence& key) const { return with(&Command::keys, keys + QList{key}); }
    /// More words by which the search finds it.
    Command withKeywords(const QString& words) const { return with(&Command::keywords, words); }
    Command withRole(QAction::MenuRole role) const { return with(&Command::menuRole, role); }
    Command enabledIf(const Condition& condition) const { return with(&Command::enabled, condition); }
    Command checkedIf(const Condition& condition) const { return with(&Command::checked, condition); }
    Command visibleIf(const Condition& condition) const { return with(&Command::visible, condition); }
    /// Leaves the command out of a build or system that lacks the feature.
    Command offeredIf(bool available) const { return with(&Command::offered, available); }
    /// Of adjacent exclusive commands, only one is checked at a time.
    Command exclusiveIf(bool inGroup) const { return with(&Command::exclusive, inGroup); }
    /// Other commands first apply any number that has been typed but not yet entered.
    Command ignoringTyping() const { return with(&Command::commitsTyping, false); }
    /// Its keys run it even when the focused control has a use for them.
    Command overridingControls() const { return with(&Command::overridesControls, true); }

    QString id;
    QString text;
    QList<QKeySequence> keys;
    std::function<void()> run;
    QString keywords;
    QAction::MenuRole menuRole = QAction::NoRole;
    /// The conditions are evaluated again after every change.
    Condition enabled;
    Condition checked;
    Condition visible;
    bool offered = true;
    bool exclusive = false;
    bool commitsTyping = true;
    bool overridesControls = false;
    Entries submenu;
    std::function<Entries()> liveSubmenu;

private:
    template <typename Value>
    Command with(Value Command::* property, const Value& value) const {
        Command copy = *this;
        copy.*property = value;
        return copy;
    }
};

/// The actions of a table of commands. Their shortcuts work anywhere in `owner`, even while its menus are hidden.
class CommandActions : public QObject {
public:
    CommandActions(Workspace& workspace, QWidget& owner, QObject* parent);

    /// `menu` may also be a menu bar.
    void add(QWidget& menu, const std::vector<Command>& commands);
    QAction& action(const QString& id) const;
    QMenu* menu(const QString& id) const { return action(id).menu(); }
    bool overridesControls(const QKeyEvent& event) const;
    void refresh();

private:
    QAction* addSubmenu(QWidget& menu, const Command& command);

    Workspace& m_workspace;
    QWidget& m_owner;
    std::vector<std::pair<QPointer<QAction>, Command>> m_actions;
};

} // namespace arcwise
