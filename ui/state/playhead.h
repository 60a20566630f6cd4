// The moment of the motion that is shown.
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <vector>

namespace arcwise {

/// The playback clock. It only selects the moment to show, so speed and frame rate never change a path.
class Playhead : public QObject {
    Q_OBJECT
public:
    Playhead();

    double time() const { return m_time; }
    double timeline() const { return m_timeline; }
    bool isPlaying() const { return m_timer.isActive(); }
    /// Seconds of motion per real second at normal speed. It is 1 unless the motion is very short or very long.
    double naturalRate() const;

    /// A paused playhead at the end stays at the end.
    void setTimeline(double length);
    /// Playing pauses at each of these times.
    void setStops(std::vector<double> stops) { m_stops = std::move(stops); }
    /// The times of a video's frames, in order. Playing and stepping then go from frame to frame.
    void setPictures(std::vector<double> times) { m_frameTimes = std::move(times); }
    void seek(double time);
    /// Like `seek`, but snaps to the nearest video frame if there is a video.
    void scrub(double time);
    /// Pauses and moves by small round steps.
    void step(int count);
    void play();
    void pause();
    void playOrPause() { isPlaying() ? pause() : play(); }
    void setSpeed(double factor) { m_speed = factor; }
    void setLooping(bool looping) { m_looping = looping; }

signals:
    void moved();
    void playingChanged();

private:
    void advance();

    QTimer m_timer;
    QElapsedTimer m_clock;
    std::vector<double> m_stops;
    std::vector<double> m_frameTimes;
    double m_time = 0;
    /// The playback time before snapping to a video frame.
    double m_played = 0;
    double m_timeline = 0;
    double m_speed = 1;
    bool m_looping = false;
};

} // namespace arcwise
