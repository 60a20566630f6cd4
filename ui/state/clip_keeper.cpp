
#include "state/clip_keeper.h"

#include "base/stop.h"

namespace arcwise {

SharedClip ClipKeeper::clipOf(const Film& film) {
    if (m_open.fingerprint == film.fingerprint)
        return m_open.clip;
    if (std::exchange(m_sought, film.fingerprint) != film.fingerprint)
        m_job.start(
            [film, folder = m_folder] { return findClip(film, folder, [](double) { return !stopRequested(); }); },
            [this](const Expected<OpenedClip>& found) {
                if (found)
                    hold(*found);
                emit changed();
            });
    return nullptr;
}

void ClipKeeper::hold(const OpenedClip& clip) {
    m_job.cancel();
    m_open = clip;
    m_sought.clear();
}

void ClipKeeper::setFolder(const QString& folder) {
    if (std::exchange(m_folder, folder) != folder && !std::exchange(m_sought, {}).isEmpty())
        emit changed();
}

} // namespace arcwise
