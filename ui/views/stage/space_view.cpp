#include "views/stage/space_view.h"

#include "base/tr.h"
#include "platform/screen_picture.h"
#include "render/text.h"
#include "views/controls/canvas.h"
#include "views/presenting/ink_layer.h"
#include "views/stage/space_frame.h"

#include <QApplication>

namespace arcwise {

SpaceView::SpaceView(Workspace& workspace) : SceneView(workspace) {
    choosePainter();
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(400);
    connect(&m_checkTimer, &QTimer::timeout, this, &SpaceView::verifyEngine);
    connect(&workspace, &Workspace::lookChanged, this, &SpaceView::choosePainter);
    m_drawTimer.setSingleShot(true);
    connect(&m_drawTimer, &QTimer::timeout, this, &SpaceView::drawWithEngine);
    connect(&workspace, &Workspace::changed, this, &SpaceView::redraw);
    connect(&workspace, &Workspace::litChanged, this, &SpaceView::redraw);
    connect(&workspace.ink, &Ink::changed, this, &SpaceView::redraw);
    connect(&workspace.playhead, &Playhead::moved, this, &SpaceView::redraw);
    connect(&workspace.document, &Document::reframed, this, [this] { setShot(Shot::Usual); });
    m_viewpoint = Camera::framing(workspace.viewModel(), size()).viewpoint;
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(550);
    m_glide.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, &SpaceView::redrawInPassing);
    m_cameraRest.setSingleShot(true);
    m_cameraRest.setInterval(150);
    connect(&m_cameraRest, &QTimer::timeout, this, &SpaceView::redraw);
}

void SpaceView::choosePainter() {
    if (std::exchange(m_engineWanted, m_workspace.usesQt3D) == m_workspace.usesQt3D)
        return;
    m_engineWanted ? startEngine() : dropEngine({});
}

void SpaceView::startEngine() {
    const Expected<LoadedEngine> engine = loadSpaceEngine();
    m_fallbackReason = engine ? QString() : engine.problem().message;
    if (!engine)
        return;
    m_engine = engine->engine;
    m_window = m_engine->createWindow(engine->hasGraphicsCard);
    // The keyboard stays with this widget, so that Tab and shortcuts work as anywhere else.
    m_window->setFlag(Qt::WindowDoesNotAcceptFocus);
    m_window->installEventFilter(this);
    m_container = createWindowContainer(m_window, this);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_container->setGeometry(rect());
    m_container->show();
    m_engineVerified = false;
    m_blankChecks = 0;
}

void SpaceView::dropEngine(const QString& reason) {
    m_fallbackReason = reason;
    m_drawTimer.stop();
    m_checkTimer.stop();
    if (m_window)
        m_window->removeEventFilter(this);
    m_engine = nullptr;
    m_window = nullptr;
    delete std::exchange(m_container, nullptr);
    update();
}

void SpaceView::verifyEngine() {
    // A check of the screen means nothing while another window may cover this one.
    if (!isVisible() || !m_window->isExposed() || !isActiveWindow())
        return;
    // Deleting the window during a drag would lose the button's release.
    if (QGuiApplication::mouseButtons() != Qt::NoButton)
        return m_checkTimer.start();
    m_engineVerified = canCaptureScreen()
                           ? isProbeOnScreen(*this)
                           : !isBlank(renderer()(m_workspace.viewModel(), camera(), 0, m_workspace.look(), size() / 4));
    // Try a few times, since the first frames may just be late.
    if (m_engineVerified || ++m_blankChecks < 3)
        redraw();
    else
        dropEngine(WindowTr::tr("Using simple drawing, because the graphics card showed a blank picture."));
}

Camera SpaceView::camera() const {
    const ViewModel& viewModel = m_workspace.viewModel();
    Camera camera = Camera::framing(viewModel, size());
    camera.viewpoint = m_viewpoint;
    camera.target = camera.target + m_pan * camera.radius;
    const std::vector<Body> bodies =
        m_following ? viewModel.stage.sceneAt(m_workspace.playhead.time()).bodies : std::vector<Body>{};
    if (!bodies.empty()) {
        const Body& body = bodies.front();
        camera.target = body.position;
        const bool onSphere = sphereRadius(viewModel.stage.scene) > 0;
        const Vec3 from =
            onSphere ? body.up - body.forward * 0.7 : normalized({-body.forward.x, 0, -body.forward.z}) + kUp * 0.35;
        camera.viewpoint.yaw = atan2Degrees(from.x, from.z) + (onSphere ? 0 : 35);
        camera.viewpoint.pitch = atan2Degrees(from.y, std::hypot(from.x, from.z));
    }
    return m_glide.state() == QAbstractAnimation::Running
               ? cameraBetween(m_glidingFrom, camera, m_glide.currentValue().toDouble())
               : camera;
}

void SpaceView::glideTo(Shot shot) {
    m_glidingFrom = camera();
    setShot(shot);
    if (!m_workspace.reducesMotion)
        m_glide.start();
}

void SpaceView::setShot(Shot shot) {
    m_glide.stop();
    const ViewModel& viewModel = m_workspace.viewModel();
    m_following = shot == Shot::Follow;
    m_pan = {};
    m_viewpoint = shot == Shot::Usual ? Camera::framing(viewModel, size()).viewpoint : Camera::sideView(viewModel);
    if (shot == Shot::Side)
        m_viewpoint.pitch = sphereRadius(viewModel.stage.scene) > 0 ? 0 : 2;
    if (shot == Shot::Top)
        m_viewpoint.pitch = 90;
    if (m_following)
        m_viewpoint.zoom = 1.5;
    redraw();
}

QPointF SpaceView::liftOf(const Handle& handle) const {
    return {0, handle.lifted ? -m_workspace.look().px(24) : 0};
}

QPointF SpaceView::placeOf(const Handle& handle) const {
    const Camera now = camera();
    const bool farSide =
        handle.constraint == Handle::Constraint::Sphere && dot(handle.position, now.eye() - handle.position) < 0;
    return farSide ? QPointF(std::nan(""), 0) : now.toPixel(handle.position) + liftOf(handle);
}

std::optional<Vec3> SpaceView::pointFor(const Handle& handle, QPointF pixel) const {
    return camera().pick(pixel - liftOf(handle), handle, true);
}

const PointerMode* SpaceView::pointerMode() const {
    const std::vector<PointerMode>& modes = m_workspace.viewModel().model->display.pointerModes;
    return modes.empty() ? nullptr : &modes[m_pointerMode < std::ssize(modes) ? m_pointerMode : 0];
}

bool SpaceView::point(QPointF pixel, bool nearest) {
    const PointerMode* mode = pointerMode();
    const std::vector<Handle> all = handles();
    const int surface = mode ? indexOf(all, mode->surface) : -1;
    const std::optional<Vec3> hit = surface < 0 ? std::nullopt : camera().pick(pixel, all[surface], nearest);
    if (!hit)
        return false;
    Playhead& playhead = m_workspace.playhead;
    m_workspace.report(m_workspace.document.dragHandle(mode->id, *hit, playhead.time()));
    playhead.pause();
    playhead.seek(0);
    if (!mode->carries)
        m_workspace.playByItself();
    return true;
}

bool SpaceView::pressScene(QPointF pixel) {
    if (!pointerMode() || !pointerMode()->carries)
        return false;
    m_following = false;
    m_workspace.document.beginGesture(true);
    return point(pixel, false);
}

void SpaceView::dragScene(QPointF pixel) {
    point(pixel, true);
}

void SpaceView::clickScene(QPointF pixel) {
    point(pixel, false);
}

void SpaceView::moveView(QPointF by, bool other) {
    const Camera now = camera();
    if (std::exchange(m_following, false) || m_glide.state() == QAbstractAnimation::Running)
        m_viewpoint = now.viewpoint;
    m_glide.stop();
    if (other)
        m_pan = m_pan + (now.up() * by.y() - now.right() * by.x()) * (now.distance() / now.focalLength() / now.radius);
    else {
        m_viewpoint.yaw = std::remainder(m_viewpoint.yaw - 0.4 * by.x(), 360);
        m_viewpoint.pitch = std::clamp(m_viewpoint.pitch + 0.4 * by.y(),
                                       sphereRadius(m_workspace.viewModel().stage.scene) > 0 ? -90.0 : 1.0, 90.0);
    }
    redrawInPassing();
}

void SpaceView::zoomView(double factor, QPointF /*about*/) {
    m_viewpoint.zoom = std::clamp(m_viewpoint.zoom * factor, 0.15, 3.5);
    redrawInPassing();
}

void SpaceView::redrawInPassing() {
    if (m_engine)
        m_cameraRest.start();
    redraw();
}

void SpaceView::redraw() {
    if (!m_workspace.viewModel().model->spatial)
        return;
    m_workspace.camera = camera();
    if (m_engine)
        m_drawTimer.start();
    else
        update();
}

void SpaceView::paintOverlay(QPainter& painter, const SpaceScene& scene) {
    m_placer = paintSpaceCaptions(painter, scene, m_workspace.viewModel(), camera(), m_workspace.look(),
                                  paintHandles(painter));
    nameHandles(painter);
    paintStepChart(painter);
    // Qt3D's window lies over every widget, the one with the teacher's ink included.
    if (m_engine)
        paintInk(painter, m_workspace.ink, *this, m_workspace.look());
}

void SpaceView::drawWithEngine() {
    const ViewModel& viewModel = m_workspace.viewModel();
    const Look& look = m_workspace.look();
    if (!isVisible() || !viewModel.model->spatial)
        return;
    const SpaceScene scene(viewModel, m_workspace.playhead.time(), look, m_workspace.lit(), m_workspace.stepScene());
    prepareCanvas(m_overlay, *this, Qt::transparent);
    {
        QPainter painter(&m_overlay);
        painter.setRenderHint(QPainter::Antialiasing);
        paintOverlay(painter, scene);
        if (!m_engineVerified && canCaptureScreen())
            paintProbes(painter, size());
    }
    SpaceEngine::Frame frame = frameOf(scene, camera(), look);
    frame.isPassing = m_cameraRest.isActive();
    m_engine->draw(frame, m_overlay);
    if (!m_engineVerified && !m_checkTimer.isActive())
        m_checkTimer.start();
}

SpaceRenderer SpaceView::renderer() {
    if (!m_engine)
        return {};
    return [this](const ViewModel& viewModel, const Camera& camera, double t, const Look& look, QSize pixels) {
        redraw();
        return m_engine ? m_engine->capture(frameOf({viewModel, t, look}, camera, look), pixels) : QImage();
    };
}

void SpaceView::paintEvent(QPaintEvent* /*event*/) {
    const ViewModel& viewModel = m_workspace.viewModel();
    const Look& look = m_workspace.look();
    QPainter painter(this);
    painter.fillRect(rect(), look.theme->paper);
    if (m_engine || !viewModel.model->spatial)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const SpaceScene scene(viewModel, m_workspace.playhead.time(), look, m_workspace.lit(), m_workspace.stepScene());
    paintProjection(painter, scene, camera(), look);
    paintOverlay(painter, scene);
    if (!m_workspace.isPresenting())
        drawLabel(painter, {look.px(12), height() - look.px(24), width() - look.px(24), look.px(20)}, Qt::AlignRight,
                  m_fallbackReason, look.font(12), look.theme->muted());
}

void SpaceView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_container)
        m_container->setGeometry(rect());
    redraw();
}

bool SpaceView::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        setFocus(Qt::MouseFocusReason);
        [[fallthrough]];
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Leave:
    case QEvent::Wheel:
    case QEvent::NativeGesture:
        SceneView::event(event);
        m_window->setCursor(cursor());
        return true;
    case QEvent::Expose:
        redraw();
        return false;
    default:
        return false;
    }
}

} // namespace arcwise
