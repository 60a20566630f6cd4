// One pupil's way through a homework.
#pragma once

#include "lesson/homework/assignment.h"
#include "lesson/homework/hand_in.h"
#include "lesson/homework/marking.h"
#include "state/workspace.h"

namespace arcwise {

/// Shows her questions in a workspace, and keeps each change on this machine.
class PupilWork : public QObject {
    Q_OBJECT
public:
    /// She goes on where she left off, if she has begun under this name.
    PupilWork(Workspace& workspace, const Lesson& copy, const QString& name);
    ~PupilWork() override;

    const HandIn& handIn() const { return m_work; }
    int index() const { return m_index; }
    int count() const { return static_cast<int>(m_slides.size()); }
    const Slide& slide() const { return m_slides[m_index]; }
    const Attempt& attempt() const { return m_work.attempts[m_index]; }
    /// One for each of `questionsOn`.
    std::vector<Marked> marks();
    bool hasHint() const;

    void goTo(int index);
    void setAnswer(int which, const QString& text);
    void takeHint();
    /// Settles her answers, and shows the truth with hers beside it.
    void check();
    /// A challenge shows her own shot first, and the working when she asks for it.
    bool withholdsWorking() const { return attempt().checked && isChallenge(slide()) && !m_workingShown; }
    void showWorking();

signals:
    /// Another question, or this one has been checked.
    void turned();

private:
    QString keptName() const;
    void show();
    void noteChange();
    void keep();

    Workspace& m_workspace;
    QList<Slide> m_slides;
    Manner m_manner;
    HandIn m_work;
    int m_index = 0;
    bool m_workingShown = false;
    std::optional<Marker> m_marker;
    /// While `show` has not yet given the workspace all of her work.
    bool m_showing = false;
    QTimer m_pause;
};

} // namespace arcwise
