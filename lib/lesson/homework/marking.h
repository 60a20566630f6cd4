// Marking one typed answer, and saying what went wrong.
#pragma once

#include "lesson/asks.h"
#include "lesson/solved_slide.h"

namespace arcwise {

enum class Outcome {
    Blank,
    Right,
    // The wrong ones
    Wrong,
    Unreadable,
    NoUnit,
    WrongUnit,
    Sign,
    SineForCosine,
    Radians,
    HeightForgotten,
    HalfTheFlight,
    WholeFlight,
};

struct Marked {
    Outcome outcome = Outcome::Blank;
    /// What she typed, in SI and degrees.
    std::optional<double> value = {};
    /// For an answer that cannot be read: why not.
    QString trouble = {};
};

/// A few words for the teacher's list, and a sentence for the pupil.
QString outcomeName(Outcome outcome);
QString outcomeAdvice(Outcome outcome);

/// Marks the answers to one slide. It keeps what it has solved, so that a class's answers cost little more than one.
class Marker {
public:
    explicit Marker(Slide slide);

    /// Within 1%, or right to the two or more figures that are typed. A challenge is also met by any shot that scores.
    Marked mark(const QString& ask, const QString& typed, const Format& format);
    /// The truth, or each of a problem's solutions.
    std::vector<double> rightValues(const Ask& ask) const;
    /// The nearest motion in which the answer would be right, if there is one.
    std::optional<Scenario> motionWith(const Ask& ask, double value) const;

private:
    /// What is asked, had it been worked out with this mistake.
    std::vector<double> mistakenValues(const Ask& ask, const std::vector<double>& truths, Outcome mistake);
    bool scores(const Ask& ask, double value) const;

    Slide m_slide;
    Expected<SolvedSlide> m_solved;
    std::map<Outcome, std::optional<std::pair<Slide, SolvedSlide>>> m_mistaken;
};

} // namespace arcwise
