#include "shell/main_window.h"

#include "base/tr.h"
#include "homework/homework_window.h"
#include "layout/panel_switch.h"
#include "lesson/features/additions.h"
#include "lesson/features/other_models.h"
#include "platform/file_access.h"
#include "platform/host.h"
#include "platform/small_screen.h"
#include "platform/touch/finger_scrolling.h"
#include "platform/touch/scrolling_page.h"
#include "questions/practice_dialog.h"
#include "questions/question_editor.h"
#include "render/text.h"
#include "shell/accessibility.h"
#include "shell/dialogs/brush_window.h"
#include "shell/dialogs/export_dialog.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "shell/dialogs/search.h"
#include "shell/narration.h"
#include "shell/presenter.h"
#include "shell/style.h"
#include "shell/tool_bar.h"
#include "shell/tool_tips.h"
#include "state/languages.h"
#include "tools/tool_panel.h"
#include "video_lab/video_lab.h"
#include "views/controls/widgets.h"
#include "views/panels/parameter_panel.h"
#include "views/panels/question_bar.h"
#include "views/panels/results_view.h"
#include "views/panels/slide_strip.h"
#include "views/stage/stage_panel.h"
#include "write_up/write_up_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

namespace arcwise {

MainWindow::MainWindow()
    : m_preferences(Preferences::load()), m_workspace(m_preferences.format),
      m_files(m_workspace.document, m_preferences, *this) {
    setMessageDecimalPoint(m_preferences.format.decimalPoint);
    m_workspace.course = m_preferences.course;
    if (Lesson first = blankLesson(); !m_preferences.course.id.isEmpty()) {
        useCourse(m_preferences.course, first);
        m_workspace.document.open(first);
    }
    const QSettings settings;
    if (inBrowser())
        resize(screen()->availableSize());
    else if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(screen()->availableSize().boundedTo({1920, 1080}) - QSize(4, 30));
    setFirstLook();
    m_workspace.usesQt3D = !m_preferences.drawnSpace;
    installFingerScrolling(this);
    listenToHost();
    installSpokenViews();
    keepToolTipsReadable(this);
    narrateLesson(m_workspace, *this);
    m_workspace.showDisplayMenu = [this](QWidget& button) {
        auto* menu = new QMenu(&button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        (new CommandActions(m_workspace, *menu, menu))->add(*menu, displayCommands());
        menu->popup(button.mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    };
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    build();
    m_panels->setDividers({settings.value("columns").toByteArray(), settings.value("rows").toByteArray()});
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::refresh);
    connect(&m_workspace, &Workspace::toolRequested, this, [this](const QString& id) {
        if (m_panels->tools->current() != id && !m_workspace.isPresenting())
            m_panels->tools->open(id);
    });
    connect(&m_workspace, &Workspace::videoLabRequested, this, &MainWindow::showVideoLab);
    connect(&m_workspace, &Workspace::saveRequested, this, [this] { m_files.save(); });
    connect(&m_workspace, &Workspace::writeUpRequested, this, [this] { showWriteUp(m_workspace, this); });
    connect(&m_workspace, &Workspace::annotatedClipRequested, this, &MainWindow::exportAnnotatedClip);
    connect(&m_workspace, &Workspace::questionEditorRequested, this, [this] { editQuestion(m_workspace, this); });
    connect(&m_files, &LessonFiles::warned, &m_workspace, &Workspace::reported);
    connect(&m_files, &LessonFiles::homeworkOpened, this,
            [this](const Lesson& copy) { showDialog(new HomeworkWindow(copy, m_workspace, this)); });
}

void MainWindow::listenToHost() {
    // As on a desktop, nothing can be dropped past a dialog.
    connect(&host(), &Host::fileArrived, this, [this](const QString& path) {
        if (!QApplication::activeModalWidget())
            takeFile(path);
    });
    connect(&host(), &Host::linkArrived, this, [this](const QString& link) {
        for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
            dialog->close();
        m_files.openLink(link);
    });
    connect(&host(), &Host::troubled, this, [this](const QString& message) {
        // With the main window as its parent, it would open behind a dialog, such as a homework, and block it.
        QWidget* dialog = QApplication::activeModalWidget();
        showProblem(dialog ? dialog : this, unmet(message));
    });
    connect(&host(), &Host::fontsChanged, this, [this] {
        clearTextCache();
        remeasureWidgets();
        m_workspace.restyle();
    });
}

void MainWindow::build() {
    buildViews();
    buildMenus();
    applyLook();
    refresh();
    m_content->setFocus();
}

void MainWindow::tearDown() {
    delete std::exchange(m_brushes, nullptr);
    m_presenter = nullptr;
    m_briefResults = nullptr;
    delete takeCentralWidget();
    delete menuWidget();
}

void MainWindow::setLanguage(const QString& language) {
    const QString tool = m_panels->tools->current();
    const int tab = m_panels->tabs->currentIndex();
    const bool painting = m_brushes && m_brushes->isVisible();
    const PanelArea::Dividers dividers = m_panels->dividers();
    {
        // A field that loses the focus as it is deleted must not notify views that are already deleted.
        const QSignalBlocker quiet(m_workspace);
        tearDown();
        switchLanguage(language);
        m_workspace.document.setFormat(m_preferences.format);
    }
    build();
    m_panels->setDividers(dividers);
    m_panels->tabs->setCurrentIndex(tab);
    m_panels->tools->open(tool);
    if (painting)
        showBrushes();
}

void MainWindow::showBrushes() {
    if (!m_brushes) {
        m_brushes = new BrushWindow(m_workspace, this);
        fitToScreen(*m_brushes);
    }
    m_brushes->show();
    m_brushes->activateWindow();
}

void MainWindow::search() {
    if (m_workspace.isPresenting())
        return;
    QList<QMenu*> menus;
    for (const QAction* title : menuBar()->actions())
        menus << title->menu();
    showSearch(
        searchEntries({.menus = menus << m_actions->menu("model_menu") << m_panels->stage->menus(),
                       .shown = m_workspace.document.slide().model(),
                       .usePreset = [this](const Model& model, const Preset& preset) { usePreset(model, preset); },
                       .startLesson = [this](const Lesson& lesson) { startLesson(lesson); }}),
        m_workspace.look(), this);
}

void MainWindow::usePreset(const Model& model, const Preset& preset) {
    Document& document = m_workspace.document;
    const bool otherModel = document.slide().model().id != model.id;
    const auto apply = [&](Slide& slide) {
        if (otherModel)
            slide = withModelRestored(slide, model);
        applyPreset(slide, preset);
        if (preset.values.size() > 1)
            useGravityOf(m_workspace.course, slide);
    };
    // A preset with one value acts like a slider move, so the axes stay as they are.
    m_workspace.report(preset.values.size() == 1 && !otherModel ? document.edit(preset.label, apply)
                                                                : document.replace(preset.label, apply));
}

void MainWindow::showPractice() {
    choosePractice(m_workspace, this, [this](const Lesson& lesson, PracticeUse use) {
        m_files.openUnsaved(lesson, [this, use] {
            if (use == PracticeUse::Worksheet)
                makeWorksheet(m_workspace, m_files.displayName(), this);
            else if (use == PracticeUse::Homework)
                giveToStudents(m_workspace, m_files, this);
        });
    });
}

void MainWindow::startLesson(Lesson lesson) {
    // Without a course, the style of the open lesson carries over.
    useCourse(m_preferences.course.id.isEmpty() ? Course{.style = m_workspace.document.lesson().style}
                                                : m_preferences.course,
              lesson);
    m_files.openCopy(lesson);
}

void MainWindow::showCourses() {
    Course current = m_preferences.course;
    current.style = current.id.isEmpty() ? m_workspace.document.lesson().style : current.style;
    chooseCourse(current, m_preferences.format, this, [this](const Course& course, const Format& format) {
        const Preferences before = m_preferences;
        m_preferences.course = m_workspace.course = course;
        m_preferences.format = format;
        applyPreferences(before);
        m_workspace.report(m_workspace.document.editLesson(
            WindowTr::tr("Course"), [&](Lesson& lesson, int&) { changeCourse(before.course, course, lesson); }));
    });
}

MainWindow::~MainWindow() {
    // The views refer to the workspace, which is destroyed before the base class would delete them.
    m_workspace.disconnect();
    m_workspace.document.disconnect();
    m_workspace.document.history().disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    tearDown();
}

void MainWindow::buildViews() {
    m_sidebar = new QWidget;
    QVBoxLayout* left = column(m_sidebar);
    left->addWidget(m_sliders = new ParameterPanel(m_workspace), 1);
    left->addWidget(m_results = new ResultsView(m_workspace));

    m_questionArea = new QWidget;
    column(m_questionArea)->addWidget(new QuestionBar(m_workspace));
    m_panels = new PanelArea(m_workspace);
    m_mainColumn = column(nullptr);
    m_mainColumn->addWidget(m_questionArea);
    m_mainColumn->addWidget(panelSwitch(m_workspace, *m_panels));
    m_mainColumn->addWidget(m_panels, 1);
    m_body = row({m_sidebar}, 0);
    m_body->addLayout(m_mainColumn, 1);

    m_content = new QWidget;
    QVBoxLayout* whole = column(m_content);
    whole->addLayout(m_body, 1);
    setCentralWidget(m_page = new ScrollingPage(m_content));
    // Lets the window shrink below the size that large text needs. The text then shrinks too.
    setMinimumSize(320, 240);
}

void MainWindow::buildMenus() {
    m_actions = new CommandActions(m_workspace, *this, m_content);
    m_actions->add(*menuBar(), commands());
    m_actions->add(*m_content, commandsOutsideMenuBar());
    // A file may have been opened or saved since the last change.
    for (const QAction* title : menuBar()->actions())
        connect(title->menu(), &QMenu::aboutToShow, m_actions, &CommandActions::refresh);

    auto* all = new QMenu(m_content);
    all->addActions(menuBar()->actions());
    m_panels->styleButton->setMenu(m_actions->menu("style_menu"));
    m_panels->figureButton().setMenu(m_actions->menu("figure_menu"));
    m_toolBar = new ToolBar(m_workspace, *m_actions,
                            {all, m_actions->menu("model_menu"), m_actions->menu("preset_menu")}, *m_content);
    static_cast<QBoxLayout*>(m_content->layout())->insertWidget(0, m_toolBar);
}

void MainWindow::applyPreferences(const Preferences& before) {
    m_workspace.report(m_preferences.save());
    if (m_preferences.format != before.format)
        m_workspace.document.setFormat(m_preferences.format);
    if (std::exchange(m_workspace.usesQt3D, !m_preferences.drawnSpace) == m_preferences.drawnSpace)
        m_workspace.restyle();
    applyLook();
    if (m_preferences.reducesMotion != before.reducesMotion)
        m_workspace.restyle();
    // Deferred, since this deletes the menu in which the language was chosen.
    if (m_preferences.language != before.language)
        withCatalogue(languageInUse(m_preferences.language), [this](bool isThere) {
            if (isThere)
                QTimer::singleShot(0, this, [this] { setLanguage(m_preferences.language); });
            else
                showProblem(this,
                            unmet(WindowTr::tr(
                                "That language could not be loaded. Check the connection, and load the page again.")));
        });
}

void MainWindow::refresh() {
    if (m_workspace.mode() == Mode::Authoring && !m_questionArea->findChild<SlideStrip*>())
        static_cast<QBoxLayout*>(m_questionArea->layout())->insertWidget(0, new SlideStrip(m_workspace));
    // The slides' controls are long, and must stay still while the question grows.
    const bool isBesideTool = m_workspace.mode() == Mode::Authoring && !m_workspace.isCompact();
    if (isBesideTool == m_panels->isAncestorOf(m_questionArea))
        return;
    QWidget* focused = m_questionArea->focusWidget();
    const bool hadFocus = focused && focused->hasFocus();
    isBesideTool ? m_panels->placeAboveStage(m_questionArea) : m_mainColumn->insertWidget(0, m_questionArea);
    m_questionArea->show();
    if (hadFocus)
        focused->setFocus();
}

/// Controls come and go, so the order for Tab is taken from the layouts each time.
bool MainWindow::focusNextPrevChild(bool next) {
    return centralWidget() && moveFocusInReadingOrder(*centralWidget(), next);
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == m_workspace.isPresenting())
        return;
    Document& document = m_workspace.document;
    if (presenting) {
        m_panels->tools->open({});
        m_panels->tabs->setCurrentIndex(0);
        document.beginRehearsal();
        m_content->setFocus();
    }
    if (!m_presenter) {
        m_presenter = new Presenter(m_workspace, *m_panels, m_preferences, *m_content);
        m_content->layout()->addWidget(m_presenter);
        connect(m_presenter, &Presenter::typeSizeChanged, this, &MainWindow::applyLook);
        connect(m_presenter, &Presenter::endRequested, this, [this] { setPresenting(false); });
    }
    for (QWidget* widget : {static_cast<QWidget*>(m_toolBar), m_sidebar})
        widget->setVisible(!presenting);
    m_workspace.setMode(presenting ? Mode::Presenting : Mode::Exploring);
    presenting ? m_presenter->begin() : m_presenter->end();
    applyLook();
    if (!presenting)
        m_files.settleClassChanges(false, [&document] { document.endRehearsal(false); });
}

/// Keeps some shortcuts from the focused control. A presentation remote must always turn the slides, and on X11 a text
/// field would take Ctrl+E and Ctrl+K as Emacs editing keys.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QMainWindow::eventFilter(watched, event);
    const auto& keyEvent = static_cast<const QKeyEvent&>(*event);
    if (!m_preferences.usesCharacterKeys && keyEvent.key() > Qt::Key_Space && keyEvent.key() <= Qt::Key_AsciiTilde &&
        !keyEvent.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->accept();
        return true;
    }
    // Space starts playback, except on a button that was reached with the keyboard.
    const bool presses = keyEvent.key() == Qt::Key_Space && qobject_cast<QAbstractButton*>(watched) &&
                         testAttribute(Qt::WA_KeyboardFocusChange);
    if (presses)
        event->accept();
    return presses || (m_actions && m_actions->overridesControls(keyEvent));
}

ExportDialog MainWindow::exportDialog() {
    return {m_workspace, m_panels->stage->spaceRenderer(), this};
}

void MainWindow::exportAnnotatedClip() {
    auto* dialog = new ExportDialog(exportDialog());
    dialog->chooseAnnotatedClip();
    showDialog(dialog);
}

void MainWindow::showVideoLab() {
    m_workspace.commitTyping();
    openVideoLab(m_workspace, this, [this] { showImported(); });
}

void MainWindow::showImported() {
    if (!m_workspace.isPresenting())
        m_panels->tools->open("data");
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_workspace.commitTyping();
    if (!std::exchange(m_leaving, false) && m_files.hasWorkToLose()) {
        event->ignore();
        m_files.leave([this] {
            m_leaving = true;
            close();
        });
        return;
    }
    m_workspace.document.endRehearsal(false);
    setPresenting(false);
    const auto [columns, rows] = m_panels->dividers();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("columns", columns);
    if (!rows.isEmpty())
        settings.setValue("rows", rows);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    applyLook();
}

} // namespace arcwise
