#include "solution/diagrams.h"

#include "analysis/moments.h"
#include "models/shared/shared_steps.h"

namespace arcwise::solution {
namespace {

constexpr int kPathSteps = 120;

/// Maps points into a rectangle of the diagram.
class Placement {
public:
    Placement(const Points& points, Vec3 low, Vec3 high, bool keepsShape) : m_to((low + high) / 2) {
        const auto [left, right] = std::ranges::minmax(points, {}, &Vec3::x);
        const auto [bottom, top] = std::ranges::minmax(points, {}, &Vec3::y);
        const Vec3 size{right.x - left.x, top.y - bottom.y};
        m_from = {left.x + size.x / 2, bottom.y + size.y / 2};
        m_scale = {size.x > 0 ? (high.x - low.x) / size.x : kInfinity,
                   size.y > 0 ? (high.y - low.y) / size.y : kInfinity};
        const double least = std::min({m_scale.x, m_scale.y, 1e300});
        m_scale = {keepsShape || size.x == 0 ? least : m_scale.x, keepsShape || size.y == 0 ? least : m_scale.y};
    }

    Vec3 operator()(Vec3 point) const { return m_to + along(point - m_from); }
    Vec3 along(Vec3 vector) const { return {vector.x * m_scale.x, vector.y * m_scale.y}; }

private:
    Vec3 m_to;
    Vec3 m_from;
    Vec3 m_scale;
};

Mark arrow(Vec3 from, Vec3 to, Hue hue) {
    return {.shape = Shape::Vector, .points = {from, to - from}, .hue = hue};
}

Mark label(Vec3 place, Vec3 away, const Caption& caption, Hue hue) {
    return {.shape = Shape::Label, .points = {place}, .hue = hue, .caption = caption, .after = away};
}

/// `symbol` names the displacement in the direction.
Scene sketch(const Stretch& stretch, Vec3 direction, const QString& symbol, std::optional<Vec3> post = {}) {
    const Run& run = *stretch.run;
    const Motion& motion = run.motion;
    const double end = std::max(stretch.to, std::min(motion.derivedPart().duration, 3 * motion.cycle));
    Points path;
    for (int i = 0; i <= kPathSteps; ++i)
        path.push_back(motion.at(end * i / kPathSteps).position);
    Points ground;
    if (run.model().abilities.ground && run.scenario.hasGround())
        for (const Vec3 point : {path.front(), path.back()})
            ground.push_back({point.x, groundHeight(run.scenario, point.x)});
    Points all = path;
    all.insert(all.end(), ground.begin(), ground.end());
    all.push_back(post.value_or(all[0]));
    const Placement place(all, {0.62, 0.06}, {kDiagramAspect - 0.15, 0.76}, !run.model().abilities.launch);
    std::ranges::transform(path, path.begin(), place);

    Scene scene{{{.shape = Shape::Line, .points = path}}};
    if (!ground.empty()) {
        const Vec3 from = place(ground[0]);
        const Vec3 to = place(ground[1]);
        const Vec3 margin = from == to ? Vec3{0.4, 0} : (to - from) * (0.12 / length(to - from));
        scene.add({.shape = Shape::Line, .points = {from - margin, to + margin}, .hue = Hue::Muted});
        scene.add(dashedLine({from, path.front()}, Hue::Muted));
    }
    const State start = motion.at(stretch.from);
    const Vec3 first = place(start.position);
    const Vec3 last = place(motion.at(stretch.to).position);
    if (const Vec3 velocity = place.along(start.velocity); length(velocity) > 0)
        scene.add(arrow(first, first + velocity * (0.26 / length(velocity)), Hue::Velocity));
    if (post)
        scene.add({.shape = Shape::Line,
                   .points = {place({post->x, groundHeight(run.scenario, post->x)}), place(*post)},
                   .hue = Hue::Other});
    scene.add({.points = {last}, .hue = Hue::Angle});
    if (direction == Vec3{})
        return scene;
    const Hue hue = direction.y == 0 ? Hue::Horizontal : Hue::Vertical;
    if (const Vec3 foot = last - direction * dot(last - first, direction);
        (direction.x == 0 || direction.y == 0) && length(last - foot) > 0.15 && !post) {
        scene.add(dashedLine({foot, last}, hue));
        if (!symbol.isEmpty())
            scene.add(label((foot + last) / 2, direction.y == 0 ? kUp : Vec3{1, 0}, {symbol}, hue));
    }
    const Vec3 middle{0.2, 0.42};
    scene.append({{arrow(middle - direction * 0.17, middle + direction * 0.17, hue),
                   label(direction.y == 0 ? middle : middle + Vec3{0.06, 0}, direction.y == 0 ? Vec3{0, 1} : Vec3{1, 0},
                         {"+"}, hue)}});
    return scene;
}

/// A 3D motion, seen in its own plane with its acceleration downwards. On a sphere, the radii to its ends are drawn
/// too.
Scene sketchInPlane(const Run& run) {
    const Motion& motion = run.motion;
    const Vec3 acceleration = motion.at(motion.duration / 2).acceleration;
    const Vec3 up = acceleration == Vec3{} ? kUp : -normalized(acceleration);
    const Vec3 chord = motion.at(motion.duration).position - motion.at(0).position;
    const Vec3 across = normalized(chord - up * dot(chord, up));
    const auto inPlane = [&](Vec3 point) { return Vec3{dot(point, across), dot(point, up)}; };
    Points path;
    for (int i = 0; i <= kPathSteps; ++i)
        path.push_back(inPlane(motion.at(motion.duration * i / kPathSteps).position));
    Points guide{path.front(), path.back()};
    for (const Mark& mark : run.model().display.scene(run).marks)
        if (mark.shape == Shape::Sphere)
            guide.insert(guide.end(), {inPlane(mark.points[0]), path.front()});
    Points all = path;
    all.insert(all.end(), guide.begin(), guide.end());
    const Placement place(all, {0.15, 0.06}, {kDiagramAspect - 0.15, 0.94}, true);
    for (Points* points : {&path, &guide})
        std::ranges::transform(*points, points->begin(), place);
    return {{dashedLine(guide, Hue::Muted),
             {.shape = Shape::Line, .points = path},
             {.points = {path.back()}, .hue = Hue::Angle}}};
}

} // namespace

StepPicture linePicture(const Rule& rule, const Line& line) {
    const bool opens = line.purpose == Line::Purpose::Knowns || line.purpose == Line::Purpose::Formula;
    return {.channel = {},
            .sceneAt =
                [stretch = rule.stretch, direction = rule.direction, opens](double /*t*/) {
                    const State start = stretch.run->motion.at(stretch.from);
                    const Vec3 end = stretch.run->motion.at(stretch.to).position;
                    const bool resolves = direction != Vec3{};
                    const Hue hue = !resolves ? Hue::Velocity : direction.y == 0 ? Hue::Horizontal : Hue::Vertical;
                    const Vec3 velocity = resolves ? direction * dot(start.velocity, direction) : start.velocity;
                    Scene scene{{{.points = {opens ? start.position : end}, .hue = hue, .weight = Weight::Bold}}};
                    if (opens && velocity != Vec3{})
                        scene.add({.shape = Shape::Vector,
                                   .points = {start.position, velocity},
                                   .hue = hue,
                                   .weight = Weight::Bold,
                                   .vectorUnit = Unit::Speed});
                    if (!opens && resolves)
                        scene.add({.shape = Shape::Line,
                                   .points = {end - direction * dot(end - start.position, direction), end},
                                   .hue = hue,
                                   .weight = Weight::Bold,
                                   .dash = 1});
                    return scene;
                },
            .line = line.key};
}

std::function<Scene()> sketchOf(const Rule& rule) {
    if (rule.stretch.run->model().spatial)
        return [run = rule.stretch.run] { return sketchInPlane(*run); };
    const QString first = rule.knowns.empty() ? QString() : rule.knowns[0].letter->quantity.symbol;
    return [stretch = rule.stretch, direction = rule.direction,
            symbol = first == "s" || first == "h" ? first : QString()] { return sketch(stretch, direction, symbol); };
}

std::function<Scene()> sketchWith(Vec3 point, const SharedRun& run) {
    return [point, run] {
        const Expected<std::vector<State>> passing = statesWhere(*run, run->model().idOf(Role::X), point.x);
        return sketch({run, 0, passing && !passing->empty() ? passing->front().t : 0}, kUp, {}, point);
    };
}

Scene diagramOf(const Graph& graph) {
    Points finite{graph.answer};
    std::ranges::copy_if(graph.points, std::back_inserter(finite), [](Vec3 point) { return std::isfinite(point.y); });
    const Vec3 origin{0.68, 0.2};
    const Placement place(finite, origin + Vec3{0, 0.08}, {kDiagramAspect - 0.35, 0.78}, false);
    Scene scene{{arrow(origin, {kDiagramAspect - 0.22, origin.y}, Hue::Muted), arrow(origin, {origin.x, 1}, Hue::Muted),
                 label({kDiagramAspect - 0.22, origin.y}, {1, 0}, {graph.x.symbol}, graph.x.hue),
                 label({origin.x + 0.03, 0.92}, {1, 0}, {graph.y.symbol}, graph.y.hue)}};
    Mark curve{.shape = Shape::Line};
    for (const Vec3 point : graph.points)
        if (std::isfinite(point.y))
            curve.points.push_back(place(point));
        else
            scene.add(std::exchange(curve, {.shape = Shape::Line}));
    const Vec3 answer = place(graph.answer);
    scene.append({{curve,
                   dashedLine({{origin.x, answer.y}, answer, {answer.x, origin.y}}, Hue::Muted),
                   {.points = {answer}, .hue = Hue::Angle},
                   label({answer.x, origin.y}, {0, -1}, {{}, graph.answer.x, graph.x.unit}, graph.x.hue),
                   label({origin.x, answer.y}, {-1, 0}, {{}, graph.answer.y, graph.y.unit}, graph.y.hue)}});
    return scene;
}

} // namespace arcwise::solution
