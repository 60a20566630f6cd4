#include "lesson/homework/class_marks.h"

#include "core/tr.h"
#include "lesson/exhibit.h"
#include "lesson/homework/assignment.h"

namespace arcwise {
namespace {

qsizetype answersIn(const HandIn& work) {
    qsizetype count = 0;
    for (const Attempt& attempt : work.attempts)
        count += (attempt.choice >= 0 ? 1 : 0) + attempt.answers.size() - attempt.answers.count(QString());
    return count;
}

void gatherPupils(ClassMarks& marks, const Lesson& copy, const std::vector<HandInFile>& files) {
    const auto passOver = [&](const QString& file, const QString& cause) {
        marks.passedOver << Tr::tr("“%1” was passed over: %2").arg(file, cause);
    };
    std::map<QString, ClassMarks::Pupil> byName;
    for (const auto& [file, bytes] : files) {
        Expected<HandIn> work = bytes ? parseHandIn(*bytes) : bytes.problem();
        if (!work) {
            passOver(file, work.problem().message);
            continue;
        }
        if (work->homework != copy.homework || work->attempts.size() > copy.slides.size()) {
            passOver(
                file,
                Tr::tr("it is for another homework, or this lesson's numbers have been changed since it was set."));
            continue;
        }
        work->attempts.resize(copy.slides.size());
        ClassMarks::Pupil pupil{*work, file};
        const auto [place, fresh] = byName.try_emplace(nameKey(work->name), pupil);
        if (fresh)
            continue;
        if (answersIn(pupil.work) > answersIn(place->second.work))
            std::swap(pupil, place->second);
        passOver(pupil.file,
                 Tr::tr("%1 has also handed in “%2”, which counts.").arg(pupil.work.name, place->second.file));
    }
    for (auto& [key, pupil] : byName)
        marks.pupils.push_back(std::move(pupil));
}

void gatherMistakes(ClassMarks& marks, const Lesson& lesson) {
    for (size_t i = 0; i < marks.items.size(); ++i) {
        const ClassMarks::Item& item = marks.items[i];
        const Slide& slide = lesson.slides[item.slide];
        const Format format;
        QMap<QString, QStringList> names;
        for (const ClassMarks::Pupil& pupil : marks.pupils) {
            const int choice = pupil.work.attempts[item.slide].choice;
            if (pupil.outcomes[i] >= Outcome::Wrong)
                names[item.ask.isEmpty()
                          ? Tr::tr("Chose %1: %2")
                                .arg(optionLetter(choice),
                                     plainText(Wording(slide, nullptr, format).words(slide.choices[choice].text)))
                          : outcomeName(pupil.outcomes[i])]
                    << pupil.work.name;
        }
        for (const auto& [text, those] : names.asKeyValueRange())
            marks.mistakes.push_back({item.number, text, those});
    }
    std::ranges::stable_sort(marks.mistakes, std::greater(),
                             [](const ClassMarks::Mistake& mistake) { return mistake.names.size(); });
}

QString textCell(QString text) {
    if (QStringView(u"=+-@＝＋－＠").contains(text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

int ClassMarks::Pupil::hints() const {
    int count = 0;
    for (const Attempt& attempt : work.attempts)
        count += attempt.hints;
    return count;
}

std::vector<ClassMarks::Item> markedItemsOf(const Lesson& lesson) {
    std::vector<ClassMarks::Item> items;
    for (int i = 0; i < lesson.slides.size(); ++i) {
        QStringList asks = questionsOn(lesson.slides[i]);
        if (std::ranges::any_of(lesson.slides[i].choices, &VoteOption::right))
            asks.prepend({});
        for (int j = 0; j < asks.size(); ++j)
            items.push_back(
                {i, asks[j], QString::number(i + 1) + (asks.size() > 1 ? optionLetter(j).toLower() : QString())});
    }
    return items;
}

ClassMarks markClass(const Lesson& lesson, const std::vector<HandInFile>& files) {
    const Lesson copy = pupilsCopy(lesson);
    ClassMarks marks{markedItemsOf(lesson)};
    gatherPupils(marks, copy, files);
    const VariantMaker variants = variantsOf(copy);
    std::map<int, std::vector<Marker>> markers;
    for (ClassMarks::Pupil& pupil : marks.pupils) {
        const int set = numberSetOf(pupil.work.name);
        if (!markers.contains(set))
            for (const Slide& slide : withNumbers(variants, set).slides)
                markers[set].emplace_back(slide);
        for (const auto& [slide, ask, number] : marks.items) {
            const Attempt& attempt = pupil.work.attempts[slide];
            const QList<VoteOption>& choices = lesson.slides[slide].choices;
            if (!ask.isEmpty())
                pupil.outcomes.push_back(markers[set][slide]
                                             .mark(ask,
                                                   attempt.answers.value(questionsOn(copy.slides[slide]).indexOf(ask)),
                                                   pupil.work.format())
                                             .outcome);
            else if (attempt.choice < 0 || attempt.choice >= choices.size())
                pupil.outcomes.push_back(Outcome::Blank);
            else
                pupil.outcomes.push_back(choices[attempt.choice].right ? Outcome::Right : Outcome::Wrong);
        }
    }
    gatherMistakes(marks, lesson);
    return marks;
}

QByteArray marksCsv(const ClassMarks& marks, QChar separator) {
    QStringList header{"name"};
    for (const ClassMarks::Item& item : marks.items)
        header << u'q' + item.number;
    QStringList rows{(header << "total" << "out_of" << "hints").join(separator)};
    for (const ClassMarks::Pupil& pupil : marks.pupils) {
        QStringList cells{textCell(pupil.work.name)};
        for (const Outcome outcome : pupil.outcomes)
            cells << (outcome == Outcome::Blank ? "" : outcome == Outcome::Right ? "1" : "0");
        rows << (cells << QString::number(pupil.total()) << QString::number(marks.items.size())
                       << QString::number(pupil.hints()))
                    .join(separator);
    }
    // The mark tells Excel that the names are UTF-8.
    return "\xef\xbb\xbf" + rows.join("\r\n").toUtf8() + "\r\n";
}

} // namespace arcwise
