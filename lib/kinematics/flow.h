// The motion of one point in the plane under a given acceleration.
#pragma once

#include "kinematics/motion.h"
#include "numerics/ode.h"

#include <array>

namespace arcwise {

/// The solution of r'' = acceleration(r, v), with separate error control for the position and the velocity.
template <typename Acceleration>
class Flow {
public:
    using Phase = std::array<double, 4>;

    /// Integrates until `done(state)`. `timeScale` is roughly the time over which the velocity changes significantly.
    template <typename Done>
    Flow(Acceleration acceleration, const State& start, double timeScale, double tolerance, Done done)
        : m_trajectory(System{acceleration}, 0,
                       {start.position.x, start.position.y, start.velocity.x, start.velocity.y}) {
        const auto excess = [tolerance](const Phase& error, const Node& from, const Node& to) {
            return std::max(Steps::squaredError(error, from, to, 0, 2), Steps::squaredError(error, from, to, 2, 2)) /
                   squared(tolerance);
        };
        m_finished = m_trajectory.follow(timeScale, excess, [&](const Node& node) { return done(stateOf(node)); });
    }

    /// False if the step limit was reached first.
    bool finished() const { return m_finished; }
    State last() const { return stateOf(m_trajectory.last()); }
    State at(double t) const { return stateOf(m_trajectory.at(t)); }

    std::vector<State> steps() const {
        std::vector<State> states;
        states.reserve(m_trajectory.nodes().size());
        for (const Node& node : m_trajectory.nodes())
            states.push_back(stateOf(node));
        return states;
    }

private:
    struct System {
        Acceleration acceleration;

        void operator()(const Phase& phase, Phase& rate, double /*t*/) const {
            const Vec3 pull = acceleration(Vec3{phase[0], phase[1]}, Vec3{phase[2], phase[3]});
            rate = {phase[2], phase[3], pull.x, pull.y};
        }
    };
    using Steps = Trajectory<Phase, System>;
    using Node = typename Steps::Node;

    static State stateOf(const Node& node) {
        return {node.t, {node.phase[0], node.phase[1]}, {node.phase[2], node.phase[3]}, {node.rate[2], node.rate[3]}};
    }

    Steps m_trajectory;
    bool m_finished = false;
};

} // namespace arcwise
