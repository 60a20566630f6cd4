#include "render/charts/chart_plot.h"

#include "render/captions/captions.h"
#include "render/charts/chart_notes.h"
#include "render/drawing.h"
#include "render/grid.h"
#include "render/text.h"

#include <qcustomplot.h>

namespace arcwise {
namespace {

/// Ticks chosen by the caller. Their labels are drawn with the cached text of `paintChartNotes`.
class GivenTicks : public QCPAxisTicker {
public:
    std::vector<double> values;
    std::vector<double> minorValues;

    void generate(const QCPRange& /*range*/, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/,
                  QVector<double>& ticks, QVector<double>* subTicks, QVector<QString>* /*labels*/) override {
        ticks = {values.begin(), values.end()};
        if (subTicks)
            *subTicks = {minorValues.begin(), minorValues.end()};
    }
};

/// A QCPCurve that is clipped by geometry, as SVG needs, and thinned to the device's resolution.
class ClippedCurve : public QCPCurve {
public:
    using QCPCurve::QCPCurve;

    Series::Style style = Series::Style::Main;
    bool hollow = false;
    std::vector<bool> leftOut;
    Look look;

protected:
    QRect clipRect() const override { return keyAxis()->axisRect()->outerRect(); }

    void draw(QCPPainter* painter) override {
        const QRectF area = keyAxis()->axisRect()->rect();
        // Both axes are linear, so two corners give the whole mapping.
        const QPointF low(keyAxis()->range().lower, valueAxis()->range().lower);
        const QPointF origin = coordsToPixels(low.x(), low.y());
        const QPointF scale(area.width() / keyAxis()->range().size(), -area.height() / valueAxis()->range().size());
        QPolygonF pixels(dataCount());
        std::transform(data()->constBegin(), data()->constEnd(), pixels.begin(), [&](const QCPCurveData& point) {
            return QPointF(origin.x() + (point.key - low.x()) * scale.x(),
                           origin.y() + (point.value - low.y()) * scale.y());
        });
        const QRectF clip = area.adjusted(-1, -2, 1, 2);
        if (style == Series::Style::Bars) {
            fillClipped(*painter, pixels, faded(pen().color(), 0.3), clip);
            drawCurve(*painter, pixels, QPen(pen().color(), 1), clip);
        } else if (style != Series::Style::Dots)
            drawCurve(*painter, pixels, pen(), clip);
        else
            paintDots(*painter, pixels, clip);
    }

private:
    void paintDots(QPainter& painter, const QPolygonF& pixels, const QRectF& clip) const {
        QPolygonF counted;
        QPolygonF others;
        for (qsizetype i = 0; i < pixels.size(); ++i)
            (i < std::ssize(leftOut) && leftOut[i] ? others : counted) << pixels[i];
        drawDots(painter, others, look.px(3), faded(look.theme->muted(), 0.6), look, true, clip);
        drawDots(painter, counted, look.px(3.6), pen().color(), look, hollow, clip);
    }
};

/// The number of columns that brings the cells closest to 3:2, avoiding empty and very low cells.
int columnsFor(int count, QSizeF size, const Look& look) {
    int best = 1;
    double bestCost = kInfinity;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const double cost = std::abs(std::log(size.width() / columns / (size.height() / rows) / 1.5)) +
                            0.3 * (rows * columns - count) + (size.height() / rows < look.px(100) ? 1.0 * rows : 0);
        if (cost < bestCost)
            best = columns;
        bestCost = std::min(cost, bestCost);
    }
    return best;
}

Interval axisRange(Interval extent, bool padded) {
    const double size = std::max(std::abs(extent.low), std::abs(extent.high));
    if (size < 1e-100)
        return {padded ? -1.0 : 0.0, 1};
    const double pad = extent.span() < 1e-9 * size ? size / 2 : padded ? 0.07 * extent.span() : 0;
    return {extent.low == 0 ? 0 : extent.low - pad, extent.high + pad};
}

void styleAxes(QCPAxisRect& rect, const Look& look) {
    const Theme& theme = *look.theme;
    rect.setAutoMargins(QCP::msNone);
    rect.setMinimumSize(1, 1);
    for (QCPAxis* axis : {rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft)}) {
        axis->setTicker(QSharedPointer<GivenTicks>::create());
        axis->setTickLabels(false);
        axis->setSubTickLength(0, 0);
        axis->setTickLength(qRound(look.px(4)), 0);
        axis->setBasePen(QPen(theme.muted(), 1));
        axis->setTickPen(QPen(theme.muted(), 1));
        axis->grid()->setZeroLinePen(QPen(theme.monochrome() ? theme.ink() : blend(theme.rule, theme.muted(), 0.4), 1));
        axis->grid()->setVisible(true);
        axis->grid()->setLayer("grid");
        axis->setLayer("axes");
    }
}

void setAxis(QCPAxis& axis, const ChartAxis& shown, Grid grid, double pixels, const Look& look) {
    axis.setRange(shown.range.low, shown.range.high);
    auto& ticks = static_cast<GivenTicks&>(*axis.ticker());
    ticks.values = shown.ticks();
    ticks.minorValues =
        ticks.values.empty() ? ticks.values : minorGridLines(grid, shown.range, shown.step, pixels, look);
    axis.setSubTicks(!ticks.minorValues.empty());
    axis.grid()->setSubGridVisible(axis.subTicks());
    axis.grid()->setPen(grid == Grid::None ? QPen(Qt::NoPen) : QPen(gridColour(grid, false, *look.theme), 1));
    axis.grid()->setSubGridPen(QPen(gridColour(grid, true, *look.theme), 0.6));
    axis.grid()->setAntialiasedSubGrid(true);
}

/// The chart's axes in display units, for a plot of this size.
std::pair<ChartAxis, ChartAxis> axesFor(const Chart& chart, const ChartFrame& frame, QSizeF plot, const Format& format,
                                        const Look& look) {
    const ShownUnit xUnit = axisUnit(chart.style.x, frame.x, chart.x.unit, format);
    const double title = CaptionBox::axisTitle(chart.x, xUnit, format, look).size().width();
    const bool titleCoversTicks = !chart.style.xTitleBelow && !hasTitleInside(plot.width(), look);
    ChartAxis x = chartAxis(chart.style.x, frame.x, chart.x.unit, plot.width() / look.px(64), format,
                            titleCoversTicks ? 1 - (title + look.px(14)) / plot.width() : 1);
    if (chart.form == Chart::Form::Bars)
        x.step = 0;
    return {x, chartAxis(chart.style.y, frame.y, chart.y.unit, plot.height() / look.px(36), format)};
}

void setCurves(QCustomPlot& plot, QCPAxisRect& rect, const Chart& chart, const std::pair<ChartAxis, ChartAxis>& axes,
               const Look& look) {
    QList<QCPAbstractPlottable*> curves = rect.plottables();
    const qsizetype count = chart.form == Chart::Form::Bars ? 0 : std::ssize(chart.series);
    while (curves.size() > count)
        plot.removePlottable(curves.takeLast());
    while (curves.size() < count)
        curves << new ClippedCurve(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
    const double xUnit = 1 / axes.first.unit.size;
    const double yUnit = 1 / axes.second.unit.size;
    for (qsizetype i = 0; i < curves.size(); ++i) {
        const Series& series = chart.series[i];
        auto& curve = static_cast<ClippedCurve&>(*curves[i]);
        // A pinned run keeps its length, so its points are overwritten and not constructed again.
        if (curve.dataCount() != std::ssize(series.samples))
            curve.data()->set(QVector<QCPCurveData>(std::ssize(series.samples)), true);
        auto point = curve.data()->begin();
        for (const Sample& sample : series.samples) {
            point->key = sample.x * xUnit;
            point->value = sample.y * yUnit;
            ++point;
        }
        const bool bold =
            series.style == Series::Style::Fitted || (series.style == Series::Style::Main && !series.guess);
        curve.setPen(look.pen(series.quantity.hue, bold ? Weight::Bold : weightAmong(chart.others), series.dash));
        curve.leftOut = series.leftOut;
        curve.style = series.style;
        curve.hollow = series.dash != 0;
        curve.look = look;
    }
}

} // namespace

PlotPainter::PlotPainter(QPaintDevice& device) : m_painter(std::make_unique<QCPPainter>()) {
    if (!m_painter->begin(&device))
        return;
    m_painter->setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic | QCPPainter::pmNoCaching);
    m_painter->setAntialiasing(true);
}

PlotPainter::~PlotPainter() = default;

QPainter& PlotPainter::operator*() const {
    return *m_painter;
}

ChartPlot::ChartPlot() : m_plot(std::make_unique<QCustomPlot>()) {
    // The constructor queued a replot, which is not needed since the widget is never shown.
    QCoreApplication::removePostedEvents(m_plot.get(), QEvent::MetaCall);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setBackground(Qt::NoBrush);
    m_plot->plotLayout()->clear();
    m_plot->moveLayer(m_plot->layer("axes"), m_plot->layer("main"), QCustomPlot::limBelow);
}

ChartPlot::~ChartPlot() = default;

std::vector<ChartFrame> ChartPlot::paint(const PlotPainter& painter, const QRectF& rect,
                                         const std::vector<Chart>& charts, const Format& format, const Look& look) {
    const int count = static_cast<int>(charts.size());
    if (count == 0 || rect.isEmpty())
        return {};
    const int columns = columnsFor(count, rect.size(), look);
    const int rows = (count + columns - 1) / columns;
    QCPLayoutGrid& grid = *m_plot->plotLayout();
    if (m_plot->axisRectCount() != count || grid.columnCount() != columns || m_styled != look) {
        m_plot->clearPlottables();
        grid.clear();
        grid.setRowSpacing(0);
        grid.setColumnSpacing(0);
        for (int i = 0; i < count; ++i) {
            auto* axes = new QCPAxisRect(m_plot.get(), false);
            axes->addAxes(QCPAxis::atBottom | QCPAxis::atLeft);
            grid.addElement(i / columns, i % columns, axes);
            styleAxes(*axes, look);
        }
        m_styled = look;
    }
    const QSizeF cell(rect.width() / columns, rect.height() / rows);
    const int readingRows =
        (std::ranges::any_of(charts, &Chart::tangent) ? 1 : 0) + (std::ranges::any_of(charts, &Chart::area) ? 1 : 0);
    // Every chart leaves room for a title if any has one, so that their plots stay level.
    const double titleRow =
        std::ranges::any_of(charts, [](const Chart& chart) { return !chart.style.title.empty(); }) ? look.px(22) : 0;
    const bool xTitlesBelow = std::ranges::any_of(charts, [](const Chart& chart) { return chart.style.xTitleBelow; });
    const double top = titleRow + look.px(30 + 21 * readingRows);
    const double bottom = look.px(xTitlesBelow ? 44 : 26);
    const QSizeF plot(cell.width() - look.px(50), cell.height() - top - bottom + look.px(2));
    const auto axesOf = [&](int i) { return static_cast<QCPAxisRect*>(grid.element(i / columns, i % columns)); };
    std::vector<ChartFrame> frames;
    std::vector<std::pair<ChartAxis, ChartAxis>> axes;
    std::vector<double> leftMargins(columns, look.px(38));
    for (int i = 0; i < count; ++i) {
        const Chart& chart = charts[i];
        const bool padsX = !chart.fixed && chart.form == Chart::Form::Parametric;
        frames.push_back({.cell = {},
                          .area = {},
                          .x = chart.style.x.scale.limited(axisRange(chart.extent.x, padsX)),
                          .y = chart.style.y.scale.limited(axisRange(chart.extent.y, !chart.fixed))});
        axes.push_back(axesFor(chart, frames[i], plot, format, look));
        for (const double tick : axes[i].second.ticks())
            leftMargins[i % columns] =
                std::max(leftMargins[i % columns],
                         textSize(tickText(tick, axes[i].second.step, format), look.font(12)).width() + look.px(16));
    }
    for (int i = 0; i < count; ++i) {
        axesOf(i)->setMargins(QMarginsF(leftMargins[i % columns], top, look.px(12), bottom).toMargins());
        setAxis(*axesOf(i)->axis(QCPAxis::atBottom), axes[i].first, charts[i].style.grid, plot.width(), look);
        setAxis(*axesOf(i)->axis(QCPAxis::atLeft), axes[i].second, charts[i].style.grid, plot.height(), look);
        setCurves(*m_plot, *axesOf(i), charts[i], axes[i], look);
    }
    const QPoint origin = rect.topLeft().toPoint();
    painter->save();
    painter->translate(origin);
    m_plot->toPainter(&painter.forPlot(), static_cast<int>(rect.width()), static_cast<int>(rect.height()));
    painter->restore();
    for (int i = 0; i < count; ++i) {
        frames[i].cell = QRectF(axesOf(i)->outerRect()).translated(origin);
        frames[i].title = {frames[i].cell.topLeft(), QSizeF(frames[i].cell.width(), titleRow)};
        // QCustomPlot measures up from the last row of pixels.
        frames[i].area = QRectF(axesOf(i)->rect()).translated(origin + QPoint(0, -1));
        frames[i].area.setSize(frames[i].area.size().expandedTo({1, 1}));
        paintChartNotes(*painter, charts[i], frames[i], axes[i].first, axes[i].second, format, look);
    }
    return frames;
}

} // namespace arcwise
