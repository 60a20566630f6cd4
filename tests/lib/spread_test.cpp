// Many shots with scattered values.
#include "analysis/spread.h"
#include "base/stop.h"
#include "formula/printers.h"
#include "lesson/features/scatter.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {
namespace {

Shots shotsOf(const Scenario& scenario, const Spread& spread) {
    Shots shots;
    fire(scenario, spread, spread.count, shots);
    return shots;
}

} // namespace

class SpreadTest : public QObject {
    Q_OBJECT
private slots:
    void solvingMayBeStoppedAtAnyMoment() {
        const Scenario scenario = scenarioOf("projectile speed=20 angle=45 gravity=10");
        const Spread spread{.deviations = {{"speed", 1}}, .result = "range"};
        for (int allowed = 0; allowed < 20; ++allowed) {
            int calls = 0;
            const StopScope scope([&] { return ++calls > allowed; });
            // R = v²/g.
            if (const std::optional<std::vector<Influence>> influences = influencesOn(scenario, spread))
                CHECK_NEAR(influences->at(0).first, 4, 1e-4);
        }
    }

    void theStatisticsAreTheTextbooks() {
        const Statistics seen = statisticsOf({9, 2, std::nan(""), 4, 4, 5, 4, 7, 5}).value();
        QCOMPARE(seen.count, 8);
        QCOMPARE(seen.mean, 5);
        CHECK_NEAR(*seen.deviation, std::sqrt(32.0 / 7), 1e-15);
        QCOMPARE(seen.quartiles, (std::array{4.0, 4.5, 5.5}));
        QCOMPARE(statisticsOf({3})->quartiles, (std::array{3.0, 3.0, 3.0}));
        QVERIFY(!statisticsOf({3})->deviation && !statisticsOf({std::nan("")}));
    }

    void theDrawsAreNormalAndIndependent() {
        // With no gravity and a level shot, the path's length is the speed times the duration.
        const Scenario scenario = scenarioOf("projectile ground=none gravity=0 speed=20 duration=1");
        const Spread spread{{{"speed", 1}, {"angle", 1}}, "path_length", 40'000};
        const Statistics seen = *statisticsOf(shotsOf(scenario, spread).results);
        CHECK_NEAR(seen.quartiles[2] - 20, 0.6745, 0.025);
        CHECK_NEAR(*seen.deviation, 1, 0.012);
        double together = 0;
        for (const Scenario& shot : shotScenarios(scenario, spread, 0, spread.count))
            together += (shot.value("speed") - 20) * (shot.value("angle") - 45);
        CHECK_NEAR(together / spread.count, 0, 0.02);
    }

    /// Saved lessons rest on these draws, so they must never change, on any platform.
    void oneSeedGivesOneResult() {
        const Scenario scenario = scenarioOf("projectile");
        const Spread spread{{{"speed", 1}}, "range", 300, 7};
        CHECK_NEAR(shotScenarios(scenario, spread, 0, 1)[0].value("speed"), 19.032356532850965, 1e-15);
        Shots inParts;
        for (const int count : {1, 101, 300})
            fire(scenario, spread, count, inParts);
        QVERIFY(inParts.results == shotsOf(scenario, spread).results);
        QVERIFY(inParts.results != shotsOf(scenario, {spread.deviations, "range", 300, 8}).results);
    }

    void stoppingKeepsTheShotsWhileAProblemIsOpen() {
        Slide slide = defaultSlide(scenarioOf("projectile"));
        slide.part<Inverse>() = Inverse{{"angle"}, {{Goal::Kind::Result, "range", 20}}};
        setSpread(slide, Spread{{{"speed", 1}}, "range", 50});
        const SolvedSlide fired = *solveSlide(Effort::All, slide, {});
        setSpread(slide, Spread{{{"speed", 1}}, "range", 80});
        QCOMPARE(solveSlide(Effort::Quick, slide, {}, &fired)->progress, 50);
    }

    void theLatestShotsAreDrawnHoweverTheyWereFired() {
        Slide slide = defaultSlide(scenarioOf("projectile speed=1 angle=0 height=20 gravity=10"));
        SolvedSlide solved = *solveSlide(Effort::All, slide, {});
        for (const int count : {5, 21, 140, 156, 157, 400, 416, 30}) {
            const Spread spread{{{"speed", 1}, {"height", 1}}, "range", count};
            setSpread(slide, spread);
            solved = *solveSlide(Effort::All, slide, {}, &solved);
            std::vector<double> landings;
            std::vector<double> pathEnds;
            for (const Mark& mark : filterSlideAfter(slide, solved, {}).stage.scene.marks)
                if (mark.part == Mark::Part::Crowd)
                    pathEnds.push_back(mark.points.back().x);
                else if (mark.part == Mark::Part::Guide && mark.shape == Shape::Point && mark.weight == Weight::Hair)
                    std::ranges::transform(mark.points, std::back_inserter(landings), &Vec3::x);
            for (const auto& [drawn, most] : {std::pair(landings, 150), std::pair(pathEnds, 24)}) {
                const int latest = std::min(count, most);
                // A level shot lands at v√(2h/g). About one in six is given a negative speed.
                std::vector<double> wanted;
                for (const Scenario& shot : shotScenarios(slide.scenario, spread, count - latest, latest))
                    if (shot.value("speed") >= 0)
                        wanted.push_back(shot.value("speed") * std::sqrt(shot.value("height") / 5));
                QCOMPARE(drawn.size(), wanted.size());
                for (size_t i = 0; i < wanted.size(); ++i)
                    CHECK_NEAR(drawn[i], wanted[i], 1e-9);
            }
        }
    }

    void moreShotsCostNoMoreThanTheirOwnFlights() {
        // Each flight asks whether to stop, so the askings measure the work with no clock.
        const auto workOf = [](const std::function<void()>& work) {
            int askings = 0;
            const StopScope scope([&] { return ++askings < 0; });
            work();
            return askings;
        };
        Slide slide = defaultSlide(scenarioOf("drag"));
        setSpread(slide, Spread{{{"speed", 1}, {"angle", 2}}, "range", 200});
        const SolvedSlide before = *solveSlide(Effort::All, slide, {});
        setSpread(slide, Spread{{{"speed", 1}, {"angle", 2}}, "range", 216});
        const int flights = workOf([&] { shotsOf(slide.scenario, {{{"speed", 1}}, "range", 16}); });
        const int own = workOf([&] { QVERIFY(solveSlide(Effort::Runs, slide, {}, &before)); });
        QVERIFY(flights >= 16);
        QCOMPARE(workOf([&] { QVERIFY(solveSlide(Effort::All, slide, {}, &before)); }), own + flights);
    }

    void theQuickWayAgreesWithTheModel() {
        Random random(18);
        for (int round = 0; round < 200; ++round) {
            const Scenario scenario = everydayScenario(models().front(), random);
            const Spread spread{
                {{"speed", 2}, {"angle", 20}, {"height", 1}}, round % 2 == 0 ? "range" : "flight_time", 20};
            const std::vector<double> results = shotsOf(scenario, spread).results;
            const std::vector<Scenario> shots = shotScenarios(scenario, spread, 0, spread.count);
            for (size_t i = 0; i < shots.size(); ++i) {
                const Expected<Run> run = solve(shots[i]);
                const double wanted = run ? resultOf(*run, spread.result) : std::nan("");
                QVERIFY2(std::isnan(wanted) ? std::isnan(results[i]) : mismatch(results[i], wanted, 1e-9).isEmpty(),
                         qPrintable(describe(shots[i])));
            }
        }
    }

    void theShareThatHitsIsCounted() {
        // A level shot with no gravity passes the target at the error of its height.
        const Spread spread{.deviations = {{"height", 0.5}},
                            .result = "path_length",
                            .count = 20'000,
                            .target = Vec3{10, 5},
                            .reach = 0.5};
        const Scenario scenario = scenarioOf("projectile gravity=0 angle=0 height=5");
        const Shots shots = shotsOf(scenario, spread);
        CHECK_NEAR(static_cast<double>(std::ranges::count(shots.hits, true)) / spread.count, 0.6827, 0.01);
        const QByteArrayList rows = csvOf(shotsTable(scenario, spread, shots)).split('\n');
        QCOMPARE(rows[0], "shot,height,path_length,hit");
        for (const QByteArray& row : rows.mid(1, 50))
            QCOMPARE(row.endsWith(",1"), std::abs(row.split(',')[1].toDouble() - 5) <= 0.5);
    }

    void theDerivationSaysWhyItFailsAt45Degrees() {
        for (const char* words : {"projectile angle=30", "projectile", "projectile height=4", "drag", "orbit"}) {
            Slide slide = defaultSlide(scenarioOf(words));
            setSpread(slide, Spread{{{"angle", 4}}, slide.model().results[1].id, 400});
            const ViewModel viewModel = viewModelOf(slide);
            QCOMPARE(derivationFault(viewModel.working.steps, viewModel.working.run->motion), "");
            if (words != QString("projectile"))
                continue;
            // √2 · 2 · 40.77 m · (4°)² = 0.562 m
            const QString text = print(viewModel.working.steps, {}, viewModel.moment(0), Markup::Text);
            for (const char* part : {"Second-order correction", "0.562 m"})
                CHECK_MENTIONS(text, part);
            double area = 0;
            for (const Sample& corner : viewModel.charts.back().series.at(0).samples)
                area += corner.y / 2;
            QVERIFY(area > 390 && area <= 400);
            QVERIFY(viewModelOf(withAllHidden(slide), 0).charts.back().series.empty());
        }
    }
};

static const bool spreadAdded = addSuite<SpreadTest>("spread");

} // namespace arcwise

#include "spread_test.moc"
