// The user's settings, and the language.
#pragma once

#include "core/quantity.h"

namespace arcwise {

/// What is remembered between runs of the program, and belongs to no lesson.
struct Preferences {
    Format format = {};
    QString theme = "light";
    /// Empty to follow the system.
    QString language = {};
    QStringList recentFiles = {};

    static Preferences load();
    Failure save() const;
};

std::vector<Choice> languages();
/// The translation that suits a list of wishes such as "zh-Hant-HK", or "en".
QString languageFor(const QStringList& wishes);
/// Installs the chosen or the system's language. ARCWISE_LANGUAGE overrides both.
void installLanguage();
/// Changes it while the program runs; empty for the system's. Widgets keep the words that they were made with.
void switchLanguage(const QString& chosen);

} // namespace arcwise
