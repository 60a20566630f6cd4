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
        Lesson lesson;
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
    void saveNow();

signals:
    void failed(const QString& message);

private:
    Document& m_document;
    QString m_copy;
    QString m_path;
    QLockFile m_lock;
    QTimer m_timer;
};

} // namespace arcwise
