// Where a student types her answers, and reads how she did.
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
    /// The part that she is working on, or else the next that has a hint left. -1 if none has.
    int partToHint() const;
    void showHints();
    void showReading(int part);
    void check();

    Workspace& m_workspace;
    StudentWork& m_work;
    QVBoxLayout* m_rows = new QVBoxLayout;
    QList<QLineEdit*> m_fields;
    /// How each entry was read, and then how it was marked.
    QList<QLabel*> m_verdicts;
    int m_part = 0;
    QBoxLayout* m_buttons = nullptr;
    QLabel* m_guide;
    QLabel* m_place;
    QPushButton* m_hint = new QPushButton;
    QPushButton* m_check = new QPushButton;
    QPushButton* m_back;
    QPushButton* m_next;
    /// In the order in which Tab reaches them.
    QList<QWidget*> m_actions;
};

} // namespace arcwise
