// Impacts on the ground and on surfaces.
#include "analysis/inverse/inverse_solver.h"
#include "analysis/moments.h"
#include "analysis/sampling.h"
#include "formula/printers.h"
#include "lesson/features/additions.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {
namespace {

Scenario among(const QString& words, const Surfaces& surfaces) {
    Scenario scenario = scenarioOf(words);
    scenario.surfaces = surfaces;
    return scenario;
}

/// A closed, spiky room about the launch, on a grid so that many paths run straight into its corners.
Points roomAbout(Vec3 middle, Random& random) {
    Points room;
    for (const Vec3 way : {Vec3{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}})
        room.push_back(middle + way * (1 + random.below(4)));
    room.push_back(room.front());
    return room;
}

/// By counting the sides that a ray crosses. A point within rounding error of a side is inside.
bool isInside(const Points& room, Vec3 point) {
    bool inside = false;
    for (size_t i = 1; i < room.size(); ++i) {
        const Vec3 a = room[i - 1];
        const Vec3 b = room[i];
        if (length(point - mix(a, b, std::clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0))) < 1e-10)
            return true;
        inside ^= (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return inside;
}

Scenario anyBouncer(Random& random, int round) {
    const bool onGrid = round % 2 == 0;
    const Scenario base = round % 3 > 0 ? scenarioOf("projectile")
                                        : scenarioOf(round % 9 == 0 ? "drag law=linear" : "drag diameter=0.3")
                                              .with("spin", random.below(2) * random.between(-300, 300));
    return base.with("height", 10)
        .with("speed", onGrid ? 5 * random.below(5) : random.between(0, 30))
        .with("angle", onGrid ? 45 * (random.below(8) - 3) : random.between(-180, 180))
        .with("gravity", random.below(4) == 0 ? 0 : 9.81)
        .with("restitution", random.below(5) == 0 ? 1 : random.between(0.05, 1))
        .with("bounces", 40);
}

} // namespace

class BounceTest : public QObject {
    Q_OBJECT
private slots:
    void nothingLeavesAClosedRoomOrGainsEnergy() {
        Random random(14);
        size_t impacts = 0;
        for (int round = 0; round < 900; ++round) {
            Scenario scenario = anyBouncer(random, round);
            scenario.surfaces = {roomAbout({0, 10}, random)};
            const Expected<Run> run = solve(scenario);
            const QByteArray about = describe(scenario).toUtf8();
            QVERIFY2(run, about);
            const Motion& motion = run->motion;
            for (const State& state : sampleMotion(motion))
                QVERIFY2(isInside(scenario.surfaces[0], state.position), about);
            for (const Impact& impact : motion.impacts) {
                const State after = motion.at(impact.before.t);
                QVERIFY2(!impact.onGround &&
                             length(after.velocity) <= length(impact.before.velocity) * (1 + 1e-12) + 1e-12,
                         about);
                QVERIFY2(length(after.position - impact.before.position) < 1e-6, about);
            }
            impacts += motion.impacts.size();
        }
        QVERIFY(impacts > 10'000);
    }

    void everyDerivationHoldsAmongSurfaces() {
        Random random(15);
        for (int round = 0; round < 300; ++round) {
            Slide slide{anyBouncer(random, round)
                            .with("slope", random.below(3) * random.between(-20, 20))
                            .with("height", random.below(3) * 2.0)};
            if (round % 4 > 0)
                addSurface(slide, static_cast<SurfaceKind>(random.below(5)), {{0, 12}, {0, 5}, {}});
            const ViewModel viewModel = viewModelIn({.full = true}, slide);
            const QString fault = derivationFault(viewModel.working.steps, viewModel.working.run->motion);
            QVERIFY2(fault.isEmpty(), qPrintable(describe(slide.scenario) + ": " + fault));
        }
    }

    void theBouncesAreAGeometricSeries() {
        // Dropped from 5 m with g = 10: 1 s down, and then hops of 1, ½, ¼ ... s.
        const QString drop = "projectile speed=0 height=5 gravity=10 restitution=0.5";
        CHECK_NEAR(resultOf(runOf(drop), "total_time"), 3, 1e-10);
        CHECK_NEAR(resultOf(runOf(drop + " bounces=2"), "total_time"), 2.5, 1e-10);
        CHECK_NEAR(runOf(drop).motion.at(1.5).position.y, 1.25, 1e-10);
        const ViewModel viewModel = viewModelIn({}, {scenarioOf(drop)});
        const QString text = print(viewModel.working.steps, {}, viewModel.moment(0), Markup::Text);
        for (const char* line : {"h₂ = e² h₁", "S = t₁/(1 − e)", "3.00 s"})
            CHECK_MENTIONS(text, line);
        const InverseAnswer answer =
            *solveInverse(scenarioOf(drop), {{"restitution"}, {{Goal::Kind::Result, "total_time", 4}}});
        CHECK_NEAR(answer.solutions.at(0).scenario.value("restitution"), 0.6, 1e-8);
        QCOMPARE(statesWhere(runOf(drop + " bounces=2"), "y", 0)->size(), 3);
    }

    void aVelocityChartJumpsAtOneMoment() {
        Slide slide{scenarioOf("projectile speed=0 height=5 gravity=10 restitution=0.5")};
        slide.display.charts = {"vy"};
        const std::vector<Sample> samples = viewModelOf(slide).charts.at(0).series.at(0).samples;
        const auto jump = std::ranges::adjacent_find(samples, [](Sample a, Sample b) { return b.y > a.y; });
        CHECK_NEAR(jump[0].y, -10, 1e-10);
        CHECK_NEAR(jump[1].y, 5, 1e-10);
        CHECK_NEAR(jump[1].x, jump[0].x, 1e-15);
    }

    void aBodyLeavesATablesEdgeButRestsOnItsTop() {
        const Surfaces table{{{-2, 5}, {0, 5}}};
        const QString level = "projectile speed=3 angle=0 height=5 gravity=10";
        CHECK_NEAR(resultOf(*solve(among(level, table)), "range"), 3, 1e-12);
        QCOMPARE(resultOf(*solve(among(level + " x0=-1", table)), "flight_time"), 0);
        const Run hop = *solve(among("projectile speed=5 angle=90 height=5 x0=-1 gravity=10", table));
        CHECK_NEAR(resultOf(hop, "flight_time"), 1, 1e-10);
        QCOMPARE(hop.motion.ending, Ending::Collided);
    }

    void theLimitsAreRefused() {
        Points many;
        for (int i = 0; i <= 200; ++i)
            many.push_back({1.0 * i, 1});
        CHECK_MENTIONS(solve(among("projectile", {many})).problem().message, "200 points");
        CHECK_MENTIONS(solve(among("projectile", {{{1, 1}, {1, 1}}})).problem().message, "two different points");
        CHECK_MENTIONS(solve(among("orbit", {{{1, 1}, {2, 1}}})).problem().message, "only for a projectile");
        CHECK_MENTIONS(readScenario("projectile", {"bounces=1001"}).problem().message, "1000");
        CHECK_MENTIONS(readScenario("projectile", {"bounces=2.5"}).problem().message, "whole");
    }
};

static const bool bounceAdded = addSuite<BounceTest>("bounce");

} // namespace arcwise

#include "bounce_test.moc"
