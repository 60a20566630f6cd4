// The speed of tracking, and of a long clip.
#include "base/files.h"
#include "bench/benchmark.h"
#include "platform/clips.h"
#include "support/programs.h"
#include "support/studio.h"
#include "video/tracker.h"
#include "video_lab/clip_view.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace arcwise {
namespace {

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

/// Both times include the work at the click and leave out decoding. Only Arcwise's includes stabilisation.
void reportTracking(const QString& path, int first, int last, Vec3 start, double radius) {
    TimedClip timed;
    timed.clip = openClip(path)->clip;
    Times times;
    Expected<Track> track = Track{};
    for (int i = 0; i < 5; ++i) {
        const double whole =
            millisecondsOf([&] { track = trackBall(timed, {.frame = first, .click = start, .end = last}); });
        times.push_back((whole - std::exchange(timed.milliseconds, 0)) / (last - first));
    }
    QVERIFY(track);
    QStringList arguments{ARCWISE_SOURCE_DIR "/tests/bench/peers/csrt.py", path, QString::number(radius)};
    for (const TrackPoint& point : track->points)
        arguments << QString("%1:%2:%3").arg(point.frame).arg(point.pixel.x).arg(point.pixel.y);
    report("Track " + QFileInfo(path).fileName(), percentile(times),
           outputOf("/usr/bin/python3", arguments).trimmed().toDouble(), "ms", "CSRT, a frame");
}

double peakMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1.024e-3
               : 0;
}

} // namespace

void Benchmark::tracking() {
    const QTemporaryDir folder;
    for (const int times : {1, 4}) {
        const QString path = folder.filePath(QString("drawn-%1.mp4").arg(480 * times));
        FilmedThrow{.shadow = true, .sway = 6}.encode(path,
                                                      QString("-preset veryfast -vf scale=%1:-1").arg(480 * times));
        reportTracking(path, 12, 66, FilmedThrow{.sway = 6}.ballAt(12) * times, FilmedThrow::kRadius * times);
    }
    const QFileInfo index(qEnvironmentVariable("ARCWISE_BENCH_CLIPS"));
    if (const Expected<QByteArray> bytes = readFile(index.filePath(), 10))
        for (const QJsonValue clip : QJsonDocument::fromJson(*bytes)["clips"].toArray())
            reportTracking(index.dir().filePath(clip["file"].toString()), clip["first_frame"].toInt(),
                           clip["last_frame"].toInt(), {clip["start"]["x"].toDouble(), clip["start"]["y"].toDouble()},
                           clip["start"]["radius"].toDouble());
}

void Benchmark::longClip() {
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

} // namespace arcwise
