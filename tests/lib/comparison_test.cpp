// One run for each of a list of values, and how the runs are told apart.
#include "lesson/slide/comparison.h"
#include "support/checks.h"
#include "support/lessons.h"
#include "support/suite.h"

namespace arcwise {
namespace {

Slide comparing(const QString& id, const QList<double>& values) {
    Slide slide = defaultSlide(scenarioOf("projectile"));
    compareValues(slide, id, values);
    return slide;
}

QStringList legendOf(const Slide& slide) {
    QStringList labels;
    for (const LegendEntry& entry : viewModelOf(slide).stage.legend)
        labels << entry.label;
    return labels;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:
    void listsAreReadAsPeopleTypeThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QChar>("decimalPoint");
        QTest::addColumn<QList<double>>("values");
        QTest::newRow("spaces") << "10, 20, 30" << QChar(u'.') << QList<double>{10, 20, 30};
        QTest::newRow("no spaces") << "10,20,30" << QChar(u'.') << QList<double>{10, 20, 30};
        QTest::newRow("decimal comma") << "10,5" << QChar(u',') << QList<double>{10.5};
        QTest::newRow("decimal commas") << "10,5, 20,5" << QChar(u',') << QList<double>{10.5, 20.5};
        QTest::newRow("semicolons") << "10,5;20" << QChar(u',') << QList<double>{10.5, 20};
        QTest::newRow("Chinese") << "10、20" << QChar(u'.') << QList<double>{10, 20};
        QTest::newRow("one unit") << "36, 72 km/h" << QChar(u'.') << QList<double>{10, 20};
        QTest::newRow("own units") << "10 m/s, 72 km/h" << QChar(u'.') << QList<double>{10, 20};
        QTest::newRow("repeated") << "10, 20, 10, " << QChar(u'.') << QList<double>{10, 20};
    }

    void listsAreReadAsPeopleTypeThem() {
        QFETCH(QString, text);
        QFETCH(QChar, decimalPoint);
        QFETCH(QList<double>, values);
        const Format format{.decimalPoint = decimalPoint};
        const Expected<QList<double>> read = readValueList(splitValueList(text, Unit::Speed, format),
                                                           *(*findModel("projectile"))->settable("speed"), format);
        CHECK_OK(read);
        QCOMPARE(read->size(), values.size());
        for (qsizetype i = 0; i < values.size(); ++i)
            CHECK_NEAR((*read)[i], values[i], 1e-12);
    }

    void anglesShareTheLastUnit() {
        for (const auto& [text, first] : {std::pair{"0.5, 1 rad", 28.64788975654116},
                                          {"0.5, pi/3 rad", 28.64788975654116},
                                          {"pi/6, 60°", 30.0},
                                          {"20°, 1 rad", 20.0},
                                          {"20, pi/3", 20.0}}) {
            const Expected<QList<double>> read =
                readValueList(splitValueList(text, Unit::Degree, {}), *(*findModel("projectile"))->settable("angle"));
            CHECK_OK(read);
            CHECK_NEAR(read->first(), first, 1e-12);
        }
    }

    void runsAreNamedByExactlyWhatDiffers() {
        QCOMPARE(legendOf(comparing("angle", {30, 45, 60})), QStringList({"θ = 30°", "θ = 45°", "θ = 60°"}));
        QCOMPARE(legendOf(comparing("vx0", {5, 10})), QStringList({"v₀x = 5 m/s", "v₀x = 10 m/s"}));
        Slide three = defaultSlide(scenarioOf("projectile"));
        three.pins << Pin{scenarioOf("projectile speed=10 angle=30 height=2")};
        QCOMPARE(legendOf(three).last(), "v₀ = 10 m/s, θ = 30°, y₀ = 2 m");
    }

    void aSecondListReplacesTheFirstAndKeepsOtherPins() {
        Slide slide = comparing("angle", {30, 45, 60});
        slide.pins << Pin{scenarioOf("projectile height=7")};
        QVERIFY(!compareValues(slide, "speed", {10, 15}));
        QCOMPARE(slide.pins.size(), 2);
        QCOMPARE(slide.pins[0].scenario.value("height"), 7.0);
        QVERIFY(slide.pins[1].scenario == scenarioOf("projectile speed=15 angle=30"));
        QVERIFY(compareValues(slide, "speed", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}));
    }

    void eachRunHasOneColourEverywhere() {
        Slide slide = comparing("angle", {30, 45, 60, 75});
        slide.display.charts << "velocity" << "vy:y";
        const ViewModel viewModel = viewModelOf(slide);
        QSet<int> colours;
        for (size_t i = 0; i < 4; ++i) {
            const LegendEntry& run = viewModel.stage.legend.at(i);
            colours << static_cast<int>(run.hue);
            QCOMPARE(viewModel.answers.comparison.rows.at(i).run.hue, run.hue);
            QCOMPARE(std::ranges::find(viewModel.stage.scene.marks, run.id, &Mark::quantity)->hue, run.hue);
            for (const Chart& chart : viewModel.charts)
                for (const Series& series : chart.series)
                    QCOMPARE(series.quantity.hue == run.hue, series.dash == run.dash);
        }
        QCOMPARE(colours.size(), 4);
    }

    void unpinningARunLeavesTheOthersTheirColours() {
        Slide slide = comparing("angle", {30, 45, 60, 75});
        const QList<Hue> before = pinHues(slide);
        unpin(slide, 0);
        QCOMPARE(pinHues(slide), before.mid(1));
        slide.pins << Pin{slide.scenario};
        QCOMPARE(pinHues(slide).count(pinHues(slide).last()), 1);
    }

    void markersAreAtEqualTimesAndHiddenWithTheirRun() {
        const Slide slide =
            lessonOfSlides(
                {R"("values": {"speed": 10, "angle": 30}, "run": {"markers": "square"}, "hidden": ["path"])"})
                .slides[0];
        const std::vector<Mark> marks = viewModelOf(slide).stage.scene.marks;
        const Points& points = std::ranges::find(marks, MarkerShape::Square, &Mark::marker)->points;
        QCOMPARE(points.size(), 11);
        CHECK_NEAR(points[4].x, 0.4 * 5 * std::sqrt(3), 1e-9);
        QCOMPARE(std::ranges::count(viewModelOf(slide, 0).stage.scene.marks, MarkerShape::Square, &Mark::marker), 0);
    }
};

static const bool comparisonAdded = addSuite<ComparisonTest>("comparison");

} // namespace arcwise

#include "comparison_test.moc"
