// The open lesson, with its undo, its reveals and its solved slide.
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
    /// With the lesson's style of working.
    const Format& format() const { return m_format; }
    /// Framed for the screen.
    const ViewModel& viewModel() const { return m_viewModel; }
    /// Framed tightly, for a file, and without a video's pictures.
    /// `adjust` may change what is shown, but not what is solved.
    ViewModel figure(const SlideEdit& adjust = {}, const std::optional<Revealed>& revealed = {}) const;
    /// The path before the change in progress, to compare with.
    const Points& earlierPath() const { return m_earlierPath; }
    /// The current run's values, with any unknowns found unless their answer is still hidden.
    Scenario solvedScenario() const;

    /// A change that cannot be solved or saved is refused, and all stays as it was.
    /// Changes in one gesture, or in a row with the same `mergeKey`, are one undo step.
    /// One that is made while the views follow another change is checked at once, and shown straight afterwards.
    Failure edit(const QString& name, const SlideEdit& change, const QString& mergeKey = {});
    Failure editLesson(const QString& name, const LessonEdit& change, const QString& mergeKey = {});
    /// The same, and then frames the new picture afresh.
    Failure replace(const QString& name, const SlideEdit& change);
    Failure dragHandle(const QString& handle, Vec3 point, double t);
    /// It ends at the latest when its slide or its model does.
    void beginGesture(bool holdFraming = false);
    void endGesture();
    QUndoGroup& history() { return m_history; }
    const Solver& solver() const { return m_solver; }
    Solver& solver() { return m_solver; }
    ClipKeeper& clips() { return m_clips; }

    Failure open(const Lesson& lesson, bool saved = true);
    bool isModified() const { return !m_edits.isClean() || !m_rehearsalEdits.isClean(); }
    /// Whether the lesson differs from the one that was opened in nothing but where its sliders were dragged.
    bool hasOnlyMovedSliders() const;
    /// A value that was typed counts as work, unlike one that was dragged to.
    void noteTypedValue() { m_valueTyped = true; }
    void markSaved() { m_edits.setClean(); }
    /// No Undo takes it back. A new assignment in it is unsaved work.
    void setRecord(const HomeworkRecord& record);
    /// Changes made in between are apart from the lesson's own history, and are dropped unless kept.
    void beginRehearsal();
    /// Keeps or drops the changes so far, and goes on rehearsing.
    void settleRehearsal(bool keep);
    void endRehearsal(bool keep);
    bool hasRehearsalChanges() const { return m_beforeRehearsal && *m_beforeRehearsal != lesson(); }

    void goToSlide(int index);
    const Revealed& revealed() const { return m_revealer.revealed(); }
    int reveals() const { return m_viewModel.reveals.plan.stepsIn(revealed()); }
    /// One press of a clicker: the next reveal, or else the next slide. Backwards likewise.
    void step(bool forwards);
    void revealAll();
    void reveal(const Revealed& revealed);

    const WorkingFocus& workingFocus() const { return m_workingFocus; }
    void setWorkingFocus(const WorkingFocus& workingFocus);

    /// Solves everything afresh, which also puts it in a new language.
    void setFormat(const Format& format);
    void reframe();

signals:
    void changed();
    /// Before `changed`, when the picture is a new one: views drop their panning and slider ranges.
    void reframed();
    /// Before `changed`, when another slide or lesson is shown.
    void slideSwitched();
    /// Before `changed`, when what a hand may be holding has gone. Views let go of it.
    void interrupted();
    /// A change has taken these off the slide.
    void dropped(const QStringList& names);
    /// A change of model has set these aside, until the slide returns to the model with this name.
    void leftWithModel(const QStringList& names, const QString& model);
    /// After `changed`, when another lesson has taken this one's place.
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
    /// An edit that was made while the views were following another change.
    struct WaitingEdit {
        QString name;
        Place place;
        QString mergeKey;
    };
    class Change;

    /// How much of the view's state outlives a change.
    enum class Continuity { Same, NewQuestion, AnotherSlide };

    Failure postpone(const QString& name, const LessonEdit& change, const QString& mergeKey);
    void applyWaitingEdits();
    Failure show(Place place, Continuity continuity);
    Continuity continuityTo(const Place& place) const;
    /// With `compare`, the path before stays in sight if the axes move.
    void present(bool compare = true);

    Place m_place;
    Format m_format;
    ViewModel m_viewModel;
    Framer m_framer;
    ClipKeeper m_clips;
    Revealer m_revealer;
    WorkingFocus m_workingFocus;
    bool m_reframePending = false;
    /// While the views follow a change, which they read from `m_place` and `m_viewModel`.
    bool m_notifying = false;
    QList<WaitingEdit> m_waiting;
    Points m_earlierPath;

    QUndoGroup m_history;
    QUndoStack m_edits{&m_history};
    QUndoStack m_rehearsalEdits{&m_history};
    std::optional<Lesson> m_beforeRehearsal;
    /// None where that lesson was itself unsaved work.
    std::optional<Lesson> m_opened;
    bool m_valueTyped = false;
    int m_gestures = 0;
    std::optional<Gesture> m_gesture;

    Solver m_solver;
};

} // namespace arcwise
