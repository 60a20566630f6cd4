#include "homework/answer_panel.h"

#include "core/tr.h"
#include "lesson/homework/assignment.h"
#include "views/controls/widgets.h"

namespace arcwise {

AnswerPanel::AnswerPanel(Workspace& workspace, PupilWork& work)
    : m_workspace(workspace), m_work(work), m_guide(plainLabel({}, QPalette::PlaceholderText)), m_place(plainLabel()),
      m_back(new QPushButton(WindowTr::tr("Back"))), m_next(new QPushButton(WindowTr::tr("Next question"))) {
    auto* handIn = new QPushButton(WindowTr::tr("Hand in…"));
    for (const auto& [button, name] :
         {std::pair{m_hint, "hint"}, {m_check, "check"}, {m_back, "back"}, {m_next, "onwards"}, {handIn, "hand_in"}}) {
        button->setObjectName(name);
        button->setAutoDefault(false);
    }
    m_guide->setObjectName("guide");
    m_place->setWordWrap(false);
    m_buttons = row({}, 8);
    m_buttons->addLayout(row({m_check, m_hint}, 8));
    m_buttons->addWidget(m_guide, 1);
    m_buttons->addLayout(row({m_place, m_back, m_next, handIn}, 8));
    QVBoxLayout* layout = column(this, {14, 8, 14, 10}, 6);
    layout->addLayout(m_rows);
    layout->addLayout(m_buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_hint, &QPushButton::clicked, this, [this] {
        m_work.withholdsWorking() ? m_work.showWorking() : m_work.takeHint();
        showHints();
    });
    connect(m_check, &QPushButton::clicked, this, &AnswerPanel::check);
    connect(m_back, &QPushButton::clicked, this, [&work] { work.goTo(work.index() - 1); });
    connect(m_next, &QPushButton::clicked, this, [&work] { work.goTo(work.index() + 1); });
    connect(handIn, &QPushButton::clicked, this, &AnswerPanel::handInRequested);
    connect(&work, &PupilWork::turned, this, &AnswerPanel::refresh);
    connect(&workspace, &Workspace::lookChanged, this, &AnswerPanel::refresh);
    connect(&workspace, &Workspace::changed, this, &AnswerPanel::showHints);
    refresh();
}

void AnswerPanel::showHints() {
    const int taken = m_work.attempt().hints;
    m_hint->setText(m_work.withholdsWorking() ? WindowTr::tr("Show the working")
                    : taken == 0              ? WindowTr::tr("Hint")
                                              : WindowTr::tr("Hint (%1 taken)").arg(taken));
    m_hint->setEnabled(m_work.withholdsWorking() || m_work.hasHint());
}

void AnswerPanel::refresh() {
    const Slide& slide = m_work.slide();
    const Attempt& attempt = m_work.attempt();
    const Format& format = m_workspace.exhibit().format;
    const QStringList asks = questionsOn(slide);
    const std::vector<Marked> marks = attempt.checked ? m_work.marks() : std::vector<Marked>{};
    const bool narrow = m_workspace.room() == Room::Narrow;
    setStacked(*m_buttons, m_workspace.isCompact() && m_workspace.room() != Room::Sideways);
    m_next->setText(narrow ? WindowTr::tr("Next") : WindowTr::tr("Next question"));
    removeAll(*m_rows);
    m_verdicts.clear();
    for (int i = 0; i < asks.size(); ++i) {
        const Quantity quantity = quantityOf(*readAsk(asks[i], slide.model()), slide, format);
        auto* field = new QLineEdit(attempt.answers.value(i));
        field->setObjectName(QString("answer%1").arg(i));
        field->setAccessibleName(quantity.label);
        field->setPlaceholderText(quantity.unit == Unit::None ? WindowTr::tr("A number, or a formula")
                                                              : WindowTr::tr("A value with its unit, or a formula"));
        field->setMaxLength(kMostAnswerLength);
        field->setReadOnly(attempt.checked);
        if (!narrow)
            field->setFixedWidth(qRound(m_workspace.look().px(230)));
        const bool right = attempt.checked && marks[i].outcome == Outcome::Right;
        m_verdicts << plainLabel(attempt.checked ? outcomeAdvice(marks[i].outcome) : QString(),
                                 right ? QPalette::Link : QPalette::BrightText);
        m_verdicts.last()->setObjectName(QString("verdict%1").arg(i));
        connect(field, &QLineEdit::textEdited, this, [this, i](const QString& text) {
            m_work.setAnswer(i, text);
            m_verdicts[i]->clear();
        });
        if (narrow && !attempt.checked)
            m_verdicts.last()->hide();
        QLabel* name = plainLabel(quantity.label);
        if (!m_workspace.isCompact())
            name->setFixedWidth(qRound(m_workspace.look().px(250)));
        QBoxLayout* line = row({name, field, m_verdicts.last()}, 10);
        line->setStretch(2, 1);
        if (narrow) {
            setStacked(*line, true);
            line->setSpacing(0);
        }
        m_rows->addLayout(line);
    }
    const bool challenge = isChallenge(slide);
    m_check->setText(challenge ? WindowTr::tr("Fire") : WindowTr::tr("Check"));
    m_check->setEnabled(!attempt.checked);
    m_guide->setText(attempt.checked ? (slide.choices.isEmpty()
                                            ? QString()
                                            : WindowTr::tr("Watch what happens. Your teacher marks your choice."))
                     : challenge     ? WindowTr::tr("You have one shot. Work it out first.")
                                     : WindowTr::tr("Sketch your prediction first. You can check once."));
    m_place->setText(QString("%1 / %2").arg(m_work.index() + 1).arg(m_work.count()));
    m_back->setEnabled(m_work.index() > 0);
    m_next->setEnabled(m_work.index() + 1 < m_work.count());
    showHints();
}

void AnswerPanel::check() {
    // A slip of typing does not use up her one try.
    bool ready = true;
    const std::vector<Marked> marks = m_work.marks();
    for (int i = 0; i < m_verdicts.size(); ++i) {
        const Outcome outcome = marks[i].outcome;
        if (outcome != Outcome::Blank && outcome != Outcome::Unreadable && outcome != Outcome::NoUnit)
            continue;
        m_verdicts[i]->setText(outcome == Outcome::Unreadable ? marks[i].trouble : outcomeAdvice(outcome));
        m_verdicts[i]->show();
        ready = false;
    }
    if (!m_work.slide().choices.isEmpty() && m_workspace.picked() < 0)
        m_guide->setText(WindowTr::tr("Choose one of the answers above first."));
    else if (ready)
        m_work.check();
}

} // namespace arcwise
