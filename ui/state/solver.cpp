#include "state/solver.h"

#include "base/stop.h"
#include "lesson/slide/feature.h"

#include <QDeadlineTimer>

namespace arcwise {
namespace {

/// Empty if solving takes longer than `time`.
std::optional<Expected<SolvedSlide>> solveWithin(std::chrono::milliseconds time, const Slide& slide,
                                                 const Format& format, const SolvedSlide* previous) {
    const StopScope scope([deadline = QDeadlineTimer(time, Qt::PreciseTimer)] { return deadline.hasExpired(); });
    Expected<SolvedSlide> solved = solveSlide(Effort::All, slide, format, previous);
    return scope.stopped() ? std::nullopt : std::optional(std::move(solved));
}

/// Adds what Effort::Quick left out, though perhaps not all the shots of a scatter.
SolvedSlide completed(const SolvedSlide& quick, const Slide& slide, const Format& format) {
    if (quick.missing == SolvedSlide::Missing::Nothing)
        return quick;
    const Expected<SolvedSlide> whole = solveSlide(Effort::Awhile, slide, format, &quick);
    if (whole)
        return *whole;
    SolvedSlide stated = quick;
    stated.missing = SolvedSlide::Missing::Nothing;
    stated.problem.message = whole.problem().message;
    return stated;
}

} // namespace

Failure Solver::solve(const Slide& slide, const Format& format) {
    // A solution's labels and messages depend on the format, so it can be reused only with the same one.
    const SolvedSlide* previous = format == m_format && !m_solved.traces.empty() ? &m_solved : nullptr;
    if (previous && solvesAlike(slide, m_slide))
        return {};
    std::optional<Expected<SolvedSlide>> solved =
        m_slow ? std::nullopt : solveWithin(patience, slide, format, previous);
    if (!solved)
        solved = solveSlide(Effort::Quick, slide, format, previous);
    if (!*solved)
        return solved->problem();
    m_solved = std::move(**solved);
    m_slide = slide;
    m_format = format;
    finishInBackground();
    return {};
}

void Solver::finishInBackground() {
    m_slow = m_solved.missing != SolvedSlide::Missing::Nothing;
    if (!m_slow) {
        if (m_job.isRunning())
            m_job.cancel();
        return;
    }
    const auto work = [slide = m_slide, format = m_format, quick = m_solved, patience = patience] {
        const QDeadlineTimer deadline(patience, Qt::PreciseTimer);
        SolvedSlide whole = completed(quick, slide, format);
        return std::pair(std::move(whole), deadline.hasExpired());
    };
    m_job.start(work, [this](const std::pair<SolvedSlide, bool>& outcome) {
        std::tie(m_solved, m_slow) = outcome;
        if (m_solved.missing != SolvedSlide::Missing::Nothing)
            finishInBackground();
        emit advanced();
    });
}

SolvedSlide Solver::whole() const {
    return completed(m_solved, m_slide, m_format);
}

void Solver::finish() {
    m_job.cancel();
    m_solved = whole();
    finishInBackground();
}

} // namespace arcwise
