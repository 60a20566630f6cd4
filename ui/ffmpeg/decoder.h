// From a video file to exactly the picture that is asked for.
#pragma once

#include "video/clip.h"

namespace arcwise {

Expected<SharedClip> openWithFfmpeg(const QString& path, const Progress& progress);

} // namespace arcwise
