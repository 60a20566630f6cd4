#pragma once

#include "state/framer.h"

#include <QFutureWatcher>
#include <QUndoGroup>
#include <QUndoStack>

namespace arcwise {

/// The only writer of the lesson. It solves once for each change, and offers the views the result as an Exhibit.
class Document : public QObject {
    Q_OBJECT
public:
    using SlideEdit = std::function<void(Slide&)>;
    using LessonEdit = std::function<void(Lesson&, int& index)>;

    explicit Document(const Format& format);

    const Lesson& lesson() const { return m_place.lesson; }
    int index() const { return m_place.index; }
    const Slide& slide() const { return lesson().slides[index()]; }
    const Format& format() const { return m_format; }
    /// Framed for the screen.
    const Exhibit& exhibit() const { return m_exhibit; }
    /// Framed tightly, for a file. `adjust` may change what is shown, but not what is solved.
    Exhibit figure(const SlideEdit& adjust = {}, std::optional<int> reveals = {}) const;
    /// The path before the change in progress, to compare with.
    const Points& earlierPath() const { return m_earlierPath; }
    /// The current run's values, with any unknowns found unless their answer is still hidden.
    const Scenario& solvedScenario() const {
        return m_exhibit.hidden.contains("results") ? slide().scenario : m_solved.run().scenario;
    }
    bool isFitting() const { return m_fitWatcher.isRunning(); }

    /// A change that cannot be solved is refused, and all stays as it was.
    /// Changes in one gesture, or in a row with the same `mergeKey`, are one undo step.
    Failure edit(const QString& name, const SlideEdit& change, const QString& mergeKey = {});
    Failure editLesson(const QString& name, const LessonEdit& change, const QString& mergeKey = {});
    /// The same, and then frames the new picture afresh.
    Failure replace(const QString& name, const SlideEdit& change);
    Failure dragHandle(const QString& handle, Vec3 point, double t);
    void beginGesture(bool holdFraming = false);
    void endGesture();
    QUndoGroup& history() { return m_history; }

    Failure open(const Lesson& lesson, bool saved = true);
    bool isModified() const { return !m_edits.isClean() || !m_rehearsalEdits.isClean(); }
    void markSaved();
    /// Changes made in between are apart from the lesson's own history, and are dropped unless kept.
    void beginRehearsal();
    void endRehearsal(bool keep);
    bool hasRehearsalChanges() const { return m_beforeRehearsal && *m_beforeRehearsal != lesson(); }
    /// The lesson without what was changed in front of the class.
    const Lesson& keptLesson() const { return m_beforeRehearsal ? *m_beforeRehearsal : lesson(); }

    void goToSlide(int index, bool revealed = false);
    int reveals() const { return std::min(m_reveals, m_exhibit.revealSteps); }
    void setReveals(int steps);
    void setFormat(const Format& format);
    void reframe();

signals:
    void changed();
    /// Before `changed`, when the picture is a new one: views drop their panning and slider ranges.
    void reframed();
    /// Before `changed`, when another slide or lesson is shown.
    void slideSwitched();

private:
    struct Place {
        Lesson lesson;
        int index = 0;
    };
    class Change;

    Failure show(Place place, bool anotherSlide = false);
    bool isAnotherSlide(const Place& place) const;
    void present();
    void updateFit();

    Place m_place;
    Format m_format;
    SolvedSlide m_solved;
    Exhibit m_exhibit;
    Framer m_framer;
    int m_reveals = 0;
    bool m_reframePending = false;
    /// While the views follow a change. A field that loses the focus then must not edit whatever is now shown.
    bool m_notifying = false;
    Points m_earlierPath;

    QUndoGroup m_history;
    QUndoStack m_edits{&m_history};
    QUndoStack m_rehearsalEdits{&m_history};
    std::optional<Lesson> m_beforeRehearsal;
    int m_gestures = 0;
    bool m_inGesture = false;
    bool m_holdFraming = false;

    std::optional<std::pair<Measurements, FitRequest>> m_fitInput;
    std::optional<Expected<Fit>> m_fit;
    QFutureWatcher<std::optional<Expected<Fit>>> m_fitWatcher;
};

} // namespace arcwise
