#include "views/controls/words_view.h"

#include "render/text.h"
#include "views/controls/canvas.h"
#include "views/controls/widgets.h"

#include <QKeyEvent>

namespace arcwise {

WordsView::WordsView(Workspace& workspace, const QString& id, const QString& name, std::optional<SlideText> field)
    : m_workspace(workspace), m_field(field) {
    setObjectName(id);
    setAccessibleName(name);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(&workspace.document, &Document::slideSwitched, this, &WordsView::endEditing);
    connect(&workspace, &Workspace::lookChanged, this, [this] { m_proseByWidth.clear(); });
}

void WordsView::setWords(const Words& words, const QFont& font, const QColor& colour) {
    const bool same = plainText(words) == text() && font == m_font && colour == m_colour;
    const int before = same ? 0 : heightForWidth(width());
    m_words = words;
    m_font = font;
    m_colour = colour;
    if (!same)
        m_proseByWidth.clear();
    // A screen reader on the desktop reads only what takes the focus.
    const bool isRead = !words.empty() && (m_workspace.mode() == Mode::Homework || QAccessible::isActive());
    setFocusPolicy(isRead || (isEditable() && m_workspace.mode() == Mode::Authoring) ? Qt::TabFocus : Qt::NoFocus);
    if (!isEditable())
        endEditing();
    if (m_editor && m_editor->toPlainText() != storedText()) {
        const QSignalBlocker quiet(m_editor);
        m_editor->setPlainText(storedText());
    }
    if (same)
        return;
    setCursor(isEditable() ? Qt::IBeamCursor : Qt::ArrowCursor);
    // A live value changes at every slider step, which must not redo the window's layout.
    if (heightForWidth(width()) != before || !isVisible())
        updateGeometry();
    update();
}

const Prose& WordsView::proseFor(int width) const {
    if (m_proseByWidth.size() > 4 && !m_proseByWidth.contains(width))
        m_proseByWidth.clear();
    return m_proseByWidth.try_emplace(width, m_words, m_font, std::max(40, width)).first->second;
}

int WordsView::heightForWidth(int width) const {
    const double line = Prose({}, m_font, 1).lineHeight();
    if (m_editor)
        return qCeil(std::clamp(textSize(m_editor->toPlainText() + "__", m_font, width - 20).height(), line, 6 * line));
    // Exponents and brackets extend beyond the line.
    const bool hasFormula = std::ranges::any_of(m_words, [](const Phrase& each) { return each.formula.has_value(); });
    return qCeil(std::max(line, proseFor(width).height()) + (hasFormula ? 0.35 * line : 0));
}

void WordsView::paintEvent(QPaintEvent* event) {
    const Theme& theme = *m_workspace.look().theme;
    if (m_editor)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsPlaceholder = m_words.empty() && isEditable() && m_workspace.mode() == Mode::Authoring;
    const Prose prose =
        showsPlaceholder ? Prose({{.words = accessibleName()}}, m_font, std::max(40, width())) : proseFor(width());
    const double top = std::max(0.0, std::floor((height() - prose.height()) / 2));
    const auto lineAt = [&](int y) { return (y - top) / prose.lineHeight(); };
    prose.paint(painter, {0, top}, showsPlaceholder ? faded(theme.muted(), 0.8) : m_colour, theme,
                {lineAt(event->rect().top()) - 2, lineAt(event->rect().bottom()) + 2});
    paintFocusRing(painter, *this, m_workspace.look());
}

void WordsView::beginEditing() {
    if (!isEditable() || m_editor)
        return;
    m_editor = new QPlainTextEdit(storedText(), this);
    m_editor->setObjectName(objectName());
    m_editor->setAccessibleName(accessibleName());
    m_editor->setFont(m_font);
    // The editor fits the text's own space, so that nothing below it moves.
    m_editor->document()->setDocumentMargin(0);
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_editor->setTabChangesFocus(true);
    m_editor->setUndoRedoEnabled(false);
    m_editor->moveCursor(QTextCursor::End);
    m_editor->installEventFilter(this);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_workspace.report(m_workspace.document.edit(
            accessibleName(),
            [this](Slide& slide) { textOf(slide, *m_field) = m_editor->toPlainText().left(kMostCharacters); },
            objectName()));
        updateGeometry();
    });
    m_editor->setGeometry(rect());
    m_editor->show();
    m_editor->setFocus();
    updateGeometry();
}

void WordsView::endEditing() {
    QPlainTextEdit* editor = std::exchange(m_editor, nullptr);
    if (!editor)
        return;
    editor->disconnect(this);
    editor->clearFocus();
    editor->hide();
    editor->deleteLater();
    updateGeometry();
    update();
    emit editingEnded();
}

void WordsView::mousePressEvent(QMouseEvent* /*event*/) {
    beginEditing();
}

void WordsView::focusInEvent(QFocusEvent* event) {
    // Otherwise the focus has come for a screen reader, which should read the values and not their placeholders.
    const bool isWritten = m_workspace.mode() == Mode::Authoring;
    if (isWritten && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        beginEditing();
    update();
}

void WordsView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return && isEditable())
        beginEditing();
    else
        QWidget::keyPressEvent(event);
}

void WordsView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_editor)
        m_editor->setGeometry(rect());
}

bool WordsView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride
                          ? static_cast<QKeyEvent*>(event)
                          : nullptr;
    // Undo goes to the lesson, whose history already has the typing.
    if (key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return event->type() == QEvent::ShortcutOverride;
    const bool ends =
        key && (key->key() == Qt::Key_Escape || (key->key() == Qt::Key_Return && key->modifiers() == Qt::NoModifier));
    if (ends)
        event->accept();
    const auto* focusOut = event->type() == QEvent::FocusOut ? static_cast<QFocusEvent*>(event) : nullptr;
    const bool lostFocus =
        focusOut && focusOut->reason() != Qt::PopupFocusReason && focusOut->reason() != Qt::ActiveWindowFocusReason;
    if (lostFocus || (ends && event->type() == QEvent::KeyPress))
        endEditing();
    return ends;
}

} // namespace arcwise
