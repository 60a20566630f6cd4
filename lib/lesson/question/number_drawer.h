// Drawing random alternative numbers for a slide.
#pragma once

#include "base/random.h"
#include "lesson/question/words.h"
#include "lesson/slide/numbers.h"
#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// Draws round numbers near a slide's own, for the controls that it exposes and for its problem's givens.
/// Homework of format 2 gets its numbers from here, so what it draws must not change. New rules go in versions.cpp.
class NumberDrawer {
public:
    enum class Steps { Round, Fine };

    /// Values that one of the `literals` states are not varied. Numbers are drawn in the order of `parameters`.
    NumberDrawer(Slide slide, std::vector<Literal> literals, std::vector<Parameter> parameters);

    Slide draw(Random& random, Steps steps) const;
    /// Solves `other`, and returns the solution if it has the same kind of answer: as many solutions, the same results
    /// defined, and texts that are still true.
    std::optional<SolvedSlide> solveIfAlike(const Slide& other) const;
    /// Whether a hit is still a hit, and a wall still cleared.
    bool hasSameVerdicts(const Slide& other, const SolvedSlide& solved) const;
    const Expected<SolvedSlide>& solved() const { return m_solved; }

private:
    Slide m_slide;
    std::vector<Literal> m_literals;
    std::vector<Parameter> m_parameters;
    Expected<SolvedSlide> m_solved;
    QStringList m_verdicts;
};

} // namespace arcwise
