// The commands `hand-in` and `mark`.
#include "base/files.h"
#include "cli/command.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marker.h"
#include "lesson/slide/question_parts.h"
#include "render/handouts/feedback_sheets.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QRegularExpression>

namespace arcwise {
namespace {

/// `entry` is SLIDE.PART=TEXT if `withPart` is true, and SLIDE=N otherwise.
Failure enterAnswer(HandIn& work, const Lesson& copy, const QString& entry, bool withPart) {
    static const QRegularExpression answerForm(R"(^(\d{1,4})\.(\d{1,4})=(.*)$)",
                                               QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression choiceForm(R"(^(\d{1,4})=(\d{1,4})$)");
    const QRegularExpressionMatch match = (withPart ? answerForm : choiceForm).match(entry);
    if (!match.hasMatch())
        return invalid(
            CommandTr::tr("“%1” is not of the form %2.").arg(entry.left(60), withPart ? "SLIDE.PART=TEXT" : "SLIDE=N"));
    const int slide = match.captured(1).toInt() - 1;
    const int which = match.captured(2).toInt() - 1;
    if (slide < 0 || slide >= copy.slides.size())
        return invalid(
            CommandTr::tr("“%1”: the homework has slides 1 to %2.").arg(entry.left(60)).arg(copy.slides.size()));
    const qsizetype count = withPart ? partsOf(copy.slides[slide]).size() : copy.slides[slide].question.choices.size();
    if (which < 0 || which >= count)
        return invalid((withPart ? CommandTr::tr("“%1”: the number of parts on that slide is %2.")
                                 : CommandTr::tr("“%1”: the number of choices on that slide is %2."))
                           .arg(entry.left(60), QString::number(count)));
    const QuestionPart part = withPart ? partsOf(copy.slides[slide]).at(which) : QuestionPart{};
    if (part.kind == QuestionPart::Kind::Choice || part.kind == QuestionPart::Kind::Sketch)
        return invalid(CommandTr::tr("“%1”: that part is not answered by typing. Give a choice with --choice, and mark "
                                     "a sketch in the table of marks.")
                           .arg(entry.left(60)));
    if (match.captured(3).size() > longestAnswerTo(part))
        return invalid(CommandTr::tr("An answer can have at most %1 characters.").arg(longestAnswerTo(part)));
    Attempt& attempt = work.attempts[slide];
    attempt.checked = true;
    if (withPart) {
        attempt.answers.resize(count);
        attempt.answers[which] = match.captured(3);
    } else {
        attempt.choice = which;
    }
    return {};
}

Failure writeHandIn(const QCommandLineParser& parser) {
    if (const Failure failure = checkOutput(parser))
        return failure;
    if (tidiedName(parser.value("name")).isEmpty())
        return invalid(CommandTr::tr("Give the student's name with --name NAME."));
    const Expected<Lesson> copy = lessonArgument(parser);
    if (!copy)
        return copy.problem();
    if (copy->homework.isEmpty())
        return invalid(
            CommandTr::tr("That is a teacher's lesson. Give the students' copy, which `arcwise assign` writes."));
    HandIn work = startWork(*copy, parser.value("name"), {.decimalPoint = systemDecimalPoint()});
    work.onPaper = true;
    for (const char* option : {"answer", "choice"})
        for (const QString& entry : parser.values(option))
            if (Failure failure = enterAnswer(work, *copy, entry, QLatin1String(option) == "answer"))
                return failure;
    const Expected<QByteArray> bytes = encodeHandIn(work);
    return bytes ? writeFile(parser.value("output"), *bytes) : bytes.problem();
}

/// Maps each file's absolute path to its name relative to the folder that was given.
Expected<std::map<QString, QString>> handInFiles(const QStringList& words) {
    std::map<QString, QString> files;
    for (const QString& word : words) {
        if (!QFileInfo(word).isDir())
            files.emplace(QFileInfo(word).absoluteFilePath(), QFileInfo(word).fileName());
        for (QDirIterator each(word, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext() && files.size() <= kMostHandIns;) {
            const QString path = each.nextFileInfo().absoluteFilePath();
            files.emplace(path, QDir(word).relativeFilePath(path));
        }
    }
    if (files.empty() || files.size() > kMostHandIns)
        return invalid(
            CommandTr::tr("Give from 1 to %1 hand-in files, or the folder that contains them.").arg(kMostHandIns));
    return files;
}

QJsonArray partMarksJson(const MarkedStudent& student, const MarkedGroup& group) {
    QJsonArray parts;
    for (const MarkedAnswer& answer : student.answers)
        parts << QJsonObject{{"name", group.items[parts.size()].column},
                             {"mark", answer.counts() && !answer.awaitsTeacher() ? answer.score() : QJsonValue()},
                             {"out_of", answer.available},
                             {"feedback", answer.automatic.feedback()},
                             {"comment", answer.correction.comment}};
    return parts;
}

Failure writeFeedback(const ClassMarks& marks, const Lesson& lesson, const QString& path) {
    const Expected<QByteArray> bytes = encodeFeedback(marks, {lesson}, formatOf(path)).finish();
    return bytes ? writeFile(path, *bytes) : bytes.problem();
}

QJsonObject marksJson(const ClassMarks& marks) {
    QJsonArray students;
    int number = 0;
    for (const MarkedGroup& group : marks.groups) {
        ++number;
        for (const MarkedStudent& student : group.students)
            students << QJsonObject{{"name", student.work.name},
                                    {"total", student.total()},
                                    {"out_of", student.outOf()},
                                    {"hints", student.work.hints()},
                                    {"file", student.file},
                                    {"questions", number},
                                    {"altered", group.altered},
                                    {"unmarked", student.unmarked()},
                                    {"parts", partMarksJson(student, group)}};
    }
    QJsonArray skipped;
    for (const auto& [file, reason] : marks.skipped)
        skipped << QJsonObject{{"file", file}, {"reason", reason}};
    return {{"pupils", students}, {"skipped", skipped}, {"notes", QJsonArray::fromStringList(marks.notes)}};
}

Failure markHandIns(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    const QString output = parser.value("output");
    const QString feedback = parser.value("feedback");
    if (Failure failure = (parser.isSet("json") || parser.isSet("feedback")) && !parser.isSet("output")
                              ? Failure{}
                              : checkOutput(parser))
        return failure;
    if (parser.isSet("feedback") && !feedbackExtensions().contains(formatOf(feedback)))
        return invalid(CommandTr::tr("“%1”: the name must end in .pdf, .docx or .zip.").arg(feedback));
    const Expected<Lesson> lesson =
        words.isEmpty() ? invalid(CommandTr::tr("Give exactly one lesson file.")) : loadLesson(words[0]);
    const Expected<std::map<QString, QString>> files = lesson ? handInFiles(words.mid(1)) : lesson.problem();
    if (!files)
        return files.problem();
    // The output may overwrite an earlier table of marks among the hand-ins, but no other input file.
    // A .txt file there is more likely to be a student's.
    const bool isTable = tableExtensions().contains(formatOf(output)) && formatOf(output) != "txt";
    if (formatOf(output) == kHandInExtension)
        return invalid(CommandTr::tr("“%1” is the name of a hand-in. Give the marks a name that ends in .csv or .xlsx.")
                           .arg(output));
    ClassMarker marker(*lesson);
    for (const auto& [path, name] : *files) {
        const Expected<QByteArray> bytes =
            readFile(path, formatOf(path) == "zip" ? kHandInArchiveMegabytes : kHandInMegabytes);
        if (!feedback.isEmpty() && isSameFile(path, feedback))
            return invalid(
                CommandTr::tr("“%1” is an input to this command. Choose another name for the output.").arg(feedback));
        if (output.isEmpty() || !isSameFile(path, output))
            marker.add(name, bytes);
        else if (!isTable || (bytes && parseHandIn(*bytes)))
            return invalid(
                CommandTr::tr("“%1” is an input to this command. Choose another name for the output.").arg(output));
    }
    const ClassMarks marks = marker.marks();
    for (const ClassMarks::Skipped& skipped : marks.skipped)
        report(unmet(skipped.sentence()));
    for (const QString& note : marks.notes)
        report(unmet(note));
    if (parser.isSet("json"))
        printJson(marksJson(marks));
    if (marks.groups.empty())
        return unmet(CommandTr::tr("None of the files could be marked."));
    if (const Failure failure = feedback.isEmpty() ? Failure{} : writeFeedback(marks, *lesson, feedback);
        failure || output.isEmpty())
        return failure;
    const Expected<QByteArray> bytes = encodeMarks(marks, formatOf(output));
    return bytes ? writeFile(output, *bytes) : bytes.problem();
}

} // namespace

Subcommand handInCommand() {
    return {
        "hand-in",
        CommandTr::tr("Write a hand-in from answers that a student gave on paper"),
        "COPY --name NAME [OPTION...] -o FILE",
        {R"(homework.arcwise --name "Ada" --answer "1.1=40.8 m" --choice 2=1 -o ada.handin)"},
        {{"name", CommandTr::tr("The student's name, which determines the numbers in the questions"), "NAME"},
         {"answer", CommandTr::tr("An answer exactly as written; slides and parts count from 1"), "SLIDE.PART=TEXT"},
         {"choice", CommandTr::tr("The choice in a multiple-choice question, counting from 1"), "SLIDE=N"},
         {{"o", "output"}, CommandTr::tr("The hand-in file to write"), "FILE"}},
        writeHandIn};
}

Subcommand markCommand() {
    return {"mark",
            CommandTr::tr("Mark the homework that was handed in"),
            "LESSON HANDIN... [-o FILE] [--feedback FILE] [--json]",
            {"throw.arcwise handed-in/ -o marks.csv", "throw.arcwise submissions.zip --json"},
            {{{"o", "output"}, CommandTr::tr("The table of marks, as CSV or .xlsx"), "FILE"},
             {"feedback",
              CommandTr::tr("The students' feedback sheets, as one PDF or .docx, or as a zip file with a PDF for each"),
              "FILE"},
             jsonOption()},
            markHandIns,
            true};
}

} // namespace arcwise
