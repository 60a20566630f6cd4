// The panel in which a student types answers and sees how they were marked.
#pragma once

#include "homework/answer_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace arcwise {

class AnswerPanel : public QWidget {
    Q_OBJECT
public:
    /// How the student ends her work.
    enum class Ending { HandIn, FinishInLms, Close };

    AnswerPanel(Workspace& workspace, StudentWork& work, Ending ending);
    ~AnswerPanel() override;

signals:
    void endRequested();
    void otherStudentRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QString guidance() const;
    /// The current part, or else the next one that has a hint left. -1 if none has.
    int partToHint() const;
    /// Tab passes through every part on its way to the button, so the student is then asked which part she means.
    QList<int> hintChoices() const;
    QString hintText(int part) const;
    void askForHint();
    void takeHint(int part);
    void showHints();
    void check();
    void useAttempt();
    void announceVerdicts();
    QStringList spokenWorking() const;

    Workspace& m_workspace;
    StudentWork& m_work;
    QVBoxLayout* m_rows = new QVBoxLayout;
    QList<AnswerRow*> m_parts;
    int m_currentPart = 0;
    bool m_hasTabbedToHint = false;
    QBoxLayout* m_buttons = nullptr;
    QLabel* m_guide;
    QLabel* m_questionNumber;
    QPushButton* m_hint = new QPushButton;
    QPushButton* m_check = new QPushButton;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_end = nullptr;
    /// The buttons, in tab order.
    QList<QWidget*> m_actions;
};

} // namespace arcwise
