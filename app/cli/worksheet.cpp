// The command `worksheet`.
#include "render/handouts/worksheet.h"
#include "cli/command.h"

namespace arcwise {
namespace {

Failure writeWorksheet(const QCommandLineParser& parser) {
    if (const Failure failure = checkOutput(parser))
        return failure;
    const Expected<int> variants = wholeOption(parser, "variants", 1);
    const Expected<int> seed = wholeOption(parser, "seed", 1);
    if (!variants || !seed)
        return (variants ? seed : variants).problem();
    const Expected<QString> paper = choiceOption(parser, "paper", {"a4", "letter"});
    if (!paper)
        return paper.problem();
    const Expected<Lesson> lesson = lessonArgument(parser);
    if (!lesson)
        return lesson.problem();
    for (const QString& sentence : worksheetWarnings(*lesson, *variants, *seed))
        report(unmet(sentence));
    return exportWorksheet(*lesson,
                           {*variants,
                            static_cast<std::uint64_t>(*seed),
                            *paper == "a4" ? QPageSize::A4 : QPageSize::Letter,
                            {.decimalPoint = systemDecimalPoint()},
                            parser.isSet("compact") ? WorkingRoom::Compact : WorkingRoom::Ruled},
                           parser.value("output"), parser.value("key"))
        .finish();
}

} // namespace

Subcommand worksheetCommand() {
    return {"worksheet",
            CommandTr::tr("Write a lesson's worksheet and its answer key"),
            "LESSON -o FILE [OPTION...]",
            {"throw.arcwise -o sheet.pdf --key key.pdf --variants 30 --seed 7"},
            {{{"o", "output"}, CommandTr::tr("The worksheet, as PDF or .docx"), "FILE"},
             {"key", CommandTr::tr("The mark scheme, as PDF or .docx"), "FILE"},
             {"variants", CommandTr::tr("The number of versions with different numbers, up to 40"), "N"},
             {"seed", CommandTr::tr("The same seed always gives the same numbers"), "S"},
             {"paper", CommandTr::tr("The paper size"), "a4|letter"},
             {"compact", CommandTr::tr("Leave no room for working")}},
            writeWorksheet,
            true};
}

} // namespace arcwise
