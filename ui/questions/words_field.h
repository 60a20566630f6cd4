// The field for a stem or a part's words, with a button for each number that is not linked yet.
#pragma once

#include "questions/question_draft.h"
#include <QBoxLayout>
#include <QPlainTextEdit>

namespace arcwise {

class WordsField : public QWidget {
public:
    /// `part` may be `kStem`.
    WordsField(QuestionDraft& draft, int part, const QString& name, int lines);

    void sync();

private:
    QString stored() const;
    /// For when the button that had the focus has gone.
    void focusNextNumber();
    void offerMeanings(QWidget& button, const Literal& number);

    QuestionDraft& m_draft;
    int m_part;
    QPlainTextEdit* m_editor;
    QBoxLayout* m_numbers;
    /// The text for which the buttons were made.
    std::optional<QString> m_shown;
};

} // namespace arcwise
