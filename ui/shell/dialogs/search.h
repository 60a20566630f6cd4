// Finding a command, a preset or a lesson by typing a part of its name.
#pragma once

#include "render/theme.h"

#include <functional>

class QMenu;
class QWidget;

namespace arcwise {

struct Findable {
    QString name;
    /// Where it is otherwise found, such as "View › Theme".
    QString place;
    std::function<void()> run;
    QString keys = {};
    /// Searched, and not shown.
    QString description = {};
    bool enabled = true;
};

/// Each command that the menu would show now, with those of its submenus.
std::vector<Findable> findablesIn(QMenu& menu);
/// Runs what is chosen, once the dialog has closed.
void showSearch(const std::vector<Findable>& findables, const Look& look, QWidget* parent);

} // namespace arcwise
