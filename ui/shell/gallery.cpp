// The dialog that offers the ready lessons.
#include "core/tr.h"
#include "lesson/ready_lessons.h"
#include "platform/dialogs.h"
#include "render/pages/export.h"
#include "shell/lesson_dialogs.h"
#include "views/controls/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QScreen>

namespace arcwise {
namespace {

/// The first slide's scene with no numbers, since the class may be watching.
QPixmap thumbnailOf(const Lesson& lesson, const Look& look, QSize size, double pixelRatio) {
    Slide slide = lesson.slides.first();
    slide.hidden.clear();
    const Expected<SolvedSlide> solved = solveSlide(slide, {});
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(look.theme->paper);
    if (solved) {
        Exhibit exhibit = exhibitOf(slide, *solved, {});
        exhibit.legend.clear();
        for (Mark& mark : exhibit.scene.marks)
            mark.caption = {};
        std::erase_if(exhibit.scene.marks, [](const Mark& mark) { return mark.shape == Shape::Angle; });
        exhibit.sceneAt = [moving = exhibit.sceneAt](double t) { return Scene{{}, moving(t).bodies}; };
        // The axes' numbers fall outside the picture.
        const QRectF rect = QRectF({}, size).adjusted(-27, -14, 5, 15);
        paintStage(*PlotPainter(image), rect, exhibit, {look.theme, 0.62}, {.time = 0.6 * exhibit.timeline});
    }
    QPainter painter(&image);
    painter.setPen(look.theme->rule);
    painter.drawRect(QRect({}, size).adjusted(0, 0, -1, -1));
    return QPixmap::fromImage(image);
}

} // namespace

void chooseReadyLesson(const Look& look, QWidget* parent, const std::function<void(const Lesson&)>& chosen) {
    const std::vector<Lesson> lessons = readyLessons();
    QDialog& dialog = *new QDialog(parent);
    dialog.setWindowTitle(WindowTr::tr("Ready lessons"));
    const QSize picture = (QSizeF(200, 116) * look.scale).toSize();
    auto* list = new QListWidget;
    list->setAccessibleName(WindowTr::tr("Ready lessons"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setFrameShape(QFrame::NoFrame);
    list->setIconSize(picture);
    list->setWordWrap(true);
    list->setGridSize(picture + (QSizeF(22, 54) * look.scale).toSize());
    for (const Lesson& lesson : lessons) {
        const QPixmap thumbnail = thumbnailOf(lesson, look, picture, dialog.devicePixelRatioF());
        QIcon icon(thumbnail);
        icon.addPixmap(thumbnail, QIcon::Selected);
        list->addItem(new QListWidgetItem(icon, lesson.title));
    }
    QLabel* summary = plainLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QVBoxLayout* layout = column(&dialog, {14, 14, 14, 14}, 10);
    layout->addWidget(list);
    QBoxLayout* bottom = row({summary, buttons}, 12);
    bottom->setStretch(0, 1);
    layout->addLayout(bottom);
    const QSize frame(qRound(look.px(50)), qRound(look.px(84)));
    const QSize room = parent->screen()->availableSize().boundedTo(parent->window()->size()) - frame - QSize(0, 30);
    const QSize cell = list->gridSize();
    dialog.resize(frame + QSize(std::clamp(room.width() / cell.width(), 1, 5) * cell.width(),
                                std::min(room.height(), 3 * cell.height())));
    QObject::connect(list, &QListWidget::currentRowChanged, &dialog,
                     [=](int row) { summary->setText(row < 0 ? QString() : lessons[row].summary); });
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
