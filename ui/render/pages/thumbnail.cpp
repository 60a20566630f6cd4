#include "render/pages/thumbnail.h"

#include "render/pages/figure.h"

namespace arcwise {

QPixmap thumbnailOf(Slide slide, const Theme& theme, QSize size, double pixelRatio) {
    slide.display.hidden.clear();
    const Expected<SolvedSlide> solved = solveSlide(Effort::Runs, slide, {});
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.paper);
    if (solved) {
        Exhibit exhibit = exhibitOf(slide, *solved, {}, 0);
        exhibit.stage.legend.clear();
        exhibit.beside.reset();
        exhibit.stage.frame.name.clear();
        for (Mark& mark : exhibit.stage.scene.marks)
            mark.caption = {};
        std::erase_if(exhibit.stage.scene.marks, [](const Mark& mark) { return mark.shape == Shape::Angle; });
        exhibit.stage.sceneAt = [moving = exhibit.stage.sceneAt](double t) {
            Scene scene{{}, moving(t).bodies};
            std::erase_if(scene.bodies, [](const Body& body) { return body.figure == Figure::Burst; });
            return scene;
        };
        // The axes' numbers fall outside the picture.
        const double scale = 0.0031 * size.width();
        const QRectF rect = QRectF({}, size).adjusted(-44 * scale, -23 * scale, 8 * scale, 24 * scale);
        paintStage(*PlotPainter(image), rect, exhibit, {&theme, scale}, {.time = 0.45 * exhibit.playback.duration});
    }
    QPainter painter(&image);
    painter.setPen(theme.rule);
    painter.drawRect(QRect({}, size).adjusted(0, 0, -1, -1));
    return QPixmap::fromImage(image);
}

} // namespace arcwise
