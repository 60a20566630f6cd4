// Exports a lesson as a PowerPoint deck. It takes a whole lesson, and so is not in the table of figure formats.
#pragma once

#include "render/pages/deck.h"

namespace arcwise {

inline constexpr QLatin1String kDeckExtension("pptx");

Expected<QByteArray> encodeDeck(const Lesson& lesson, const DeckOptions& options, const Progress& progress = {});

} // namespace arcwise
