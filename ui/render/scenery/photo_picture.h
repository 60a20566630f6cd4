// Imports and draws a photograph behind the stage.
#pragma once

#include "render/scenery/stage_map.h"

#include <QPainter>

namespace arcwise {

inline constexpr int kPictureMegabytes = 50;

/// The extensions of the pictures that can be read.
QStringList photoFormats();
/// Decodes a picture, turns it upright, scales it down to projector size and drops its metadata, such as the location.
Expected<Photo> photoFrom(const QByteArray& bytes, const QString& name, const Box& shown);
/// Null if the JPEG data is damaged.
QImage pictureOf(const Photo& photo);
void paintPhoto(QPainter& painter, const Photo& photo, const StageMap& map, const Theme& theme);

} // namespace arcwise
