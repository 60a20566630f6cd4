#include "render/grid.h"

#include "render/drawing.h"

namespace arcwise {

std::vector<double> minorGridLines(Grid grid, Interval range, double step, double pixels, const Look& look) {
    if (grid != Grid::Fine && grid != Grid::Paper)
        return {};
    const double leading = step / decadeOf(step);
    // Each small square is a round amount: 0.5 of a step of 2, and 5° of a step of 30°.
    const int fine = std::abs(leading - 2) < 1e-6 || std::abs(leading - 4) < 1e-6 ? 4
                     : std::abs(std::remainder(leading, 1.5)) < 1e-6              ? 3
                                                                                  : 5;
    const double spacing = pixels * step / range.span();
    for (const int parts : grid == Grid::Paper ? std::array{10, 5, 2} : std::array{fine, 2, 2}) {
        if (spacing / parts < look.px(grid == Grid::Paper ? 4 : 5))
            continue;
        std::vector<double> lines;
        for (const double tick : ticksIn({range.low - step, range.high}, step))
            for (int i = 1; i < parts; ++i)
                if (const double line = tick + step * i / parts; range.contains(line))
                    lines.push_back(line);
        return lines;
    }
    return {};
}

QColor gridColour(Grid grid, bool minor, const Theme& theme) {
    if (grid == Grid::Paper) {
        const QColor ink = theme.monochrome() ? theme.ink() : theme.accent;
        return blend(theme.paper, ink, minor ? (theme.monochrome() ? 0.22 : 0.15) : 0.45);
    }
    if (grid == Grid::Fine)
        return minor ? blend(theme.paper, theme.grid, theme.monochrome() ? 0.6 : 1) : theme.rule;
    return theme.grid;
}

} // namespace arcwise
