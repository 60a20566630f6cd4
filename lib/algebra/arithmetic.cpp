#include "algebra/arithmetic.h"

#include "algebra/reading.h"
#include "algebra/tape.h"
#include "core/tr.h"

namespace arcwise {

namespace {

bool isInRadians(const Expr& angle) {
    if (angle->op == Op::Function)
        return angle->function == Function::Asin || angle->function == Function::Acos ||
               angle->function == Function::Atan;
    return angle->op == Op::Pi || angle->quantity.unit == Unit::Degree ||
           std::ranges::any_of(angle->operands, isInRadians);
}

Expr withAnglesInRadians(const Expr& formula) {
    std::vector<Expr> operands;
    for (const Expr& operand : formula->operands)
        operands.push_back(withAnglesInRadians(operand));
    if (formula->op == Op::Function && formula->function <= Function::Tan && !isInRadians(operands[0]))
        operands[0] = operands[0] * angleOf(1);
    return operands.empty() ? formula : formula.with(operands);
}

/// Where the unit at the end of the text begins, or the text's length.
qsizetype startOfUnit(const QString& text, Unit unit) {
    constexpr qsizetype longest = 12;
    // In 30° + 15° each sign belongs to its own number.
    for (qsizetype at = std::max<qsizetype>(1, text.size() - longest); at < text.size() && text.count(u'°') < 2; ++at)
        if (unit != Unit::None && (text[at].isLetter() || text[at] == u'°') && typedUnitSize(text.mid(at), unit))
            return at;
    return text.size();
}

} // namespace

std::optional<double> likelyDegreesIn(const Expr& formula) {
    if (formula->op == Op::Function && formula->function <= Function::Tan && formula->operands[0]->op == Op::Number)
        if (const double angle = formula->operands[0].number(); angle >= 5)
            return angle;
    for (const Expr& operand : formula->operands)
        if (const std::optional<double> angle = likelyDegreesIn(operand))
            return angle;
    return {};
}

Expected<double> workOut(const QString& text, Unit unit, const std::optional<Format>& format) {
    const QString typed = text.trimmed();
    const qsizetype split = startOfUnit(typed, unit);
    const Expected<Expr> formula = readFormula(typed.left(split), {.format = format});
    if (!formula) {
        QString message = placedIn(typed, formula.problem()).message;
        // The caller ends the sentence.
        message.chop(1);
        return invalid(message);
    }
    double size = split < typed.size() ? typedUnitSize(typed.mid(split), unit).value()
                                       : unitSize(unit, format.value_or(Format{}).system);
    if (unit == Unit::Degree && isInRadians(*formula))
        size = degrees(1);
    const std::optional<double> value = valueWith(withAnglesInRadians(*formula) * size, {});
    if (!value)
        return invalid(Tr::tr("“%1” is not a finite number").arg(typed.left(40)));
    // So that π/6 is 30° exactly, and is known for the special angle that it is.
    return roundedToFigures(*value, 15) == roundedToFigures(*value, 6) ? roundedToFigures(*value, 6) : *value;
}

} // namespace arcwise
