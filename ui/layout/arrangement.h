// Where the charts go, so that the motion is as large as it can be.
#pragma once

#include "lesson/filter/filter.h"
#include "render/theme.h"

#include <QSizeF>

namespace arcwise {

struct Arrangement {
    bool chartsBeside = false;
    /// The stage's, of the width or the height.
    double share = 1;
    /// Both have room enough to be read.
    bool roomy = true;
};

/// `room` is for the two together. Under is the usual place, so beside must be clearly better.
Arrangement arrangementFor(const ViewModel& viewModel, QSizeF room, const Look& look);

} // namespace arcwise
