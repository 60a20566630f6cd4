// The dialog that makes a worksheet.
#include "core/tr.h"
#include "lesson/variants.h"
#include "platform/file_access.h"
#include "render/pages/worksheet.h"
#include "shell/lesson_dialogs.h"
#include "views/controls/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace arcwise {

namespace {

void saveWorksheet(Workspace& workspace, const WorksheetOptions& options, bool withKey, const QString& name,
                   QWidget* parent) {
    const auto write = [=, &workspace](const QString& path, const QString& keyPath) {
        const Lesson lesson = workspace.document.lesson();
        if (runWithProgress(parent, WindowTr::tr("Exporting…"), [&](const Progress& progress) {
                return exportWorksheet(lesson, options, path, keyPath, progress);
            }))
            emit workspace.reported(WindowTr::tr("Saved %1").arg(path));
    };
    askSavePath(
        parent, {.title = WindowTr::tr("Worksheet"), .name = name, .extensions = {"pdf"}}, [=](const QString& path) {
            if (!withKey)
                return write(path, {});
            const SaveRequest key{.title = WindowTr::tr("Answer key"),
                                  .name = QFileInfo(path).completeBaseName() + " - " + WindowTr::tr("Answer key"),
                                  .extensions = {"pdf"}};
            askSavePath(parent, key, [=](const QString& keyPath) { write(path, keyPath); });
        });
}

} // namespace

void makeWorksheet(Workspace& workspace, const QString& name, QWidget* parent) {
    QDialog& dialog = *new QDialog(parent);
    dialog.setWindowTitle(WindowTr::tr("Worksheet"));
    auto* variants = new QSpinBox;
    variants->setRange(1, kMostVariants);
    auto* seed = new QSpinBox;
    seed->setRange(1, 999'999);
    seed->setToolTip(WindowTr::tr("The same seed gives the same numbers"));
    auto* paper = new QComboBox;
    paper->addItems({"A4", "Letter"});
    paper->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    auto* key = new QCheckBox(WindowTr::tr("Also write an answer key"));
    key->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(16, 16, 16, 16);
    form->setSpacing(10);
    form->addRow(
        plainLabel(WindowTr::tr("Each slide becomes a question, with blank axes where the slide hides an answer."),
                   QPalette::PlaceholderText));
    form->addRow(WindowTr::tr("Versions with different numbers"), variants);
    form->addRow(WindowTr::tr("Seed"), seed);
    form->addRow(WindowTr::tr("Paper"), paper);
    form->addRow(key);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    showDialog(&dialog, [=, &workspace] {
        const WorksheetOptions options{.variants = variants->value(),
                                       .seed = static_cast<std::uint64_t>(seed->value()),
                                       .paper = paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                                       .format = workspace.document.format()};
        saveWorksheet(workspace, options, key->isChecked(), name, parent);
    });
}

} // namespace arcwise
