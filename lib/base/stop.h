// Cancels a long computation without passing a token through every function.
#pragma once

#include <functional>

namespace arcwise {

/// While this object exists, work on this thread stops once `wanted` returns true. Discard the result of stopped work.
class StopScope {
public:
    explicit StopScope(std::function<bool()> wanted);
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    ~StopScope();

    /// Whether any work was stopped.
    bool stopped() const { return m_stopped; }

private:
    friend bool stopRequested();

    std::function<bool()> m_wanted;
    StopScope* m_outer;
    bool m_stopped = false;
};

bool stopRequested();

} // namespace arcwise
