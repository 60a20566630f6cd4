#include "shell/main_window.h"

#include "core/tr.h"
#include "platform/file_access.h"
#include "render/formulas/step_layout.h"
#include "shell/accessibility.h"
#include "shell/brush_window.h"
#include "shell/style.h"
#include "tools/import_dialog.h"
#include "tools/tool_panel.h"
#include "views/controls/widgets.h"
#include "views/panels/chart_panel.h"
#include "views/panels/comparison_view.h"
#include "views/panels/derivation_panel.h"
#include "views/panels/parameter_panel.h"
#include "views/panels/question_bar.h"
#include "views/panels/results_view.h"
#include "views/panels/table_view.h"
#include "views/panels/transport.h"
#include "views/stage/stage_panel.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

#include <QTabWidget>
#include <QTextDocument>

namespace arcwise {
namespace {

constexpr int kDerivationWidth = 380;

QWidget* paperPanel() {
    auto* panel = new QWidget;
    panel->setAutoFillBackground(true);
    panel->setBackgroundRole(QPalette::Base);
    return panel;
}

/// Type grows with the window, so that a projector's picture reads from the back of the room.
double scaleFor(QSize size, bool presenting) {
    const double room = std::min(size.width() / 1420.0, size.height() / 760.0);
    const double desk = std::max(1.0, std::floor(room / 0.125) * 0.125);
    return presenting ? std::max(1.1, 1.1 * room) : desk;
}

} // namespace

MainWindow::MainWindow()
    : m_preferences(Preferences::load()), m_workspace(m_preferences.format),
      m_files(m_workspace.document, m_preferences, *this) {
    setMessageDecimalPoint(m_preferences.format.decimalPoint);
    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(screen()->availableSize().boundedTo({1920, 1080}) - QSize(4, 30));
    m_workspace.setLook({&themeNamed(m_preferences.theme), scaleFor(size(), false)});
    applyStyle(m_workspace.look());
    installSpokenViews();
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    build();
    m_columns->restoreState(settings.value("columns").toByteArray());
    m_rows->restoreState(settings.value("rows").toByteArray());
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::refresh);
    connect(&m_workspace, &Workspace::toolRequested, this, [this](const QString& id) {
        if (m_tools->current() != id)
            m_tools->open(id);
    });
    connect(&m_files, &LessonFiles::warned, &m_workspace, &Workspace::reported);
}

void MainWindow::build() {
    buildViews();
    buildMenus();
    m_columnScale = 0;
    applyLook();

    refresh();
    centralWidget()->setFocus();
}

void MainWindow::tearDown() {
    delete std::exchange(m_brushes, nullptr);
    delete takeCentralWidget();
    delete menuWidget();
}

void MainWindow::setLanguage(const QString& language) {
    const QString tool = m_tools->current();
    const int tab = m_tabs->currentIndex();
    const bool painting = m_brushes && m_brushes->isVisible();
    const QByteArray columns = m_columns->saveState();
    const QByteArray rows = m_rows->saveState();
    {
        // A field that loses the focus as it goes must not call the views that have gone before it.
        const QSignalBlocker quiet(m_workspace);
        tearDown();
        switchLanguage(language);
        m_workspace.document.setFormat(m_preferences.format);
    }
    build();
    m_columns->restoreState(columns);
    m_rows->restoreState(rows);
    m_tabs->setCurrentIndex(tab);
    m_tools->open(tool);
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

    m_rows = new QSplitter(Qt::Vertical);
    m_rows->addWidget(m_stage = new StagePanel(m_workspace));
    m_rows->addWidget(new ChartPanel(m_workspace));
    m_rows->setChildrenCollapsible(false);
    m_rows->setSizes({6000, 4000});
    QWidget* centre = paperPanel();
    QVBoxLayout* middle = column(centre);
    middle->addWidget(m_rows, 1);
    middle->addWidget(new Transport(m_workspace));

    m_right = paperPanel();
    m_tabs = new QTabWidget;
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(WindowTr::tr("Derivation or table"));
    m_tabs->addTab(derivationPanel(m_workspace), WindowTr::tr("Derivation"));
    m_tabs->addTab(m_table = new TableView(m_workspace), WindowTr::tr("Table"));
    //: A menu: how the derivation is written
    const QString style = WindowTr::tr("Style");
    m_styleButton = toolButton({}, style, WindowTr::tr("Style of working"));
    m_styleButton->setObjectName("style");
    m_tabs->setCornerWidget(m_styleButton);
    QVBoxLayout* right = column(m_right, {}, 6);
    right->addWidget(m_tools = new ToolPanel(m_workspace));
    right->addWidget(new ComparisonView(m_workspace, m_right));
    right->addWidget(m_tabs, 1);
    connect(m_table, &TableView::exportRequested, this, &MainWindow::exportTable);

    m_columns = new QSplitter;
    m_columns->addWidget(centre);
    m_columns->addWidget(m_right);
    m_columns->setChildrenCollapsible(false);
    m_columns->setStretchFactor(0, 1);
    QVBoxLayout* content = column(nullptr);
    content->addWidget(new QuestionBar(m_workspace));
    content->addWidget(m_columns, 1);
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
    const Look look{&themeNamed(m_preferences.theme), scaleFor(size(), m_workspace.isPresenting())};
    if (look != m_workspace.look()) {
        applyStyle(look);
        m_workspace.setLook(look);
    }
    const double before = std::exchange(m_columnScale, look.scale);
    if (before == look.scale)
        return;
    m_left->setFixedWidth(qRound(look.px(276)));
    m_right->setMinimumWidth(qRound(look.px(300)));
    const int derivation = qRound(look.px(m_workspace.isPresenting() ? 0.93 * kDerivationWidth : kDerivationWidth));
    m_columns->setSizes({width() - m_left->minimumWidth() - derivation, derivation});
    if (std::exchange(m_briefWidth, std::nullopt)) {
        makeRoomForReasons(true);
        m_briefWidth = derivation;
    }
}

void MainWindow::makeRoomForReasons(bool needed) {
    if (needed == m_briefWidth.has_value() || m_workspace.exhibit().pending)
        return;
    const int whole = width() - m_left->minimumWidth();
    const int now = m_columns->sizes().value(1);
    const int wide = qRound(m_workspace.look().px(kWidthForReasons + 60));
    const int wanted = !needed ? *m_briefWidth : 2 * wide <= whole ? std::max(now, wide) : now;
    m_briefWidth = needed ? std::optional(now) : std::nullopt;
    m_columns->setSizes({whole - wanted, wanted});
}

void MainWindow::refresh() {
    const Exhibit& exhibit = m_workspace.exhibit();
    if (m_modelButton->text() != exhibit.model->name)
        m_modelButton->setText(exhibit.model->name);
    setShown(*m_right, !m_workspace.isPresenting() || !exhibit.derivation.empty() || !exhibit.comparison.rows.empty() ||
                           (exhibit.pending && !m_right->isHidden()));
    if (m_right->isVisible())
        makeRoomForReasons(hasOpenStep(exhibit.derivation));
    if (const QString sought = exhibit.sought ? exhibit.sought->id : QString();
        std::exchange(m_sought, sought) != sought && exhibit.sought)
        m_tabs->setCurrentIndex(0);
    // A second row of charts needs more of the height.
    if (const size_t rows = exhibit.charts.size() > 3 ? 2 : 1; std::exchange(m_chartRows, rows) != rows)
        m_rows->setSizes(rows == 1 ? QList{6000, 4000} : QList{4400, 5600});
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
        m_stateBeforePresenting = windowState();
        m_tools->open({});
        m_tabs->setCurrentIndex(0);
        document.beginRehearsal();
        centralWidget()->setFocus();
    }
    for (QWidget* widget : QList<QWidget*>{menuBar(), m_toolBar, m_tabs->tabBar(), m_styleButton})
        widget->setVisible(!presenting);
    m_workspace.setPresenting(presenting);
    setWindowState(presenting ? Qt::WindowFullScreen : m_stateBeforePresenting);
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
    const Expected<QByteArray> csv = m_table->csv();
    if (!showProblem(this, csv ? Failure{} : csv.problem()))
        return;
    saveBytes(
        this,
        {.title = WindowTr::tr("Export"), .name = m_workspace.exhibit().model->name, .extensions = {"csv", "txt"}},
        [csv](const QString&, const Progress&) { return csv; },
        [this](const QString& path) { emit m_workspace.reported(WindowTr::tr("Saved %1").arg(path)); });
}

void MainWindow::showImported() {
    if (!m_workspace.isPresenting())
        m_tools->open("data");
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
    makeRoomForReasons(false);
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("columns", m_columns->saveState());
    if (m_chartRows == 1 && !m_workspace.exhibit().charts.empty())
        settings.setValue("rows", m_rows->saveState());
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
        else
            importFile(m_workspace, this, path, [this] { showImported(); });
    });
}

} // namespace arcwise
