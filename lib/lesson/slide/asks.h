// What a slide asks for, or cites in its words: a given, a result, a state, or two of them compared.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// "range", "y at x=4.2", or "1.range" for the first pinned run's.
struct AskTerm {
    Quantity quantity;
    /// From 1, or 0 for the slide's own run.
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
/// With a label for people.
Quantity quantityOf(const Ask& ask, const Slide& slide, const Format& format);
/// Of the states that fit an ask, the first after the launch: "x at y=0" means the landing. There is at least one.
const State& meantState(const std::vector<State>& states);
/// `run` is the slide's own, with its unknowns found. None where the motion has no such value.
std::optional<double> valueOf(const AskTerm& term, const Slide& slide, const Run& run);
std::optional<double> valueOf(const Ask& ask, const Slide& slide, const Run& run);
/// The value, if the question states it and so does not hide it.
std::optional<double> givenValueOf(const Ask& ask, const Slide& slide);
/// The slide's own, or else its problem's unknowns.
QStringList asksOf(const Slide& slide);
/// Those of them that a student answers: not what the slide states.
QStringList questionsOn(const Slide& slide);
/// "(a) " and so on before a part's name, where the slide has several.
QString partLetter(qsizetype part, qsizetype count);
/// Only the steps that lead to what is asked, in the order of its parts. `before` are those of the slide's problem and
/// tools.
Derivation workingFor(const Slide& slide, const Run& run, Derivation before, const Format& format);

/// A step that only states a result, because no formula derives it.
Step resultReadOff(const Quantity& result, double value);
/// Solves a pinned run. `pin` counts from 1.
Expected<Run> pinnedRunOf(const Slide& slide, int pin);
/// Adds the name of a pinned run in brackets.
QString withPinName(const QString& label, const Slide& slide, int pin);

/// What a question can cite of the features, such as the place of a target.
std::vector<Quantity> featureQuantities(const Model& model);

} // namespace arcwise
