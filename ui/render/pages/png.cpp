#include "render/pages/png.h"

#include <QtEndian>

#include <array>
#include <vector>
#include <zlib.h>

namespace arcwise {
namespace {

QByteArray bigEndian(qint64 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* name, const QByteArray& content) {
    const QByteArray named = name + content;
    const uLong check = crc32(0, reinterpret_cast<const Bytef*>(named.constData()), static_cast<uInt>(named.size()));
    return bigEndian(content.size()) + named + bigEndian(static_cast<qint64>(check));
}

/// With the filter "Up": each byte less the one above it, which is mostly zero.
void filterRow(const QImage& image, int y, Bytef* bytes) {
    const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
    const auto* above = y > 0 ? reinterpret_cast<const QRgb*>(image.constScanLine(y - 1)) : nullptr;
    *bytes++ = 2;
    for (int x = 0, width = image.width(); x < width; ++x) {
        const QRgb before = above ? above[x] : 0;
        *bytes++ = static_cast<Bytef>(qRed(row[x]) - qRed(before));
        *bytes++ = static_cast<Bytef>(qGreen(row[x]) - qGreen(before));
        *bytes++ = static_cast<Bytef>(qBlue(row[x]) - qBlue(before));
    }
}

QByteArray packedRows(const QImage& image) {
    z_stream stream{};
    if (deflateInit(&stream, 2) != Z_OK)
        return {};
    QByteArray packed;
    std::vector<Bytef> row(1 + 3 * static_cast<size_t>(image.width()));
    std::array<Bytef, 16'384> piece{};
    for (int y = 0; y < image.height(); ++y) {
        filterRow(image, y, row.data());
        stream.next_in = row.data();
        stream.avail_in = static_cast<uInt>(row.size());
        do {
            stream.next_out = piece.data();
            stream.avail_out = static_cast<uInt>(piece.size());
            deflate(&stream, y + 1 == image.height() ? Z_FINISH : Z_NO_FLUSH);
            packed.append(reinterpret_cast<const char*>(piece.data()), stream.next_out - piece.data());
        } while (stream.avail_out == 0);
    }
    return deflateEnd(&stream) == Z_OK ? packed : QByteArray();
}

} // namespace

QByteArray encodePng(const QImage& image) {
    Q_ASSERT(image.format() == QImage::Format_RGB32);
    const QByteArray rows = packedRows(image);
    if (rows.isEmpty())
        return {};
    const QByteArray eightBitColour("\x08\x02\0\0\0", 5);
    const char perMetre = 1;
    return "\x89PNG\r\n\x1a\n" +
           pngChunk("IHDR", bigEndian(image.width()) + bigEndian(image.height()) + eightBitColour) +
           pngChunk("pHYs", bigEndian(image.dotsPerMeterX()) + bigEndian(image.dotsPerMeterY()) + perMetre) +
           pngChunk("IDAT", rows) + pngChunk("IEND", {});
}

} // namespace arcwise
