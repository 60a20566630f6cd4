#include "formula/expr.h"

#include "numerics/roots.h"

namespace arcwise {
namespace {

Expr combine(Op op, const std::vector<Expr>& operands, Function function = Function::Sin) {
    const bool varies = std::ranges::any_of(operands, [](const Expr& operand) { return operand->varies; });
    return Expr({.op = op, .operands = operands, .function = function, .varies = varies});
}

/// As `functionValue`, but tolerant of rounding error in the argument.
double applyFunction(Function function, double a, double b) {
    if (function == Function::Atan2)
        return std::atan2(a + 0.0, b + 0.0);
    if (function == Function::Asin || function == Function::Acos)
        return functionValue(function, std::clamp(a, -1.0, 1.0));
    const double value = functionValue(function, a);
    // cos 90° should be 0, not 6×10⁻¹⁷.
    return function <= Function::Tan && std::abs(value) < 2e-16 * std::abs(a) ? 0 : value;
}

Value rateOf(const Expr& expr, Moment moment) {
    if (!moment.motion || moment.motion->duration <= 0)
        return {};
    const Motion& motion = *moment.motion;
    const auto slope = [&](double step) {
        const double from = std::max(motion.start, moment.t - step);
        const double to = std::min(motion.duration, moment.t + step);
        return (expr.evaluate({&motion, to}).parts - expr.evaluate({&motion, from}).parts) / (to - from);
    };
    // Richardson extrapolation allows a step long enough that the solver's rounding error is negligible.
    const double step = 5e-5 * std::min(motion.duration, motion.cycle);
    return {(slope(step) * 4 - slope(2 * step)) / 3, expr.evaluate(moment).size};
}

} // namespace

Expr::Expr(double number) : Expr(Node{.value = {{number}}}) {}

Expr::Expr(Node node) : m_node(std::make_shared<const Node>(std::move(node))) {}

Expr Expr::with(const std::vector<Expr>& operands) const {
    const Node& node = *m_node;
    return Expr({.op = node.op,
                 .operands = operands,
                 .value = node.value,
                 .function = node.function,
                 .varies = node.op == Op::Integral ||
                           std::ranges::any_of(operands, [](const Expr& operand) { return operand->varies; })});
}

Value Expr::evaluate(Moment moment) const {
    const Node& node = *m_node;
    if (node.operands.empty())
        return node.follow ? node.follow(moment) : node.value;
    const Value a = node.operands[0].evaluate(moment);
    const Value b = node.operands.size() > 1 ? node.operands[1].evaluate(moment) : Value{};
    switch (node.op) {
    case Op::Add:
        return {difference(a.parts, -b.parts), a.size};
    case Op::Subtract:
        return {difference(a.parts, b.parts), a.size};
    case Op::Negate:
        return {-a.parts, a.size};
    case Op::Multiply:
        return a.size == 1 ? Value{b.parts * a.number(), b.size} : Value{a.parts * b.number(), a.size};
    case Op::Divide:
        return {a.parts / b.number(), a.size};
    case Op::Power:
        return {{realPower(a.number(), b.number())}};
    case Op::Root:
        return {{std::sqrt(a.number())}};
    case Op::Magnitude:
        return {{length(a.parts)}};
    case Op::Function:
        return {{applyFunction(node.function, a.number(), b.number())}};
    case Op::Tuple:
        return {{a.number(), b.number(), node.operands.size() > 2 ? node.operands[2].evaluate(moment).number() : 0},
                static_cast<int>(node.operands.size())};
    case Op::Dot:
        return {{dot(a.parts, b.parts)}};
    case Op::Cross:
        return {cross(a.parts, b.parts), 3};
    case Op::Rate:
        return rateOf(node.operands[0], moment);
    case Op::PlusMinus:
        return {difference(a.parts, b.parts * -node.value.number()), a.size};
    case Op::Integral:
        return {{node.value.number() +
                 integral([&](double t) { return node.operands[0].evaluate({moment.motion, t}).number(); },
                          moment.motion ? moment.motion->start : 0, moment.t)}};
    case Op::Marked:
    case Op::Struck:
        return a;
    default:
        return node.value;
    }
}

Expr symbol(const Quantity& quantity, double value) {
    return symbol(quantity, Value{{quantity.unit == Unit::Degree ? radians(value) : value}});
}

Expr symbol(const Quantity& quantity, Value value) {
    return Expr({.op = Op::Symbol, .value = value, .quantity = quantity});
}

Expr symbol(const Quantity& quantity, std::function<Value(Moment)> follow) {
    return Expr({.op = Op::Symbol, .quantity = quantity, .follow = std::move(follow), .varies = true});
}

Expr pi() {
    return Expr({.op = Op::Pi, .value = {{kPi}}});
}

Expr half() {
    return Expr(1) / 2;
}

Expr operator+(const Expr& a, const Expr& b) {
    return combine(Op::Add, {a, b});
}

Expr operator-(const Expr& a, const Expr& b) {
    return combine(Op::Subtract, {a, b});
}

Expr operator-(const Expr& a) {
    return combine(Op::Negate, {a});
}

Expr operator*(const Expr& a, const Expr& b) {
    return combine(Op::Multiply, {a, b});
}

Expr operator/(const Expr& a, const Expr& b) {
    return combine(Op::Divide, {a, b});
}

Expr power(const Expr& base, const Expr& exponent) {
    return combine(Op::Power, {base, exponent});
}

Expr square(const Expr& base) {
    return power(base, 2);
}

Expr root(const Expr& a) {
    return combine(Op::Root, {a});
}

Expr magnitude(const Expr& a) {
    return combine(Op::Magnitude, {a});
}

Expr call(Function function, const std::vector<Expr>& arguments) {
    return combine(Op::Function, arguments, function);
}

Expr sine(const Expr& a) {
    return call(Function::Sin, {a});
}

Expr cosine(const Expr& a) {
    return call(Function::Cos, {a});
}

Expr tangent(const Expr& a) {
    return call(Function::Tan, {a});
}

Expr tuple(const std::vector<Expr>& parts) {
    return combine(Op::Tuple, parts);
}

Expr dotProduct(const Expr& a, const Expr& b) {
    return combine(Op::Dot, {a, b});
}

Expr crossProduct(const Expr& a, const Expr& b) {
    return combine(Op::Cross, {a, b});
}

Expr rate(const Expr& a) {
    return combine(Op::Rate, {a});
}

Expr antiderivative(const Expr& a, double atStart) {
    return Expr({.op = Op::Integral, .operands = {a}, .value = {{atStart}}, .varies = true});
}

Expr plusMinus(const Expr& a, const Expr& b, bool plusHolds) {
    return Expr({.op = Op::PlusMinus, .value = {{plusHolds ? 1.0 : -1.0}}}).with({a, b});
}

Expr marked(const Expr& a) {
    return combine(Op::Marked, {a});
}

Expr struck(const Expr& a) {
    return combine(Op::Struck, {a});
}

Expr angleOf(int degrees) {
    return Expr(
        {.op = Op::Numeral, .value = {{radians(degrees)}}, .quantity = {"", "", Unit::Degree, ""}, .figures = 3});
}

double realPower(double base, double exponent) {
    if (exponent == 0 || exponent == 1 || exponent == 2)
        return exponent == 0 ? 1 : exponent == 1 ? base : base * base;
    for (int root = 3; base < 0 && exponent != std::round(exponent) && root < 100; root += 2)
        if (const double whole = std::round(exponent * root); std::abs(exponent * root - whole) < 1e-13)
            return std::pow(-base, exponent) * (std::fmod(whole, 2) == 0 ? 1 : -1);
    return std::pow(base, exponent);
}

double functionValue(Function function, double x) {
    switch (function) {
    case Function::Sin:
        return std::sin(x);
    case Function::Cos:
        return std::cos(x);
    case Function::Tan:
        return std::tan(x);
    case Function::Asin:
        return std::asin(x);
    case Function::Acos:
        return std::acos(x);
    case Function::Exp:
        return std::exp(x);
    case Function::Ln:
        return std::log(x);
    case Function::Log:
        return std::log10(x);
    case Function::Sinh:
        return std::sinh(x);
    case Function::Cosh:
        return std::cosh(x);
    case Function::Tanh:
        return std::tanh(x);
    default:
        return std::atan(x);
    }
}

} // namespace arcwise
