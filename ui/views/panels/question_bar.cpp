#include "views/panels/question_bar.h"

#include "core/tr.h"
#include "lesson/features/sketches.h"
#include "views/controls/widgets.h"
#include "views/panels/vote_view.h"

namespace arcwise {
namespace {

std::optional<std::pair<QString Slide::*, LiveOffer>> firstOffer(const Slide& slide) {
    for (QString Slide::* field : {&Slide::question, &Slide::title, &Slide::answer})
        if (const std::vector<LiveOffer> offers = liveOffersFor((slide.*field).left(2000), slide); !offers.empty())
            return std::pair(field, offers[0]);
    return {};
}

} // namespace

QuestionBar::QuestionBar(Workspace& workspace)
    : m_workspace(workspace),
      m_title(new WordsView(workspace, "title", WindowTr::tr("Title of the slide"), &Slide::title)),
      m_question(new WordsView(workspace, "question", WindowTr::tr("Question for the class"), &Slide::question)),
      m_answer(
          new WordsView(workspace, "conclusion", WindowTr::tr("The answer in a sentence, shown last"), &Slide::answer)),
      m_reply(new WordsView(workspace, "reply", WindowTr::tr("The reply to that choice"))),
      m_offer(toolButton({}, " ")), m_position(plainLabel({}, QPalette::PlaceholderText)),
      m_back(toolButton("left", {}, WindowTr::tr("Back (Page Up)"))),
      m_erase(toolButton("erase", WindowTr::tr("Erase the sketches"))),
      m_hands(toolButton({}, WindowTr::tr("Hands"), WindowTr::tr("Show of hands"))),
      m_showAll(toolButton({}, WindowTr::tr("Show all"))) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    m_position->setWordWrap(false);
    for (const auto& [widget, name] : {std::pair<QWidget*, const char*>{m_next, "next"},
                                       {m_erase, "erase"},
                                       {m_hands, "hands"},
                                       {m_offer, "live_value"}})
        widget->setObjectName(name);
    m_next->setDefault(true);
    m_next->setFocusPolicy(Qt::TabFocus);
    m_hands->setCheckable(true);
    m_offer->setCheckable(true);
    auto* vote = new VoteView(workspace);
    QBoxLayout* heading = row({m_title}, 2);
    heading->setStretchFactor(m_title, 1);
    heading->addLayout(row({nullptr, m_erase, m_hands, m_showAll, m_position, m_back, m_next}, 6));
    const auto fitRoom = [this, heading] {
        const bool narrow = m_workspace.room() == Room::Narrow;
        setStacked(*heading, narrow);
        m_erase->setToolButtonStyle(narrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    };
    fitRoom();
    connect(&workspace, &Workspace::lookChanged, this, fitRoom);
    QVBoxLayout* layout = column(this, {14, 5, 14, 7}, 1);
    layout->addLayout(heading);
    for (QWidget* widget : QList<QWidget*>{m_question, vote, m_answer, m_reply})
        layout->addWidget(widget);
    layout->addWidget(m_offer, 0, Qt::AlignLeft);

    Document& document = workspace.document;
    connect(m_back, &QToolButton::clicked, this, [&document] { document.step(false); });
    connect(m_next, &QPushButton::clicked, this, [&document] { document.step(true); });
    connect(m_showAll, &QToolButton::clicked, this, [&document] { document.revealAll(); });
    connect(m_erase, &QToolButton::clicked, this,
            [&document] { document.edit(WindowTr::tr("Erase the sketches"), eraseSketches); });
    connect(m_hands, &QToolButton::toggled, vote, &VoteView::setCounting);
    connect(m_offer, &QToolButton::clicked, this, &QuestionBar::takeLiveValue);
    connect(&document, &Document::slideSwitched, m_hands,
            [this] { QTimer::singleShot(0, m_hands, [this] { m_hands->setChecked(false); }); });
    connect(&workspace, &Workspace::changed, this, &QuestionBar::refresh);
    connect(&workspace, &Workspace::pickChanged, this, &QuestionBar::refresh);
    refresh();
}

void QuestionBar::showWords() {
    const Look& look = m_workspace.look();
    const SlideWords& words = m_workspace.exhibit().words;
    const Slide& slide = m_workspace.document.slide();
    const bool presenting = m_workspace.isPresenting();
    const bool authoring = m_workspace.isAuthoring();
    const QFont font = look.font(presenting ? 14 : 15);
    const int picked = m_workspace.picked();
    const Words reply = picked >= 0 && picked < std::ssize(words.choices) ? words.choices[picked].why : Words{};
    // The author sees her answer as she writes it, though not yet its values.
    const Words answer = authoring && words.answer.empty()
                             ? Wording(slide, nullptr, m_workspace.exhibit().format).words(slide.answer)
                             : words.answer;
    m_title->setWords(shortened(words.title, 120), look.font(presenting ? 16 : 17, QFont::DemiBold), look.theme->ink());
    m_question->setWords(shortened(words.question, 600), font, look.theme->ink());
    m_answer->setWords(shortened(answer, 600), look.font(presenting ? 14 : 15, QFont::DemiBold),
                       look.theme->colour(Hue::Force));
    m_reply->setWords(shortened(reply, 600), font, look.theme->colour(Hue::Angle));
    // On a projector the answer takes the question's room, and a reply the answer's.
    setShown(*m_question,
             authoring || m_question->isEditing() || (!words.question.empty() && (!presenting || answer.empty())));
    setShown(*m_answer, authoring || m_answer->isEditing() || (!answer.empty() && (!presenting || reply.empty())));
    setShown(*m_reply, !reply.empty());
}

void QuestionBar::offerLiveValue() {
    const bool writing =
        m_workspace.isAuthoring() || m_title->isEditing() || m_question->isEditing() || m_answer->isEditing();
    const auto offer = writing ? firstOffer(withLiveTexts(m_workspace.document.slide())) : std::nullopt;
    if (offer)
        m_offer->setText(menuText(
            WindowTr::tr("Make “%1” follow its value: %2").arg(offer->second.literal.text, offer->second.given.label)));
    m_offer->setAccessibleName(m_offer->text());
    m_offer->setChecked(true);
    setShown(*m_offer, offer.has_value());
}

void QuestionBar::takeLiveValue() {
    m_workspace.report(m_workspace.document.edit(WindowTr::tr("Live value"), [](Slide& slide) {
        slide = withLiveTexts(slide);
        if (const auto offer = firstOffer(slide)) {
            const auto& [literal, given] = offer->second;
            (slide.*offer->first).replace(literal.start, literal.text.size(), u'{' + given.id + u'}');
        }
    }));
}

void QuestionBar::refresh() {
    const Document& document = m_workspace.document;
    const Exhibit& exhibit = document.exhibit();
    const qsizetype count = document.lesson().slides.size();
    setShown(*this, m_workspace.isAuthoring() || count > 1 || exhibit.revealSteps > 0 ||
                        hasSketches(document.slide()) || !exhibit.title.isEmpty() || !exhibit.question.isEmpty() ||
                        document.slide().hasAnswer() || m_title->isEditing() || m_question->isEditing());
    if (isHidden())
        return;
    showWords();
    offerLiveValue();
    const bool leads = !m_workspace.isHomework();
    const QString coming = nextRevealOf(document);
    m_position->setText(QString("%1 / %2").arg(document.index() + 1).arg(count));
    m_next->setText(coming.isEmpty() ? WindowTr::tr("Next slide") : WindowTr::tr("Reveal"));
    m_next->setToolTip(coming.isEmpty() ? WindowTr::tr("Next (Page Down)") : coming);
    m_next->setEnabled(!coming.isEmpty() || document.index() + 1 < count);
    m_back->setEnabled(document.index() > 0 || document.reveals() > 0);
    for (QWidget* widget : QList<QWidget*>{m_position, m_back, m_next})
        setShown(*widget, leads);
    setShown(*m_showAll, leads && !coming.isEmpty());
    setShown(*m_hands, leads && !exhibit.words.choices.empty());
    setShown(*m_erase, hasSketches(document.slide()) && (leads || !coming.isEmpty()));
}

QString nextRevealOf(const Document& document) {
    const std::vector<Choice> items = hideableItems(document.slide());
    const int next = indexOf(items, document.exhibit().hidden.value(0));
    return next < 0 ? QString() : items[next].label;
}

} // namespace arcwise
