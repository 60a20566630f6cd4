// A slide's words on the screen.
#pragma once

#include "render/formulas/prose.h"
#include "state/workspace.h"

#include <QPlainTextEdit>

#include <map>

namespace arcwise {

/// The texts of a slide that are edited where they are shown.
enum class SlideText { Title, Question, Answer };

template <typename AnySlide>
auto& textOf(AnySlide& slide, SlideText text) {
    return text == SlideText::Title      ? slide.title
           : text == SlideText::Question ? slide.question.text
                                         : slide.question.answer;
}

/// Wrapped text with formulas in it. A click on one of the slide's own texts edits it where it stands.
class WordsView : public QWidget {
    Q_OBJECT
public:
    /// `field` is the text that it edits, if any.
    WordsView(Workspace& workspace, const QString& id, const QString& name, std::optional<SlideText> field = {});

    /// With none, it shows its name faintly while it can be edited.
    void setWords(const Words& words, const QFont& font, const QColor& colour);
    QString text() const { return plainText(m_words); }
    bool isEditing() const { return m_editor != nullptr; }
    void beginEditing();

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void editingEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isEditable() const { return m_field && !m_workspace.isPresenting(); }
    QString typed() const { return textOf(m_workspace.document.slide(), *m_field); }
    const Prose& proseFor(int width) const;
    void endEditing();

    Workspace& m_workspace;
    std::optional<SlideText> m_field;
    Words m_words;
    QFont m_font;
    QColor m_colour;
    /// By width, since a layout asks for the same few again and again.
    mutable std::map<int, Prose> m_laidOut;
    /// Only while it is being edited.
    QPlainTextEdit* m_editor = nullptr;
};

} // namespace arcwise
