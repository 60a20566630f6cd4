#pragma once

#include "shell/recovery.h"
#include "state/preferences.h"

#include <QWidget>

namespace arcwise {

/// New, open and save, with the questions that keep work from being lost.
class LessonFiles : public QObject {
    Q_OBJECT
public:
    LessonFiles(Document& document, Preferences& preferences, QWidget& window);

    void startNew();
    /// With no path, the user chooses a file.
    void open(QString path = {});
    /// A lesson with no file of its own, such as a ready one.
    void openCopy(const Lesson& lesson);
    bool save();
    bool saveAs();
    /// False if the user would rather stay.
    bool mayLeave();
    /// Returns whether work was recovered.
    bool offerRecovery();
    QString displayName() const;

signals:
    void warned(const QString& message);

private:
    bool saveTo(const QString& path);
    void adopt(const Lesson& lesson, const QString& path);
    void setPath(const QString& path);
    void updateTitle();

    Document& m_document;
    Preferences& m_preferences;
    QWidget& m_window;
    Recovery m_recovery;
    QString m_path;
};

} // namespace arcwise
