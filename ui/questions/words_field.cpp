#include "questions/words_field.h"

#include "base/tr.h"
#include "lesson/question/pasted_question.h"
#include "views/controls/widgets.h"
#include "views/figure/form_dialog.h"

#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>

namespace arcwise {
namespace {

constexpr size_t kMostNumberButtons = 8;

class PasteAwareEditor : public QPlainTextEdit {
public:
    /// Takes a paste that replaces all of the text. Optional.
    std::function<void(const QString&)> takeWhole;
    /// Takes the undo key once there is no typing left to undo.
    std::function<void()> undoEarlier;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event == QKeySequence::Undo && !document()->isUndoAvailable())
            QTimer::singleShot(0, this, undoEarlier);
        else
            QPlainTextEdit::keyPressEvent(event);
    }

    void insertFromMimeData(const QMimeData* source) override {
        if (takeWhole && textCursor().selectedText().size() == toPlainText().size())
            takeWhole(source->text());
        else
            QPlainTextEdit::insertFromMimeData(source);
    }
};

} // namespace

WordsField::WordsField(QuestionDraft& draft, int part, const QString& name, int lines)
    : m_draft(draft), m_part(part), m_numbers(row({}, 6)) {
    auto* editor =
        named(new PasteAwareEditor, part == kStem ? QString("stem") : QString("part_words%1").arg(part), name);
    m_editor = editor;
    editor->setPlaceholderText(name);
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(lines * editor->fontMetrics().lineSpacing() + 16);
    if (part == kStem)
        editor->takeWhole = [&draft](const QString& text) { draft.takeWhole(text); };
    editor->undoEarlier = [&draft] { draft.undo(); };
    setFocusProxy(editor);
    QVBoxLayout* layout = column(this, {}, 3);
    layout->addWidget(editor);
    layout->addLayout(m_numbers);
    connect(editor, &QPlainTextEdit::textChanged, this, [this] {
        m_draft.type([this](Slide& slide) {
            (m_part == kStem ? slide.question.text : slide.question.parts[m_part].text) =
                m_editor->toPlainText().left(kMostCharacters);
        });
    });
}

QString WordsField::stored() const {
    return m_part == kStem ? m_draft.slide().question.text : m_draft.parts().at(m_part).text;
}

void WordsField::sync() {
    if (m_editor->toPlainText() != stored()) {
        const QSignalBlocker quiet(m_editor);
        m_editor->setPlainText(stored());
        m_editor->moveCursor(QTextCursor::End);
    }
    if (std::exchange(m_shown, stored()) == stored())
        return;
    removeAll(*m_numbers);
    QWidget* previous = m_editor;
    const auto addButton = [&](const QString& id, const QString& text, const QString& name) {
        QPushButton* button = named(new QPushButton(menuText(text)), id, name);
        button->setAutoDefault(false);
        m_numbers->addWidget(button);
        setTabOrder(std::exchange(previous, button), button);
        return button;
    };
    if (m_part == kStem && !readPastedQuestion(stored(), m_draft.slide().model()).parts.isEmpty()) {
        connect(
            addButton("split", WindowTr::tr("Split into parts"), {}), &QPushButton::clicked, this,
            [this] {
                m_draft.takeWhole(stored());
                focusNextNumber();
            },
            Qt::QueuedConnection);
        return m_numbers->addStretch();
    }
    std::vector<Literal> numbers = unlinkedNumbers(m_draft.slide(), m_part);
    numbers.resize(std::min(numbers.size(), kMostNumberButtons));
    if (!numbers.empty()) {
        QLabel* prompt = plainLabel(WindowTr::tr("Say what each number is:"), QPalette::PlaceholderText);
        prompt->setWordWrap(false);
        m_numbers->addWidget(prompt);
    }
    for (const Literal& number : numbers) {
        QPushButton* button =
            addButton("number:" + number.text, number.text, WindowTr::tr("Say what %1 is").arg(number.text));
        connect(button, &QPushButton::clicked, this, [=, this] { offerMeanings(*button, number); });
    }
    m_numbers->addStretch();
}

void WordsField::focusNextNumber() {
    QWidget* next = m_numbers->count() > 2 ? m_numbers->itemAt(1)->widget() : m_editor;
    next->setFocus();
}

void WordsField::offerMeanings(QWidget& button, const Literal& number) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const NumberMeaning& meaning : meaningsOf(number, m_draft.slide(), m_part))
        menu->addAction(menuText(meaning.label), this, [this, linked = meaning.slide] {
            m_draft.edit([&](Slide& slide) { slide = linked; });
            focusNextNumber();
        });
    if (menu->isEmpty())
        menu->addAction(WindowTr::tr("No value of this model has that unit"))->setEnabled(false);
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

} // namespace arcwise
