// Conditions on the motion, to which a vote's right choice and a slide's conclusion are tied.
#pragma once

#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// For what is true whatever the numbers are.
inline constexpr QLatin1String kAlways("always");
/// For the choice that is right when no other is.
inline constexpr QLatin1String kOtherwise("otherwise");

/// A condition is one of the two words above, "clears wall", "hits target", or comparisons joined by "and", such as
/// "range > 38 m". Each side is a value, or what `readAsk` reads.
Failure checkCondition(const QString& text, const Slide& slide);
/// None for a condition that cannot be read. A comparison with a value that the motion lacks is false.
std::optional<bool> conditionHolds(const QString& text, const Slide& slide, const SolvedSlide& solved);

/// For each choice, the condition under which it is right: `kAlways` for a plain tick, and empty if it never is.
QStringList voteKeyOf(const Slide& slide);
/// For each rule of such a key, whether its choice is right with this slide's numbers.
QList<bool> rightChoices(const QStringList& key, const Slide& slide, const SolvedSlide& solved);
/// The slide's answer, or its other answer where the condition of the first is false.
QString conclusionOf(const Slide& slide, const SolvedSlide& solved);

/// Conditions that are true now and that the question may turn on: the wall, the target, and each value that it asks
/// for against each number in its words, such as the width of a river.
QStringList likelyConditions(const Slide& slide, const SolvedSlide& solved);
/// Whether its conditions say what follows from clearing its wall and from hitting its target, where it has those.
bool keyFollowsVerdict(const Slide& slide);

} // namespace arcwise
