// The open lesson, with its undo history, its reveal state and the solution of the current slide.
#pragma once

#include "lesson/lesson.h"
#include "state/clip_keeper.h"
#include "state/framer.h"
#include "state/revealer.h"
#include "state/solver.h"

#include <QUndoGroup>
#include <QUndoStack>

namespace arcwise {

/// The only writer of the lesson. It solves once for each change, and offers the views the result as a view model.
class Document : public QObject {
    Q_OBJECT
public:
    using SlideEdit = std::function<void(Slide&)>;
    using LessonEdit = std::function<void(Lesson&, int& index)>;

    explicit Document(const Format& format, Job::Threads threads = Job::Threads::IfAny);

    const Lesson& lesson() const { return m_place.lesson; }
    int index() const { return m_place.index; }
    const Slide& slide() const { return lesson().slides[index()]; }
    /// Includes the lesson's working style.
    const Format& format() const { return m_format; }
    /// Framed for the screen.
    const ViewModel& viewModel() const { return m_viewModel; }
    /// A view model for export: tightly framed, and without video frames. `adjust` may change what is shown, but not
    /// what is solved.
    ViewModel figure(const SlideEdit& adjust = {}, const std::optional<Revealed>& revealed = {}) const;
    /// The path before the change in progress, to compare with.
    const Points& earlierPath() const { return m_earlierPath; }
    /// The current run's values, with any unknowns found unless their answer is still hidden.
    Scenario solvedScenario() const;

    /// Applies an edit. One that cannot be solved or saved is refused, and nothing changes. Edits in one gesture, or
    /// consecutive edits with the same `mergeKey`, are one undo step. An edit made while the views are being notified
    /// is validated at once and applied afterwards.
    Failure edit(const QString& name, const SlideEdit& change, const QString& mergeKey = {});
    Failure editLesson(const QString& name, const LessonEdit& change, const QString& mergeKey = {});
    /// Like `edit`, and then resets the framing.
    Failure replace(const QString& name, const SlideEdit& change);
    Failure dragHandle(const QString& handle, Vec3 point, double t);
    /// Starts a drag. It also ends if the slide or its model is switched.
    void beginGesture(bool holdFraming = false);
    void endGesture();
    QUndoGroup& history() { return m_history; }
    bool isSolving() const { return m_solver.isWorking(); }
    /// How long an edit waits for the slow parts of its solution.
    void setPatience(std::chrono::milliseconds patience) { m_solver.patience = patience; }
    ClipKeeper& clips() { return m_clips; }

    Failure open(const Lesson& lesson, bool saved = true);
    bool isModified() const { return !m_edits.isClean() || !m_rehearsalEdits.isClean(); }
    /// Whether the lesson differs from the one that was opened in nothing but where its sliders were dragged.
    bool hasOnlyMovedSliders() const;
    /// A value that was typed counts as work, unlike one that was dragged to.
    void noteTypedValue() { m_valueTyped = true; }
    void markSaved() { m_edits.setClean(); }
    /// This cannot be undone. A new assignment or correction in the record marks the lesson as modified.
    void setRecord(const HomeworkRecord& record);
    /// Changes made during a rehearsal have their own undo history, and are discarded unless kept.
    void beginRehearsal();
    /// Keeps or drops the changes so far, and goes on rehearsing.
    void settleRehearsal(bool keep);
    void endRehearsal(bool keep);
    bool hasRehearsalChanges() const { return m_beforeRehearsal && *m_beforeRehearsal != lesson(); }

    void goToSlide(int index);
    const Revealed& revealed() const { return m_revealer.revealed(); }
    int reveals() const { return m_viewModel.reveals.plan.stepsIn(revealed()); }
    /// One press of a clicker: the next or previous reveal, or else the next or previous slide.
    void step(bool forwards);
    void revealAll();
    /// Reveals all but the results, so that the question stays on the screen.
    void revealWorking();
    void reveal(const Revealed& revealed);

    const WorkingFocus& workingFocus() const { return m_workingFocus; }
    void setWorkingFocus(const WorkingFocus& workingFocus);

    /// Solves everything again, which also applies a change of language.
    void setFormat(const Format& format);
    void reframe();

signals:
    void changed();
    /// Emitted before `changed` when the framing is reset. Views reset their panning and slider ranges.
    void reframed();
    /// Emitted before `changed` when another slide or lesson is shown.
    void slideSwitched();
    /// Emitted before `changed` when the object of a drag may no longer exist. Views end their drags.
    void interrupted();
    /// The record of the homework has something new to save.
    void recordChanged();
    /// An edit has removed these items from the slide.
    void dropped(const QStringList& names);
    /// A change of model has set these aside, until the slide returns to the model with this name.
    void leftWithModel(const QStringList& names, const QString& model);
    /// An edit that had to wait, and whose caller has therefore returned, could not be applied.
    void refused(const Problem& problem);
    /// Emitted after `changed` when another lesson has been opened.
    void opened();

private:
    struct Place {
        Lesson lesson;
        int index = 0;
    };
    /// A drag, whose many edits are one undo step.
    struct Gesture {
        bool holdsFraming;
        QStringList lost = {};
    };
    /// An edit that was made while the views were being notified of another change.
    struct WaitingEdit {
        QString name;
        Place place;
        QString mergeKey;
    };
    class Change;

    /// How much of the view state survives a change.
    enum class Continuity { Same, NewQuestion, AnotherSlide };

    Failure postpone(const QString& name, const LessonEdit& change, const QString& mergeKey);
    void applyWaitingEdits();
    Failure show(Place place, Continuity continuity);
    Continuity continuityTo(const Place& place) const;
    /// Rebuilds the view model and notifies the views. With `compare`, the previous path stays visible if the axes
    /// move.
    void present(bool compare = true);

    Place m_place;
    Format m_format;
    ViewModel m_viewModel;
    Framer m_framer;
    ClipKeeper m_clips;
    Revealer m_revealer;
    WorkingFocus m_workingFocus;
    bool m_reframePending = false;
    /// True while the views are being notified of a change, which they read from `m_place` and `m_viewModel`.
    bool m_notifying = false;
    bool m_draggingHandle = false;
    QList<WaitingEdit> m_waiting;
    Points m_earlierPath;

    QUndoGroup m_history;
    QUndoStack m_edits{&m_history};
    QUndoStack m_rehearsalEdits{&m_history};
    std::optional<Lesson> m_beforeRehearsal;
    /// The lesson as it was opened. Empty if it was opened as unsaved work.
    std::optional<Lesson> m_opened;
    bool m_valueTyped = false;
    int m_gestures = 0;
    std::optional<Gesture> m_gesture;

    Solver m_solver;
};

} // namespace arcwise
