// The moment of the motion that is shown.
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <vector>

namespace arcwise {

/// The one clock. It only chooses which moment is shown, so speed and frame rate never change a path.
class Playhead : public QObject {
    Q_OBJECT
public:
    Playhead();

    double time() const { return m_time; }
    double timeline() const { return m_timeline; }
    bool isPlaying() const { return m_timer.isActive(); }
    /// Seconds of motion to each real second at normal speed: 1, unless that would be a blink or an age.
    double naturalRate() const;

    /// A playhead at rest at the end stays at the end.
    void setTimeline(double length);
    /// Playing pauses at each of these times.
    void setStops(std::vector<double> stops) { m_stops = std::move(stops); }
    /// The times of a video's pictures, in order. Playing and stepping then go from one to the next.
    void setPictures(std::vector<double> times) { m_pictures = std::move(times); }
    void seek(double time);
    /// To the nearest picture, where there is a video.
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
    std::vector<double> m_pictures;
    double m_time = 0;
    /// How far playing has come, which may be between two pictures.
    double m_played = 0;
    double m_timeline = 0;
    double m_speed = 1;
    bool m_looping = false;
};

} // namespace arcwise
