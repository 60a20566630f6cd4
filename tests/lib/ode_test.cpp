// The general integrator, and motions that start late or jump.
#include "analysis/sampling.h"
#include "analysis/value_table.h"
#include "numerics/ode.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {

class OdeTest : public QObject {
    Q_OBJECT

    using Phase = std::vector<double>;
    using Solution = Trajectory<Phase, std::function<void(const Phase&, Phase&, double)>>;

    static bool followUntil(Solution& solution, double end, double tolerance) {
        const auto excess = [=](const Phase& error, const Solution::Node& from, const Solution::Node& to) {
            return Solution::squaredError(error, from, to, 0, error.size()) / squared(tolerance);
        };
        return solution.follow(1, excess, [end](const Solution::Node& node) { return node.t >= end; });
    }

private slots:
    void anyNumberOfStatesMayDependOnTime() {
        // From t = 1: a = e^(t²−1), and a chain whose last link is t⁴/24.
        Solution solution([](const Phase& y, Phase& rate, double t) { rate = {2 * t * y[0], 1, y[1], y[2], y[3]}; }, 1,
                          {1, 1, 0.5, 1.0 / 6, 1.0 / 24});
        QVERIFY(followUntil(solution, 2, 1e-12));
        CHECK_NEAR(solution.at(2).phase[0], std::exp(3), 1e-10);
        CHECK_NEAR(solution.at(1.37).phase[4], std::pow(1.37, 4) / 24, 1e-10);
    }

    void aRunawayIsGivenUp() {
        Solution runaway([](const Phase& y, Phase& rate, double) { rate = {y[0] * y[0]}; }, 0, {1});
        QVERIFY(!followUntil(runaway, 2, 1e-10));
        CHECK_NEAR(runaway.last().t, 1, 1e-6);
    }

    void aLateStartAndABounceAreSampledTruly() {
        const Model& model = models().front();
        // Down at 1 m/s from t = 2, and up again from t = 3.3.
        const auto path = [](double t) { return State{t, {t, std::abs(t - 3.3)}, {1, t < 3.3 ? -1.0 : 1.0}}; };
        const Run run{defaultScenario(model), {.path = path, .duration = 5, .start = 2, .breaks = {3.3}}};
        QCOMPARE(run.motion.at(0).position.x, 2);
        const std::vector<State> samples = sampleMotion(run.motion);
        const auto after = std::ranges::find_if(samples, [](const State& state) { return state.velocity.y > 0; });
        QVERIFY(samples[0].t == 2 && after->t == 3.3 && after->t - (after - 1)->t < 1e-15 && samples.size() < 60);
        QCOMPARE(statesWhere(run, "y", 1)->size(), 2);
        QVERIFY(statesWhere(run, "t", 1)->empty());
        QCOMPARE(csvOf(plainMotionTable(run, *tableTimes(run.motion, 2))).split('\n').at(2).split(',').at(0), "4");
    }
};

static const bool odeAdded = addSuite<OdeTest>("ode");

} // namespace arcwise

#include "analysis/moments.h"
#include "ode_test.moc"
