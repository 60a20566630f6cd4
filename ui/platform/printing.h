// Printing, in builds that support it.
#pragma once

#include "platform/dialogs.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace arcwise {

/// Shows the print dialog, calls `paint`, and shows any failure.
void askAndPrint(QWidget* parent, QPageLayout::Orientation orientation,
                 const std::function<Failure(QPagedPaintDevice&)>& paint, const Then& printed = {});

} // namespace arcwise
