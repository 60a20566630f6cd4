// Charts of any quantities against any other, and the energy bars.
#include "support/checks.h"
#include "support/lessons.h"
#include "support/suite.h"

namespace arcwise {
namespace {

Chart chartOn(const QByteArray& fields, int reveals = kRevealAll) {
    return viewModelOf(lessonOfSlides({fields}).slides[0], reveals).charts.at(0);
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT
private slots:
    void speedSquaredAgainstHeightIsAStraightLine() {
        const Chart chart = chartOn(R"("values": {"speed": 15, "height": 10}, "charts": ["speed^2:y"])");
        QVERIFY(chart.x.unit == Unit::Metre && chart.y.unit == Unit::SquareSpeed && !chart.timed());
        QVERIFY(chart.series.at(0).samples.size() > 10);
        for (const Sample& point : chart.series[0].samples)
            CHECK_NEAR(point.y, 225 - 2 * 9.81 * (point.x - 10), 1e-9);
        CHECK_NEAR(chart.series[0].pointAt(1).x, 10 + 15 * std::sqrt(0.5) - 4.905, 1e-9);
    }

    void severalQuantitiesShareAChart() {
        const Chart chart = chartOn(R"("values": {"speed": 10, "angle": 30}, "charts": ["x+y:t"])");
        QVERIFY(chart.timed() && chart.draws("x") && chart.draws("y"));
        CHECK_NEAR(chart.series.at(0).valueAt(1), 5 * std::sqrt(3), 1e-9);
        CHECK_NEAR(chart.series.at(1).valueAt(1), 5 - 4.905, 1e-9);
    }

    void measurementsAreChartedAgainstTimeSquared() {
        const Chart chart = chartOn(R"("charts": ["y:t^2"],
            "measurements": {"name": "Drop", "points": [[0, 0, 20], [0.5, 1, 18.8], [1.5, 3, 9]]})");
        const auto dots = std::ranges::find(chart.series, Series::Style::Dots, &Series::style);
        QVERIFY(dots != chart.series.end());
        QCOMPARE(dots->samples.at(1).x, 0.25);
        QCOMPARE(dots->samples.at(2).x, 2.25);
        QCOMPARE(dots->samples.at(2).y, 9.0);
    }

    void aTitlesLastWordIsNotTakenForAUnit() {
        QVERIFY(!chartOn(R"("styles": {"x": {"y": {"title": "Distance from the foot"}}})").style.y.unit);
        QCOMPARE(chartOn(R"("styles": {"x": {"y": {"title": "Distance en cm"}}})").style.y.unit.value().size, 0.01);
    }

    void energyBarsAddUp() {
        const Chart chart = chartOn(R"("values": {"speed": 10, "angle": 90, "mass": 2}, "charts": ["energy_bars"])");
        QCOMPARE(chart.bars.size(), 3);
        CHECK_NEAR(chart.series.at(0).valueAt(1), squared(10 - 9.81), 1e-9);
        CHECK_NEAR(chart.series.at(1).valueAt(1), 2 * 9.81 * (10 - 4.905), 1e-9);
        CHECK_NEAR(chart.series.at(2).valueAt(1), 100, 1e-9);
    }

    void everyModelWithAnEnergyHasBars() {
        for (const QString id : {"projectile", "drag", "central", "orbit", "oscillator"})
            QCOMPARE(readChartKind(kEnergyBars, **findModel(id))->channels.size(), 3);
        QVERIFY(!readChartKind(kEnergyBars, **findModel("walker")));
    }

    void aHiddenChartHasRoundLimitsOnBothAxes() {
        for (const QString id : {"vy:y", "y:x", "energy_bars"}) {
            const auto hidden = [&](const QString& speed) {
                const QString fields = R"("values": {"speed": %1}, "asks": ["range"], "charts": ["%2"])";
                return chartOn(fields.arg(speed, id).toUtf8(), 0);
            };
            QVERIFY(hidden("20").series.empty());
            QVERIFY(hidden("20").extent == hidden("20.1").extent);
        }
    }

    void aChartThatIsRemovedMayStayListedAsHidden() {
        const Slide slide = lessonOfSlides({R"("hidden": ["chart:vy:y"], "sketches": {"vy:y": [[[0, 1]]]})"}).slides[0];
        QCOMPARE(slide.display.hidden, QStringList{"chart:vy:y"});
    }

    void impossibleChartsAreRefusedWithTheReason_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("reason");
        QTest::newRow("units") << "y+vy" << "units differ";
        QTest::newRow("misspelt") << "sped:y" << "speed";
        QTest::newRow("square") << "ay^2:y" << "squared";
        QTest::newRow("twice") << "y+y" << "once";
        QTest::newRow("empty") << "y:" << "quantity";
        QTest::newRow("three axes") << "y:x:t" << "x:t";
    }

    void impossibleChartsAreRefusedWithTheReason() {
        QFETCH(QString, id);
        QFETCH(QString, reason);
        const Expected<ChartKind> kind = readChartKind(id, **findModel("projectile"));
        QVERIFY(!kind);
        CHECK_MENTIONS(kind.problem().message, reason);
    }
};

static const bool chartsAdded = addSuite<ChartsTest>("charts");

} // namespace arcwise

#include "charts_test.moc"
