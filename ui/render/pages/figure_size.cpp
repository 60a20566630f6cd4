#include "render/pages/figure_size.h"

#include "base/tr.h"
#include "render/pages/export_format.h"

namespace arcwise {
namespace {

/// The least room in which a view can be laid out, in the units of `kTickLabelSize`.
QSizeF leastRoom(FigureView view) {
    switch (view) {
    case FigureView::Page:
        return {440, 340};
    case FigureView::StageAndCharts:
        return {260, 240};
    case FigureView::Derivation:
        return {280, 140};
    default:
        return {200, 140};
    }
}

std::optional<SizeFault> findFontFault(const FigureOptions& options) {
    // A larger room would need thousands of ticks.
    constexpr double mostRoom = 8000;
    const QSizeF points = QSizeF(options.size) * 72 / options.dpi;
    const QSizeF least = leastRoom(options.view);
    const double smallest =
        std::max(4.0, std::ceil(kTickLabelSize * std::max(points.width(), points.height()) / mostRoom));
    const double largest = std::min(
        72.0, std::floor(kTickLabelSize * std::min(points.width() / least.width(), points.height() / least.height())));
    if (smallest <= *options.fontSize && *options.fontSize <= largest)
        return {};
    return SizeFault{
        SizeFault::Field::FontSize,
        smallest <= largest
            ? PageTr::tr("In a figure of this size, the text must be from %1 to %2 points.").arg(smallest).arg(largest)
            : PageTr::tr("No text size suits a figure of this printed size. Change its size or resolution.")};
}

} // namespace

const std::vector<SizePreset>& sizePresets() {
    // The slide is 16:9. The pages fit within margins of one inch on both A4 and Letter paper.
    static const std::vector<SizePreset> presets{{"slide", WindowTr::trLabel("Whole slide"), {33.867, 19.05}, 18, 144},
                                                 {"half-page", WindowTr::trLabel("Half page"), {15.5, 11}, 10, 300},
                                                 {"column", WindowTr::trLabel("One column"), {8, 6}, 8, 300},
                                                 {"full-page", WindowTr::trLabel("Full page"), {15.5, 22.5}, 10, 300}};
    return presets;
}

int pixelsIn(double centimetres, int dpi) {
    return qRound(std::clamp(centimetres / 2.54 * dpi, 0.0, 1e9));
}

QSize pixelsIn(QSizeF centimetres, int dpi) {
    return {pixelsIn(centimetres.width(), dpi), pixelsIn(centimetres.height(), dpi)};
}

std::optional<SizeFault> findSizeFault(const FigureOptions& options, const QString& format) {
    using enum SizeFault::Field;
    if (options.dpi < 10 || options.dpi > 2400)
        return SizeFault{Dpi, PageTr::tr("The resolution must be from 10 to 2400 dpi.")};
    const int most = isOfKind(format, ExportFormat::Kind::Animation) ? 4096 : 16'384;
    for (const auto& [field, pixels] : {std::pair{Width, options.size.width()}, {Height, options.size.height()}})
        if (pixels < 16 || pixels > most)
            return SizeFault{field, PageTr::tr("Each side must be from 16 to %1 pixels.").arg(most)};
    return options.fontSize ? findFontFault(options) : std::nullopt;
}

} // namespace arcwise
