// The way to a printer, in builds that have one.
#pragma once

#include "platform/dialogs.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace arcwise {

/// Asks for a printer, has the page painted, and shows any failure.
void askAndPrint(QWidget* parent, QPageLayout::Orientation orientation,
                 const std::function<Failure(QPagedPaintDevice&)>& paint, const Then& printed = {});

} // namespace arcwise
