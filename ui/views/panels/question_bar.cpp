#include "views/panels/question_bar.h"

#include "core/tr.h"
#include "lesson/features/sketches.h"
#include "views/controls/widgets.h"

#include <QTextDocument>

namespace arcwise {

QuestionBar::QuestionBar(Workspace& workspace)
    : m_workspace(workspace), m_title(plainLabel()), m_question(plainLabel()),
      m_position(plainLabel({}, QPalette::PlaceholderText)),
      m_back(toolButton("left", {}, WindowTr::tr("Back (Page Up)"))),
      m_erase(toolButton("erase", WindowTr::tr("Erase the sketches"))),
      m_showAll(toolButton({}, WindowTr::tr("Show all"))) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    m_position->setWordWrap(false);
    m_next->setObjectName("next");
    m_next->setDefault(true);
    m_next->setFocusPolicy(Qt::TabFocus);
    m_next->setToolTip(WindowTr::tr("Next (Page Down)"));
    m_erase->setObjectName("erase");
    QBoxLayout* heading = row({m_title, m_erase, m_showAll, m_position, m_back, m_next}, 6);
    heading->setStretchFactor(m_title, 1);
    QVBoxLayout* layout = column(this, {14, 5, 14, 7});
    layout->addLayout(heading);
    layout->addWidget(m_question);
    Document& document = workspace.document;
    connect(m_back, &QToolButton::clicked, this, [&document] { document.step(false); });
    connect(m_next, &QPushButton::clicked, this, [&document] { document.step(true); });
    connect(m_showAll, &QToolButton::clicked, this, [&document] { document.revealAll(); });
    connect(m_erase, &QToolButton::clicked, this,
            [&document] { document.edit(WindowTr::tr("Erase the sketches"), eraseSketches); });
    connect(&workspace, &Workspace::changed, this, &QuestionBar::refresh);
    refresh();
}

void QuestionBar::refresh() {
    const Document& document = m_workspace.document;
    const Exhibit& exhibit = document.exhibit();
    const qsizetype count = document.lesson().slides.size();
    setShown(*this, m_workspace.tool() == "slides" || count > 1 || exhibit.revealSteps > 0 ||
                        hasSketches(document.slide()) || !exhibit.title.isEmpty() || !exhibit.question.isEmpty());
    if (isHidden())
        return;
    const auto setWords = [](QLabel& label, const QString& text, qsizetype most, const QFont& font) {
        label.setText(text.size() > most ? text.left(most).simplified() + u'…' : text.simplified());
        label.setToolTip(text.size() > most ? Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal) : QString());
        if (label.font() != font)
            label.setFont(font);
        label.setMinimumWidth(1);
    };
    setWords(*m_title, exhibit.title, 120,
             m_workspace.look().font(m_workspace.isPresenting() ? 16 : 17, QFont::DemiBold));
    setWords(*m_question, exhibit.question, 600, m_workspace.look().font(m_workspace.isPresenting() ? 14 : 15));
    setShown(*m_question, !exhibit.question.isEmpty());
    m_position->setText(QString("%1 / %2").arg(document.index() + 1).arg(count));
    const std::vector<Choice> items = hideableItems(document.slide());
    const int next = indexOf(items, exhibit.hidden.value(0));
    m_next->setText(next < 0 ? WindowTr::tr("Next slide") : WindowTr::tr("Reveal"));
    m_next->setToolTip(next < 0 ? WindowTr::tr("Next (Page Down)") : items[next].label);
    m_next->setEnabled(next >= 0 || document.index() + 1 < count);
    m_back->setEnabled(document.index() > 0 || document.reveals() > 0);
    m_showAll->setEnabled(next >= 0);
    setShown(*m_showAll, exhibit.revealSteps > 0);
    setShown(*m_erase, hasSketches(document.slide()));
}

} // namespace arcwise
