// Derivations as steps of lines that can be checked.
#pragma once

#include "formula/expr.h"

namespace arcwise {

struct Run;

/// Every line claims that its sides are equal all along the motion, and the tests check that they are.
struct Line {
    enum class Kind {
        Definition, ///< A symbol, its formula and its value
        Identity,   ///< Two sides that agree, shown with their numbers
        Law,        ///< An equation of motion, shown in symbols
        Numerical,  ///< A symbol whose value only the solver can give
    };

    Kind kind;
    Expr left;
    Expr right;
    /// The left side is a new name that has its value from the right, so their agreement proves nothing.
    bool introduces = false;
};

struct Step {
    QString title;
    QString why;
    std::vector<Line> lines = {};
};

using Derivation = std::vector<Step>;

/// Writes a derivation about a run, step by step.
class Working {
public:
    explicit Working(const Run& run) : m_run(run) {}

    Expr parameter(int index) const;
    Expr result(int index) const;
    Expr channel(const QString& id) const;
    Expr parameter(Role role) const;
    Expr channel(Role role) const;
    /// A vector of the state, such as `&State::velocity`.
    Expr vector(const QString& symbol, Vec3 State::* member) const;

    void step(const QString& title, const QString& why) { m_steps.push_back({title, why}); }
    /// States a formula for a symbol that has its value from the motion. Returns the symbol.
    Expr define(const Expr& symbol, const Expr& formula);
    /// Introduces a new symbol.
    Expr let(const QString& symbol, Unit unit, Hue hue, const Expr& formula);
    void identity(const Expr& left, const Expr& right) { add(Line::Kind::Identity, left, right); }
    void law(const Expr& left, const Expr& right) { add(Line::Kind::Law, left, right); }
    void numerical(const Expr& symbol) { add(Line::Kind::Numerical, symbol, symbol); }

    Derivation finish() { return std::move(m_steps); }

private:
    void add(Line::Kind kind, const Expr& left, const Expr& right) {
        Q_ASSERT_X(!m_steps.empty(), "Working", "a line needs a step");
        m_steps.back().lines.push_back({kind, left, right});
    }

    const Run& m_run;
    Derivation m_steps;
};

/// The id under which a channel is hovered. It keeps the channel `speed` apart from the parameter.
inline QString channelKey(const QString& id) {
    return u'@' + id;
}
/// Headings count as lines, so that a step's reason can be read before its formulas.
int lineCount(const Derivation& derivation);
Derivation firstLines(const Derivation& derivation, int count);

} // namespace arcwise
