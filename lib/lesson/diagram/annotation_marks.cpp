#include "lesson/diagram/annotation_marks.h"

#include "lesson/diagram/dimensions.h"
#include "lesson/features/support.h"
#include "lesson/features/target.h"
#include "model/wall.h"

namespace arcwise {
namespace {

/// A handle's id is this, the kind of layout, the item's index and its part, joined by colons. The part is "tip" for an
/// arrow's head, and a key of `labelShifts` for a vector's label.
constexpr QLatin1String kAnnotationHandle("annotation");
/// The length of the longest velocity arrow, roughly, as a share of the motion's size.
constexpr double kVelocityReach = 0.3;

Vec3 angleBisector(Vec3 velocity) {
    return polar(1, atan2Degrees(velocity.y, velocity.x) / 2);
}

double speedScaleOf(const DiagramLayout& layout) {
    const double speed = length(layout.drawn->run.motion.at(0).velocity);
    return speed > 0 ? speed : 1;
}

class DiagramBuilder {
public:
    DiagramBuilder(const DiagramLayout& layout, const LabelWriter& writer, Diagram& diagram)
        : m_layout(layout), m_writer(writer), m_diagram(diagram) {}

    void add(const Annotation& item, qsizetype index) {
        using enum Annotation::Kind;
        m_index = index;
        m_labelShifts = item.labelShifts;
        m_name =
            item.kind == Point ? Tr::tr("Point %1").arg(item.text.left(20)) : annotationName(item.kind, m_layout.slide);
        if (item.kind == Angle)
            addAngle(item);
        else if (item.kind == Velocity || item.kind == Components)
            addLaunchVectors(item);
        else if (item.describesLaunch())
            addDimension(item);
        else if (const std::optional<State> drawn = m_layout.drawnAt(item.place))
            addPlaced(item, *drawn, item.place == MotionPlace{} ? m_diagram.ofLaunch : m_diagram.ofPath);
    }

private:
    const Run& run() const { return m_layout.real->run; }

    /// The launch's speed and angle are parameters, unless the launcher moves or the question gives components.
    QStringList launchGivens(Role role) const {
        const bool usesAliases = !among(m_layout.slide.statedParameters(), idsOf(run().model().aliases)).isEmpty();
        return launcherVelocity(run().scenario) != Vec3{} || usesAliases ? QStringList{}
                                                                         : QStringList{run().model().idOf(role)};
    }

    QStringList componentGivens(Axis axis) const {
        for (const Alias& alias : run().model().aliases)
            if (alias.axis == axis && m_layout.slide.statedParameters().contains(alias.id) &&
                launcherVelocity(run().scenario) == Vec3{})
                return {alias.id};
        return {};
    }

    void addHandle(Scene& scene, Vec3 position, Hue hue, std::optional<Vec3> along = {},
                   const QString& part = {}) const {
        const QString layout = m_layout.schematic ? "schematic" : m_layout.pathHidden ? "hidden" : "true";
        scene.handles.push_back(
            {.id = QStringList{kAnnotationHandle, layout, QString::number(m_index), part}.join(u':'),
             .label = m_name,
             .position = position,
             .hue = hue,
             .constraint = along ? Handle::Constraint::Line : Handle::Constraint::Plane,
             .axis = along.value_or(Vec3{0, 0, 1}),
             .fine = true,
             .tool = kDiagramTool});
    }

    static void keepInView(Scene& scene, const Points& points) {
        scene.add({.shape = Shape::Label, .points = points, .framed = true});
    }

    void addAngle(const Annotation& item) {
        const State drawn{0, m_layout.start(), m_layout.launchVelocity()};
        const Vec3 velocity = launchVelocityOf(run().scenario);
        if (drawn.velocity.y == 0)
            return;
        const Parameter& angle = *run().model().parameter(Role::LaunchAngle);
        const double radius = std::max(0.02, item.offset.x) * m_layout.size;
        const LabelledValue quantity{angle.symbol, atan2Degrees(velocity.y, velocity.x), Unit::Degree,
                                     launchGivens(Role::LaunchAngle)};
        m_diagram.ofLaunch.add({.shape = Shape::Angle,
                                .points = {drawn.position, {1, 0}, normalized(drawn.velocity)},
                                .hue = Hue::Angle,
                                .caption = m_writer.label(item.label, item.text, quantity),
                                .size = radius});
        const Vec3 middle = angleBisector(drawn.velocity);
        addHandle(m_diagram.ofLaunch, drawn.position + middle * radius, Hue::Angle, middle);
        m_diagram.replaces << angle.id;
    }

    void addVector(Scene& scene, Vec3 from, Vec3 vector, Axis axis, const Caption& caption) const {
        const double launchSpeed = speedScaleOf(m_layout);
        if (length(vector) <= 1e-9 * launchSpeed)
            return;
        const QString part = axis == Axis::None ? "v" : axis == Axis::Horizontal ? "x" : "y";
        const Hue hue = axis == Axis::None ? Hue::Velocity : axis == Axis::Horizontal ? Hue::Horizontal : Hue::Vertical;
        const Vec3 shift = m_labelShifts.value(part) * speedScaleOf(m_layout);
        scene.add({.shape = Shape::Vector,
                   .points = {from, vector},
                   .hue = hue,
                   .caption = caption,
                   .weight = axis == Axis::None ? Weight::Normal : Weight::Hair,
                   .vectorUnit = Unit::Speed,
                   .captionShift = shift});
        if (!caption.empty()) {
            addHandle(scene, from, hue, {}, part);
            scene.handles.back().label =
                Tr::tr("Label %1").arg(print(caption.words->front().formula.value_or(Notation{}), Markup::Text));
            // It starts beyond the tip, clear of the handle that sets the launch.
            scene.handles.back().velocity =
                vector + (shift == Vec3{} ? normalized(vector) * (0.25 * launchSpeed) : shift);
        }
        keepInView(scene, {from + vector * (kVelocityReach * m_layout.size / std::max(launchSpeed, length(vector)))});
    }

    /// `symbol` is that of the velocity, such as v_0.
    void addComponents(Scene& scene, const State& drawn, Vec3 real, LabelStyle style, const QString& symbol,
                       bool atLaunch) const {
        for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
            const bool horizontal = axis == Axis::Horizontal;
            const LabelledValue quantity{symbol + (symbol.contains(u'_') ? "" : "_") + (horizontal ? "x" : "y"),
                                         horizontal ? real.x : real.y, Unit::Speed,
                                         atLaunch ? componentGivens(axis) : QStringList{}};
            addVector(scene, drawn.position, horizontal ? Vec3{drawn.velocity.x} : Vec3{0, drawn.velocity.y}, axis,
                      m_writer.label(style, {}, quantity));
        }
    }

    void addLaunchVectors(const Annotation& item) {
        const State drawn{0, m_layout.start(), m_layout.launchVelocity()};
        const Vec3 real = launchVelocityOf(run().scenario);
        const Parameter& speed = *run().model().parameter(Role::LaunchSpeed);
        if (item.kind == Annotation::Kind::Components) {
            const QString own = item.text.trimmed();
            if (real.x != 0 && real.y != 0)
                addComponents(m_diagram.ofLaunch, drawn, real, item.label, own.isEmpty() ? speed.symbol : own, true);
            return;
        }
        const LabelledValue quantity{speed.symbol, length(real), Unit::Speed, launchGivens(Role::LaunchSpeed)};
        addVector(m_diagram.ofLaunch, drawn.position, drawn.velocity, Axis::None,
                  m_writer.label(item.label, item.text, quantity));
        m_diagram.replaces << speed.id;
    }

    void addDimension(const Annotation& item) {
        const std::optional<MarkedLength> marked = markedLength(item.kind, m_layout);
        if (!marked)
            return;
        Scene& scene = marked->isOfLaunch ? m_diagram.ofLaunch : m_diagram.ofPath;
        const Vec3 shift = marked->outwards * (item.offset.x * m_layout.size);
        const Points ends{marked->ends[0] + shift, marked->ends[1] + shift};
        for (size_t i = 0; i < ends.size(); ++i)
            if (const Vec3 gap = ends[i] - marked->between[i]; gap != Vec3{})
                scene.add({.shape = Shape::Line,
                           .points = {marked->between[i], ends[i] + normalized(gap) * (0.012 * m_layout.size)},
                           .hue = Hue::Muted,
                           .weight = Weight::Hair});
        scene.add({.shape = Shape::Dimension,
                   .points = {ends[0], ends[1], marked->outwards},
                   .hue = marked->hue,
                   .caption = m_writer.label(item.label, item.text, marked->quantity)});
        // A label beside a vertical arrow needs more room than one under a horizontal arrow.
        const double room = marked->outwards.x == 0 ? 0.02 : item.label == LabelStyle::Both ? 0.12 : 0.05;
        keepInView(scene, {ends[0], ends[1], mix(ends[0], ends[1], 0.5) + marked->outwards * (room * m_layout.size)});
        addHandle(scene, mix(ends[0], ends[1], 0.3), marked->hue, marked->outwards);
        m_diagram.replaces << marked->replaces;
    }

    void addPoint(const Annotation& item, const State& drawn, Scene& scene) {
        const State real = *stateAt(item.place, run());
        const Vec3 position{std::abs(real.position.x) < 1e-9 * m_layout.size ? 0 : real.position.x,
                            std::abs(real.position.y) < 1e-9 * m_layout.size ? 0 : real.position.y};
        scene.add({.points = {drawn.position}, .caption = m_writer.point(item, position, run().model())});
        const bool isLetter = item.label != LabelStyle::Nothing && item.text.size() == 1 && item.text[0].isLetter() &&
                              item.text[0].unicode() < 0x80;
        if (item.components && (!item.velocity || std::min(std::abs(drawn.velocity.x), std::abs(drawn.velocity.y)) >
                                                      1e-9 * length(drawn.velocity)))
            addComponents(scene, drawn, real.velocity, *item.components, "v", false);
        if (item.velocity)
            addVector(scene, drawn.position, drawn.velocity, Axis::None,
                      m_writer.label(*item.velocity, {},
                                     {isLetter ? "v_" + item.text : "v", length(real.velocity), Unit::Speed}));
        // On a schematic, points are spaced by their order alone.
        if (m_layout.showsTruePath())
            addHandle(scene, drawn.position, Hue::Ink);
    }

    void addPlaced(const Annotation& item, const State& drawn, Scene& scene) {
        if (item.kind == Annotation::Kind::Point)
            return addPoint(item, drawn, scene);
        const Vec3 at = drawn.position + item.offset * m_layout.size;
        const Vec3 tip = drawn.position + item.tip * m_layout.size;
        const bool isArrow = item.kind == Annotation::Kind::Arrow;
        scene.add({.shape = isArrow ? Shape::Arrow : Shape::Label,
                   .points = isArrow ? Points{at, tip} : Points{at},
                   .caption = captionOf(m_writer.name(item.text)),
                   .framed = true});
        addHandle(scene, at, Hue::Muted);
        if (isArrow)
            addHandle(scene, tip, Hue::Muted, {}, "tip");
    }

    const DiagramLayout& m_layout;
    const LabelWriter& m_writer;
    Diagram& m_diagram;
    /// The item that is being added.
    qsizetype m_index = 0;
    QString m_name;
    QMap<QString, Vec3> m_labelShifts;
};

} // namespace

QString annotationName(Annotation::Kind kind, const Slide& slide) {
    const bool isWall = slide.part<Wall>() || !slide.part<Target>();
    return QStringList{Tr::tr("Launch angle"),
                       Tr::tr("Initial velocity"),
                       Tr::tr("Initial components"),
                       Tr::tr("Launch height"),
                       Tr::tr("Maximum height"),
                       Tr::tr("Range"),
                       isWall ? Tr::tr("Distance to the wall") : Tr::tr("Distance to the target"),
                       isWall ? Tr::tr("Height of the wall") : Tr::tr("Height of the target"),
                       Tr::tr("Point"),
                       Tr::tr("Text"),
                       Tr::tr("Arrow")}[static_cast<int>(kind)];
}

Diagram drawAnnotations(const Annotations& annotations, const DiagramLayout& layout, const Labeller& labeller,
                        const Format& format) {
    Diagram diagram{.ofPath = layout.backdrop(),
                    .hidesAutomaticLabels = annotations.hidesAutomaticLabels,
                    .notToScale = layout.schematic.has_value()};
    const LabelWriter writer{labeller, format};
    DiagramBuilder builder(layout, writer, diagram);
    for (qsizetype i = 0; i < annotations.items.size(); ++i)
        builder.add(annotations.items[i], i);
    return diagram;
}

void attach(Annotation& item, const MotionPlace& place, const Slide& slide) {
    const MotionPlace before = std::exchange(item.place, place);
    const Expected<SolvedSlide> solved = solveSlide(Effort::Runs, slide, {});
    if (!solved || item.kind == Annotation::Kind::Point)
        return;
    const DiagramLayout layout(slide, solved->traces[0].trace, slide.part<Annotations>()->notToScale, false);
    const std::optional<State> from = layout.drawnAt(before);
    const std::optional<State> to = layout.drawnAt(place);
    if (!from || !to)
        return;
    const Vec3 shift = (from->position - to->position) / layout.size;
    item.offset = item.offset + shift;
    if (item.kind == Annotation::Kind::Arrow)
        item.tip = item.tip + shift;
}

bool dragAnnotation(Slide& slide, const QString& handle, Vec3 point) {
    if (handle.section(u':', 0, 0) != kAnnotationHandle)
        return false;
    const int index = handle.section(u':', 2, 2).toInt();
    const Expected<SolvedSlide> solved = solveSlide(Effort::Runs, slide, {});
    if (!solved || index >= slide.part<Annotations>()->items.size())
        return true;
    const QString kind = handle.section(u':', 1, 1);
    const DiagramLayout layout(slide, solved->traces[0].trace, kind == "schematic", kind == "hidden");
    const auto inSizes = [&](double distance) {
        return std::clamp(std::round(1000 * distance / layout.size) / 1000, -100.0, 100.0);
    };
    Annotation item = slide.part<Annotations>()->items[index];
    if (const QString part = handle.section(u':', 3); part.size() == 1) {
        const Vec3 velocity =
            item.describesLaunch() ? layout.launchVelocity() : layout.drawnAt(item.place).value_or(State{}).velocity;
        const Vec3 vector{part == "y" ? 0 : velocity.x, part == "x" ? 0 : velocity.y};
        const Vec3 shift = (point - vector) * (layout.size / speedScaleOf(layout));
        item.labelShifts[part] = {inSizes(shift.x), inSizes(shift.y)};
    } else if (item.kind == Annotation::Kind::Angle) {
        item.offset.x = std::max(0.02, inSizes(length(point - layout.start())));
    } else if (const std::optional<MarkedLength> marked = markedLength(item.kind, layout)) {
        item.offset.x = inSizes(dot(point - marked->ends[0], marked->outwards));
    } else if (item.kind == Annotation::Kind::Point) {
        item.place = placeNear(point, solved->run(), 0.015 * layout.size);
    } else if (const std::optional<State> anchor = layout.drawnAt(item.place)) {
        const Vec3 offset = point - anchor->position;
        (handle.endsWith("tip") ? item.tip : item.offset) = {inSizes(offset.x), inSizes(offset.y)};
    }
    slide.part<Annotations>()->items[index] = item;
    return true;
}

} // namespace arcwise
