#include "views/stage/scene_view.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "lesson/features/scenery_choice.h"
#include "lesson/features/sketches.h"
#include "lesson/filter/description.h"
#include "platform/touch/finger_scrolling.h"
#include "render/drawing.h"
#include "views/controls/canvas.h"
#include "views/controls/parameter_row.h"
#include "views/controls/widgets.h"

#include <QApplication>
#include <QGesture>
#include <QKeyEvent>

namespace arcwise {

SceneView::SceneView(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(WindowTr::tr("Trajectory"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 140);
    grabGesture(Qt::PinchGesture);
    keepFingerDrags(*this);
    connect(&workspace.document, &Document::interrupted, this, &SceneView::endDrag);
    connect(&workspace, &Workspace::pointedStepChanged, this, &SceneView::redraw);
    m_resting.setSingleShot(true);
    m_resting.setInterval(900);
    connect(&m_resting, &QTimer::timeout, this, &SceneView::announceMotion);
    connect(&workspace, &Workspace::changed, &m_resting, qOverload<>(&QTimer::start));
}

QString SceneView::resultAt(QPointF pixel) const {
    const ViewModel& viewModel = m_workspace.viewModel();
    for (const QString& id : m_placer.quantitiesAt(pixel))
        if (viewModel.working.stepsTo && indexOf(viewModel.model->results, id) >= 0)
            return id;
    return {};
}

QString SceneView::spokenText() const {
    const ViewModel& viewModel = m_workspace.viewModel();
    const auto [x, y] = stageAxes(viewModel);
    const QString sketch =
        describeSketch(sketchOn(m_workspace.document.slide(), kStagePicture), x, y, viewModel.format);
    return speechOf({{.words = (describeStage(viewModel) + u'\n' + sketch).trimmed()}});
}

QString SceneView::keyHelp() const {
    const std::vector<Handle> all = handles();
    const int active = indexOf(all, m_activeHandle);
    return active < 0 ? m_reader.help() : WindowTr::tr("%1: move it with the arrow keys.").arg(all[active].label);
}

void SceneView::announceMotion() {
    const QWidget* focus = QApplication::focusWidget();
    if (!focus || focus->window() != window() || !(focus == this || qobject_cast<const ParameterRow*>(focus->parent())))
        return;
    if (const QString motion = describeMotion(m_workspace.viewModel());
        std::exchange(m_announcedMotion, motion) != motion)
        announce(*this, speechOf({{.words = motion}}));
}

bool SceneView::moveHandle(const Handle& handle, Vec3 point) {
    const Slide before = m_workspace.document.slide();
    m_workspace.report(m_workspace.document.dragHandle(handle.id, point, m_workspace.playhead.time()));
    return m_workspace.document.slide() != before;
}

std::vector<Handle> SceneView::handles() const {
    const QString& tool = m_workspace.tool();
    // A student's stroke must not change the question. A tool that places things still has its handles.
    const bool locked =
        m_workspace.mode() == Mode::Homework ||
        (m_workspace.viewModel().hides(RevealItem::Kind::Path) && (tool.isEmpty() || tool == kSlideTool));
    std::vector<Handle> offered = m_workspace.viewModel().stage.scene.handles;
    std::erase_if(offered, [&](const Handle& handle) { return locked || (handle.fine && handle.tool != tool); });
    return offered;
}

std::vector<QRectF> SceneView::paintHandles(QPainter& painter) const {
    const Look& look = m_workspace.look();
    std::vector<QRectF> covered;
    for (const Handle& handle : handles()) {
        const QPointF at = placeOf(handle);
        if (!std::isfinite(at.x()) || !QRectF(rect()).contains(at))
            continue;
        // On a velocity arrow's tip the grip is turned by 45°, so that it is not mistaken for the arrowhead.
        const QPointF along = handle.velocity ? unitOf({handle.velocity->x, -handle.velocity->y}) : QPointF(1, 0);
        const QPointF first =
            handle.velocity ? QPointF(along.x() - along.y(), along.x() + along.y()) / std::numbers::sqrt2 : along;
        drawGrip(painter, at,
                 handle.constraint == Handle::Constraint::Line ? QList{unitOf({handle.axis.x, -handle.axis.y})}
                                                               : QList{first, QPointF(-first.y(), first.x())},
                 handle.hue, look, handle.id == m_activeHandle);
        covered.emplace_back(at - QPointF(12, 12) * look.scale, QSizeF(24, 24) * look.scale);
    }
    paintFocusRing(painter, *this, look);
    return covered;
}

void SceneView::nameHandles(QPainter& painter) const {
    CaptionPlacer placer = m_placer;
    for (const Handle& handle : handles())
        if (handle.id == m_activeHandle || handle.tool == kPhotoTool)
            placer.place(painter,
                         {{.text = handle.label}, handle.hue, m_workspace.viewModel().format, m_workspace.look()},
                         {placeOf(handle), {0, handle.constraint == Handle::Constraint::Line ? -1.0 : 1.0}, 16});
}

void SceneView::paintStepChart(QPainter& painter) {
    const QSize card = (QSizeF(320, 210) * m_workspace.look().scale).boundedTo(QSizeF(size()) / 2).toSize();
    if (!m_workspace.stepPictures().empty() && (m_workspace.viewModel().charts.empty() || !m_workspace.chartsInView))
        m_stepChart.paint(painter, m_placer.findRoom(card), m_workspace);
}

std::optional<Handle> SceneView::handleAt(QPointF pixel) const {
    std::optional<Handle> nearest;
    // Wide enough for a finger on a whiteboard.
    double least = m_workspace.look().px(m_workspace.look().touch ? 26 : 18);
    for (const Handle& handle : handles())
        if (const double distance = norm(placeOf(handle) - pixel); distance < least) {
            least = distance;
            nearest = handle;
        }
    return nearest;
}

void SceneView::setActive(const QString& id) {
    if (std::exchange(m_activeHandle, id) == id)
        return;
    redraw();
}

void SceneView::endDrag() {
    if (std::exchange(m_drag, Drag::None) != Drag::None)
        m_workspace.document.endGesture();
}

bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::Gesture) {
        if (const auto* pinch =
                static_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture))) {
            endDrag();
            zoomView(pinch->scaleFactor(), mapFromGlobal(pinch->centerPoint()));
        }
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomView(1 + gesture->value(), gesture->position());
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        m_activeHandle.clear();
        redraw();
    }
    if (event->type() == QEvent::Leave && m_drag == Drag::None && !window()->testAttribute(Qt::WA_KeyboardFocusChange))
        setActive({});
    if (event->type() == QEvent::ShortcutOverride && m_reader.takes(*static_cast<QKeyEvent*>(event)))
        event->accept();
    if (event->type() == QEvent::Hide)
        endDrag();
    return QWidget::event(event);
}

bool SceneView::tabWithin(bool forwards) {
    const std::vector<Handle> all = handles();
    const int index = indexOf(all, m_activeHandle) + (forwards ? 1 : -1);
    if (index < -1 || index >= std::ssize(all))
        return false;
    setActive(index < 0 ? QString() : all[index].id);
    announce(*this, index < 0 ? accessibleName() : SceneView::keyHelp());
    return true;
}

bool SceneView::focusNextPrevChild(bool next) {
    return (hasFocus() && tabWithin(next)) || QWidget::focusNextPrevChild(next);
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    endDrag();
    m_pressedAt = m_lastPosition = event->position();
    m_moved = false;
    m_drag = Drag::View;
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Handle> handle = handleAt(m_lastPosition)) {
        m_drag = Drag::Handle;
        m_heldHandle = *handle;
        m_grabOffset = placeOf(m_heldHandle) - m_lastPosition;
        m_workspace.document.beginGesture(true);
        setActive(m_heldHandle.id);
    } else if (resultAt(m_lastPosition).isEmpty() && pressScene(m_lastPosition)) {
        m_drag = Drag::Scene;
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (m_drag == Drag::None) {
        const std::optional<Handle> handle = handleAt(at);
        setActive(handle ? handle->id : QString());
        const bool onResult = !resultAt(at).isEmpty();
        setCursor(handle ? Qt::OpenHandCursor : onResult ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setToolTip(!handle && onResult ? WindowTr::tr("Click to see how this is calculated") : QString());
        return;
    }
    m_moved = m_moved || norm(at - m_pressedAt) > 3;
    if (!m_moved)
        return;
    if (m_drag == Drag::Scene)
        dragScene(at);
    else if (m_drag == Drag::View)
        moveView(at - m_lastPosition,
                 !event->buttons().testFlag(Qt::LeftButton) || event->modifiers().testFlag(Qt::ShiftModifier));
    else if (const std::optional<Vec3> point = pointFor(m_heldHandle, at + m_grabOffset))
        moveHandle(m_heldHandle, *point);
    m_lastPosition = at;
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    const bool clicked =
        (m_drag == Drag::View || m_drag == Drag::Handle) && !m_moved && event->button() == Qt::LeftButton;
    endDrag();
    if (!clicked)
        return;
    if (const QString result = resultAt(event->position()); !result.isEmpty())
        m_workspace.toggleFocusedResult(result);
    else
        clickScene(event->position());
}

void SceneView::wheelEvent(QWheelEvent* event) {
    // Two fingers on a touchpad move the view; a wheel, or Ctrl, zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        moveView(event->pixelDelta(), event->modifiers().testFlag(Qt::ShiftModifier));
    else
        zoomView(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void SceneView::nudge(const Handle& handle, QPointF direction) {
    const QPointF from = placeOf(handle);
    if (!std::isfinite(from.x()))
        return;
    // Values are rounded, so a small move may change nothing. Try larger ones until one does.
    for (const double pixels : {3, 6, 12, 24})
        if (const std::optional<Vec3> point = pointFor(handle, from + direction * pixels);
            point && moveHandle(handle, *point))
            return;
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF direction = arrowDirection(key);
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    const std::vector<Handle> all = handles();
    const int active = indexOf(all, m_activeHandle);
    if (!direction.isNull() && active >= 0)
        nudge(all[active], direction * (shift ? 5 : 1));
    else if (!direction.isNull())
        moveView(direction * -20, shift);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomView(key == Qt::Key_Minus ? 0.8 : 1.25, QRectF(rect()).center());
    else if (!m_reader.press(*event))
        QWidget::keyPressEvent(event);
}

} // namespace arcwise
