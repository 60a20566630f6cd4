// Conditions on the motion, to which a vote's right choice and a slide's conclusion are tied.
#pragma once

#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// The condition that holds for any numbers.
inline constexpr QLatin1String kAlways("always");
/// The condition for the choice that is right when no other is.
inline constexpr QLatin1String kOtherwise("otherwise");

/// A condition is one of the two words above, "clears wall", "hits target", or comparisons joined by "and", such as
/// "range > 38 m". Each side is a value, or what `readAsk` reads.
Failure checkCondition(const QString& text, const Slide& slide);
/// Empty if the condition cannot be parsed. A comparison with a value that the motion lacks is false.
std::optional<bool> conditionHolds(const QString& text, const Slide& slide, const SolvedSlide& solved);

/// For each choice, the condition under which it is right: `kAlways` for a plain tick, and empty if it never is.
QStringList voteKeyOf(const Slide& slide);
/// For each rule of such a key, whether its choice is right with this slide's numbers.
QList<bool> rightChoices(const QStringList& key, const Slide& slide, const SolvedSlide& solved);
/// The slide's `answer`, or `answerOtherwise` if `answerWhen` is false.
QString conclusionOf(const Slide& slide, const SolvedSlide& solved);

/// Conditions that are true now and that the question may depend on: clearing the wall, hitting the target, and each
/// asked value compared with each number in the text, such as the width of a river.
QStringList likelyConditions(const Slide& slide, const SolvedSlide& solved);
/// Whether the slide has a wall or a target, and its conditions cover each one that it has.
bool keyFollowsVerdict(const Slide& slide);

} // namespace arcwise
