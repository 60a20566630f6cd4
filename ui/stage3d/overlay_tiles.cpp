#include "stage3d/overlay_tiles.h"

#include <cstring>

namespace arcwise {
namespace {

constexpr int kTileSide = 16;
constexpr int kAtlasColumns = 32;

const QRgb* pixelsAt(const QImage& image, int x, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y)) + x;
}

std::vector<QRect> inkedTiles(const QImage& overlay) {
    static constexpr std::array<QRgb, kTileSide> blank{};
    std::vector<QRect> tiles;
    for (int top = 0; top < overlay.height(); top += kTileSide)
        for (int left = 0; left < overlay.width(); left += kTileSide) {
            const QRect tile = QRect(left, top, kTileSide, kTileSide) & overlay.rect();
            for (int y = top; y <= tile.bottom(); ++y)
                if (std::memcmp(pixelsAt(overlay, left, y), blank.data(), tile.width() * sizeof(QRgb)) != 0) {
                    tiles.push_back(tile);
                    break;
                }
        }
    return tiles;
}

} // namespace

std::vector<SpaceEngine::Vertex> packTiles(const QImage& overlay, QImage& atlas) {
    const std::vector<QRect> tiles = inkedTiles(overlay);
    if (const int rows = static_cast<int>(tiles.size()) / kAtlasColumns + 1; atlas.height() < rows * kTileSide) {
        atlas = QImage(kAtlasColumns * kTileSide, (rows + 2) * kTileSide, overlay.format());
        atlas.fill(Qt::transparent);
    }
    std::vector<SpaceEngine::Vertex> vertices;
    const auto share = [](int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); };
    for (int i = 0; i < std::ssize(tiles); ++i) {
        const QRect& tile = tiles[i];
        const QPoint slot = QPoint(i % kAtlasColumns, i / kAtlasColumns) * kTileSide;
        for (int y = 0; y < tile.height(); ++y)
            std::copy_n(pixelsAt(overlay, tile.x(), tile.y() + y), tile.width(),
                        reinterpret_cast<QRgb*>(atlas.scanLine(slot.y() + y)) + slot.x());
        for (const QPoint corner : {QPoint(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            const QPoint offset(corner.x() * tile.width(), corner.y() * tile.height());
            vertices.push_back(
                {{2 * share(tile.x() + offset.x(), overlay.width()) - 1,
                  1 - 2 * share(tile.y() + offset.y(), overlay.height()), 0},
                 {},
                 {},
                 {share(slot.x() + offset.x(), atlas.width()), share(slot.y() + offset.y(), atlas.height())}});
        }
    }
    return vertices;
}

} // namespace arcwise
