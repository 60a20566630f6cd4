#include "functions/rounding.h"

namespace arcwise::graphs {
namespace {

Rounded afterOneOperation(double value, double carriedError) {
    return {value, carriedError + 2.3e-16 * std::abs(value)};
}

/// The greatest change of the function within the argument's error. A side on which it is undefined is ignored.
template <typename Apply>
double carriedError(Apply apply, Rounded argument) {
    const double value = apply(argument.value);
    const double reach = argument.error == 0 ? 0 : argument.error + 2.3e-16 * std::abs(argument.value);
    return std::fmax(std::abs(apply(argument.value - reach) - value), std::abs(apply(argument.value + reach) - value));
}

template <typename Apply>
Rounded throughFunction(Apply apply, Rounded argument) {
    return afterOneOperation(apply(argument.value), carriedError(apply, argument));
}

} // namespace

Rounded roundedValueAt(const Expr& formula, Rounded x) {
    if (formula->op == Op::Symbol)
        return x;
    if (formula->operands.empty())
        return formula.number() == std::round(formula.number()) ? Rounded{formula.number()}
                                                                : afterOneOperation(formula.number(), 0);
    const Rounded a = roundedValueAt(formula->operands.front(), x);
    const Rounded b = formula->operands.size() > 1 ? roundedValueAt(formula->operands.back(), x) : a;
    switch (formula->op) {
    case Op::Add:
        return afterOneOperation(a.value + b.value, a.error + b.error);
    case Op::Subtract:
        return afterOneOperation(a.value - b.value, a.error + b.error);
    case Op::Negate:
        return {-a.value, a.error};
    case Op::Magnitude:
        return {std::abs(a.value), a.error};
    case Op::Multiply:
        return afterOneOperation(a.value * b.value,
                                 std::abs(a.value) * b.error + std::abs(b.value) * a.error + a.error * b.error);
    case Op::Divide:
        return afterOneOperation(a.value / b.value,
                                 (a.error + std::abs(a.value / b.value) * b.error) / std::abs(b.value));
    case Op::Power:
        return throughFunction([&](double base) { return realPower(base, b.value); }, a);
    case Op::Root:
        return throughFunction([](double square) { return std::sqrt(square); }, a);
    case Op::Function:
        return throughFunction([&](double argument) { return functionValue(formula->function, argument); }, a);
    default:
        return a;
    }
}

} // namespace arcwise::graphs
