// Bounces: joins the free flights between impacts on the ground or on surfaces into one motion.
//
// At an impact with the unit normal n and the coefficient of restitution e, the normal part of the velocity
// is multiplied by −e, and the tangential part by e_t, which is 1 on a smooth surface. The motion ends after N bounces.
// Hops too low to see are replaced by a slide, whose duration is the sum of their geometric series.
#include "models/thrown/bouncing.h"

#include "base/stop.h"
#include "models/thrown/barriers.h"
#include "numerics/roots.h"

namespace arcwise::thrown {
namespace {

using FlightSolver = std::function<Expected<Motion>(const Values&)>;

struct Leg {
    double start;
    Path path;
};

Values withoutGround(Values values, double duration) {
    values[Ground] = 1;
    values[Duration] = duration;
    return values;
}

class Bouncer {
public:
    Bouncer(const Values& values, const Surfaces& surfaces, const Air& air)
        : m_values(values), m_air(air), m_launch(values), m_barriers(barriersOf(m_launch, surfaces)) {
        for (const Points& points : surfaces)
            for (const Vec3& point : points)
                m_lowest = std::min(m_lowest, point.y);
    }

    /// The whole motion, without results. Empty if the integration fails or is cancelled.
    std::optional<Motion> follow() {
        Motion motion;
        State state{0, m_launch.position, m_launch.velocity};
        while (true) {
            std::optional<Contact> contact;
            const double remaining = m_values[Duration] - (state.t < m_values[Duration] ? state.t : 0);
            const std::optional<AirPath> path = flyFrom(state, remaining, contact);
            if (!path || stopRequested())
                return {};
            m_legs.push_back({state.t, path->at});
            if (!contact) {
                motion.duration = state.t + remaining;
                break;
            }
            const double start = state.t;
            state = contact->t > 0 ? path->at(contact->t) : path->knots[0];
            motion.duration = state.t = start + contact->t;
            const Barrier& barrier = *contact->barrier;
            Impact& impact = motion.impacts.emplace_back(Impact{state, contact->normal, barrier.isGround()});
            impact.before.position = barrier.from + barrier.along * dot(state.position - barrier.from, barrier.along);
            m_end = impact.before;
            motion.ending = barrier.isGround() ? Ending::Landed : Ending::Collided;
            if (!rebound(state, *contact, motion))
                break;
            m_end.reset();
            motion.ending = Ending::TimeLimit;
            if (state.t > start)
                motion.breaks.push_back(state.t);
        }
        motion.duration = m_end ? m_end->t : motion.duration;
        motion.path = joined(motion.impacts);
        return motion;
    }

private:
    std::optional<AirPath> flyFrom(const State& start, double remaining, std::optional<Contact>& contact) const {
        for (double after = 0;;) {
            Vec3 previous = start.position;
            bool crossed = false;
            int steps = 0;
            const auto done = [&](const State& state) {
                const Vec3 from = std::exchange(previous, state.position);
                crossed = crossed || (state.t > after && std::ranges::any_of(m_barriers, [&](const Barrier& each) {
                                          return each.isBetween(from, state.position);
                                      }));
                const bool pastAllBarriers = state.position.y < m_lowest && state.velocity.y < 0 &&
                                             (!m_launch.grounded || (m_launch.clearance(state.position) < 0 &&
                                                                     m_launch.climb(state.velocity) < 0));
                return crossed || (state.t >= remaining && (pastAllBarriers || ++steps > kMostLateSteps));
            };
            std::optional<AirPath> path = followThroughAir(m_air, start.position, start.velocity, done);
            if (path)
                contact = firstContact(*path, m_barriers);
            // The chord between two knots can cut a corner that the path itself clears. Then try again past that knot.
            if (!path || contact || !crossed)
                return path;
            after = path->knots.back().t;
        }
    }

    /// Applies the rebound to `state`. Returns false if the motion ends at this impact.
    bool rebound(State& state, const Contact& contact, const Motion& motion) {
        const double restitution = m_values[Restitution];
        const double remaining = m_values[Bounces] + 1 - static_cast<double>(motion.impacts.size());
        if (restitution == 0 || remaining <= 0)
            return false;
        const double closing = std::max(0.0, -dot(state.velocity, contact.normal));
        const double kept = m_values[RestitutionAlong];
        Vec3 sliding = (state.velocity + contact.normal * closing) * kept;
        const double rising = restitution * closing;
        state.velocity = sliding + contact.normal * rising;
        m_size = std::max({m_size, length(state.position - m_launch.position),
                           m_air.gravity > 0 ? squared(closing) / (2 * m_air.gravity) : 0});
        const double lowestHop = 1e4 * contact.barrier->marginAt(state.position) + 1e-10 * m_size;
        const Vec3 pull = m_air.acceleration(sliding - Vec3{m_air.wind, 0});
        const double pressing = -dot(pull, contact.normal);
        if (closing > 0 && (pressing <= 0 || squared(rising) > 2 * pressing * lowestHop))
            return true;
        // The remaining hops are too low to see. Replace them by a slide that lasts the sum of their geometric series.
        const auto series = [remaining](double ratio) {
            return ratio == 1 ? remaining : (1 - std::pow(ratio, remaining)) / (1 - ratio);
        };
        const double hops = series(restitution);
        sliding = sliding * (series(restitution * kept) / hops);
        const double time = pressing > 0 ? 2 * rising / pressing * hops : 0;
        const Path slide = [from = m_end->position, sliding, along = pull + contact.normal * pressing](double t) {
            return State{t, from + (sliding + along * (t / 2)) * t, sliding + along * t, along};
        };
        const Vec3 way = slide(time).position - m_end->position;
        const bool blocked = std::ranges::any_of(m_barriers, [&](const Barrier& each) {
            return &each != contact.barrier && each.isBetween(state.position, state.position + way);
        });
        if (time > 0 && !blocked && contact.barrier->reaches(slide(time).position)) {
            m_legs.push_back({state.t, slide});
            m_end = slide(time);
            m_end->t += state.t;
        }
        return false;
    }

    Path joined(const std::vector<Impact>& impacts) {
        std::vector<Vec3> starts{m_launch.position};
        for (const Impact& impact : impacts)
            starts.push_back(impact.before.position);
        return [legs = std::make_shared<const std::vector<Leg>>(std::move(m_legs)),
                starts = std::make_shared<const Points>(starts), end = m_end](double t) {
            if (end && t >= end->t)
                return *end;
            const auto leg = std::ranges::upper_bound(legs->begin() + 1, legs->end(), t, {}, &Leg::start) - 1;
            State state = leg->path(t - leg->start);
            state.t = t;
            if (t == leg->start)
                state.position = (*starts)[leg - legs->begin()];
            return state;
        };
    }

    const Values& m_values;
    Air m_air;
    Launch m_launch;
    std::vector<Barrier> m_barriers;
    double m_lowest = kInfinity;
    /// The approximate extent of the motion so far.
    double m_size = 0;
    std::vector<Leg> m_legs;
    /// The final state. Empty while the body is in flight.
    std::optional<State> m_end;
};

/// The results of a flight that a surface cuts short.
Expected<Motion> flightTo(const Impact& impact, const Values& values, const FlightSolver& solveFlight) {
    const State& end = impact.before;
    Expected<Motion> free = solveFlight(withoutGround(values, end.t));
    if (!free)
        return free;
    const Flight flight{free->path, end.t, free->results[ApexTime], [&](double) { return free->result(PathLength); }};
    Motion motion = motionOf(withoutGround(values, end.t), flight);
    motion.results.insert(motion.results.end(), free->results.begin() + ResultCount, free->results.end());
    motion.results[SlopeRange] = motion.result(Range) / cosDegrees(values[Slope]);
    return motion;
}

Expected<Motion> solveBouncing(const Values& values, const Surfaces& surfaces, const FlightSolver& solveFlight,
                               const Air& air) {
    std::optional<Motion> whole;
    const bool bounces = values[Restitution] > 0 && values[Bounces] > 0;
    if (bounces || !surfaces.isEmpty()) {
        whole = Bouncer(values, surfaces, air).follow();
        if (!whole)
            return tooExtreme();
    }
    const bool onSurface = whole && !whole->impacts.empty() && !whole->impacts[0].onGround;
    Expected<Motion> first = onSurface ? flightTo(whole->impacts[0], values, solveFlight) : solveFlight(values);
    if (!first)
        return first;
    if (!onSurface && (!bounces || whole->impacts.empty())) {
        if (first->ending == Ending::Landed)
            first->impacts = {{first->at(first->duration), normalized({-tanDegrees(values[Slope]), 1})}};
        first->results.insert(first->results.end(), {first->results[FlightTime], first->results[Range]});
        return first;
    }
    const bool ends = whole->ending != Ending::TimeLimit;
    const int count = static_cast<int>(first->results.size());
    first->results.emplace_back(ends ? std::optional(whole->duration) : std::nullopt);
    first->results.emplace_back(ends ? std::optional(whole->at(whole->duration).position.x - values[X0])
                                     : std::nullopt);
    whole->results = first->results;
    whole->notes = first->notes;
    whole->events = first->events;
    if (onSurface && whole->impacts.size() > 1)
        whole->notes << ModelTr::tr("The time of flight and the range are measured to the first impact.");
    if (!ends)
        whole->notes << ModelTr::tr(
            "The ball does not land after its last bounce, so it has no total time or total range.");
    if (ends && bounces) {
        whole->events.push_back({Event::Kind::Rest, whole->duration});
        whole->featured = {count, count + 1};
    }
    whole->firstFlight = std::make_shared<const Motion>(std::move(*first));
    return *whole;
}

Run firstFlightOf(const Run& run) {
    return {run.scenario, run.motion.derivedPart(), run.style};
}

void addSurfaces(Scene& scene, const Run& run) {
    for (const Points& points : run.scenario.surfaces)
        scene.add({.shape = Shape::Line,
                   .points = points,
                   .hue = Hue::Muted,
                   .quantity = "surface",
                   .given = true,
                   .framed = true,
                   .solid = true});
    // Mark the first two peaks, whose heights shrink by a constant factor.
    const Motion& motion = run.motion;
    for (size_t i = 1;
         i < std::min<size_t>(motion.impacts.size(), 3) && run.scenario.surfaces.isEmpty() && run.values()[Slope] == 0;
         ++i) {
        const Interval hop{motion.impacts[i - 1].before.t, motion.impacts[i].before.t};
        const Vec3 peak =
            motion.at(rootBetween([&](double t) { return motion.at(t).velocity.y; }, hop.at(1e-6), hop.at(1 - 1e-6)))
                .position;
        scene.add({.points = {peak},
                   .hue = Hue::Vertical,
                   .caption = {"h_" + QString::number(i), peak.y - run.values()[LandingHeight], Unit::Metre},
                   .quantity = "restitution",
                   .weight = Weight::Hair,
                   .part = Mark::Part::Guide});
    }
}

} // namespace

void addBouncing(Model& model, const std::function<Air(const Values&)>& airOf) {
    model.results.insert(model.results.end(), {{"total_time", "T_all", Unit::Second, ModelTr::trLabel("Total time"),
                                                Hue::Ink, Axis::None, false, Role::TotalTime},
                                               {"total_range", "R_all", Unit::Metre, ModelTr::trLabel("Total range"),
                                                Hue::Horizontal, Axis::Horizontal, false, Role::TotalRange}});
    model.abilities.ground->solveAmong = [flight = model.solve, airOf](const Values& values, const Surfaces& surfaces) {
        return solveBouncing(values, surfaces, flight, airOf(values));
    };
    model.solve = [among = model.abilities.ground->solveAmong](const Values& values) { return among(values, {}); };
    model.display.scene = [flight = model.display.scene](const Run& run) {
        Scene scene = run.motion.firstFlight ? flight(firstFlightOf(run)) : flight(run);
        addSurfaces(scene, run);
        return scene;
    };
    model.derive = [flight = model.derive, airOf](const Run& run) {
        if (!run.motion.firstFlight)
            return flight(run);
        Run first = firstFlightOf(run);
        if (!run.motion.impacts[0].onGround) {
            first.scenario.values = withoutGround(run.values(), first.motion.duration);
            first.motion.ending = Ending::TimeLimit;
            if (first.motion.result(ApexTime) == first.motion.duration)
                first.motion.results[ApexTime].reset();
        }
        Derivation steps = flight(first);
        std::ranges::move(deriveImpacts(run, airOf(run.values()).isVacuum()), std::back_inserter(steps));
        return steps;
    };
    if (model.abilities.solveByAlgebra)
        model.abilities.solveByAlgebra = [flight = model.abilities.solveByAlgebra](const Run& run,
                                                                                   const Inverse& inverse) {
            // The algebra covers only the first flight, but a target point might be reached after a bounce.
            const bool plain =
                !run.motion.firstFlight || (run.scenario.surfaces.isEmpty() &&
                                            std::ranges::count(inverse.goals, Goal::Kind::Through, &Goal::kind) == 0);
            return plain ? flight(firstFlightOf(run), inverse) : Derivation{};
        };
    for (Shortcut& shortcut : model.abilities.shortcuts)
        shortcut.follow = [flight = shortcut.follow](const Run& run, const Values& options) {
            return flight(firstFlightOf(run), options);
        };
}

} // namespace arcwise::thrown
