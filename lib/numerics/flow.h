#pragma once

#include "core/motion.h"

#include <boost/numeric/odeint/algebra/array_algebra.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

#include <array>

namespace arcwise {

/// The solution of r'' = acceleration(r, v) in the plane, by Dormand-Prince 5(4).
/// It keeps every step. The state between two is one shorter step from the earlier, so it is as accurate as they are.
template <typename Acceleration>
class Flow {
public:
    /// Steps until `done(state)`. `timeScale` is roughly how soon the velocity changes much.
    template <typename Done>
    Flow(Acceleration acceleration, const State& start, double timeScale, double tolerance, Done done)
        : m_acceleration(acceleration) {
        Node node{0, {start.position.x, start.position.y, start.velocity.x, start.velocity.y}, {}};
        (*this)(node.phase, node.rate, 0);
        m_nodes.reserve(128);
        m_nodes.push_back(node);
        Stepper stepper;
        double step = timeScale / 100;
        for (int tries = 0; tries < kMostSteps && step > 0; ++tries) {
            Node next{node.t + step, {}, {}};
            Phase error{};
            stepper.do_step(std::cref(*this), node.phase, node.rate, node.t, next.phase, next.rate, step, error);
            const double excess =
                std::max(squaredError(error, node, next, 0), squaredError(error, node, next, 2)) / squared(tolerance);
            if (excess <= 1) {
                node = next;
                m_nodes.push_back(node);
                m_finished = done(stateOf(node));
                if (m_finished)
                    return;
            }
            // The ideal power is -1/10; -1/8 steers as well and needs only square roots.
            step *= std::isfinite(excess) ? std::clamp(0.9 / std::sqrt(std::sqrt(std::sqrt(excess + 1e-30))), 0.2, 4.0)
                                          : 0.2;
        }
    }

    /// False if the steps ran out first.
    bool finished() const { return m_finished; }
    State last() const { return stateOf(m_nodes.back()); }

    std::vector<State> steps() const {
        std::vector<State> states;
        states.reserve(m_nodes.size());
        for (const Node& node : m_nodes)
            states.push_back(stateOf(node));
        return states;
    }

    State at(double t) const {
        const Node& node = *(std::ranges::upper_bound(m_nodes.begin() + 1, m_nodes.end(), t, {}, &Node::t) - 1);
        Node next{t, {}, {}};
        Stepper().do_step(std::cref(*this), node.phase, node.rate, node.t, next.phase, next.rate, t - node.t);
        return stateOf(next);
    }

    using Phase = std::array<double, 4>;

    /// The system, as Odeint calls it.
    void operator()(const Phase& phase, Phase& rate, double /*t*/) const {
        const Vec3 acceleration = m_acceleration(Vec3{phase[0], phase[1]}, Vec3{phase[2], phase[3]});
        rate = {phase[2], phase[3], acceleration.x, acceleration.y};
    }

private:
    using Stepper =
        boost::numeric::odeint::runge_kutta_dopri5<Phase, double, Phase, double, boost::numeric::odeint::array_algebra>;
    static constexpr int kMostSteps = 50'000;

    struct Node {
        double t;
        Phase phase;
        Phase rate;
    };

    static State stateOf(const Node& node) {
        return {node.t, {node.phase[0], node.phase[1]}, {node.phase[2], node.phase[3]}, {node.rate[2], node.rate[3]}};
    }

    /// Relative to the whole vector that starts at `first`, so that no scale is preferred.
    static double squaredError(const Phase& error, const Node& from, const Node& to, size_t first) {
        const auto size = [first](const Phase& phase) { return squared(phase[first]) + squared(phase[first + 1]); };
        return size(error) / std::max({size(from.phase), size(to.phase), 1e-290});
    }

    Acceleration m_acceleration;
    std::vector<Node> m_nodes;
    bool m_finished = false;
};

} // namespace arcwise
