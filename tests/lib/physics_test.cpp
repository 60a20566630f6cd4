// The models against independent values.
#include "analysis/brush.h"
#include "analysis/moments.h"
#include "analysis/sampling.h"
#include "analysis/value_table.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {
namespace {

Ghost ghostOf(const Run& run, const QString& shortcut, const Values& options) {
    return run.model().abilities.shortcuts.at(indexOf(run.model().abilities.shortcuts, shortcut)).follow(run, options);
}

} // namespace

class PhysicsTest : public QObject {
    Q_OBJECT
private slots:
    /// The values are SciPy's DOP853 at a tolerance of 1e-13.
    void agreesWithAnotherIntegrator() {
        const Run hill = runOf("drag speed=30 angle=70 slope=25 wind=-8 landing_height=3");
        CHECK_NEAR(resultOf(hill, "flight_time"), 4.2539757155, 1e-9);
        CHECK_NEAR(resultOf(hill, "range"), 25.2636501566, 1e-9);
        CHECK_NEAR(resultOf(hill, "path_length"), 55.3780332981, 1e-9);
        const State through = runOf("orbit gm=100 x0=4 speed=1.5 body_radius=1 surface=pass duration=20").motion.at(20);
        CHECK_NEAR(through.position.x, 0.534159211662, 1e-8);
        CHECK_NEAR(through.position.y, 0.191139176763, 1e-8);
        const State petals = runOf("central speed=0.3 angle=50 duration=40").motion.at(40);
        CHECK_NEAR(petals.position.x, -2.13738266036, 1e-8);
        CHECK_NEAR(petals.position.y, 0.901769745091, 1e-8);
    }

    void aVerticalFallInAirFollowsTheTanhLaw() {
        const Run run = runOf("drag speed=0 height=1e6 mass=80 diameter=0.8 drag_coefficient=0.9");
        const double terminal = resultOf(run, "terminal_speed");
        CHECK_NEAR(run.motion.at(7).velocity.y, -terminal * std::tanh(9.81 * 7 / terminal), 1e-10);
        CHECK_NEAR(run.motion.duration, 1e6 / terminal + terminal * std::numbers::ln2 / 9.81, 1e-10);
        CHECK_NEAR(resultOf(run, "path_length"), 1e6, 1e-9);
    }

    void aPathInAirHasItsLengthHoweverSharplyItTurns() {
        const Scenario ball = scenarioOf("drag mass=0.15 diameter=0.07 air_density=1.22661");
        const auto lengthOf = [&](double speed, double angle) {
            return resultOf(*solve(ball.with("speed", speed).with("angle", angle)), "path_length");
        };
        // From SciPy's DOP853, with the length as a state.
        for (const auto& [speed, angle, length] : std::vector<std::array<double, 3>>{
                 {30, 45, 79.6128908846}, {8, 20, 4.21933321734}, {45, 87, 138.652700246}})
            CHECK_NEAR(lengthOf(speed, angle) / length, 1, 3e-10);
        // Straight up it is twice the height, which has a formula.
        const double k = 1.22661 * 0.35 * std::numbers::pi * squared(0.07) / 8 / 0.15;
        for (double speed = 0.5; speed < 60; speed *= 1.02)
            CHECK_NEAR(lengthOf(speed, 90) * k / std::log1p(k * squared(speed) / 9.81), 1, 3e-10);
    }

    void aThousandOrbitsDoNotDrift() {
        const double period = 2 * kPi * std::pow(1 / 1.75, 1.5);
        const State state = runOf("orbit gm=1 x0=1 speed=0.5 body_radius=0.01 duration=3000").motion.at(1000 * period);
        QVERIFY(length(state.position - Vec3{1, 0}) < 1e-10);
    }

    void aWeakPullHasTheTurningRadiiOfAStraightLine() {
        // It passes at r₀ sin θ, and turns where all its energy is potential: mv²/2F.
        for (const double mass : {1e10, 3e12, 1e15, 7e18, 1e25}) {
            const Run run = *solve(scenarioOf("central angle=45").with("mass", mass));
            CHECK_NEAR(resultOf(run, "min_radius"), 3 / std::numbers::sqrt2, 1e-9);
            CHECK_NEAR(resultOf(run, "max_radius"), 3 + mass * 4 / 20, 1e-12);
        }
    }

    void theCentreIsNoTrouble() {
        const Run straight = runOf("central force=2 x0=4 speed=0");
        CHECK_NEAR(straight.motion.at(4).position.x, -4, 1e-12);
        CHECK_NEAR(runOf("central force=2 x0=0 speed=4").motion.at(2).position.y, 4, 1e-12);
        CHECK_NEAR(runOf("central force=2 x0=4 speed=1e-7").motion.at(4).position.x, -4, 1e-9);
        CHECK_MENTIONS(solve(scenarioOf("orbit x0=0 surface=pass")).problem().message, "centre");
        CHECK_MENTIONS(solve(scenarioOf("central duration=1e12")).problem().message, "duration");
    }

    void aLissajousFigureClosesOnlyInASimpleRatio() {
        CHECK_NEAR(resultOf(runOf("oscillator omega_x=1.5 omega_y=-2.5"), "closing_time"), 4 * kPi, 1e-12);
        QVERIFY(!runOf("oscillator omega_x=1 omega_y=1.41421356237").result("closing_time"));
    }

    void theWalkerCrossesAPole() {
        const Run run = runOf("walker radius=1 speed=1 start_lat=60 start_lon=10 target_lat=70 target_lon=-170");
        CHECK_NEAR(resultOf(run, "central_angle"), 50, 1e-12);
        CHECK_NEAR(resultOf(run, "initial_bearing"), 0, 1e-9);
        CHECK_NEAR(resultOf(run, "final_bearing"), 180, 1e-9);
        CHECK_NEAR(run.motion.at(radians(30)).position.y, 1, 1e-12);
    }

    void fixedStepsErrAsTheoryHasIt() {
        const Run run = runOf("projectile speed=20 angle=90 gravity=10");
        // Each Euler step misses ½gΔt², too high for one kind and too low for the other.
        CHECK_NEAR(ghostOf(run, "euler", {0.02}).poses.back().body.position.y, 0.4, 1e-9);
        CHECK_NEAR(ghostOf(run, "semi_implicit", {0.02}).poses.back().body.position.y, -0.4, 1e-9);
        const auto error = [](double step) { return ghostOf(runOf("oscillator"), "rk4", {step}).figures[0].second; };
        CHECK_NEAR(error(0.04) / error(0.02), 16, 0.03);
    }

    void addingTheSineWidensTheSwing() {
        const Ghost ghost = ghostOf(runOf("oscillator amplitude_x=2 omega_x=3"), "added_sine", {0.02});
        Interval swing;
        for (const Ghost::Pose& pose : ghost.poses)
            swing.include(pose.body.position.x);
        CHECK_NEAR(swing.span() / 2, 2 / (2 * std::sin(0.03)), 1e-3);
        CHECK_NEAR(ghost.figures.back().second, swing.span() / 2, 1e-3);
    }

    void theGamesShortcutsErrByTheKnownAmounts() {
        const Run arrow = runOf("arrow start_y=0 target_y=0 start_z=0 target_z=0 arc_height=10");
        CHECK_NEAR(ghostOf(arrow, "swept_pitch", {45}).figures[0].second, 23.2, 0.002);
        CHECK_NEAR(ghostOf(runOf("walker"), "ray_cast", {0.02, 3, 0, 0}).figures[0].second, 7.17, 0.002);
        CHECK_MENTIONS(ghostOf(runOf("walker target_lon=120"), "ray_cast", {0.02, 3, 0, 0}).note, "target is hidden");
    }

    void aStateIsFoundAtATouchAndAtTheEnds() {
        const Run run = runOf("projectile speed=20 angle=30 gravity=10");
        QCOMPARE(statesWhere(run, "y", 5)->size(), 1);
        QCOMPARE(statesWhere(run, "y", 4.99999)->size(), 2);
        QCOMPARE(statesWhere(run, "y", 0)->size(), 2);
        QCOMPARE(statesWhere(run, "y", 5.1)->size(), 0);
    }

    void aTableEndsExactlyAndHasALimit() {
        const Run run = runOf("projectile speed=20 angle=30 gravity=10");
        QCOMPARE(tableTimes(run.motion, 0.5)->rows, 5);
        const QByteArrayList rows = csvOf(plainMotionTable(run, *tableTimes(run.motion, 0.3))).trimmed().split('\n');
        QVERIFY(rows[0].startsWith("t,x,y,vx,vy,speed,ax,ay") && rows[4].startsWith("0.9,") &&
                rows.last().startsWith("2,"));
        CHECK_MENTIONS(tableTimes(run.motion, 1e-7).problem().message, "million");
    }

    void aSpreadsheetGetsItsOwnMarksAndTheUnits() {
        const Run run = runOf("projectile speed=3.048 angle=0 height=5 gravity=10");
        const auto rows = [&](const Format& format) {
            return csvOf(motionTable(run, *tableTimes(run.motion, 0.5), format), {format.decimalPoint, true})
                .split('\n');
        };
        const QByteArrayList german = rows({.decimalPoint = u','});
        QVERIFY(german[0].startsWith("\xef\xbb\xbft (s);x (m);y (m);vx (m/s)") && german[0].contains("ay (m/s²)"));
        QVERIFY2(german[2].startsWith("0,5;1,524;3,75;"), german[2]);
        QVERIFY(rows({UnitSystem::Feet})[0].contains(",x (ft),") && rows({UnitSystem::Feet})[2].startsWith("0.5,5,"));
    }

    void brushParticlesRepeatAndKeepClearOfTheAttractor() {
        Values settings;
        for (const Parameter& parameter : brushParameters())
            settings << parameter.initial;
        settings[BrushSpread] = 2;
        for (const Model* model : brushModels()) {
            BrushStroke stroke{model, settings, {8, 5}, 0, Points(40, {3, 7})};
            for (int i = 0; i < 40; ++i) {
                const Particle particle = particleOf(stroke, i);
                const Points trail = trailOf(particle);
                QVERIFY(trail == trailOf(particleOf(stroke, i)));
                QVERIFY(length(trail.at(0) - Vec3{3, 7}) < 1e-3);
                QCOMPARE(solve(particle.scenario)->motion.ending, Ending::TimeLimit);
                if (model->id == "orbit")
                    QVERIFY(std::abs(dot(polar(1, particle.scenario.value("angle")), normalized({5, -2}))) <= 0.5);
            }
            const Particle first = particleOf(stroke, 0);
            stroke.settings[BrushSeed] = 2;
            QVERIFY(particleOf(stroke, 0).scenario != first.scenario);
        }
    }
};

static const bool physicsAdded = addSuite<PhysicsTest>("physics");

} // namespace arcwise

#include "physics_test.moc"
