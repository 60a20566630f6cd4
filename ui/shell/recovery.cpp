#include "shell/recovery.h"

#include "core/files.h"
#include "lesson/lesson_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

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
    connect(&m_timer, &QTimer::timeout, this, [this] { m_saving.isRunning() ? m_timer.start() : startSaving(); });
    connect(&m_saving, &QFutureWatcherBase::finished, this, [this] {
        if (const Failure failure = m_saving.result())
            emit failed(failure->message);
    });
    const auto schedule = [this] {
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&document.history(), &QUndoGroup::indexChanged, this, schedule);
    connect(&document.history(), &QUndoGroup::cleanChanged, this, schedule);
}

Recovery::~Recovery() {
    m_saving.waitForFinished();
    discard(m_copy);
}

void Recovery::startSaving() {
    const bool needed = m_document.isModified();
    if (needed && !m_lock.isLocked()) {
        recoveryFolder().mkpath(".");
        m_lock.tryLock();
    }
    m_saving.setFuture(
        QtConcurrent::run([needed, lesson = m_document.keptLesson(), copy = m_copy, path = m_path]() -> Failure {
            if (!needed) {
                discard(copy);
                return {};
            }
            const Failure failure = saveLesson(lesson, copy);
            return failure ? failure : writeFile(copy + ".origin", path.toUtf8());
        }));
}

bool Recovery::saveNow() {
    m_saving.waitForFinished();
    startSaving();
    return !m_saving.result();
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
        return Found{lesson, origin ? QString::fromUtf8(*origin) : QString(), file.filePath()};
    }
    return {};
}

void Recovery::discard(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(copy + ".origin");
}

} // namespace arcwise
