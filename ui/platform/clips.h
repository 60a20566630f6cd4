// Opening video files, and finding the video that a lesson refers to.
#pragma once

#include "scene/film.h"
#include "video/clip.h"

#include <QStringList>

namespace arcwise {

struct OpenedClip {
    SharedClip clip;
    QString name;
    QString fingerprint;
};

/// The extensions that identify a dropped file as a video.
QStringList clipFormats();
/// FFmpeg is loaded by the first call.
Expected<VideoEngine*> videoEngine();

Expected<OpenedClip> openClip(const QString& path, const Progress& progress = {});
/// Stores the clip's path in the settings, because lessons contain no paths.
void rememberClip(const QString& fingerprint, const QString& path);
/// Looks where it was last opened, and in the lesson's folder.
Expected<OpenedClip> findClip(const Film& film, const QString& lessonFolder, const Progress& progress = {});
/// Stores a clip that was embedded in another file in the program's data folder, and opens it.
Expected<OpenedClip> keepClip(const QString& name, const QByteArray& bytes);

} // namespace arcwise
