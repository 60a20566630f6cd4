// The user's settings, and the language.
#pragma once

#include "base/quantity.h"

namespace arcwise {

inline constexpr int kLeastTypeSize = 60;
inline constexpr int kMostTypeSize = 140;

/// What is remembered between runs of the program, and belongs to no lesson.
struct Preferences {
    Format format = {};
    QString theme = "light";
    /// Empty to follow the system.
    QString language = {};
    QStringList recentFiles = {};
    /// While presenting, in per cent of the size that the back row can read.
    int typeSize = 100;
    /// 3D scenes are drawn without Qt3D and the graphics card.
    bool drawnSpace = false;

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
