// The video that a slide's measurements were taken from.
#pragma once

#include "core/film.h"
#include "lesson/lesson.h"

namespace arcwise {

/// Null if the slide has none.
const Film* filmOn(const Slide& slide);
/// The slide's measurements follow it, and its run is laid over them.
void setFilm(Slide& slide, const Film& film);
/// The measurements stay.
void removeFilm(Slide& slide);
/// The flight, with as much of the picture round it as shows where it is.
Box filmedBox(const Film& film);

} // namespace arcwise
