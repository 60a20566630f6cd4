// Where the charts go, so that the motion is as large as it can be.
#pragma once

#include "lesson/filter/filter.h"
#include "render/theme.h"

#include <QSizeF>

namespace arcwise {

struct Arrangement {
    bool chartsBeside = false;
    /// The stage's share of the width, or of the height if the charts are under it.
    double share = 1;
    /// Whether the stage and the charts are both large enough to read.
    bool roomy = true;
};

/// `room` is the space for both. The charts go under the stage unless beside it is clearly better.
Arrangement arrangementFor(const ViewModel& viewModel, QSizeF room, const Look& look);

} // namespace arcwise
