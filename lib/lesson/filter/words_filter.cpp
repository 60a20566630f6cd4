// Builds a view model's texts and vote, without what is hidden.
#include "lesson/filter/filter_steps.h"
#include "lesson/question/conditions.h"

namespace arcwise {

void addWords(ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved) {
    const Run& run = solved.run();
    const bool known = !withholds(viewModel, RevealItem::Kind::Results);
    const bool concluded = isFullyRevealed(viewModel);
    const Wording wording = wordingFor(viewModel, slide, solved);
    viewModel.words = {wording.words(slide.title), wording.words(slide.question.text),
                       concluded ? wording.words(conclusionOf(slide, solved)) : Words{}};
    const QList<bool> right = concluded ? rightChoices(voteKeyOf(slide), slide, solved) : QList<bool>{};
    for (qsizetype i = 0; i < slide.question.choices.size(); ++i) {
        const VoteOption& option = slide.question.choices[i];
        // The feedback was written for the ticked verdict, so it is omitted if the condition overrides that.
        const bool replies = concluded && right[i] == option.right;
        viewModel.words.choices.push_back(
            {wording.words(option.text), option.hands, right.value(i), replies ? wording.words(option.why) : Words{}});
    }
    for (const QString& text : questionsOn(slide))
        if (const Expected<Ask> ask = readAsk(text, slide.model())) {
            const int result = known ? indexOf(run.model().results, text) : -1;
            viewModel.answers.asked.push_back({quantityOf(*ask, slide, viewModel.format),
                                               known ? valueOf(*ask, slide, run) : std::nullopt,
                                               result >= 0 ? resultReading(run, result).exact : std::nullopt});
        }
}

} // namespace arcwise
