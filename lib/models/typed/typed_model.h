// Models made from the user's own equations.
#pragma once

#include "algebra/reading.h"
#include "model/scenario.h"

namespace arcwise {

inline constexpr Interval kLetterDomain{-1e18, 1e18};

/// The units that a letter can be given.
const std::vector<Unit>& sliderUnits();
Failure checkSliderRange(Interval range);
/// The id that all typed motions share.
QString typedId();
/// Empty unless the id is that of typed motions or of graphs.
std::optional<EquationSet::Kind> typedKindOf(const QString& id);
/// The same equation set gives the same model, for as long as that is in use. An error has its `line` and `place`.
Expected<SharedModel> typedModel(const EquationSet& equationSet);
/// Ignores values that are out of their domain, or for letters that the equations lack.
Expected<Scenario> typedScenario(const EquationSet& equationSet, const QMap<QString, double>& values);
/// The lines that can be parsed, whatever is wrong with the others. Blank lines are left out.
std::vector<Relation> readEquations(const QStringList& lines, EquationSet::Kind kind = EquationSet::Kind::Motion);
/// The problem with its line quoted in the message, for output that cannot mark the place in an editor.
Problem placedIn(const QStringList& lines, const Problem& problem);
/// The parameters that are letters in the equations.
std::vector<Parameter> lettersOf(const Model& model);
/// Whether the model's equations give y in terms of x.
bool givesYOfX(const Model& model);
/// The curve of a `givesYOfX` model over a range of x, split at poles and wherever it is undefined.
std::vector<Points> graphOver(const Scenario& scenario, Interval across);

std::vector<Starter> starters();
/// The starters for the same kind of equations. Empty for a built-in model.
std::vector<Starter> startersOf(const Model& model);
const Model& firstTypedModel(EquationSet::Kind kind = EquationSet::Kind::Motion);

} // namespace arcwise
