#include "shell/recovery.h"

#include "core/files.h"
#include "lesson/lesson_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace arcwise {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document), m_copy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".arcwise")),
      m_lock(m_copy + ".lock") {
    m_timer.setSingleShot(true);
    m_timer.setInterval(1500);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::saveNow);
    const auto schedule = [this] {
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&document.history(), &QUndoGroup::indexChanged, this, schedule);
    connect(&document.history(), &QUndoGroup::cleanChanged, this, schedule);
}

Recovery::~Recovery() {
    discard(m_copy);
}

void Recovery::saveNow() {
    if (!m_document.isModified()) {
        discard(m_copy);
        return;
    }
    if (!m_lock.isLocked()) {
        recoveryFolder().mkpath(".");
        m_lock.tryLock();
    }
    Failure failure = saveLesson(m_document.keptLesson(), m_copy);
    if (!failure)
        failure = writeFile(m_copy + ".origin", m_path.toUtf8());
    if (failure)
        emit failed(failure->message);
}

std::optional<Recovery::Found> Recovery::findAbandoned() const {
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.arcwise"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        // Only a dead owner frees it, however long a living one has held it.
        lock.setStaleLockTime(0);
        if (file.filePath() == m_copy || !lock.tryLock())
            continue;
        const Expected<Lesson> lesson = loadLesson(file.filePath());
        const Expected<QByteArray> origin = readFile(file.filePath() + ".origin", 1);
        if (lesson)
            return Found{*lesson, origin ? QString::fromUtf8(*origin) : QString(), file.filePath()};
    }
    return {};
}

void Recovery::discard(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(copy + ".origin");
}

} // namespace arcwise
