// The one filter, which hides what a slide has not revealed yet.
#pragma once

#include "lesson/filter/view_model.h"

namespace arcwise {

inline constexpr int kRevealAll = std::numeric_limits<int>::max();

/// The one filter. Results that the slide does not list come with its path, and a derivation with its results.
ViewModel filterSlide(const Revealed& revealed, const Slide& slide, const SolvedSlide& solved, const Format& format);
/// The same by a count. Each of `reveals` steps shows the next hidden item, or the next line of the derivation.
ViewModel filterSlideAfter(const Slide& slide, const SolvedSlide& solved, const Format& format,
                           int reveals = kRevealAll);
/// What a reader has asked to see of the derivation. It is neither saved nor undone.
struct WorkingFocus {
    /// Only the steps that lead to this result. Where none does, one step says so.
    QString result = {};
    /// The titles of the steps that are open although the lesson has them brief, or the other way round.
    QStringList toggled = {};
    /// Also those that do not lead to the slide's answer.
    bool everyStep = false;
};
/// It shows nothing that is hidden.
void focusWorking(ViewModel& viewModel, const WorkingFocus& workingFocus);
/// Gives two stages that stand side by side one scale.
void matchScales(ViewModel& viewModel);
/// The slide with everything hidden that can be.
Slide blanked(Slide slide);

} // namespace arcwise
