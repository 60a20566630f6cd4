// The axes of the screen's stage and charts.
#pragma once

#include "lesson/filter/filter.h"

namespace arcwise {

/// Chooses axes that do not cancel out a slider. It remembers the first picture and leaves room beyond it;
/// the axes then give way only as far as they must, so more always looks like more.
class Framer {
public:
    /// The next picture becomes the one remembered.
    void reset() { *this = {}; }
    /// Replaces the view model's extents and vector sizes. With `hold` the stage keeps its previous ones, and while an
    /// answer is pending the charts do too.
    void apply(ViewModel& viewModel, bool hold);

private:
    Box follow(const QString& key, const Box& content, bool equalScales, double room);

    QMap<QString, Box> m_references;
    std::map<Unit, double> m_referenceSizes;
    std::optional<Box> m_shownStage;
    QMap<QString, Box> m_shownCharts;
    std::map<Unit, double> m_shownSizes;
};

} // namespace arcwise
