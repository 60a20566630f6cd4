#include "write_up/write_up_window.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "homework/handout_view.h"
#include "platform/file_access.h"
#include "platform/spoken.h"
#include "render/handouts/handout_file.h"
#include "render/handouts/lab_figures.h"
#include "render/handouts/lab_report.h"
#include "video/strobe_still.h"
#include "views/controls/canvas.h"
#include "views/controls/undo_buttons.h"
#include "views/controls/widgets.h"
#include "views/figure/form_dialog.h"
#include "write_up/write_up_forms.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTableWidget>

namespace arcwise {
namespace {

class LabGraphView : public QWidget, public Spoken {
public:
    LabGraphView(const Workspace& workspace, const ShownLab& lab) : m_workspace(workspace), m_lab(lab) {
        setObjectName("lab_graph");
        setFocusPolicy(Qt::TabFocus);
    }

    QString spokenText() const override {
        return speechOf({{.words = describeLabGraphs(m_lab.analysis, m_workspace.document.format())}});
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QImage image;
        prepareCanvas(image, *this, m_workspace.look().theme->paper);
        paintLabGraphs(PlotPainter(image), QRectF(rect()).adjusted(8, 8, -8, -8), m_lab.analysis,
                       m_workspace.document.format(), m_workspace.look());
        QPainter painter(this);
        painter.drawImage(0, 0, image);
        paintFocusRing(painter, *this, m_workspace.look());
    }

private:
    const Workspace& m_workspace;
    const ShownLab& m_lab;
};

class WriteUpWindow : public QDialog {
public:
    WriteUpWindow(Workspace& workspace, QWidget* window)
        : QDialog(window), m_workspace(workspace), m_lab(shownLab()), m_graph(new LabGraphView(workspace, m_lab)) {
        setObjectName("write_up");
        setWindowTitle(WindowTr::tr("Lab write-up"));
        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->setTabKeyNavigation(false);
        m_table->verticalHeader()->hide();
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        buildColumnsForm(addTab(WindowTr::tr("Table"), m_table), m_lab);
        buildGraphForm(addTab(WindowTr::tr("Graph"), m_graph), m_lab);
        buildReportForm(addTab(WindowTr::tr("Report"), m_report));
        for (ToolForm* form : std::as_const(m_forms))
            static_cast<QBoxLayout*>(form->layout())->addStretch(1);
        layOut(window->width() < workspace.look().px(700));
        resize(window->size() - QSize(24, 40));
        connect(m_tabs, &QTabWidget::currentChanged, this, &WriteUpWindow::refresh);
        connect(&workspace.document, &Document::changed, this, &WriteUpWindow::refresh);
        refresh();
    }

    void done(int result) override {
        m_workspace.commitTyping();
        m_workspace.document.disconnect(this);
        QDialog::done(result);
    }

protected:
    /// Enter commits a field, and must not press a button as well.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QDialog::keyPressEvent(event);
    }

    /// The forms make some of their fields late, so the order is set when it is needed.
    bool focusNextPrevChild(bool next) override {
        QList<QWidget*> stops;
        collectTabStops(*this, stops);
        for (qsizetype i = 1; i < stops.size(); ++i)
            setTabOrder(stops[i - 1], stops[i]);
        return QDialog::focusNextPrevChild(next);
    }

private:
    using Strobe = std::pair<Film, SharedPicture>;

    const Slide& slide() const { return m_workspace.document.slide(); }

    ShownLab shownLab() const {
        return {analyseLab(slide().part<Measurements>().value(), writeUpOf(slide())), adviceWithoutAnswer(slide())};
    }

    ToolForm& addTab(const QString& name, QWidget* view) {
        auto* form = new ToolForm(m_workspace);
        form->layout()->setContentsMargins(14, 10, 14, 10);
        auto* scroller = new QScrollArea;
        scroller->setWidget(form);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_tabs->addTab(scroller, name);
        m_views->addWidget(view);
        m_forms << form;
        return *form;
    }

    void layOut(bool isStacked) {
        const auto [undo, redo] = undoButtons(m_workspace.document.history());
        connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, &m_workspace,
                &Workspace::saveRequested);
        QPushButton* save =
            m_forms[0]->button("save_report", WindowTr::tr("Save the report…"), [this] { saveReport(); });
        QPushButton* close = m_forms[0]->button("close_write_up", WindowTr::tr("Close"), [this] { accept(); });
        auto* side = new QWidget;
        QVBoxLayout* controls = column(side);
        controls->addWidget(m_tabs, 1);
        QBoxLayout* buttons = row({undo, redo, nullptr, save, close}, 6);
        buttons->setContentsMargins(14, 8, 14, 10);
        controls->addLayout(buttons);
        if (!isStacked)
            side->setFixedWidth(qRound(m_workspace.look().px(370)));
        QBoxLayout* whole = row({}, 0);
        whole->addWidget(m_views, 1);
        whole->addWidget(side, isStacked ? 1 : 0);
        setStacked(*whole, isStacked);
        setLayout(whole);
        m_tabs->setFocus();
    }

    void refresh() {
        if (!slide().part<Measurements>())
            return accept();
        m_lab = shownLab();
        m_views->setCurrentIndex(m_tabs->currentIndex());
        m_forms.at(m_tabs->currentIndex())->sync();
        m_graph->setAccessibleName(labGraphName(m_lab.analysis));
        m_graph->update();
        if (m_views->currentWidget() == m_table)
            fillTable();
        if (m_views->currentWidget() == m_report)
            m_report->setItems(report().items);
    }

    void fillTable() {
        const LabTable& table = m_lab.analysis.table;
        m_table->setColumnCount(static_cast<int>(table.columns.size()));
        m_table->setRowCount(static_cast<int>(table.times().size()));
        for (int i = 0; i < m_table->columnCount(); ++i) {
            m_table->setHorizontalHeaderItem(i, new QTableWidgetItem(table.columns[i].heading()));
            const QStringList texts = labCellTexts(table.columns[i], m_workspace.document.format());
            for (int line = 0; line < texts.size(); ++line) {
                auto* cell = new QTableWidgetItem(texts[line]);
                cell->setTextAlignment(Qt::AlignCenter);
                m_table->setItem(line, i, cell);
            }
        }
    }

    /// Making a strobe picture decodes many frames, so it is made once and not at each keystroke.
    SharedPicture strobeOf(const Film& film) {
        if (const auto made = std::ranges::find(m_strobes, film, &Strobe::first); made != m_strobes.end())
            return made->second;
        SharedClip clip = slide().part<Film>() == film ? m_workspace.viewModel().stage.scenery.clip : nullptr;
        if (!clip)
            if (const Expected<OpenedClip> found = findClip(film, m_workspace.document.clips().folder()))
                clip = found->clip;
        return m_strobes.emplace_back(film, clip ? strobeStill(*clip, film) : nullptr).second;
    }

    handout::Section report() {
        const Document& document = m_workspace.document;
        return *labReport(document.lesson(), document.index(), std::bind_front(&WriteUpWindow::strobeOf, this),
                          document.format());
    }

    void saveReport() {
        m_workspace.commitTyping();
        const Handout handout{PageTr::tr("Lab report"), usualPaper(), {report()}};
        saveBytes(this,
                  {WindowTr::tr("Save the report"), handout.sections.front().footer.simplified(), handoutExtensions()},
                  std::bind_front(encodeHandout, handout));
    }

    Workspace& m_workspace;
    ShownLab m_lab;
    std::vector<Strobe> m_strobes;
    QTabWidget* m_tabs = named(new QTabWidget, "lab_tabs", WindowTr::tr("Lab write-up"));
    QStackedWidget* m_views = new QStackedWidget;
    QTableWidget* m_table = named(new QTableWidget, "lab_table", WindowTr::tr("Table"));
    LabGraphView* m_graph;
    HandoutView* m_report = named(new HandoutView, "lab_report", WindowTr::tr("Report"));
    QList<ToolForm*> m_forms;
};

} // namespace

void showWriteUp(Workspace& workspace, QWidget* window) {
    workspace.commitTyping();
    workspace.playhead.pause();
    showDialog(new WriteUpWindow(workspace, window));
}

} // namespace arcwise
