// Lets a caller end a long computation early, without a token in every signature.
#pragma once

#include <functional>

namespace arcwise {

/// While it lives, work on this thread gives up once `wanted` returns true. What that work returns means nothing.
class StopScope {
public:
    explicit StopScope(std::function<bool()> wanted);
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    ~StopScope();

    /// Whether any work was told to give up.
    bool stopped() const { return m_stopped; }

private:
    friend bool stopRequested();

    std::function<bool()> m_wanted;
    StopScope* m_outer;
    bool m_stopped = false;
};

bool stopRequested();

} // namespace arcwise
