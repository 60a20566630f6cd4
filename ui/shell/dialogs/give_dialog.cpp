// The dialog that asks where the students are, and writes the file that suits them.
#include "base/tr.h"
#include "homework/setting.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marks.h"
#include "lesson/marking/question_faults.h"
#include "lesson/question/proofreading.h"
#include "platform/progress.h"
#include "platform/single_file.h"
#include "render/lms/delivery.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "views/controls/widgets.h"
#include "views/figure/form_dialog.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QSpinBox>

namespace arcwise {
namespace {

struct Destination {
    /// The id of a `DeliveryFormat`, or "link".
    QString id;
    QString where;
    QString button;
    std::array<QString, 3> steps;
};

std::vector<Destination> destinations() {
    const QString collect = WindowTr::tr("Download what they hand in, and choose Assignments > Mark homework.");
    return {{"html",
             WindowTr::tr("In Google Classroom or Teams, or reached by email"),
             WindowTr::tr("Save the web page…"),
             {WindowTr::tr("Attach the file to an assignment or a message."),
              WindowTr::tr("Students download it and open it on a computer or a Chromebook. It needs no network."),
              collect}},
            {"scorm",
             WindowTr::tr("In Moodle, Canvas or another platform, with marks in its gradebook"),
             WindowTr::tr("Save the SCORM package…"),
             {WindowTr::tr("In your course, add a SCORM package, and upload the zip file as it is."),
              WindowTr::tr("Students open it in the course, and can continue on any device."),
              WindowTr::tr(
                  "Each mark appears in the gradebook as a percentage, and the answers in the package's report.")}},
            {"moodle",
             WindowTr::tr("In a Moodle quiz"),
             WindowTr::tr("Save the questions…"),
             {WindowTr::tr("In the question bank, choose Import, and then Moodle XML format."),
              WindowTr::tr("Each question arrives as a category that holds its versions."),
              WindowTr::tr("In your quiz, add one random question from each of those categories.")}},
            {"qti",
             WindowTr::tr("In a Canvas quiz"),
             WindowTr::tr("Save the questions…"),
             {WindowTr::tr("In the course's settings, choose Import Course Content, and then QTI .zip file."),
              WindowTr::tr("The quiz appears under Quizzes, and gives each student one version of each question."),
              WindowTr::tr("Preview the quiz, and then publish it.")}},
            {"lesson",
             WindowTr::tr("At computers that have Arcwise installed"),
             WindowTr::tr("Save the students' copy…"),
             {WindowTr::tr("Put the file where your students can reach it."),
              WindowTr::tr("Students open it with Arcwise."), collect}},
            {"link",
             WindowTr::tr("On any device, through your school's Arcwise page"),
             WindowTr::tr("Make a link…"),
             {WindowTr::tr("Give the address at which your school hosts the Arcwise page."),
              WindowTr::tr("Post the link, or show its QR code to the class."), collect}}};
}

class GiveDialog : public QDialog {
public:
    GiveDialog(Workspace& workspace, LessonFiles& files, const Expected<Lesson>& homework, QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_files(files), m_homework(homework) {
        setWindowTitle(WindowTr::tr("Give to students"));
        auto* places = new QGroupBox(WindowTr::tr("Where are your students?"));
        QVBoxLayout* list = column(places, {10, 10, 10, 8}, 6);
        const QString last = QSettings().value("students_are", "html").toString();
        for (const Destination& destination : m_destinations) {
            auto* button = named(new QRadioButton(destination.where), "to_" + destination.id, {});
            m_where.addButton(button, list->count());
            button->setChecked(destination.id == last || list->count() == 0);
            list->addWidget(button, 0, Qt::AlignLeft);
        }
        m_versions->setRange(1, kMostQuizVersions);
        m_versions->setValue(20);
        m_again->setChecked(true);
        m_notes->setReadOnly(true);
        m_notes->setTabChangesFocus(true);
        m_notes->setFixedHeight(qRound(workspace.look().px(112)));
        m_steps->setObjectName("steps");
        m_steps->setMinimumHeight(5 * m_steps->fontMetrics().lineSpacing());
        m_steps->setAlignment(Qt::AlignTop);
        for (QWidget* field : QList<QWidget*>{m_what, m_versions})
            m_form->addRow(field->accessibleName(), field);
        QVBoxLayout* layout = column(this, {16, 14, 16, 14}, 10);
        layout->addWidget(places);
        layout->addLayout(m_form);
        layout->addWidget(m_again);
        layout->addWidget(m_notes);
        layout->addWidget(m_steps, 1);
        layout->addLayout(buttons());
        connect(&m_where, &QButtonGroup::idToggled, this, &GiveDialog::refresh);
        connect(m_what, &QComboBox::currentIndexChanged, this, &GiveDialog::refresh);
        connect(m_versions, &QSpinBox::valueChanged, this, &GiveDialog::refresh);
        refresh();
        m_where.checkedButton()->setFocus();
    }

private:
    QLayout* buttons() {
        auto* edit = new QPushButton(marksToEarn(lesson()) == 0 ? WindowTr::tr("Write a question")
                                                                : WindowTr::tr("Edit the questions"));
        auto* cancel = new QPushButton(WindowTr::tr("Cancel"));
        for (QPushButton* button : {edit, m_rules, cancel})
            button->setAutoDefault(false);
        m_save->setDefault(true);
        connect(edit, &QPushButton::clicked, this,
                [this] { closeAndThen([&workspace = m_workspace] { emit workspace.questionEditorRequested(); }); });
        connect(m_rules, &QPushButton::clicked, this, [this] {
            editHomeworkRules(m_workspace.document, this, [this] {
                if (m_homework)
                    m_homework->rules = lesson().rules;
                refresh();
            });
        });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_save, &QPushButton::clicked, this, &GiveDialog::give);
        return row({edit, m_rules, nullptr, cancel, m_save}, 8);
    }

    void closeAndThen(const Then& then) {
        QTimer::singleShot(0, parentWidget(), then);
        accept();
    }

    const Lesson& lesson() const { return m_workspace.document.lesson(); }
    const Destination& destination() const { return m_destinations.at(m_where.checkedId()); }

    /// Null for a link.
    const DeliveryFormat* format() const {
        const auto found = std::ranges::find(deliveryFormats(), destination().id, &DeliveryFormat::id);
        return found == deliveryFormats().end() ? nullptr : &*found;
    }

    bool isOf(DeliveryFormat::Kind kind) const { return format() && format()->kind == kind; }
    bool isQuiz() const { return isOf(DeliveryFormat::Kind::Quiz); }
    bool offersExploring() const { return isOf(DeliveryFormat::Kind::Page) || isOf(DeliveryFormat::Kind::Lesson); }
    bool explores() const { return offersExploring() && m_what->currentIndex() == 1; }

    /// Null unless the lesson has been set as homework before, and is unchanged since.
    const Assignment* earlierHomework() const {
        return m_homework && format() && !isQuiz() && !explores() ? unchangedAssignment(lesson(), *m_homework)
                                                                  : nullptr;
    }

    QStringList notes() const {
        if (explores())
            return {WindowTr::tr("Students get the slides with their sliders and derivations. Your notes, written "
                                 "answers, correct choices, sketches and video are left out.")};
        if (!m_homework)
            return {m_homework.problem().message};
        QStringList sentences = format() && format()->omissions ? format()->omissions(lesson()) : QStringList{};
        if (isQuiz())
            return sentences + fewerQuizVersions(lesson(), *m_homework, m_versions->value()) +
                   answersGivenAway(lesson());
        sentences << homeworkSummary(lesson(), *m_homework);
        if (!isOf(DeliveryFormat::Kind::Package))
            sentences << WindowTr::tr(
                "The students' copy has no notes or answers. Your own lesson is then saved with the answer "
                "key, and you can continue to edit it. This is practice, not a secure exam.");
        return sentences;
    }

    void refresh() {
        m_form->setRowVisible(m_what, offersExploring());
        m_form->setRowVisible(m_versions, isQuiz());
        const Assignment* earlier = earlierHomework();
        m_again->setVisible(earlier != nullptr);
        if (earlier)
            m_again->setText(WindowTr::tr("Students keep their work on the homework set on %1")
                                 .arg(QLocale().toString(earlier->time.toLocalTime(), QLocale::ShortFormat)));
        m_rules->setEnabled(!isQuiz() && !explores());
        m_notes->setPlainText(notes().join(u'\n'));
        QStringList steps;
        for (const QString& step : destination().steps)
            steps << QString("%1. %2").arg(steps.size() + 1).arg(step);
        if (explores())
            steps.last() =
                "3. " + WindowTr::tr("There is nothing to hand in. To keep her changes, a student saves the lesson.");
        m_steps->setText(steps.join(u'\n'));
        m_save->setText(destination().button);
        m_save->setEnabled(explores() || m_homework);
    }

    void give() {
        QSettings().setValue("students_are", destination().id);
        if (!format())
            return closeAndThen([&workspace = m_workspace, &files = m_files, parent = parentWidget()] {
                shareAsLink(workspace, files, parent);
            });
        if (!format()->needsPage())
            return save({});
        m_save->setEnabled(false);
        withSingleFilePage([self = QPointer(this)](const Expected<QByteArray>& page) {
            if (!self || !self->isVisible())
                return;
            self->refresh();
            if (showProblem(self, page ? Failure{} : page.problem()) && self->format())
                self->save(*page);
        });
    }

    void save(const QByteArray& page) {
        const bool isHomework = !isQuiz() && !explores();
        DeliveryJob job{lesson(),
                        explores() ? copyToExplore(lesson()) : *m_homework,
                        page,
                        {m_versions->value(), m_workspace.document.format()}};
        if (const Assignment* earlier = earlierHomework(); earlier && m_again->isChecked())
            job.copy.homework = earlier->id;
        const QString kind = isQuiz()                              ? WindowTr::tr("Quiz")
                             : isOf(DeliveryFormat::Kind::Package) ? "SCORM"
                             : isHomework                          ? WindowTr::tr("Homework")
                                                                   : WindowTr::tr("Students' copy");
        const LessonKeeper keeper = m_files.keeper();
        saveBytes(
            this,
            {.title = windowTitle(),
             .name = keeper.name + " - " + kind,
             .extensions = {format()->extension},
             .check = keeper.checkCopyPath},
            [job, encode = format()->encode](const QString& /*extension*/) { return encode(job); },
            [=, this](const QString& path) {
                if (isHomework)
                    recordHomework(m_workspace.document, job.copy);
                emit m_workspace.reported(savedNotice(path));
                closeAndThen(isHomework ? keeper.save : Then([] {}));
            });
    }

    Workspace& m_workspace;
    LessonFiles& m_files;
    /// Or why the lesson cannot be set.
    Expected<Lesson> m_homework;
    std::vector<Destination> m_destinations = destinations();
    QButtonGroup m_where;
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_what = named(listOf({WindowTr::tr("Homework, with marks"), WindowTr::tr("The lesson, to explore")}, 0),
                              "what", WindowTr::tr("Content"));
    QSpinBox* m_versions = named(new QSpinBox, "versions", WindowTr::tr("Versions of each question"));
    QPlainTextEdit* m_notes = named(new QPlainTextEdit, "give_notes", WindowTr::tr("What students get"));
    QCheckBox* m_again = named(new QCheckBox, "same_homework", {});
    QLabel* m_steps = plainLabel();
    QPushButton* m_rules = new QPushButton(WindowTr::tr("Attempts, hints and solutions…"));
    QPushButton* m_save = named(new QPushButton, "give", {});
};

Task<Failure> prepareHomework(Lesson lesson, std::shared_ptr<Expected<Lesson>> homework) {
    if (const Failure fault = checkQuestions(lesson)) {
        *homework = *fault;
        co_return Failure{};
    }
    Task<Lesson> copy = makeStudentsCopy(lesson);
    while (copy.advance())
        co_yield copy.share();
    *homework = copy.finish();
    co_return Failure{};
}

} // namespace

void giveToStudents(Workspace& workspace, LessonFiles& files, QWidget* parent) {
    workspace.commitTyping();
    files.keeper().identify();
    const auto homework = std::make_shared<Expected<Lesson>>(unmet({}));
    runTask(parent, WindowTr::tr("Choosing each student's numbers…"),
            prepareHomework(workspace.document.lesson(), homework), [=, &workspace, &files](bool finished) {
                if (finished)
                    showDialog(new GiveDialog(workspace, files, *homework, parent));
            });
}

} // namespace arcwise
