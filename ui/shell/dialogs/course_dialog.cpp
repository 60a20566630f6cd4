// The dialog in which the teacher chooses her course, and changes any of its conventions.
#include "algebra/amount.h"
#include "base/tr.h"
#include "platform/dialogs.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "views/controls/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace arcwise {
namespace {

class CourseDialog : public QDialog {
public:
    CourseDialog(const NamedCourse& current, Format format, QWidget* parent)
        : QDialog(parent), m_format(std::move(format)) {
        setWindowTitle(WindowTr::tr("Course"));
        m_courses.insert(m_courses.begin(), {WindowTr::tr("No particular course"), {}});
        QStringList names;
        std::ranges::transform(m_courses, std::back_inserter(names), &NamedCourse::name);
        m_course = addChoice("course", WindowTr::tr("Course"), names);
        m_letters = addChoice("notation", WindowTr::tr("Letters"),
                              {WindowTr::tr("Use v₀ and θ"), WindowTr::tr("Use u, α and suvat"),
                               WindowTr::tr("Use vectors i and j"), WindowTr::tr("Use column vectors")});
        m_equations = addChoice("form", WindowTr::tr("Equations"),
                                {"s = ut + ½at²", "y = y₀ + v_y0 t + ½a_y t²", "y = y₀ + v₀y t − ½gt²"});
        m_quoted = addChoice("quoted", WindowTr::tr("Results that may be quoted"),
                             {WindowTr::tr("The range on level ground"), WindowTr::tr("None"),
                              WindowTr::tr("Range, height, time and trajectory")});
        m_method = addChoice("method", WindowTr::tr("Derivation"),
                             {WindowTr::tr("Derive from areas under graphs"), WindowTr::tr("Derive with calculus")});
        m_gravity->setObjectName("course:gravity");
        m_form->addRow(WindowTr::tr("g on the Earth"), m_gravity);
        m_digits = addChoice("digits", WindowTr::tr("Significant figures"), QString("2 3 4 5 6 7 8 9").split(u' '));
        m_units = addChoice("units", WindowTr::tr("Units"), {WindowTr::tr("Metres (SI)"), WindowTr::tr("Feet")});
        m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        QVBoxLayout* layout = column(this, {14, 14, 14, 14}, 10);
        layout->addLayout(m_form);
        layout->addWidget(m_note);
        layout->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &CourseDialog::acceptIfValid);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        const auto chosen =
            std::ranges::find(m_courses, current.course.id, [](const NamedCourse& each) { return each.course.id; });
        m_course->setCurrentIndex(chosen == m_courses.end() ? 0 : static_cast<int>(chosen - m_courses.begin()));
        fill(current);
        connect(m_course, &QComboBox::currentIndexChanged, this, [this](int index) { fill(m_courses.at(index)); });
    }

    Format format() const {
        Format format = m_format;
        format.digits = m_digits->currentText().toInt();
        format.system = static_cast<UnitSystem>(m_units->currentIndex());
        return format;
    }

    Course course() const {
        using Style = WorkingStyle;
        Course course{m_courses.at(m_course->currentIndex()).course.id,
                      {.method = static_cast<Style::Method>(m_method->currentIndex()),
                       .letters = static_cast<Style::Letters>(m_letters->currentIndex()),
                       .equations = static_cast<Style::Equations>(m_equations->currentIndex()),
                       .quoted = static_cast<Style::Quoted>(m_quoted->currentIndex())},
                      *gravity()};
        // Her own conventions are remembered too.
        if (course.id.isEmpty() && course != Course{})
            course.id = kOwnCourse;
        return course;
    }

private:
    QComboBox* addChoice(const QString& id, const QString& label, const QStringList& items) {
        auto* box = new QComboBox;
        box->setObjectName("course:" + id);
        box->setAccessibleName(label);
        box->addItems(items);
        m_form->addRow(label, box);
        return box;
    }

    void fill(const NamedCourse& named) {
        const WorkingStyle& style = named.course.style;
        m_letters->setCurrentIndex(static_cast<int>(style.letters));
        m_equations->setCurrentIndex(static_cast<int>(style.equations));
        m_quoted->setCurrentIndex(static_cast<int>(style.quoted));
        m_method->setCurrentIndex(static_cast<int>(style.method));
        m_digits->setCurrentText(QString::number(named.digits));
        m_units->setCurrentIndex(static_cast<int>(named.units));
        m_gravity->setText(format().given(named.course.gravity, Unit::Acceleration));
        m_filledGravity = named.course.gravity;
    }

    Expected<double> gravity() const {
        // Text in feet is rounded, so it is read only if she has changed it.
        if (!m_gravity->isModified())
            return m_filledGravity;
        Expected<double> value = parseValue(m_gravity->text(), Unit::Acceleration, format());
        return value && !(*value >= 9 && *value <= 11) ? invalid(WindowTr::tr("it must be between 9 and 11 m/s²"))
                                                       : value;
    }

    void acceptIfValid() {
        const Expected<double> value = gravity();
        if (value)
            return accept();
        m_note->setText(WindowTr::tr("Check g: %1.").arg(value.problem().message));
        m_gravity->setFocus();
        m_gravity->selectAll();
    }

    Format m_format;
    double m_filledGravity = 0;
    std::vector<NamedCourse> m_courses = courses();
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_course;
    QComboBox* m_letters;
    QComboBox* m_equations;
    QComboBox* m_quoted;
    QComboBox* m_method;
    QComboBox* m_digits;
    QComboBox* m_units;
    QLineEdit* m_gravity = new QLineEdit;
    QLabel* m_note = plainLabel(
        WindowTr::tr("This applies to the open lesson, and to each new or ready-made lesson that you start."));
};

} // namespace

void chooseCourse(const Course& current, const Format& format, QWidget* parent,
                  const std::function<void(const Course&, const Format&)>& chosen) {
    auto* dialog = new CourseDialog({{}, current, format.digits, format.system}, format, parent);
    showDialog(dialog, [dialog, chosen] { chosen(dialog->course(), dialog->format()); });
}

} // namespace arcwise
