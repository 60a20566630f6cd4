#include "state/kept_work.h"

#include "base/tr.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/hand_in_migration.h"
#include "platform/file_access.h"

#include <QCryptographicHash>
#include <QDir>

namespace arcwise {
namespace {

constexpr QLatin1String kHomeworkFolder("homework/");

/// The start of a work file's name, which the student's id follows. Files from release 2.0 have no id after it.
QString stemFor(const Lesson& copy, const QString& name) {
    return QCryptographicHash::hash((copy.homework + u'\n' + nameKey(name)).toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .left(32);
}

} // namespace

FoundWork keptWorkFor(const Lesson& copy, const QString& name) {
    FoundWork found;
    for (const QString& entry :
         QDir(keptPath(kHomeworkFolder)).entryList({stemFor(copy, name) + "*." + kHandInExtension}, QDir::Files)) {
        const PickedFile file = fileAt(keptPath(kHomeworkFolder + entry), 10 * kHandInMegabytes);
        const Expected<HandIn> work = file.bytes ? parseHandIn(*file.bytes) : file.bytes.problem();
        if (work)
            found.sound.push_back({kHomeworkFolder + entry, migratedForResuming(*work, copy)});
        else
            found.failure = unmet(WindowTr::tr("Your earlier work cannot be read: %1").arg(work.problem().message));
    }
    std::ranges::sort(found.sound, std::greater(), [](const KeptWork& each) { return each.work.changed; });
    return found;
}

KeptWork newWorkFor(const Lesson& copy, const QString& name, const Format& format) {
    const HandIn work = startWork(copy, name, format);
    return {kHomeworkFolder + stemFor(copy, name) + u'-' + work.student + u'.' + kHandInExtension, work};
}

} // namespace arcwise
