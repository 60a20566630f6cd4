// The dialog that makes a worksheet.
#include "base/tr.h"
#include "lesson/marking/question_faults.h"
#include "lesson/versions/versions.h"
#include "platform/file_access.h"
#include "platform/progress.h"
#include "render/handouts/handout_file.h"
#include "render/handouts/handout_pages.h"
#include "render/handouts/worksheet.h"
#include "shell/dialogs/figure_preview.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "views/controls/widgets.h"
#include "views/figure/form_dialog.h"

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
                   const QString& extension, QWidget* parent) {
    const auto write = [=, &workspace](const QString& path, const QString& keyPath) {
        const QStringList paths = withKey ? QStringList{path, keyPath} : QStringList{path};
        runTask(parent, WindowTr::tr("Exporting…"),
                exportWorksheet(workspace.document.lesson(), options, path, keyPath), [=, &workspace](bool written) {
                    if (written)
                        deliverFiles(parent, paths, [&workspace, path] { emit workspace.reported(savedNotice(path)); });
                });
    };
    askSavePath(parent, {.title = WindowTr::tr("Worksheet"), .name = name, .extensions = {extension}},
                [=](const QString& path) {
                    if (!withKey)
                        return write(path, {});
                    const SaveRequest key{.title = WindowTr::tr("Mark scheme"),
                                          .name =
                                              QFileInfo(path).completeBaseName() + " - " + WindowTr::tr("Mark scheme"),
                                          .extensions = {extension}};
                    askSavePath(parent, key, [=](const QString& keyPath) { write(path, keyPath); });
                });
}

/// The first two versions are enough to show how the numbers vary.
void showPreview(FigurePreview& preview, const Lesson& lesson, WorksheetOptions options, bool withKey) {
    options.variants = std::min(options.variants, 2);
    std::vector<Page> pages;
    if (const Expected<Worksheet> worksheet = worksheetOf(lesson, options).finish()) {
        std::ranges::transform(pagesOf(worksheet->questions), std::back_inserter(pages), &HandoutPage::paint);
        if (withKey)
            std::ranges::transform(pagesOf(worksheet->key), std::back_inserter(pages), &HandoutPage::paint);
    }
    preview.setPages(std::move(pages), QPageSize(options.paper).sizePoints());
}

} // namespace

void makeWorksheet(Workspace& workspace, const QString& name, QWidget* parent) {
    if (!showProblem(parent, checkAsWorksheet(workspace.document.lesson())))
        return;
    QDialog& dialog = *new QDialog(parent);
    dialog.setWindowTitle(WindowTr::tr("Worksheet"));
    auto* variants = new QSpinBox;
    variants->setRange(1, kMostVersions);
    auto* seed = new QSpinBox;
    seed->setRange(1, 999'999);
    seed->setToolTip(
        WindowTr::tr("The same set always gives the same numbers. Only answers to set 1 can be entered for marking."));
    auto* paper = new QComboBox;
    paper->addItems({"A4", "Letter"});
    paper->setCurrentIndex(usualPaper() == QPageSize::A4 ? 0 : 1);
    QComboBox* room =
        named(listOf({WindowTr::tr("With room to work"), WindowTr::tr("Compact")}, 0), "room", WindowTr::tr("Layout"));
    QComboBox* format =
        named(listOf({"PDF", WindowTr::tr("Word document, to edit")}, 0), "format", WindowTr::tr("Format"));
    auto* key = new QCheckBox(WindowTr::tr("Also save a mark scheme"));
    key->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    const int height = std::min(qRound(workspace.look().px(600)), parent->window()->height() - 110);
    auto* preview = new FigurePreview({height * 25 / 32, height}, 2);
    auto* form = new QFormLayout;
    QBoxLayout* whole = row({preview}, 18);
    whole->addLayout(form);
    whole->setContentsMargins(16, 16, 16, 12);
    dialog.setLayout(whole);
    form->setSpacing(10);
    form->addRow(
        plainLabel(WindowTr::tr("Each slide becomes a question, with blank axes where the slide hides an answer."),
                   QPalette::PlaceholderText));
    form->addRow(WindowTr::tr("Versions with different numbers"), variants);
    form->addRow(WindowTr::tr("Random number set"), seed);
    form->addRow(WindowTr::tr("Paper size"), paper);
    for (QComboBox* list : {room, format})
        form->addRow(list->accessibleName(), list);
    form->addRow(key);
    QLabel* warnings = plainLabel({}, QPalette::BrightText);
    warnings->setObjectName("warnings");
    form->addRow(warnings);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const auto options = [=, &workspace] {
        return WorksheetOptions{.variants = variants->value(),
                                .seed = static_cast<std::uint64_t>(seed->value()),
                                .paper = paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                                .format = workspace.document.format(),
                                .room = room->currentIndex() == 0 ? WorkingRoom::Ruled : WorkingRoom::Compact};
    };
    // The first questions are enough for the preview of a long lesson.
    Lesson opening = workspace.document.lesson();
    opening.slides = opening.slides.mid(0, 12);
    const auto refresh = [=, &workspace] {
        showPreview(*preview, opening, options(), key->isChecked());
        warnings->setText(
            worksheetWarnings(workspace.document.lesson(), options().variants, options().seed).mid(0, 4).join(u'\n'));
    };
    for (const QSpinBox* box : {variants, seed})
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, refresh);
    for (const QComboBox* list : {paper, room})
        QObject::connect(list, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(key, &QCheckBox::toggled, &dialog, refresh);
    refresh();
    showDialog(&dialog, [=, &workspace] {
        saveWorksheet(workspace, options(), key->isChecked(), name, handoutExtensions().at(format->currentIndex()),
                      parent);
    });
}

} // namespace arcwise
