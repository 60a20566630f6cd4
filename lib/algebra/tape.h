// Formulas compiled to a flat list of operations on numbered slots, for fast repeated evaluation.
#pragma once

#include "formula/expr.h"

#include <QHash>

namespace arcwise {

/// A value with its first and second derivatives.
struct Jet {
    double value = 0;
    double rate = 0;
    double bend = 0;
};

/// Outside a function's domain the result is NaN. Arguments are not clamped.
class Tape {
public:
    /// Adds a slot that the caller fills: once if it is constant, or before each `runVarying` if it varies.
    int addInput(const QString& id, bool varies);
    /// Compiles the formula and returns the slot of its value. Every symbol in it must already have a slot.
    int add(const Expr& formula);
    void name(const QString& id, int slot) { m_names[id] = slot; }
    /// -1 if the id has no slot.
    int slotOf(const QString& id) const { return m_names.value(id, -1); }
    bool varies(int slot) const { return m_varies[slot]; }
    size_t length() const { return m_varying.size(); }

    /// The initial slot values: the constants are filled in, and the inputs are left for the caller.
    const std::vector<double>& blank() const { return m_blank; }
    /// Evaluates the operations that do not depend on a varying input.
    void runFixed(double* values) const { run(m_fixed, values); }
    void runVarying(double* values) const { run(m_varying, values); }
    void runVarying(Jet* values) const;

    /// The varying slots whose zeros are singularities of the formulas.
    const std::vector<int>& divisors() const { return m_divisors; }
    /// The varying slots that are the angle of a sine, a cosine or a tangent.
    const std::vector<int>& angles() const { return m_angles; }

private:
    struct Operation {
        Op op;
        Function function;
        int to;
        int a;
        int b;
    };

    int newSlot(double value, bool varies);
    int append(Op op, int a, int b, Function function = Function::Sin);
    void watchDivisor(int slot);
    static void run(const std::vector<Operation>& operations, double* values);

    QHash<QString, int> m_names;
    std::vector<double> m_blank;
    std::vector<bool> m_varies;
    std::vector<Operation> m_fixed;
    std::vector<Operation> m_varying;
    std::vector<int> m_divisors;
    std::vector<int> m_angles;
};

/// Evaluates a formula, taking its symbols' values from `valueOf`. Empty if the result is not finite.
std::optional<double> valueWith(const Expr& formula,
                                const std::function<std::optional<double>(const Quantity&)>& valueOf);

} // namespace arcwise
