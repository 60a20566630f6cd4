#include "homework/marks_window.h"

#include "base/tr.h"
#include "homework/answer_dialog.h"
#include "homework/marks_table.h"
#include "homework/paper_dialog.h"
#include "homework/predictions.h"
#include "lesson/homework/class_marker.h"
#include "lesson/homework/corrections.h"
#include "lesson/homework/mistake_lesson.h"
#include "platform/file_access.h"
#include "platform/progress.h"
#include "render/handouts/handout_file.h"
#include "tables/table_writer.h"
#include "views/controls/widgets.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

namespace arcwise {
namespace {

QListWidget* sentenceList(const char* id, const QString& name, const QStringList& sentences) {
    auto* list = new QListWidget;
    list->setObjectName(id);
    list->setAccessibleName(name);
    list->setWordWrap(true);
    list->setSpacing(4);
    list->addItems(sentences);
    return list;
}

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
    MarksWindow(Workspace& workspace, LessonKeeper keeper, QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_keeper(std::move(keeper)), m_marker(workspace.document.lesson()) {
        setWindowTitle(WindowTr::tr("Marks") + " – " + m_keeper.name);
        auto* folder = new QPushButton(WindowTr::tr("Add a folder…"));
        auto* archive = new QPushButton(WindowTr::tr("Add a file…"));
        auto* paper = new QPushButton(WindowTr::tr("Enter answers from paper…"));
        auto* close = new QPushButton(WindowTr::tr("Close"));
        for (const auto& [widget, id] : {std::pair<QWidget*, const char*>{folder, "add_hand_ins"},
                                         {archive, "add_zip"},
                                         {paper, "enter_from_paper"},
                                         {m_save, "save_marks"},
                                         {m_review, "review_answer"},
                                         {m_feedback, "feedback_sheets"},
                                         {m_groups, "groups"}})
            widget->setObjectName(id);
        m_groups->setAccessibleName(WindowTr::tr("Questions"));
        m_notes->setMaximumHeight(qRound(workspace.look().px(110)));
        QVBoxLayout* layout = column(this, {14, 10, 14, 12}, 8);
        layout->addWidget(m_groups);
        layout->addWidget(m_tabs, 1);
        layout->addWidget(m_notes);
        layout->addLayout(row({archive, folder, paper, m_review, nullptr, m_feedback, m_save, close}, 8));
        // Enter in the table opens an answer, and must not press a button too.
        for (QPushButton* button : {archive, folder, paper, m_review, m_feedback, m_save, close})
            button->setAutoDefault(false);
        connect(m_review, &QPushButton::clicked, this,
                [this] { review(firstToMark().value_or(Cell{m_table->currentRow(), m_table->currentColumn()})); });
        connect(m_feedback, &QPushButton::clicked, this, &MarksWindow::saveFeedback);
        connect(this, &QDialog::finished, parent, [this] {
            if (m_hasCorrected)
                QTimer::singleShot(0, parentWidget(), m_keeper.save);
        });
        connect(m_groups, &QComboBox::activated, this, &MarksWindow::showGroup);
        connect(folder, &QPushButton::clicked, this, &MarksWindow::addFolder);
        connect(archive, &QPushButton::clicked, this, &MarksWindow::addFile);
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

private:
    struct Cell {
        int row;
        int column;
    };

    void addFolder() {
        pickFolder(
            this, WindowTr::tr("Choose the folder of hand-ins"), kHandInArchiveMegabytes, kMostHandIns,
            [this](const PickedFile& file) { take(file); }, [this] { markArchives(); });
    }

    void addFile() {
        pickFile(this, WindowTr::tr("Choose the downloaded submissions"),
                 WindowTr::tr("Zip files and hand-ins") + " (*.zip *.handin);;" + WindowTr::tr("All files") + " (*)",
                 kHandInArchiveMegabytes, [this](const PickedFile& file) {
                     take(file);
                     markArchives();
                 });
    }

    void take(const PickedFile& file) {
        if (file.bytes && ClassMarker::isArchive(file.name, *file.bytes))
            m_unmarkedArchives << file;
        else
            m_marker.add(file.name, file.bytes);
    }

    Task<Failure> markEach(QList<PickedFile> archives) {
        for (int i = 0; i < archives.size(); ++i) {
            Task<Failure> marking = m_marker.addArchive(archives[i].name, *archives[i].bytes);
            while (marking.advance())
                co_yield fractionDone(i + marking.share(), archives.size());
        }
        co_return Failure{};
    }

    void markArchives() {
        runTask(this, WindowTr::tr("Reading the files…"), markEach(std::exchange(m_unmarkedArchives, {})),
                [this](bool finished) {
                    if (!finished)
                        m_marker.add(WindowTr::tr("The remaining files"),
                                     unmet(WindowTr::tr("reading was cancelled.")));
                    refresh();
                });
    }

    const MarkedGroup& group() const { return m_marks.groups.at(m_groups->currentIndex()); }

    FeedbackOptions feedbackOptions() const {
        return {m_workspace.document.lesson(), usualPaper(), m_workspace.document.format()};
    }

    /// Part by part, as an examiner marks.
    std::optional<Cell> firstToMark() const {
        for (int item = 0; item < std::ssize(group().items); ++item)
            for (int row = 0; row < std::ssize(group().students); ++row)
                if (group().students[row].answers[item].awaitsTeacher())
                    return Cell{row, kFirstItemColumn + item};
        return {};
    }

    void review(Cell cell) {
        if (cell.row < 0 || cell.row >= std::ssize(group().students))
            return;
        m_table->setCurrentCell(cell.row, cell.column);
        const MarkedStudent& student = group().students[cell.row];
        const std::optional<size_t> item =
            cell.column < kFirstItemColumn ? std::nullopt : std::optional<size_t>(cell.column - kFirstItemColumn);
        const bool wasWaiting = item && student.answers[*item].awaitsTeacher();
        reviewAnswer({group(), student, item}, feedbackOptions(), this, [=, this](const TeacherMark& own, bool goesOn) {
            HomeworkRecord record = m_workspace.document.lesson().record;
            storeCorrection(record, own);
            m_hasCorrected = m_hasCorrected || record != m_workspace.document.lesson().record;
            m_workspace.document.setRecord(record);
            refresh(m_groups->currentIndex());
            m_table->setCurrentCell(cell.row, cell.column);
            m_table->setFocus();
            if (const std::optional<Cell> next = wasWaiting ? firstToMark() : Cell{cell.row + 1, cell.column};
                next && goesOn)
                review(*next);
        });
    }

    void refresh(int shownGroup = 0) {
        m_marks = m_marker.marks(m_workspace.document.lesson().record.corrections);
        m_groups->clear();
        for (const MarkedGroup& group : m_marks.groups)
            m_groups->addItem(groupName(group, m_groups->count() + 1));
        m_groups->setHidden(m_groups->count() < 2);
        m_notes->clear();
        QStringList notes = m_marks.notes;
        for (const ClassMarks::Skipped& skipped : std::as_const(m_marks.skipped))
            notes << skipped.sentence();
        notes.removeDuplicates();
        m_notes->addItems(notes);
        m_notes->setHidden(m_notes->count() == 0);
        for (QPushButton* button : {m_save, m_review, m_feedback})
            button->setEnabled(!m_marks.groups.empty());
        m_groups->setCurrentIndex(shownGroup);
        showGroup(shownGroup);
    }

    void showGroup(int index) {
        while (m_tabs->count() > 0)
            delete m_tabs->widget(0);
        if (m_marks.groups.empty()) {
            QLabel* empty =
                plainLabel(WindowTr::tr("Add the zip file that you downloaded from your learning platform, or a folder "
                                        "of hand-ins. You can also enter answers that were given on paper."),
                           QPalette::PlaceholderText);
            empty->setAlignment(Qt::AlignCenter);
            m_tabs->addTab(empty, WindowTr::tr("Marks"));
            return;
        }
        const MarkedGroup& group = m_marks.groups.at(index);
        QStringList mistakes;
        for (const auto& [number, text, names, item, outcome] : group.mistakes())
            mistakes << QString("%1 ×  ").arg(names.size()) + WindowTr::tr("Question %1: %2").arg(number, text) +
                            u'\n' + names.mid(0, 40).join(", ");
        m_table = marksTable(group, *m_workspace.look().theme);
        m_table->setCurrentCell(0, std::min(kFirstItemColumn, m_table->columnCount() - 1));
        connect(m_table, &QTableWidget::cellActivated, this, [this](int row, int column) { review({row, column}); });
        m_review->setText(firstToMark() ? WindowTr::tr("Mark the remaining answers…")
                                        : WindowTr::tr("Open the answer…"));
        m_tabs->addTab(m_table, WindowTr::tr("Marks"));
        m_tabs->addTab(mistakesPage(mistakes), WindowTr::tr("Most common mistakes"));
        m_tabs->addTab(predictionsView(group, m_workspace), WindowTr::tr("Predictions"));
    }

    QWidget* mistakesPage(const QStringList& mistakes) {
        auto* page = new QWidget;
        auto* open = new QPushButton(WindowTr::tr("Open them as slides, with no names"));
        open->setObjectName("mistakes_as_slides");
        open->setAutoDefault(false);
        open->setEnabled(!mistakes.isEmpty());
        QVBoxLayout* layout = column(page, {0, 0, 0, 8}, 8);
        layout->addWidget(sentenceList("mistakes", WindowTr::tr("Most common mistakes"), mistakes));
        layout->addLayout(row({nullptr, open, nullptr}));
        connect(open, &QPushButton::clicked, this, [this] {
            const std::optional<Lesson> lesson = lessonOnMistakes(group(), m_workspace.document.lesson());
            if (!lesson)
                return tell(this, windowTitle(), WindowTr::tr("None of these mistakes can be shown on a slide."));
            // Opening another lesson asks about the unsaved marks itself.
            m_hasCorrected = false;
            QTimer::singleShot(0, parentWidget(), std::bind_front(m_keeper.openCopy, *lesson));
            reject();
        });
        return page;
    }

    void saveFeedback() {
        const auto saveAs = [this](const QStringList& extensions) {
            saveBytes(
                this,
                {.title = WindowTr::tr("Feedback"),
                 .name = m_keeper.name + " - " + WindowTr::tr("Feedback"),
                 .extensions = extensions},
                [this](const QString& extension) { return encodeFeedback(m_marks, feedbackOptions(), extension); });
        };
        ask(this,
            WindowTr::tr("Each student's sheet has her marks, your comments, and the solutions to the parts on which "
                         "she lost marks.") +
                (firstToMark() ? u'\n' + WindowTr::tr("Some answers are not marked yet.") : QString()),
            {{WindowTr::tr("One file to print…"), Reply::Kind::Usual, [=] { saveAs(handoutExtensions()); }},
             {WindowTr::tr("A PDF for each student…"), Reply::Kind::Other, [=] { saveAs({"zip"}); }},
             cancelReply()});
    }

    void save() {
        saveBytes(this,
                  {.title = WindowTr::tr("Marks"),
                   .name = m_keeper.name + " - " + WindowTr::tr("Marks"),
                   .extensions = tableExtensions()},
                  [this](const QString& extension) {
                      return encodeMarks(m_marks, extension, m_workspace.document.format().decimalPoint);
                  });
    }

    Workspace& m_workspace;
    LessonKeeper m_keeper;
    bool m_hasCorrected = false;
    ClassMarker m_marker;
    QList<PickedFile> m_unmarkedArchives;
    ClassMarks m_marks;
    QComboBox* m_groups = new QComboBox;
    QTabWidget* m_tabs = new QTabWidget;
    QListWidget* m_notes = sentenceList("marking_notes", WindowTr::tr("Marking notes"), {});
    QPushButton* m_save = new QPushButton(WindowTr::tr("Export the marks…"));
    QPushButton* m_review = new QPushButton(WindowTr::tr("Open the answer…"));
    QPushButton* m_feedback = new QPushButton(WindowTr::tr("Feedback sheets…"));
    QTableWidget* m_table = nullptr;
};

} // namespace

void markHomework(Workspace& workspace, const LessonKeeper& keeper, QWidget* parent) {
    showDialog(new MarksWindow(workspace, keeper, parent));
}

} // namespace arcwise
