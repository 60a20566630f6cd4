// A quantity that a slide asks for or cites: a given, a result, a state, or a comparison of two.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// "range", "y at x=4.2", or "1.range" for the first pinned run's.
struct AskTerm {
    Quantity quantity;
    /// The pinned run, counted from 1, or 0 for the slide's own run.
    int pin = 0;
    /// For a state: the channel that picks the moment, and its value there.
    std::optional<Quantity> at = {};
    double atValue = 0;
};

/// A term, "range / 1.range" or "range - 1.range".
struct Ask {
    enum class Kind { Value, Ratio, Difference };

    AskTerm term;
    Kind kind = Kind::Value;
    std::optional<AskTerm> other = {};
};

Expected<Ask> readAsk(const QString& text, const Model& model);
/// The quantity that is asked for, with a readable label.
Quantity quantityOf(const Ask& ask, const Slide& slide, const Format& format);
/// The first matching state after the launch, so that "x at y=0" means the landing. `states` must not be empty.
const State& firstStateAfterLaunch(const std::vector<State>& states);
/// `run` is the slide's own run, with its unknowns solved. Empty if the motion has no such value.
std::optional<double> valueOf(const AskTerm& term, const Slide& slide, const Run& run);
std::optional<double> valueOf(const Ask& ask, const Slide& slide, const Run& run);
/// The value, if the question states it and so does not hide it.
std::optional<double> givenValueOf(const Ask& ask, const Slide& slide);
/// The slide's asks, or else its problem's unknowns.
QStringList asksOf(const Slide& slide);
/// The asks that a student must answer: those whose values the slide does not state.
QStringList questionsOn(const Slide& slide);
/// The prefix "(a) ", "(b) " and so on, if the question has several parts.
QString partLetter(qsizetype part, qsizetype count);
/// The steps that lead to the asks, in their order. `before` holds the steps of the slide's features.
Derivation workingFor(const Slide& slide, const Run& run, Derivation before, const Format& format);

/// A step that only states a result, because no formula derives it.
Step resultReadOff(const Quantity& result, double value);
/// Solves a pinned run. `pin` counts from 1.
Expected<Run> pinnedRunOf(const Slide& slide, int pin);
/// Adds the name of a pinned run in brackets.
QString withPinName(const QString& label, const Slide& slide, int pin);

/// The features' quantities that a question can cite, such as a target's position.
std::vector<Quantity> featureQuantities(const Model& model);

} // namespace arcwise
