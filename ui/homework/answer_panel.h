// Where a pupil types her answers, and reads how she did.
#pragma once

#include "state/pupil_work.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace arcwise {

class AnswerPanel : public QWidget {
    Q_OBJECT
public:
    AnswerPanel(Workspace& workspace, PupilWork& work);

signals:
    void handInRequested();

private:
    void refresh();
    void showHints();
    void check();

    Workspace& m_workspace;
    PupilWork& m_work;
    QVBoxLayout* m_rows = new QVBoxLayout;
    QList<QLabel*> m_verdicts;
    QBoxLayout* m_buttons = nullptr;
    QLabel* m_guide;
    QLabel* m_place;
    QPushButton* m_hint = new QPushButton;
    QPushButton* m_check = new QPushButton;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace arcwise
