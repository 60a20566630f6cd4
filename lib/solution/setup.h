// Turns an exercise into variables and rules.
#pragma once

#include "solution/flight.h"

namespace arcwise::solution {

class Setup {
public:
    Setup(const Exercise& exercise, const Format& format);

    const Equations& equations() const { return m_equations; }
    /// The variable that each part asks for. Empty if the motion has no such value.
    const std::vector<std::optional<Expr>>& asked() const { return m_asked; }
    /// For each check, the height of the trajectory at its point.
    const std::vector<std::optional<Expr>>& heights() const { return m_heights; }
    /// A term of a part, for one that has to be found numerically.
    std::optional<Expr> variableOf(const AskTerm& term, bool primed = false);
    const SharedRun& runOf(const AskTerm& term) const {
        return term.pin > 0 ? m_exercise.pins[term.pin - 1] : m_exercise.run;
    }

private:
    void addGoal(const Goal& goal, int point);
    void addAim(Vec3 point);
    /// Empty if there is no wall, or the ball does not reach it.
    std::optional<Expr> clearance(Subject& subject);
    std::optional<Expr> addPart(const Exercise::Part& part);
    /// Adds the rule that the ratio is a power of the ratio of one parameter, if the two runs differ only in that.
    void addProportion(const Ask& ask, const Expr& ratio);

    const Exercise& m_exercise;
    Equations m_equations;
    /// By their prefixes.
    std::map<QString, Subject> m_subjects;
    std::vector<std::optional<Expr>> m_asked;
    std::vector<std::optional<Expr>> m_heights;
};

/// Whether the second term of a comparison needs a prime, because it would have the same letter as the first.
bool needsPrime(const Ask& ask);

} // namespace arcwise::solution
