// One student's way through a homework.
#pragma once

#include "lesson/homework/assignment.h"
#include "lesson/homework/marking.h"
#include "state/kept_work.h"
#include "state/workspace.h"

namespace arcwise {

/// Shows her questions in a workspace, and keeps each change on this device. What she does in another window is taken
/// in, and never overwritten.
class StudentWork : public QObject {
    Q_OBJECT
public:
    StudentWork(Workspace& workspace, const Lesson& copy, KeptWork kept);
    ~StudentWork() override;

    const QString& name() const { return m_work.name; }
    /// With all that she has done so far, in any window.
    HandIn handIn();
    int index() const { return m_index; }
    int count() const { return static_cast<int>(m_slides.size()); }
    const Slide& slide() const { return m_slides[m_index]; }
    const Attempt& attempt() const { return m_work.attempts[m_index]; }
    /// One for each of `questionsOn`.
    std::vector<Marked> marks();
    Preview preview(int part);
    bool hasHint(int part) const {
        return !attempt().checked && attempt().hints.value(part) < m_hintCounts.value(part);
    }

    /// Keeps her work now, without the usual pause.
    void keep();
    void goTo(int index);
    void setAnswer(int part, const QString& text);
    void takeHint(int part);
    /// Settles her answers, and shows the true motion with hers beside it.
    void check();
    /// A challenge shows her own shot first, and the working when she asks for it.
    bool withholdsWorking() const { return attempt().checked && isChallenge(slide()) && !m_workingShown; }
    void showWorking();

signals:
    /// Another question is shown, or this one has been checked or changed in another window.
    void turned();

private:
    Format format() const;
    Slide withHerMotions(Slide shown);
    void show();
    void noteChange();
    void collectSketches();
    /// Returns whether the question on show has changed.
    bool mergeKeptWork();
    void catchUp();
    void write();

    Workspace& m_workspace;
    QList<Slide> m_slides;
    WorkingStyle m_style;
    QString m_file;
    HandIn m_work;
    /// The file as this window last read or wrote it.
    HandIn m_kept;
    QByteArray m_keptBytes;
    int m_index = 0;
    bool m_workingShown = false;
    std::optional<Marker> m_marker;
    QList<int> m_hintCounts;
    /// While `show` has not yet given the workspace all of her work.
    bool m_showing = false;
    bool m_sketchesStale = false;
    QTimer m_pause;
    QTimer m_watch;
};

} // namespace arcwise
