#include "lesson/homework/vote_keys.h"

#include "lesson/question/conditions.h"
#include "lesson/question/number_drawer.h"

namespace arcwise {
namespace {

QStringList choiceTexts(const Slide& slide) {
    QStringList texts;
    for (const VoteOption& option : slide.choices)
        texts << option.text.simplified().toCaseFolded();
    return texts;
}

/// The teacher's key in the order of the choices that were set. Empty unless each right choice is one of them.
QStringList rulesByText(const Slide& set, const Slide& today) {
    const QStringList setTexts = choiceTexts(set);
    const QStringList texts = choiceTexts(today);
    const QStringList key = voteKeyOf(today);
    if (key.join(QString()).isEmpty())
        return {};
    // Choices that are only pictures have no text to go by.
    if (setTexts == texts)
        return key;
    QStringList rules(setTexts.size());
    for (qsizetype i = 0; i < key.size(); ++i) {
        if (key[i].isEmpty())
            continue;
        if (setTexts.count(texts[i]) != 1)
            return {};
        rules[setTexts.indexOf(texts[i])] = key[i];
    }
    return rules;
}

bool hasSameNumbers(const Slide& set, const Slide& today) {
    Numbers numbers = numbersOn(today);
    for (const QString& id : set.unknowns() + today.fittedParameters())
        if (numbers.contains(id))
            numbers[id] = set.scenario.value(id);
    return numbers == numbersOn(set) && set.target == today.target && set.wall == today.wall;
}

/// How surely one is the other. The question counts most, and a slide's place least.
int likeness(const Slide& set, const Slide& today) {
    const auto sorted = [](QStringList texts) {
        texts.sort();
        return texts;
    };
    const auto within = [](const QString& old, const QString& now) { return !old.isEmpty() && now.contains(old); };
    return (set.question == today.question ? 16 : 0) + (within(set.question, today.question) ? 8 : 0) +
           (within(set.title, today.title) ? 4 : 0) + (hasSameNumbers(set, today) ? 2 : 0) +
           (sorted(choiceTexts(set)) == sorted(choiceTexts(today)) ? 1 : 0);
}

/// The slide of the lesson that one of the questions was made from, if that is clear.
const Slide* sourceOf(const Lesson& questions, int slide, const Lesson& lesson) {
    const Slide& set = questions.slides[slide];
    QList<const Slide*> best;
    int bestLikeness = 1;
    for (const Slide& today : lesson.slides) {
        const int alike = today.choices.isEmpty() ? 0 : likeness(set, today);
        // A slide that is more like another of the questions is that one's source.
        if (alike < bestLikeness ||
            std::ranges::any_of(
                questions.slides,
                [&](const Slide& other) { return !other.choices.isEmpty() && likeness(other, today) > alike; }))
            continue;
        if (std::exchange(bestLikeness, alike) < alike)
            best.clear();
        best << &today;
    }
    const Slide* inPlace = slide < lesson.slides.size() ? &lesson.slides[slide] : nullptr;
    return best.size() == 1                                                            ? best[0]
           : best.contains(inPlace) && questions.slides.size() == lesson.slides.size() ? inPlace
                                                                                       : nullptr;
}

} // namespace

VoteKey voteKeyFor(const Lesson& questions, int slide, const Lesson& lesson, const Assignment* record) {
    const Slide& set = questions.slides[slide];
    if (const QStringList rules = record ? record->voteKeys.value(slide) : QStringList{};
        rules.size() == set.choices.size() && !rules.join(QString()).isEmpty())
        return {rules};
    const Slide* source = sourceOf(questions, slide, lesson);
    if (!source)
        return {};
    return {.rules = rulesByText(set, *source),
            .onlyTicked = std::ranges::all_of(source->choices, &QString::isEmpty, &VoteOption::when),
            .editedSince = set.question != source->question || !hasSameNumbers(set, *source)};
}

} // namespace arcwise
