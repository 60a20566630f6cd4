// The video that a slide's measurements were taken from.
#pragma once

#include "lesson/slide/slide.h"
#include "scene/film.h"

namespace arcwise {

/// The slide's measurements follow it, and its run is laid over them.
void setFilm(Slide& slide, const Film& film);

} // namespace arcwise
