// The table of the main window's commands.
#include "base/tr.h"
#include "homework/marks_window.h"
#include "lesson/features/other_models.h"
#include "lesson/file/lesson_link.h"
#include "lesson/slide/edits.h"
#include "lesson/slide/model_change.h"
#include "models/registry.h"
#include "models/typed/typed_model.h"
#include "platform/host.h"
#include "platform/optional_parts.h"
#include "shell/dialogs/about.h"
#include "shell/dialogs/export_dialog.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "shell/main_window.h"
#include "shell/presenter.h"
#include "state/languages.h"
#include "tools/import_dialog.h"
#include "tools/tool_panel.h"
#include "video_lab/video_lab.h"
#include "views/controls/widgets.h"
#include "views/panels/table_view.h"
#include "views/stage/stage_panel.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QTimer>

namespace arcwise {
namespace {

Failure pinRun(Document& document) {
    if (document.slide().pins.size() >= kMostPins)
        return unmet(WindowTr::tr("A slide holds %1 pinned runs at most. Unpin one first.").arg(kMostPins));
    if (!document.slide().unknowns().isEmpty() && document.viewModel().hides(RevealItem::Kind::Results))
        return unmet(WindowTr::tr("This run is the hidden answer. Reveal the results first."));
    return document.edit(WindowTr::tr("Pin this run"),
                         [&](Slide& slide) { slide.pins << Pin{document.solvedScenario()}; });
}

Failure editAsEquations(Document& document) {
    const SharedRun run = document.viewModel().answers.run;
    if (!run || !run->model().abilities.asTyped)
        return {};
    const Starter typed = run->model().abilities.asTyped(*run);
    return document.replace(WindowTr::tr("Edit these equations"), [&](Slide& slide) {
        slide.part<Inverse>().reset();
        slide = withScenario(slide, *typedScenario(typed.equationSet, typed.values));
    });
}

/// Choosing a switch turns it over. Any other field takes the value.
template <typename Value>
Command styleCommand(Document& document, const QString& id, const QString& text, Value WorkingStyle::* field,
                     Value value) {
    constexpr bool isSwitch = std::is_same_v<Value, bool>;
    const auto choose = [=, &document] {
        WorkingStyle style = document.lesson().style;
        style.*field = isSwitch && style.*field == value ? Value{} : value;
        document.editLesson(WindowTr::tr("Style of working"), [&](Lesson& lesson, int&) { lesson.style = style; });
    };
    return {.id = "style:" + id,
            .text = text,
            .run = choose,
            .checked = [=, &document] { return document.lesson().style.*field == value; },
            .alternative = !isSwitch};
}

std::vector<Command> styleCommands(Document& document) {
    Command full = styleCommand(document, "full", WindowTr::tr("Every line of algebra"), &WorkingStyle::full, true);
    full.keys = {{"Ctrl+D"}};
    Command parabola =
        styleCommand(document, "parabola", WindowTr::tr("The parabola's three forms"), &WorkingStyle::parabola, true);
    parabola.enabled = [&] { return document.slide().model().abilities.launch.has_value(); };
    return {
        full,
        styleCommand(document, "exact", WindowTr::tr("Exact values, such as √3/2"), &WorkingStyle::exact, true),
        parabola,
        {},
        styleCommand(document, "algebra", WindowTr::tr("By areas under graphs"), &WorkingStyle::method,
                     WorkingStyle::Method::Algebra),
        styleCommand(document, "calculus", WindowTr::tr("By calculus"), &WorkingStyle::method,
                     WorkingStyle::Method::Calculus),
        {},
        styleCommand(document, "v0", WindowTr::tr("With v₀ and θ"), &WorkingStyle::letters, WorkingStyle::Letters::V0),
        styleCommand(document, "suvat", WindowTr::tr("With u, α and suvat"), &WorkingStyle::letters,
                     WorkingStyle::Letters::Suvat)};
}

std::vector<Command> playCommands(Workspace& workspace) {
    Playhead& playhead = workspace.playhead;
    Document& document = workspace.document;
    return {{"play", WindowTr::tr("Play or pause"), {Qt::Key_Space}, [&] { playhead.playOrPause(); }},
            {"step_back", WindowTr::tr("Step back"), {Qt::Key_Comma}, [&] { playhead.step(-1); }},
            {"step", WindowTr::tr("Step forward"), {Qt::Key_Period}, [&] { playhead.step(1); }},
            {"rewind", WindowTr::tr("Back to the start"), {{"Ctrl+Home"}}, [&] { playhead.seek(0); }},
            {},
            {.id = "forwards",
             .text = WindowTr::tr("Reveal, or next slide"),
             .keys = {Qt::Key_PageDown},
             .run = [&] { document.step(true); },
             .commitsTyping = false},
            {.id = "backwards",
             .text = WindowTr::tr("Hide again, or previous slide"),
             .keys = {Qt::Key_PageUp},
             .run = [&] { document.step(false); },
             .commitsTyping = false},
            {"show_all", WindowTr::tr("Show all"), {{"Ctrl+End"}}, [&] { document.revealAll(); }}};
}

} // namespace

std::vector<Command> MainWindow::commands() {
    return {{.text = WindowTr::tr("&File"), .submenu = fileCommands()},
            {.text = WindowTr::tr("&Edit"), .submenu = editCommands()},
            {.text = WindowTr::tr("&View"), .submenu = viewCommands()},
            {.text = WindowTr::tr("&Play"), .submenu = playCommands(m_workspace)},
            {.id = "tools_menu", .text = WindowTr::tr("&Tools"), .submenu = toolCommands()},
            {.text = WindowTr::tr("&Help"),
             .submenu = {{"search", WindowTr::tr("Search…"), {QKeySequence::Find}, [this] { search(); }},
                         {"guide",
                          WindowTr::tr("Guide and assumptions"),
                          {Qt::Key_F1},
                          [this] { showHelp(*m_workspace.viewModel().model, this); }},
                         {.id = "about",
                          .text = WindowTr::tr("About Arcwise"),
                          .run = [this] { showAbout(this); },
                          .menuRole = QAction::AboutRole}}}};
}

std::vector<Command> MainWindow::fileCommands() {
    const auto imported = [this] { showImported(); };
    const auto recentFiles = [this] {
        std::vector<Command> files;
        for (const QString& path : m_preferences.recentFiles)
            files.push_back(
                {.text = menuText(QDir::toNativeSeparators(path)), .run = [this, path] { m_files.open(path); }});
        return files;
    };
    const auto recover = [this] {
        readAbandonedWork([this] {
            if (!m_files.offerRecovery())
                emit m_workspace.reported(WindowTr::tr("There is no unsaved work to recover."));
        });
    };
    return {{"new",
             WindowTr::tr("New lesson"),
             {inBrowser() ? QKeySequence() : QKeySequence::New},
             [this] { startLesson(blankLesson()); }},
            {"open", WindowTr::tr("Open…"), {QKeySequence::Open}, [this] { m_files.open(); }},
            {.text = WindowTr::tr("Open recent"),
             .enabled = [this] { return !m_preferences.recentFiles.isEmpty(); },
             .offered = !inBrowser(),
             .liveSubmenu = recentFiles},
            {"recover", WindowTr::tr("Recover unsaved work…"), {}, recover},
            {"gallery",
             WindowTr::tr("Ready lessons…"),
             {{"Ctrl+L"}},
             [this] { chooseReadyLesson(m_workspace.look(), this, std::bind_front(&MainWindow::startLesson, this)); }},
            {},
            {"save", WindowTr::tr("Save"), {QKeySequence::Save}, [this] { m_files.save(); }},
            {"save_as", WindowTr::tr("Save as…"), {{"Ctrl+Shift+S"}}, [this] { m_files.saveAs(); }},
            {},
            {.id = "video",
             .text = WindowTr::tr("Open a video…"),
             .keys = {{"Ctrl+Shift+O"}},
             .run = [this, imported] { takeClip(m_workspace, this, {}, imported); },
             .keywords = WindowTr::tr("film clip track measure g"),
             .offered = hasVideo()},
            {"import",
             WindowTr::tr("Import measurements…"),
             {{"Ctrl+I"}},
             [this, imported] { importFile(m_workspace, this, {}, imported); }},
            {"export",
             WindowTr::tr("Export a picture…"),
             {{"Ctrl+E"}},
             [this] { showDialog(new ExportDialog(m_workspace, m_panels->stage->spaceRenderer(), this)); },
             WindowTr::tr("save image graphs charts animation") + u' ' + exportExtensions().join(u' ')},
            {"csv",
             WindowTr::tr("Export the table…"),
             {},
             [this] { m_panels->table->save(); },
             WindowTr::tr("save data spreadsheet Excel CSV")},
            {.id = "export_clip",
             .text = WindowTr::tr("Export the video with the model…"),
             .run = [this] { exportAnnotatedClip(); },
             .visible = [this] { return m_workspace.viewModel().stage.scenery.clip != nullptr; }},
            {"worksheet",
             WindowTr::tr("Make a worksheet…"),
             {},
             [this] { makeWorksheet(m_workspace, m_files.displayName(), this); },
             WindowTr::tr("handout print exercises answer key")},
            {"assign",
             WindowTr::tr("Set as homework…"),
             {},
             [this] { setAsHomework(m_workspace, m_files.keeper(), this); }},
            {"link", WindowTr::tr("Share as a link…"), {}, [this] { shareAsLink(m_workspace, m_files, this); }},
            {"mark",
             WindowTr::tr("Mark homework…"),
             {},
             [this] { markHomework(m_workspace, m_files.displayName(), this); }},
            {.id = "print",
             .text = WindowTr::tr("Print…"),
             .keys = {QKeySequence::Print},
             .run = [this] { ExportDialog(m_workspace, m_panels->stage->spaceRenderer(), this).printPage(); },
             .offered = hasPrinting()},
            {},
            {.id = "quit",
             .text = WindowTr::tr("Quit"),
             .keys = {{"Ctrl+Q"}},
             .run = [this] { close(); },
             .offered = !inBrowser(),
             .menuRole = QAction::QuitRole}};
}

std::vector<Command> MainWindow::editCommands() {
    Document& document = m_workspace.document;
    QUndoGroup& history = document.history();
    const auto paste = [this] {
        if (const QString text = QGuiApplication::clipboard()->text(); isLessonLink(text))
            m_files.openLink(text);
        else
            importClipboard(m_workspace, this, [this] { showImported(); });
    };
    return {{.id = "undo",
             .text = WindowTr::tr("Undo"),
             .keys = {QKeySequence::Undo},
             .run = [&] { history.undo(); },
             .enabled = [&] { return history.canUndo(); },
             .commitsTyping = false},
            {.id = "redo",
             .text = WindowTr::tr("Redo"),
             .keys = {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}},
             .run = [&] { history.redo(); },
             .enabled = [&] { return history.canRedo(); },
             .commitsTyping = false},
            {},
            {"pin",
             WindowTr::tr("Pin this run"),
             {{"Ctrl+K"}},
             [this] { m_workspace.report(pinRun(m_workspace.document)); },
             WindowTr::tr("compare keep several angles speeds")},
            {"unpin",
             WindowTr::tr("Unpin all"),
             {{"Ctrl+Shift+K"}},
             [&] { document.edit(WindowTr::tr("Unpin all"), [](Slide& slide) { slide.pins.clear(); }); }},
            // A browser reloads the page on Ctrl+R.
            {"reset",
             WindowTr::tr("Reset the values"),
             {{inBrowser() ? "Alt+R" : "Ctrl+R"}},
             [&] { document.replace(WindowTr::tr("Reset the values"), resetValues); }},
            {},
            {"copy",
             WindowTr::tr("Copy the charts"),
             {{"Ctrl+Shift+C"}},
             [this] { ExportDialog(m_workspace, m_panels->stage->spaceRenderer(), this).copy(); }},
            {"paste", WindowTr::tr("Paste measurements"), {QKeySequence::Paste}, paste}};
}

template <typename Value>
Command MainWindow::preference(const QString& id, const QString& text, Value& setting,
                               std::type_identity_t<Value> value, const QString& keywords) {
    const auto choose = [this, &setting, value] {
        const Preferences before = m_preferences;
        setting = value;
        applyPreferences(before);
    };
    return {.id = "choose:" + id,
            .text = text,
            .run = choose,
            .keywords = keywords,
            .checked = [&setting, value] { return setting == value; },
            .alternative = true};
}

std::vector<Command> MainWindow::viewCommands() {
    Format& format = m_preferences.format;
    std::vector<Command> figures;
    for (int count = 2; count <= 9; ++count)
        figures.push_back(preference(QString::number(count), QString::number(count), format.digits, count));
    std::vector<Command> language{preference("", WindowTr::tr("As the system"), m_preferences.language, "")};
    for (const auto& [id, name] : languages())
        language.push_back(preference(id, name, m_preferences.language, id));
    return {
        //: The verb: show the lesson to the class
        {"present",
         WindowTr::tr("Present"),
         {Qt::Key_F5},
         [this] { setPresenting(!m_workspace.isPresenting()); },
         WindowTr::tr("full screen projector slideshow")},
        {"fit", WindowTr::tr("Fit to the stage"), {{"Ctrl+0"}}, [this] { m_workspace.document.reframe(); }},
        {},
        {.id = "style_menu", .text = WindowTr::tr("Style of working"), .submenu = styleCommands(m_workspace.document)},
        {.text = WindowTr::tr("Theme"),
         .submenu = {preference("light", WindowTr::tr("Light"), m_preferences.theme, "light"),
                     preference("dark", WindowTr::tr("Dark"), m_preferences.theme, "dark",
                                WindowTr::tr("night mode"))}},
        {.text = WindowTr::tr("Units"),
         .submenu = {preference("si", WindowTr::tr("Metres (SI)"), format.system, UnitSystem::Metric),
                     preference("feet", WindowTr::tr("Feet"), format.system, UnitSystem::Feet)}},
        {.text = WindowTr::tr("Significant figures"), .submenu = figures},
        {.text = WindowTr::tr("3D scenes"),
         .offered = hasQt3D(),
         .submenu = {preference("shaded", WindowTr::tr("With the graphics card"), m_preferences.drawnSpace, false),
                     preference("drawn", WindowTr::tr("Drawn simply"), m_preferences.drawnSpace, true)}},
        {.text = WindowTr::tr("Language"), .submenu = language}};
}

std::vector<Command> MainWindow::toolCommands() {
    std::vector<Command> commands;
    bool apart = false;
    for (const Tool& tool : tools()) {
        if (!std::exchange(apart, tool.added) && apart)
            commands.emplace_back();
        const auto toggle = [this, id = tool.id] {
            if (!m_workspace.isPresenting())
                m_panels->tools->open(m_panels->tools->current() == id ? QString() : id);
        };
        commands.push_back({"tool:" + tool.id,
                            tool.name,
                            {apart ? QString() : QString("Ctrl+%1").arg(commands.size() + 1)},
                            toggle,
                            tool.id == kSlideTool ? WindowTr::tr("write quiz vote poll test exercise") : QString(),
                            [this, suits = tool.suits] { return suits(*m_workspace.viewModel().model); }});
    }
    commands.insert(commands.end(), {{},
                                     {.id = "video_lab",
                                      .text = WindowTr::tr("Video lab…"),
                                      .run = [this] { showVideoLab(); },
                                      .offered = hasVideo()},
                                     {"brushes", WindowTr::tr("Brushes…"), {{"Ctrl+B"}}, [this] { showBrushes(); }}});
    return commands;
}

std::vector<Command> MainWindow::modelCommands() {
    Document& document = m_workspace.document;
    std::vector<Command> commands;
    for (const QString& id : modelIds()) {
        const Model& model = **findModel(id);
        const auto choose = [this, &document, &model] {
            if (document.slide().model().id != model.id)
                m_workspace.report(document.replace(WindowTr::tr("Model"),
                                                    [&](Slide& slide) { slide = withModelRestored(slide, model); }));
        };
        commands.push_back({"model:" + id,
                            model.name,
                            {commands.size() < 9 ? QString("Alt+%1").arg(commands.size() + 1) : QString()},
                            choose,
                            model.origin.equationSet      ? WindowTr::tr("type formula function")
                            : model.parameter(Role::Wind) ? WindowTr::tr("air resistance friction wind")
                                                          : QString()});
    }
    commands.insert(
        commands.end(),
        {{},
         {.id = "edit_equations",
          .text = WindowTr::tr("Edit these equations"),
          .run = [this] { m_workspace.report(editAsEquations(m_workspace.document)); },
          .enabled = [&] { return document.viewModel().answers.run && document.slide().model().abilities.asTyped; }}});
    return commands;
}

std::vector<Command> MainWindow::presetCommands() {
    const Model& model = m_workspace.document.slide().model();
    std::vector<Command> commands;
    QString group;
    for (const Preset& preset : model.display.presets) {
        if (std::exchange(group, preset.group) != preset.group.text())
            commands.push_back({.text = group});
        commands.push_back({.text = preset.label, .run = [this, &model, &preset] { usePreset(model, preset); }});
    }
    return commands;
}

} // namespace arcwise
