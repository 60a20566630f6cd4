// The entries of the search: commands, presets and ready lessons.
#pragma once

#include "lesson/lesson.h"

#include <functional>

class QMenu;

namespace arcwise {

struct SearchEntry {
    QString name;
    /// Its menu path, such as "View › Theme".
    QString place;
    std::function<void()> run;
    QString keys = {};
    /// Searched, and not shown.
    QString description = {};
    bool enabled = true;
};

struct SearchSources {
    /// Every visible command of these menus and their submenus becomes an entry.
    QList<QMenu*> menus;
    /// The model on the stage.
    const Model& shown;
    std::function<void(const Model&, const Preset&)> usePreset;
    std::function<void(const Lesson&)> startLesson;
};

std::vector<SearchEntry> searchEntries(const SearchSources& sources);

} // namespace arcwise
