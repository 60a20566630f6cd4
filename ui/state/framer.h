// Choosing the axis ranges of the stage and the charts on screen.
#pragma once

#include "lesson/filter/filter.h"

namespace arcwise {

/// Keeps the axes steady, since rescaling would hide the effect of a slider. It remembers the first picture as a
/// reference and leaves room around it. The axes then change only as much as they must, so a larger value always looks
/// larger.
class Framer {
public:
    /// Makes the next picture the reference.
    void reset() { *this = {}; }
    /// Replaces the view model's extents and vector sizes. With `hold` the stage keeps its previous ones, and while an
    /// answer is pending the charts do too.
    void apply(ViewModel& viewModel, bool hold);

private:
    Box follow(const QString& key, const Box& content, bool equalScales, double room);
    /// A graph's axes stay still, so that a slider is seen to move the curve, until a marked point would leave them.
    Box followGraph(const StageViewModel& stage);
    void steadyStage(ViewModel& viewModel, bool hold);
    void steadyCharts(ViewModel& viewModel);

    bool m_wasSchematic = false;
    QMap<QString, Box> m_references;
    std::map<Unit, double> m_referenceSizes;
    std::optional<Box> m_shownStage;
    QMap<QString, Box> m_shownCharts;
    std::map<Unit, double> m_shownSizes;
};

} // namespace arcwise
