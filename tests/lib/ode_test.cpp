// The general integrator, and motions that start late or jump.
#include "analysis/moments.h"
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

    void chordsStayCloseToTheMotion() {
        // A spike narrower than the first sampling, a parabola, and a circle that is travelled 30 times.
        const auto spike = [](double t) {
            const double z = (t - 2.53) / 0.02;
            const double y = std::exp(-z * z);
            return State{t, {t, y}, {1, -100 * z * y}, {0, 5000 * (2 * z * z - 1) * y}};
        };
        const auto parabola = [](double t) { return State{t, {t, t * (5 - t)}, {1, 5 - 2 * t}, {0, -2}}; };
        const auto circle = [](double t) {
            const Vec3 out{std::cos(12 * kPi * t), std::sin(12 * kPi * t)};
            return State{t, out, Vec3{-out.y, out.x} * (12 * kPi), out * -squared(12 * kPi)};
        };
        for (const auto& [motion, tolerance] : {std::pair{Motion{.path = spike, .duration = 5}, 0.005},
                                                {Motion{.path = parabola, .duration = 5}, 0.004},
                                                {Motion{.path = circle, .duration = 5, .cycle = 1.0 / 6}, 0.012}}) {
            const std::vector<State> samples = sampleMotion(motion);
            for (size_t i = 1; i < samples.size(); ++i)
                for (const double t : evenGrid({samples[i - 1].t, samples[i].t}, 8))
                    QVERIFY(distanceToSegment(motion.path(t).position, samples[i - 1].position, samples[i].position) <
                            tolerance);
        }
    }
};

static const bool odeAdded = addSuite<OdeTest>("ode");

} // namespace arcwise

#include "ode_test.moc"
