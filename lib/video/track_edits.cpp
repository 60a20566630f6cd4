
#include "video/track_edits.h"

#include "video/film_clock.h"

namespace arcwise {

Film filmOf(const ClipFacts& facts, const QString& name, const QString& fingerprint) {
    return {.name = name,
            .fingerprint = fingerprint,
            .size = facts.size,
            .pixelAspect = facts.pixelAspect,
            .origin = {0, 1.0 * facts.size.height()},
            .rate = statedRate(facts)};
}

void addTrack(Film& film, const Track& track, int clickedFrame) {
    constexpr int longestGap = 60;
    QList<TrackPoint>& points = film.track;
    const int gap =
        points.isEmpty() ? 0 : std::max(points.first().frame - clickedFrame, clickedFrame - points.last().frame);
    if (gap <= 0 || gap > longestGap) {
        points.clear();
        film.chosen.flight = false;
    }
    for (const TrackPoint& point : track.points)
        placePoint(film, point);
    film.radius = track.radius;
    if (!film.chosen.flight)
        film.flight = {clickedFrame, clickedFrame};
}

void placePoint(Film& film, const TrackPoint& point) {
    const auto place = std::ranges::lower_bound(film.track, point.frame, {}, &TrackPoint::frame);
    if (place != film.track.end() && place->frame == point.frame)
        *place = point;
    else
        film.track.insert(place, point);
}

void removePoint(Film& film, int frame) {
    film.track.removeIf([frame](const TrackPoint& point) { return point.frame == frame; });
}

std::optional<int> nextDoubtfulFrame(const Film& film, int after) {
    std::optional<int> first;
    for (const TrackPoint& point : film.track) {
        const bool endsARun = point.frame < film.flight.last && !film.pointAt(point.frame + 1);
        if (!film.isInFlight(point) || !(point.doubtful || endsARun))
            continue;
        const int frame = point.doubtful ? point.frame : point.frame + 1;
        if (frame > after)
            return frame;
        first = first.value_or(frame);
    }
    return first;
}

} // namespace arcwise
