#include "views/panels/chart_view.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "lesson/features/sketches.h"
#include "lesson/filter/description.h"
#include "platform/touch/finger_scrolling.h"
#include "render/charts/chart_notes.h"
#include "render/drawing.h"
#include "render/stroker.h"
#include "render/text.h"
#include "state/measured_span.h"
#include "tables/measurements.h"
#include "views/controls/widgets.h"

#include <QMouseEvent>

namespace arcwise {
namespace {

/// On a chart that is not against t: the time at which the main run's curve is nearest to the pixel.
std::optional<double> timeNearest(QPointF pixel, const Chart& chart, const ChartFrame& frame, double duration) {
    constexpr int steps = 500;
    std::optional<double> nearest;
    double least = kInfinity;
    for (const Series& series : chart.series)
        for (int i = 0; series.pointAt && i <= steps; ++i)
            if (const double t = duration * i / steps, distance = norm(frame.toPixel(series.pointAt(t)) - pixel);
                distance < least) {
                least = distance;
                nearest = t;
            }
    return nearest;
}

} // namespace

ChartView::ChartView(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(WindowTr::tr("Charts"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(110);
    setMouseTracking(true);
    keepFingerDrags(*this);
    connect(&workspace, &Workspace::changed, this, [this] {
        m_drawnSize = {};
        m_picture.forget();
        update();
    });
    connect(&workspace.document, &Document::interrupted, this, [this] {
        m_pressedChart.clear();
        m_draggedSpan = {};
    });
    connect(&workspace, &Workspace::pointedStepChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.playhead, &Playhead::moved, this, qOverload<>(&QWidget::update));
}

QString ChartView::spokenText() const {
    QStringList parts;
    const ViewModel& viewModel = m_workspace.viewModel();
    for (const Chart& chart : viewModel.charts)
        parts << describeChart(chart, viewModel)
              << describeSketch(sketchOn(m_workspace.document.slide(), chart.id), chart.x, chart.y, viewModel.format);
    parts.removeAll({});
    return speechOf({{.words = parts.join(u'\n')}});
}

QString ChartView::keyHelp() const {
    if (const int blank = chartUnderPen(); blank >= 0)
        return m_workspace.viewModel().charts[blank].name() + ". " + KeyboardPen::help();
    const QString help = m_reader.help();
    const QString onwards =
        blankCharts().isEmpty() ? QString() : u' ' + WindowTr::tr("Tab goes on to the blank axes, where you can draw.");
    return help.isEmpty() ? help : help + u' ' + WindowTr::tr("Up and Down choose the curve.") + onwards;
}

QList<int> ChartView::blankCharts() const {
    const ViewModel& viewModel = m_workspace.viewModel();
    QList<int> indices;
    for (int i = 0; i < std::ssize(viewModel.charts); ++i)
        if (viewModel.hides(RevealItem::chart(viewModel.charts[i].id)))
            indices << i;
    return indices;
}

int ChartView::chartUnderPen() const {
    const QList<int> blank = blankCharts();
    const bool hasCurves = blank.size() < std::ssize(m_workspace.viewModel().charts);
    return blank.value(std::min<qsizetype>(m_stop - (hasCurves ? 1 : 0), blank.size() - 1), -1);
}

bool ChartView::tabWithin(bool forwards) {
    const qsizetype blank = blankCharts().size();
    const int stop = m_stop + (forwards ? 1 : -1);
    if (stop < 0 || stop >= blank + (blank < std::ssize(m_workspace.viewModel().charts) ? 1 : 0))
        return false;
    m_stop = stop;
    announce(*this, chartUnderPen() < 0
                        ? keyHelp()
                        : describeChart(m_workspace.viewModel().charts[chartUnderPen()], m_workspace.viewModel()));
    update();
    return true;
}

bool ChartView::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        m_stop = 0;
    if (const auto* key = static_cast<QKeyEvent*>(event);
        event->type() == QEvent::ShortcutOverride &&
        (chartUnderPen() >= 0 ? KeyboardPen::takes(*key) && m_workspace.mode() != Mode::Presenting
                              : m_reader.takes(*key)))
        event->accept();
    return QWidget::event(event);
}

void ChartView::drawCharts(QPaintDevice& device) {
    const ViewModel& viewModel = m_workspace.viewModel();
    const PlotPainter painter(device);
    fillLargeRect(*painter, rect(), m_workspace.look().theme->paper);
    m_frames =
        m_plot.paint(painter, rect().adjusted(2, 0, -4, 0), viewModel.charts, viewModel.format, m_workspace.look());
    m_drawnSize = size();
}

void ChartView::paintEvent(QPaintEvent* event) {
    m_picture.paint(*this, *this, event->region(), [this](QPaintDevice& device) { drawCharts(device); });
    const ViewModel& viewModel = m_workspace.viewModel();
    const Look& look = m_workspace.look();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t i = 0; i < m_frames.size(); ++i) {
        const Chart& chart = viewModel.charts[i];
        if (chart.timed())
            paintSpan(painter, m_frames[i]);
        const QList<Points> sketch = sketchOn(m_workspace.document.slide(), chart.id);
        for (const Points& line : sketch) {
            QPolygonF pixels;
            for (const Vec3& point : line)
                pixels << m_frames[i].toPixel({point.x, point.y});
            paintSketch(painter, pixels, m_frames[i].area, look);
        }
        if (sketch.empty() && viewModel.hides(RevealItem::chart(chart.id)))
            drawLabel(painter, m_frames[i].area.adjusted(0, 0, 0, -m_frames[i].area.height() / 2), Qt::AlignHCenter,
                      WindowTr::tr("Sketch your prediction"), look.font(13), look.theme->muted());
        if (hasFocus() && std::cmp_equal(i, chartUnderPen()) && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            const Vec3 cursor = m_pen.cursorOn(chart.id).value_or(Vec3{m_frames[i].x.clamp(0), m_frames[i].y.clamp(0)});
            drawHalo(painter, m_frames[i].toPixel({cursor.x, cursor.y}), Hue::Angle, look, true);
        }
        for (const Series& series : chart.series)
            if (series.style == Series::Style::Main && chart.timed())
                paintChartScene(painter, m_workspace.stepScene(series.quantity.id), chart, m_frames[i],
                                viewModel.format, look);
        paintChartCursor(painter, chart, m_frames[i], m_workspace.playhead.time(), viewModel.format, look);
    }
    if (!m_frames.empty())
        m_stepChart.paint(painter, m_frames[0].cell.toRect(), m_workspace);
    paintFocusRing(painter, *this, look);
}

void ChartView::paintSpan(QPainter& painter, const ChartFrame& frame) const {
    const std::optional<Measurements>& data = m_workspace.document.slide().part<Measurements>();
    if (!data || (m_draggedSpan.empty() && data->points.first().used && data->points.last().used))
        return;
    const Interval span = m_draggedSpan.empty() ? spanInUse(*data) : m_draggedSpan;
    if (span.empty())
        return;
    QRectF band = frame.area;
    band.setLeft(frame.toPixel({span.low, 0}).x());
    band.setRight(frame.toPixel({span.high, 0}).x());
    painter.fillRect(band & frame.area, faded(m_workspace.look().theme->accent, m_draggedSpan.empty() ? 0.07 : 0.16));
}

PictureLayout ChartView::layoutAt(QPointF pixel) {
    // A mouse event can arrive before the repaint that updates `m_frames`.
    if (QImage scratch(1, 1, QImage::Format_RGB32); m_drawnSize != size())
        drawCharts(scratch);
    const auto frame =
        std::ranges::find_if(m_frames, [&](const ChartFrame& each) { return each.cell.contains(pixel); });
    if (frame == m_frames.end())
        return {};
    const Chart& chart = m_workspace.viewModel().charts.at(frame - m_frames.begin());
    return {
        chart.id,    frame->cell, frame->area, frame->title, frame->legend, frame->curveNames, chart.style.xTitleBelow,
        chart.legend};
}

void ChartView::pointAt(QPointF pixel, bool pressed) {
    const std::vector<Chart>& charts = m_workspace.viewModel().charts;
    if (const QString id = layoutAt(pixel).id; pressed)
        m_pressedChart = id;
    const int held = indexOf(charts, m_pressedChart);
    if (held < 0 || held >= std::ssize(m_frames))
        return;
    const Chart& chart = charts[held];
    const Sample value = m_frames[held].toValue(pixel);
    if (m_workspace.viewModel().hides(RevealItem::chart(chart.id))) {
        m_workspace.sketch(m_pressedChart, {value.x, value.y}, pressed);
    } else if (const std::optional<double> nearest =
                   timeNearest(pixel, chart, m_frames[held], m_workspace.viewModel().playback.duration)) {
        m_workspace.playhead.pause();
        m_workspace.playhead.scrub(*nearest);
    } else if (chart.timed()) {
        m_workspace.playhead.pause();
        m_workspace.playhead.scrub(value.x);
        const double time = m_frames[held].x.clamp(value.x);
        m_pressedTime = pressed ? time : m_pressedTime;
        const bool dragged = std::abs(pixel.x() - m_frames[held].toPixel({m_pressedTime, 0}).x()) > 12;
        const bool choosing = dragged && m_workspace.document.slide().part<Measurements>() &&
                              m_workspace.toolTopics().contains(Finding::Topic::Data);
        m_draggedSpan = choosing ? Interval{std::min(m_pressedTime, time), std::max(m_pressedTime, time)} : Interval{};
        update();
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_editing.press(event->position(), layoutAt(event->position())))
        pointAt(event->position(), true);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (m_editing.move(pixel))
        return;
    if (!m_pressedChart.isEmpty()) {
        pointAt(pixel, false);
    } else if (!m_editing.hover(pixel, layoutAt(pixel))) {
        unsetCursor();
        setToolTip({});
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (m_editing.release())
        return;
    m_pressedChart.clear();
    m_workspace.document.endGesture();
    if (const Interval span = std::exchange(m_draggedSpan, {}); !span.empty())
        m_workspace.report(useSpan(m_workspace, span));
    update();
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const QPointF direction = arrowDirection(event->key());
    if (const int blank = chartUnderPen(); blank >= 0) {
        layoutAt({});
        const Chart& chart = m_workspace.viewModel().charts[blank];
        event->setAccepted(
            m_pen.press(*event, {chart.id, {m_frames.at(blank).x, m_frames.at(blank).y, {}}, chart.x, chart.y}));
    } else if (direction.x() != 0)
        m_reader.step(qRound(direction.x()));
    else if (direction.y() != 0)
        m_reader.choose(qRound(direction.y()));
    else if (!m_reader.press(*event))
        QWidget::keyPressEvent(event);
}

} // namespace arcwise
