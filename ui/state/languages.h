// The languages of the interface. Each is one file, resources/i18n/arcwise_ID.ts.
#pragma once

#include "base/quantity.h"

namespace arcwise {

/// Each with its name in that language.
std::vector<Choice> languages();
/// The id of the one that best suits a list of wishes such as "zh-Hant-HK", or "en".
QString languageFor(const QStringList& wishes);
/// Installs the chosen or the system's language. ARCWISE_LANGUAGE overrides both.
void installLanguage();
/// Changes it while the program runs; empty for the system's. Widgets keep the words that they were made with.
void switchLanguage(const QString& chosen);

} // namespace arcwise
