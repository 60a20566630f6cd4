// From a track in pixels to positions in metres, and what may be wrong with them.
#pragma once

#include "analysis/fit.h"
#include "scene/film.h"

namespace arcwise {

/// Detects duplicated frames, and fills in the flight, tilt and origin where the teacher has not chosen them.
Film settled(Film film);
/// The flight's points. None without a stick, or without a point.
std::optional<Measurements> measurementsOf(const Film& film);

/// The rates at which cameras film.
inline constexpr std::array kUsualRates{15, 24, 25, 30, 50, 60, 100, 120, 240, 480, 960};

struct FilmAdvice {
    QStringList sentences = {};
    /// A capture rate that would make g what is expected.
    std::optional<double> rate = {};
};

FilmAdvice adviceOn(const Film& film, const Fit& fit, double expectedGravity);

} // namespace arcwise
