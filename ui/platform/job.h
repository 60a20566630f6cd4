// Background work that must not block the window.
#pragma once

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>

class QThreadPool;

namespace arcwise {

/// Runs one task at a time. Starting another stops the previous one and discards its result. Without threads, the task
/// runs on the GUI thread after the pending events have been handled.
class Job : public QObject {
    Q_OBJECT

public:
    enum class Threads { IfAny, None };

    explicit Job(Threads threads = Threads::IfAny);
    ~Job() override;

    /// `work` must own all that it uses, and should end early on `stopRequested()`. `done` gets its result on this
    /// thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)]() -> Delivery {
            return [done, result = work()] { done(result); };
        });
    }

    bool isRunning() const { return m_running; }
    /// Blocks until the task has stopped.
    void cancel();

    static bool anyRunning();

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery()> work);
    void run(const std::function<Delivery()>& work, int number);

    /// Null without threads.
    QThreadPool* m_thread = nullptr;
    /// The serial number of the latest task. The results of all others are discarded.
    std::atomic<int> m_latest = 0;
    bool m_running = false;
};

} // namespace arcwise
