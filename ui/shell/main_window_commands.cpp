// The main window's commands, apart from those of the teacher's jobs.
#include "base/tr.h"
#include "layout/panel_area.h"
#include "lesson/features/other_models.h"
#include "lesson/file/lesson_link.h"
#include "lesson/slide/model_change.h"
#include "models/registry.h"
#include "models/typed/typed_model.h"
#include "platform/host.h"
#include "platform/optional_parts.h"
#include "questions/slide_clipboard.h"
#include "shell/dialogs/export_dialog.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "shell/main_window.h"
#include "shell/presenter.h"
#include "solution/flight.h"
#include "state/languages.h"
#include "tools/import_dialog.h"
#include "views/controls/graph_actions.h"
#include "views/controls/widgets.h"
#include "views/panels/solution_editor.h"
#include "views/panels/table_view.h"
#include "views/stage/stage_panel.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace arcwise {
namespace {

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

/// A command that toggles a boolean field of the style of working, or sets any other field to `value`.
template <typename Value>
Command styleCommand(Document& document, const QString& id, const QString& text, Value WorkingStyle::* field,
                     Value value) {
    constexpr bool isSwitch = std::is_same_v<Value, bool>;
    const auto isChosen = [=, &document] { return document.lesson().style.*field == value; };
    const auto choose = [=, &document] {
        const Value next = isSwitch && isChosen() ? Value{} : value;
        document.editLesson(WindowTr::tr("Style of working"),
                            [&](Lesson& lesson, int&) { lesson.style.*field = next; });
    };
    return Command("style:" + id, text, {}, choose).checkedIf(isChosen).exclusiveIf(!isSwitch);
}

std::vector<Command> styleCommands(Document& document) {
    using Style = WorkingStyle;
    return {
        styleCommand(document, "full", WindowTr::tr("Show every line of algebra"), &Style::full, true)
            .withKey({"Ctrl+D"}),
        styleCommand(document, "exact", WindowTr::tr("Exact values, such as √3/2"), &Style::exact, true),
        styleCommand(document, "parabola", WindowTr::tr("Standard, vertex and factored forms"), &Style::parabola, true)
            .enabledIf([&] { return document.slide().model().abilities.launch.has_value(); }),
        {},
        styleCommand(document, "algebra", WindowTr::tr("Derive from areas under graphs"), &Style::method,
                     Style::Method::Algebra),
        styleCommand(document, "calculus", WindowTr::tr("Derive with calculus"), &Style::method,
                     Style::Method::Calculus),
        {},
        styleCommand(document, "v0", WindowTr::tr("Use v₀ and θ"), &Style::letters, Style::Letters::V0),
        styleCommand(document, "suvat", WindowTr::tr("Use u, α and suvat"), &Style::letters, Style::Letters::Suvat),
        styleCommand(document, "vectors", WindowTr::tr("Use vectors i and j"), &Style::letters,
                     Style::Letters::Vectors),
        styleCommand(document, "columns", WindowTr::tr("Use column vectors"), &Style::letters, Style::Letters::Columns),
    };
}

} // namespace

std::vector<Command> MainWindow::commands() {
    const auto guide = [this] { showHelp(*m_workspace.viewModel().model, this); };
    const std::vector<Command> help{
        Command("search", WindowTr::tr("Search…"), QKeySequence::Find, [this] { search(); }),
        Command("guide", WindowTr::tr("Guide and assumptions"), Qt::Key_F1, guide),
        Command("about", WindowTr::tr("About Arcwise"), {}, [this] { showAbout(this); }).withRole(QAction::AboutRole),
    };
    return {
        Command::menu(WindowTr::tr("&File"), fileCommands()),
        Command::menu(WindowTr::tr("&Edit"), editCommands()),
        Command::menu(WindowTr::tr("&View"), viewCommands()),
        //: The verb. Each of these five menus holds one of a teacher's jobs
        Command::menu(WindowTr::tr("E&xplore"), exploreCommands()),
        Command::menu(WindowTr::tr("&Solve"), solveCommands()),
        Command::menu(WindowTr::tr("&Lesson"), lessonCommands()),
        //: Worksheets and homework
        Command::menu(WindowTr::tr("&Assignments"), assignmentCommands()),
        Command::menu(WindowTr::tr("La&b"), labCommands()),
        Command::menu(WindowTr::tr("&Help"), help),
    };
}

std::vector<Command> MainWindow::commandsOutsideMenuBar() {
    const auto escape = [this] {
        if (m_workspace.isPresenting() && !m_presenter->stepBack())
            setPresenting(false);
    };
    return {
        Command::menu(WindowTr::tr("Model"), modelCommands(), "model_menu"),
        Command::liveMenu(
            {}, [this] { return presetCommands(); }, "preset_menu"),
        Command("escape", {}, Qt::Key_Escape, escape).ignoringTyping(),
    };
}

std::vector<Command> MainWindow::fileCommands() {
    const auto recentFiles = [this] {
        std::vector<Command> files;
        for (const QString& path : m_preferences.recentFiles)
            files.push_back({{}, menuText(QDir::toNativeSeparators(path)), {}, [this, path] { m_files.open(path); }});
        return files;
    };
    const auto recover = [this] {
        readAbandonedWork([this] {
            if (!m_files.offerRecovery())
                emit m_workspace.reported(WindowTr::tr("There is no unsaved work to recover."));
        });
    };
    const auto exportPicture = [this] { showDialog(new ExportDialog(exportDialog())); };
    const auto print = [this] { exportDialog().printPage(); };
    const auto quit = [this] { close(); };
    const auto hasRecentFiles = [this] { return !m_preferences.recentFiles.isEmpty(); };
    const QKeySequence newKey = inBrowser() ? QKeySequence() : QKeySequence::New;
    return {
        Command("new", WindowTr::tr("New lesson"), newKey, [this] { startLesson(blankLesson()); }),
        Command("open", WindowTr::tr("Open…"), QKeySequence::Open, [this] { m_files.open(); }),
        Command::liveMenu(WindowTr::tr("Open recent"), recentFiles).enabledIf(hasRecentFiles).offeredIf(!inBrowser()),
        Command("recover", WindowTr::tr("Recover unsaved work…"), {}, recover),
        {},
        Command("save", WindowTr::tr("Save"), QKeySequence::Save, [this] { m_files.save(); }),
        Command("save_as", WindowTr::tr("Save as…"), {"Ctrl+Shift+S"}, [this] { m_files.saveAs(); }),
        {},
        Command("export", WindowTr::tr("Export a picture…"), {"Ctrl+E"}, exportPicture)
            .overridingControls()
            .withKeywords(WindowTr::tr("save image graphs charts animation") + u' ' + exportExtensions().join(u' ')),
        Command("csv", WindowTr::tr("Export the table…"), {}, [this] { m_panels->table->save(); })
            .withKeywords(WindowTr::tr("save data spreadsheet Excel CSV")),
        Command("print", WindowTr::tr("Print…"), QKeySequence::Print, print).offeredIf(hasPrinting()),
        {},
        Command("quit", WindowTr::tr("Quit"), {"Ctrl+Q"}, quit).withRole(QAction::QuitRole).offeredIf(!inBrowser()),
    };
}

std::vector<Command> MainWindow::editCommands() {
    QUndoGroup& history = m_workspace.document.history();
    const auto undo = [&] { history.undo(); };
    const auto redo = [&] { history.redo(); };
    const auto canUndo = [&] { return history.canUndo(); };
    const auto canRedo = [&] { return history.canRedo(); };
    const auto paste = [this] {
        if (const QString text = QGuiApplication::clipboard()->text(); isLessonLink(text))
            m_files.openLink(text);
        else if (holdsSlides(text))
            m_workspace.report(pasteSlides(m_workspace.document, text));
        else
            importClipboard(m_workspace, this, [this] { showImported(); });
    };
    return {
        Command("undo", WindowTr::tr("Undo"), QKeySequence::Undo, undo).enabledIf(canUndo).ignoringTyping(),
        Command("redo", WindowTr::tr("Redo"), {"Ctrl+Shift+Z"}, redo)
            .withKey({"Ctrl+Y"})
            .enabledIf(canRedo)
            .ignoringTyping(),
        {},
        Command("copy", WindowTr::tr("Copy the charts"), {"Ctrl+Shift+C"}, [this] { exportDialog().copy(); }),
        Command("copy_slide", WindowTr::tr("Copy the slide"), {}, [this] { copySlide(m_workspace, this); })
            .withKeywords(WindowTr::tr("question to another lesson")),
        Command("paste", WindowTr::tr("Paste a slide or measurements"), QKeySequence::Paste, paste),
        {},
        Command::menu(WindowTr::tr("Figure"), figureCommands(), "figure_menu"),
    };
}

template <typename Value>
Command MainWindow::preference(const QString& id, const QString& text, Value& setting,
                               const std::type_identity_t<Value>& value) {
    const auto isChosen = [&setting, value] { return setting == value; };
    const auto choose = [this, &setting, value] {
        const Preferences before = m_preferences;
        setting = value;
        applyPreferences(before);
    };
    return Command("choose:" + id, text, {}, choose).checkedIf(isChosen).exclusiveIf(true);
}

std::vector<Command> MainWindow::displayCommands() {
    const std::vector<Command> theme{
        preference("light", WindowTr::tr("Light"), m_preferences.theme, "light"),
        preference("dark", WindowTr::tr("Dark"), m_preferences.theme, "dark").withKeywords(WindowTr::tr("night mode")),
        preference("contrast", WindowTr::tr("High contrast"), m_preferences.theme, "contrast")};
    std::vector<Command> sizes;
    for (const int percent : {100, 125, 150, 200})
        sizes.push_back(
            preference(QString("text%1").arg(percent), QString("%1%").arg(percent), m_preferences.textSize, percent));
    const auto toggle = [this](const char* id, const QString& text, bool& setting) {
        const auto flip = [this, &setting] {
            const Preferences before = m_preferences;
            setting = !setting;
            applyPreferences(before);
        };
        return Command(id, text, {}, flip).checkedIf([&setting] { return setting; });
    };
    return {Command::menu(WindowTr::tr("Theme"), theme), Command::menu(WindowTr::tr("Text size"), sizes),
            toggle("choose:reduce_motion", WindowTr::tr("Reduce motion"), m_preferences.reducesMotion),
            toggle("choose:character_keys", WindowTr::tr("Single-key shortcuts"), m_preferences.usesCharacterKeys)};
}

std::vector<Command> MainWindow::viewCommands() {
    Format& format = m_preferences.format;
    const std::vector<Command> units{preference("si", WindowTr::tr("Metres (SI)"), format.system, UnitSystem::Metric),
                                     preference("feet", WindowTr::tr("Feet"), format.system, UnitSystem::Feet)};
    const std::vector<Command> renderer{
        preference("shaded", WindowTr::tr("Use the graphics card"), m_preferences.drawnSpace, false),
        preference("drawn", WindowTr::tr("Use simple drawing"), m_preferences.drawnSpace, true)};
    std::vector<Command> figures;
    for (int count = 2; count <= 9; ++count)
        figures.push_back(preference(QString::number(count), QString::number(count), format.digits, count));
    std::vector<Command> language{preference("", WindowTr::tr("System default"), m_preferences.language, "")};
    for (const auto& [id, name] : languages())
        language.push_back(preference(id, name, m_preferences.language, id));
    std::vector<Command> style = styleCommands(m_workspace.document);
    style.insert(style.end(), {{},
                               Command("course", WindowTr::tr("Course…"), {}, [this] { showCourses(); })
                                   .withKeywords(WindowTr::tr("syllabus exam A-level IB AP NCERT JEE notation")),
                               Command("edit_solution", WindowTr::tr("Edit the worked solution…"), {}, [this] {
                                   editSolution(m_workspace, this);
                               }).enabledIf([this] { return canEditSolution(m_workspace); })});
    return {
        Command("fit", WindowTr::tr("Zoom to fit"), {"Ctrl+0"}, [this] { m_workspace.document.reframe(); }),
        {},
        Command::menu(WindowTr::tr("Style of working"), style, "style_menu"),
        Command::menu(WindowTr::tr("Display and accessibility"), displayCommands()),
        Command::menu(WindowTr::tr("Units"), units),
        Command::menu(WindowTr::tr("Significant figures"), figures),
        Command::menu(WindowTr::tr("3D view"), renderer).offeredIf(hasQt3D()),
        Command::menu(WindowTr::tr("Language"), language),
    };
}

std::vector<Command> MainWindow::modelCommands() {
    Document& document = m_workspace.document;
    std::vector<Command> commands;
    for (const QString& id : modelIds()) {
        const Model& model = **findModel(id);
        const auto choose = [this, &document, &model] {
            if (document.slide().model().id != model.id)
                m_workspace.report(document.replace(WindowTr::tr("Model"), [&](Slide& slide) {
                    const bool hadGravity = slide.model().parameter(Role::Gravity) != nullptr;
                    slide = withModelRestored(slide, model);
                    if (!hadGravity)
                        useGravityOf(m_workspace.course, slide);
                }));
        };
        const QString key = commands.size() < 9 ? QString("Alt+%1").arg(commands.size() + 1) : QString();
        const QString keywords = model.isGraph() ? WindowTr::tr("quadratic parabola roots equation inequality plot")
                                 : model.origin.equationSet    ? WindowTr::tr("type formula function")
                                 : model.parameter(Role::Wind) ? WindowTr::tr("air resistance drag friction wind")
                                                               : QString();
        commands.push_back(Command("model:" + id, model.name, key, choose).withKeywords(keywords));
    }
    const auto edit = [&] { m_workspace.report(editAsEquations(document)); };
    const auto canEdit = [&] { return document.viewModel().answers.run && document.slide().model().abilities.asTyped; };
    commands.emplace_back();
    commands.push_back(Command("edit_equations", WindowTr::tr("Edit these equations"), {}, edit).enabledIf(canEdit));
    for (const auto& [id, text, against] :
         {std::tuple{"graph_path", WindowTr::tr("Open as a graph of y against x"), Role::X},
          {"graph_height", WindowTr::tr("Open as a graph of y against t"), Role::Time}})
        commands.push_back(Command(id, text, {}, [this, against = against] {
                               openAsGraph(m_workspace, against);
                           }).enabledIf([&document] {
            const SharedRun& run = document.viewModel().answers.run;
            return run && solution::isFreeFlight(*run);
        }));
    return commands;
}

std::vector<Command> MainWindow::presetCommands() {
    const Model& model = m_workspace.document.slide().model();
    std::vector<Command> commands;
    QString group;
    for (const Preset& preset : model.display.presets) {
        if (std::exchange(group, preset.group) != preset.group.text())
            commands.emplace_back(QString(), group);
        commands.push_back({{}, preset.label, {}, [this, &model, &preset] { usePreset(model, preset); }});
    }
    return commands;
}

} // namespace arcwise
