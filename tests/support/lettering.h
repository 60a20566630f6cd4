// Checking what is written in a window.
#pragma once

#include "render/text.h"

#include <QWidget>

namespace arcwise {

/// What a widget paints itself, without its children.
std::vector<Lettering> letteringOf(QWidget& widget);
/// Overlaps, what is cut off by `room` or shortened, and type under `leastSize`.
QStringList faultsOf(const std::vector<Lettering>& written, const QRectF& room, double leastSize = 0);
/// Labels and buttons that are too small for their words or lie on each other, and type under `leastSize`.
QStringList faultsOfControls(const QWidget& window, double leastSize = 0);

} // namespace arcwise
