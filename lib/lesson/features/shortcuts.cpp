// The approximations that games use, laid over the exact motion. The slide's layers say which are on.
#include "lesson/features/support.h"

namespace arcwise {
namespace {

struct NamedGhost {
    Ghost ghost;
    QString label;
    int dash;
    QString id = {};
};

struct Ghosts {
    std::vector<NamedGhost> all;
};

Body ghostAt(const std::vector<Ghost::Pose>& poses, double t) {
    Body body =
        (std::ranges::upper_bound(poses.begin() + 1, poses.end(), t * (1 + 1e-12), {}, &Ghost::Pose::t) - 1)->body;
    body.hue = Hue::Other;
    return body;
}

void addGhosts(Scene& scene, const SolvedSlide& solved) {
    for (const NamedGhost& each : solved.part<Ghosts>().all) {
        Mark path{.shape = Shape::Line, .hue = Hue::Other, .dash = each.dash};
        for (const Ghost::Pose& pose : each.ghost.poses)
            path.points.push_back(pose.body.position);
        if (each.ghost.error.unit == Unit::Metre)
            scene.add(path);
        if (path.points.size() <= 60 && !solved.run().model().spatial)
            scene.add({.points = path.points, .hue = Hue::Other, .weight = Weight::Hair, .part = Mark::Part::Guide});
        scene.append({each.ghost.marks});
        // Keep the approximation in view, unless it strays too far from the exact path.
        Box exact;
        for (const State& state : solved.traces[0].trace->samples)
            exact.include(state.position);
        std::erase_if(path.points, [&](Vec3 point) { return length(point - exact.centre()) > 3 * exact.size(); });
        scene.add({.shape = Shape::Label, .points = path.points, .framed = true});
    }
}

Chart errorChart(const std::vector<NamedGhost>& ghosts) {
    Chart chart{"error", timeAxis(), ghosts[0].ghost.error};
    for (const NamedGhost& each : ghosts) {
        Series series{chart.y, {}, Series::Style::Main, each.dash};
        series.quantity.hue = Hue::Other;
        if (ghosts.size() > 1)
            series.caption.text = each.label;
        for (const Ghost::Pose& pose : each.ghost.poses)
            series.samples.push_back({pose.t, pose.error});
        chart.series.push_back(series);
    }
    return chart;
}

class ShortcutsFeature : public Feature {
public:
    QStringList chartIds() const override { return {"error"}; }

    void solve(Solving& solving) const override {
        const Slide& slide = solving.slide;
        std::vector<NamedGhost>& ghosts = solving.solved.part<Ghosts>().all;
        for (const Shortcut& shortcut : slide.model().abilities.shortcuts) {
            if (!slide.display.layers.contains(shortcut.id))
                continue;
            Values options;
            for (const Parameter& option : shortcut.options)
                options << slide.option(option);
            ghosts.push_back(
                {shortcut.follow(solving.solved.run(), options), shortcut.label, static_cast<int>(ghosts.size())});
            ghosts.back().id = shortcut.id;
        }
    }

    void show(const Showing& showing, Contribution& out) const override {
        const std::vector<NamedGhost>& ghosts = showing.solved.part<Ghosts>().all;
        if (ghosts.empty())
            return;
        std::vector<std::vector<Ghost::Pose>> paths;
        for (const auto& [ghost, label, dash, id] : ghosts) {
            out.derivation.insert(out.derivation.end(), ghost.rule.begin(), ghost.rule.end());
            out.legend.push_back({.label = label, .hue = Hue::Other, .dash = dash, .id = id});
            for (const auto& [quantity, value] : ghost.figures)
                out.findings.push_back(
                    {Finding::Topic::Shortcut,
                     QString("%1 · %2: %3").arg(label, quantity.label, showing.format.fitted(value, quantity.unit))});
            if (!ghost.note.isEmpty())
                out.findings.push_back({Finding::Topic::Shortcut, ghost.note});
            if (!ghost.poses.empty())
                paths.push_back(ghost.poses);
        }
        addGhosts(out.scene, showing.solved);
        out.sceneAt = [paths = std::move(paths)](double t) {
            Scene scene;
            for (const std::vector<Ghost::Pose>& poses : paths)
                scene.bodies.push_back(ghostAt(poses, t));
            return scene;
        };
        out.charts.push_back(errorChart(ghosts));
        // An error spans many powers of ten, and is read from its numbers.
        out.charts.back().steadied = Chart::Steadied::TimeOnly;
    }
};

const bool shortcutsAdded = addFeature<ShortcutsFeature>(20);

} // namespace
} // namespace arcwise
