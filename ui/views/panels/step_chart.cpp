#include "views/panels/step_chart.h"

#include "render/charts/chart_notes.h"

#include <QImage>

namespace arcwise {

void StepChart::paint(QPainter& painter, const QRect& card, const Workspace& workspace) {
    const Exhibit& exhibit = workspace.exhibit();
    const std::span pictures = workspace.stepPictures();
    const auto isShown = [&](const StepPicture& picture) {
        return picture.channel.isEmpty() ||
               (workspace.chartsInView &&
                std::ranges::any_of(exhibit.charts, [&](const Chart& chart) { return chart.draws(picture.channel); }));
    };
    // It covers something else, so it comes only for a step that would otherwise have no picture.
    if (std::ranges::any_of(pictures, isShown) || pictures.empty() || !exhibit.working.chartOf || card.isEmpty())
        return;
    if (!m_plot)
        m_plot.emplace();
    const Look& look = workspace.look();
    const Chart chart = exhibit.working.chartOf(pictures[0].channel);
    QImage picture(card.size() * painter.device()->devicePixelRatioF(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(painter.device()->devicePixelRatioF());
    picture.fill(look.theme->paper);
    {
        const PlotPainter plotter(picture);
        const std::vector<ChartFrame> frames =
            m_plot->paint(plotter, QRectF({}, card.size()), {chart}, exhibit.format, look);
        paintChartScene(*plotter, workspace.stepScene(chart.id), chart, frames.at(0), exhibit.format, look);
    }
    painter.drawImage(card.topLeft(), picture);
    painter.setPen(QPen(faded(look.theme->accent, 0.5), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(card).adjusted(1.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace arcwise
