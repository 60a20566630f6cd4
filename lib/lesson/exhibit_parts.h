// The pieces of the filter.
#pragma once

#include "lesson/feature.h"

namespace arcwise {

using Contributions = std::vector<Contribution>;

/// One from each feature, unfiltered.
Contributions contributionsTo(const Slide& slide, const SolvedSlide& solved, const Format& format);

/// Whether the path or the results are hidden, or not known yet.
inline bool withholds(const Exhibit& exhibit, RevealItem::Kind kind) {
    return exhibit.pending || exhibit.hides(kind);
}

inline bool runIsAGuess(const Contributions& contributions) {
    return std::ranges::any_of(contributions, &Contribution::runIsAGuess);
}

/// What the run is then called.
QString guessLabel();

// The pieces from which an exhibit is built. Each reads `exhibit.hidden`.

void addStage(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions);
void addCharts(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions);
std::vector<Finding> findingsOf(const Run& run, const Contributions& contributions);
void addWords(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved);
/// The slide's derivation. With something to ask, it has only the steps that lead there.
Derivation slideSteps(const Slide& slide, const Run& run, const Contributions& contributions, const Format& format);
/// A pinned copy of the hidden run would show it. Until that run has been found, any pin may be one.
bool isHiddenPin(const Exhibit& exhibit, const SolvedSlide& solved, const NamedTrace& each);
Comparison comparisonOf(const Exhibit& exhibit, const SolvedSlide& solved);
/// One channel of one run, on its own axes.
Chart channelChart(const NamedTrace& trace, const QString& channel);
Quantity timeAxis();
Mark pathMark(const std::vector<State>& samples, Hue hue, Weight weight, int dash);
Mark crowdPath(const std::vector<State>& samples);

/// The first state at this x, if the motion gets there.
std::optional<State> firstStateAt(const Run& run, double x);

} // namespace arcwise
