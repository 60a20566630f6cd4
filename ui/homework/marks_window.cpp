#include "homework/marks_window.h"

#include "base/tr.h"
#include "homework/paper_dialog.h"
#include "homework/predictions.h"
#include "lesson/homework/class_marker.h"
#include "platform/file_access.h"
#include "render/formulas/prose.h"
#include "render/pages/export.h"
#include "tables/table_writer.h"
#include "views/controls/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace arcwise {
namespace {

QTableWidgetItem* markCell(const MarkedStudent& student, const MarkedItem& item, std::optional<Outcome> outcome,
                           const Theme& theme) {
    const Attempt& attempt = student.work.attempts[item.slide];
    const QString given =
        item.isVote() ? optionLetter(attempt.choice) : attempt.answers.value(item.part).simplified().left(40);
    auto* cell = new QTableWidgetItem(
        !outcome                    ? WindowTr::tr("%1 (not marked)").arg(given)
        : outcome == Outcome::Blank ? "–"
        : outcome == Outcome::Right
            ? "✓ " + given
            : "✗ " + given + (outcome > Outcome::Wrong ? " (" + outcomeName(*outcome) + u')' : QString()));
    cell->setForeground(outcome == Outcome::Right   ? theme.colour(Hue::Force)
                        : outcome >= Outcome::Wrong ? theme.warning
                                                    : theme.muted());
    return cell;
}

QWidget* marksTable(const MarkedGroup& group, const Theme& theme) {
    const int items = static_cast<int>(group.items.size());
    auto* table = new QTableWidget(static_cast<int>(group.students.size()) + 1, items + 3);
    table->setObjectName("marks");
    table->setAccessibleName(WindowTr::tr("Marks"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    QStringList headings{WindowTr::tr("Student"), WindowTr::tr("Out of %1").arg(items), WindowTr::tr("Hints")};
    for (const MarkedItem& item : group.items)
        headings << item.number + u'\n' + item.label;
    table->setHorizontalHeaderLabels(headings);
    const auto put = [table](int row, int column, const QString& text) {
        table->setItem(row, column, new QTableWidgetItem(text));
        return table->item(row, column);
    };
    int row = 0;
    for (const MarkedStudent& student : group.students) {
        const QString name = student.label();
        put(row, 0, student.work.onPaper ? WindowTr::tr("%1 (on paper)").arg(name) : name)
            ->setToolTip("<p>" + student.file.toHtmlEscaped());
        put(row, 1,
            QString::number(student.total()) +
                (student.outOf() < items ? QString(" / %1").arg(student.outOf()) : QString()));
        put(row, 2, QString::number(student.work.hints()));
        for (int i = 0; i < items; ++i)
            table->setItem(row, 3 + i, markCell(student, group.items[i], student.outcomes[i], theme));
        ++row;
    }
    put(row, 0, WindowTr::tr("Correct, out of %1").arg(group.students.size()))->setForeground(theme.muted());
    for (int i = 0; i < items; ++i)
        put(row, 3 + i,
            QString::number(std::ranges::count(group.students, Outcome::Right,
                                               [i](const MarkedStudent& student) { return student.outcomes[i]; })))
            ->setForeground(theme.muted());
    table->resizeColumnsToContents();
    for (int i = 0; i < table->columnCount(); ++i)
        table->setColumnWidth(i, table->columnWidth(i) + 14);
    return table;
}

QListWidget* sentenceList(const char* id, const QString& name, const QStringList& sentences) {
    auto* list = new QListWidget;
    list->setObjectName(id);
    list->setAccessibleName(name);
    list->setWordWrap(true);
    list->setSpacing(4);
    list->addItems(sentences);
    return list;
}

class PredictionsView : public QWidget {
public:
    PredictionsView(MarkedGroup group, const Workspace& workspace) : m_group(std::move(group)), m_workspace(workspace) {
        setObjectName("predictions");
        m_questionChoice->setAccessibleName(WindowTr::tr("Question for the class"));
        for (const Slide& slide : std::as_const(m_group.questions.slides))
            m_questionChoice->addItem(
                QString::number(m_questionChoice->count() + 1) + "  " +
                plainText(shortened(Wording(slide, nullptr, workspace.document.format()).words(slide.title), 60)));
        QVBoxLayout* layout = column(this, {8, 8, 8, 8});
        QBoxLayout* top = row(
            {m_questionChoice, plainLabel(WindowTr::tr("Each student's sketch is scaled to the lesson's own numbers."),
                                          QPalette::PlaceholderText)},
            12);
        top->setStretch(1, 1);
        layout->addLayout(top);
        layout->addStretch();
        connect(m_questionChoice, &QComboBox::currentIndexChanged, this, [this] {
            m_shown.reset();
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!m_shown)
            m_shown = predictionsOn(m_group, m_questionChoice->currentIndex(), m_workspace.document.format());
        const QRect room = rect().adjusted(0, m_questionChoice->geometry().bottom() + 8, 0, 0);
        if (const Expected<QImage> image = *m_shown
                                               ? renderImage(**m_shown, {.view = FigureView::StageAndCharts,
                                                                         .theme = m_workspace.look().theme,
                                                                         .size = room.size() * devicePixelRatioF()})
                                               : unmet({}))
            QPainter(this).drawImage(room, *image);
    }

private:
    MarkedGroup m_group;
    const Workspace& m_workspace;
    QComboBox* m_questionChoice = new QComboBox;
    std::optional<Expected<ViewModel>> m_shown;
};

QString groupName(const MarkedGroup& group, int number) {
    const QString name = group.altered ? WindowTr::tr("Altered questions or numbers")
                         : group.setOn.isValid()
                             ? WindowTr::tr("Homework set on %1")
                                   .arg(QLocale().toString(group.setOn.toLocalTime(), QLocale::ShortFormat))
                             : WindowTr::tr("Question set %1").arg(number);
    return WindowTr::tr("%1: %n students", nullptr, static_cast<int>(group.students.size())).arg(name);
}

class MarksWindow : public QDialog {
public:
    MarksWindow(const Workspace& workspace, QString name, QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_name(std::move(name)), m_marker(workspace.document.lesson()) {
        setWindowTitle(WindowTr::tr("Marks") + " – " + m_name);
        auto* folder = new QPushButton(WindowTr::tr("Add hand-ins…"));
        auto* paper = new QPushButton(WindowTr::tr("Enter answers from paper…"));
        auto* close = new QPushButton(WindowTr::tr("Close"));
        for (const auto& [widget, id] : {std::pair<QWidget*, const char*>{folder, "add_hand_ins"},
                                         {paper, "enter_from_paper"},
                                         {m_save, "save_marks"},
                                         {m_groups, "groups"}})
            widget->setObjectName(id);
        m_groups->setAccessibleName(WindowTr::tr("Questions"));
        m_notes->setMaximumHeight(qRound(workspace.look().px(110)));
        QVBoxLayout* layout = column(this, {14, 10, 14, 12}, 8);
        layout->addWidget(m_groups);
        layout->addWidget(m_tabs, 1);
        layout->addWidget(m_notes);
        layout->addLayout(row({folder, paper, nullptr, m_save, close}, 8));
        connect(m_groups, &QComboBox::activated, this, &MarksWindow::showGroup);
        connect(folder, &QPushButton::clicked, this, &MarksWindow::addFolder);
        connect(paper, &QPushButton::clicked, this, [this] {
            enterPaperAnswers(m_workspace, this, [this](const PickedFile& file) {
                m_marker.add(file.name, file.bytes);
                refresh();
            });
        });
        connect(m_save, &QPushButton::clicked, this, &MarksWindow::save);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        resize(parent->window()->size() * 0.85);
        refresh();
    }

    void addFolder() {
        pickFolder(
            this, WindowTr::tr("Choose the folder of hand-ins"), kHandInArchiveMegabytes, kMostHandIns,
            [this](const PickedFile& file) { m_marker.add(file.name, file.bytes); }, [this] { refresh(); });
    }

private:
    void refresh() {
        m_marks = m_marker.marks();
        m_groups->clear();
        for (const MarkedGroup& group : m_marks.groups)
            m_groups->addItem(groupName(group, m_groups->count() + 1));
        m_groups->setHidden(m_groups->count() < 2);
        m_notes->clear();
        m_notes->addItems(m_marks.notes);
        for (const ClassMarks::Skipped& skipped : std::as_const(m_marks.skipped))
            m_notes->addItem(skipped.sentence());
        m_notes->setHidden(m_notes->count() == 0);
        m_save->setEnabled(!m_marks.groups.empty());
        showGroup(0);
    }

    void showGroup(int index) {
        while (m_tabs->count() > 0)
            delete m_tabs->widget(0);
        if (m_marks.groups.empty()) {
            QLabel* empty =
                plainLabel(WindowTr::tr("Add the folder of hand-ins, or enter answers that were given on paper."),
                           QPalette::PlaceholderText);
            empty->setAlignment(Qt::AlignCenter);
            m_tabs->addTab(empty, WindowTr::tr("Marks"));
            return;
        }
        const MarkedGroup& group = m_marks.groups.at(index);
        QStringList mistakes;
        for (const auto& [number, text, names] : group.mistakes())
            mistakes << QString("%1 ×  ").arg(names.size()) + WindowTr::tr("Question %1: %2").arg(number, text) +
                            u'\n' + names.mid(0, 40).join(", ");
        m_tabs->addTab(marksTable(group, *m_workspace.look().theme), WindowTr::tr("Marks"));
        m_tabs->addTab(sentenceList("mistakes", WindowTr::tr("Most common mistakes"), mistakes),
                       WindowTr::tr("Most common mistakes"));
        m_tabs->addTab(new PredictionsView(group, m_workspace), WindowTr::tr("Predictions"));
    }

    void save() {
        saveBytes(this,
                  {.title = WindowTr::tr("Marks"),
                   .name = m_name + " - " + WindowTr::tr("Marks"),
                   .extensions = tableExtensions()},
                  [this](const QString& extension, const Progress&) {
                      return encodeMarks(m_marks, extension, m_workspace.document.format().decimalPoint);
                  });
    }

    const Workspace& m_workspace;
    QString m_name;
    ClassMarker m_marker;
    ClassMarks m_marks;
    QComboBox* m_groups = new QComboBox;
    QTabWidget* m_tabs = new QTabWidget;
    QListWidget* m_notes = sentenceList("marking_notes", WindowTr::tr("Marking notes"), {});
    QPushButton* m_save = new QPushButton(WindowTr::tr("Save as CSV…"));
};

} // namespace

void markHomework(Workspace& workspace, const QString& name, QWidget* parent) {
    auto* window = new MarksWindow(workspace, name, parent);
    showDialog(window);
    window->addFolder();
}

} // namespace arcwise
