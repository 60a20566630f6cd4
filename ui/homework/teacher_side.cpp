#include "homework/teacher_side.h"

#include "core/tr.h"
#include "homework/predictions.h"
#include "lesson/homework/assignment.h"
#include "lesson/lesson_file.h"
#include "platform/file_access.h"
#include "render/formulas/prose.h"
#include "render/pages/export.h"
#include "views/controls/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace arcwise {
namespace {

QWidget* marksTable(const ClassMarks& marks, const Lesson& lesson, const Workspace& workspace) {
    const Theme& theme = *workspace.look().theme;
    const int items = static_cast<int>(marks.items.size());
    auto* table = new QTableWidget(static_cast<int>(marks.pupils.size()) + 1, items + 3);
    table->setObjectName("marks");
    table->setAccessibleName(WindowTr::tr("Marks"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    QStringList headings{WindowTr::tr("Pupil"), WindowTr::tr("Out of %1").arg(items), WindowTr::tr("Hints")};
    for (const ClassMarks::Item& item : marks.items) {
        const Slide& slide = lesson.slides[item.slide];
        headings << item.number + u'\n' +
                        (item.ask.isEmpty()
                             ? WindowTr::tr("Vote")
                             : quantityOf(*readAsk(item.ask, slide.model()), slide, workspace.document.format()).label);
    }
    table->setHorizontalHeaderLabels(headings);
    const auto put = [table](int row, int column, const QString& text) {
        table->setItem(row, column, new QTableWidgetItem(text));
        return table->item(row, column);
    };
    int row = 0;
    for (const ClassMarks::Pupil& pupil : marks.pupils) {
        put(row, 0, pupil.work.name);
        put(row, 1, QString::number(pupil.total()));
        put(row, 2, QString::number(pupil.hints()));
        for (int i = 0; i < items; ++i) {
            const ClassMarks::Item& item = marks.items[i];
            const Attempt& attempt = pupil.work.attempts[item.slide];
            const Outcome outcome = pupil.outcomes[i];
            const QString given = item.ask.isEmpty()
                                      ? optionLetter(attempt.choice)
                                      : attempt.answers.value(questionsOn(lesson.slides[item.slide]).indexOf(item.ask))
                                            .simplified()
                                            .left(40);
            QTableWidgetItem* cell =
                put(row, 3 + i,
                    outcome == Outcome::Blank ? "–"
                    : outcome == Outcome::Right
                        ? "✓ " + given
                        : "✗ " + given + (outcome > Outcome::Wrong ? " (" + outcomeName(outcome) + u')' : QString()));
            cell->setForeground(outcome == Outcome::Right   ? theme.colour(Hue::Force)
                                : outcome == Outcome::Blank ? theme.muted()
                                                            : theme.warning);
        }
        ++row;
    }
    put(row, 0, WindowTr::tr("Right, of %1").arg(marks.pupils.size()))->setForeground(theme.muted());
    for (int i = 0; i < items; ++i)
        put(row, 3 + i,
            QString::number(std::ranges::count(marks.pupils, Outcome::Right,
                                               [i](const ClassMarks::Pupil& pupil) { return pupil.outcomes[i]; })))
            ->setForeground(theme.muted());
    table->resizeColumnsToContents();
    for (int i = 0; i < table->columnCount(); ++i)
        table->setColumnWidth(i, table->columnWidth(i) + 14);
    return table;
}

QWidget* sentenceList(const char* id, const QString& name, const QStringList& sentences) {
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
    PredictionsView(const Lesson& lesson, const ClassMarks& marks, const Workspace& workspace)
        : m_lesson(lesson), m_marks(marks), m_workspace(workspace) {
        setObjectName("predictions");
        m_which->setAccessibleName(WindowTr::tr("Question for the class"));
        for (const Slide& slide : lesson.slides)
            m_which->addItem(
                QString::number(m_which->count() + 1) + "  " +
                plainText(shortened(Wording(slide, nullptr, workspace.document.format()).words(slide.title), 60)));
        QVBoxLayout* layout = column(this, {8, 8, 8, 8});
        QBoxLayout* top =
            row({m_which, plainLabel(WindowTr::tr("Each pupil's sketch is scaled to the lesson's own numbers."),
                                     QPalette::PlaceholderText)},
                12);
        top->setStretch(1, 1);
        layout->addLayout(top);
        layout->addStretch();
        connect(m_which, &QComboBox::currentIndexChanged, this, [this] {
            m_shown.reset();
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!m_shown)
            m_shown = predictionsOn(m_lesson, m_which->currentIndex(), m_marks, m_workspace.document.format());
        const QRect room = rect().adjusted(0, m_which->geometry().bottom() + 8, 0, 0);
        if (const Expected<QImage> image = *m_shown
                                               ? renderImage(**m_shown, {.view = FigureView::StageAndCharts,
                                                                         .theme = m_workspace.look().theme,
                                                                         .size = room.size() * devicePixelRatioF()})
                                               : unmet({}))
            QPainter(this).drawImage(room, *image);
    }

private:
    Lesson m_lesson;
    ClassMarks m_marks;
    const Workspace& m_workspace;
    QComboBox* m_which = new QComboBox;
    std::optional<Expected<Exhibit>> m_shown;
};

void showMarks(Workspace& workspace, const ClassMarks& marks, const QString& name, QWidget* parent) {
    const Lesson& lesson = workspace.document.lesson();
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(WindowTr::tr("Marks") + " – " + name);
    QStringList mistakes;
    for (const auto& [number, text, names] : marks.mistakes)
        mistakes << QString("%1 ×  ").arg(names.size()) + WindowTr::tr("Question %1: %2").arg(number, text) + u'\n' +
                        names.mid(0, 40).join(", ");
    auto* tabs = new QTabWidget;
    tabs->addTab(marksTable(marks, lesson, workspace), WindowTr::tr("Marks"));
    tabs->addTab(sentenceList("mistakes", WindowTr::tr("Commonest mistakes"), mistakes),
                 WindowTr::tr("Commonest mistakes"));
    tabs->addTab(new PredictionsView(lesson, marks, workspace), WindowTr::tr("Predictions"));
    auto* save = new QPushButton(WindowTr::tr("Save as CSV…"));
    auto* close = new QPushButton(WindowTr::tr("Close"));
    save->setEnabled(!marks.pupils.empty());
    QVBoxLayout* layout = column(dialog, {14, 10, 14, 12}, 8);
    layout->addWidget(tabs, 1);
    if (!marks.passedOver.isEmpty()) {
        QWidget* passed = sentenceList("passed_over", WindowTr::tr("Files that were passed over"), marks.passedOver);
        passed->setMaximumHeight(qRound(workspace.look().px(96)));
        layout->addWidget(passed);
    }
    QBoxLayout* foot =
        row({plainLabel(
                 WindowTr::tr("The marks are worked out afresh from the answers. This is practice, not a secure exam."),
                 QPalette::PlaceholderText),
             save, close},
            8);
    foot->setStretch(0, 1);
    layout->addLayout(foot);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(
        save, &QPushButton::clicked, dialog,
        [dialog, name, csv = marksCsv(marks, workspace.document.format().decimalPoint == u',' ? u';' : u',')] {
            saveBytes(
                dialog,
                {.title = WindowTr::tr("Marks"), .name = name + " - " + WindowTr::tr("Marks"), .extensions = {"csv"}},
                [csv](const QString&, const Progress&) -> Expected<QByteArray> { return csv; });
        });
    dialog->resize(parent->window()->size() * 0.85);
    showDialog(dialog);
}

} // namespace

void setAsHomework(Workspace& workspace, const QString& name, const std::function<Failure(const QString&)>& spare,
                   QWidget* parent) {
    const Lesson lesson = workspace.document.lesson();
    const auto write = [=, &workspace] {
        saveBytes(
            parent,
            {.title = WindowTr::tr("The pupils' copy"),
             .name = name + " - " + WindowTr::tr("Homework"),
             .extensions = {"arcwise"},
             .check = spare},
            [lesson](const QString&, const Progress&) { return encodeLesson(pupilsCopy(lesson)); },
            [&workspace](const QString& path) { emit workspace.reported(savedNotice(path)); });
    };
    const size_t marks = markedItemsOf(lesson).size();
    std::vector<Reply> replies{{WindowTr::tr("Save the pupils' copy…"), Reply::Kind::Usual, write}, cancelReply()};
    if (marks == 0)
        replies.push_back({WindowTr::tr("Write a question"), Reply::Kind::Other,
                           [&workspace] { emit workspace.toolRequested(kSlideTool); }});
    ask(parent,
        (marks == 0 ? WindowTr::tr("No slide asks for a value or a vote, so there will be predictions but no marks.")
                    : WindowTr::tr("Marks to be earned: %1.").arg(marks)) +
            "\n\n" +
            WindowTr::tr("The pupils' copy has your pinned runs, but no notes, answers or sketches. To mark what they "
                         "hand in, open this lesson again with the same numbers. This is practice, not a secure exam."),
        replies);
}

void markHomework(Workspace& workspace, const QString& name, QWidget* parent) {
    const auto files = std::make_shared<std::vector<HandInFile>>();
    pickFolder(
        parent, WindowTr::tr("The folder of what was handed in"), kHandInMegabytes, kMostHandIns,
        [files](const PickedFile& file) { files->push_back({file.name, file.bytes}); },
        [=, &workspace] { showMarks(workspace, markClass(workspace.document.lesson(), *files), name, parent); });
}

} // namespace arcwise
