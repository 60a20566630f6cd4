#include "render/pages/sheets.h"

namespace arcwise {
namespace {

/// Blocks that stay on one page.
struct Group {
    size_t first;
    size_t end;
    double height = 0;
    double give = 0;
};

/// What is kept together is parted only if it is taller than a page.
std::vector<Group> groupsOf(const std::vector<Block>& blocks, double height) {
    std::vector<Group> groups;
    for (size_t first = 0; first < blocks.size(); first = groups.back().end) {
        Group group{first, first};
        while (group.end == first || (group.end < blocks.size() && blocks[group.end - 1].keepsWithNext)) {
            group.height += blocks[group.end].height;
            group.give += blocks[group.end++].give;
        }
        groups.push_back(group.height <= height ? group
                                                : Group{first, first + 1, blocks[first].height, blocks[first].give});
    }
    return groups;
}

/// Paper costs most, then a page that stays empty when stretched, then unevenness.
double costOfPage(double used, double give) {
    return 1 + 20 * std::pow(std::max(0.0, 0.8 - used - give), 2) + 0.5 * std::pow(1 - used, 2);
}

std::vector<Sheet> cheapestSheets(const std::vector<Block>& blocks, double height) {
    const std::vector<Group> groups = groupsOf(blocks, height);
    // For the groups from each one on: what they cost at best, and the group that then starts their second page.
    std::vector<std::pair<double, size_t>> best(groups.size() + 1, {kInfinity, 0});
    best.back().first = 0;
    for (size_t first = groups.size(); first-- > 0;) {
        double used = 0;
        double give = 0;
        for (size_t last = first; last < groups.size() && (last == first || used + groups[last].height <= height);
             ++last) {
            used += groups[last].height;
            give += groups[last].give;
            best[first] =
                std::min(best[first], {costOfPage(used / height, give / height) + best[last + 1].first, last + 1});
        }
    }
    std::vector<Sheet> sheets;
    for (size_t first = 0; first < groups.size(); first = best[first].second)
        sheets.push_back({.blocks = {blocks.begin() + static_cast<qsizetype>(groups[first].first),
                                     blocks.begin() + static_cast<qsizetype>(groups[best[first].second - 1].end)}});
    return sheets;
}

} // namespace

std::vector<Sheet> flowBlocks(const std::vector<Block>& blocks, double height) {
    std::vector<Sheet> sheets = cheapestSheets(blocks, height);
    for (Sheet& sheet : sheets) {
        double used = 0;
        double give = 0;
        for (const Block& block : sheet.blocks) {
            used += block.height;
            give += block.give;
        }
        const double share = give > 0 ? std::clamp((height - used) / give, 0.0, 1.0) : 0;
        for (Block& block : sheet.blocks)
            block.height += share * block.give;
        sheet.filled = (used + share * give) / height;
    }
    return sheets;
}

} // namespace arcwise
