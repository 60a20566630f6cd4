// Video files: opening one, and finding a lesson's own again.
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

/// The extensions by which a dropped file is taken for a video.
QStringList clipFormats();
/// FFmpeg is loaded by the first call.
Expected<VideoEngine*> videoEngine();

Expected<OpenedClip> openClip(const QString& path, const Progress& progress = {});
/// Where the clip is on this computer. A lesson holds no path.
void rememberClip(const QString& fingerprint, const QString& path);
/// Looks where it was last opened, and in the lesson's folder.
Expected<OpenedClip> findClip(const Film& film, const QString& lessonFolder, const Progress& progress = {});
/// For a clip that came inside another file. It is kept among the program's own files.
Expected<OpenedClip> keepClip(const QString& name, const QByteArray& bytes);

} // namespace arcwise
