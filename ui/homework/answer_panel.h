// The panel in which a student types answers and sees how they were marked.
#pragma once

#include "state/student_work.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace arcwise {

class AnswerPanel : public QWidget {
    Q_OBJECT
public:
    AnswerPanel(Workspace& workspace, StudentWork& work);

signals:
    void handInRequested();
    void otherStudentRequested();

private:
    void refresh();
    void addPart(int part, const QString& ask, const std::optional<Marked>& marked);
    /// The current part, or else the next one that has a hint left. -1 if none has.
    int partToHint() const;
    void showHints();
    void showReading(int part);
    void check();

    Workspace& m_workspace;
    StudentWork& m_work;
    QVBoxLayout* m_rows = new QVBoxLayout;
    QList<QLineEdit*> m_fields;
    /// For each field: how its entry was read or, once checked, how it was marked.
    QList<QLabel*> m_verdicts;
    int m_currentPart = 0;
    QBoxLayout* m_buttons = nullptr;
    QLabel* m_guide;
    QLabel* m_questionNumber;
    QPushButton* m_hint = new QPushButton;
    QPushButton* m_check = new QPushButton;
    QPushButton* m_back;
    QPushButton* m_next;
    /// The buttons, in tab order.
    QList<QWidget*> m_actions;
};

} // namespace arcwise
