// A student's own analysis. The expected values are worked by hand.
#include "base/random.h"
#include "lab/lab_charts.h"
#include "lesson/features/filming.h"
#include "lesson/features/fitted_path.h"
#include "lesson/features/writing_up.h"
#include "lesson/file/lesson_file.h"
#include "support/checks.h"
#include "support/studio.h"
#include "support/suite.h"
#include "video/track_edits.h"

namespace arcwise {

class WriteUpTest : public QObject {
    Q_OBJECT

    /// From 2 m, with g = 9.8 m/s².
    static Measurements thrown(double upwards, double noise = 0, std::uint64_t seed = 1, int steps = 12) {
        Random random(seed);
        Measurements measurements{"throw.csv"};
        for (int i = 0; i <= steps; ++i) {
            const double t = 0.6 * i / steps;
            measurements.points << Measured{t, 3 * t, 2 + upwards * t - 4.9 * t * t + random.between(-noise, noise)};
        }
        return measurements;
    }

private slots:
    void aLineHasTheTextbooksErrors() {
        // Sxx = 5, and the residuals are −0.3, 0.9, −0.9 and 0.3.
        const std::optional<Regression> line = regress({{1, 1}, {2, 3}, {3, 2}, {4, 4}}, FittedCurve::Line);
        QVERIFY(line);
        CHECK_NEAR(line->terms[0].value, 0.8, 1e-12);
        CHECK_NEAR(line->terms[1].value, 0.5, 1e-12);
        CHECK_NEAR(line->terms[0].error, std::sqrt(0.9 / 5), 1e-12);
        CHECK_NEAR(line->terms[1].error, std::sqrt(0.9 * (0.25 + 6.25 / 5)), 1e-12);
        CHECK_NEAR(regress({{1, 1}, {2, 3}, {3, 2}, {4, 4}}, FittedCurve::ThroughOrigin)->terms[0].value, 29 / 30.0,
                   1e-12);
        QVERIFY(!regress({{1, 1}, {1, 3}, {1, 2}}, FittedCurve::Line));
        QVERIFY(!regress({{1, 1}, {1, 3}, {2, 2}, {2, 3}}, FittedCurve::Parabola));
    }

    void everyUsualGraphGivesG_data() {
        QTest::addColumn<double>("upwards");
        QTest::addColumn<WriteUp>("writeUp");
        QTest::addColumn<QString>("unit");
        using enum FittedCurve;
        QTest::newRow("y, t") << 3.0 << readyWriteUp() << "m/s²";
        QTest::newRow("vy, t") << 3.0 << WriteUp{.y = "vy", .curve = Line, .meaning = "gradient = −g"} << "m/s²";
        QTest::newRow("y, t²") << 0.0 << WriteUp{.columns = {"t^2"}, .x = "t²", .curve = Line, .meaning = "-0.5g"}
                               << "m/s²";
        QTest::newRow("t², h")
            << 0.0
            << WriteUp{.columns = {"h = 2 - y", "t²"}, .x = "h", .y = "t²", .curve = ThroughOrigin, .meaning = "2/g"}
            << "s²/m";
        QTest::newRow("v², y")
            << 3.0
            << WriteUp{.columns = {"u = v_y", "w = u^2 + vx^2"}, .x = "y", .y = "w", .curve = Line, .meaning = "-2g"}
            << "m/s²";
        QTest::newRow("t, √h")
            << 0.0 << WriteUp{.columns = {"r = sqrt(2 - y)"}, .x = "r", .y = "t", .curve = Line, .meaning = "sqrt(2/g)"}
            << "s/m^0.5";
        QTest::newRow("an equation for g") << 3.0 << WriteUp{.curve = Parabola, .meaning = "g = -2a"} << "m/s²";
        QTest::newRow("her own units") << 0.0
                                       << WriteUp{.columns = {"h (cm) = 100y", "z = 2h", "T (ms) = 1000t", "T^2"},
                                                  .x = "T²",
                                                  .y = "z",
                                                  .curve = Line,
                                                  .meaning = "-g/10000 = m"}
                                       << "cm/ms²";
        QTest::newRow("y, x") << 3.0 << WriteUp{.x = "x", .curve = Parabola, .meaning = "-g/(2*3^2)"} << "1/m";
    }

    void everyUsualGraphGivesG() {
        QFETCH(const double, upwards);
        QFETCH(const WriteUp, writeUp);
        QFETCH(const QString, unit);
        const LabAnalysis analysis = analyseLab(thrown(upwards), writeUp);
        QVERIFY2(analysis.result && analysis.isMeaningRight,
                 qPrintable(analysis.hint + analysis.table.problems.join(u' ')));
        CHECK_NEAR(analysis.result->gravity, 9.8, 1e-9);
        QCOMPARE(analysis.unitOf(analysis.fit->terms.front()).text(), unit);
    }

    void aWrongMeaningGetsAHintAndNotTheAnswer() {
        WriteUp writeUp{.columns = {"t^2"}, .x = "t²", .curve = FittedCurve::Line, .meaning = "-g"};
        const LabAnalysis halved = analyseLab(thrown(0), writeUp);
        CHECK_NEAR(halved.result->gravity, 4.9, 1e-9);
        QVERIFY(!halved.isMeaningRight && !halved.hint.contains(QRegularExpression("\\d")));
        writeUp.meaning = "g/2";
        CHECK_MENTIONS(analyseLab(thrown(0), writeUp).hint, "Check the sign");
        writeUp.meaning = "the weight";
        QVERIFY(!analyseLab(thrown(0), writeUp).result);
        // The graph is not a straight line unless the ball starts from rest.
        writeUp.meaning = "-g/2";
        QVERIFY(!analyseLab(thrown(2), writeUp).isMeaningRight);
    }

    void errorsArePropagatedThroughColumns() {
        const WriteUp writeUp{.columns = {"t^2", "E (J) = 4y", "d = E - 4y", "oops = q", "y = t"},
                              .timeError = 0.01,
                              .positionError = 0.002};
        const LabTable table = analyseLab(thrown(0), writeUp).table;
        CHECK_NEAR(table.find("t²")->errors[10], 2 * 0.5 * 0.01, 1e-6);
        CHECK_NEAR(table.find("E")->errors[10], 0.008, 1e-9);
        QCOMPARE(table.find("E")->heading(), "E (J)");
        QVERIFY(table.find("d")->errors[10] < 1e-9);
        QCOMPARE(table.problems.size(), 2);
    }

    void timedDropsGiveGAndNoVelocity() {
        Measurements drops{"drops.csv", {}, false};
        for (const double t : {0.2, 0.201, 0.202, 0.3, 0.301, 0.302, 0.4, 0.401, 0.402})
            drops.points << Measured{t, 0, 4.9 * t * t};
        const LabAnalysis analysis = analyseLab(drops, readyWriteUp(drops));
        CHECK_NEAR(analysis.result->gravity, 9.8, 1e-9);
        QVERIFY(std::isnan(analysis.table.find("vy")->values[4]));
    }

    void theRangeLeavesOutABounce() {
        Measurements measurements = thrown(3);
        measurements.points.last().y += 1;
        WriteUp writeUp = readyWriteUp();
        writeUp.to = 0.55;
        const LabAnalysis analysis = analyseLab(measurements, writeUp);
        CHECK_NEAR(analysis.result->gravity, 9.8, 1e-9);
        QCOMPARE(labResiduals(analysis).series.back().samples.size(), 12U);
        writeUp.to = 0.05;
        CHECK_MENTIONS(analyseLab(measurements, writeUp).hint, "too few");
    }

    void theUncertaintyCoversTheTruthTwoTimesInThree_data() {
        QTest::addColumn<WriteUp>("writeUp");
        using enum FittedCurve;
        QTest::newRow("y, t") << readyWriteUp();
        QTest::newRow("vy, t") << WriteUp{.y = "vy", .curve = Line, .meaning = "-g"};
        QTest::newRow("vy, t, in a range")
            << WriteUp{.y = "vy", .from = 0.1, .to = 0.5, .curve = Line, .meaning = "-g"};
        QTest::newRow("t, vy") << WriteUp{.x = "vy", .y = "t", .curve = Line, .meaning = "-1/g"};
        QTest::newRow("v², y") << WriteUp{.columns = {"w = vy^2"}, .x = "y", .y = "w", .curve = Line, .meaning = "-2g"};
    }

    void theUncertaintyCoversTheTruthTwoTimesInThree() {
        QFETCH(const WriteUp, writeUp);
        int covered = 0;
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            const LabResult result = *analyseLab(thrown(1, 0.001, seed, 36), writeUp).result;
            covered += std::abs(result.gravity - 9.8) < result.error() ? 1 : 0;
        }
        QVERIFY2(covered > 175 && covered < 225, qPrintable(QString::number(covered)));
    }

    void trialsReduceTheRandomErrorAndNotThatOfTheScale() {
        const LabResult mean = meanOf({{9.6, 0.01, 0.1}, {9.8, 0.01, 0.1}, {10, 0.01, 0.1}});
        CHECK_NEAR(mean.gravity, 9.8, 1e-12);
        CHECK_NEAR(mean.error(), std::sqrt(0.04 / 3 + 0.01), 1e-12);
        QCOMPARE(gravityText(mean, {}), "9.80 ± 0.15 m/s²");
        CHECK_NEAR(meanOf({{9.8, 0.3}, {9.801, 0.3}}).error(), 0.3 / std::numbers::sqrt2, 1e-12);
    }

    void aRangeLastsUntilTheTimesChange() {
        Film film = filmOf(FilmedThrow{}.clip()->facts(), "throw.mp4", "print");
        for (int frame = 12; frame <= 60; ++frame)
            placePoint(film, {frame, frame / 60.0, FilmedThrow{}.ballAt(frame)});
        film.stick = std::array{Vec3{40, 300}, Vec3{40, 100}};
        Slide slide = blankLesson().slides[0];
        setFilm(slide, film);
        slide.part<WriteUp>() = WriteUp{.from = 0.5};
        film.stickLength = 0.5;
        setFilm(slide, film);
        QVERIFY(slide.part<WriteUp>()->from);
        film.rate = 240;
        setFilm(slide, film);
        QVERIFY(!slide.part<WriteUp>()->from);
    }

    void aLessonKeepsTheWriteUp() {
        Lesson lesson = blankLesson();
        placeMeasurements(lesson.slides[0], thrown(3));
        lesson.slides[0].part<WriteUp>() = WriteUp{true,
                                                   {"t^2", "", "h = "},
                                                   "t²",
                                                   "vy",
                                                   0.1,
                                                   0.5,
                                                   FittedCurve::ThroughOrigin,
                                                   0.01,
                                                   0.0,
                                                   "-g",
                                                   true,
                                                   "Drop",
                                                   "A",
                                                   "<b>",
                                                   "one\ntwo",
                                                   "$x$",
                                                   true};
        const Expected<Lesson> read = parseLesson(serializeLesson(lesson));
        CHECK_OK(read);
        QVERIFY(*read == lesson);
    }
};

static const bool writeUpTestAdded = addSuite<WriteUpTest>("write_up");

} // namespace arcwise

#include "write_up_test.moc"
