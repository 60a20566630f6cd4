// A video behind the stage: a link to the clip, what was measured in it, and how its pixels become metres.
#pragma once

#include "base/geometry.h"

#include <QList>
#include <QSize>
#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace arcwise {

struct TrackPoint {
    int frame = 0;
    /// By the file's clock.
    double time = 0;
    /// In the upright picture, with y downwards.
    Vec3 pixel = {};
    /// The tracker was not sure of it, and nobody has looked yet.
    bool doubtful = false;

    friend bool operator==(const TrackPoint&, const TrackPoint&) = default;
};

inline constexpr int kMostTrackPoints = 20'000;
inline constexpr Interval kStickLengths{1e-6, 1e6};
inline constexpr Interval kCaptureRates{1e-3, 1e6};

/// It holds no picture and no path, so a lesson shows nobody's face and names nobody's folder.
struct Film {
    /// The ends of the frames in which the ball flies freely.
    struct Flight {
        int first = 0;
        int last = 0;

        friend bool operator==(const Flight&, const Flight&) = default;
    };

    /// What the teacher has set. The rest follows the track.
    struct Chosen {
        bool origin = false;
        bool tilt = false;
        bool flight = false;

        friend bool operator==(const Chosen&, const Chosen&) = default;
    };

    /// The clip's file name, and a hash by which it is known again.
    QString name = {};
    QString fingerprint = {};
    QSize size = {};
    /// A pixel's width over its height.
    double pixelAspect = 1;

    /// In the order of the frames.
    QList<TrackPoint> track = {};
    /// The ball's, in pixels.
    double radius = 5;
    Flight flight = {};

    /// Two places in the picture, and the distance between them.
    std::optional<std::array<Vec3, 2>> stick = {};
    double stickLength = 1;
    Vec3 origin = {};
    /// The angle from the picture's rightwards to the x axis, anticlockwise.
    double tilt = 0;
    /// The pictures taken in each real second, or 0 to trust the file's clock.
    double rate = 0;
    /// How many frames in a row hold the same picture.
    int copies = 1;
    Chosen chosen = {};
    /// One still with the ball in many places, in place of the moving picture.
    bool strobe = false;

    friend bool operator==(const Film&, const Film&) = default;

    /// A pixel's height in metres. With no stick the picture is taken to be 2 m high.
    double scale() const;
    Vec3 toWorld(Vec3 pixel) const;
    Vec3 toPixel(Vec3 world) const;
    /// Null if the frame has none.
    const TrackPoint* pointAt(int frame) const;
    bool isInFlight(const TrackPoint& point) const { return point.frame >= flight.first && point.frame <= flight.last; }
};

/// The usual gap between rising times, or 1 if there is none.
double usualStep(const std::vector<double>& times);

} // namespace arcwise
