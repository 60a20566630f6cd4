// Marking one typed answer, and saying what went wrong.
#pragma once

#include "lesson/homework/outcome.h"
#include "lesson/homework/slide_cases.h"
#include "lesson/slide/solved_slide.h"

namespace arcwise {

struct AnswerValue;

struct Marked {
    Outcome outcome = Outcome::Blank;
    /// What she typed, in SI and degrees.
    std::optional<double> value = {};
};

/// What a student is shown while she types. It gives no sign of whether she is right.
struct Preview {
    /// How the entry was read, as plain text. Empty if it cannot be read.
    QString reading = {};
    /// If the entry cannot be checked yet, and so must cost no attempt: the sentence that says why.
    QString query = {};
};

/// Marks the answers to one slide. It keeps what it has solved, so that a class's answers cost little more than one.
class Marker {
public:
    explicit Marker(Slide slide);

    /// A value is right within 1%, or if it is the truth rounded to two figures, with g as 9.8 or 9.81 m/s². A
    /// challenge is also met by any shot that scores. Several values must all be right; of two readings, either may be.
    Marked mark(const QString& ask, const QString& typed, const Format& format);
    Preview preview(const QString& ask, const QString& typed, const Format& format) const;
    /// The nearest motion in which the answer would be right, if there is one.
    std::optional<Scenario> motionWith(const Ask& ask, double value) const;

private:
    const Slide& slide() const { return m_cases.original().slide; }
    Marked markValue(const Ask& ask, const AnswerValue& answer, const Format& format);
    bool scores(const Ask& ask, double value) const;

    SlideCases m_cases;
};

} // namespace arcwise
