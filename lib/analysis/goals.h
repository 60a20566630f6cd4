// Parses, formats and validates the goals of an inverse problem.
#pragma once

#include "algebra/reading.h"
#include "analysis/moments.h"
#include "model/scenario.h"

namespace arcwise {

inline When whenOf(const Goal& goal) {
    return {goal.at, goal.atValue, goal.atFormula};
}

/// The model's results, and the clearance if it can have a wall.
QStringList goalResultIds(const Model& model);
/// Gives the wall to each goal that is about its clearance.
Inverse withWall(Inverse inverse, const std::optional<Wall>& wall);

/// The result, the channel or the unknown that a goal is about. Null for a point, and for a name that the model lacks.
const Quantity* quantityOf(const Goal& goal, const Model& model);
/// Parses the goal's right side as a value, or else as a formula. An error's message locates the mistake.
Expected<Goal> withRightSide(Goal goal, const QString& text, const Model& model,
                             const std::optional<Format>& format = {});
/// The goal's right side, which must be a formula.
Expected<Expr> formulaOf(const Goal& goal, const Model& model);
/// Such as "R = 2H", "φ = 45° at t = 1 s" or "Range is greatest".
QString goalText(const Goal& goal, const Model& model, const Format& format);
/// Refuses a problem that is ill-formed.
Failure checkProblem(const Model& model, const Inverse& inverse);

} // namespace arcwise
