// All that the search can find: commands, presets and ready lessons.
#pragma once

#include "lesson/lesson.h"

#include <functional>

class QMenu;

namespace arcwise {

struct SearchEntry {
    QString name;
    /// Where it is otherwise found, such as "View › Theme".
    QString place;
    std::function<void()> run;
    QString keys = {};
    /// Searched, and not shown.
    QString description = {};
    bool enabled = true;
};

struct SearchSources {
    /// Each command that they would show now is found, with those of their submenus.
    QList<QMenu*> menus;
    /// The model on the stage.
    const Model& shown;
    std::function<void(const Model&, const Preset&)> usePreset;
    std::function<void(const Lesson&)> startLesson;
};

std::vector<SearchEntry> searchEntries(const SearchSources& sources);

} // namespace arcwise
