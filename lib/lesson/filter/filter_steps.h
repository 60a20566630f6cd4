// The steps of the filter. Each reads from the view model what is hidden.
#pragma once

#include "lesson/filter/filter.h"

namespace arcwise {

/// Whether the path or the results are hidden, or not known yet.
inline bool withholds(const ViewModel& viewModel, RevealItem::Kind kind) {
    return viewModel.pending || viewModel.hides(kind);
}

inline bool isFullyRevealed(const ViewModel& viewModel) {
    return !viewModel.pending && viewModel.reveals.hidden.isEmpty();
}

/// The main run's caption if a feature marks it as a guess. Otherwise empty.
inline QString firstGuessLabel(const Contributions& contributions) {
    for (const Contribution& each : contributions)
        if (!each.guessLabel.isEmpty())
            return each.guessLabel;
    return {};
}

inline QStringList estimatedParameters(const Contributions& contributions) {
    QStringList ids;
    for (const Contribution& each : contributions)
        ids << each.estimated;
    return ids;
}

/// The parameters whose marks would give an answer away: the unknowns, those that a fit estimates, and the launch if
/// the question asks for a value at t = 0.
QStringList answerParameters(const ViewModel& viewModel, const Slide& slide, const Contributions& contributions);
/// A pinned copy of the hidden run would reveal it. While that run is being solved, any pin could be such a copy.
bool isHiddenPin(const ViewModel& viewModel, const SolvedSlide& solved, const NamedTrace& each);

/// Fills in linked values. One that is hidden reads "?".
Wording wordingFor(const ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved);
/// The stage or a chart.
struct StyledPicture {
    QString id;
    Unit xUnit;
    Unit yUnit;
    /// The extent of the motion in it.
    Box content;
};
ShownStyle shownStyle(const StyledPicture& picture, const Slide& slide, const Wording& wording);

void addWords(ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved);
void addGivens(ViewModel& viewModel, const Slide& slide, const Scenario& scenario, const Contributions& contributions);
void addAnswers(ViewModel& viewModel, const SolvedSlide& solved, const Contributions& contributions);
void addStage(ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions);
void addCharts(ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions);

} // namespace arcwise
