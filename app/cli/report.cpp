// The command `report`.
#include "base/files.h"
#include "cli/command.h"
#include "platform/clips.h"
#include "render/handouts/handout_file.h"
#include "render/handouts/lab_report.h"
#include "render/pages/export.h"
#include "video/strobe_still.h"

#include <QFileInfo>

namespace arcwise {
namespace {

SharedPicture strobePictureOf(const QString& lessonPath, const Film& film) {
    const Expected<OpenedClip> found = findClip(film, QFileInfo(lessonPath).path());
    if (!found)
        report(unmet(CommandTr::tr("The strobe picture is left out. %1").arg(found.problem().message)));
    return found ? strobeStill(*found->clip, film) : nullptr;
}

Failure writeReport(const QCommandLineParser& parser) {
    const QString path = parser.value("output");
    if (const Failure failure = checkOutput(parser))
        return failure;
    if (const Failure failure = checkHandoutPath(path))
        return failure;
    const Expected<QString> paper = choiceOption(parser, "paper", {"a4", "letter"});
    const Expected<Lesson> lesson = paper ? lessonArgument(parser) : paper.problem();
    if (!lesson)
        return lesson.problem();
    Handout handout{PageTr::tr("Lab report"), *paper == "a4" ? QPageSize::A4 : QPageSize::Letter};
    const StrobeSource strobeOf = std::bind_front(strobePictureOf, parser.positionalArguments()[0]);
    for (int index = 0; index < lesson->slides.size(); index = trialsWith(*lesson, index).last() + 1)
        if (const Expected<handout::Section> section =
                labReport(*lesson, index, strobeOf, {.decimalPoint = systemDecimalPoint()}))
            handout.sections.push_back(*section);
    if (handout.sections.empty())
        return labReport(*lesson, 0, strobeOf, {}).problem();
    const Expected<QByteArray> bytes = encodeHandout(handout, formatOf(path)).finish();
    return bytes ? writeFile(path, *bytes) : bytes.problem();
}

} // namespace

Subcommand reportCommand() {
    return {"report",
            CommandTr::tr("Write the lab report of a lesson's measurements"),
            "LESSON -o FILE [OPTION...]",
            {"lab.arcwise -o report.pdf"},
            {{{"o", "output"}, CommandTr::tr("The report, as PDF or .docx"), "FILE"},
             {"paper", CommandTr::tr("The paper size"), "a4|letter"}},
            writeReport,
            true};
}

} // namespace arcwise
