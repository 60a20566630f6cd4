// An adaptive Dormand-Prince 5(4) integrator whose solution can be evaluated at any time.
#pragma once

#include "numerics/roots.h"

#include <boost/numeric/odeint/algebra/array_algebra.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

#include <algorithm>

namespace arcwise {

/// The solution of y' = f(y, t). `Phase` is an array or a vector of doubles, and `system(y, rate, t)` fills in the
/// derivative. Every step is stored. A time between steps is reached by one shorter step from the earlier node, so it
/// is as accurate as the nodes.
template <typename Phase, typename System>
class Trajectory {
public:
    struct Node {
        double t;
        Phase phase;
        Phase rate;
    };

    Trajectory(System system, double start, const Phase& phase) : m_system(std::move(system)) {
        Node first{start, phase, phase};
        m_system(first.phase, first.rate, start);
        m_nodes.reserve(128);
        m_nodes.push_back(first);
    }

    /// Integrates until `done(node)`, or returns false at the step limit. `excess(error, from, to)` is the squared
    /// ratio of a step's error to the tolerance. `timeScale` is roughly the time over which the phase changes
    /// significantly. The stepper is inlined, so that its stages stay in registers.
    template <typename Excess, typename Done>
    [[gnu::flatten]] bool follow(double timeScale, Excess excess, Done done) {
        Stepper stepper;
        Node node = m_nodes.back();
        Node next = node;
        Phase error = node.phase;
        double step = timeScale / 100;
        for (int tries = 0; tries < kMostSteps && step > 0; ++tries) {
            next.t = node.t + step;
            stepper.do_step(std::cref(m_system), node.phase, node.rate, node.t, next.phase, next.rate, step, error);
            const double errorRatio = excess(error, node, next);
            if (errorRatio <= 1) {
                node = next;
                m_nodes.push_back(node);
                if (done(node))
                    return true;
            }
            // A step that is nearly right is kept, so that the next one need not wait for the roots below.
            if (errorRatio > 0.25 && errorRatio < 0.8)
                continue;
            // The ideal exponent is -1/10, but -1/8 controls the step as well and needs only square roots.
            step *= std::isfinite(errorRatio)
                        ? std::clamp(0.9 / std::sqrt(std::sqrt(std::sqrt(errorRatio + 1e-30))), 0.2, 4.0)
                        : 0.2;
        }
        return false;
    }

    const std::vector<Node>& nodes() const { return m_nodes; }
    const Node& last() const { return m_nodes.back(); }

    Node at(double t) const {
        const Node& node = *(std::ranges::upper_bound(m_nodes.begin() + 1, m_nodes.end(), t, {}, &Node::t) - 1);
        Node next{t, node.phase, node.rate};
        Stepper().do_step(std::cref(m_system), node.phase, node.rate, node.t, next.phase, next.rate, t - node.t);
        return next;
    }

    /// The squared error of the `count` components from `first`, relative to their norm, so that it is scale-invariant.
    static double squaredError(const Phase& error, const Node& from, const Node& to, size_t first, size_t count) {
        const auto size = [=](const double* phase) {
            double sum = 0;
            for (size_t i = first; i < first + count; ++i)
                sum += squared(phase[i]);
            return sum;
        };
        return size(error.data()) / std::max({size(from.phase.data()), size(to.phase.data()), 1e-290});
    }

private:
    using Stepper = boost::numeric::odeint::runge_kutta_dopri5<Phase>;
    static constexpr int kMostSteps = 50'000;

    System m_system;
    std::vector<Node> m_nodes;
};

} // namespace arcwise
