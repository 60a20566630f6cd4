// The steps of the filter. Each reads from the view model what is hidden.
#pragma once

#include "lesson/filter/filter.h"

namespace arcwise {

/// Whether the path or the results are hidden, or not known yet.
inline bool withholds(const Exhibit& exhibit, RevealItem::Kind kind) {
    return exhibit.pending || exhibit.hides(kind);
}

inline bool runIsAGuess(const Contributions& contributions) {
    return std::ranges::any_of(contributions, &Contribution::runIsAGuess);
}
/// What the run is then called.
QString guessLabel();

inline QStringList estimatedParameters(const Contributions& contributions) {
    QStringList ids;
    for (const Contribution& each : contributions)
        ids << each.estimated;
    return ids;
}

/// A pinned copy of the hidden run would show it. Until that run has been found, any pin may be one.
bool isHiddenPin(const Exhibit& exhibit, const SolvedSlide& solved, const NamedTrace& each);
/// One channel of one run, on its own axes.
Chart channelChart(const NamedTrace& trace, const QString& channel);

void addWords(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved);
void addGivens(Exhibit& exhibit, const Slide& slide, const Scenario& scenario, const Contributions& contributions);
void addAnswers(Exhibit& exhibit, const SolvedSlide& solved, const Contributions& contributions);
void addStage(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions);
void addCharts(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved, const Contributions& contributions);

} // namespace arcwise
