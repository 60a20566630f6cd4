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
        ViewModel viewModel = filterSlideAfter(slide, *solved, {}, 0);
        viewModel.stage.legend.clear();
        viewModel.beside.reset();
        viewModel.stage.frame.name.clear();
        for (Mark& mark : viewModel.stage.scene.marks)
            mark.caption = {};
        std::erase_if(viewModel.stage.scene.marks, [](const Mark& mark) { return mark.shape == Shape::Angle; });
        viewModel.stage.sceneAt = [moving = viewModel.stage.sceneAt](double t) {
            Scene scene{{}, moving(t).bodies};
            std::erase_if(scene.bodies, [](const Body& body) { return body.figure == Figure::Burst; });
            return scene;
        };
        // Enlarge the stage so that the tick labels fall outside the picture.
        const double scale = 0.0031 * size.width();
        const QRectF rect = QRectF({}, size).adjusted(-44 * scale, -23 * scale, 8 * scale, 24 * scale);
        paintStage(*PlotPainter(image), rect, viewModel, {&theme, scale}, {.time = 0.45 * viewModel.playback.duration});
    }
    QPainter painter(&image);
    painter.setPen(theme.rule);
    painter.drawRect(QRect({}, size).adjusted(0, 0, -1, -1));
    return QPixmap::fromImage(image);
}

} // namespace arcwise
