// The benchmark.
#include "analysis/inverse_solver.h"
#include "analysis/spread.h"
#include "lesson/additions.h"
#include "lesson/features/filming.h"
#include "lesson/features/scatter.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marks.h"
#include "lesson/lesson_file.h"
#include "lesson/ready_lessons.h"
#include "models/typed.h"
#include "platform/clips.h"
#include "render/pages/export.h"
#include "shell/application.h"
#include "support/driver.h"
#include "support/programs.h"
#include "support/studio.h"
#include "support/suite.h"
#include "video_lab/clip_view.h"
#include "views/stage/brush_canvas.h"
#include "views/stage/space_view.h"

#include <qcustomplot.h>

#include <cstdio>
#include <ctime>

namespace arcwise {
namespace {

using Times = std::vector<double>;

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

Times timesOf(int count, const std::function<void(int)>& work) {
    Times times;
    for (int i = 0; i < count; ++i)
        times.push_back(millisecondsOf([&] { work(i); }));
    return times;
}

double percentile(Times times, double share = 0.5) {
    std::ranges::sort(times);
    return times[static_cast<size_t>(share * static_cast<double>(times.size() - 1))];
}

void report(const QString& work, double value, double limit, const char* unit, const QString& basis = {}) {
    std::printf("| %-42s | %8.3g %-3s | %8.3g %-3s | %-6s | %s\n", qPrintable(work), value, unit, limit, unit,
                value <= limit ? "holds" : "MISSES", qPrintable(basis));
    std::fflush(stdout);
}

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

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() << "ARCWISE_QUIT_WHEN_PAINTED=1");
    process.start(program, arguments);
    if (!process.waitForFinished(60'000) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

double idlePercent() {
    QEventLoop loop;
    QTest::qWait(2500);
    const std::clock_t before = std::clock();
    QTimer::singleShot(3000, &loop, &QEventLoop::quit);
    loop.exec();
    return 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 3;
}

/// The same baseball as in `solvers`.
Scenario typedDrag() {
    const Run ball = runOf("drag speed=30 mass=0.15 diameter=0.07 air_density=1.22661");
    const Starter typed = ball.model().asTyped(ball);
    return *typedScenario(typed.recipe, typed.values);
}

/// To and fro over a third of the slider, one step of the pointer at a time.
Times sliderTimes(Driver& driver) {
    QSlider& slider = driver.slider(driver.document.slide().shownControls().at(0));
    const int start = slider.value();
    slider.setSliderDown(true);
    const Times times = timesOf(400, [&](int i) {
        slider.setValue(start +
                        (1 + std::abs(i % 100 - 50)) * std::max(1, (slider.maximum() - slider.minimum()) / 150));
        QCoreApplication::processEvents();
    });
    slider.setValue(start);
    slider.setSliderDown(false);
    return times;
}

/// By each tool's id, what it adds to a throw. The first slider is one that can still be moved.
std::vector<std::pair<QString, Document::SlideEdit>> openTools() {
    return {{"solve",
             [](Slide& slide) {
                 slide.inverse = {{"speed", "angle"},
                                  {{Goal::Kind::Result, "range", 30}, {Goal::Kind::Result, "flight_time", 2}}};
                 slide.controls = QStringList{"height", "speed", "angle"};
             }},
            {"sweep", [](Slide& slide) { slide.sweep = {"angle", "range"}; }},
            {"data",
             [](Slide& slide) {
                 slide.measurements.emplace();
                 for (int i = 0; i < 60; ++i)
                     slide.measurements->points
                         << Measured{i / 30.0, 14 * i / 30.0, 12 * i / 30.0 - 4.9 * squared(i / 30.0)};
             }},
            {"scatter", beginScatter}};
}

/// Keeps count of the time that decoding takes.
struct TimedClip : Clip {
    SharedClip clip;
    double milliseconds = 0;

    const ClipFacts& facts() const override { return clip->facts(); }

    Expected<SharedPicture> picture(int frame, const Progress& progress) override {
        Expected<SharedPicture> decoded = SharedPicture();
        milliseconds += millisecondsOf([&] { decoded = clip->picture(frame, progress); });
        return decoded;
    }
};

/// Like CSRT's, the time leaves out decoding, and what is done once at the click.
void reportTracking(const QString& path, int first, int last, Vec3 start, double radius) {
    TimedClip timed;
    timed.clip = openClip(path)->clip;
    Times times;
    const auto timeTo = [&](int end) {
        const double whole =
            millisecondsOf([&] { QVERIFY(trackBall(timed, {.frame = first, .click = start, .end = end})); });
        return whole - std::exchange(timed.milliseconds, 0);
    };
    for (int i = 0; i < 5; ++i)
        times.push_back((timeTo(last) - timeTo(first)) / (last - first));
    QStringList arguments{ARCWISE_SOURCE_DIR "/tests/bench/peers/csrt.py", path};
    for (const double number : {1.0 * first, 1.0 * last, start.x, start.y, radius})
        arguments << QString::number(number);
    report("Track " + QFileInfo(path).fileName(), percentile(times),
           outputOf("/usr/bin/python3", arguments).trimmed().toDouble() / 5, "ms",
           QString("a fifth of CSRT, a frame; the click takes %1 ms").arg(qRound(timeTo(first))));
}

double peakMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1.024e-3
               : 0;
}

} // namespace

/// Each row is measured beside its baseline. It asserts nothing: speed is reported, not tested.
class Benchmark : public QObject {
    Q_OBJECT
private slots:
    /// The baselines for the web page, in milliseconds: a step on the first screen as the page is driven, with a
    /// pointer and two frames between steps, and then with no pause, which keeps the processor's caches warm.
    void laptop() {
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

    /// It fills the screen, which `scripts/bench` chooses.
    void window() {
        const QScreen& screen = *QGuiApplication::primaryScreen();
        std::printf("At %d x %d, scale %g\n", screen.size().width(), screen.size().height(), screen.devicePixelRatio());
        StockPlot stock(screen.size());
        Driver driver(screen.size());
        const auto stockTime = [&] {
            stock.raise();
            Driver::settle();
            Times times;
            for (int i = 0; i < 100; ++i)
                times.push_back(stock.step(i));
            driver.window.raise();
            Driver::settle();
            return percentile(times);
        };
        for (const Model& model : models()) {
            if (model.spatial)
                continue;
            driver.selectModel(model.id);
            driver.document.edit({}, [](Slide& slide) { slide.charts = {"x", "y", "velocity", "energy"}; });
            const double baseline = stockTime();
            const Times single = sliderTimes(driver);
            report("Slider step, " + model.id, percentile(single), baseline / 2, "ms", "half the stock replot");
            report("  99th percentile", percentile(single, 0.99), 2 * percentile(single), "ms", "twice the median");
            const Times frames = timesOf(300, [&](int i) {
                driver.workspace.playhead.seek(driver.workspace.playhead.timeline() * i / 300);
                QCoreApplication::processEvents();
            });
            report("  playback frame", percentile(frames), baseline / 2, "ms", "half the stock replot");
            driver.run("manner:full");
            report("  with the full algebra", percentile(sliderTimes(driver)), baseline, "ms", "stock replot");
            driver.run("manner:full");
            driver.document.edit({}, [](Slide& slide) {
                const QString id = slide.shownControls().at(0);
                for (int i = 0; i < 10; ++i)
                    slide.pins << Pin{slide.scenario.with(id, slide.scenario.value(id) * (0.8 + 0.05 * i))};
            });
            report("  with ten pinned runs", percentile(sliderTimes(driver)), baseline, "ms", "stock replot");
            driver.run("unpin");
        }
        for (const Preset& preset : models().front().presets) {
            if (!preset.setting || preset.values.size() == 1)
                continue;
            Slide slide = blankLesson().slides[0];
            slide.charts = {"x", "y", "velocity", "energy"};
            applyPreset(slide, preset);
            driver.document.open({.slides = {slide}});
            const double baseline = stockTime();
            report("Slider step, " + preset.label, percentile(sliderTimes(driver)), baseline / 2, "ms",
                   "half the stock replot");
        }
        driver.document.open({.slides = {defaultSlide(typedDrag())}});
        driver.document.edit({}, [](Slide& slide) {
            slide.charts = {"x", "y", "velocity", "acceleration"};
            slide.controls = QStringList{"v0"} + slide.shownControls();
        });
        const double baseline = stockTime();
        report("Slider step, a typed drag law", percentile(sliderTimes(driver)), baseline / 2, "ms",
               "half the stock replot");
        for (const auto& [tool, change] : openTools()) {
            Slide slide = defaultSlide(scenarioOf("drag"));
            slide.charts = {"x", "y", "velocity", "energy"};
            change(slide);
            QVERIFY(!driver.document.open({.slides = {slide}}));
            driver.run("tool:" + tool);
            const double stockNow = stockTime();
            report("Slider step in air, with the tool " + tool, percentile(sliderTimes(driver)), stockNow, "ms",
                   "stock replot");
            driver.run("tool:" + tool);
        }
    }

    /// Mesa draws in software when a frame is swapped, so the drawing is included.
    void orbiting() {
        Driver driver(QGuiApplication::primaryScreen()->size());
        for (const Model& model : models()) {
            if (!model.spatial)
                continue;
            driver.selectModel(model.id);
            QTest::qWait(2000);
            QWindow* scene = driver.find<SpaceView>().engineWindow();
            QVERIFY(scene);
            QTest::mousePress(scene, Qt::LeftButton, {}, {20, 20});
            const Times frames = timesOf(60, [&](int i) {
                QTest::mouseMove(scene, {40 + 3 * i, 20});
                QCoreApplication::processEvents();
            });
            QTest::mouseRelease(scene, Qt::LeftButton, {}, {220, 20});
            report("Qt3D frame while orbiting, " + model.id, percentile(frames), kInfinity, "ms", "no target");
        }
    }

    /// Every answer is wrong, so that each is tried against every known mistake.
    void marking() {
        std::pair<double, QString> slowest;
        for (const Lesson& lesson : readyLessons()) {
            const HandIn blank{.homework = pupilsCopy(lesson).homework,
                               .name = {},
                               .attempts = QList<Attempt>(lesson.slides.size(),
                                                          {.answers = {"v0 + 1", "1 m"},
                                                           .choice = 0,
                                                           .sketches = {{"stage", {Points(40, Vec3{1.234, 5.678})}}}})};
            std::vector<HandInFile> files;
            for (int i = 0; i < 200; ++i) {
                HandIn work = blank;
                work.name = QString::number(i);
                files.push_back({work.name, serializeHandIn(work)});
            }
            slowest = std::max(slowest, {millisecondsOf([&] { markClass(lesson, files); }), lesson.title});
        }
        report("Mark 200 hand-ins, the slowest lesson", slowest.first, 2000, "ms", slowest.second);
    }

    void processes() {
        const QTemporaryDir folder;
        const QString peers = ARCWISE_SOURCE_DIR "/tests/bench/peers/";
        const QString file = folder.filePath("charts.png");
        const std::vector<std::pair<QString, QStringList>> commands{
            {ARCWISE_PROGRAM, {"export", "projectile", "--charts", "x,y,vx,vy", "--size", "1600x1000", "-o", file}},
            {"gnuplot", {"-c", peers + "charts.gnuplot", file}},
            {peers + "charts.py", {file}},
            {ARCWISE_PROGRAM, {}},
            {ARCWISE_BARE_WINDOW, {}}};
        std::vector<Times> times(commands.size());
        for (int round = 0; round < 15; ++round)
            for (size_t i = 0; i < commands.size(); ++i)
                times[i].push_back(millisecondsOf([&] { outputOf(commands[i].first, commands[i].second); }));
        report("Export four charts, whole process", percentile(times[0]), 0.6 * percentile(times[1]), "ms",
               "0.6 of gnuplot");
        report("  the same", percentile(times[0]), percentile(times[2]) / 4, "ms", "a quarter of matplotlib");
        report("Start to first painted window", percentile(times[3]), 1.5 * percentile(times[4]), "ms",
               "1.5 times a bare window");
    }

    void solvers() {
        const Scenario ball = scenarioOf("drag speed=30 mass=0.15 diameter=0.07 air_density=1.22661");
        const double scipy =
            outputOf(ARCWISE_SOURCE_DIR "/tests/bench/peers/drag.py", {}).split(' ').value(4).toDouble();
        report("Solve a drag flight", 1000 * percentile(timesOf(2000, [&](int) { (void)solve(ball); })), scipy / 100,
               "us", "a hundredth of SciPy");
        const auto solving = [](const Scenario& scenario) {
            return 1000 * percentile(timesOf(2000, [&](int) { (void)solve(scenario); }));
        };
        report("  the same law, typed", solving(typedDrag()), 3 * solving(ball), "us", "three times the built-in one");
        for (const double range : {50, 90}) {
            const Times times = timesOf(
                50, [&](int) { (void)solveInverse(ball, {{"angle"}, {{Goal::Kind::Result, "range", range}}}); });
            report(range == 50 ? "Find an angle with drag" : "  out of reach, with the least speed", percentile(times),
                   1000.0 / 60, "ms", "a 60 Hz frame");
        }
        Random random(1);
        const Times extremes = timesOf(3500, [&](int i) {
            const Slide slide = defaultSlide(extremeScenario(models()[i % models().size()], random));
            if (const Expected<SolvedSlide> solved = solveSlide(slide, {}))
                exhibitOf(slide, *solved, {});
        });
        report("Slowest of 3,500 extreme inputs", percentile(extremes, 1), 100, "ms");
    }

    void scatter() {
        const auto timeOf = [](const QString& words, int count) {
            const Spread spread{{{"speed", 0.5}, {"angle", 2}}, "range", count};
            return percentile(timesOf(9, [&](int) {
                Shots shots;
                fire(scenarioOf(words), spread, count, shots);
                statisticsOf(shots.results);
            }));
        };
        const double numpy =
            outputOf(ARCWISE_SOURCE_DIR "/tests/bench/peers/shots.py", {}).split(' ').value(0).toDouble();
        report("A million shots in a vacuum", timeOf("projectile angle=30", 1'000'000), numpy, "ms", "NumPy");
        report("10,000 shots with drag", timeOf("drag", 10'000), 500, "ms");
    }

    void bouncing() {
        Driver driver({1280, 800});
        for (const char* id : {"projectile", "drag"}) {
            const auto timeOf = [&](const QString& words) {
                Slide slide = defaultSlide(scenarioOf(id + words));
                slide.charts = {"x", "y", "velocity", "energy"};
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

    void pictures() {
        for (const Model& model : models())
            for (const char* format : {"png", "svg", "pdf"}) {
                const auto timeOf = [&](const Scenario& scenario) {
                    const Exhibit exhibit = exhibitFor(defaultSlide(scenario));
                    return percentile(timesOf(2,
                                              [&](int) {
                                                  (void)encodeFigure({exhibit}, {.view = FigureView::StageAndCharts},
                                                                     format);
                                              }),
                                      0);
                };
                Random random(3);
                std::pair<double, QString> slowest;
                for (int i = 0; i < 100; ++i)
                    if (const Scenario scenario =
                            i % 2 == 0 ? everydayScenario(model, random) : extremeScenario(model, random);
                        solve(scenario))
                        slowest = std::max(slowest, {timeOf(scenario), describe(scenario)});
                report(QString("Slowest of 100 pictures, %1, %2").arg(model.id, format), slowest.first,
                       5 * timeOf(defaultScenario(model)), "ms", "five times the usual; " + slowest.second.left(80));
            }
    }

    void files() {
        QString text = "t,x,y\n";
        const Run run = runOf("drag");
        Random random(1);
        for (int i = 0; i < 100'000; ++i) {
            const State state = run.motion.at(i * 3e-5);
            text += QString("%1,%2,%3\n")
                        .arg(state.t)
                        .arg(state.position.x)
                        .arg(state.position.y + random.between(-0.01, 0.01));
        }
        for (const bool withDrag : {false, true})
            report(withDrag ? "  with drag" : "Import and fit 100,000 rows",
                   percentile(timesOf(3,
                                      [&](int) {
                                          QStringList warnings;
                                          const NumberTable table = *readNumberTable(text);
                                          (void)*fitMeasurements(*interpret(table, guessMeaning(table), warnings),
                                                                 {withDrag});
                                      })),
                   1000, "ms");
        Lesson lesson;
        while (lesson.slides.size() < 300)
            for (const Lesson& ready : readyLessons())
                lesson.slides << ready.slides;
        lesson.slides = lesson.slides.first(300);
        const QByteArray bytes = serializeLesson(lesson);
        Driver driver;
        report("Open 300 slides", millisecondsOf([&] {
                   driver.document.open(*parseLesson(bytes));
                   Driver::settle();
               }),
               1000, "ms");
    }

    void brushes() {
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

    /// Run in a process of its own.
    /// ARCWISE_BENCH_CLIPS may name an index of real clips, which are then timed too.
    void tracking() {
        const QTemporaryDir folder;
        for (const int times : {1, 4}) {
            const QString path = folder.filePath(QString("drawn-%1.mp4").arg(480 * times));
            FilmedThrow{.shadow = true}.encode(path, QString("-preset veryfast -vf scale=%1:-1").arg(480 * times));
            reportTracking(path, 12, 66, Vec3{60, 200} * times, FilmedThrow::kRadius * times);
        }
        const QFileInfo index(qEnvironmentVariable("ARCWISE_BENCH_CLIPS"));
        if (const Expected<QByteArray> bytes = readFile(index.filePath(), 10))
            for (const QJsonValue clip : QJsonDocument::fromJson(*bytes)["clips"].toArray())
                reportTracking(index.dir().filePath(clip["file"].toString()), clip["first_frame"].toInt(),
                               clip["last_frame"].toInt(),
                               {clip["start"]["x"].toDouble(), clip["start"]["y"].toDouble()},
                               clip["start"]["radius"].toDouble());
    }

    void longClip() {
        const QTemporaryDir folder;
        const FilmedThrow shot;
        shot.encode(folder.filePath("once.mp4"), "-preset veryfast -vf scale=1620:1080,pad=1920:1080");
        runProgram("ffmpeg", {"-stream_loop", "449", "-i", "once.mp4", "-c", "copy", "long.mp4"}, folder.path());
        Driver driver({1920, 1050});
        onDialogs({choosingFile(folder.filePath("long.mp4"))});
        driver.run("video");
        auto& frames = driver.find<QSlider>("frame");
        Random random(4);
        const Times jumps = timesOf(60, [&](int i) {
            frames.setValue(i < 59 ? random.below(36'000) : 18'020);
            Driver::settle();
        });
        report("Jump to any frame of ten minutes at 1080p", percentile(jumps), 250, "ms");
        auto& view = driver.find<ClipView>();
        const auto placeOf = [&](Vec3 pixel) { return view.placement().map(QPointF(pixel.x, pixel.y) * 1080 / 320); };
        Driver::drag(view, placeOf(shot.ballAt(20)), placeOf(shot.ballAt(20)));
        Driver::drag(view, placeOf({40, 300}), placeOf({40, 100}));
        driver.click("lab_done");
        report("  slider step over it, at 1920x1080", percentile(sliderTimes(driver)), 33, "ms");
        const Times steps = timesOf(40, [&](int i) {
            driver.workspace.playhead.scrub(i / 60.0);
            QCoreApplication::processEvents();
        });
        report("  playback frame", percentile(steps), 33, "ms");
        driver.click("film_strobe");
        report("  peak memory", peakMegabytes(), 500, "MB");
    }

    void memory() {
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
};

static const bool benchAdded = addSuite<Benchmark>("bench");

} // namespace arcwise

#include "bench.moc"
