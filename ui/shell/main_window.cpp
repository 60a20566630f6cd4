#include "shell/main_window.h"

#include "core/tr.h"
#include "homework/homework_window.h"
#include "platform/clips.h"
#include "platform/file_access.h"
#include "render/scenery/photo_picture.h"
#include "shell/accessibility.h"
#include "shell/brush_window.h"
#include "shell/export_dialog.h"
#include "shell/presenter.h"
#include "shell/style.h"
#include "tools/import_dialog.h"
#include "tools/photo_tool.h"
#include "tools/tool_panel.h"
#include "video_lab/video_lab.h"
#include "views/controls/widgets.h"
#include "views/panels/parameter_panel.h"
#include "views/panels/question_bar.h"
#include "views/panels/results_view.h"
#include "views/panels/slide_strip.h"
#include "views/panels/table_view.h"
#include "views/stage/stage_panel.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include <QTabWidget>
#include <QTextDocument>

namespace arcwise {
namespace {

/// Type grows with the window.
double deskScale(QSize size) {
    const double room = std::min(size.width() / 1420.0, size.height() / 760.0);
    return std::max(1.0, std::floor(room / 0.125) * 0.125);
}

/// The smallest type, 12 pixels at a desk, is a fortieth of the screen's height, which the back row can read.
double classScale(QSize size, int percent) {
    return std::ceil(std::min(size.height(), size.width() * 4 / 5) * percent / 4000.0) / 12;
}

} // namespace

MainWindow::MainWindow()
    : m_preferences(Preferences::load()), m_workspace(m_preferences.format),
      m_files(m_workspace.document, m_preferences, *this) {
    setMessageDecimalPoint(m_preferences.format.decimalPoint);
    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(screen()->availableSize().boundedTo({1920, 1080}) - QSize(4, 30));
    m_workspace.setLook({&themeNamed(m_preferences.theme), deskScale(size())});
    applyStyle(m_workspace.look());
    installSpokenViews();
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    build();
    m_panels->setDividers({settings.value("columns").toByteArray(), settings.value("rows").toByteArray()});
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::refresh);
    connect(&m_workspace, &Workspace::toolRequested, this, [this](const QString& id) {
        if (m_panels->tools->current() != id && !m_workspace.isPresenting())
            m_panels->tools->open(id);
    });
    connect(&m_workspace, &Workspace::commandRequested, this, [this](const QString& id) {
        if (auto* command = findChild<QAction*>(id))
            command->trigger();
    });
    connect(&m_files, &LessonFiles::warned, &m_workspace, &Workspace::reported);
    connect(&m_files, &LessonFiles::homeworkOpened, this,
            [this](const Lesson& copy) { showDialog(new HomeworkWindow(copy, m_workspace, this)); });
}

void MainWindow::build() {
    buildViews();
    buildMenus();

    applyLook();

    refresh();
    centralWidget()->setFocus();
}

void MainWindow::tearDown() {
    delete std::exchange(m_brushes, nullptr);
    m_presenter = nullptr;
    delete takeCentralWidget();
    delete menuWidget();
}

void MainWindow::setLanguage(const QString& language) {
    const QString tool = m_panels->tools->current();
    const int tab = m_panels->tabs->currentIndex();
    const bool painting = m_brushes && m_brushes->isVisible();
    const PanelArea::Dividers dividers = m_panels->dividers();
    {
        // A field that loses the focus as it goes must not call the views that have gone before it.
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
    if (!m_brushes)
        m_brushes = new BrushWindow(m_workspace, this);
    m_brushes->show();
    m_brushes->activateWindow();
}

MainWindow::~MainWindow() {
    // The views refer to the workspace, which goes before the base class deletes them.
    m_workspace.disconnect();
    m_workspace.document.disconnect();
    m_workspace.document.history().disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    tearDown();
}

void MainWindow::buildViews() {
    m_left = new QWidget;
    QVBoxLayout* left = column(m_left);
    left->addWidget(new ParameterPanel(m_workspace), 1);
    left->addWidget(new ResultsView(m_workspace));

    m_words = new QWidget;
    column(m_words)->addWidget(new QuestionBar(m_workspace));
    m_panels = new PanelArea(m_workspace);
    connect(m_panels->table, &TableView::exportRequested, this, &MainWindow::exportTable);
    QVBoxLayout* content = column(nullptr);
    content->addWidget(m_words);
    content->addWidget(m_panels, 1);
    QBoxLayout* body = row({m_left}, 0);
    body->addLayout(content, 1);
    setCentralWidget(new QWidget);

    QVBoxLayout* whole = column(centralWidget());
    whole->addWidget(m_toolBar = new QWidget);
    whole->addLayout(body, 1);
    // Lets the window shrink past what large type needs, upon which the type shrinks too.
    setMinimumSize(950, 500);
}

void MainWindow::applyLook() {
    const Look look{&themeNamed(m_preferences.theme),
                    m_workspace.isPresenting() ? classScale(size(), m_preferences.typeSize) : deskScale(size()),
                    m_workspace.look().plain};
    m_left->setFixedWidth(qRound(look.px(276)));
    if (look == m_workspace.look())
        return;
    applyStyle(look);
    m_workspace.setLook(look);
}

void MainWindow::refresh() {
    const Exhibit& exhibit = m_workspace.exhibit();
    if (m_modelButton->text() != exhibit.model->name)
        m_modelButton->setText(exhibit.model->name);
    // Made when first needed.
    if (m_workspace.tool() == "slides" && !m_words->findChild<SlideStrip*>())
        static_cast<QBoxLayout*>(m_words->layout())->insertWidget(0, new SlideStrip(m_workspace));
    setShown(*m_words, m_panels->filling() == PanelArea::Filling::None);
}

/// Controls come and go, so the order for Tab is taken from the layouts each time.
bool MainWindow::focusNextPrevChild(bool next) {
    QList<QWidget*> stops;
    if (centralWidget())
        collectTabStops(*centralWidget(), stops);
    // Qt also calls this when the focused control goes away, which is no reason to light another.
    if (stops.isEmpty() || (focusWidget() && !(focusWidget()->isVisible() && focusWidget()->isEnabled())))
        return false;
    const qsizetype count = stops.size();
    const qsizetype here = stops.indexOf(focusWidget());
    stops[here < 0 ? 0 : (here + (next ? 1 : count - 1)) % count]->setFocus(next ? Qt::TabFocusReason
                                                                                 : Qt::BacktabFocusReason);
    setAttribute(Qt::WA_KeyboardFocusChange);
    return true;
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == m_workspace.isPresenting())
        return;
    Document& document = m_workspace.document;
    if (presenting) {

        m_panels->tools->open({});
        m_panels->tabs->setCurrentIndex(0);
        document.beginRehearsal();
        centralWidget()->setFocus();
    }
    if (!m_presenter) {
        m_presenter = new Presenter(m_workspace, *m_panels, m_preferences, *centralWidget());
        centralWidget()->layout()->addWidget(m_presenter);
        connect(m_presenter, &Presenter::typeSizeChanged, this, &MainWindow::applyLook);
        connect(m_presenter, &Presenter::endRequested, this, [this] { setPresenting(false); });
    }
    for (QWidget* widget : QList<QWidget*>{menuBar(), m_toolBar, m_left})
        widget->setVisible(!presenting);
    m_workspace.setPresenting(presenting);
    presenting ? m_presenter->begin() : m_presenter->end();
    applyLook();
    if (!presenting)
        m_files.settleClassChanges(false, [&document] { document.endRehearsal(false); });
}

/// A clicker must turn the slides whichever control has the focus.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QMainWindow::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    // Space plays, except on a control that it presses.
    const bool presses =
        key == Qt::Key_Space && qobject_cast<QAbstractButton*>(watched) && testAttribute(Qt::WA_KeyboardFocusChange);
    if (presses)
        event->accept();
    // On X11 a text field would take these for Emacs's keys.
    const bool command =
        static_cast<QKeyEvent*>(event)->modifiers() == Qt::ControlModifier && (key == Qt::Key_E || key == Qt::Key_K);
    return presses || command || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

void MainWindow::exportTable() {
    const Expected<ValueTable> table = m_panels->table->values();
    if (!showProblem(this, table ? Failure{} : table.problem()))
        return;
    saveBytes(
        this,
        {.title = WindowTr::tr("Export"),
         .name = m_workspace.exhibit().model->name,
         .extensions = {"csv", "xlsx", "txt"}},
        [table, mark = m_workspace.exhibit().format.decimalPoint](const QString& extension, const Progress&) {
            return extension == "xlsx" ? encodeWorkbook(*table) : spreadsheetCsv(*table, mark);
        },
        [this](const QString& path) { emit m_workspace.reported(WindowTr::tr("Saved %1").arg(path)); });
}

void MainWindow::exportAnnotatedClip() {
    auto* dialog = new ExportDialog(m_workspace, m_panels->stage->spaceRenderer(), this);
    dialog->chooseAnnotatedClip();
    showDialog(dialog);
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // After the drop has ended, so that reading a long file does not hold the file manager.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        m_workspace.commitTyping();
        if (formatOf(path) == "arcwise")
            m_files.open(path);
        else if (clipFormats().contains(formatOf(path)))
            takeClip(m_workspace, this, path, [this] { showImported(); });
        else if (photoFormats().contains(formatOf(path)))
            takePhoto(m_workspace, this, fileAt(path, kPictureMegabytes));
        else
            importFile(m_workspace, this, path, [this] { showImported(); });
    });
}

} // namespace arcwise
