// What the teacher sees on her own screen while the class sees the slide.
#pragma once

#include "state/workspace.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>

namespace arcwise {

/// Her notes, the answer and the next slide.
class TeacherWindow : public QWidget {
    Q_OBJECT
public:
    TeacherWindow(Workspace& workspace, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    /// So that a slider's steps do not wait for the pictures.
    QTimer m_later;
    QLabel* m_heading;
    QLabel* m_coming;
    QPlainTextEdit* m_notes = new QPlainTextEdit;
    QLabel* m_answer;
    QLabel* m_answerPicture = new QLabel;
    QLabel* m_next;
    QLabel* m_nextPicture = new QLabel;
};

} // namespace arcwise
