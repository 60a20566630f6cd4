#include "views/presenting/teacher_window.h"

#include "base/tr.h"
#include "render/pages/export.h"
#include "views/controls/widgets.h"
#include "views/panels/question_bar.h"

#include <QPushButton>

namespace arcwise {
namespace {

void showPicture(QLabel& label, const ViewModel& viewModel, FigureView view, const Look& look) {
    const double ratio = label.devicePixelRatioF();
    Expected<QImage> image = renderImage(viewModel, {.view = view,
                                                     .theme = look.theme,
                                                     .size = label.size().expandedTo({16, 16}) * ratio,
                                                     .withScenery = !look.plain});
    if (!image)
        return label.clear();
    image->setDevicePixelRatio(ratio);
    label.setPixmap(QPixmap::fromImage(*image));
}

QString answerIn(const ViewModel& viewModel) {
    QStringList lines;
    if (!viewModel.words.answer.empty())
        lines << plainText(shortened(viewModel.words.answer, 600));
    for (qsizetype i = 0; i < std::ssize(viewModel.words.choices); ++i)
        if (const ShownOption& option = viewModel.words.choices[i]; option.right || !option.why.empty())
            lines << WindowTr::tr("%1: %2").arg(optionLetter(i), option.right ? WindowTr::tr("Correct")
                                                                              : plainText(shortened(option.why, 240)));
    for (const Finding& finding : viewModel.answers.findings)
        lines << finding.text;
    QStringList results;
    for (const Reading& result : viewModel.answers.asked.empty() ? viewModel.answers.results : viewModel.answers.asked)
        if (result.quantity.primary && result.value)
            results << WindowTr::tr("%1: %2")
                           .arg(result.quantity.label, result.text(viewModel.format))
                           .replace(u' ', QChar::Nbsp);
    return (lines.mid(0, 7) << results.join("  ·  ")).join(u'\n');
}

QString wordsOf(const Slide& slide, const QString& text, qsizetype most, const Format& format) {
    return plainText(shortened(Wording(slide, nullptr, format).words(text), most));
}

QString titleOf(const Slide& slide, const Format& format) {
    return slide.title.isEmpty() ? slide.model().name.text() : wordsOf(slide, slide.title, 120, format);
}

} // namespace

TeacherWindow::TeacherWindow(Workspace& workspace, QWidget* parent)
    : QWidget(parent, Qt::Window), m_workspace(workspace), m_heading(plainLabel()),
      m_nextReveal(plainLabel({}, QPalette::PlaceholderText)), m_answer(plainLabel()), m_next(plainLabel()) {
    setWindowTitle(WindowTr::tr("Teacher's notes and answers"));
    // The fonts keep their normal size, however large the presentation's are.
    const Look desk{workspace.look().theme};
    setFont(desk.font(17));
    const auto heading = [&](const QString& text) {
        QLabel* label = plainLabel(text, QPalette::Link);
        label->setFont(desk.font(15, QFont::DemiBold));
        return label;
    };
    m_heading->setFont(desk.font(22, QFont::DemiBold));
    m_notes->setReadOnly(true);
    m_notes->setFocusPolicy(Qt::NoFocus);
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->setPlaceholderText(WindowTr::tr("This slide has no notes."));
    m_notes->setAccessibleName(WindowTr::tr("Notes"));
    for (const auto& [widget, name] :
         {std::pair<QWidget*, const char*>{m_notes, "notes"}, {m_answer, "answer"}, {m_next, "next_slide"}})
        widget->setObjectName(name);
    for (QLabel* picture : {m_answerPicture, m_nextPicture})
        picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_nextReveal->setWordWrap(false);

    auto* back = new QPushButton(WindowTr::tr("Back"));
    auto* forwards = new QPushButton(WindowTr::tr("Next"));
    forwards->setDefault(true);
    for (QPushButton* button : {back, forwards}) {
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this,
                [&workspace, onwards = button == forwards] { workspace.document.step(onwards); });
    }
    auto* closeButton = new QPushButton(WindowTr::tr("Close"));
    closeButton->setObjectName("close_notes");
    // A presentation remote sends Space, which must not press this button. Escape closes the window.
    closeButton->setFocusPolicy(Qt::NoFocus);
    connect(closeButton, &QPushButton::clicked, this, &QWidget::close);
    QBoxLayout* top = row({m_heading, m_nextReveal, back, forwards, closeButton}, 12);
    top->setStretch(0, 1);
    QVBoxLayout* left = column(nullptr, {}, 6);
    left->addWidget(heading(WindowTr::tr("Answer")));
    left->addWidget(m_answer);
    left->addWidget(m_answerPicture, 1);
    QVBoxLayout* right = column(nullptr, {}, 6);
    right->addWidget(heading(WindowTr::tr("Notes")));
    right->addWidget(m_notes, 1);
    right->addWidget(heading(WindowTr::tr("Next slide")));
    right->addWidget(m_next);
    right->addWidget(m_nextPicture, 1);
    QBoxLayout* body = row({}, 20);
    body->addLayout(left, 3);
    body->addLayout(right, 2);
    QVBoxLayout* whole = column(this, {20, 14, 20, 20}, 12);
    whole->addLayout(top);
    whole->addLayout(body, 1);
    resize(960, 620);

    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(120);
    connect(&m_refreshTimer, &QTimer::timeout, this, &TeacherWindow::refresh);
    connect(&workspace, &Workspace::changed, &m_refreshTimer, qOverload<>(&QTimer::start));
}

void TeacherWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_refreshTimer.start();
}

void TeacherWindow::refresh() {
    const Document& document = m_workspace.document;
    if (!isVisible())
        return;
    const Slide& slide = document.slide();
    const QList<Slide>& slides = document.lesson().slides;
    m_heading->setText(
        QString("%1 / %2   %3").arg(document.index() + 1).arg(slides.size()).arg(titleOf(slide, document.format())));
    const QString nextReveal = nextRevealOf(document);
    m_nextReveal->setText(nextReveal.isEmpty() ? nextReveal : WindowTr::tr("Next to be revealed: %1").arg(nextReveal));
    if (m_notes->toPlainText() != slide.notes)
        m_notes->setPlainText(slide.notes);

    // Waiting for the solver would block the class's window. Another refresh follows when it finishes.
    const std::optional<ViewModel> answer =
        document.isSolving() ? std::nullopt
                             : std::optional(document.figure({}, Revealed{document.viewModel().reveals.plan.order}));
    m_answer->setText(answer ? answerIn(*answer) : QString());
    const Slide* next = document.index() + 1 < slides.size() ? &slides[document.index() + 1] : nullptr;
    m_next->setText(next ? titleOf(*next, document.format()) + u'\n' +
                               wordsOf(*next, next->question.text, 240, document.format())
                         : WindowTr::tr("This is the last slide."));
    // Lay out the text first, since the pictures fill the remaining space.
    layout()->activate();
    m_answerPicture->clear();
    if (answer)
        showPicture(*m_answerPicture, *answer, FigureView::StageAndCharts, m_workspace.look());
    m_nextPicture->clear();
    if (const Expected<SolvedSlide> solved = next ? solveSlide(Effort::Quick, *next, document.format()) : unmet({}))
        showPicture(*m_nextPicture, filterSlideAfter(*next, *solved, document.format(), 0), FigureView::Stage,
                    m_workspace.look());
}

} // namespace arcwise
