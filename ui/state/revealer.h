// How much of the current slide the class has been shown.
#pragma once

#include "lesson/slide/slide.h"

#include <QSet>

namespace arcwise {

class Revealer {
public:
    const Revealed& revealed() const { return m_revealed; }
    void reveal(const Revealed& revealed) { m_revealed = revealed; }
    /// One step on or back. Returns false if there is none.
    bool step(const RevealPlan& plan, bool forwards);
    /// Updates the state after an edit of the slide. A new item is hidden while the question is open, and shown if it
    /// is answered.
    void followEdit(const Slide& before, const Slide& after, bool questionOpen);
    /// Hides the working again, because the same number of lines of a different derivation might reveal the answer.
    void restartWorking() { m_revealed.lines = 0; }

    /// Stepping back on to a slide shows its answer only if it was left answered.
    void noteLeaving(int slide, bool answered);
    bool wasAnswered(int slide) const { return m_answered.contains(slide); }
    void forgetAnswered() { m_answered.clear(); }

private:
    Revealed m_revealed;
    QSet<int> m_answered;
};

} // namespace arcwise
