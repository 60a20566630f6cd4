// The working for any curve: its roots, its meeting with another, and its turning points.
#include "functions/working.h"

#include "algebra/differentiate.h"
#include "base/tr.h"
#include "formula/tidy.h"

namespace arcwise::graphs {

Method solvingMethod(Method method) {
    return method == Method::CompleteSquare || method == Method::Formula ? method : Method::Shortest;
}

Expr nameOf(size_t curve, const Analysis& analysis) {
    return analysis.graph->nameOf(analysis.graph->curves[curve]);
}

Expr gradientName(size_t curve, const Analysis& analysis) {
    const TypedCurve& typed = analysis.graph->curves[curve];
    return typed.isFunction ? letterFor(primed(typed.name.symbol), 1) * tuple({analysis.spelling.variable})
                            : letterFor("d" + typed.name.symbol + "/d" + analysis.graph->variable.symbol, 1);
}

void findRoots(Sheet& sheet, const Analysis& analysis, size_t curve, Method method) {
    solveEquation(sheet, analysis, {analysis.curves[curve].formula, 0}, analysis.curves[curve].domain, method,
                  {Tr::tr("At a root, %1 is zero"), {nameOf(curve, analysis)}});
}

void findMeeting(Sheet& sheet, const Analysis& analysis, const Comparison& pair, Method method) {
    const Curve& first = analysis.curves[pair.left];
    const Curve& second = analysis.curves[pair.right];
    solveEquation(sheet, analysis, {first.formula, second.formula}, first.domain & second.domain, method,
                  {Tr::tr("Where the curves meet, their values are equal")});
}

std::optional<Expr> differentiate(Sheet& sheet, const Analysis& analysis, size_t index) {
    const Curve& curve = analysis.curves[index];
    if (nodeCount(curve.formula, kMostShownNodes) >= kMostShownNodes)
        return {};
    const Expr derivative =
        curve.polynomial ? sheet.polynomial(curve.polynomial->derivative()) : derivativeOf(tidy(curve.formula));
    sheet.equate(nameOf(index, analysis), tidy(curve.formula), {Tr::tr("The function")});
    sheet.equate(gradientName(index, analysis), derivative, {Tr::tr("Differentiate")});
    return derivative;
}

void findTurningPoints(Sheet& sheet, const Analysis& analysis, size_t index) {
    const Curve& curve = analysis.curves[index];
    if (curve.quadratic())
        return completeSquare(sheet, nameOf(index, analysis), curve);
    if (const std::optional<Expr> derivative = differentiate(sheet, analysis, index))
        solveEquation(sheet, analysis, {*derivative, 0}, curve.domain, Method::Shortest,
                      {Tr::tr("At a stationary point, the gradient is zero")});
    sheet.remark({Tr::tr("The curve turns wherever its gradient changes sign")});
}

} // namespace arcwise::graphs
