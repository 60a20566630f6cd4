#include "lesson/lesson.h"

#include "base/tr.h"
#include "lesson/painting_json.h"
#include "lesson/slide/validation.h"
#include "models/registry.h"

#include <QJsonArray>

namespace arcwise {
namespace {

bool differsOnlyInValues(Slide slide, const Slide& other) {
    slide.scenario.values = other.scenario.values;
    return slide == other;
}

} // namespace

Lesson blankLesson() {
    return {.slides = {defaultSlide(defaultScenario(models().front()))}};
}

Failure checkLesson(const Lesson& lesson, const Lesson* checked, int solvedNext) {
    Failure failure;
    const QJsonObject outline{
        {"title", lesson.title},
        {"summary", lesson.summary},
        {"painting", checked && checked->painting == lesson.painting ? QJsonArray() : paintingJson(lesson.painting)}};
    const JsonCursor json(outline, failure);
    json["title"].text();
    json["summary"].text();
    readPainting(json["painting"]);
    if (lesson.slides.isEmpty() || lesson.slides.size() > kMostSlides)
        json["slides"].fail(Tr::tr("there must be from 1 to %1.").arg(kMostSlides));
    if (failure)
        return unsavable(failure);

    const QList<Slide> validated = checked ? checked->slides : QList<Slide>{};
    for (qsizetype i = 0; i < lesson.slides.size(); ++i) {
        // An edit moves a slide by one place at most.
        const auto isAt = [&](qsizetype place) {
            return place >= 0 && place < validated.size() && validated[place] == lesson.slides[i];
        };
        if (isAt(i) || isAt(i - 1) || isAt(i + 1) ||
            (i == solvedNext && i < validated.size() && differsOnlyInValues(lesson.slides[i], validated[i])))
            continue;
        if (Failure fault = checkSlide(lesson.slides[i], i < validated.size() ? &validated[i] : nullptr))
            return fault;
    }
    return {};
}

} // namespace arcwise
