// The teacher's own window, for a second screen during a presentation.
#pragma once

#include "state/workspace.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>

namespace arcwise {

/// Shows the notes, the answer and the next slide.
class TeacherWindow : public QWidget {
    Q_OBJECT
public:
    TeacherWindow(Workspace& workspace, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    /// Delays the refresh, so that a slider drag does not wait for the pictures.
    QTimer m_refreshTimer;
    QLabel* m_heading;
    QLabel* m_nextReveal;
    QPlainTextEdit* m_notes = new QPlainTextEdit;
    QLabel* m_answer;
    QLabel* m_answerPicture = new QLabel;
    QLabel* m_next;
    QLabel* m_nextPicture = new QLabel;
};

} // namespace arcwise
