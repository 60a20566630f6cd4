#include "platform/dialogs.h"

#include "core/tr.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace arcwise {
namespace {

QString chosenPath(QFileDialog& dialog) {
    QSettings settings;
    dialog.setDirectory(
        settings.value("folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).toString());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    settings.setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace

bool showProblem(QWidget* parent, const Failure& failure) {
    if (!failure)
        return true;
    QMessageBox box(QMessageBox::Warning, "Arcwise", failure->message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return false;
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& suffix) {
    QFileDialog dialog(parent, title, {}, suffix.toUpper() + " (*." + suffix + u')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name.left(80).replace(QRegularExpression(R"([\\/:*?"<>|\s]+)"), " ").trimmed() + u'.' + suffix);
    return chosenPath(dialog);
}

bool runWithProgress(QWidget* parent, const QString& label, const std::function<Failure(const Progress&)>& job) {
    QProgressDialog dialog(label, Tr::tr("Cancel"), 0, 1000, parent);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setMinimumDuration(300);
    const Failure failure = job([&](double share) {
        dialog.setValue(std::min(999, qRound(1000 * share)));
        return !dialog.wasCanceled();
    });
    const bool cancelled = dialog.wasCanceled();
    dialog.reset();
    return !cancelled && showProblem(parent, failure);
}

} // namespace arcwise
