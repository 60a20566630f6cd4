// The slide's words, and the way through its reveals.
#pragma once

#include "state/workspace.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace arcwise {

/// The slide's title and question, with the buttons that reveal its answers and turn the slides.
class QuestionBar : public QWidget {
    Q_OBJECT
public:
    explicit QuestionBar(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_title;
    QLabel* m_question;
    QLabel* m_position;
    QToolButton* m_back;
    QToolButton* m_erase;
    QToolButton* m_showAll;
    QPushButton* m_next = new QPushButton;
};

} // namespace arcwise
