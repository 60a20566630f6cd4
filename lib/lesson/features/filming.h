// The video that a slide's measurements were taken from.
#pragma once

#include "lesson/slide/slide.h"
#include "scene/film.h"

namespace arcwise {

/// Sets the film, updates the slide's measurements from it, and fits the run to them.
void setFilm(Slide& slide, const Film& film);

} // namespace arcwise
