// The motion as a GIF.
#include "base/tr.h"
#include "render/pages/export.h"

#if ARCWISE_HAS_GIF
#include <cgif.h>
#endif

#include <span>

namespace arcwise {

#if ARCWISE_HAS_GIF
namespace {

/// The commonest colours of some sample frames, and the nearest of them to any other.
class GifPalette {
public:
    explicit GifPalette(const std::vector<QImage>& samples) {
        std::vector<std::pair<int, QRgb>> counts(kBuckets);
        for (const QImage& image : samples)
            for (const QRgb pixel : pixelsOf(image))
                if (counts[bucketOf(pixel)].first++ == 0)
                    counts[bucketOf(pixel)].second = pixel;
        std::ranges::sort(counts, std::greater());
        for (size_t i = 0; i < 255 && counts[i].first > 0; ++i)
            for (const int part : {qRed(counts[i].second), qGreen(counts[i].second), qBlue(counts[i].second)})
                rgb.push_back(static_cast<uint8_t>(part));
    }

    std::vector<uint8_t> indexed(const QImage& image) {
        std::vector<uint8_t> indexes;
        indexes.reserve(pixelsOf(image).size());
        for (const QRgb pixel : pixelsOf(image)) {
            int& known = m_nearest[bucketOf(pixel)];
            if (known < 0)
                known = nearest(pixel);
            indexes.push_back(static_cast<uint8_t>(known));
        }
        return indexes;
    }

    std::vector<uint8_t> rgb;

private:
    static constexpr size_t kBuckets = 1 << 15;

    static size_t bucketOf(QRgb pixel) {
        return (qRed(pixel) >> 3 << 10) | (qGreen(pixel) >> 3 << 5) | (qBlue(pixel) >> 3);
    }
    static std::span<const QRgb> pixelsOf(const QImage& image) {
        return {reinterpret_cast<const QRgb*>(image.constBits()),
                static_cast<size_t>(image.sizeInBytes()) / sizeof(QRgb)};
    }

    int nearest(QRgb pixel) const {
        std::pair<double, size_t> best{kInfinity, 0};
        for (size_t i = 0; i < rgb.size(); i += 3)
            best = std::min(best, {squared(qRed(pixel) - rgb[i]) + squared(qGreen(pixel) - rgb[i + 1]) +
                                       squared(qBlue(pixel) - rgb[i + 2]),
                                   i / 3});
        return static_cast<int>(best.second);
    }

    std::vector<int> m_nearest = std::vector<int>(kBuckets, -1);
};

int appendGifBytes(void* bytes, const uint8_t* data, size_t count) {
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(count));
    return 0;
}

} // namespace

Expected<QByteArray> encodeAnimation(const Exhibit& exhibit, FigureOptions options, const Progress& progress) {
    constexpr int hundredthsPerFrame = 4;
    // In real time where that makes a watchable loop.
    const int lastFrame = qRound(std::clamp(exhibit.playback.duration, 1.5, 8.0) * 100 / hundredthsPerFrame);
    const auto render = [&](int frame) {
        options.time = exhibit.playback.duration * frame / lastFrame;
        return renderImage(exhibit, options);
    };
    std::vector<QImage> samples;
    for (const int frame : {lastFrame / 3, lastFrame}) {
        const Expected<QImage> image = render(frame);
        if (!image)
            return image.problem();
        samples.push_back(*image);
    }
    GifPalette palette(samples);
    QByteArray bytes;
    CGIF_Config config{};
    config.pGlobalPalette = palette.rgb.data();
    config.numGlobalPaletteEntries = static_cast<uint16_t>(palette.rgb.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<uint16_t>(options.size.width());
    config.height = static_cast<uint16_t>(options.size.height());
    config.pWriteFn = appendGifBytes;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    const Problem failed = unmet(PageTr::tr("The animation could not be encoded."));
    for (int frame = 0; gif && frame <= lastFrame; ++frame) {
        if (progress && !progress(static_cast<double>(frame) / lastFrame))
            return unmet(PageTr::tr("The export was cancelled."));
        const Expected<QImage> image = render(frame);
        if (!image)
            return image.problem();
        std::vector<uint8_t> indexes = palette.indexed(*image);
        CGIF_FrameConfig settings{};
        settings.pImageData = indexes.data();
        settings.delay = frame == lastFrame ? 100 : hundredthsPerFrame;
        settings.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        if (cgif_addframe(gif.get(), &settings) != CGIF_OK)
            return failed;
    }
    if (!gif || cgif_close(gif.release()) != CGIF_OK)
        return failed;
    return bytes;
}
#else
Expected<QByteArray> encodeAnimation(const Exhibit&, FigureOptions, const Progress&) {
    return unmet(PageTr::tr("The animation could not be encoded."));
}
#endif

} // namespace arcwise
