// Declares a model of two or three thrown bodies, A, B and C, from the model of one.
//
// The bodies share the coordinates, gravity, ground, air and duration. Each has its own copy of the other parameters,
// and B and C have a launch delay τ. They do not interact, so each is solved alone: its position on the shared clock
// is r(t − τ). The closest approach is the minimum of |r_B − r_A| while both are in flight (meeting.cpp).
#include "models/thrown/bodies.h"

#include "models/thrown/throw.h"

namespace arcwise {

using namespace thrown;

namespace {

bool isShared(const Parameter& parameter) {
    return QList{Role::Gravity, Role::GroundLevel, Role::GroundSlope, Role::Ground, Role::Wind, Role::Duration}
               .contains(parameter.role) ||
           parameter.id == "air_density" || parameter.id == "law";
}

/// v_0 becomes v_B, and T becomes T_B.
QString symbolForBody(int index, const QString& symbol) {
    return symbol.section(u'_', 0, 0) + u'_' + bodyLetter(index) + symbol.section(u'_', 1).remove(u'0');
}

void renameForBody(int index, Quantity& quantity) {
    quantity.id.prepend(bodyPrefix(index));
    quantity.symbol = symbolForBody(index, quantity.symbol);
    //: Such as "B: Launch speed"
    quantity.label = ModelTr::trLabel("%1: %2").arg(bodyLetter(index), quantity.label);
    quantity.hue = runHue(index - 1);
    quantity.primary = quantity.role == Role::LaunchSpeed || quantity.role == Role::LaunchAngle;
    quantity.role = Role::None;
}

/// Maps between the multi-body model's values and those of one body.
struct BodyLayout {
    const Model* alone;
    /// The indices of the parameters that each body has its own copy of. Its delay is stored after them.
    std::vector<int> own;

    int firstOf(int index) const { return static_cast<int>(alone->parameters.size() + (index - 1) * (own.size() + 1)); }
    double delayOf(const Values& all, int index) const {
        return index == 0 ? 0 : all[firstOf(index) + std::ssize(own)];
    }

    Values valuesOf(const Values& all, int index) const {
        Values values = all.first(std::ssize(alone->parameters));
        for (int i = 0; i < std::ssize(own) && index > 0; ++i)
            values[own[i]] = all[firstOf(index) + i];
        // A sloping ground is measured from the first body's x₀, so shift its height to this body's x₀.
        values[LandingHeight] += values[Slope] == 0 ? 0 : (values[X0] - all[X0]) * tanDegrees(values[Slope]);
        return values;
    }

    void store(Values& all, int index, const Values& values) const {
        for (int i = 0; i < std::ssize(own); ++i)
            all[index == 0 ? own[i] : firstOf(index) + i] = values[own[i]];
    }
};

Expected<Motion> solveAll(const BodyLayout& layout, int count, const Values& values, const Surfaces& surfaces) {
    std::vector<std::shared_ptr<const Companion>> bodies;
    for (int index = 0; index < count; ++index) {
        Scenario scenario{layout.alone, layout.valuesOf(values, index)};
        scenario.surfaces = surfaces;
        Expected<Run> run = solve(scenario);
        if (!run)
            return run.problem();
        bodies.push_back(
            std::make_shared<const Companion>(Companion{std::move(*run), layout.delayOf(values, index),
                                                        bodyLetter(index), index == 0 ? Hue::Ink : runHue(index - 1)}));
    }
    Motion motion = bodies[0]->run.motion;
    const std::optional<Meeting> meeting = motion.meeting = meetingOf(
        motion, onSharedClock(*bodies[1]).motion, touchingDistance(bodies[0]->run.scenario, bodies[1]->run.scenario));
    motion.results.emplace_back(meeting ? std::optional(meeting->distance) : std::nullopt);
    motion.results.emplace_back(meeting ? std::optional(meeting->t) : std::nullopt);
    if (!meeting)
        motion.notes << ModelTr::tr("A and B are never in flight at the same time.");
    for (int index = 1; index < count; ++index) {
        const Motion& own = bodies[index]->run.motion;
        motion.results.insert(motion.results.end(), own.results.begin(), own.results.end());
        for (const QString& note : own.notes + own.asides)
            motion.asides << ModelTr::tr("%1: %2").arg(bodyLetter(index), note);
    }
    motion.bodies = std::move(bodies);
    return motion;
}

Run bodyRun(const Run& run, int index) {
    return run.motion.bodies.at(index)->run.withStyle(run.style);
}

void declareBody(Model& model, const BodyLayout& layout, int index) {
    for (const int own : layout.own) {
        Parameter& parameter = model.parameters.emplace_back(layout.alone->parameters[own]);
        renameForBody(index, parameter);
        if (parameter.applies)
            parameter.applies = [layout, index, own](const Values& all) {
                return layout.alone->parameters[own].applies(layout.valuesOf(all, index));
            };
        if (own == Angle)
            parameter.slider = parameter.domain;
        if (own == X0)
            parameter.slider = {-100, 100};
    }
    Parameter delay = numberParameter({.id = "delay",
                                       .symbol = "τ",
                                       .unit = Unit::Second,
                                       .label = ModelTr::trLabel("Launch delay"),
                                       .domain = {0, 1e9},
                                       .slider = {0, 5}});
    renameForBody(index, delay);
    model.parameters.emplace_back(delay).primary = true;
    for (Alias alias : layout.alone->aliases) {
        renameForBody(index, alias);
        for (QString& id : alias.standsFor)
            id.prepend(bodyPrefix(index));
        alias.get = [layout, index, get = alias.get](const Values& all) { return get(layout.valuesOf(all, index)); };
        alias.set = [layout, index, set = alias.set](Values& all, double value) {
            Values values = layout.valuesOf(all, index);
            set(values, value);
            layout.store(all, index, values);
        };
        model.aliases.push_back(alias);
    }
    for (VectorInput vector : layout.alone->vectors) {
        renameForBody(index, vector);
        for (QString& id : vector.components)
            id.prepend(bodyPrefix(index));
        model.vectors.push_back(vector);
    }
    for (const Quantity& result : layout.alone->results)
        renameForBody(index, model.results.emplace_back(result));
    for (const auto& [usual, suvat] : layout.alone->display.suvat.asKeyValueRange())
        model.display.suvat[symbolForBody(index, usual)] = symbolForBody(index, suvat);
}

Scene sceneOfAll(const Run& run) {
    Scene scene = run.model().origin.alone->display.scene(bodyRun(run, 0));
    for (int index = 1; index < run.model().origin.bodyCount; ++index) {
        const Companion& body = *run.motion.bodies[index];
        const Scenario& own = body.run.scenario;
        const QString prefix = bodyPrefix(index);
        const Vec3 velocity = polar(own.values[Speed], own.values[Angle]);
        if (own.values[Speed] > 0)
            scene.bodies.push_back({.figure = Figure::Launcher,
                                    .position = own.start(),
                                    .forward = polar(1, own.values[Angle]),
                                    .hue = body.hue,
                                    .given = true});
        scene.add(givenVelocityMark(own.start(), velocity, body.hue,
                                    {"v_" + body.letter, own.values[Speed], Unit::Speed},
                                    prefix + "speed " + prefix + "angle"));
        const auto named = [&](const QString& label) { return ModelTr::tr("%1: %2").arg(body.letter, label); };
        scene.handles.push_back({prefix + "start", named(ModelTr::tr("Launch point")), own.start(), body.hue});
        scene.handles.push_back({.id = prefix + "velocity",
                                 .label = named(ModelTr::tr("Initial velocity")),
                                 .position = own.start(),
                                 .hue = body.hue,
                                 .velocity = velocity});
    }
    return scene;
}

Values dragAny(const BodyLayout& layout, const QString& handle, Vec3 point, Values all, const State& now) {
    const int index = handle.startsWith(bodyPrefix(1)) ? 1 : handle.startsWith(bodyPrefix(2)) ? 2 : 0;
    Values values = layout.valuesOf(all, index);
    if (handle.endsWith("start")) {
        const double scale = std::max(length(point), squared(all[Speed]) / 20);
        values[X0] = roundedForDrag(point.x, scale);
        values[Height] =
            std::max(roundedForDrag(point.y, scale),
                     hasGround(values) ? Launch(layout.valuesOf(all, 0)).groundAt(values[X0]) : -kInfinity);
    } else {
        values = layout.alone->display.drag(handle.mid(bodyPrefix(index).size()), point, values, now);
    }
    layout.store(all, index, values);
    return all;
}

} // namespace

Model declareMultiBody(const Model& alone, int count) {
    BodyLayout layout{&alone, {}};
    Model model = alone;
    for (int i = 0; i < std::ssize(alone.parameters); ++i) {
        if (!isShared(alone.parameters[i]))
            layout.own.push_back(i);
        if (alone.parameters[i].applies)
            model.parameters[i].applies = [layout = BodyLayout{&alone, {}}, i](const Values& all) {
                return layout.alone->parameters[i].applies(layout.valuesOf(all, 0));
            };
    }
    model.origin.alone = &alone;
    model.origin.bodyCount = count;
    model.results.insert(model.results.end(),
                         {{"closest_distance", "d_min", Unit::Metre, ModelTr::trLabel("Least distance between A and B"),
                           Hue::Other, Axis::None, true, Role::ClosestDistance},
                          {"closest_time", "t_min", Unit::Second, ModelTr::trLabel("Time of closest approach"),
                           Hue::Ink, Axis::None, true, Role::ClosestTime}});
    for (int index = 1; index < count; ++index)
        declareBody(model, layout, index);
    model.abilities.ground->solveAmong = [layout, count](const Values& values, const Surfaces& surfaces) {
        return solveAll(layout, count, values, surfaces);
    };
    model.solve = [layout, count](const Values& values) { return solveAll(layout, count, values, {}); };
    model.display.scene = sceneOfAll;
    model.display.drag = [layout](const QString& handle, Vec3 point, const Values& all, const State& now) {
        return dragAny(layout, handle, point, all, now);
    };
    model.derive = [](const Run& run) {
        Derivation steps =
            run.motion.meeting ? deriveGap(run, *run.motion.bodies[1], *run.motion.meeting) : Derivation{};
        std::ranges::move(run.model().origin.alone->derive(bodyRun(run, 0)), std::back_inserter(steps));
        return steps;
    };
    model.abilities.solveByAlgebra = {};
    model.abilities.asTyped = {};
    model.abilities.quickResult = {};
    model.abilities.brush.reset();
    return model;
}

double touchingDistance(const Scenario& a, const Scenario& b) {
    return (a.value("diameter") + b.value("diameter")) / 2;
}

} // namespace arcwise
