// From pictures to an MP4 file's bytes.
#pragma once

#include "video/clip.h"

namespace arcwise {

Expected<QByteArray> encodeWithFfmpeg(int frames, int rate, const std::function<Expected<Picture>(int)>& pictureOf);

} // namespace arcwise
