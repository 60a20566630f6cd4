#include "homework/answer_panel.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "lesson/homework/assignment.h"
#include "platform/dialogs.h"
#include "platform/spoken.h"
#include "views/controls/bounded_scroller.h"
#include "views/controls/widgets.h"

#include <QApplication>
#include <QFocusEvent>
#include <QMenu>

namespace arcwise {

AnswerPanel::AnswerPanel(Workspace& workspace, StudentWork& work, Ending ending)
    : m_workspace(workspace), m_work(work), m_guide(plainLabel({}, QPalette::PlaceholderText)),
      m_questionNumber(plainLabel()), m_back(new QPushButton(WindowTr::tr("Back"))),
      m_next(new QPushButton(WindowTr::tr("Next question"))) {
    m_end = new QPushButton(ending == Ending::HandIn        ? WindowTr::tr("Hand in…")
                            : ending == Ending::FinishInLms ? WindowTr::tr("Finish…")
                                                            : WindowTr::tr("Close"));
    auto* notYou = new QPushButton(WindowTr::tr("Not you?"));
    notYou->setAccessibleDescription(WindowTr::tr("Save %1's work and start as another student").arg(work.name()));
    notYou->setToolTip("<p>" + notYou->accessibleDescription().toHtmlEscaped());
    notYou->setFlat(true);
    QLabel* student = plainLabel(work.name().left(40), QPalette::PlaceholderText);
    student->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (const auto& [button, name] : {std::pair{m_hint, "hint"},
                                       {m_check, "check"},
                                       {m_back, "back"},
                                       {m_next, "onwards"},
                                       {m_end, "hand_in"},
                                       {notYou, "not_you"}}) {
        button->setObjectName(name);
        button->setAutoDefault(false);
    }
    if (ending == Ending::Close)
        student->hide();
    if (ending != Ending::HandIn)
        notYou->hide();
    QToolButton* display = toolButton("text_size", {}, WindowTr::tr("Display and accessibility"));
    display->setObjectName("display");
    connect(display, &QToolButton::clicked, this, [&workspace, display] { workspace.showDisplayMenu(*display); });
    m_actions = {m_check, m_hint, display, notYou, m_back, m_next, m_end};
    m_guide->setObjectName("guide");
    m_questionNumber->setWordWrap(false);
    m_buttons = row({}, 8);
    m_buttons->addLayout(row({m_check, m_hint}, 8));
    m_buttons->addWidget(m_guide, 1);
    m_buttons->addLayout(row({display, student, notYou}, 4));
    m_buttons->addLayout(row({m_questionNumber, m_back, m_next, m_end}, 8));
    QVBoxLayout* layout = column(this, {14, 8, 14, 10}, 6);
    auto* rows = new QWidget;
    m_rows->setContentsMargins({});
    m_rows->setSpacing(6);
    rows->setLayout(m_rows);
    layout->addWidget(new BoundedScroller(workspace, rows, 0.4));
    layout->addLayout(m_buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_hint, &QPushButton::clicked, this, &AnswerPanel::askForHint);
    m_hint->installEventFilter(this);
    connect(m_check, &QPushButton::clicked, this, &AnswerPanel::check);
    connect(m_back, &QPushButton::clicked, this, [&work] { work.goTo(work.index() - 1); });
    connect(m_next, &QPushButton::clicked, this, [&work] { work.goTo(work.index() + 1); });
    connect(m_end, &QPushButton::clicked, this, &AnswerPanel::endRequested);
    connect(notYou, &QPushButton::clicked, this, &AnswerPanel::otherStudentRequested);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (const auto part = std::ranges::find(m_parts, now, &AnswerRow::field); now && part != m_parts.end()) {
            m_currentPart = static_cast<int>(part - m_parts.begin());
            showHints();
        }
    });
    connect(&work, &StudentWork::turned, this, &AnswerPanel::refresh);
    connect(&work, &StudentWork::drawn, this, [this] { m_guide->setText(guidance()); });
    connect(&workspace, &Workspace::lookChanged, this, &AnswerPanel::refresh);
    connect(&workspace, &Workspace::changed, this, &AnswerPanel::showHints);
    refresh();
}

AnswerPanel::~AnswerPanel() {
    // Deleting the buttons moves the focus, after the members have gone.
    qApp->disconnect(this);
    m_hint->removeEventFilter(this);
}

int AnswerPanel::partToHint() const {
    const int count = static_cast<int>(m_parts.size());
    for (int i = 0; i < count; ++i)
        if (m_work.hasHint((m_currentPart + i) % count))
            return (m_currentPart + i) % count;
    return -1;
}

bool AnswerPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            m_hasTabbedToHint =
                event->type() == QEvent::FocusIn && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        showHints();
    }
    return false;
}

QList<int> AnswerPanel::hintChoices() const {
    QList<int> parts;
    for (int part = 0; part < m_parts.size(); ++part)
        if (m_hasTabbedToHint && !m_work.withholdsWorking() && m_work.hasHint(part))
            parts << part;
    return parts;
}

QString AnswerPanel::hintText(int part) const {
    return WindowTr::tr("Hint for %1").arg(partLetter(part, m_parts.size()).trimmed());
}

void AnswerPanel::askForHint() {
    const QList<int> choices = hintChoices();
    if (choices.size() < 2)
        return takeHint(partToHint());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const int part : choices)
        menu->addAction(hintText(part), this, [this, part] { takeHint(part); });
    menu->popup(m_hint->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    menu->setActiveAction(menu->actions().first());
}

void AnswerPanel::takeHint(int part) {
    const QStringList before = spokenWorking();
    m_work.withholdsWorking() ? m_work.showWorking() : m_work.takeHint(part);
    showHints();
    QStringList added = spokenWorking();
    added.removeIf([&](const QString& line) { return before.contains(line); });
    announce(*this, added.join(u' '));
}

QStringList AnswerPanel::spokenWorking() const {
    const ViewModel& viewModel = m_workspace.viewModel();
    QStringList lines;
    for (int i = 0; i < std::ssize(viewModel.working.steps); ++i)
        lines << spokenLines(viewModel.working.steps[i], i + 1, viewModel.format, viewModel.moment(0));
    return lines;
}

void AnswerPanel::announceVerdicts() {
    QStringList sentences;
    for (const AnswerRow* part : std::as_const(m_parts))
        sentences << part->spokenVerdict();
    announce(*this, (sentences << m_guide->text()).join(u' ').simplified());
}

void AnswerPanel::useAttempt() {
    m_work.check();
    if (m_work.attempt().checked)
        (m_next->isEnabled() ? m_next : m_end)->setFocus();
    announceVerdicts();
}

void AnswerPanel::showHints() {
    const int part = partToHint();
    m_hint->setText(m_work.withholdsWorking() ? WindowTr::tr("Show the worked solution")
                    : part < 0 || m_parts.size() == 1 || hintChoices().size() > 1 ? WindowTr::tr("Hint")
                                                                                  : hintText(part));
    m_hint->setEnabled(m_work.withholdsWorking() || part >= 0);
}

QString AnswerPanel::guidance() const {
    const Slide& slide = m_work.slide();
    const HomeworkRules& rules = m_work.rules();
    const int left = rules.attempts - m_work.attempt().tries;
    const bool challenge = isChallenge(slide);
    const std::optional<PartMark> choice = m_work.shownChoiceMark();
    QStringList sentences;
    if (choice && m_workspace.viewModel().words.hasSeparateVote())
        sentences << (choice->outcome == Outcome::Right ? WindowTr::tr("Your choice is correct.") : choice->feedback());
    if (!m_work.attempt().checked) {
        sentences << (rules.attempts > 1 ? WindowTr::tr("Attempts left: %1.").arg(std::max(1, left))
                      : challenge        ? WindowTr::tr("You have one shot. Calculate before you fire.")
                      : slide.question.parts.isEmpty()
                          ? WindowTr::tr("Sketch your prediction first. You can check your answer only once.")
                          : WindowTr::tr("You can check your answers only once."));
        if (rules.hintCost > 0)
            sentences << WindowTr::tr("Marks taken off for each hint: %1.")
                             .arg(m_workspace.viewModel().format.trimmed(rules.hintCost));
    } else if (m_work.isEndless()) {
        sentences
            << WindowTr::tr("Fully correct so far: %1 of %2.").arg(m_work.tally().second).arg(m_work.tally().first);
    } else if (rules.withholdsSolutions) {
        sentences << WindowTr::tr("Your teacher will give out the solutions.");
    } else if (!slide.question.choices.isEmpty() && !choice) {
        sentences << WindowTr::tr("Watch what happens. Your teacher will mark your choice.");
    } else if (challenge && m_work.shownMark(0).value_or(PartMark{}).outcome == Outcome::Right) {
        sentences << WindowTr::tr("A rounded answer may just miss the target, but it still earns the mark.");
    }
    return sentences.join(u' ');
}

void AnswerPanel::refresh() {
    const bool isSideways = m_workspace.room() == Room::Sideways;
    setStacked(*m_buttons, m_workspace.isUpright());
    // On a small screen held sideways the buttons fill their row, so the guidance has a line of its own.
    auto* lines = static_cast<QBoxLayout*>(layout());
    lines->removeWidget(m_guide);
    m_buttons->removeWidget(m_guide);
    (isSideways ? lines : m_buttons)->insertWidget(1, m_guide, isSideways ? 0 : 1);
    m_next->setText(isSideways || m_workspace.room() == Room::Narrow ? WindowTr::tr("Next")
                                                                     : WindowTr::tr("Next question"));
    m_currentPart = 0;
    removeAll(*m_rows);
    // Until they are deleted, the old rows must not read another question's parts.
    for (AnswerRow* part : std::exchange(m_parts, {})) {
        m_work.disconnect(part);
        part->setParent(nullptr);
    }
    QList<QWidget*> stops;
    for (int i = 0; i < m_work.parts().size(); ++i) {
        AnswerRow* part = m_parts.emplace_back(new AnswerRow(m_workspace, m_work, i));
        m_rows->addWidget(part);
        if (!part->field())
            continue;
        stops << part->field();
        // Enter only moves to the next field, because checking cannot be undone.
        connect(part, &AnswerRow::entered, this, [this, i] {
            const auto next = std::ranges::find_if(m_parts.begin() + i + 1, m_parts.end(), &AnswerRow::field);
            if (next != m_parts.end())
                (*next)->field()->setFocus();
        });
    }
    setShown(*m_rows->parentWidget(), !m_parts.isEmpty());
    stops << m_actions;
    for (qsizetype i = 1; i < stops.size(); ++i)
        setTabOrder(stops[i - 1], stops[i]);
    m_check->setText(isChallenge(m_work.slide()) ? WindowTr::tr("Fire") : WindowTr::tr("Check my answer"));
    m_check->setEnabled(!m_work.attempt().checked);
    m_guide->setText(guidance());
    m_questionNumber->setText(m_work.isEndless() ? QString::number(m_work.index() + 1)
                                                 : QString("%1 / %2").arg(m_work.index() + 1).arg(m_work.count()));
    m_back->setEnabled(m_work.index() > 0);
    m_next->setEnabled(m_work.isEndless() || m_work.index() + 1 < m_work.count());
    showHints();
}

void AnswerPanel::check() {
    QGuiApplication::inputMethod()->commit();
    // An unreadable or ambiguous entry does not use up an attempt.
    bool isReadable = true;
    qsizetype blank = 0;
    for (AnswerRow* part : std::as_const(m_parts)) {
        const bool isReady = part->showQuery();
        if (part->isBlank())
            ++blank;
        else
            isReadable = isReadable && isReady;
    }
    const bool lacksChoice = m_workspace.viewModel().words.hasSeparateVote() && m_workspace.picked() < 0;
    if (lacksChoice)
        m_guide->setText(WindowTr::tr("Choose one of the answers above first."));
    if (!lacksChoice && isReadable && blank == 0)
        useAttempt();
    else if (!lacksChoice && isReadable && (blank < m_parts.size() || m_work.isEndless()))
        ask(this, WindowTr::tr("You have not answered every part. Use an attempt anyway?"),
            {{WindowTr::tr("Check anyway"), Reply::Kind::Other, [this] { useAttempt(); }}, cancelReply()});
    else
        announceVerdicts();
}

} // namespace arcwise
