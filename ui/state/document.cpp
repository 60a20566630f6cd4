#include "state/document.h"

#include "core/tr.h"
#include "lesson/edits.h"
#include "models/registry.h"

#include <QScopedValueRollback>
#include <QtConcurrentRun>

namespace arcwise {

namespace {

/// Leaving out a point does not make other data.
bool showsSameData(const Slide& a, const Slide& b) {
    if (!a.measurements || !b.measurements)
        return a.measurements == b.measurements;
    return a.measurements->points.last().y == b.measurements->points.last().y;
}

} // namespace

/// A change that has already been made, as the lesson before and after it. The two share nearly all their memory.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& name, Place before, QString mergeKey)
        : QUndoCommand(name), m_document(document), m_before(std::move(before)), m_after(document.m_place),
          m_mergeKey(std::move(mergeKey)) {}

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    void undo() override { restore(m_before); }
    void redo() override {
        if (std::exchange(m_pushed, true))
            restore(m_after);
    }

    bool mergeWith(const QUndoCommand* next) override {
        const auto& other = static_cast<const Change&>(*next);
        if (other.m_mergeKey != m_mergeKey || other.m_after.index != m_after.index)
            return false;
        m_after = other.m_after;
        return true;
    }

private:
    void restore(const Place& place) {
        m_document.m_earlierPath.clear();
        m_document.show(place, m_document.isAnotherSlide(place));
    }

    Document& m_document;
    Place m_before;
    Place m_after;
    QString m_mergeKey;
    bool m_pushed = false;
};

Document::Document(const Format& format) : m_format(format) {
    m_edits.setUndoLimit(200);
    m_rehearsalEdits.setUndoLimit(200);
    m_history.setActiveStack(&m_edits);
    connect(&m_fitWatcher, &QFutureWatcherBase::finished, this, [this] {
        if (m_fitWatcher.isCanceled() || m_fit || !m_fitInput)
            return;
        m_solved.fit = m_fit = m_fitWatcher.result();
        present();
    });
    open({.slides = {defaultSlide(defaultScenario(models().front()))}});
}

Failure Document::show(Place place, bool anotherSlide) {
    const Slide& next = place.lesson.slides.at(place.index);
    Expected<SolvedSlide> solved = solveSlide(next, m_format, &m_solved);
    if (!solved)
        return solved.problem();
    const QScopedValueRollback notifying(m_notifying, true);
    m_reframePending = m_reframePending || anotherSlide || next.scenario.model != m_exhibit.model ||
                       !showsSameData(next, slide()) || (next.inverse && next.inverse != slide().inverse);
    // A chart added to the end of what is hidden takes back nothing that was revealed.
    if (anotherSlide || next.hidden.mid(0, slide().hidden.size()) != slide().hidden)
        m_reveals = 0;
    else if (next.hidden != slide().hidden)
        m_reveals = reveals();
    m_place = std::move(place);
    m_solved = std::move(*solved);
    updateFit();
    if (anotherSlide)
        emit slideSwitched();
    present();
    return {};
}

bool Document::isAnotherSlide(const Place& place) const {
    return place.index != index() || place.lesson.slides.size() != lesson().slides.size();
}

void Document::updateFit() {
    const Slide& current = slide();
    if (!current.measurements || !current.fit) {
        m_fitInput.reset();
        return;
    }
    if (const std::pair input{*current.measurements, current.fitRequest()}; input != m_fitInput) {
        m_fitInput = input;
        const auto fit = [input] { return std::optional(fitMeasurements(input.first, input.second)); };
        m_fit = input.first.points.size() <= 500 ? fit() : std::nullopt;
        if (!m_fit)
            m_fitWatcher.setFuture(QtConcurrent::run(fit));
    }
    m_solved.fit = m_fit;
}

void Document::present() {
    const QScopedValueRollback notifying(m_notifying, true);
    const bool fresh = std::exchange(m_reframePending, false);
    if (fresh)
        m_framer.reset();
    Exhibit next = exhibitOf(slide(), m_solved, m_format, m_reveals);
    m_framer.apply(next, m_holdFraming);
    // A single step needs the comparison only if the axes moved under it.
    if (!m_inGesture)
        m_earlierPath = next.extent != m_exhibit.extent ? m_exhibit.path : Points{};
    if (fresh || next.path.empty())
        m_earlierPath.clear();
    m_exhibit = std::move(next);
    if (fresh)
        emit reframed();
    emit changed();
}

Exhibit Document::figure(const SlideEdit& adjust, std::optional<int> reveals) const {
    Slide shown = slide();
    if (adjust)
        adjust(shown);
    return exhibitOf(shown, m_solved, m_format, reveals.value_or(m_reveals));
}

Failure Document::editLesson(const QString& name, const LessonEdit& change, const QString& mergeKey) {
    if (m_notifying)
        return {};
    Place before = m_place;
    Place after = m_place;
    change(after.lesson, after.index);
    if (after.lesson == before.lesson)
        return {};
    const bool anotherSlide = isAnotherSlide(after);
    if (Failure failure = show(std::move(after), anotherSlide))
        return failure;
    m_history.activeStack()->push(
        new Change(*this, name, std::move(before), m_inGesture ? QString::number(m_gestures) : mergeKey));
    return {};
}

Failure Document::edit(const QString& name, const SlideEdit& change, const QString& mergeKey) {
    return editLesson(name, [&](Lesson& lesson, int& index) { change(lesson.slides[index]); }, mergeKey);
}

Failure Document::replace(const QString& name, const SlideEdit& change) {
    m_reframePending = true;
    Failure failure = edit(name, change);
    if (m_reframePending)
        present();
    return failure;
}

Failure Document::dragHandle(const QString& handle, Vec3 point, double t) {
    return edit(Tr::tr("Drag"),
                [&](Slide& slide) { arcwise::dragHandle(slide, handle, point, m_solved.run().motion.at(t)); });
}

void Document::beginGesture(bool holdFraming) {
    ++m_gestures;
    m_inGesture = true;
    m_holdFraming = holdFraming;
    m_earlierPath = m_exhibit.path;
}

void Document::endGesture() {
    if (!std::exchange(m_inGesture, false))
        return;
    m_holdFraming = false;
    if (m_notifying)
        return;
    m_exhibit.path.clear();
    present();
}

Failure Document::open(const Lesson& lesson, bool saved) {
    if (Failure failure = show({lesson, 0}, true))
        return failure;
    if (m_beforeRehearsal)
        m_beforeRehearsal = lesson;
    m_rehearsalEdits.clear();
    m_edits.clear();
    if (!saved)
        m_edits.resetClean();
    return {};
}

void Document::markSaved() {
    m_edits.setClean();
}

void Document::beginRehearsal() {
    m_beforeRehearsal = lesson();
    m_history.setActiveStack(&m_rehearsalEdits);
}

void Document::endRehearsal(bool keep) {
    const std::optional<Lesson> original = std::exchange(m_beforeRehearsal, {});
    m_rehearsalEdits.clear();
    m_history.setActiveStack(&m_edits);
    if (!original || *original == lesson())
        return;
    Place before{*original, std::min(index(), static_cast<int>(original->slides.size()) - 1)};
    if (keep)
        m_edits.push(new Change(*this, Tr::tr("Changes made in class"), std::move(before), {}));
    else
        show(std::move(before));
}

void Document::goToSlide(int index, bool revealed) {
    if (index < 0 || index >= lesson().slides.size() || index == this->index())
        return;
    show({lesson(), index}, true);
    if (revealed)
        setReveals(kRevealAll);
}

void Document::setReveals(int steps) {
    m_reveals = steps >= m_exhibit.revealSteps ? kRevealAll : std::max(0, steps);
    present();
}

void Document::setFormat(const Format& format) {
    m_format = format;
    m_reframePending = true;
    show(m_place);
}

void Document::reframe() {
    m_reframePending = true;
    present();
}

} // namespace arcwise
