#include "lesson/homework/vote_keys.h"

#include "lesson/features/target.h"
#include "lesson/question/conditions.h"
#include "lesson/question/vote_paths.h"
#include "lesson/question/words.h"
#include "lesson/slide/numbers.h"
#include "model/wall.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

/// A text that identifies each choice. Case is ignored unless it distinguishes two choices, and choices with equal
/// texts are distinguished by their paths.
QStringList choiceTexts(const Slide& slide) {
    QStringList texts;
    for (const VoteOption& option : slide.question.choices)
        texts << option.text.simplified();
    QStringList identifiers;
    for (qsizetype i = 0; i < texts.size(); ++i) {
        const auto isAlike = [&](const QString& other) { return other.compare(texts[i], Qt::CaseInsensitive) == 0; };
        QString& identifier =
            identifiers.emplace_back(std::ranges::count_if(texts, isAlike) > 1 ? texts[i] : texts[i].toCaseFolded());
        if (texts.count(texts[i]) == 1)
            continue;
        identifier += QString::number(static_cast<int>(slide.question.choices[i].sketch));
        for (const Vec3 point : slide.question.choices[i].points)
            identifier += QString(" %1 %2").arg(point.x).arg(point.y);
    }
    return identifiers;
}

/// The teacher's key in the order of the choices that were set. Empty unless each right choice is one of them.
QStringList rulesByText(const Slide& set, Slide current) {
    const QStringList key = voteKeyOf(current);
    // The students' copy stores paths as points, without their names, so convert these in the same way.
    if (std::ranges::count(set.question.choices, VoteOption::Sketch::Shape, &VoteOption::sketch) > 0)
        if (const Expected<SolvedSlide> solved = solveSlide(Effort::Runs, current, {}))
            for (VoteOption& option : current.question.choices)
                option = withUnnamedPath(option, *solved->traces[0].trace);
    const QStringList setTexts = choiceTexts(set);
    const QStringList texts = choiceTexts(current);
    QStringList rules(setTexts.size());
    for (qsizetype i = 0; i < key.size(); ++i) {
        if (key[i].isEmpty())
            continue;
        if (setTexts.count(texts[i]) != 1)
            return {};
        rules[setTexts.indexOf(texts[i])] = key[i];
    }
    return rules.join(QString()).isEmpty() ? QStringList{} : rules;
}

bool hasSameNumbers(const Slide& set, const Slide& current) {
    Numbers numbers = numbersOn(current);
    for (const QString& id : set.unknowns())
        if (numbers.contains(id))
            numbers[id] = set.scenario.value(id);
    return numbers == numbersOn(set) && set.scenario.surfaces == current.scenario.surfaces &&
           set.part<Target>() == current.part<Target>() && set.part<Wall>() == current.part<Wall>();
}

QStringList numbersTypedIn(const Slide& slide) {
    QStringList texts;
    for (const Literal& literal : literalsIn(slide.question.text))
        if (!literal.text.back().isDigit())
            texts << literal.text;
    return texts;
}

/// On which side of each number in the question the results lie.
QStringList comparisonSigns(const Slide& slide) {
    static const QRegularExpression number("(?<=[<>]).*");
    const Expected<SolvedSlide> solved = solveSlide(Effort::Runs, slide, {});
    return solved ? likelyConditions(slide, *solved).replaceInStrings(number, {}) : QStringList{};
}

/// The current rules, adapted to the question as it was set. Empty if they belong to a different question.
QStringList rulesAsSet(QStringList rules, const Slide& set, const Slide& current) {
    static const QRegularExpression pinnedRun(R"(\d\.[a-z])");
    const QString all = rules.join(u'\n');
    const bool hasOtherPins = !std::ranges::equal(set.pins, current.pins, {}, &Pin::scenario, &Pin::scenario);
    if ((hasOtherPins && all.contains(pinnedRun)) ||
        std::ranges::any_of(rules, [&](const QString& rule) { return !rule.isEmpty() && checkCondition(rule, set); }))
        return {};
    // A number in the question may have been edited, such as a river's width from 38 m to 45 m.
    const QStringList numbersAsSet = numbersTypedIn(set);
    const QStringList now = numbersTypedIn(current);
    if (numbersAsSet.size() != now.size() || std::ranges::is_permutation(numbersAsSet, now))
        return rules;
    if (std::ranges::all_of(current.question.choices, &QString::isEmpty, &VoteOption::when))
        return comparisonSigns(set) == comparisonSigns(current) ? rules : QStringList{};
    for (QString& rule : rules) {
        std::vector<Literal> literals = literalsIn(rule);
        std::ranges::reverse(literals);
        for (const Literal& literal : literals) {
            const auto hasSameValue = [&](const QString& typed) {
                return typed.section(u' ', 0, 0) == literal.text.section(u' ', 0, 0);
            };
            if (const auto typed = std::ranges::find_if(now, hasSameValue); typed != now.end())
                rule.replace(literal.start, literal.text.size(), numbersAsSet[typed - now.begin()]);
        }
    }
    return rules;
}

/// A score for how likely it is that `set` was made from `current`. The question's text has the greatest weight.
int likeness(const Slide& set, const Slide& current) {
    const auto within = [](const QString& old, const QString& now) { return !old.isEmpty() && now.contains(old); };
    const bool hasSameParts =
        !set.question.parts.isEmpty() &&
        std::ranges::equal(set.question.parts, current.question.parts, {}, &QuestionPart::text, &QuestionPart::text);
    return (set.question.text == current.question.text ? 16 : 0) + (hasSameParts ? 8 : 0) +
           (within(set.question.text, current.question.text) ? 8 : 0) + (within(set.title, current.title) ? 4 : 0) +
           (hasSameNumbers(set, current) ? 2 : 0) +
           (!set.question.choices.isEmpty() && std::ranges::is_permutation(choiceTexts(set), choiceTexts(current)) ? 1
                                                                                                                   : 0);
}

} // namespace

const Slide* sourceOf(const Lesson& questions, int slide, const Lesson& lesson) {
    const Slide& set = questions.slides[slide];
    const auto isSameKind = [&](const Slide& other) {
        return other.question.choices.isEmpty() == set.question.choices.isEmpty();
    };
    QList<const Slide*> best;
    int bestLikeness = 1;
    for (const Slide& current : lesson.slides) {
        const int alike = isSameKind(current) ? likeness(set, current) : 0;
        const auto matchesBetter = [&](const Slide& other) {
            return isSameKind(other) && likeness(other, current) > alike;
        };
        // A slide that matches another question better is that question's source.
        if (alike < bestLikeness || std::ranges::any_of(questions.slides, matchesBetter))
            continue;
        if (std::exchange(bestLikeness, alike) < alike)
            best.clear();
        best << &current;
    }
    if (best.size() == 1)
        return best[0];
    const bool sameLength = questions.slides.size() == lesson.slides.size();
    return sameLength && best.contains(&lesson.slides[slide]) ? &lesson.slides[slide] : nullptr;
}

VoteKey voteKeyFor(const Lesson& questions, int slide, const Lesson& lesson, const Assignment* record) {
    const Slide& set = questions.slides[slide];
    if (const QStringList rules = record ? record->voteKeys.value(slide) : QStringList{};
        rules.size() == set.question.choices.size() && !rules.join(QString()).isEmpty())
        return {rules};
    const Slide* source = sourceOf(questions, slide, lesson);
    if (!source)
        return {};
    return {.rules = rulesAsSet(rulesByText(set, *source), set, *source),
            .onlyTicked = std::ranges::all_of(source->question.choices, &QString::isEmpty, &VoteOption::when),
            .editedSince = set.question.text != source->question.text || !hasSameNumbers(set, *source)};
}

QList<bool> rightChoicesFor(const Slide& assigned, const QStringList& rules) {
    const Expected<SolvedSlide> solved = rules.isEmpty() ? unmet({}) : solveSlide(Effort::Runs, assigned, {});
    const QList<bool> right = solved ? rightChoices(rules, assigned, *solved) : QList<bool>{};
    return right.contains(true) ? right : QList<bool>{};
}

QList<bool> rightChoicesFor(const Slide& assigned, const VoteKey& key, const Slide& set) {
    if (key.onlyTicked && assigned != set) {
        const Expected<SolvedSlide> original = solveSlide(Effort::Runs, set, {});
        const Expected<SolvedSlide> varied = solveSlide(Effort::Runs, assigned, {});
        if (original && varied && likelyConditions(set, *original) != likelyConditions(assigned, *varied))
            return {};
    }
    return rightChoicesFor(assigned, key.rules);
}

} // namespace arcwise
