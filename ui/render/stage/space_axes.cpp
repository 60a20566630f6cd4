#include "render/stage/space_axes.h"

#include "render/drawing.h"
#include "render/text.h"

namespace arcwise {

SpaceAxes::SpaceAxes(const ViewModel& viewModel, double gridStep, const Camera& camera, const Look& look)
    : m_format(viewModel.format), m_camera(camera), m_look(look),
      m_unit(m_format.unitFor(viewModel.stage.extent.size(), Unit::Metre)) {
    if (const double radius = sphereRadius(viewModel.stage.scene); radius > 0)
        addGraticule(radius);
    else
        addBoxAxes(axesBox(viewModel.stage.extent), gridStep);
}

void SpaceAxes::addBoxAxes(const Box& box, double gridStep) {
    const double step = gridStep > 0 ? gridStep : tickStep(box.size() / m_unit.size / 6) * m_unit.size;
    const double floor = box.y.clamp(0);
    const Vec3 right = m_camera.right();
    // The axis that runs across the picture is in front, the one that runs into it is on the right, and the height
    // is on the left.
    const bool isXAcross = std::abs(right.x) > std::abs(right.z);
    const double edgeX = (isXAcross ? right.x : m_camera.back().x) > 0 ? box.x.high : box.x.low;
    const double edgeZ = (isXAcross ? m_camera.back().z : right.z) > 0 ? box.z.high : box.z.low;
    const QPointF centre = m_camera.toPixel({box.x.middle(), floor, box.z.middle()});
    addAxis("x", {0, floor, edgeZ}, {1, 0, 0}, box.x, step, centre);
    addAxis("z", {edgeX, floor, 0}, {0, 0, 1}, box.z, step, centre);
    addAxis("y", {right.x > 0 ? box.x.low : box.x.high, 0, right.z > 0 ? box.z.low : box.z.high}, kUp, box.y, step,
            centre);
}

void SpaceAxes::addAxis(const QString& letter, Vec3 foot, Vec3 direction, Interval range, double step, QPointF centre) {
    const auto pixelAt = [&](double value) { return m_camera.toPixel(foot + direction * value); };
    const QLineF line(pixelAt(range.low), pixelAt(range.high));
    // An axis that points at the camera has no room for numbers.
    if (!(line.length() > m_look.px(24)) || !std::isfinite(centre.x()))
        return;
    const QPointF across = unitOf({-line.dy(), line.dx()});
    Axis axis{letter + " (" + m_unit.symbol + u')',
              line,
              QPointF::dotProduct(across, line.center() - centre) < 0 ? -across : across,
              {}};
    const double room = m_look.px(std::abs(line.dx()) > 2 * std::abs(line.dy()) ? 44 : 22);
    step = std::max(step, tickStep(room * range.span() / line.length() / m_unit.size) * m_unit.size);
    for (const double tick : ticksIn(range, step))
        axis.ticks.push_back({pixelAt(tick), tickText(tick / m_unit.size, step / m_unit.size, m_format)});
    m_axes.push_back(axis);
}

void SpaceAxes::addGraticule(double radius) {
    const Vec3 eye = m_camera.eye();
    Axis degrees{{}, {}, {0.7, 0.7}, {}};
    const auto add = [&](int latitude, int longitude, const QString& value) {
        const Vec3 normal = globeDirection(latitude, longitude);
        if (dot(normal, normalized(eye - normal * radius)) > 0.25)
            degrees.ticks.push_back({m_camera.toPixel(normal * radius), value + u'°'});
    };
    for (int longitude = -150; longitude <= 180; longitude += 30)
        add(0, longitude, m_format.trimmed(longitude));
    for (const int latitude : {-60, -30, 30, 60})
        add(latitude, 30 * qRound(m_camera.viewpoint.yaw / 30), "φ = " + m_format.trimmed(latitude));
    m_axes.push_back(degrees);
}

void SpaceAxes::paintLines(QPainter& painter, CaptionPlacer& placer) const {
    const QRectF clip({}, m_camera.size);
    const QPen pen(m_look.theme->muted(), m_look.px(1.2));
    for (const Axis& axis : m_axes) {
        if (axis.line.isNull())
            continue;
        const QPolygonF line{axis.line.p1(), axis.line.p2()};
        drawCurve(painter, line, pen, clip);
        placer.avoid(line);
        for (const Tick& tick : axis.ticks)
            drawCurve(painter, QPolygonF{tick.at, tick.at + axis.outwards * m_look.px(4)}, pen, clip);
    }
}

void SpaceAxes::paintNumbers(QPainter& painter, CaptionPlacer& placer) const {
    const QFont font = m_look.font(13);
    for (const Axis& axis : m_axes) {
        for (const Tick& tick : axis.ticks) {
            QRectF rect({}, textSize(tick.text, font));
            const QPointF half(axis.outwards.x() * rect.width() / 2, axis.outwards.y() * rect.height() / 2);
            rect.moveCenter(tick.at + axis.outwards * m_look.px(axis.line.isNull() ? 5 : 9) + 1.2 * half);
            if (!QRectF({}, m_camera.size).contains(rect) || !placer.isFree(rect.adjusted(0, 2, 0, -2)))
                continue;
            drawText(painter, rect.topLeft(), tick.text, font, m_look.theme->muted());
            placer.reserve(rect.adjusted(-2, 0, 2, 0));
        }
    }
    for (const Axis& axis : m_axes)
        if (!axis.title.isEmpty())
            placer.place(painter, {{.text = axis.title}, Hue::Muted, m_format, m_look},
                         {axis.line.center(), axis.outwards, 30, false});
}

} // namespace arcwise
