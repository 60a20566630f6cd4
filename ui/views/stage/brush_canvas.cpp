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

Vec3 ontoCanvas(Vec3 point) {
    // To the millimetre, which keeps the file short.
    const auto within = [](double value, double size) {
        return std::round(std::clamp(value, 0.0, size) * 1000) / 1000;
    };
    return {within(point.x, kCanvasSize.x), within(point.y, kCanvasSize.y)};
}

double distanceToTrail(const Points& trail, Vec3 place) {
    double least = kInfinity;
    for (size_t i = 1; i < trail.size(); ++i) {
        const Vec3 way = trail[i] - trail[i - 1];
        const double along = std::clamp(dot(place - trail[i - 1], way) / (dot(way, way) + 1e-12), 0.0, 1.0);
        least = std::min(least, length(trail[i - 1] + way * along - place));
    }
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
    return ontoCanvas({point.x(), point.y()});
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

void BrushCanvas::wake() {
    if (m_timer.isActive())
        return;
    m_clock.start();
    m_timer.start();
}

void BrushCanvas::repaintAll() {
    if (std::exchange(m_emitting, false))
        store();
    m_live.clear();
    m_backlog.clear();
    for (int stroke = static_cast<int>(m_strokes.size()) - 1; stroke >= 0; --stroke)
        for (int particle = static_cast<int>(m_strokes[stroke].sources.size()) - 1; particle >= 0; --particle)
            m_backlog.emplace_back(stroke, particle);
    prepareCanvas(m_image, *this, m_workspace.look().theme->panel);
    QPainter(&m_image).fillRect(paper(), m_workspace.look().theme->paper);
    wake();
    emit changed();
}

bool BrushCanvas::beginStroke() {
    if (std::ssize(m_strokes) >= kMostStrokes || particleCount(m_strokes) >= kMostParticles) {
        emit refused(
            WindowTr::tr("The picture is full: it holds %1 strokes or %2 particles. Undo a stroke, or clear it.")
                .arg(kMostStrokes)
                .arg(kMostParticles));
        return false;
    }
    m_strokes.push_back({m_model, m_settings, m_centre, static_cast<int>(m_strokes.size())});
    wake();
    return true;
}

void BrushCanvas::emitAt(Vec3 place) {
    if (particleCount(m_strokes) >= kMostParticles)
        return;
    BrushStroke& stroke = m_strokes.back();
    stroke.sources.push_back(ontoCanvas(place));
    const Particle particle = particleOf(stroke, static_cast<int>(stroke.sources.size()) - 1);
    m_live.push_back({trailPixels(trailOf(particle), paper()),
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

/// A slice at a time, so that the window never freezes.
void BrushCanvas::catchUp(QPainter& painter) {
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
        m_owed += seconds * m_settings[BrushRate];
        const int count = static_cast<int>(m_owed);
        for (int i = 1; i <= count; ++i)
            emitAt(mix(m_lastNib, m_nib, 1.0 * i / count));
        m_owed -= count;
        if (count > 0)
            m_lastNib = m_nib;
    }
    QPainter painter(&m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(paper().toRect());
    catchUp(painter);
    for (Live& live : m_live) {
        live.age += seconds;
        const auto reached =
            static_cast<qsizetype>(std::min(1.0, live.age / live.life) * static_cast<double>(live.trail.size() - 1));
        if (reached > live.drawn)
            painter.setPen(live.pen);
        for (; live.drawn < reached; ++live.drawn)
            painter.drawLine(live.trail[live.drawn], live.trail[live.drawn + 1]);
    }
    std::erase_if(m_live, [](const Live& live) { return live.age >= live.life; });
    if (m_live.empty() && m_backlog.empty() && !m_emitting)
        m_timer.stop();
    update();
}

void BrushCanvas::pick(Vec3 place) {
    std::vector<Particle> particles;
    for (const BrushStroke& stroke : m_strokes)
        for (int i = 0; i < std::ssize(stroke.sources); ++i)
            particles.push_back(particleOf(stroke, i));
    // Newest first, since those lie on top, and no further than a clear hit.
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
        drawHalo(painter, toPixel(m_nib), Hue::Ink, look, false);
    paintFocusRing(painter, *this, look);
}

void BrushCanvas::resizeEvent(QResizeEvent* /*event*/) {
    repaintAll();
}

void BrushCanvas::mousePressEvent(QMouseEvent* event) {
    m_nib = m_lastNib = toCanvas(event->position());
    if (m_picking || event->button() == Qt::RightButton)
        pick(m_nib);
    else if (usesCentre(*m_model) && norm(toPixel(m_centre) - event->position()) < m_workspace.look().px(18))
        m_movingCentre = true;
    else if (beginStroke()) {
        m_emitting = true;
        m_owed = 0;
        emitAt(m_nib);
    }
}

void BrushCanvas::mouseMoveEvent(QMouseEvent* event) {
    (m_movingCentre ? m_centre : m_nib) = toCanvas(event->position());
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
    Vec3& moved = event->modifiers().testFlag(Qt::ShiftModifier) ? m_centre : m_nib;
    moved = ontoCanvas(moved + Vec3{direction.x(), -direction.y()} / 4);
    if (event->key() == Qt::Key_Space)
        burst(m_nib, 1 + static_cast<int>(m_settings[BrushRate] / 4));
    else if (event->key() == Qt::Key_Return)
        pick(m_nib);
    else if (direction.isNull())
        QWidget::keyPressEvent(event);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    update();
}

} // namespace arcwise
