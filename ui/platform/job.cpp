#include "platform/job.h"

#include "base/stop.h"
#include "platform/optional_parts.h"

#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

#include <algorithm>

namespace arcwise {

namespace {

QList<Job*> livingJobs;

} // namespace

Job::Job([[maybe_unused]] Threads threads) {
    livingJobs << this;
#if QT_CONFIG(thread)
    if (threads == Threads::IfAny && hasThreads()) {
        m_thread = new QThreadPool(this);
        m_thread->setMaxThreadCount(1);
    }
#endif
}

Job::~Job() {
    cancel();
    livingJobs.removeOne(this);
}

void Job::launch(std::function<Delivery()> work) {
    m_running = true;
    const auto task = [this, work = std::move(work), number = ++m_latest] { run(work, number); };
#if QT_CONFIG(thread)
    if (m_thread)
        return m_thread->start(task);
#endif
    // Wait longer than a frame, so that the window is painted first and a drag in progress keeps postponing the work.
    QTimer::singleShot(20, this, task);
}

void Job::run(const std::function<Delivery()>& work, int number) {
    const auto superseded = [this, number] { return m_latest != number; };
    if (superseded())
        return;
    const StopScope scope(superseded);
    QMetaObject::invokeMethod(
        this,
        [this, superseded, deliver = work()] {
            if (superseded())
                return;
            m_running = false;
            deliver();
        },
        Qt::QueuedConnection);
}

void Job::cancel() {
    ++m_latest;
    m_running = false;
#if QT_CONFIG(thread)
    if (m_thread)
        m_thread->waitForDone();
#endif
}

bool Job::anyRunning() {
    return std::ranges::any_of(std::as_const(livingJobs), &Job::isRunning);
}

} // namespace arcwise
