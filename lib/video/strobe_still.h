// One picture with the ball in many places, as a strobe lamp would have made it.
#pragma once

#include "scene/film.h"
#include "video/clip.h"

namespace arcwise {

/// The frames from one flash to the next: as few as keep most of the balls apart.
int framesPerFlash(const Film& film);
/// The flight's first frame, with the ball of each later flash laid into it. Null if that frame cannot be read.
SharedPicture strobeStill(Clip& clip, const Film& film);

} // namespace arcwise
