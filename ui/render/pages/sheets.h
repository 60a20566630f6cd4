// Blocks that flow down pages, which come out evenly full.
#pragma once

#include "render/pages/export.h"

namespace arcwise {

/// A page is this many units wide.
inline constexpr double kSheetWidth = 1000;

struct Block {
    double height;
    /// Paints from this top down. The height is the block's own and its share of the page's spare room.
    std::function<void(const PlotPainter&, double top, double height)> paint;
    /// The most that it can grow.
    double give = 0;
    /// No page ends after it, if that can be helped.
    bool keepsWithNext = false;
};

struct Sheet {
    std::vector<Block> blocks;
    /// The share of the page that they take, once they have grown.
    double filled = 0;
};

/// On as few pages of this height as they need.
std::vector<Sheet> flowBlocks(const std::vector<Block>& blocks, double height);

} // namespace arcwise
