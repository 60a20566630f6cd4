// The page on which a graph's working is written, a line at a time with its reason.
#pragma once

#include "functions/analysis.h"

namespace arcwise::graphs {

class Sheet : public Spelling {
public:
    explicit Sheet(const Spelling& spelling) : Spelling(spelling) {}

    /// The teacher's edits of its lines are saved under `key`.
    void beginStep(const QString& key, const QString& title);
    /// A line that would only repeat the one before is left out.
    void write(std::vector<Relation> alternatives, const Reason& reason,
               Line::Purpose purpose = Line::Purpose::Calculation);
    void equate(const Expr& left, const Expr& right, const Reason& reason) { write({{{left, right}}}, reason); }
    void remark(const Reason& words);
    /// x = each value, and then their decimals if any has a surd.
    void writeValues(const Expr& name, const std::vector<Exact>& values, const Reason& reason);
    /// a, b or c, in capitals if the variable is one of those letters.
    Expr coefficient(QChar letter, const Exact& value) const;
    /// Shown on the stage with the latest line.
    void draw(const Scene& scene);

    const Derivation& steps() const { return m_steps; }

private:
    void add(Line line);

    Derivation m_steps;
    QString m_key;
};

/// A letter of a general formula, with its value here.
Expr letterFor(const QString& symbol, const Exact& value);
/// The formula with a number written in place of the variable.
Expr substituted(const Expr& formula, const Exact& x, const Spelling& spelling);
/// A curve that reaches across the stage, however that is moved.
Mark curveMark(const Curve& curve, Hue hue);

} // namespace arcwise::graphs
