// The pictures of the current slide's video.
#pragma once

#include "platform/clips.h"
#include "platform/job.h"

namespace arcwise {

/// Holds one clip open, and seeks in the background any other that is asked for.
class ClipKeeper : public QObject {
    Q_OBJECT

public:
    /// Null while it is sought, and if it is not on this computer.
    SharedClip clipOf(const Film& film);
    void hold(const OpenedClip& clip);
    /// Where the lesson is saved. What was not found is sought again.
    void setFolder(const QString& folder);
    bool isSeeking() const { return m_job.isRunning(); }

signals:
    /// A search has ended, or there is a new place to search.
    void changed();

private:
    OpenedClip m_open;
    QString m_folder;
    /// The fingerprint that was last sought, so that a missing clip is sought only once.
    QString m_sought;
    Job m_job;
};

} // namespace arcwise
