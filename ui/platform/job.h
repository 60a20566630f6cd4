// Work that must not hold up the window.
#pragma once

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>

class QThreadPool;

namespace arcwise {

/// Runs one piece of work at a time, and the latest wins: starting another stops the one before, whose result is
/// dropped. Without threads the work runs on the window's own, once the events that are waiting have been handled.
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
    /// Returns once the work has ended.
    void cancel();

    static bool anyRunning();

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery()> work);
    void run(const std::function<Delivery()>& work, int number);

    /// Null without threads.
    QThreadPool* m_thread = nullptr;
    /// The number of the only work that still counts.
    std::atomic<int> m_latest = 0;
    bool m_running = false;
};

} // namespace arcwise
