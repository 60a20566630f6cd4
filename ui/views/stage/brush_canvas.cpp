#include "views/stage/brush_canvas.h"

#include "base/tr.h"
#include "models/registry.h"
#include "platform/touch/finger_scrolling.h"
#include "render/drawing.h"
#include "render/pages/brush_picture.h"
#include "views/controls/canvas.h"
#include "views/controls/widgets.h"

#include <QDeadlineTimer>
#include <QMouseEvent>

namespace arcwise {
namespace {

Vec3 clampedToCanvas(Vec3 point) {
    // Rounding to millimetres keeps the file short.
    const auto within = [](double value, double size) {
        return std::round(std::clamp(value, 0.0, size) * 1000) / 1000;
    };
    return {within(point.x, kCanvasSize.x), within(point.y, kCanvasSize.y)};
}

double distanceToTrail(const Points& trail, Vec3 place) {
    double least = kInfinity;
    for (size_t i = 1; i < trail.size(); ++i)
        least = std::min(least, distanceToSegment(place, trail[i - 1], trail[i]));
    return least;
}

} // namespace

BrushCanvas::BrushCanvas(Workspace& workspace)
    : m_workspace(workspace), m_model(&*std::ranges::find_if(models(), usesCentre)) {
    keepFingerDrags(*this);
    for (const Parameter& parameter : brushParameters())
        m_settings << parameter.initial;
    setAccessibleName(WindowTr::tr("Canvas"));
    setAccessibleDescription(WindowTr::tr(
        "Arrow keys move the brush, and with Shift the centre. Space paints. Enter opens the nearest particle."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(400, 250);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this,
            [this] { advance(std::min(0.1, static_cast<double>(m_clock.restart()) / 1000)); });
    connect(&workspace, &Workspace::lookChanged, this, &BrushCanvas::repaintAll);
    connect(&workspace, &Workspace::changed, this, &BrushCanvas::followLesson);
    followLesson();
}

void BrushCanvas::store(const QString& mergeKey) {
    if (const Failure failure = m_workspace.document.editLesson(
            WindowTr::tr("Brushes"), [this](Lesson& lesson, int&) { lesson.painting = m_strokes; }, mergeKey))
        emit refused(failure->message);
}

void BrushCanvas::followLesson() {
    const Painting& painting = m_workspace.document.lesson().painting;
    if (m_emitting || painting == m_strokes)
        return;
    m_strokes = painting;
    m_cleared.clear();
    if (!painting.isEmpty())
        m_settings[BrushSeed] = painting.last().settings[BrushSeed];
    repaintAll();
}

QRectF BrushCanvas::paper() const {
    QRectF paper({}, QSizeF(kCanvasSize.x, kCanvasSize.y).scaled(size(), Qt::KeepAspectRatio));
    paper.moveCenter(QRectF(rect()).center());
    return paper;
}

QPointF BrushCanvas::toPixel(Vec3 point) const {
    return canvasTransform(paper()).map(QPointF(point.x, point.y));
}

Vec3 BrushCanvas::toCanvas(QPointF pixel) const {
    const QPointF point = canvasTransform(paper()).inverted().map(pixel);
    return clampedToCanvas({point.x(), point.y()});
}

void BrushCanvas::setModel(const Model& model) {
    m_model = &model;
    update();
}

void BrushCanvas::setSetting(int index, double value) {
    m_settings[index] = value;
    if (index != BrushSeed)
        return;
    for (BrushStroke& stroke : m_strokes)
        stroke.settings[BrushSeed] = value;
    store("seed");
    repaintAll();
}

void BrushCanvas::undo() {
    if (m_strokes.empty())
        m_strokes = std::exchange(m_cleared, {});
    else
        m_strokes.pop_back();
    store();
    repaintAll();
}

void BrushCanvas::clear() {
    if (!m_strokes.empty())
        m_cleared = std::exchange(m_strokes, {});
    store();
    repaintAll();
}

void BrushCanvas::startAnimating() {
    if (m_timer.isActive())
        return;
    m_clock.start();
    m_timer.start();
}

void BrushCanvas::repaintAll() {
    if (std::exchange(m_emitting, false))
        store();
    m_flying.clear();
    m_backlog.clear();
    for (int stroke = static_cast<int>(m_strokes.size()) - 1; stroke >= 0; --stroke)
        for (int particle = static_cast<int>(m_strokes[stroke].sources.size()) - 1; particle >= 0; --particle)
            m_backlog.emplace_back(stroke, particle);
    prepareCanvas(m_image, *this, m_workspace.look().theme->panel);
    QPainter(&m_image).fillRect(paper(), m_workspace.look().theme->paper);
    startAnimating();
    emit changed();
}

bool BrushCanvas::beginStroke() {
    if (std::ssize(m_strokes) >= kMostStrokes || particleCount(m_strokes) >= kMostParticles) {
        emit refused(
            WindowTr::tr(
                "The picture has reached its limit of %1 strokes or %2 particles. Undo a stroke, or clear the picture.")
                .arg(kMostStrokes)
                .arg(kMostParticles));
        return false;
    }
    m_strokes.push_back({m_model, m_settings, m_centre, static_cast<int>(m_strokes.size())});
    startAnimating();
    return true;
}

void BrushCanvas::emitAt(Vec3 place) {
    if (particleCount(m_strokes) >= kMostParticles)
        return;
    BrushStroke& stroke = m_strokes.back();
    stroke.sources.push_back(clampedToCanvas(place));
    const Particle particle = particleOf(stroke, static_cast<int>(stroke.sources.size()) - 1);
    m_flying.push_back({trailPixels(trailOf(particle), paper()),
                        particlePen(particle, stroke, *m_workspace.look().theme, paper()), stroke.settings[BrushLife]});
}

void BrushCanvas::burst(Vec3 place, int particles) {
    if (!beginStroke())
        return;
    for (int i = 0; i < particles; ++i)
        emitAt(place);
    store();
    emit changed();
}

/// Paints for a limited time per frame, so that the window never freezes.
void BrushCanvas::paintBacklog(QPainter& painter) {
    const QDeadlineTimer deadline(14);
    for (; !m_backlog.empty() && !deadline.hasExpired(); m_backlog.pop_back()) {
        const BrushStroke& stroke = m_strokes[m_backlog.back().first];
        const Particle particle = particleOf(stroke, m_backlog.back().second);
        drawCurve(painter, trailPixels(trailOf(particle), paper()),
                  particlePen(particle, stroke, *m_workspace.look().theme, paper()), paper());
    }
}

void BrushCanvas::advance(double seconds) {
    if (m_emitting) {
        m_particlesDue += seconds * m_settings[BrushRate];
        const int count = static_cast<int>(m_particlesDue);
        for (int i = 1; i <= count; ++i)
            emitAt(mix(m_lastBrush, m_brush, 1.0 * i / count));
        m_particlesDue -= count;
        if (count > 0)
            m_lastBrush = m_brush;
    }
    QPainter painter(&m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(paper().toRect());
    paintBacklog(painter);
    for (FlyingParticle& flying : m_flying) {
        flying.age += seconds;
        const auto reached = static_cast<qsizetype>(std::min(1.0, flying.age / flying.life) *
                                                    static_cast<double>(flying.trail.size() - 1));
        if (reached > flying.drawn)
            painter.setPen(flying.pen);
        for (; flying.drawn < reached; ++flying.drawn)
            painter.drawLine(flying.trail[flying.drawn], flying.trail[flying.drawn + 1]);
    }
    std::erase_if(m_flying, [](const FlyingParticle& flying) { return flying.age >= flying.life; });
    if (m_flying.empty() && m_backlog.empty() && !m_emitting)
        m_timer.stop();
    update();
}

void BrushCanvas::pick(Vec3 place) {
    std::vector<Particle> particles;
    for (const BrushStroke& stroke : m_strokes)
        for (int i = 0; i < std::ssize(stroke.sources); ++i)
            particles.push_back(particleOf(stroke, i));
    // Search the newest first, since they lie on top, and stop at a clear hit.
    const Particle* nearest = nullptr;
    double least = 0.3;
    for (auto particle = particles.rbegin(); particle != particles.rend() && least > 0.015; ++particle) {
        const double distance = distanceToTrail(trailOf(*particle), place);
        if (distance < least)
            nearest = &*particle;
        least = std::min(least, distance);
    }
    if (nearest)
        emit particleChosen(nearest->scenario);
    else
        emit refused(WindowTr::tr("There is no trail there."));
}

void BrushCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = m_workspace.look();
    QPainter painter(this);
    painter.drawImage(0, 0, m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (usesCentre(*m_model)) {
        drawHalo(painter, toPixel(m_centre), Hue::Force, look, true);
        drawDot(painter, toPixel(m_centre), look.px(4), look.theme->colour(Hue::Force), look);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        drawHalo(painter, toPixel(m_brush), Hue::Ink, look, false);
    paintFocusRing(painter, *this, look);
}

void BrushCanvas::resizeEvent(QResizeEvent* /*event*/) {
    repaintAll();
}

void BrushCanvas::mousePressEvent(QMouseEvent* event) {
    m_brush = m_lastBrush = toCanvas(event->position());
    if (m_picking || event->button() == Qt::RightButton)
        pick(m_brush);
    else if (usesCentre(*m_model) && norm(toPixel(m_centre) - event->position()) < m_workspace.look().px(18))
        m_movingCentre = true;
    else if (beginStroke()) {
        m_emitting = true;
        m_particlesDue = 0;
        emitAt(m_brush);
    }
}

void BrushCanvas::mouseMoveEvent(QMouseEvent* event) {
    (m_movingCentre ? m_centre : m_brush) = toCanvas(event->position());
    update();
}

void BrushCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_movingCentre = false;
    if (!std::exchange(m_emitting, false))
        return;
    store();
    emit changed();
}

void BrushCanvas::keyPressEvent(QKeyEvent* event) {
    const QPointF direction = arrowDirection(event->key());
    Vec3& moved = event->modifiers().testFlag(Qt::ShiftModifier) ? m_centre : m_brush;
    moved = clampedToCanvas(moved + Vec3{direction.x(), -direction.y()} / 4);
    if (event->key() == Qt::Key_Space)
        burst(m_brush, 1 + static_cast<int>(m_settings[BrushRate] / 4));
    else if (event->key() == Qt::Key_Return)
        pick(m_brush);
    else if (direction.isNull())
        QWidget::keyPressEvent(event);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    update();
}

} // namespace arcwise
