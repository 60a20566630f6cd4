#include "views/panels/step_chart.h"

#include "render/charts/chart_notes.h"

#include <QImage>

namespace arcwise {

void StepChart::paint(QPainter& painter, const QRect& card, const Workspace& workspace) {
    const ViewModel& viewModel = workspace.viewModel();
    const std::span pictures = workspace.stepPictures();
    const auto isShown = [&](const StepPicture& picture) {
        return picture.channel.isEmpty() ||
               (workspace.chartsInView && std::ranges::any_of(viewModel.charts, [&](const Chart& chart) {
                    return chart.draws(picture.channel);
                }));
    };
    // The chart covers other content, so it appears only if the step would otherwise have no picture.
    if (std::ranges::any_of(pictures, isShown) || pictures.empty() || !viewModel.working.chartOf || card.isEmpty())
        return;
    if (!m_plot)
        m_plot.emplace();
    const Look& look = workspace.look();
    const Chart chart = viewModel.working.chartOf(pictures[0].channel);
    QImage picture(card.size() * painter.device()->devicePixelRatioF(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(painter.device()->devicePixelRatioF());
    picture.fill(look.theme->paper);
    {
        const PlotPainter plotter(picture);
        const std::vector<ChartFrame> frames =
            m_plot->paint(plotter, QRectF({}, card.size()), {chart}, viewModel.format, look);
        paintChartScene(*plotter, workspace.stepScene(chart.id), chart, frames.at(0), viewModel.format, look);
    }
    painter.drawImage(card.topLeft(), picture);
    painter.setPen(QPen(faded(look.theme->accent, 0.5), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(card).adjusted(1.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace arcwise
