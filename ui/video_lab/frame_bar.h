// Moving through a clip.
#pragma once

#include "video_lab/video_session.h"

#include <QWidget>

namespace arcwise {

/// Buttons that step, and a slider under which the flight and the doubtful frames are marked.
QWidget* frameBar(VideoSession& session);

} // namespace arcwise
