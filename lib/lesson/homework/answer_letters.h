// The letters that a student's formula may use: those whose values the question gives.
#pragma once

#include "analysis/typed_numbers.h"
#include "lesson/slide/asks.h"

namespace arcwise {

struct GivenLetter {
    Quantity quantity;
    /// In SI and degrees.
    double value = 0;
    /// Puts the same question with another value.
    std::function<void(Slide&, Ask&, double)> set;
};

/// The parameters that are not to be found, a problem's facts, the target and the wall, and the t of "y at t=2".
std::vector<GivenLetter> givenLetters(const Slide& slide, const Ask& ask);
/// In the lesson's notation, and in the usual ones of textbooks where their letters are free.
Vocabulary answerVocabulary(const Slide& slide, const Ask& ask, const Format& format);

} // namespace arcwise
