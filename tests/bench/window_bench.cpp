// The speed and the memory of the window.
#include "analysis/sweep.h"
#include "bench/benchmark.h"
#include "lesson/diagram/annotations.h"
#include "lesson/features/additions.h"
#include "lesson/features/scatter.h"
#include "models/typed/typed_model.h"
#include "tables/measurements.h"
#include "views/stage/brush_canvas.h"
#include "views/stage/space_view.h"

#include <qcustomplot.h>

#include <cstdio>
#include <ctime>

namespace arcwise {
namespace {

/// Six axis rects with two 500-point, 2 px curves each, as QCustomPlot draws them unaided.
class StockPlot : public QCustomPlot {
public:
    explicit StockPlot(QSize size) {
        plotLayout()->clear();
        for (int i = 0; i < 6; ++i) {
            auto* rect = new QCPAxisRect(this);
            plotLayout()->addElement(i / 3, i % 3, rect);
            for (const QColor colour : {Qt::blue, Qt::red})
                addGraph(rect->axis(QCPAxis::atBottom), rect->axis(QCPAxis::atLeft))->setPen(QPen(colour, 2));
        }
        setGeometry({{0, 0}, size});
        show();
    }

    /// Parabolas, like the program's own curves. Making the data is not timed.
    double step(int frame) {
        for (int i = 0; i < graphCount(); ++i) {
            QVector<double> times;
            QVector<double> values;
            for (int j = 0; j < 500; ++j) {
                times << j / 100.0;
                values << (10 + frame % 10 + 5 * (i % 2)) * times.last() - 3 * squared(times.last());
            }
            graph(i)->setData(times, values, true);
        }
        rescaleAxes();
        return millisecondsOf([this] {
            replot();
            QCoreApplication::processEvents();
        });
    }
};

double idlePercent() {
    QEventLoop loop;
    QTest::qWait(2500);
    const std::clock_t before = std::clock();
    QTimer::singleShot(3000, &loop, &QEventLoop::quit);
    loop.exec();
    return 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 3;
}

/// Every item of a launch, three points, two velocities, a text and an arrow.
Slide annotatedThrow() {
    using enum Annotation::Kind;
    Slide slide = defaultSlide(scenarioOf("projectile height=10"));
    slide.display.charts = {"x", "y", "velocity", kEnergyBars};
    Annotations diagram;
    for (const Annotation::Kind kind :
         {Angle, Velocity, Components, LaunchHeight, MaximumHeight, Range, Point, Point, Point, Text, Arrow}) {
        Annotation item = newAnnotation(kind, diagram);
        item.label = kind == Point ? LabelStyle::Symbol : LabelStyle::Both;
        if (kind == Point && item.place != MotionPlace{})
            item.velocity = LabelStyle::Both;
        diagram.items << item;
    }
    setAnnotations(slide, diagram);
    return slide;
}

/// By each tool's id, what it adds to a throw. The first slider is one that can still be moved.
std::vector<std::pair<QString, Document::SlideEdit>> openTools() {
    return {{"solve",
             [](Slide& slide) {
                 slide.part<Inverse>() = {{"speed", "angle"},
                                          {{Goal::Kind::Result, "range", 30}, {Goal::Kind::Result, "flight_time", 2}}};
                 slide.display.controls = QStringList{"height", "speed", "angle"};
             }},
            {"sweep", [](Slide& slide) { slide.part<Sweep>() = {"angle", "range"}; }},
            {"data",
             [](Slide& slide) {
                 slide.part<Measurements>().emplace();
                 for (int i = 0; i < 60; ++i)
                     slide.part<Measurements>()->points
                         << Measured{i / 30.0, 14 * i / 30.0, 12 * i / 30.0 - 4.9 * squared(i / 30.0)};
             }},
            {"scatter", beginScatter}};
}

/// Returns the times of the steps, and the baseline. They are timed in turns, so that a busy moment falls on both.
std::pair<Times, double> compareSteps(Driver& driver, StockPlot& stock, const QString& work, double share,
                                      const std::function<Times()>& timeSteps = {}) {
    Times steps;
    Times replots;
    for (int turn = 0; turn < 4; ++turn) {
        stock.raise();
        Driver::settle();
        for (int i = 0; i < 20; ++i)
            replots.push_back(stock.step(i));
        driver.window.raise();
        Driver::settle();
        std::ranges::copy(timeSteps ? timeSteps() : sliderTimes(driver, 100), std::back_inserter(steps));
    }
    report(work, percentile(steps), share * percentile(replots), "ms", QString("%1 × the stock replot").arg(share));
    return {steps, percentile(replots)};
}

} // namespace

void Benchmark::graphing() {
    const QSize size = QGuiApplication::primaryScreen()->size();
    StockPlot stock(size);
    Driver driver(size);
    const EquationSet curves{
        .equations = {"y = ax² − 2x − 3", "y = x³/4 − 2x + a", "y = 2a sin x", "y = e^(x/3) − a", "y = a/(x − 1)"},
        .kind = EquationSet::Kind::Graph};
    driver.document.open({.slides = {defaultSlide(*typedScenario(curves, {}))}});
    compareSteps(driver, stock, "Slider step, a graph of five curves with their points", 0.5);
}

void Benchmark::laptop() {
    Driver driver({1366, 768});
    const double unpaused = percentile(sliderTimes(driver));
    const QSlider& slider = driver.slider("speed");
    const auto at = [&](int step) {
        return slider.mapTo(&driver.window,
                            QPoint(slider.width() * (60 + std::abs(step - 50)) / 150, slider.height() / 2));
    };
    QTest::mousePress(driver.window.windowHandle(), Qt::LeftButton, {}, at(50));
    Times times;
    for (int step = 0; step < 100; ++step) {
        QThread::msleep(33);
        times.push_back(millisecondsOf([&] {
            QTest::mouseMove(driver.window.windowHandle(), at(step));
            QCoreApplication::processEvents();
        }));
    }
    QTest::mouseRelease(driver.window.windowHandle(), Qt::LeftButton, {}, at(50));
    std::printf("%.2f %.2f\n", percentile(times), unpaused);
}

void Benchmark::window() {
    const QScreen& screen = *QGuiApplication::primaryScreen();
    std::printf("At %d x %d, scale %g\n", screen.size().width(), screen.size().height(), screen.devicePixelRatio());
    StockPlot stock(screen.size());
    Driver driver(screen.size());
    const auto compare = [&](const QString& work, double share) { return compareSteps(driver, stock, work, share); };
    for (const Model& model : models()) {
        if (model.spatial)
            continue;
        driver.selectModel(model.id);
        driver.document.edit({}, [](Slide& slide) { slide.display.charts = {"x", "y", "velocity", "energy"}; });
        const auto [single, baseline] = compare("Slider step, " + model.id, 0.5);
        report("  99th percentile", percentile(single, 0.99), 2 * percentile(single), "ms", "twice the median");
        const Times frames = timesOf(300, [&](int i) {
            driver.workspace.playhead.seek(driver.workspace.playhead.timeline() * i / 300);
            QCoreApplication::processEvents();
        });
        report("  playback frame", percentile(frames), baseline / 2, "ms", "half the stock replot");
        driver.run("style:full");
        compare("  with the full algebra", 1);
        driver.run("style:full");
        driver.document.edit({}, [](Slide& slide) {
            const QString id = slide.shownControls().at(0);
            for (int i = 0; i < 10; ++i)
                slide.pins << Pin{slide.scenario.with(id, slide.scenario.value(id) * (0.8 + 0.05 * i))};
        });
        compare("  with ten pinned runs", 1);
        driver.run("unpin");
    }
    for (const Preset& preset : models().front().display.presets) {
        if (!preset.setting || preset.values.size() == 1)
            continue;
        Slide slide = blankLesson().slides[0];
        slide.display.charts = {"x", "y", "velocity", "energy"};
        applyPreset(slide, preset);
        driver.document.open({.slides = {slide}});
        compare("Slider step, " + preset.label.text(), 0.5);
    }
    Slide cliff = defaultSlide(scenarioOf("projectile speed=15 angle=35 height=25"));
    cliff.display.charts = {"x", "y", "velocity", "energy"};
    cliff.question.asks = {"flight_time", "range", "apex_height"};
    driver.document.open({.slides = {cliff}});
    driver.document.revealAll();
    compare("Slider step, with a worked solution of three parts", 0.5);
    driver.document.open({.slides = {annotatedThrow()}});
    compare("Slider step, with a diagram and energy bars", 0.5);
    driver.document.open({.slides = {defaultSlide(typedDrag())}});
    driver.document.edit({}, [](Slide& slide) {
        slide.display.charts = {"x", "y", "velocity", "acceleration"};
        slide.display.controls = QStringList{"v0"} + slide.shownControls();
    });
    compare("Slider step, a typed drag law", 0.5);
    for (const auto& [tool, change] : openTools()) {
        Slide slide = defaultSlide(scenarioOf("drag"));
        slide.display.charts = {"x", "y", "velocity", "energy"};
        change(slide);
        QVERIFY(!driver.document.open({.slides = {slide}}));
        driver.run("tool:" + tool);
        compare("Slider step in air, with the tool " + tool, 1);
        driver.run("tool:" + tool);
    }
}

void Benchmark::orbiting() {
    StockPlot stock(QGuiApplication::primaryScreen()->size());
    Driver driver(QGuiApplication::primaryScreen()->size());
    for (const Model& model : models()) {
        if (!model.spatial)
            continue;
        driver.selectModel(model.id);
        QTest::qWait(2000);
        QWindow* scene = engineWindow(driver.find<SpaceView>());
        QVERIFY(scene);
        compareSteps(driver, stock, "Qt3D frame while orbiting, " + model.id, 1.5, [&] {
            QTest::mousePress(scene, Qt::LeftButton, {}, {20, 20});
            const Times frames = timesOf(30, [&](int i) {
                QTest::mouseMove(scene, {40 + 3 * i, 20});
                QCoreApplication::processEvents();
            });
            QTest::mouseRelease(scene, Qt::LeftButton, {}, {130, 20});
            return frames;
        });
    }
}

void Benchmark::bouncing() {
    Driver driver({1280, 800});
    for (const char* id : {"projectile", "drag"}) {
        const auto timeOf = [&](const QString& words) {
            Slide slide = defaultSlide(scenarioOf(id + words));
            slide.display.charts = {"x", "y", "velocity", "energy"};
            driver.document.open({.slides = {slide}});
            Driver::settle();
            return percentile(sliderTimes(driver));
        };
        // In turns, so that a busy moment of the machine falls on both.
        Times single;
        Times three;
        for (int turn = 0; turn < 3; ++turn) {
            single.push_back(timeOf({}));
            three.push_back(timeOf(
                " restitution=0.7 b_restitution=0.7 b_x0=90 b_angle=130 c_restitution=0.7 c_angle=70 c_delay=1"));
        }
        report(QString("Slider step, three bouncing bodies, %1").arg(id), percentile(three), 2 * percentile(single),
               "ms", "twice the single run");
    }
}

void Benchmark::brushes() {
    Driver driver;
    driver.run("brushes");
    auto& canvas = driver.find<BrushCanvas>();
    canvas.setSetting(BrushLife, 10);
    canvas.burst({5, 6}, 2000);
    report("Brush frame, 2,000 live particles",
           percentile(timesOf(60,
                              [&](int) {
                                  canvas.advance(1.0 / 30);
                                  canvas.repaint();
                              })),
           1000.0 / 30, "ms", "30 frames a second");
}

void Benchmark::memory() {
    Driver driver({1280, 800});
    Random random(2);
    const auto edit = [&](int count) {
        for (int i = 0; i < count; ++i) {
            if (i % 100 == 0)
                driver.selectModel(models()[random.below(5)].id);
            const QStringList controls = driver.document.slide().shownControls();
            QSlider& slider = driver.slider(controls[random.below(3)]);
            slider.setValue(slider.minimum() + random.below(slider.maximum() - slider.minimum()));
        }
        return residentMegabytes().value();
    };
    const double early = edit(2000);
    const double late = edit(10'000);
    report("Memory in 2D", late, 150, "MB");
    report("  growth over 10,000 edits", late - early, 0.05 * early, "MB", "5% counts as flat");
    driver.window.centralWidget()->setFocus();
    report("Idle in 2D, share of a core", idlePercent(), 1, "%");
    driver.selectModel("walker");
    report("Idle in 3D, share of a core", idlePercent(), 5, "%");
    report("Memory with 3D", residentMegabytes().value(), 350, "MB");
}

} // namespace arcwise
