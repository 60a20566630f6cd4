// A model's quantities as the names in a typed formula.
#pragma once

#include "algebra/reading.h"
#include "model/scenario.h"

namespace arcwise {

/// Which of a model's quantities a formula may name.
enum class Naming {
    ResultsAndChannels,
    All,
    ChannelsFirst, ///< All, but "speed" is the channel and not the launch speed
};

/// In the format's letters. The model's own letters serve too, where they are free.
Vocabulary vocabularyOf(const Model& model, Naming naming, const Format& format = {});
/// All the quantities, as a student's claim or answer names them. In a throw, h is the launch height, and e^x is the
/// exponential unless the ball bounces.
Vocabulary claimVocabulary(const Scenario& scenario, const Format& format);
/// Evaluates a formula read with one of these vocabularies. Angles are in radians. None if it is undefined.
std::optional<double> valueIn(const Expr& formula, const Run& run, const State& state = {});
/// The same for many states of one run, which must outlive it. NaN where it is undefined.
std::function<double(const State&)> alongRun(const Expr& formula, const Run& run);
/// The value that the text states, or none if it is meant as a formula. `formula` is the text as read for one.
Expected<std::optional<double>> valueOrFormula(const QString& text, const Quantity& quantity,
                                               const Expected<Expr>& formula, const std::optional<Format>& format);
bool namesChannel(const Expr& formula);

} // namespace arcwise
