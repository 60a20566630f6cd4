// The pictures and the formulas in words, and a curve as sound.
#include "formula/speech.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/filter/curve_description.h"
#include "lesson/filter/description.h"
#include "models/typed/typed_model.h"
#include "scene/curve_sound.h"
#include "support/checks.h"
#include "support/lessons.h"
#include "support/pitch.h"
#include "support/suite.h"

namespace arcwise {

class DescriptionTest : public QObject {
    Q_OBJECT

    static QString chartText(const QString& scenario, const QString& chart) {
        Slide slide = defaultSlide(scenarioOf(scenario));
        slide.display.charts = {chart};
        const ViewModel viewModel = viewModelOf(slide);
        return describeChart(viewModel.charts.at(0), viewModel);
    }

private slots:
    void aThrowIsDescribedByItsStartTopAndLanding() {
        // T = 2 × 20 sin 30° / 10 = 2 s, H = 5 m and R = 34.64 m.
        const QString text =
            describeMotion(viewModelOf(defaultSlide(scenarioOf("projectile speed=20 angle=30 gravity=10"))));
        QCOMPARE(text, "The motion starts at x = 0 m, y = 0 m. Its highest point is at x = 17.3 m, y = 5.00 m. It "
                       "lands at x = 34.6 m, y = 0 m, after 2.00 s.");
        CHECK_MENTIONS(describeMotion(viewModelOf(defaultSlide(scenarioOf("projectile restitution=0.5 bounces=3")))),
                       "It bounces 3 times.");
    }

    void aFunctionIsDescribedBranchByBranchWithItsRoots() {
        const auto textOf = [](const char* equation) {
            const EquationSet graph{.equations = {equation}, .kind = EquationSet::Kind::Graph};
            return describeStage(viewModelOf(defaultSlide(*typedScenario(graph, {}))));
        };
        const QString parabola = textOf("y = x² − 4x + 3");
        CHECK_MENTIONS(parabola, "falls less and less steeply as far as x = 2, y = −1; then rises more");
        CHECK_MENTIONS(parabola, "It meets the x axis at: x = 1, y = 0; x = 3, y = 0.");
        const QString hyperbola = textOf("y = 1/x");
        QCOMPARE(hyperbola.count("Its next branch"), 1);
        QVERIFY2(hyperbola.count("falls") == 2 && !hyperbola.contains("rises") && !hyperbola.contains("meets"),
                 qPrintable(hyperbola));
    }

    void wavesAndLoopsAreNotCalledStraight() {
        std::vector<Sample> wave;
        std::vector<Sample> circle;
        for (const double t : evenGrid({0, 2 * kPi}, 120)) {
            wave.push_back({t, std::cos(t)});
            circle.push_back({std::sin(t), std::cos(t)});
        }
        QCOMPARE(describeCurve("W", wave, {}),
                 "W: it falls, most steeply in the middle; then rises, most steeply in the middle.");
        QCOMPARE(describeCurve("C", circle, {}),
                 "C: it falls more and more steeply; then falls less and less steeply towards the left; then rises "
                 "more and more steeply towards the left; then rises less and less steeply; then ends where it began.");
    }

    void aMotionInSpaceHasThreeCoordinates() {
        CHECK_MENTIONS(describeMotion(viewModelOf(defaultSlide(scenarioOf("arrow")))),
                       "starts at (−10.0 m; 1.50 m; 3.00 m)");
    }

    void surfacesSlopesAndTheFirstImpactAreDescribed() {
        Slide slide = defaultSlide(scenarioOf("projectile speed=20 angle=30 gravity=10 restitution=0.5 bounces=1"));
        CHECK_MENTIONS(describeStage(viewModelOf(slide)), "Its first impact is at x = 34.6 m, y = 0 m.");
        slide.scenario.surfaces << Points{{12, 0}, {12, 2}};
        CHECK_MENTIONS(describeStage(viewModelOf(slide)),
                       "A wall or surface: it starts at x = 12.0 m, y = 0 m; then goes straight up");
        CHECK_MENTIONS(describeStage(viewModelOf(defaultSlide(scenarioOf("projectile slope=10")))),
                       "The ground: it rises in a straight line.");
    }

    void aChartIsDescribedStretchByStretch() {
        const QString ball = "projectile speed=20 angle=30 gravity=10";
        CHECK_MENTIONS(chartText(ball, "y"),
                       "starts at 0 m at t = 0 s; then rises less and less steeply as far as 5.00 m at t = 1.00 s; "
                       "then falls more and more steeply as far as 0 m at t = 2.00 s.");
        CHECK_MENTIONS(chartText(ball, "vx"), "stays level as far as 17.3 m/s at t = 2.00 s");
        CHECK_MENTIONS(chartText(ball, "vy"), "falls in a straight line as far as −10.0 m/s");
        CHECK_MENTIONS(chartText(ball + " restitution=0.5 bounces=1", "vy"),
                       "goes straight up as far as 5.00 m/s at t = 2.00 s");
    }

    void aDescriptionHidesWhatTheSlideHides() {
        Slide slide = lessonOfSlides({tiedRiver()}).slides[0];
        slide.display.hidden = {RevealItem{RevealItem::Kind::Results}.key()};
        for (const Slide& each : {slide, withAllHidden(slide)}) {
            const ViewModel viewModel = filterSlideAfter(each, *solveSlide(Effort::All, each, {}), {}, 0);
            QString text = describeStage(viewModel);
            for (const Chart& chart : viewModel.charts)
                text += describeChart(chart, viewModel);
            for (const char* answer : {"40.8", "10.2", "2.88"})
                QVERIFY2(!text.contains(answer), qPrintable(text));
            QCOMPARE(text.contains("rises"), each == slide);
        }
    }

    void everyReadySlideIsDescribed() {
        for (const Lesson& lesson : readyLessons())
            for (const Slide& slide : lesson.slides) {
                const ViewModel viewModel =
                    filterSlideAfter(slide, *solveSlide(Effort::AllButTheFit, slide, {}), {}, kRevealAll);
                const QString text = describeStage(viewModel);
                QVERIFY2(text.contains(u'\n') && !text.contains(QRegularExpression("\\b(nan|inf)\\b")),
                         qPrintable(slide.title + ": " + text));
            }
    }

    void formulasAreReadAsATeacherReadsThem() {
        const ViewModel viewModel = viewModelOf(defaultSlide(scenarioOf("projectile")));
        QString speech;
        for (const Step& step : viewModel.working.steps)
            speech += spokenLines(step, 1, {}, viewModel.moment(0)).join(u'\n');
        for (const char* phrase : {"v 0 sine θ", "one half g t squared", "metres per second", "equals"})
            CHECK_MENTIONS(speech, phrase);
        QCOMPARE(speechOf({{.words = "Range (3 s.f.)"}}), "Range (3 significant figures)");
        CHECK_MENTIONS(speech, "capital T");
        QVERIFY2(!speech.contains("both sides"), "The algebra that these reasons explain is folded away");
        QCOMPARE(speechOf({{.words = "At 20 m/s and 45°, 3 ms"}}), "At 20 metres per second and 45 degrees, 3 ms");
    }

    void landmarksAreFoundBetweenSamples() {
        // y = (x − 1)(x − 4), with a gap beyond x = 5.
        std::vector<Sample> samples;
        for (int i = 0; i < 200; ++i)
            samples.push_back({i * 0.03, i * 0.03 > 5 ? std::nan("") : (i * 0.03 - 1) * (i * 0.03 - 4)});
        const std::vector<Landmark> landmarks = landmarksOf(samples);
        QCOMPARE(landmarks.size(), 3U);
        CHECK_NEAR(landmarks[0].at.x, 1, 1e-3);
        QVERIFY(landmarks[1].kind == Landmark::Kind::Minimum && landmarks[2].kind == Landmark::Kind::Root);
        CHECK_NEAR(landmarks[1].at.x, 2.5, 1e-9);
        CHECK_NEAR(landmarks[1].at.y, -2.25, 1e-9);

        const std::vector<std::int16_t> sound = soundOf(samples);
        const auto timeOf = [](double x) { return x / 5.97 * 4; };
        QVERIFY(loudnessAt(sound, kSoundRate, timeOf(1), 3500) > 10 * loudnessAt(sound, kSoundRate, timeOf(1.7), 3500));
        QVERIFY(loudnessAt(sound, kSoundRate, timeOf(2.5), 1760) >
                10 * loudnessAt(sound, kSoundRate, timeOf(1.7), 1760));
        QCOMPARE(sound.at(static_cast<size_t>(timeOf(5.5) * kSoundRate)), 0);
    }
};

static const bool descriptionTestAdded = addSuite<DescriptionTest>("description");

} // namespace arcwise

#include "description_test.moc"
