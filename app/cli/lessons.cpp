// The commands `slides`, `assign`, `mark` and `link`.
#include "cli/command.h"
#include "core/files.h"
#include "lesson/exhibit.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marks.h"
#include "lesson/lesson_file.h"
#include "lesson/lesson_link.h"
#include "lesson/variants.h"

#include <QDir>
#include <QJsonArray>

namespace arcwise {
namespace {

Expected<Lesson> firstLesson(const QCommandLineParser& parser, bool alone) {
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty() || (alone && words.size() > 1))
        return invalid(CommandTr::tr("Name one lesson file."));
    return loadLesson(words[0]);
}

Failure listSlides(const QCommandLineParser& parser) {
    const Expected<int> variant = wholeOption(parser, "variant", 1);
    const Expected<int> seed = wholeOption(parser, "seed", 1);
    if (!variant || !seed)
        return (variant ? seed : variant).problem();
    if (*variant > kMostVariants)
        return invalid(CommandTr::tr("variant: it must be from 1 to %1.").arg(kMostVariants));
    const Expected<Lesson> lesson = firstLesson(parser, true);
    if (!lesson)
        return lesson.problem();
    QJsonArray slides;
    QString text;
    for (const Slide& slide : variantOf(*lesson, std::max(0, *variant - 1), *seed).slides) {
        const Format format{.manner = lesson->manner};
        const Expected<SolvedSlide> solved = solveSlideAndFit(slide, format);
        if (!solved)
            return solved.problem();
        const Exhibit exhibit = exhibitOf(slide, *solved, format);
        const Wording wording(slide, &solved->run(), exhibit.format);
        text += QString("%1. %2\n   %3\n   %4\n")
                    .arg(QString::number(slides.size() + 1), exhibit.title, exhibit.question,
                         plainText(exhibit.words.answer));
        QJsonArray asks;
        for (const auto& [quantity, value] : exhibit.asked) {
            asks << QJsonObject{{"name", asksOf(slide).at(asks.size())},
                                {"value", value ? QJsonValue(*value) : QJsonValue()}};
            text += "   " + quantity.label + ": " + (value ? format.fitted(*value, quantity.unit) : "—") + u'\n';
        }
        slides << QJsonObject{{"title", wording.filled(slide.title)},
                              {"question", wording.filled(slide.question)},
                              {"answer", wording.filled(slide.answer)},
                              {"reveals", exhibit.revealSteps},
                              {"asks", asks}};
    }
    if (parser.isSet("json"))
        printJson({{"slides", slides}});
    else
        printText(text);
    return {};
}

Failure assignLesson(const QCommandLineParser& parser) {
    if (const Failure failure = checkOutput(parser))
        return failure;
    const Expected<Lesson> lesson = firstLesson(parser, true);
    return lesson ? saveLesson(pupilsCopy(*lesson), parser.value("output")) : lesson.problem();
}

Failure markHandIns(const QCommandLineParser& parser) {
    if (const Failure failure = checkOutput(parser))
        return failure;
    const Expected<Lesson> lesson = firstLesson(parser, false);
    if (!lesson)
        return lesson.problem();
    QStringList paths;
    for (const QString& word : parser.positionalArguments().mid(1)) {
        if (!QFileInfo(word).isDir())
            paths << word;
        for (const QFileInfo& file : QDir(word).entryInfoList(QDir::Files, QDir::Name))
            paths << file.filePath();
    }
    if (paths.isEmpty() || paths.size() > kMostHandIns)
        return invalid(
            CommandTr::tr("Name from 1 to %1 files that were handed in, or their folder.").arg(kMostHandIns));
    std::vector<HandInFile> files;
    for (const QString& path : paths)
        files.push_back({QFileInfo(path).fileName(), readFile(path, kHandInMegabytes)});
    const ClassMarks marks = markClass(*lesson, files);
    for (const QString& sentence : marks.passedOver)
        report(unmet(sentence));
    if (marks.pupils.empty())
        return unmet(CommandTr::tr("None of the files could be marked."));
    return writeFile(parser.value("output"), marksCsv(marks));
}

Failure printLink(const QCommandLineParser& parser) {
    const Expected<Lesson> lesson = firstLesson(parser, true);
    if (!lesson)
        return lesson.problem();
    const Expected<QString> link =
        linkHolding(parser.isSet("homework") ? pupilsCopy(*lesson) : *lesson, parser.value("page"));
    if (!link)
        return link.problem();
    printText(*link + u'\n');
    return {};
}

} // namespace

Command slidesCommand() {
    return {"slides",
            CommandTr::tr("Lists a lesson's questions and answers"),
            "LESSON [OPTION...]",
            {"throw.arcwise --variant 2 --seed 7 --json"},
            {{"variant", CommandTr::tr("With the numbers of this version of the worksheet, from 1"), "N"},
             {"seed", CommandTr::tr("The same seed gives the same numbers"), "S"},
             jsonOption()},
            listSlides};
}

Command assignCommand() {
    return {"assign",
            CommandTr::tr("Writes a lesson's copy for pupils, as homework"),
            "LESSON -o FILE",
            {"throw.arcwise -o homework.arcwise"},
            {{{"o", "output"}, CommandTr::tr("The pupils' copy"), "FILE"}},
            assignLesson};
}

Command markCommand() {
    return {"mark",
            CommandTr::tr("Marks the homework that was handed in"),
            "LESSON HANDIN... -o FILE",
            {"throw.arcwise handed-in/ -o marks.csv"},
            {{{"o", "output"}, CommandTr::tr("The marks, as CSV"), "FILE"}},
            markHandIns};
}

Command linkCommand() {
    return {"link",
            CommandTr::tr("Packs a lesson into a link to the web page"),
            "LESSON --page ADDRESS [--homework]",
            {"throw.arcwise --page https://school.example/arcwise/ --homework"},
            {{"page", CommandTr::tr("Where your school keeps Arcwise's page"), "ADDRESS"},
             {"homework", CommandTr::tr("The pupils' copy")}},
            printLink};
}

} // namespace arcwise
