#include "state/playhead.h"

#include "base/geometry.h"

namespace arcwise {

Playhead::Playhead() {
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playhead::advance);
}

double Playhead::naturalRate() const {
    return m_timeline > 30 || (m_timeline > 0 && m_timeline < 0.1) ? niceCeiling(m_timeline / 12) : 1;
}

void Playhead::setTimeline(double length) {
    const bool atEnd = m_time >= m_timeline && !isPlaying();
    m_timeline = length;
    m_time = atEnd ? length : std::min(m_time, length);
    m_played = atEnd ? length : std::min(m_played, length);
}

void Playhead::seek(double time) {
    m_played = m_time = std::clamp(time, 0.0, m_timeline);
    emit moved();
}

void Playhead::scrub(double time) {
    m_played = m_time = std::clamp(time, 0.0, m_timeline);
    // After the video ends, the model continues without snapping.
    if (m_frameTimes.size() > 1 && m_time <= m_frameTimes.end()[-2])
        m_time = *std::ranges::min_element(m_frameTimes, {}, [time](double each) { return std::abs(each - time); });
    emit moved();
}

void Playhead::step(int count) {
    pause();
    if (!m_frameTimes.empty()) {
        const auto next = count > 0 ? std::ranges::upper_bound(m_frameTimes, m_time) - 1
                                    : std::ranges::lower_bound(m_frameTimes, m_time);
        return seek(m_frameTimes[std::clamp<std::ptrdiff_t>(next - m_frameTimes.begin() + count, 0,
                                                            std::ssize(m_frameTimes) - 1)]);
    }
    const double stride = niceCeiling(m_timeline / 100);
    const double whole = count > 0 ? std::floor(m_time / stride + 1e-6) : std::ceil(m_time / stride - 1e-6);
    seek((whole + count) * stride);
}

void Playhead::play() {
    if (m_time >= m_timeline)
        seek(0);
    m_clock.start();
    m_timer.start();
    emit playingChanged();
}

void Playhead::pause() {
    if (!isPlaying())
        return;
    m_timer.stop();
    emit playingChanged();
}

void Playhead::advance() {
    const double elapsed = static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
    m_clock.start();
    double next = m_looping && m_time >= m_timeline ? 0 : m_played + elapsed * m_speed * naturalRate();
    bool stopped = false;
    for (const double stop : m_stops)
        if (stop > m_played && stop <= next) {
            next = stop;
            stopped = true;
        }
    stopped ? seek(next) : scrub(next);
    if (stopped || (m_time >= m_timeline && !m_looping))
        pause();
}

} // namespace arcwise
