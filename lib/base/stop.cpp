#include "base/stop.h"

#include <utility>

namespace arcwise {

namespace {

thread_local StopScope* innermostScope = nullptr;

} // namespace

StopScope::StopScope(std::function<bool()> wanted)
    : m_wanted(std::move(wanted)), m_outer(std::exchange(innermostScope, this)) {}

StopScope::~StopScope() {
    innermostScope = m_outer;
}

bool stopRequested() {
    StopScope* scope = innermostScope;
    if (scope && !scope->m_stopped)
        scope->m_stopped = scope->m_wanted();
    return scope && scope->m_stopped;
}

} // namespace arcwise
