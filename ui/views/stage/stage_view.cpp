#include "views/stage/stage_view.h"

#include "analysis/sampling.h"
#include "base/tr.h"
#include "lesson/diagram/annotations.h"
#include "lesson/features/sketches.h"
#include "lesson/filter/description.h"
#include "models/shared/common.h"
#include "render/captions/legend.h"
#include "render/drawing.h"
#include "render/scenery/backdrop.h"
#include "render/stage/graph_axes.h"
#include "render/stroker.h"
#include "tables/measurements.h"

#include <QPaintEvent>

namespace arcwise {

StageView::StageView(Workspace& workspace) : SceneView(workspace) {
    connect(&workspace, &Workspace::changed, this, &StageView::invalidate);
    connect(&workspace, &Workspace::litChanged, this, &StageView::invalidate);
    connect(&workspace, &Workspace::pointedStepChanged, this, &StageView::invalidate);
    connect(&workspace.playhead, &Playhead::moved, this, &StageView::redraw);
    connect(&workspace.document, &Document::reframed, this, [this] { setTape(!m_tape.empty()); });
}

StageMap StageView::map() const {
    StageMap map =
        StageMap::fitting(m_workspace.viewModel(), rect(), m_workspace.look(), runsOnScreen(m_workspace.viewModel()));
    if (const std::optional<Box>& frame = m_workspace.stageFrame; frame && isMovable()) {
        map.centre = {frame->x.middle(), frame->y.middle()};
        map.scale = map.area.width() / frame->x.span();
        if (m_workspace.viewModel().model->isGraph())
            map.stretch = map.area.height() / frame->y.span() / map.scale;
    }
    return map;
}

bool StageView::isMovable() const {
    const ShownStyle& style = m_workspace.viewModel().stage.style;
    return isToScale() && !style.x.scale.hasLimits() && !style.y.scale.hasLimits();
}

void StageView::invalidate() {
    m_still.forget();
    // The ground can change although its key has not: an observer may have moved, or a video may no longer be held
    // back.
    const bool hidden = isSketching();
    if (std::exchange(m_wasSketching, hidden) != hidden || m_workspace.viewModel().stage.frame.originAt)
        m_groundKey.reset();
    update();
}

void StageView::setTape(bool shown) {
    const StageMap now = map();
    const QPointF reach(now.area.width() / 6, 0);
    m_tape = shown ? Points{now.toWorld(now.area.center() - reach), now.toWorld(now.area.center() + reach)} : Points{};
    update();
}

std::vector<Handle> StageView::handles() const {
    std::vector<Handle> all;
    for (const Vec3& end : isToScale() ? m_tape : Points{})
        all.push_back({QString("tape%1").arg(all.size()), WindowTr::tr("End of the measuring tape"), end, Hue::Other});
    if (m_workspace.mode() != Mode::Drawing)
        std::ranges::copy(SceneView::handles(), std::back_inserter(all));
    return all;
}

std::optional<Vec3> StageView::pointFor(const Handle& handle, QPointF pixel) const {
    const StageMap now = map();
    const Vec3 offset = now.toWorld(pixel) - handle.position;
    if (handle.velocity)
        return offset * (now.scale / now.vectorScale(Unit::Speed));
    return handle.position +
           (handle.constraint == Handle::Constraint::Line ? handle.axis * dot(offset, handle.axis) : offset);
}

bool StageView::moveHandle(const Handle& handle, Vec3 point) {
    if (!handle.id.startsWith("tape"))
        return SceneView::moveHandle(handle, point);
    // The tape snaps to marked points, so that it measures them exactly.
    const double reach = m_workspace.look().px(7) / map().scale;
    Vec3& end = m_tape.at(handle.id.endsWith(u'0') ? 0 : 1);
    const Vec3 before = end;
    end = point;
    for (const Mark& mark : m_workspace.viewModel().stage.scene.marks)
        for (size_t i = 0; mark.shape == Shape::Point && i < mark.points.size(); ++i)
            if (length(mark.points[i] - point) < reach)
                end = mark.points[i];
    update();
    return end != before;
}

std::optional<qsizetype> StageView::measuredPointAt(QPointF pixel) const {
    const std::optional<Measurements>& data = m_workspace.document.slide().part<Measurements>();
    if (!data || m_workspace.viewModel().stage.frame.moves)
        return {};
    const StageMap now = map();
    const auto distance = [&](const Measured& point) { return norm(now.toPixel({point.x, point.y}) - pixel); };
    const auto nearest = std::ranges::min_element(data->points, {}, distance);
    return distance(*nearest) < m_workspace.look().px(8) ? std::optional(nearest - data->points.begin()) : std::nullopt;
}

void StageView::drawSurface(QPointF pixel, bool pressed) {
    const StageMap now = map();
    const std::optional<Vec3>& last = m_workspace.lastCorner();
    if (!pressed && last && norm(now.toPixel(*last) - pixel) < m_workspace.look().px(24))
        return;
    const Vec3 point = now.toWorld(pixel);
    m_workspace.drawTo({roundedForDrag(point.x, now.visible().size()), roundedForDrag(point.y, now.visible().size())});
    update();
}

bool StageView::pressScene(QPointF pixel) {
    if (isDrawingSurface()) {
        m_workspace.document.beginGesture(true);
        drawSurface(pixel, true);
        return true;
    }
    if (measuredPointAt(pixel) || (mayEditFigures(m_workspace) && m_placer.quantitiesAt(pixel).contains(kOwnLabel)))
        return false;
    const StageMap now = map();
    const SharedRun& run = m_workspace.viewModel().stage.run;
    if (isSketching())
        m_workspace.sketch(kStagePicture, now.toWorld(pixel), true);
    else if (run && !run->motion.graph &&
             norm(now.toPixel(closestApproach(run->motion, now.toWorld(pixel)).position) - pixel) <
                 m_workspace.look().px(14))
        dragScene(pixel);
    else
        return false;
    update();
    return true;
}

void StageView::dragScene(QPointF pixel) {
    const Vec3 point = map().toWorld(pixel);
    if (isDrawingSurface()) {
        drawSurface(pixel, false);
    } else if (isSketching()) {
        m_workspace.sketch(kStagePicture, point, false);
    } else if (const SharedRun& run = m_workspace.viewModel().stage.run) {
        m_workspace.playhead.pause();
        m_workspace.playhead.scrub(closestApproach(run->motion, point).t);
    }
}

void StageView::clickScene(QPointF pixel) {
    if (mayEditFigures(m_workspace) && m_placer.quantitiesAt(pixel).contains(kOwnLabel))
        emit m_workspace.toolRequested(kDiagramTool);
    if (const std::optional<qsizetype> index = measuredPointAt(pixel))
        toggleMeasuredPoint(*index);
}

void StageView::toggleMeasuredPoint(qsizetype index) {
    m_workspace.document.edit(WindowTr::tr("Exclude a point"), [&](Slide& slide) {
        if (slide.part<Measurements>())
            slide.part<Measurements>()->points[index].used ^= true;
    });
}

QString StageView::keyHelp() const {
    QStringList sentences{usesPen() ? KeyboardPen::help() : SceneView::keyHelp()};
    if (m_workspace.document.slide().part<Measurements>())
        sentences << WindowTr::tr("Press M for the next measured point, and Delete to exclude or include it.");
    return sentences.join(u' ').trimmed();
}

bool StageView::pressOnMeasurements(const QKeyEvent& event) {
    const auto points = [this] {
        return m_workspace.document.slide().part<Measurements>().value_or(Measurements{}).points;
    };
    const qsizetype count = points().size();
    const bool goesBack = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_M && count > 0)
        m_chosenPoint = (std::max<qsizetype>(m_chosenPoint, goesBack ? 0 : -1) + (goesBack ? count - 1 : 1)) % count;
    else if (event.key() == Qt::Key_Delete && m_chosenPoint >= 0 && m_chosenPoint < count)
        toggleMeasuredPoint(m_chosenPoint);
    else
        return false;
    const Measured point = points().at(m_chosenPoint);
    const auto [x, y] = stageAxes(m_workspace.viewModel());
    announce(*this, (point.used ? WindowTr::tr("Point %1 of %2: %3") : WindowTr::tr("Point %1 of %2, excluded: %3"))
                        .arg(m_chosenPoint + 1)
                        .arg(count)
                        .arg(describePoint({point.x, point.y}, x, y, m_workspace.viewModel().format)));
    update();
    return true;
}

void StageView::keyPressEvent(QKeyEvent* event) {
    const auto [x, y] = stageAxes(m_workspace.viewModel());
    if (!(usesPen() && m_pen.press(*event, {kStagePicture, map().visible(), x, y})) && !pressOnMeasurements(*event))
        SceneView::keyPressEvent(event);
}

PictureLayout StageView::layoutAt(QPointF pixel) const {
    if (handleAt(pixel) || !resultAt(pixel).isEmpty())
        return {};
    const StageMap now = map();
    const ShownStyle& style = m_workspace.viewModel().stage.style;
    const double row = m_workspace.look().px(22);
    const QRectF title(0, now.area.top() - 2 * row, width(), style.title.empty() ? 0 : row);
    const auto [xLabels, yLabels] =
        m_workspace.viewModel().model->isGraph() ? tickLabelStrips(now, m_workspace.look()) : std::array<QRectF, 2>{};
    const QStringList pointed = m_placer.quantitiesAt(pixel);
    const auto run = std::ranges::find_if(pointed, isRunId);
    return {.id = kStagePicture,
            .cell = isToScale() ? QRectF(rect()) : title,
            .area = now.area,
            .title = title,
            .legend = now.legend,
            .xTitleBelow = style.xTitleBelow,
            .legendEntries = stageLegend(m_workspace.viewModel()),
            .pointedRun = run == pointed.end() ? QString() : *run,
            .xLabels = xLabels,
            .yLabels = yLabels};
}

void StageView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_editing.press(event->position(), layoutAt(event->position())))
        SceneView::mousePressEvent(event);
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    if (m_editing.move(event->position()))
        return;
    SceneView::mouseMoveEvent(event);
    if (event->buttons() == Qt::NoButton)
        m_editing.hover(event->position(), layoutAt(event->position()));
}

void StageView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_editing.release())
        SceneView::mouseReleaseEvent(event);
}

void StageView::showFrame(const StageMap& map) {
    const Box frame = map.visible();
    if (isMovable() && frame.x.span() > 1e-9 * (1 + length(map.centre)) && frame.x.span() < 1e30)
        m_workspace.stageFrame = frame;
    invalidate();
}

void StageView::moveView(QPointF by, bool /*other*/) {
    StageMap now = map();
    now.centre = now.toWorld(now.area.center() - by);
    showFrame(now);
}

void StageView::zoomView(double factor, QPointF about) {
    StageMap now = map();
    const Vec3 anchor = now.toWorld(about);
    now.scale *= factor;
    now.centre = now.centre + anchor - now.toWorld(about);
    showFrame(now);
}

void StageView::paintTape(QPainter& painter, const StageMap& map) const {
    const Look& look = m_workspace.look();
    const QPolygonF ends = map.toPixels(m_tape);
    const QPointF along = unitOf(ends[1] - ends[0]);
    const QPointF across(along.y(), -along.x());
    drawCurve(painter, ends, look.pen(Hue::Other), map.area);
    for (const QPointF& end : ends)
        drawCurve(painter, {end - across * look.px(7), end + across * look.px(7)}, look.pen(Hue::Other), map.area);
    CaptionPlacer placer = m_placer;
    placer.place(painter,
                 {{{}, length(m_tape[1] - m_tape[0]), Unit::Metre}, Hue::Other, m_workspace.viewModel().format, look},
                 {(ends[0] + ends[1]) / 2, across, 4});
}

void StageView::invalidateStaleGround(const StageMap& map) {
    const ViewModel& viewModel = m_workspace.viewModel();
    const Look& look = m_workspace.look();
    const double t = m_workspace.playhead.time();
    const GroundKey key{viewModel.stage.scenery,
                        map.visible(),
                        map.area,
                        size() * devicePixelRatioF(),
                        look,
                        viewModel.format,
                        viewModel.stage.frame.moves,
                        isToScale() ? std::optional(m_workspace.document.slide().display.styles.value(kStagePicture))
                                    : std::nullopt,
                        backdropMoves(viewModel, look) ? std::optional(t) : std::nullopt};
    if (std::exchange(m_groundKey, key) != key) {
        m_ground.forget();
        m_still.forget();
    }
}

void StageView::paintEvent(QPaintEvent* event) {
    const Look& look = m_workspace.look();
    const StageMap now = map();
    const StagePainter stage(m_workspace.viewModel(), now, look, m_workspace.lit());
    const Points earlierPath = isToScale() ? m_workspace.document.earlierPath() : Points{};
    const Scene stepScene = isToScale() ? m_workspace.stepScene() : Scene{};
    invalidateStaleGround(now);
    m_still.paint(*this, *this, event->region(), [&](QPaintDevice& device) {
        m_ground.paint(*this, device, event->region(), [&](QPaintDevice& under) {
            QPainter painter(&under);
            painter.setRenderHint(QPainter::Antialiasing);
            fillLargeRect(painter, rect(), look.theme->paper);
            stage.paintBackground(painter, m_workspace.playhead.time());
        });
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        m_stillParts = stage.paintStill(painter, earlierPath, stepScene);
    });
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Points& line : isToScale() ? sketchOn(m_workspace.document.slide(), kStagePicture) : QList<Points>{})
        paintSketch(painter, now.toPixels(line), now.area, look);
    paintHandles(painter);
    m_placer = stage.paintMoving(painter, m_workspace.playhead.time(), m_stillParts, stepScene);
    nameHandles(painter);
    if (m_workspace.mode() == Mode::Drawing && m_workspace.lastCorner())
        drawHalo(painter, now.toPixel(*m_workspace.lastCorner()), Hue::Muted, look, true);
    if (const std::optional<Vec3> cursor = usesPen() ? m_pen.cursorOn(kStagePicture) : std::nullopt)
        drawHalo(painter, now.toPixel(*cursor), Hue::Angle, look, true);
    if (const std::optional<Measurements>& data = m_workspace.document.slide().part<Measurements>();
        data && hasFocus() && m_chosenPoint >= 0 && m_chosenPoint < data->points.size())
        drawHalo(painter, now.toPixel({data->points[m_chosenPoint].x, data->points[m_chosenPoint].y}), Hue::Angle, look,
                 true);
    if (!m_tape.empty() && isToScale())
        paintTape(painter, now);
    paintStepChart(painter);
}

} // namespace arcwise
