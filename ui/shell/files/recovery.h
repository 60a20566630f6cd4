// Keeps a copy of unsaved work, under a lock that only a running program holds.
#pragma once

#include "lesson/file/lesson_file.h"
#include "state/document.h"

#include <QDateTime>
#include <QLockFile>

namespace arcwise {

/// The file that a lesson belongs in.
struct Origin {
    /// Empty if it was never saved.
    QString path = {};
    /// Of the file's bytes when they were last read or written, to tell whether another has written it since.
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

    /// Brings the copy up to date at once. Returns whether it is.
    bool setOrigin(const Origin& origin);
    /// The paths of the work left by programs that did not close properly, the newest first.
    QStringList abandonedCopies() const;
    static Found copyAt(const QString& path);
    const QString& copyPath() const { return m_copy; }
    static void discard(const QString& copy);

signals:
    /// Once for each new trouble.
    void warned(const QString& message);

private:
    struct Outcome {
        Failure failure = {};
        bool tooLargeToSave = false;
    };

    /// The writing of the copy as the lesson stands now, to be run on any thread.
    std::function<Outcome()> writing();
    void report(const Outcome& outcome);

    Document& m_document;
    QString m_copy;
    Origin m_origin;
    QLockFile m_lock;
    QTimer m_timer;
    QString m_trouble;
    /// A lesson with many measurements takes longer than a frame to write.
    Job m_job;
};

} // namespace arcwise
