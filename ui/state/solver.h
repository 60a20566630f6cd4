// Solving a slide without blocking the window.
#pragma once

#include "lesson/slide/solved_slide.h"
#include "platform/job.h"

#include <chrono>

namespace arcwise {

/// Keeps the solution of the latest slide. A slow problem, sweep or fit is left out at first, and finished by a job.
class Solver : public QObject {
    Q_OBJECT
public:
    explicit Solver(Job::Threads threads) : m_job(threads) {}

    /// How long `solve` waits for the slow parts.
    std::chrono::milliseconds patience{25};

    /// On a failure the earlier solution stays.
    Failure solve(const Slide& slide, const Format& format);
    /// Makes the next `solve` start from scratch, as it must after a change of language.
    void forget() { m_solved = {}; }
    /// Makes the next `solve` wait for the slow parts, even if they timed out last time.
    void expectQuick() { m_slow = false; }

    const SolvedSlide& solved() const { return m_solved; }
    bool isWorking() const { return m_job.isRunning(); }
    /// The complete solution, except for a scatter's later shots. It blocks for as long as that takes.
    SolvedSlide whole() const;
    /// Makes `whole()` the current solution.
    void finish();

signals:
    /// The job has added to the solution.
    void advanced();

private:
    void finishInBackground();

    Slide m_slide;
    Format m_format;
    SolvedSlide m_solved;
    /// The last solve took longer than `patience`, so the next one goes straight to the background.
    bool m_slow = false;
    Job m_job;
};

} // namespace arcwise
