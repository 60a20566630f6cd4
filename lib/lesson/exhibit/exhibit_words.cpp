// An exhibit's words and its vote, without what is hidden.
#include "lesson/exhibit_parts.h"

namespace arcwise {

void addWords(Exhibit& exhibit, const Slide& slide, const Run& run) {
    const bool known = !withholds(exhibit, RevealItem::Kind::Results);
    const bool concluded = known && exhibit.hidden.isEmpty();
    const Wording wording(slide, known ? &run : nullptr, exhibit.format);
    exhibit.words = {wording.words(slide.title), wording.words(slide.question),
                     concluded ? wording.words(slide.answer) : Words{}};
    exhibit.title = plainText(exhibit.words.title);
    exhibit.question = plainText(exhibit.words.question);
    for (const VoteOption& option : slide.choices)
        exhibit.words.choices.push_back({wording.words(option.text), option.hands, concluded && option.right,
                                         concluded ? wording.words(option.why) : Words{}});
    for (const QString& text : asksOf(slide))
        if (const Expected<Ask> ask = readAsk(text, slide.model()))
            exhibit.asked.push_back(
                {quantityOf(*ask, slide, exhibit.format), known ? valueOf(*ask, slide, run) : std::nullopt});
}

Points pathOf(const VoteOption& option, const Trace& trace) {
    Points path = pathMark(trace.samples, Hue::Ink, Weight::Normal, 0).points;
    const Vec3 start = path.front();
    const Vec3 end = path.back();
    switch (option.sketch) {
    case VoteOption::Sketch::None:
        return {};
    case VoteOption::Sketch::True:
        return path;
    case VoteOption::Sketch::Straight:
        return {start, end};
    case VoteOption::Sketch::Down:
        return {start, {start.x, end.y, start.z}};
    case VoteOption::Sketch::Drawn:
        return option.points;
    case VoteOption::Sketch::Backwards:
        for (Vec3& point : path)
            point.x = start.x - (point.x - start.x) / 2;
        return path;
    case VoteOption::Sketch::Cartoon:
        break;
    }
    const State& launch = trace.samples.front();
    const Vec3 corner = start + normalized(launch.velocity) * (0.8 * std::abs(end.x - start.x));
    return {start, corner, {corner.x, end.y, corner.z}};
}

} // namespace arcwise
