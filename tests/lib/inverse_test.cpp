// Solving problems.
#include "analysis/inverse/inverse_solver.h"
#include "analysis/sweep.h"
#include "lesson/features/target.h"
#include "lesson/slide/edits.h"
#include "model/wall.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {
namespace {

Goal given(const QString& result, double value) {
    return {Goal::Kind::Result, result, value};
}

Goal through(double x, double y) {
    return {.kind = Goal::Kind::Through, .point = {x, y}};
}

std::vector<double> answers(const QString& words, const QString& unknown, const Goal& goal) {
    const InverseAnswer answer = *solveInverse(scenarioOf(words), {{unknown}, {goal}});
    std::vector<double> values;
    for (const Run& run : answer.solutions)
        values.push_back(run.scenario.value(unknown));
    return values;
}

} // namespace

class InverseTest : public QObject {
    Q_OBJECT
private slots:
    void aHiddenParameterIsFoundAgain() {
        Random random(3);
        for (int i = 0; i < 240; ++i) {
            const Scenario truth = scenarioOf(i % 4 == 0 ? "drag" : "projectile")
                                       .with("speed", random.between(3, 90))
                                       .with("angle", random.between(2, 88))
                                       .with("height", random.below(2) * random.between(0, 40))
                                       .with("gravity", random.between(1, 25))
                                       .with("slope", random.below(2) * random.between(-20, 0));
            const Run run = *solve(truth);
            const QString unknown = QStringList{"speed", "angle", "gravity", "height"}[random.below(4)];
            const QString result = QStringList{"range", "flight_time", "apex_height"}[random.below(3)];
            const Vec3 point = run.motion.at(random.between(0.2, 1) * run.motion.duration).position;
            const Inverse inverse{
                {unknown}, {random.below(3) == 0 ? through(point.x, point.y) : given(result, resultOf(run, result))}};
            const Expected<InverseAnswer> answer = solveInverse(truth.with(unknown, 7), inverse);
            const QString about = describe(truth) + " find " + unknown + " from " + inverse.goals[0].result;
            QVERIFY2(answer, qPrintable(about));
            QVERIFY2(std::ranges::any_of(
                         answer->solutions,
                         [&](const Run& each) {
                             return mismatch(each.scenario.value(unknown), truth.value(unknown), 1e-7).isEmpty();
                         }),
                     qPrintable(about));
            for (const Run& each : answer->solutions)
                QCOMPARE(run.model().abilities.solveByAlgebra
                             ? derivationFault(run.model().abilities.solveByAlgebra(each, inverse), each.motion)
                             : QString(),
                         "");
        }
    }

    void twoHiddenParametersAreFoundAgain() {
        Random random(4);
        for (int i = 0; i < 30; ++i) {
            const Run run = *solve(scenarioOf(i % 5 == 0 ? "drag" : "projectile")
                                       .with("speed", random.between(3, 120))
                                       .with("angle", random.between(5, 85)));
            const QString second = i % 2 == 0 ? "flight_time" : "apex_height";
            const InverseAnswer answer = *solveInverse(
                run.scenario.with("speed", 1).with("angle", 1),
                {{"speed", "angle"}, {given("range", resultOf(run, "range")), given(second, resultOf(run, second))}});
            QVERIFY2(answer.solutions.size() == 1, qPrintable(describe(run.scenario)));
            CHECK_NEAR(answer.solutions[0].scenario.value("speed"), run.scenario.value("speed"), 1e-8);
        }
    }

    void bothAnglesAreFoundAtTheExtremes() {
        for (const double low : {0.4, 0.001, 44.99}) {
            const double range = 40 * std::sin(radians(2 * low));
            for (const Goal& goal : {given("range", range), through(range, 0)}) {
                const std::vector<double> angles = answers("projectile speed=20 gravity=10", "angle", goal);
                QCOMPARE(angles.size(), 2);
                CHECK_NEAR(angles[0], low, 1e-8);
                CHECK_NEAR(angles[1], 90 - low, 1e-8);
            }
        }
        QCOMPARE(answers("projectile speed=20 gravity=10", "angle", through(20, 15)).size(), 1);
        QCOMPARE(answers("projectile speed=20 gravity=10", "angle", through(0.5, 5)).size(), 2);
        QCOMPARE(answers("projectile speed=20 gravity=10", "angle", through(0, 5)), std::vector{90.0});
        CHECK_NEAR(answers("projectile speed=20 gravity=10", "angle", through(-16, 7)).at(1), 180 - 36.86989764584402,
                   1e-9);
    }

    void outOfReachGivesTheNearestMissAndTheLeastSpeed() {
        CHECK_MENTIONS(
            solveInverse(scenarioOf("projectile speed=20 gravity=10"), {{"angle"}, {given("range", 90)}})->miss,
            "θ = 45.0°: Range = 40.0 m. The minimum launch speed is 30.0 m/s.");
        // v² = g·(y + √(x² + y²))
        CHECK_MENTIONS(solveInverse(scenarioOf("projectile speed=20 gravity=10"), {{"angle"}, {through(30, 40)}})->miss,
                       "speed is 30.0 m/s");
    }

    void onlyAProofSaysThatThereIsNoSolution() {
        CHECK_MENTIONS(solveInverse(scenarioOf("projectile"), {{"angle"}, {given("range", 90)}})->miss,
                       "is out of reach");
        CHECK_MENTIONS(solveInverse(scenarioOf("central"), {{"angle"}, {given("max_radius", 600)}})->miss,
                       "No solution was found");
        CHECK_MENTIONS(
            solveInverse(scenarioOf("projectile"), {{"speed", "angle"}, {given("range", 40), given("path_length", 30)}})
                ->miss,
            "No solution was found");
    }

    void aSlipInTheQuestionIsPointedOut() {
        const auto miss = [](const char* words, const Goal& goal) {
            return solveInverse(scenarioOf(words), {{"speed"}, {goal}})->miss;
        };
        const Goal steep{.kind = Goal::Kind::State, .result = "direction", .value = 30, .at = "t", .atValue = 1};
        CHECK_MENTIONS(miss("projectile angle=0 height=20", steep), "with −30° there is a solution");
        CHECK_MENTIONS(miss("projectile", through(20, -5)), "There is a solution without the ground");
    }

    void mirrorSolutionsComeInPairs() {
        const std::vector<double> rates = answers("oscillator", "omega_x", given("period_x", 0.5));
        QCOMPARE(rates.size(), 2);
        CHECK_NEAR(rates[0], -4 * kPi, 1e-9);
        // L = m·r·v·sin θ
        const std::vector<double> angles =
            answers("central mass=1 x0=2 y0=0 speed=3", "angle", given("angular_momentum", 3));
        QCOMPARE(angles.size(), 2);
        CHECK_NEAR(angles[1], 150, 1e-9);
    }

    void aFlightOfNoLengthIsNoAnswer() {
        QVERIFY(answers("projectile", "angle", given("impact_angle", 0)).empty());
        QVERIFY(answers("projectile", "speed", given("apex_height", 0)).empty());
        QCOMPARE(answers("projectile", "speed", given("range", 0)), std::vector{0.0});
    }

    void aStateMayBeMetOnTheWayUpOrDown() {
        // x = 10t, and y = v·t − 5t² is 15 at x = 30 for v = 20, on the way down.
        const Goal falling{.kind = Goal::Kind::State, .result = "x", .value = 30, .at = "y", .atValue = 15};
        const std::vector<double> ups = answers("projectile vx0=10 vy0=1 gravity=10", "vy0", falling);
        QCOMPARE(ups.size(), 1);
        CHECK_NEAR(ups[0], 20, 1e-9);
    }

    void aValueFarOutsideItsSliderIsFound() {
        // v = mg/b
        CHECK_NEAR(answers("drag law=linear speed=0 height=1 gravity=10 linear_coefficient=4e-10", "mass",
                           given("terminal_speed", 1e-4))
                           .at(0) /
                       4e-15,
                   1, 1e-8);
        CHECK_NEAR(answers("projectile angle=0 height=1 speed=3e6", "gravity", given("range", 0.3)).at(0) / 2e14, 1,
                   1e-8);
    }

    void anUnknownComponentHidesTheSpeedAndTheAngle() {
        Slide slide = defaultSlide(scenarioOf("projectile vx0=5 vy0=10 gravity=10"));
        slide.part<Inverse>() = Inverse{{"vx0"}, {given("range", 48)}};
        const ViewModel hidden = viewModelOf(withAllHidden(slide), 0);
        QVERIFY(!hidden.inputs.parameters[0].value && !hidden.inputs.parameters[1].value &&
                !hidden.inputs.aliases[0].value);
        CHECK_NEAR(hidden.inputs.aliases[1].value.value(), 10, 1e-12);
        CHECK_NEAR(viewModelOf(slide).inputs.parameters[0].value.value(), 26, 1e-9);
    }

    void anUndeterminedUnknownIsRefused() {
        const Scenario level = scenarioOf("projectile angle=0 height=4.905");
        QVERIFY(!solveInverse(level, {{"mass"}, {given("range", 20)}}));
        QVERIFY(!solveInverse(level, {{"speed"}, {given("flight_time", 1)}}));
        QVERIFY(!solveInverse(level, {{"speed", "angle"}, {given("range", 20)}}));
        QVERIFY(!solveInverse(level, {{"speed", "angle"}, {given("range", 20), given("slope_range", 20)}}));
        CHECK_MENTIONS(solveInverse(level, {{"speed"}, {{Goal::Kind::Maximum, "range"}}}).problem().message,
                       "no maximum");
    }

    void theUsualCasesHaveCheckedAlgebra() {
        const Goal farthest{Goal::Kind::Maximum, "range"};
        for (const auto& [words, inverse] : std::vector<std::pair<QString, Inverse>>{
                 {"projectile height=2.1", {{"angle"}, {farthest}}},
                 {"projectile slope=20", {{"angle"}, {farthest}}},
                 {"projectile", {{"angle"}, {{.result = "range", .formula = "2H"}}}},
                 {"projectile", {{"angle"}, {through(-16, 7)}}},
                 {"projectile speed=20 gravity=10", {{"angle"}, {given("range", 40)}}},
                 {"projectile", {{"speed"}, {given("apex_height", 9)}}},
                 {"projectile height=3", {{"speed", "angle"}, {given("range", 60), given("flight_time", 3)}}}}) {
            const Run run = solveInverse(scenarioOf(words), inverse)->solutions.at(0);
            const Derivation working = run.model().abilities.solveByAlgebra(run, inverse);
            QVERIFY2(!working.empty(), qPrintable(words));
            QCOMPARE(derivationFault(working, run.motion), "");
        }
        CHECK_NEAR(answers("projectile slope=20", "angle", farthest).at(0), 55, 1e-9);
    }

    void aNumericalAnswerIsShownOnASweep() {
        Slide slide = defaultSlide(scenarioOf("drag"));
        slide.part<Inverse>() = Inverse{{"angle"}, {through(40, 5)}};
        const ViewModel viewModel = viewModelOf(slide);
        QCOMPARE(withDerivation(viewModel).working.steps.at(0).lines.at(0).kind, Line::Kind::Numerical);
        const Chart& sweep = viewModel.charts.back();
        QVERIFY(sweep.x.id == "angle" && sweep.spots.size() == 2);
        for (const Chart::Spot& spot : sweep.spots)
            CHECK_NEAR(spot.at.y, 0, 1e-8);
    }

    void theEnvelopeIsTheSafetyParabola() {
        const Points envelope = reachEnvelope(scenarioOf("projectile speed=20 gravity=10"));
        for (const Vec3& point : envelope)
            CHECK_NEAR(point.y, 20 - point.x * point.x / 80, 1e-4);
        CHECK_NEAR(envelope.back().x, 40, 1e-3);
    }

    void theTargetAndTheWallSayWhatHappens() {
        Slide slide = defaultSlide(scenarioOf("projectile speed=25 gravity=10"));
        const auto says = [&](Finding::Topic topic) { return viewModelOf(slide).findingsOn(topic).join(u' '); };
        slide.part<Target>() = Target{{20, 15}, Target::Aim::Straight};
        QCOMPARE(says(Finding::Topic::Target), "The projectile passes 5.00 m below the target.");
        slide.part<Wall>() = Wall{10, 4};
        QCOMPARE(says(Finding::Topic::Wall), "The ball clears the wall by 2.25 m.");
        slide.part<Target>() = Target{{20, 15}, Target::Aim::Straight, true};
        QCOMPARE(says(Finding::Topic::Target),
                 "The projectile hits the target after 1.00 s, when both have fallen 5.00 m.");
        slide.scenario = slide.scenario.with("speed", 10);
        CHECK_MENTIONS(says(Finding::Topic::Target), "Too slow");
        // 25 m of aim line in the √3 s of the fall.
        CHECK_MENTIONS(says(Finding::Topic::Target), "at least 14.4 m/s");
        slide.part<Target>() = Target{{}, Target::Aim::LowArc};
        placeTarget(slide, {-8, -6});
        QCOMPARE(slide.scenario.value("landing_height"), -6);
        CHECK_MENTIONS(says(Finding::Topic::Target), "hits the target");
        placeTarget(slide, {-8, 3});
        QCOMPARE(slide.scenario.value("landing_height"), 0);
    }
};

static const bool inverseAdded = addSuite<InverseTest>("inverse");

} // namespace arcwise

#include "inverse_test.moc"
