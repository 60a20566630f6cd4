// Formulas as a flat list of operations on numbered slots, which is quick to run again and again.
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

/// Outside a function's domain a slot is not a number. Nothing is clamped.
class Tape {
public:
    /// A slot that the caller fills: once, or before each `runVarying`.
    int addInput(const QString& id, bool varies);
    /// Returns the slot of its value. Every symbol in it must have a slot.
    int add(const Expr& formula);
    void name(const QString& id, int slot) { m_names[id] = slot; }
    /// -1 for an id that has none.
    int slotOf(const QString& id) const { return m_names.value(id, -1); }
    bool varies(int slot) const { return m_varies[slot]; }
    size_t length() const { return m_varying.size(); }

    /// With the numbers in place, and room for the inputs.
    const std::vector<double>& blank() const { return m_blank; }
    /// Works out all that does not vary.
    void runFixed(double* values) const { run(m_fixed, values); }
    void runVarying(double* values) const { run(m_varying, values); }
    void runVarying(Jet* values) const;

    /// The varying slots at whose zeros something is divided by zero.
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

/// The value of a formula, where `valueOf` gives its symbols theirs. None if it has none.
std::optional<double> valueWith(const Expr& formula,
                                const std::function<std::optional<double>(const Quantity&)>& valueOf);

} // namespace arcwise
