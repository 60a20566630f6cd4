// The command `derive`.
#include "cli/command.h"
#include "formula/printers.h"

namespace arcwise {
namespace {

Failure printDerivation(const QCommandLineParser& parser) {
    const Expected<QString> markup = choiceOption(parser, "format", {"text", "latex"});
    if (!markup)
        return markup.problem();
    const Expected<Run> run = runArgument(parser);
    if (!run)
        return run.problem();
    printText(print(run->model().derive(*run), {}, {&run->motion, run->motion.duration},
                    *markup == "text" ? Markup::Text : Markup::Latex));
    return {};
}

} // namespace

Command deriveCommand() {
    return {"derive",
            CommandTr::tr("Prints the derivation with these values"),
            "MODEL [NAME=VALUE...] [--format text|latex]",
            {"projectile height=1.5", "orbit --format latex"},
            {{"format", CommandTr::tr("Plain text, or LaTeX for amsmath"), "text|latex"}},
            printDerivation};
}

} // namespace arcwise
