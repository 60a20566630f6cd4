// The gallery of ready lessons, in teaching order.
#include "base/tr.h"
#include "lesson/file/ready_lessons.h"
#include "platform/dialogs.h"
#include "render/pages/thumbnail.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "views/controls/widgets.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QScreen>
#include <QTextBrowser>

namespace arcwise {
namespace {

QString dayAndDuration(const Lesson& lesson) {
    return WindowTr::tr("Day %1 · %2 minutes").arg(lesson.day).arg(lesson.minutes);
}

QString detailsOf(const Lesson& lesson) {
    QString html = "<h3>" + lesson.title.toHtmlEscaped() + "</h3><p>" + dayAndDuration(lesson).toHtmlEscaped() + "<p>" +
                   lesson.summary.toHtmlEscaped();
    for (const auto& [heading, text] : {std::pair{WindowTr::tr("Learning objective"), lesson.aim},
                                        {WindowTr::tr("Common misconception"), lesson.misconception},
                                        {WindowTr::tr("Notes"), lesson.notes}})
        html += "<p><b>" + heading.toHtmlEscaped() + "</b><br>" + text.toHtmlEscaped();
    return html;
}

} // namespace

void chooseReadyLesson(const Look& look, QWidget* parent, const std::function<void(const Lesson&)>& chosen) {
    const std::vector<Lesson> lessons = readyLessons();
    QDialog& dialog = *new QDialog(parent);
    dialog.setWindowTitle(WindowTr::tr("Ready-made lessons"));
    const bool narrow = roomIn(parent->window()->size()) == Room::Narrow;
    // On a phone, two to a row.
    const QSize picture = (QSizeF(184, 100) * (narrow ? 0.7 : look.scale)).toSize();
    auto* list = new QListWidget;
    list->setAccessibleName(WindowTr::tr("Ready-made lessons"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setFrameShape(QFrame::NoFrame);
    list->setIconSize(picture);
    list->setWordWrap(true);
    list->setGridSize(picture + (QSizeF(18, 64) * look.scale).toSize());
    for (const Lesson& lesson : lessons) {
        const QPixmap thumbnail = thumbnailOf(lesson.slides.first(), *look.theme, picture, dialog.devicePixelRatioF());
        QIcon icon(thumbnail);
        icon.addPixmap(thumbnail, QIcon::Selected);
        list->addItem(new QListWidgetItem(icon, lesson.title + QChar::LineSeparator + dayAndDuration(lesson)));
        list->item(list->count() - 1)->setSizeHint(list->gridSize() - QSize(4, 4));
    }
    auto* details = new QTextBrowser;
    details->setObjectName("details");
    details->setAccessibleName(WindowTr::tr("About the lesson"));
    details->setFrameShape(QFrame::NoFrame);
    details->document()->setDocumentMargin(12);
    details->setFixedWidth(qRound(look.px(260)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QVBoxLayout* layout = column(&dialog, {14, 14, 14, 14}, 10);
    layout->addLayout(row({list, details}, 10));
    QBoxLayout* bottom = row({plainLabel(WindowTr::tr("A ten-day unit in teaching order, and four mathematics lessons. "
                                                      "Each lesson opens as a copy that you can edit."),
                                         QPalette::PlaceholderText),
                              buttons},
                             12);
    bottom->setStretch(0, narrow ? 0 : 1);
    setStacked(*bottom, narrow);
    layout->addLayout(bottom);
    const QSize frame(qRound(look.px(318)), qRound(look.px(84)));
    const QSize room = parent->screen()->availableSize().boundedTo(parent->window()->size()) - frame - QSize(0, 30);
    const QSize cell = list->gridSize();
    dialog.resize(frame + QSize(std::clamp(room.width() / cell.width(), 1, 4) * cell.width(),
                                std::min(room.height(), 7 * cell.height() / 2)));

    QObject::connect(list, &QListWidget::currentRowChanged, &dialog,
                     [=](int row) { details->setHtml(row < 0 ? QString() : detailsOf(lessons[row])); });
    QObject::connect(list, &QListWidget::itemActivated, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    list->setCurrentRow(0);
    showDialog(&dialog, [=] {
        if (list->currentRow() >= 0)
            chosen(lessons[list->currentRow()]);
    });
}

} // namespace arcwise
