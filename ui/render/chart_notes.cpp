#include "render/chart_notes.h"

#include "core/tr.h"
#include "render/captions.h"
#include "render/drawing.h"
#include "render/text.h"

namespace arcwise {
namespace {

QPolygonF seriesPixels(const Series& series, const ChartFrame& frame, double until = kInfinity) {
    QPolygonF pixels;
    for (const Sample& sample : series.samples)
        if (sample.x <= until)
            pixels << frame.toPixel(sample);
    return pixels;
}

CaptionPlacer placerAround(const Chart& chart, const ChartFrame& frame, const Look& look) {
    CaptionPlacer placer(frame.area.adjusted(2, -look.px(6), look.px(10), 0), look);
    for (const Series& series : chart.series)
        if (series.style == Series::Style::Main)
            placer.avoid(seriesPixels(series, frame));
    return placer;
}

/// The names of the curves and the marked spots.
void placeCaptions(QPainter* painter, CaptionPlacer& placer, const Chart& chart, const ChartFrame& frame,
                   const Format& format, const Look& look) {
    for (const Chart::Spot& spot : chart.spots) {
        const QPointF at = frame.toPixel(spot.at);
        if (!frame.area.adjusted(-1, -1, 1, 1).contains(at))
            continue;
        if (painter)
            drawDot(*painter, at, look.px(spot.hue == Hue::Ink ? 3.5 : 6), look.theme->colour(spot.hue), look);
        placer.reserve(at, look.px(5));
        placer.place(painter, {spot.caption, spot.hue, format, look}, at, {0, spot.hue == Hue::Ink ? -1.0 : 1.0});
    }
    size_t named = 0;
    for (const Series& series : chart.series) {
        if (series.caption.empty() || series.samples.empty())
            continue;
        // Each name at another place along the way, so that curves which meet are still told apart.
        const Sample anchor = series.samples[series.samples.size() * (17 - 5 * (named++ % 3)) / 20];
        if (std::isfinite(anchor.y))
            placer.place(painter, {series.caption, series.quantity.hue, format, look}, frame.toPixel(anchor), {0, -1},
                         4);
    }
}

/// What is only rounding error against the axis reads as zero.
double settled(double value, double scale) {
    return std::abs(value) < 1e-9 * scale ? 0 : value;
}

} // namespace

ChartAxis chartAxis(Interval range, Unit unit, double ticksWanted, const Format& format) {
    const Interval shown{format.shown(range.low, unit), format.shown(range.high, unit)};
    const double wanted = shown.span() / std::max(2.5, ticksWanted);
    if (unit == Unit::Degree && wanted > 11)
        for (const double step : {15, 30, 45, 90, 180})
            if (step >= 0.8 * wanted)
                return {shown, step};
    return {shown, tickStep(wanted)};
}

void paintChartNotes(QPainter& painter, const Chart& chart, const ChartFrame& frame, const ChartAxis& x,
                     const ChartAxis& y, const Format& format, const Look& look) {
    const QRectF& area = frame.area;
    const QFont font = look.font(12);
    const CaptionBox xTitle = CaptionBox::axisTitle(chart.x, format, look);
    const double titleX = area.right() - xTitle.size().width() + look.px(6);
    xTitle.paint(painter, {titleX, area.bottom() + look.px(4)});
    CaptionBox::axisTitle(chart.y, format, look)
        .paint(painter, frame.cell.topLeft() + QPointF(look.px(12), look.px(2)));
    double written = -kInfinity;
    for (const double tick : ticksIn(x.range, x.step)) {
        const QString text = tickText(tick, x.step, format);
        const double half = textSize(text, font).width() / 2;
        const double at = area.left() + x.range.share(tick) * area.width();
        if (at - half < written + look.px(6) || at + half > titleX - look.px(5))
            continue;
        drawText(painter, {at - half, area.bottom() + look.px(6)}, text, font, look.theme->muted());
        written = at + half;
    }
    for (const double tick : ticksIn(y.range, y.step))
        drawLabel(painter,
                  {area.left() - look.px(7) - 200, area.bottom() - y.range.share(tick) * area.height() - 10, 200, 20},
                  Qt::AlignRight, tickText(tick, y.step, format), font, look.theme->muted());
    if (chart.spots.empty() &&
        std::ranges::all_of(chart.series, [](const Series& series) { return series.caption.empty(); }))
        return;
    CaptionPlacer placer = placerAround(chart, frame, look);
    placeCaptions(&painter, placer, chart, frame, format, look);
}

double slopeAt(const Series& series, double t) {
    // A parabola through three moments inside the motion, so that both ends are as exact as the middle.
    const double end = series.samples.back().x;
    const double step = 1e-3 * end / static_cast<double>(series.samples.size());
    if (step <= 0)
        return 0;
    const double middle = std::clamp(t, step, end - step);
    const double before = series.valueAt(middle - step);
    const double after = series.valueAt(middle + step);
    return (after - before) / (2 * step) + (t - middle) * (after - 2 * series.valueAt(middle) + before) / (step * step);
}

double areaUntil(const Series& series, double t) {
    double area = 0;
    for (size_t i = 1; i < series.samples.size() && series.samples[i - 1].x < t; ++i) {
        const Sample from = series.samples[i - 1];
        const Sample to = series.samples[i].x <= t ? series.samples[i] : Sample{t, series.valueAt(t)};
        area += (to.x - from.x) * (from.y + 4 * series.valueAt((from.x + to.x) / 2) + to.y) / 6;
    }
    return area;
}

void paintChartCursor(QPainter& painter, const Chart& chart, const ChartFrame& frame, double t, const Format& format,
                      const Look& look) {
    if (!chart.timed() || chart.series.empty() || !frame.x.contains(t))
        return;
    const Theme& theme = *look.theme;
    const QRectF& area = frame.area;
    painter.fillRect(QRectF(frame.toPixel({t, 0}).x() - 0.5, area.top(), look.px(1), area.height()),
                     faded(theme.muted(), 0.7));
    CaptionPlacer placer;
    if (chart.tangent || chart.area) {
        placer = placerAround(chart, frame, look);
        placeCaptions(nullptr, placer, chart, frame, format, look);
    }
    std::vector<CaptionBox> readings;
    double width = 0;
    for (const Series& series : chart.series) {
        if (!series.valueAt || t > series.samples.back().x * (1 + 1e-9))
            continue;
        const Hue hue = series.quantity.hue;
        const double value = settled(series.valueAt(t), frame.y.span());
        const QPointF at = frame.toPixel({t, value});
        if (chart.area) {
            fillClipped(painter, seriesPixels(series, frame, t) << at << frame.toPixel({t, 0}) << frame.toPixel({0, 0}),
                        faded(theme.colour(hue), 0.18), area);
            const Caption caption{
                {}, settled(areaUntil(series, t), frame.y.span() * frame.x.span()), Unit::Metre, Tr::tr("area")};
            placer.place(&painter, {caption, hue, format, look}, frame.toPixel({t / 4, series.valueAt(t / 4) / 2}),
                         {0, -1}, -9);
        }
        if (chart.tangent) {
            const double slope = settled(slopeAt(series, t), 1e3 * frame.y.span() / frame.x.span());
            const QPointF along =
                unitOf(frame.toPixel({t + frame.x.span(), value + slope * frame.x.span()}) - at) * look.px(52);
            drawCurve(painter, {at - along, at + along}, look.pen(Hue::Ink), area);
            placer.place(&painter,
                         {{{}, slope, chart.y.unit == Unit::Metre ? Unit::Speed : Unit::Acceleration, Tr::tr("slope")},
                          Hue::Ink,
                          format,
                          look},
                         at, {along.y(), -along.x()});
        }
        if (area.adjusted(-2, -2, 2, 2).contains(at))
            drawDot(painter, at, look.px(5), theme.colour(hue), look);
        readings.emplace_back(Caption{series.quantity.symbol, value, chart.y.unit}, hue, format, look);
        width += readings.back().size().width() + look.px(10);
    }
    // Where the title leaves little room, only the numbers; their colours say whose they are.
    const double left = frame.cell.left() + look.px(20) + CaptionBox::axisTitle(chart.y, format, look).size().width();
    if (area.right() - width + look.px(10) < left) {
        readings.clear();
        for (const Series& series : chart.series)
            if (series.valueAt && t <= series.samples.back().x * (1 + 1e-9))
                readings.emplace_back(
                    Caption{{}, format.shown(settled(series.valueAt(t), frame.y.span()), chart.y.unit)},
                    series.quantity.hue, format, look);
    }
    double right = area.right();
    for (auto reading = readings.rbegin(); reading != readings.rend() && right - reading->size().width() >= left;
         ++reading) {
        reading->paint(painter, {right - reading->size().width(), frame.cell.top() + look.px(2)});
        right -= reading->size().width() + look.px(10);
    }
}

} // namespace arcwise
