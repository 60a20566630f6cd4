#include "render/charts/energy_bars.h"

#include "render/captions/captions.h"
#include "render/drawing.h"

namespace arcwise {
namespace {

constexpr double kBarWidth = 0.6;

double middleOfBar(size_t index) {
    return static_cast<double>(index) + 0.5;
}

/// While the results are hidden, the height is interpolated between the drawn samples.
double heightAt(const Series& series, double t) {
    if (series.valueAt)
        return series.valueAt(t);
    const auto after = std::ranges::upper_bound(series.samples, t, {}, &Sample::x);
    if (after == series.samples.begin() || after == series.samples.end())
        return (after == series.samples.end() ? series.samples.back() : *after).y;
    const Sample before = *(after - 1);
    return std::lerp(before.y, after->y, Interval{before.x, after->x}.share(t));
}

void paintCentred(QPainter& painter, const CaptionBox& box, double x, double top) {
    box.paint(painter, {x - box.size().width() / 2, top});
}

} // namespace

void paintBarNames(QPainter& painter, const Chart& chart, const ChartFrame& frame, const Format& format,
                   const Look& look) {
    for (size_t i = 0; i < chart.bars.size(); ++i)
        paintCentred(painter, {{chart.bars[i].symbol}, chart.bars[i].hue, format, look},
                     frame.toPixel({middleOfBar(i), 0}).x(), frame.area.bottom() + look.px(3));
}

void paintBars(QPainter& painter, const Chart& chart, const ChartFrame& frame, double t, const Format& format,
               const Look& look) {
    const QRectF& area = frame.area;
    const double slot = area.width() / frame.x.span();
    for (size_t i = 0; i < chart.series.size(); ++i) {
        const Series& series = chart.series[i];
        const Hue hue = series.quantity.hue;
        const double value = snappedToZero(heightAt(series, t), frame.y.span());
        const QRectF bar = QRectF(frame.toPixel({middleOfBar(i) - kBarWidth / 2, frame.y.clamp(value)}),
                                  frame.toPixel({middleOfBar(i) + kBarWidth / 2, frame.y.clamp(0)}))
                               .normalized();
        painter.fillRect(bar, blend(look.theme->paper, look.theme->colour(hue),
                                    look.theme->monochrome() || hue == Hue::Ink ? 0.2 : 0.4));
        drawCurve(painter, bar, look.pen(hue, Weight::Hair), area.adjusted(-1, -1, 1, 1));
        if (!series.valueAt)
            continue;
        CaptionBox reading({{}, value, chart.y.unit}, Hue::Ink, format, look);
        if (reading.size().width() > slot)
            reading = {{{}, format.shown(value, chart.y.unit)}, Hue::Ink, format, look};
        // The value goes beyond the end of its bar, or just inside it where the chart ends there.
        const double height = reading.size().height();
        const double top = value < 0 ? std::min(bar.bottom(), area.bottom() - height) : bar.top() - height;
        if (reading.size().width() <= slot)
            paintCentred(painter, reading, bar.center().x(), top < area.top() - look.px(8) ? bar.top() : top);
    }
}

} // namespace arcwise
