#include "views/controls/keyboard_pen.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "lesson/features/sketches.h"
#include "lesson/filter/description.h"
#include "numerics/three_point_parabola.h"
#include "platform/spoken.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

double penMoved(double value, double steps, const Interval& axis) {
    // About twenty steps cross the axis.
    const double step = niceCeiling(axis.span() / 32);
    const double moved = std::round((value + steps * step) / step * 5) * step / 5;
    return axis.contains(moved) ? moved : value;
}

} // namespace

Points strokeThrough(const Points& points) {
    constexpr int pieces = 12;
    const bool isSmooth =
        points.size() > 2 && std::ranges::adjacent_find(points, std::greater_equal(), &Vec3::x) == points.end();
    Points stroke(points.begin(), points.begin() + std::min<ptrdiff_t>(1, std::ssize(points)));
    for (size_t i = 1; i < points.size(); ++i)
        for (int piece = 1; piece <= pieces; ++piece) {
            const double share = 1.0 * piece / pieces;
            Vec3 point = points[i - 1] + (points[i] - points[i - 1]) * share;
            const auto parabola = [&](size_t middle) {
                middle = std::clamp<size_t>(middle, 1, points.size() - 2);
                const auto at = [&](size_t k) { return Sample{points[k].x, points[k].y}; };
                return ThreePointParabola(at(middle - 1), at(middle), at(middle + 1)).heightAt(point.x);
            };
            if (isSmooth)
                point.y = std::lerp(parabola(i - 1), parabola(i), share);
            stroke.push_back(point);
        }
    // As a sketch stores them, so that the stroke can be recognised there.
    for (Vec3& point : stroke)
        point = {roundedToFigures(point.x, 7), roundedToFigures(point.y, 7)};
    return stroke;
}

KeyboardPen::KeyboardPen(Workspace& workspace, QWidget& view) : m_workspace(workspace), m_view(view) {
    QObject::connect(&workspace.document, &Document::slideSwitched, &view, [this] { m_picture.clear(); });
}

bool KeyboardPen::takes(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           (!arrowDirection(event.key()).isNull() ||
            QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_N}.contains(event.key()));
}

QString KeyboardPen::help() {
    return WindowTr::tr("To draw, move with the arrow keys, and press Enter at each point of a smooth line. Shift "
                        "makes smaller steps, N starts a new line, and Backspace removes the last point.");
}

std::optional<Vec3> KeyboardPen::cursorOn(const QString& picture) const {
    return m_view.hasFocus() && picture == m_picture ? std::optional(m_cursor) : std::nullopt;
}

void KeyboardPen::redrawLine(const QString& picture, const Points& before) {
    Failure full;
    m_workspace.report(m_workspace.document.edit(WindowTr::tr("Sketch"), [&](Slide& slide) {
        if (const QList<Points> lines = sketchOn(slide, picture);
            !lines.isEmpty() && (before.empty() ? m_line.empty() : lines.last() == strokeThrough(before)))
            eraseLastSketchLine(slide, picture);
        bool isFirst = true;
        for (const Vec3& point : strokeThrough(m_line))
            full = extendSketch(slide, picture, point, std::exchange(isFirst, false));
    }));
    m_workspace.report(full);
}

void KeyboardPen::addPoint(const QString& picture) {
    if (m_workspace.mode() == Mode::Drawing)
        return m_workspace.drawTo(m_cursor);
    const Points before = m_line;
    if (m_line.empty() || m_line.back() != m_cursor)
        m_line.push_back(m_cursor);
    redrawLine(picture, before);
}

bool KeyboardPen::press(const QKeyEvent& event, const Sheet& sheet) {
    if (!takes(event) || m_workspace.answersAreFinal || !(sheet.visible.x.span() > 0) || !(sheet.visible.y.span() > 0))
        return false;
    if (std::exchange(m_picture, sheet.picture) != sheet.picture) {
        m_cursor = {sheet.visible.x.clamp(0), sheet.visible.y.clamp(0)};
        m_line.clear();
    }
    // The sketch may have been erased or undone since.
    if (const QList<Points> lines = sketchOn(m_workspace.document.slide(), m_picture);
        lines.isEmpty() || lines.last() != strokeThrough(m_line))
        m_line.clear();
    const QPointF direction = arrowDirection(event.key()) * (event.modifiers().testFlag(Qt::ShiftModifier) ? 0.2 : 1);
    m_cursor = {penMoved(m_cursor.x, direction.x(), sheet.visible.x),
                penMoved(m_cursor.y, -direction.y(), sheet.visible.y)};
    const QString place = speechOf(
        {{.words = describePoint({m_cursor.x, m_cursor.y}, sheet.x, sheet.y, m_workspace.viewModel().format)}});
    if (!direction.isNull()) {
        announce(m_view, place);
    } else if (event.key() == Qt::Key_N) {
        m_line.clear();
        announce(m_view, WindowTr::tr("The next point starts a new line."));
    } else if (event.key() == Qt::Key_Backspace) {
        const Points before = m_line;
        m_line.resize(std::max<size_t>(1, m_line.size()) - 1);
        redrawLine(m_picture, before);
        announce(m_view, before.empty() ? WindowTr::tr("The last line is erased.")
                                        : WindowTr::tr("The last point is removed."));
    } else {
        addPoint(m_picture);
        announce(m_view, WindowTr::tr("Point added: %1").arg(place));
    }
    m_view.update();
    return true;
}

} // namespace arcwise
