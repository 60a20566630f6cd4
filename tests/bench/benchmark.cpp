#include "bench/benchmark.h"

#include "models/typed/typed_model.h"
#include "support/suite.h"

#include <QProcess>

#include <cstdio>

namespace arcwise {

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

double percentile(Times times, double share) {
    std::ranges::sort(times);
    return times[static_cast<size_t>(share * static_cast<double>(times.size() - 1))];
}

void report(const QString& work, double value, double limit, const char* unit, const QString& basis) {
    std::printf("| %-42s | %8.3g %-3s | %8.3g %-3s | %-6s | %s\n", qPrintable(work), value, unit, limit, unit,
                value <= limit ? "holds" : "MISSES", qPrintable(basis));
    std::fflush(stdout);
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() << "QT_QPA_GENERIC_PLUGINS=quit-when-painted");
    process.start(program, arguments);
    if (!process.waitForFinished(60'000) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

Scenario typedDrag() {
    const Run ball = runOf("drag speed=30 mass=0.15 diameter=0.07 air_density=1.22661");
    const Starter typed = ball.model().abilities.asTyped(ball);
    return *typedScenario(typed.equationSet, typed.values);
}

Times sliderTimes(Driver& driver, int steps) {
    QSlider& slider = driver.slider(driver.document.slide().shownControls().at(0));
    const int start = slider.value();
    slider.setSliderDown(true);
    const Times times = timesOf(steps, [&](int i) {
        slider.setValue(start +
                        (1 + std::abs(i % 100 - 50)) * std::max(1, (slider.maximum() - slider.minimum()) / 150));
        QCoreApplication::processEvents();
    });
    slider.setValue(start);
    slider.setSliderDown(false);
    return times;
}

static const bool benchAdded = addSuite<Benchmark>("bench");

} // namespace arcwise
