// The open lesson, with its undo, its reveals and its solved slide.
#pragma once

#include "lesson/lesson.h"
#include "platform/job.h"
#include "state/clip_keeper.h"
#include "state/framer.h"

#include <QUndoGroup>
#include <QUndoStack>

namespace arcwise {

/// The only writer of the lesson. It solves once for each change, and offers the views the result as an Exhibit.
class Document : public QObject {
    Q_OBJECT
public:
    using SlideEdit = std::function<void(Slide&)>;
    using LessonEdit = std::function<void(Lesson&, int& index)>;

    explicit Document(const Format& format, Job::Threads threads = Job::Threads::IfAny);

    const Lesson& lesson() const { return m_place.lesson; }
    int index() const { return m_place.index; }
    const Slide& slide() const { return lesson().slides[index()]; }
    /// With the lesson's manner.
    const Format& format() const { return m_format; }
    /// Framed for the screen.
    const Exhibit& exhibit() const { return m_exhibit; }
    /// Framed tightly, for a file, and without a video's pictures.
    /// `adjust` may change what is shown, but not what is solved.
    Exhibit figure(const SlideEdit& adjust = {}, const std::optional<Revealed>& revealed = {}) const;
    /// The path before the change in progress, to compare with.
    const Points& earlierPath() const { return m_earlierPath; }
    /// The current run's values, with any unknowns found unless their answer is still hidden.
    Scenario solvedScenario() const;
    /// Whether a problem, a sweep or a fit is still being worked out.
    bool isWorking() const { return m_job.isRunning(); }
    /// How long a change waits for those before it is shown without them.
    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }

    /// A change that cannot be solved or saved is refused, and all stays as it was.
    /// Changes in one gesture, or in a row with the same `mergeKey`, are one undo step.
    Failure edit(const QString& name, const SlideEdit& change, const QString& mergeKey = {});
    Failure editLesson(const QString& name, const LessonEdit& change, const QString& mergeKey = {});
    /// The same, and then frames the new picture afresh.
    Failure replace(const QString& name, const SlideEdit& change);
    Failure dragHandle(const QString& handle, Vec3 point, double t);
    /// It ends at the latest when its slide or its model does.
    void beginGesture(bool holdFraming = false);
    void endGesture();
    QUndoGroup& history() { return m_history; }
    ClipKeeper& clips() { return m_clips; }

    Failure open(const Lesson& lesson, bool saved = true);
    bool isModified() const { return !m_edits.isClean() || !m_rehearsalEdits.isClean(); }
    /// Whether the lesson differs from the one that was opened in nothing but where its sliders were dragged.
    bool hasOnlyMovedSliders() const;
    /// A value that was typed counts as work, unlike one that was dragged to.
    void noteTypedValue() { m_valueTyped = true; }
    void markSaved();
    /// No Undo takes it back. A new assignment in it is unsaved work.
    void setRecord(const HomeworkRecord& record);
    /// Changes made in between are apart from the lesson's own history, and are dropped unless kept.
    void beginRehearsal();
    /// Keeps or drops the changes so far, and goes on rehearsing.
    void settleRehearsal(bool keep);
    void endRehearsal(bool keep);
    bool hasRehearsalChanges() const { return m_beforeRehearsal && *m_beforeRehearsal != lesson(); }

    void goToSlide(int index);
    const Revealed& revealed() const { return m_revealed; }
    int reveals() const { return m_exhibit.reveals.plan.stepsIn(m_revealed); }
    /// One press of a clicker: the next reveal, or else the next slide. Backwards likewise.
    void step(bool forwards);
    void revealAll();
    void reveal(const Revealed& revealed);

    const Perusal& perusal() const { return m_perusal; }
    void setPerusal(const Perusal& perusal);
    void setManner(const Manner& manner);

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
    class Change;

    /// How much of the view's state outlives a change.
    enum class Continuity { Same, NewQuestion, AnotherSlide };

    Failure show(Place place, Continuity continuity);
    Continuity continuityTo(const Place& place) const;
    Expected<SolvedSlide> solvePromptly(const Slide& next, const Format& format);
    void finishInBackground();
    /// With nothing missing but a scatter's later shots, however long that takes.
    SolvedSlide wholeSolution() const;
    void carryReveals(const Slide& next);
    /// With `compare`, the path before stays in sight if the axes move.
    void present(bool compare = true);

    Place m_place;
    Format m_format;
    SolvedSlide m_solved;
    Exhibit m_exhibit;
    Framer m_framer;
    ClipKeeper m_clips;
    Revealed m_revealed;
    Perusal m_perusal;
    /// The slides that were left with everything shown. Stepping back on to any other puts its question.
    QSet<int> m_answered;
    bool m_reframePending = false;
    /// While the views follow a change. A field that loses the focus then must not edit whatever is now shown.
    bool m_notifying = false;
    Points m_earlierPath;

    QUndoGroup m_history;
    QUndoStack m_edits{&m_history};
    QUndoStack m_rehearsalEdits{&m_history};
    std::optional<Lesson> m_beforeRehearsal;
    /// None where that lesson was itself unsaved work.
    std::optional<Lesson> m_opened;
    bool m_valueTyped = false;
    int m_gestures = 0;
    QStringList m_lostInGesture;
    bool m_inGesture = false;
    bool m_holdFraming = false;

    std::chrono::milliseconds m_patience{25};
    /// The last solving outlasted the patience, so the next is not waited for at all.
    bool m_slow = false;
    Job m_job;
};

} // namespace arcwise
