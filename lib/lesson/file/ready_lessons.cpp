#include "lesson/file/ready_lessons.h"

#include "lesson/file/lesson_file.h"
#include "lesson/question/words.h"
#include "tables/measurements.h"

#include <QCoreApplication>
#include <QDir>

namespace arcwise {

std::vector<Lesson> readyLessons() {
    const auto translate = [](QString& text) {
        text = QCoreApplication::translate("Lessons", text.toUtf8().constData());
    };
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList({"*.arcwise"}, QDir::Files, QDir::Name)) {
        Expected<Lesson> lesson = loadLesson(file.filePath());
        if (!lesson) {
            qWarning("%s", qUtf8Printable(lesson.problem().message));
            continue;
        }
        for (QString* text : {&lesson->title, &lesson->summary, &lesson->aim, &lesson->misconception, &lesson->notes})
            translate(*text);
        for (Slide& slide : lesson->slides) {
            for (QString* text : shownTexts(slide) + QList{&slide.notes, &slide.ownRun.label})
                translate(*text);
            for (Pin& pin : slide.pins)
                translate(pin.label);
            if (slide.part<Measurements>())
                translate(slide.part<Measurements>()->name);
        }
        lessons.push_back(std::move(*lesson));
    }
    return lessons;
}

} // namespace arcwise
