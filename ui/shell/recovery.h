#pragma once

#include "state/document.h"

#include <QLockFile>
#include <QTimer>

namespace arcwise {

/// Keeps a copy of unsaved work, under a lock that only a running program holds.
class Recovery : public QObject {
    Q_OBJECT
public:
    struct Found {
        Expected<Lesson> lesson;
        /// Where the lesson belongs; empty if it was never saved.
        QString path;
        QString copy;
    };

    explicit Recovery(Document& document);
    ~Recovery() override;

    void setPath(const QString& path) { m_path = path; }
    /// The newest work left by a program that did not close properly.
    std::optional<Found> findAbandoned() const;
    static void discard(const QString& copy);
    /// Returns whether the copy is up to date.
    bool saveNow();

signals:
    void failed(const QString& message);

private:
    /// On another thread, since a lesson with many measurements takes longer than a frame.
    void startSaving();

    Document& m_document;
    QString m_copy;
    QString m_path;
    QLockFile m_lock;
    QTimer m_timer;
    QFutureWatcher<Failure> m_saving;
};

} // namespace arcwise
