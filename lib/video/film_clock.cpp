
#include "video/film_clock.h"

namespace arcwise {

namespace {

TrackPoint frameOf(const ClipFacts& facts, int frame) {
    frame = std::clamp(frame, 0, facts.frames() - 1);
    return {frame, facts.times[frame]};
}

bool repeats(const QList<TrackPoint>& track, qsizetype i) {
    if (i == 0 || track[i].frame != track[i - 1].frame + 1)
        return false;
    const auto stepTo = [&](qsizetype to) { return length(track[to].pixel - track[to - 1].pixel); };
    // A hand never clicks the same place twice, but a ball does not stop dead between two long steps.
    return stepTo(i) == 0 ||
           (i > 1 && i + 1 < track.size() && stepTo(i) + 1 < 0.2 * std::min(stepTo(i - 1), stepTo(i + 1)));
}

} // namespace

double secondsOf(const Film& film, const TrackPoint& point) {
    return film.rate > 0 ? point.frame / (film.copies * film.rate) : point.time;
}

double stageTimeOf(const Film& film, const ClipFacts& facts, int frame) {
    return secondsOf(film, frameOf(facts, frame)) - secondsOf(film, frameOf(facts, film.flight.first));
}

int frameAt(const Film& film, const ClipFacts& facts, double t) {
    int before = 0;
    for (int after = facts.frames() - 1; after - before > 1;) {
        const int middle = (before + after) / 2;
        (stageTimeOf(film, facts, middle) <= t ? before : after) = middle;
    }
    const bool later = stageTimeOf(film, facts, before + 1) - t < t - stageTimeOf(film, facts, before);
    return std::min(facts.frames() - 1, before + (later ? 1 : 0));
}

std::vector<double> pictureTimes(const Film& film, const ClipFacts& facts, double end) {
    std::vector<double> times;
    for (int frame = film.flight.first; frame < facts.frames() && stageTimeOf(film, facts, frame) < end * (1 - 1e-9);
         frame += film.copies)
        times.push_back(stageTimeOf(film, facts, frame));
    times.push_back(end);
    return times;
}

QList<TrackPoint> distinctPoints(const QList<TrackPoint>& track) {
    QList<TrackPoint> distinct;
    for (qsizetype i = 0; i < track.size(); ++i)
        if (!repeats(track, i))
            distinct << track[i];
    return distinct;
}

int copiesIn(const QList<TrackPoint>& track) {
    // Each picture votes once, so a long rest counts for no more than any of them.
    std::vector<int> runs;
    for (qsizetype i = 0; i < track.size(); ++i)
        repeats(track, i) ? void(++runs.back()) : runs.push_back(1);
    if (runs.size() < 5)
        return 1;
    std::ranges::sort(runs);
    return std::min(runs[runs.size() / 2], 8);
}

double statedRate(const ClipFacts& facts) {
    return std::abs(facts.captureRate * typicalTimeStep(facts.times) - 1) > 0.1 ? facts.captureRate : 0;
}

} // namespace arcwise
