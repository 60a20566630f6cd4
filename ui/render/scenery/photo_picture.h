// The teacher's photograph: taking it in, and painting it.
#pragma once

#include "render/scenery/stage_map.h"

#include <QPainter>

namespace arcwise {

inline constexpr int kPictureMegabytes = 50;

/// The extensions of the pictures that can be read.
QStringList photoFormats();
/// Upright, no larger than a projector shows, and with none of the file's metadata, such as where it was taken.
Expected<Photo> photoFrom(const QByteArray& bytes, const QString& name, const Box& shown);
/// Null if its data are damaged.
QImage pictureOf(const Photo& photo);
void paintPhoto(QPainter& painter, const Photo& photo, const StageMap& map, const Theme& theme);

} // namespace arcwise
