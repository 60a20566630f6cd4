#include "render/charts/chart_notes.h"

#include "base/tr.h"
#include "render/captions/caption_placer.h"
#include "render/captions/legend.h"
#include "render/charts/energy_bars.h"
#include "render/drawing.h"
#include "render/stroker.h"
#include "render/text.h"

namespace arcwise {
namespace {

constexpr int kMostRunsAvoided = 7;

using ReadingList = std::vector<std::pair<Caption, Hue>>;

QPolygonF seriesPixels(const Series& series, const ChartFrame& frame, double until = kInfinity) {
    QPolygonF pixels;
    for (const Sample& sample : series.samples)
        if (sample.x <= until)
            pixels << frame.toPixel(sample);
    return pixels;
}

/// The title of the y axis. If it does not fit, its words are dropped and the curves' captions identify them.
CaptionBox yTitleOf(const Chart& chart, const ShownUnit& unit, const ChartFrame& frame, const Format& format,
                    const Look& look) {
    const CaptionBox whole = CaptionBox::axisTitle(chart.style.y, chart.y, unit, format, look);
    if (!chart.style.y.title.empty())
        return whole.fitted(frame.cell.width() - look.px(20));
    return whole.size().width() < frame.cell.width() - look.px(8)
               ? whole
               : CaptionBox::axisTitle({"", chart.y.symbol, chart.y.unit, "", chart.y.hue}, unit, format, look);
}

QRectF xTitleRect(const CaptionBox& title, const Chart& chart, const ChartFrame& frame, const Look& look) {
    if (chart.style.xTitleBelow)
        return {QPointF(frame.area.center().x() - title.size().width() / 2, frame.area.bottom() + look.px(23)),
                title.size()};
    const bool inside = hasTitleInside(frame.cell.width() - look.px(50), look);
    return {frame.area.bottomRight() +
                QPointF(look.px(6) - title.size().width(), inside ? -title.size().height() - 1 : look.px(4)),
            title.size()};
}

/// The names of the curves and the marked spots.
void paintCurveCaptions(QPainter& painter, const Chart& chart, ChartFrame& frame, const QRectF& title,
                        const Format& format, const Look& look) {
    if (chart.spots.empty() &&
        std::ranges::all_of(chart.series, [](const Series& series) { return series.caption.empty(); }))
        return;
    CaptionPlacer placer(frame.area.adjusted(2, -look.px(8), look.px(10), 0), look);
    placer.reserve(title);
    placer.reserve(frame.legend);
    if (chart.style.grid == Grid::Paper)
        placer.addBackgrounds();
    // With many runs there is no free space, so the captions get a background instead.
    const bool crowded = chart.others > kMostRunsAvoided;
    if (crowded)
        placer.addBackgrounds();
    for (const Series& series : chart.series)
        if (!crowded || series.style != Series::Style::Other)
            placer.avoid(seriesPixels(series, frame), series.style != Series::Style::Main);
    for (const Chart::Spot& spot : chart.spots) {
        const QPointF at = frame.toPixel(spot.at);
        if (!frame.area.adjusted(-1, -1, 1, 1).contains(at))
            continue;
        drawDot(painter, at, look.px(spot.hue == Hue::Ink ? 3.5 : 6), look.theme->colour(spot.hue), look);
        placer.reserve(at, look.px(5));
        placer.place(painter, {spot.caption, spot.hue, format, look}, {at, {0, spot.hue == Hue::Ink ? -1.0 : 1.0}});
    }
    size_t named = 0;
    for (const Series& series : chart.series) {
        if (series.caption.empty() || series.samples.empty())
            continue;
        const auto isInView = [&](Sample each) { return frame.x.contains(each.x) && frame.y.contains(each.y); };
        std::vector<Sample> inView;
        std::ranges::copy_if(series.samples, std::back_inserter(inView), isInView);
        if (inView.empty())
            continue;
        // Stagger the captions along the curves, so that curves which meet can still be distinguished.
        const Sample anchor = inView[inView.size() * std::array{17, 15, 4}[named++ % 3] / 20];
        const QRectF rect = placer.place(painter, {series.caption, series.quantity.hue, format, look},
                                         {frame.toPixel(anchor), {0, -1}, 4});
        if (series.style == Series::Style::Main)
            frame.curveNames.push_back(rect);
    }
}

/// Paints one value for each curve, right-aligned above the chart. If space is short, first the symbols are dropped and
/// then the unit.
void paintReadingRow(QPainter& painter, const QRectF& row, const ReadingList& readings, const Format& format,
                     const Look& look) {
    for (int brevity = 0; brevity < 3; ++brevity) {
        std::vector<CaptionBox> boxes;
        double width = -look.px(10);
        for (auto [caption, hue] : readings) {
            if (brevity > 0)
                caption.symbol.clear();
            if (brevity > (boxes.size() + 1 == readings.size() ? 1 : 0))
                caption = {{},
                           caption.value.value_or(0) /
                               format.unitFor(readings.back().first.value.value_or(0), caption.unit).size};
            width += boxes.emplace_back(caption, hue, format, look).size().width() + look.px(10);
        }
        if (width > row.width())
            continue;
        QPointF at = row.topRight() - QPointF(width, 0);
        for (const CaptionBox& box : boxes) {
            box.paint(painter, at);
            at.rx() += box.size().width() + look.px(10);
        }
        return;
    }
}

/// The centroid of a closed outline, unless it has no area.
std::optional<QPointF> centroidOf(const QPolygonF& outline) {
    QPointF moment;
    double area = 0;
    for (qsizetype i = 1; i < outline.size(); ++i) {
        const double twice = outline[i - 1].x() * outline[i].y() - outline[i].x() * outline[i - 1].y();
        area += twice;
        moment += (outline[i - 1] + outline[i]) * twice;
    }
    return std::abs(area) > 1 ? std::optional(moment / (3 * area)) : std::nullopt;
}

/// The space for readings, beside the title of the y axis.
QRectF readingRow(const Chart& chart, const ChartFrame& frame, const Format& format, const Look& look) {
    const CaptionBox yTitle =
        yTitleOf(chart, axisUnit(chart.style.y, frame.y, chart.y.unit, format), frame, format, look);
    return {frame.title.bottomLeft() + QPointF(look.px(20) + yTitle.size().width(), look.px(2)),
            QPointF(frame.area.right(), frame.title.bottom() + look.px(21))};
}

/// On a chart that is not against t, the cursor is a point that moves along each curve.
void paintMovingPoints(QPainter& painter, const Chart& chart, const ChartFrame& frame, double t, const Format& format,
                       const Look& look) {
    ReadingList values;
    for (const Series& series : chart.series) {
        if (!series.pointAt)
            continue;
        const Sample point = series.pointAt(t);
        if (frame.area.adjusted(-2, -2, 2, 2).contains(frame.toPixel(point)))
            drawDot(painter, frame.toPixel(point), look.px(5), look.theme->colour(series.quantity.hue), look);
        values.emplace_back(Caption{series.quantity.symbol, snappedToZero(point.y, frame.y.span()), chart.y.unit},
                            series.quantity.hue);
    }
    paintReadingRow(painter, readingRow(chart, frame, format, look), values, format, look);
}

} // namespace

std::vector<double> ChartAxis::ticks() const {
    return step > 0 ? ticksIn(range, step) : std::vector<double>{};
}

ShownUnit axisUnit(const ShownAxis& own, Interval range, Unit unit, const Format& format) {
    return own.unit ? *own.unit : format.unitFor(std::max(-range.low, range.high), unit);
}

ChartAxis chartAxis(const ShownAxis& own, Interval range, Unit unit, double ticksWanted, const Format& format,
                    double clearShare) {
    const ShownUnit fitting = axisUnit(own, range, unit, format);
    const Interval shown{range.low / fitting.size, range.high / fitting.size};
    if (const std::optional<double> step = own.scale.stepWithin(range))
        return {shown, *step / fitting.size, fitting};
    const double wanted = shown.span() / std::max(2.5, ticksWanted);
    const Interval clear{shown.low, shown.at(std::max(0.2, clearShare))};
    if (unit == Unit::Degree && wanted > 11)
        for (const double step : {15, 30, 45, 90, 180})
            if (step >= 0.8 * wanted || ticksIn(clear, 2 * step).size() < 2)
                return {shown, stepForTwoTicks(clear, step), fitting};
    return {shown, stepForTwoTicks(clear, tickStep(wanted)), fitting};
}

void paintXTickLabels(QPainter& painter, const ChartAxis& axis, Interval pixels, double top, double rightLimit,
                      const Format& format, const Look& look) {
    const QFont font = look.font(12);
    double previousEnd = -kInfinity;
    for (const double tick : axis.ticks()) {
        const QString text = tickText(tick, axis.step, format);
        const double half = textSize(text, font).width() / 2;
        const double at = pixels.at(axis.range.share(tick));
        if ((tick == 0 && axis.skipsZero) || at - half < previousEnd + look.px(6) ||
            at + half > rightLimit - look.px(5))
            continue;
        drawText(painter, {at - half, top}, text, font, look.theme->muted());
        previousEnd = at + half;
    }
}

void paintYTickLabels(QPainter& painter, const ChartAxis& axis, Interval pixels, double right, double topLimit,
                      const Format& format, const Look& look) {
    double previous = kInfinity;
    for (const double tick : axis.ticks()) {
        const double at = pixels.at(1 - axis.range.share(tick));
        if ((tick == 0 && axis.skipsZero) || at < topLimit || std::abs(at - previous) < look.px(13))
            continue;
        drawLabel(painter, {right - 400, at - 10, 400, 20}, Qt::AlignRight, tickText(tick, axis.step, format),
                  look.font(12), look.theme->muted());
        previous = at;
    }
}

void paintChartNotes(QPainter& painter, const Chart& chart, ChartFrame& frame, const ChartAxis& x, const ChartAxis& y,
                     const Format& format, const Look& look) {
    const QRectF& area = frame.area;
    if (!chart.style.title.empty()) {
        const CaptionBox heading =
            CaptionBox::heading(chart.style.title, format, look).fitted(frame.cell.width() - look.px(16));
        heading.paint(painter, {frame.cell.center().x() - heading.size().width() / 2, frame.cell.top() + look.px(3)});
    }
    const CaptionBox xTitle = CaptionBox::axisTitle(chart.style.x, chart.x, x.unit, format, look)
                                  .fitted(chart.style.xTitleBelow ? area.width() : 0);
    const QRectF title = xTitleRect(xTitle, chart, frame, look);
    xTitle.paint(painter, title.topLeft());
    const double titleX =
        title.top() < area.bottom() || chart.style.xTitleBelow ? frame.cell.right() + look.px(9) : title.left();
    yTitleOf(chart, y.unit, frame, format, look)
        .paint(painter, frame.title.bottomLeft() + QPointF(look.px(12), look.px(2)));
    paintBarNames(painter, chart, frame, format, look);
    paintXTickLabels(painter, x, {area.left(), area.right()}, area.bottom() + look.px(6), titleX, format, look);
    paintYTickLabels(painter, y, {area.top(), area.bottom()}, area.left() - look.px(7), -kInfinity, format, look);
    for (const Series& series : chart.series) {
        QPolygonF marked;
        for (const Sample& sample : series.marked)
            marked << frame.toPixel(sample);
        drawMarkers(painter, marked, series.marker, series.quantity.hue, look, area.adjusted(-1, -1, 1, 1));
    }
    if (chart.style.legend && !chart.legend.empty()) {
        frame.legend = legendRect(chart.legend, area, *chart.style.legend, look);
        paintLegend(painter, frame.legend, chart.legend, look);
    }
    paintCurveCaptions(painter, chart, frame, title, format, look);
}

void paintChartScene(QPainter& painter, const Scene& scene, const Chart& chart, const ChartFrame& frame,
                     const Format& format, const Look& look) {
    if (scene.marks.empty())
        return;
    const QRectF area = frame.area.adjusted(-1, -1, 1, 1);
    std::vector<QPointF> anchors;
    for (const Mark& mark : scene.marks) {
        QPolygonF pixels = polygonOf(mark.points, [&](Vec3 point) { return frame.toPixel({point.x, point.y}); });
        const QColor colour = look.theme->colour(mark.hue);
        anchors.push_back(pixels.boundingRect().center());
        if (mark.shape == Shape::Region) {
            fillClipped(painter, pixels, faded(colour, 0.2), area);
            drawCurve(painter, pixels << QPointF(pixels.first()), look.pen(mark.hue, Weight::Hair), area);
            anchors.back() = centroidOf(pixels).value_or(anchors.back());
        } else if (mark.shape == Shape::Line) {
            drawCurve(painter, pixels, look.pen(mark.hue, mark.weight, mark.dash), area);
        } else {
            drawDots(painter, pixels, look.px(6), colour, look, false, area);
        }
    }
    CaptionPlacer placer(frame.area.adjusted(2, -look.px(8), look.px(10), 0), look);
    for (const Series& series : chart.series)
        placer.avoid(seriesPixels(series, frame));
    for (size_t i = 0; i < anchors.size(); ++i)
        if (const Mark& mark = scene.marks[i]; !mark.caption.empty())
            placer.place(
                painter, {mark.caption, mark.hue, format, look},
                {anchors[i], {mark.shape == Shape::Point ? 1.0 : 0.0, -1}, mark.shape == Shape::Region ? -9.0 : 8.0});
}

double slopeAt(const Series& series, double t) {
    // Differentiates a parabola through three times within the motion, so that the ends are as accurate as the middle.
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
    if (chart.form == Chart::Form::Bars) {
        paintBars(painter, chart, frame, t, format, look);
        if (!chart.series.empty() && chart.series[0].valueAt)
            paintReadingRow(painter, readingRow(chart, frame, format, look),
                            {{{"t", std::min(t, chart.series[0].samples.back().x), Unit::Second}, Hue::Muted}}, format,
                            look);
    }
    if (chart.form == Chart::Form::Parametric)
        paintMovingPoints(painter, chart, frame, t, format, look);
    if (!chart.timed() || chart.series.empty() || !frame.x.contains(t))
        return;
    const Theme& theme = *look.theme;
    const QRectF& area = frame.area;
    fillThinRect(painter, QRectF(frame.toPixel({t, 0}).x() - 0.5, area.top(), look.px(1), area.height()),
                 faded(theme.muted(), 0.7));
    ReadingList values;
    ReadingList slopes;
    ReadingList areas;
    for (const Series& series : chart.series) {
        if (!series.valueAt || t > series.samples.back().x * (1 + 1e-9))
            continue;
        const Hue hue = series.quantity.hue;
        const double value = snappedToZero(series.valueAt(t), frame.y.span());
        const QPointF at = frame.toPixel({t, value});
        values.emplace_back(Caption{series.quantity.symbol, value, chart.y.unit}, hue);
        if (chart.area) {
            fillClipped(painter, seriesPixels(series, frame, t) << at << frame.toPixel({t, 0}) << frame.toPixel({0, 0}),
                        faded(theme.colour(hue), 0.18), area);
            areas.emplace_back(
                Caption{{}, snappedToZero(areaUntil(series, t), frame.y.span() * frame.x.span()), Unit::Metre}, hue);
        }
        if (chart.tangent) {
            const double slope = snappedToZero(slopeAt(series, t), 1e3 * frame.y.span() / frame.x.span());
            const QPointF along =
                unitOf(frame.toPixel({t + frame.x.span(), value + slope * frame.x.span()}) - at) * look.px(52);
            drawCurve(painter, {at - along, at + along}, look.pen(Hue::Ink), area);
            slopes.emplace_back(Caption{{}, slope, chart.y.unit == Unit::Metre ? Unit::Speed : Unit::Acceleration},
                                hue);
        }
        if (area.adjusted(-2, -2, 2, 2).contains(at))
            drawDot(painter, at, look.px(5), theme.colour(hue), look);
    }
    QRectF row = readingRow(chart, frame, format, look);
    paintReadingRow(painter, row, values, format, look);
    row.setLeft(frame.cell.left() + look.px(12));
    for (const auto& [name, readings] : {std::pair{PageTr::tr("Gradient"), &slopes}, {PageTr::tr("Area"), &areas}}) {
        if (readings->empty())
            continue;
        row.translate(0, look.px(21));
        const CaptionBox label({.text = name}, Hue::Muted, format, look);
        label.paint(painter, row.topLeft());
        paintReadingRow(painter, row.adjusted(label.size().width() + look.px(8), 0, 0, 0), *readings, format, look);
    }
}

} // namespace arcwise
