// Shows a slide's text and edits it in place.
#pragma once

#include "formula/mathml.h"
#include "formula/speech.h"
#include "platform/spoken.h"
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

/// Wrapped text with formulas in it. If it shows a `SlideText`, a click starts editing.
class WordsView : public QWidget, public Spoken {
    Q_OBJECT
public:
    /// `field` is the text that it edits, if any.
    WordsView(Workspace& workspace, const QString& id, const QString& name, std::optional<SlideText> field = {});

    /// With no words, an editable view shows its name as a placeholder.
    void setWords(const Words& words, const QFont& font, const QColor& colour);
    QString text() const { return plainText(m_words); }
    QString spokenText() const override { return speechOf(m_words); }
    QString spokenHtml() const override { return htmlOf(m_words); }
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
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isEditable() const { return m_field && !m_workspace.isPresenting(); }
    QString storedText() const { return textOf(m_workspace.document.slide(), *m_field); }
    const Prose& proseFor(int width) const;
    void endEditing();

    Workspace& m_workspace;
    std::optional<SlideText> m_field;
    Words m_words;
    QFont m_font;
    QColor m_colour;
    /// A cache, since layouts ask for the same few widths repeatedly.
    mutable std::map<int, Prose> m_proseByWidth;
    /// Null unless the text is being edited.
    QPlainTextEdit* m_editor = nullptr;
};

} // namespace arcwise
