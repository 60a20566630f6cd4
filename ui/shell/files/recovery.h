// Autosave: keeps a recovery copy of unsaved work, which is locked while the program runs.
#pragma once

#include "lesson/file/lesson_file.h"
#include "state/document.h"

#include <QDateTime>
#include <QLockFile>

namespace arcwise {

/// The file that a lesson was opened from or saved to.
struct Origin {
    /// Empty if it was never saved.
    QString path = {};
    /// A hash of the file when it was last read or written, to detect changes by another program.
    QByteArray fingerprint = {};
};

class Recovery : public QObject {
    Q_OBJECT

public:
    struct Found {
        Expected<OpenedLesson> lesson;
        Origin origin;
        QString copy;
        QDateTime time;
    };

    explicit Recovery(Document& document);
    ~Recovery() override;

    /// Also updates the recovery copy at once. Returns whether that succeeded.
    bool setOrigin(const Origin& origin);
    /// The paths of the work left by programs that did not close properly, the newest first.
    QStringList abandonedCopies() const;
    static Found copyAt(const QString& path);
    const QString& copyPath() const { return m_copy; }
    static void discard(const QString& copy);

signals:
    /// Not repeated while the problem stays the same.
    void warned(const QString& message);

private:
    struct Outcome {
        Failure failure = {};
        bool tooLargeToSave = false;
    };

    /// A task that writes the current lesson to the recovery copy. It can run on any thread.
    std::function<Outcome()> writeTask();
    void report(const Outcome& outcome);

    Document& m_document;
    QString m_copy;
    Origin m_origin;
    QLockFile m_lock;
    QTimer m_timer;
    QString m_lastWarning;
    /// A lesson with many measurements takes longer than a frame to write.
    Job m_job;
};

} // namespace arcwise
