// An exhibit's words and its vote, without what is hidden.
#include "lesson/filter/filter_steps.h"
#include "lesson/question/conditions.h"

namespace arcwise {

void addWords(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved) {
    const Run& run = solved.run();
    const bool known = !withholds(exhibit, RevealItem::Kind::Results);
    const bool concluded = known && exhibit.reveals.hidden.isEmpty();
    const Wording wording(slide, known ? &run : nullptr, exhibit.format);
    exhibit.words = {wording.words(slide.title), wording.words(slide.question.text),
                     concluded ? wording.words(conclusionOf(slide, solved)) : Words{}};
    const QList<bool> right = concluded ? rightChoices(voteKeyOf(slide), slide, solved) : QList<bool>{};
    for (qsizetype i = 0; i < slide.question.choices.size(); ++i) {
        const VoteOption& option = slide.question.choices[i];
        // A reply was written for the choice as it is ticked.
        const bool replies = concluded && right[i] == option.right;
        exhibit.words.choices.push_back(
            {wording.words(option.text), option.hands, right.value(i), replies ? wording.words(option.why) : Words{}});
    }
    for (const QString& text : questionsOn(slide))
        if (const Expected<Ask> ask = readAsk(text, slide.model()))
            exhibit.answers.asked.push_back(
                {quantityOf(*ask, slide, exhibit.format), known ? valueOf(*ask, slide, run) : std::nullopt});
}

} // namespace arcwise
