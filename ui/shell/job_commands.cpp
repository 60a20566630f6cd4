// The menus of a teacher's five jobs: explore, solve a problem, prepare a lesson, set and mark work, and run a lab.
#include "base/tr.h"
#include "homework/homework_window.h"
#include "homework/marks_window.h"
#include "layout/panel_area.h"
#include "lesson/features/scenery_choice.h"
#include "lesson/slide/edits.h"
#include "platform/host.h"
#include "platform/optional_parts.h"
#include "questions/question_editor.h"
#include "shell/dialogs/export_dialog.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "shell/main_window.h"
#include "tables/measurements.h"
#include "tools/import_dialog.h"
#include "tools/tool_panel.h"
#include "video_lab/video_lab.h"
#include "write_up/write_up_window.h"

namespace arcwise {
namespace {

Failure pinRun(Document& document) {
    if (document.slide().pins.size() >= kMostPins)
        return unmet(WindowTr::tr("A slide can have at most %1 pinned runs. Unpin one first.").arg(kMostPins));
    if (!document.slide().unknowns().isEmpty() && document.viewModel().hides(RevealItem::Kind::Results))
        return unmet(WindowTr::tr("Pinning this run would show the hidden answer. Reveal the results first."));
    return document.edit(WindowTr::tr("Pin this run"),
                         [&](Slide& slide) { slide.pins << Pin{document.solvedScenario()}; });
}

std::vector<Command> playbackCommands(Playhead& playhead) {
    return {
        Command("play", WindowTr::tr("Play or pause"), Qt::Key_Space, [&] { playhead.playOrPause(); }),
        Command("step_back", WindowTr::tr("Step back"), Qt::Key_Comma, [&] { playhead.step(-1); }),
        Command("step", WindowTr::tr("Step forward"), Qt::Key_Period, [&] { playhead.step(1); }),
        Command("rewind", WindowTr::tr("Back to the start"), {"Ctrl+Home"}, [&] { playhead.seek(0); }),
    };
}

} // namespace

Command MainWindow::toolCommand(const QString& id) {
    const std::vector<Tool> all = tools();
    const int index = indexOf(all, id);
    const auto toggle = [this, id] {
        if (!m_workspace.isPresenting())
            m_panels->tools->open(m_panels->tools->current() == id ? QString() : id);
    };
    const auto suitsModel = [this, suits = all.at(index).suits] { return suits(*m_workspace.viewModel().model); };
    return Command("tool:" + id, all[index].name, index < 9 ? QString("Ctrl+%1").arg(index + 1) : QString(), toggle)
        .enabledIf(suitsModel);
}

std::vector<Command> MainWindow::exploreCommands() {
    Document& document = m_workspace.document;
    const auto unpin = [&] { document.edit(WindowTr::tr("Unpin all"), [](Slide& slide) { slide.pins.clear(); }); };
    const auto reset = [&] {
        document.replace(WindowTr::tr("Reset the values"), [this](Slide& slide) {
            resetValues(slide);
            useGravityOf(m_workspace.course, slide);
        });
    };
    return {
        Command("pin", WindowTr::tr("Pin this run"), {"Ctrl+K"}, [&] { m_workspace.report(pinRun(document)); })
            .overridingControls()
            .withKeywords(WindowTr::tr("compare keep several angles speeds")),
        Command("unpin", WindowTr::tr("Unpin all"), {"Ctrl+Shift+K"}, unpin),
        // A browser reloads the page on Ctrl+R.
        Command("reset", WindowTr::tr("Reset the values"), {inBrowser() ? "Alt+R" : "Ctrl+R"}, reset),
        Command::menu(WindowTr::tr("Playback"), playbackCommands(m_workspace.playhead)),
        {},
        toolCommand("sweep"),
        toolCommand("scatter"),
        toolCommand("surfaces"),
        toolCommand("bodies"),
        toolCommand("observer"),
        {},
        toolCommand("shortcut"),
        Command("brushes", WindowTr::tr("Brushes…"), {"Ctrl+B"}, [this] { showBrushes(); }),
    };
}

std::vector<Command> MainWindow::solveCommands() {
    return {toolCommand("solve"), toolCommand("target"), {}, toolCommand("claim"), toolCommand("curve")};
}

std::vector<Command> MainWindow::lessonCommands() {
    Document& document = m_workspace.document;
    const auto gallery = [this] {
        chooseReadyLesson(m_workspace.look(), this, std::bind_front(&MainWindow::startLesson, this));
    };
    const auto deck = [this] { exportDeck(m_workspace, m_files.displayName(), this); };
    return {
        Command("gallery", WindowTr::tr("Ready-made lessons…"), {"Ctrl+L"}, gallery),
        toolCommand(kSlideTool).withKeywords(WindowTr::tr("write quiz vote poll test exercise")),
        Command("write_question", WindowTr::tr("Write a question…"), {"Ctrl+Shift+E"},
                [this] { editQuestion(m_workspace, this); })
            .enabledIf([this] { return !m_workspace.isPresenting(); })
            .withKeywords(WindowTr::tr("exam parts marks versions mark scheme")),
        {},
        //: The verb: show the lesson to the class
        Command("present", WindowTr::tr("Present"), Qt::Key_F5, [this] { setPresenting(!m_workspace.isPresenting()); })
            .withKeywords(WindowTr::tr("full screen projector slideshow")),
        Command("forwards", WindowTr::tr("Reveal, or go to the next slide"), Qt::Key_PageDown,
                [&] { document.step(true); })
            .ignoringTyping()
            .overridingControls(),
        Command("backwards", WindowTr::tr("Hide again, or go to the previous slide"), Qt::Key_PageUp,
                [&] { document.step(false); })
            .ignoringTyping()
            .overridingControls(),
        Command("show_all", WindowTr::tr("Show all"), {"Ctrl+End"}, [&] { document.revealAll(); }),
        {},
        Command("export_deck", WindowTr::tr("Export a slide deck…"), {}, deck)
            .withKeywords(WindowTr::tr("PowerPoint Impress presentation pptx")),
    };
}

std::vector<Command> MainWindow::assignmentCommands() {
    const auto worksheet = [this] { makeWorksheet(m_workspace, m_files.displayName(), this); };
    return {
        Command("practice", WindowTr::tr("Practice questions…"), {}, [this] { showPractice(); })
            .withKeywords(WindowTr::tr("generate random exercises revision")),
        Command("worksheet", WindowTr::tr("Make a worksheet…"), {}, worksheet)
            .withKeywords(WindowTr::tr("handout print exercises answer key Word docx")),
        {},
        Command("homework_rules", WindowTr::tr("Attempts, hints and solutions…"), {},
                [this] { editHomeworkRules(m_workspace.document, this); }),
        Command("try_as_student", WindowTr::tr("Try the lesson as a student"), {},
                [this] { HomeworkWindow::tryAsStudent(m_workspace.document.lesson(), m_workspace, this); }),
        Command("assign", WindowTr::tr("Give to students…"), {},
                [this] { giveToStudents(m_workspace, m_files, this); }),
        Command("link", WindowTr::tr("Share as a link…"), {}, [this] { shareAsLink(m_workspace, m_files, this); }),
        {},
        Command("mark", WindowTr::tr("Mark homework…"), {},
                [this] { markHomework(m_workspace, m_files.keeper(), this); }),
    };
}

std::vector<Command> MainWindow::labCommands() {
    const auto openVideo = [this] { takeClip(m_workspace, this, {}, [this] { showImported(); }); };
    const auto importTable = [this] { importFile(m_workspace, this, {}, [this] { showImported(); }); };
    const auto hasFilm = [this] { return m_workspace.document.slide().part<Film>().has_value(); };
    const auto hasClip = [this] { return m_workspace.viewModel().stage.scenery.clip != nullptr; };
    return {
        Command("video", WindowTr::tr("Open a video…"), {"Ctrl+Shift+O"}, openVideo)
            .withKeywords(WindowTr::tr("film clip track measure g"))
            .offeredIf(hasVideo()),
        Command("import", WindowTr::tr("Import measurements…"), {"Ctrl+I"}, importTable),
        {},
        Command("video_lab", WindowTr::tr("Edit the track…"), {}, [this] { showVideoLab(); })
            .enabledIf(hasFilm)
            .offeredIf(hasVideo()),
        toolCommand("data"),
        Command("write_up", WindowTr::tr("Write up the lab…"), {}, [this] { showWriteUp(m_workspace, this); })
            .withKeywords(WindowTr::tr("report analysis gradient error bars uncertainty trials"))
            .enabledIf([this] { return m_workspace.document.slide().part<Measurements>().has_value(); }),
        Command("export_clip", WindowTr::tr("Export the video with the model…"), {}, [this] { exportAnnotatedClip(); })
            .enabledIf(hasClip)
            .offeredIf(hasVideo()),
        {},
        Command("pool", WindowTr::tr("Pool lab results…"), {}, [this] { poolLabResults(m_workspace, this); }),
    };
}

} // namespace arcwise
