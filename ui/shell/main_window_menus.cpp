// The main window's menus, commands and toolbar.
#include "base/tr.h"
#include "homework/marks_window.h"
#include "lesson/file/lesson_link.h"
#include "lesson/slide/edits.h"
#include "platform/host.h"
#include "platform/optional_parts.h"
#include "shell/dialogs/about.h"
#include "shell/dialogs/export_dialog.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "shell/main_window.h"
#include "shell/notice.h"
#include "shell/presenter.h"
#include "tools/import_dialog.h"
#include "tools/tool_panel.h"
#include "video_lab/video_lab.h"
#include "views/controls/widgets.h"
#include "views/panels/derivation_panel.h"
#include "views/panels/table_view.h"
#include "views/stage/stage_panel.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenuBar>
#include <QSettings>

namespace arcwise {

QAction* MainWindow::addCommand(QMenu& menu, const QString& id, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& run, Typing typing) {
    QAction* action = menu.addAction(text, keys, this, [this, run, typing] {
        if (typing == Typing::Commit)
            m_workspace.commitTyping();
        run();
    });
    action->setObjectName(id);
    // Its keys must work while presenting hides the menus.
    addAction(action);
    return action;
}

void MainWindow::addPreference(QMenu& menu, const QString& title, const std::vector<Choice>& choices,
                               const QString& current, const std::function<void(const QString&)>& set) {
    QMenu* submenu = menu.addMenu(title);
    auto* group = new QActionGroup(submenu);
    for (const Choice& choice : choices) {
        QAction* action = submenu->addAction(choice.label, this, [this, set, id = choice.id] {
            const Format before = m_preferences.format;
            set(id);
            m_workspace.report(m_preferences.save());
            if (m_preferences.format != before)
                m_workspace.document.setFormat(m_preferences.format);
            applyLook();
        });
        action->setObjectName("choose:" + choice.id);
        action->setCheckable(true);
        action->setChecked(choice.id == current);
        group->addAction(action);
    }
}

void MainWindow::buildFileMenu(QMenu& menu) {
    addCommand(menu, "new", WindowTr::tr("New lesson"), inBrowser() ? QKeySequence() : QKeySequence::New,
               [this] { startLesson(blankLesson()); });
    addCommand(menu, "open", WindowTr::tr("Open…"), QKeySequence::Open, [this] { m_files.open(); });
    QMenu* recent = menu.addMenu(WindowTr::tr("Open recent"));
    recent->menuAction()->setVisible(!inBrowser());
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : m_preferences.recentFiles)
            recent->addAction(menuText(QDir::toNativeSeparators(path)), this, [this, path] {
                m_workspace.commitTyping();
                m_files.open(path);
            });
        recent->setEnabled(!recent->isEmpty());
    });
    addCommand(menu, "recover", WindowTr::tr("Recover unsaved work…"), {}, [this] {
        readAbandonedWork([this] {
            if (!m_files.offerRecovery())
                emit m_workspace.reported(WindowTr::tr("There is no unsaved work to recover."));
        });
    });
    addCommand(menu, "gallery", WindowTr::tr("Ready lessons…"), {"Ctrl+L"}, [this] {
        chooseReadyLesson(m_workspace.look(), this, [this](const Lesson& lesson) { startLesson(lesson); });
    });
    menu.addSeparator();
    addCommand(menu, "save", WindowTr::tr("Save"), QKeySequence::Save, [this] { m_files.save(); });
    addCommand(menu, "save_as", WindowTr::tr("Save as…"), {"Ctrl+Shift+S"}, [this] { m_files.saveAs(); });
    menu.addSeparator();
    if (hasVideo())
        addCommand(menu, "video", WindowTr::tr("Open a video…"), {"Ctrl+Shift+O"},
                   [this] { takeClip(m_workspace, this, {}, [this] { showImported(); }); });
    addCommand(menu, "import", WindowTr::tr("Import measurements…"), {"Ctrl+I"},
               [this] { importFile(m_workspace, this, {}, [this] { showImported(); }); });
    addCommand(menu, "export", WindowTr::tr("Export a picture…"), {"Ctrl+E"},
               [this] { showDialog(new ExportDialog(m_workspace, m_panels->stage->spaceRenderer(), this)); });
    addCommand(menu, "csv", WindowTr::tr("Export the table…"), {}, [this] { m_panels->table->save(); });
    QAction* annotated = addCommand(menu, "export_clip", WindowTr::tr("Export the video with the model…"), {},
                                    [this] { exportAnnotatedClip(); });
    annotated->setVisible(m_workspace.exhibit().stage.scenery.clip != nullptr);
    connect(&m_workspace, &Workspace::changed, annotated,
            [this, annotated] { annotated->setVisible(m_workspace.exhibit().stage.scenery.clip != nullptr); });
    addCommand(menu, "worksheet", WindowTr::tr("Make a worksheet…"), {},
               [this] { makeWorksheet(m_workspace, m_files.displayName(), this); });
    addCommand(menu, "assign", WindowTr::tr("Set as homework…"), {},
               [this] { setAsHomework(m_workspace, m_files.keeper(), this); });
    addCommand(menu, "link", WindowTr::tr("Share as a link…"), {}, [this] { shareAsLink(m_workspace, m_files, this); });
    addCommand(menu, "mark", WindowTr::tr("Mark homework…"), {},
               [this] { markHomework(m_workspace, m_files.displayName(), this); });
    if (hasPrinting())
        addCommand(menu, "print", WindowTr::tr("Print…"), QKeySequence::Print, [this] {
            ExportDialog dialog(m_workspace, m_panels->stage->spaceRenderer(), this);
            dialog.printPage();
        });
    menu.addSeparator();
    if (!inBrowser())
        addCommand(menu, "quit", WindowTr::tr("Quit"), {"Ctrl+Q"}, [this] { close(); })->setMenuRole(QAction::QuitRole);
}

void MainWindow::buildEditMenu(QMenu& menu) {
    Document& document = m_workspace.document;
    QAction* undo = addCommand(
        menu, "undo", WindowTr::tr("Undo"), QKeySequence::Undo, [&document] { document.history().undo(); },
        Typing::Leave);
    QAction* redo =
        addCommand(menu, "redo", WindowTr::tr("Redo"), {}, [&document] { document.history().redo(); }, Typing::Leave);
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    undo->setEnabled(document.history().canUndo());
    redo->setEnabled(document.history().canRedo());
    connect(&document.history(), &QUndoGroup::canUndoChanged, undo, &QAction::setEnabled);
    connect(&document.history(), &QUndoGroup::canRedoChanged, redo, &QAction::setEnabled);
    menu.addSeparator();
    addCommand(menu, "pin", WindowTr::tr("Pin this run"), {"Ctrl+K"}, [this, &document] {
        if (document.slide().pins.size() >= kMostPins)
            emit m_workspace.reported(
                WindowTr::tr("A slide holds %1 pinned runs at most. Unpin one first.").arg(kMostPins));
        else if (!document.slide().unknowns().isEmpty() && document.exhibit().hides(RevealItem::Kind::Results))
            emit m_workspace.reported(WindowTr::tr("This run is the hidden answer. Reveal the results first."));
        else
            document.edit(WindowTr::tr("Pin this run"),
                          [&](Slide& slide) { slide.pins << Pin{document.solvedScenario()}; });
    });
    addCommand(menu, "unpin", WindowTr::tr("Unpin all"), {"Ctrl+Shift+K"},
               [&document] { document.edit(WindowTr::tr("Unpin all"), [](Slide& slide) { slide.pins.clear(); }); });
    // A browser reloads the page on Ctrl+R.
    addCommand(menu, "reset", WindowTr::tr("Reset the values"), {inBrowser() ? "Alt+R" : "Ctrl+R"},
               [&document] { document.replace(WindowTr::tr("Reset the values"), resetValues); });
    menu.addSeparator();
    addCommand(menu, "copy", WindowTr::tr("Copy the charts"), {"Ctrl+Shift+C"},
               [this] { ExportDialog(m_workspace, m_panels->stage->spaceRenderer(), this).copy(); });
    addCommand(menu, "paste", WindowTr::tr("Paste measurements"), QKeySequence::Paste, [this] {
        if (const QString text = QGuiApplication::clipboard()->text(); isLessonLink(text))
            m_files.openLink(text);
        else
            importClipboard(m_workspace, this, [this] { showImported(); });
    });
}

void MainWindow::buildViewMenu(QMenu& menu) {
    //: The verb: show the lesson to the class
    addCommand(menu, "present", WindowTr::tr("Present"), Qt::Key_F5,
               [this] { setPresenting(!m_workspace.isPresenting()); });
    addAction({}, Qt::Key_Escape, this, [this] {
        if (m_workspace.isPresenting() && !m_presenter->stepBack())
            setPresenting(false);
    })->setParent(&menu);
    addCommand(menu, "fit", WindowTr::tr("Fit to the stage"), {"Ctrl+0"}, [this] { m_workspace.document.reframe(); });
    menu.addSeparator();
    m_panels->styleButton->setMenu(menu.addMenu(WindowTr::tr("Style of working")));
    addMannerChoices(*m_panels->styleButton->menu(), m_workspace, *this);
    Format& format = m_preferences.format;
    addPreference(menu, WindowTr::tr("Theme"), {{"light", WindowTr::tr("Light")}, {"dark", WindowTr::tr("Dark")}},
                  m_preferences.theme, [this](const QString& id) { m_preferences.theme = id; });
    addPreference(menu, WindowTr::tr("Units"), {{"si", WindowTr::tr("Metres (SI)")}, {"feet", WindowTr::tr("Feet")}},
                  format.system == UnitSystem::Feet ? "feet" : "si", [&format](const QString& id) {
                      format.system = id == "feet" ? UnitSystem::Feet : UnitSystem::Metric;
                  });
    std::vector<Choice> digits;
    for (int count = 2; count <= 9; ++count)
        digits.push_back({QString::number(count), QString::number(count)});
    addPreference(menu, WindowTr::tr("Significant figures"), digits, QString::number(format.digits),
                  [&format](const QString& id) { format.digits = id.toInt(); });
    if (hasQt3D())
        addPreference(menu, WindowTr::tr("3D scenes"),
                      {{"shaded", WindowTr::tr("With the graphics card")}, {"drawn", WindowTr::tr("Drawn simply")}},
                      m_preferences.drawnSpace ? "drawn" : "shaded", [this](const QString& id) {
                          m_preferences.drawnSpace = id == "drawn";
                          m_workspace.usesQt3D = !m_preferences.drawnSpace;
                          m_workspace.restyle();
                      });
    addPreference(menu, WindowTr::tr("Language"), languages(), m_preferences.language, [this](const QString& id) {
        m_preferences.language = id;
        // Later, since this very menu is made anew.
        QTimer::singleShot(0, this, [this, id] {
            m_workspace.commitTyping();
            setLanguage(id);
        });
    });
}

void MainWindow::buildPlayMenu(QMenu& menu) {
    Playhead& playhead = m_workspace.playhead;
    Document& document = m_workspace.document;
    addCommand(menu, "play", WindowTr::tr("Play or pause"), Qt::Key_Space, [&playhead] { playhead.playOrPause(); });
    addCommand(menu, "step_back", WindowTr::tr("Step back"), Qt::Key_Comma, [&playhead] { playhead.step(-1); });
    addCommand(menu, "step", WindowTr::tr("Step forward"), Qt::Key_Period, [&playhead] { playhead.step(1); });
    addCommand(menu, "rewind", WindowTr::tr("Back to the start"), {"Ctrl+Home"}, [&playhead] { playhead.seek(0); });
    menu.addSeparator();
    addCommand(
        menu, "forwards", WindowTr::tr("Reveal, or next slide"), Qt::Key_PageDown, [&document] { document.step(true); },
        Typing::Leave);
    addCommand(
        menu, "backwards", WindowTr::tr("Hide again, or previous slide"), Qt::Key_PageUp,
        [&document] { document.step(false); }, Typing::Leave);
    addCommand(menu, "show_all", WindowTr::tr("Show all"), {"Ctrl+End"}, [&document] { document.revealAll(); });
}

void MainWindow::buildToolMenu(QMenu& menu) {
    bool apart = false;
    for (const Tool& tool : tools()) {
        if (!std::exchange(apart, tool.added) && apart)
            menu.addSeparator();
        QAction* action =
            addCommand(menu, "tool:" + tool.id, tool.name,
                       {apart ? QString() : QString("Ctrl+%1").arg(menu.actions().size() + 1)}, [this, id = tool.id] {
                           if (!m_workspace.isPresenting())
                               m_panels->tools->open(m_panels->tools->current() == id ? QString() : id);
                       });
        connect(&m_workspace, &Workspace::changed, action,
                [this, action, suits = tool.suits] { action->setEnabled(suits(*m_workspace.exhibit().model)); });
    }
    menu.addSeparator();
    if (hasVideo())
        addCommand(menu, "video_lab", WindowTr::tr("Video lab…"), {},
                   [this] { openVideoLab(m_workspace, this, [this] { showImported(); }); });
    addCommand(menu, "brushes", WindowTr::tr("Brushes…"), {"Ctrl+B"}, [this] { showBrushes(); });
}

void MainWindow::buildToolBar(QMenu& toolMenu) {
    Document& document = m_workspace.document;
    m_modelButton = toolButton("model", " ", WindowTr::tr("Model"));
    m_modelButton->setAccessibleName(WindowTr::tr("Model"));
    m_modelButton->setMenu(new QMenu(WindowTr::tr("Model"), m_toolBar));
    buildModelMenu(*m_modelButton->menu());
    QToolButton* presets = toolButton({}, WindowTr::tr("Presets"));
    presets->setObjectName("presets");
    connect(&m_workspace, &Workspace::changed, presets,
            [presets, &document] { presets->setEnabled(!document.slide().model().display.presets.empty()); });
    presets->setMenu(new QMenu(m_toolBar));
    connect(presets->menu(), &QMenu::aboutToShow, this, [this, &document, menu = presets->menu()] {
        menu->clear();
        QString group;
        for (const Preset& preset : document.slide().model().display.presets) {
            if (std::exchange(group, preset.group) != preset.group)
                menu->addSection(group);
            menu->addAction(preset.label, this,
                            [this, &document, preset] { usePreset(document.slide().model(), preset); });
        }
    });
    const auto buttonFor = [this](const QString& id, const QString& iconName, const QString& text) {
        QAction* action = findChild<QAction*>(id);
        QToolButton* button =
            toolButton(iconName, text,
                       QString("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
        button->setObjectName(id);
        button->setEnabled(action->isEnabled());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        return button;
    };
    auto* notice = new Notice(m_workspace, *m_sheet);
    QToolButton* menus = toolButton("menu", {}, WindowTr::tr("Menus"));
    menus->setObjectName("menus");
    menus->setMenu(new QMenu(m_toolBar));
    menus->menu()->addActions(menuBar()->actions());
    QToolButton* toolsButton = toolButton("target", WindowTr::tr("Tools"));
    toolsButton->setMenu(&toolMenu);
    toolsButton->setObjectName("tools");
    m_toolBar->setLayout(
        row({menus, m_modelButton, presets, buttonFor("pin", "pin", WindowTr::tr("Pin")), buttonFor("undo", "undo", {}),
             buttonFor("redo", "redo", {}), buttonFor("reset", "reset", {}), notice, toolsButton,
             buttonFor("gallery", "lessons", WindowTr::tr("Lessons")),
             buttonFor("present", "present", WindowTr::tr("Present")),
             buttonFor("export", "export", WindowTr::tr("Export"))},
            6));
    static_cast<QBoxLayout*>(m_toolBar->layout())->setStretchFactor(notice, 1);
}

/// What leaves the toolbar is still in the menus.
void MainWindow::fitToolBar() {
    const bool compact = m_workspace.isCompact();
    const bool narrow = m_workspace.room() == Room::Narrow;
    const bool roomy = width() >= 760;
    const auto button = [this](const char* id) { return m_toolBar->findChild<QToolButton*>(id); };
    setShown(*button("menus"), compact);
    for (const char* id : {"pin", "undo", "gallery", "export"})
        setShown(*button(id), !narrow);
    for (const char* id : {"redo", "reset", "tools"})
        setShown(*button(id), roomy);
    for (const char* id : {"pin", "tools", "gallery", "present", "export"})
        button(id)->setToolButtonStyle(compact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    m_modelButton->setToolButtonStyle(narrow ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    m_toolBar->layout()->setSpacing(narrow ? 0 : 6);
    m_toolBar->setContentsMargins(compact ? QMargins(2, 2, 2, 0) : QMargins(10, 2, 10, 6));
}

void MainWindow::buildMenus() {
    buildFileMenu(*menuBar()->addMenu(WindowTr::tr("&File")));
    buildEditMenu(*menuBar()->addMenu(WindowTr::tr("&Edit")));
    buildViewMenu(*menuBar()->addMenu(WindowTr::tr("&View")));
    buildPlayMenu(*menuBar()->addMenu(WindowTr::tr("&Play")));
    QMenu& toolMenu = *menuBar()->addMenu(WindowTr::tr("&Tools"));
    buildToolMenu(toolMenu);
    QMenu& help = *menuBar()->addMenu(WindowTr::tr("&Help"));
    addCommand(help, "search", WindowTr::tr("Search…"), QKeySequence::Find, [this] { search(); });
    addCommand(help, "guide", WindowTr::tr("Guide and assumptions"), Qt::Key_F1,
               [this] { showHelp(*m_workspace.exhibit().model, this); });
    addCommand(help, "about", WindowTr::tr("About Arcwise"), {}, [this] {
        showAbout(this);
    })->setMenuRole(QAction::AboutRole);
    buildToolBar(toolMenu);
}

} // namespace arcwise
