#include "algebra/arithmetic.h"

#include "algebra/reading.h"
#include "formula/tidy.h"

namespace arcwise {

namespace {

bool isSumOfTerms(const Expr& formula) {
    return formula->op == Op::Add || formula->op == Op::Subtract || formula->op == Op::Negate;
}

/// The net number of a term's factors that are angles in radians. In atan(x)·180/π they cancel, which leaves degrees.
int radianFactors(const Expr& term) {
    if (term->op == Op::Function)
        return term->function == Function::Asin || term->function == Function::Acos || term->function == Function::Atan;
    if (term->op == Op::Multiply || term->op == Op::Divide)
        return radianFactors(term->operands[0]) + (term->op == Op::Divide ? -1 : 1) * radianFactors(term->operands[1]);
    if (isSumOfTerms(term) || term->op == Op::Magnitude)
        return std::max(radianFactors(term->operands.front()), radianFactors(term->operands.back()));
    return term->op == Op::Pi || term->quantity.unit == Unit::Degree;
}

/// Whether the term has a symbol that is not an angle, as ωt does. Such a term is in radians.
bool hasOtherLetter(const Expr& term) {
    return term->op == Op::Symbol ? term->quantity.unit != Unit::Degree
                                  : term->op != Op::Function && std::ranges::any_of(term->operands, hasOtherLetter);
}

bool hasMultipleOfPi(const Expr& angle) {
    return isSumOfTerms(angle) ? std::ranges::any_of(angle->operands, hasMultipleOfPi)
                               : contains(angle, Op::Pi) && radianFactors(angle) > 0;
}

} // namespace

Expr withDegreesMarked(const Expr& formula) {
    return isTrigonometric(formula) ? formula.with({asAngle(formula->operands[0])})
                                    : formula.mapOperands(withDegreesMarked);
}

Expr asAngle(const Expr& formula, BareAngle bare) {
    if (bare == BareAngle::ByContext)
        bare = hasMultipleOfPi(formula) ? BareAngle::Radians : BareAngle::Degrees;
    const auto term = [bare](const Expr& each) { return asAngle(each, bare); };
    if (isSumOfTerms(formula))
        return formula.mapOperands(term);
    if (bare == BareAngle::Radians || hasOtherLetter(formula))
        return withDegreesMarked(formula);
    if (formula->op == Op::Number)
        return typedDegrees(formula.number());
    if (radianFactors(formula) == 0)
        return withDegreesMarked(formula) * angleOf(1);
    // In (90 − θ)/2 or 2(θ + 5), the bracket is itself an angle, whose terms are marked one by one.
    if (formula->op == Op::Multiply || formula->op == Op::Divide)
        return formula.mapOperands(
            [&](const Expr& each) { return radianFactors(each) > 0 ? term(each) : withDegreesMarked(each); });
    return withDegreesMarked(formula);
}

std::optional<double> likelyDegreesIn(const Expr& formula) {
    if (isTrigonometric(formula) && formula->operands[0]->op == Op::Number)
        if (const double angle = formula->operands[0].number(); angle >= 5)
            return angle;
    for (const Expr& operand : formula->operands)
        if (const std::optional<double> angle = likelyDegreesIn(operand))
            return angle;
    return {};
}

} // namespace arcwise
