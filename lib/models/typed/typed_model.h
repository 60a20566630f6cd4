// Models made from the user's own equations.
#pragma once

#include "algebra/reading.h"
#include "model/scenario.h"

namespace arcwise {

inline constexpr Interval kLetterDomain{-1e18, 1e18};

/// The units that a letter can be given.
const std::vector<Unit>& sliderUnits();
Failure checkSliderRange(Interval range);
/// The id that all of them share.
QString typedId();
/// The same recipe gives the same model, for as long as that is in use. A mistake has its `line` and `place`.
Expected<SharedModel> typedModel(const EquationSet& equationSet);
/// Values for letters that the equations lack, or that are out of their domain, are passed over.
Expected<Scenario> typedScenario(const EquationSet& equationSet, const QMap<QString, double>& values);
/// Each line as it is read, whatever is wrong with the others. Blank lines are left out.
std::vector<Sides> readEquations(const QStringList& lines);
/// The message with the line that it is about, for a reader who cannot be shown it.
Problem placedIn(const QStringList& lines, const Problem& problem);
/// The parameters that are letters in the equations.
std::vector<Parameter> lettersOf(const Model& model);
/// Whether it is y in terms of x.
bool isGraph(const Model& model);
/// Such a model's curve over a stretch of x, in pieces where it has no value between.
std::vector<Points> graphOver(const Scenario& scenario, Interval across);

std::vector<Starter> starters();
const Model& firstTypedModel();

} // namespace arcwise
