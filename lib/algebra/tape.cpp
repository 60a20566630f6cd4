#include "algebra/tape.h"

#include "formula/tidy.h"

namespace arcwise {

namespace {

/// The function and its two derivatives at x.
Jet functionJet(Function function, double x) {
    const double f = functionValue(function, x);
    switch (function) {
    case Function::Sin:
        return {f, std::cos(x), -f};
    case Function::Cos:
        return {f, -std::sin(x), -f};
    case Function::Tan:
        return {f, 1 + f * f, 2 * f * (1 + f * f)};
    case Function::Asin:
    case Function::Acos: {
        const double slope = (function == Function::Asin ? 1 : -1) / std::sqrt(1 - x * x);
        return {f, slope, slope * x / (1 - x * x)};
    }
    case Function::Exp:
        return {f, f, f};
    case Function::Ln:
        return {f, 1 / x, -1 / (x * x)};
    case Function::Log:
        return {f, std::numbers::log10e / x, -std::numbers::log10e / (x * x)};
    case Function::Sinh:
        return {f, std::cosh(x), f};
    case Function::Cosh:
        return {f, std::sinh(x), f};
    case Function::Tanh:
        return {f, 1 - f * f, -2 * f * (1 - f * f)};
    default:
        return {f, 1 / (1 + x * x), -2 * x / squared(1 + x * x)};
    }
}

Jet chainRule(Jet outer, Jet inner) {
    return {outer.value, outer.rate * inner.rate, outer.bend * squared(inner.rate) + outer.rate * inner.bend};
}

Jet jetProduct(Jet a, Jet b) {
    return {a.value * b.value, a.rate * b.value + a.value * b.rate,
            a.bend * b.value + 2 * a.rate * b.rate + a.value * b.bend};
}

Jet jetQuotient(Jet a, Jet b) {
    const double value = a.value / b.value;
    const double rate = (a.rate - value * b.rate) / b.value;
    return {value, rate, (a.bend - 2 * rate * b.rate - value * b.bend) / b.value};
}

Jet jetPower(Jet base, double n) {
    // A zero coefficient gives zero even if the power is infinite, as in the derivatives of x¹ at 0.
    const auto term = [&](double coefficient, double exponent) {
        return coefficient == 0 ? 0 : coefficient * realPower(base.value, exponent);
    };
    return chainRule({term(1, n), term(n, n - 1), term(n * (n - 1), n - 2)}, base);
}

Jet jetPower(Jet base, Jet exponent) {
    const double value = std::pow(base.value, exponent.value);
    return chainRule({value, value, value},
                     jetProduct(exponent, chainRule(functionJet(Function::Ln, base.value), base)));
}

} // namespace

int Tape::newSlot(double value, bool varies) {
    m_blank.push_back(value);
    m_varies.push_back(varies);
    return static_cast<int>(m_blank.size()) - 1;
}

int Tape::addInput(const QString& id, bool varies) {
    return m_names[id] = newSlot(0, varies);
}

int Tape::append(Op op, int a, int b, Function function) {
    const int slot = newSlot(0, varies(a) || varies(b));
    (varies(slot) ? m_varying : m_fixed).push_back({op, function, slot, a, b});
    return slot;
}

void Tape::watchDivisor(int slot) {
    if (!varies(slot) || std::ranges::count(m_divisors, slot) > 0)
        return;
    m_divisors.push_back(slot);
    // A square touches zero without changing sign, so watch the operands too.
    const auto source = std::ranges::find(m_varying, slot, &Operation::to);
    if (source == m_varying.end())
        return;
    const Operation producer = *source;
    if (producer.op == Op::Multiply)
        watchDivisor(producer.b);
    if (producer.op == Op::Multiply || producer.op == Op::Power || producer.op == Op::Magnitude)
        watchDivisor(producer.a);
}

int Tape::add(const Expr& formula) {
    if (formula->op == Op::Symbol) {
        Q_ASSERT(m_names.contains(formula->quantity.id));
        return slotOf(formula->quantity.id);
    }
    if (formula->operands.empty())
        return newSlot(formula.number(), false);
    const int a = add(formula->operands[0]);
    const Expr& second = formula->operands.back();
    if (formula->op == Op::Power && second->op == Op::Number && second.number() == 2)
        return append(Op::Multiply, a, a);
    const int b = formula->operands.size() > 1 ? add(second) : a;
    if (formula->op == Op::Divide)
        watchDivisor(b);
    if ((formula->op == Op::Power && second->op == Op::Negate) ||
        (formula->op == Op::Function && (formula->function == Function::Ln || formula->function == Function::Log)))
        watchDivisor(a);
    if (isTrigonometric(formula) && varies(a))
        m_angles.push_back(a);
    if (formula->op == Op::Function && formula->function == Function::Tan)
        watchDivisor(append(Op::Function, a, a, Function::Cos));
    Q_ASSERT(formula->op <= Op::Function);
    return append(formula->op, a, b, formula->function);
}

void Tape::run(const std::vector<Operation>& operations, double* values) {
    for (const Operation& each : operations) {
        const double a = values[each.a];
        const double b = values[each.b];
        double& to = values[each.to];
        switch (each.op) {
        case Op::Add:
            to = a + b;
            break;
        case Op::Subtract:
            to = a - b;
            break;
        case Op::Negate:
            to = -a;
            break;
        case Op::Multiply:
            to = a * b;
            break;
        case Op::Divide:
            to = a / b;
            break;
        case Op::Power:
            to = realPower(a, b);
            break;
        case Op::Root:
            to = std::sqrt(a);
            break;
        case Op::Magnitude:
            to = std::abs(a);
            break;
        default: // Op::Function
            to = functionValue(each.function, a);
            break;
        }
    }
}

void Tape::runVarying(Jet* values) const {
    for (const Operation& each : m_varying) {
        const Jet a = values[each.a];
        const Jet b = values[each.b];
        Jet& to = values[each.to];
        switch (each.op) {
        case Op::Add:
            to = {a.value + b.value, a.rate + b.rate, a.bend + b.bend};
            break;
        case Op::Subtract:
            to = {a.value - b.value, a.rate - b.rate, a.bend - b.bend};
            break;
        case Op::Negate:
            to = {-a.value, -a.rate, -a.bend};
            break;
        case Op::Multiply:
            to = jetProduct(a, b);
            break;
        case Op::Divide:
            to = jetQuotient(a, b);
            break;
        case Op::Power:
            to = varies(each.b) ? jetPower(a, b) : jetPower(a, b.value);
            break;
        case Op::Root:
            to = jetPower(a, 0.5);
            break;
        // At the corner, use the slope just after it.
        case Op::Magnitude:
            to = chainRule({std::abs(a.value), std::copysign(1.0, a.value != 0 ? a.value : a.rate), 0}, a);
            break;
        default: // Op::Function
            to = chainRule(functionJet(each.function, a.value), a);
            break;
        }
    }
}

std::optional<double> valueWith(const Expr& formula,
                                const std::function<std::optional<double>(const Quantity&)>& valueOf) {
    Tape tape;
    std::vector<double> inputs;
    forEachSymbol(formula, [&](const Expr& each) {
        if (tape.slotOf(each->quantity.id) >= 0)
            return;
        tape.addInput(each->quantity.id, false);
        inputs.push_back(valueOf(each->quantity).value_or(std::nan("")));
    });
    const int slot = tape.add(formula);
    std::vector<double> values = tape.blank();
    std::ranges::copy(inputs, values.begin());
    tape.runFixed(values.data());
    return std::isfinite(values[slot]) ? std::optional(values[slot] + 0.0) : std::nullopt;
}

} // namespace arcwise
