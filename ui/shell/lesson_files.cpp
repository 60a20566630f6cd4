#include "shell/lesson_files.h"

#include "core/tr.h"
#include "lesson/lesson_file.h"
#include "models/registry.h"
#include "platform/dialogs.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace arcwise {

LessonFiles::LessonFiles(Document& document, Preferences& preferences, QWidget& window)
    : m_document(document), m_preferences(preferences), m_window(window), m_recovery(document) {
    connect(&document.history(), &QUndoGroup::cleanChanged, this, &LessonFiles::updateTitle);
    connect(&document, &Document::changed, this, &LessonFiles::updateTitle);
    connect(&m_recovery, &Recovery::failed, this,
            [this](const QString& message) { emit warned(Tr::tr("Autosave failed. %1").arg(message)); });
    updateTitle();
}

QString LessonFiles::displayName() const {
    if (!m_path.isEmpty())
        return QFileInfo(m_path).completeBaseName();
    return m_document.lesson().title.isEmpty() ? Tr::tr("Untitled") : m_document.lesson().title.left(80).simplified();
}

void LessonFiles::updateTitle() {
    m_window.setWindowTitle(displayName().replace("[*]", "[*][*]") + "[*] – Arcwise");
    m_window.setWindowModified(m_document.isModified());
}

void LessonFiles::setPath(const QString& path) {
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_recovery.setPath(m_path);
    m_recovery.saveNow();
    updateTitle();
    if (path.isEmpty())
        return;
    m_preferences.recentFiles.removeAll(m_path);
    m_preferences.recentFiles = (QStringList{m_path} + m_preferences.recentFiles).mid(0, 10);
    m_preferences.save();
}

void LessonFiles::adopt(const Lesson& lesson, const QString& path) {
    if (showProblem(&m_window, m_document.open(lesson)))
        setPath(path);
}

void LessonFiles::startNew() {
    openCopy({.slides = {defaultSlide(defaultScenario(models().front()))}});
}

void LessonFiles::openCopy(const Lesson& lesson) {
    if (mayLeave())
        adopt(lesson, {});
}

void LessonFiles::open(QString path) {
    if (path.isEmpty())
        path = askOpenPath(&m_window, Tr::tr("Open a lesson"), Tr::tr("Arcwise lessons (*.arcwise);;All files (*)"));
    if (path.isEmpty())
        return;
    Expected<Lesson> lesson = loadLesson(path);
    if (lesson && !mayLeave())
        return;
    // The question may just have saved newer work into this very file.
    if (lesson && QFileInfo(path).absoluteFilePath() == m_path)
        lesson = loadLesson(path);
    if (lesson)
        adopt(*lesson, path);
    else
        showProblem(&m_window, lesson.problem());
}

bool LessonFiles::saveTo(const QString& path) {
    if (path.isEmpty() || !showProblem(&m_window, saveLesson(m_document.keptLesson(), path)))
        return false;
    m_document.markSaved();
    setPath(path);
    return true;
}

bool LessonFiles::save() {
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool LessonFiles::saveAs() {
    return saveTo(askSavePath(&m_window, Tr::tr("Save the lesson"), displayName(), "arcwise"));
}

bool LessonFiles::mayLeave() {
    if (!m_document.isModified())
        return true;
    QMessageBox box(QMessageBox::Question, "Arcwise", Tr::tr("Save the changes to “%1”?").arg(displayName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool LessonFiles::offerRecovery() {
    const std::optional<Recovery::Found> found = m_recovery.findAbandoned();
    if (!found)
        return false;
    QMessageBox box(QMessageBox::Question, "Arcwise",
                    Tr::tr("Arcwise was stopped while there was unsaved work. Recover it?"), QMessageBox::Discard,
                    &m_window);
    QPushButton* recover = box.addButton(Tr::tr("Recover"), QMessageBox::AcceptRole);
    box.setEscapeButton(box.addButton(Tr::tr("Not now"), QMessageBox::RejectRole));
    box.setDefaultButton(recover);
    box.exec();
    const bool wanted = box.clickedButton() == recover;
    const bool recovered = wanted && showProblem(&m_window, found->lesson ? m_document.open(*found->lesson, false)
                                                                          : found->lesson.problem());
    if (recovered)
        setPath(found->path);
    // The old copy goes only once a new one is safe.
    if (wanted ? recovered && m_recovery.saveNow() : box.clickedButton() != box.escapeButton())
        Recovery::discard(found->copy);
    return recovered;
}

} // namespace arcwise
