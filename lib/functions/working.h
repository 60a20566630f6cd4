// The working of a graph: each function adds lines to the sheet's latest step.
#pragma once

#include "algebra/reading.h"
#include "functions/notes.h"
#include "functions/results.h"
#include "functions/sheet.h"

namespace arcwise::graphs {

/// What the working shows. `Shortest` factorises where that is possible, and otherwise uses the formula.
enum class Method { Shortest, Factorise, CompleteSquare, Formula, Discriminant, Transformations, All };

// quadratic_working.cpp. Each starts from q = 0, which must be the latest line.
bool factorises(const Quadratic& q);
/// The same equation with a > 0, and with whole coefficients that have no common factor if it can have them.
Quadratic simplifyEquation(Sheet& sheet, const Quadratic& q);
void solveByFactorising(Sheet& sheet, const Quadratic& q);
void solveByCompletingSquare(Sheet& sheet, const Quadratic& q);
void solveByFormula(Sheet& sheet, const Quadratic& q);
void useDiscriminant(Sheet& sheet, const Quadratic& q);
/// From `square` = value, where `square` is (x − centre)².
void solveSquare(Sheet& sheet, const Exact& centre, const Exact& value);

// equation_working.cpp
/// Solves left = right within the domain. `why` is the reason for the first line.
void solveEquation(Sheet& sheet, const Analysis& analysis, const Sides& sides, const Range& domain, Method method,
                   const Reason& why);
void solveStatement(Sheet& sheet, const Analysis& analysis, size_t statement, Method method);

// parabola_working.cpp. `name` is y, or f(x).
void writeThreeForms(Sheet& sheet, const Expr& name, const Quadratic& q);
void completeSquare(Sheet& sheet, const Expr& name, const Curve& curve);
void writeTransformations(Sheet& sheet, const Expr& name, const Quadratic& q);
/// The parabolas on the way from y = x², each with its equation.
Scene transformationsScene(const Spelling& spelling, const Expr& name, const Quadratic& q);
void findParabolaThroughPoints(Sheet& sheet, const Analysis& analysis);

// curve_working.cpp. A curve is given by its index.
inline constexpr int kMostShownNodes = 120;
/// The method for a step that must end with the solutions.
Method solvingMethod(Method method);
Expr nameOf(size_t curve, const Analysis& analysis);
Expr gradientName(size_t curve, const Analysis& analysis);
void findRoots(Sheet& sheet, const Analysis& analysis, size_t curve, Method method);
void findMeeting(Sheet& sheet, const Analysis& analysis, const Comparison& pair, Method method);
/// Empty if the derivative is too long to be of use on the page.
std::optional<Expr> differentiate(Sheet& sheet, const Analysis& analysis, size_t index);
void findTurningPoints(Sheet& sheet, const Analysis& analysis, size_t index);

// working.cpp
/// All the steps that a graph shows when no question is asked.
Derivation workingOf(const Analysis& analysis, Method method);

// question_working.cpp
/// What a question asks of a graph: a result, or else a curve's value or gradient at a point.
struct Query {
    QString key;
    QString title;
    Quantity asked;
    std::optional<Result> result = {};
    size_t curve = 0;
    bool isGradient = false;
    Exact at = {};
};

/// One step for each query, which ends with its answer. Working that an earlier one has done is not repeated.
Derivation solutionOf(const std::vector<Query>& queries, const Analysis& analysis, Method method);
/// A nudge and then the method, with no number from the question.
QStringList hintsFor(const Query& query, const Analysis& analysis);

} // namespace arcwise::graphs
