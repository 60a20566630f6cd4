#include "layout/arrangement.h"

#include "render/scenery/stage_map.h"
#include "render/stage/camera.h"

namespace arcwise {
namespace {

/// The smallest sizes at which a chart and a stage are legible, at the normal scale.
constexpr QSizeF kMinChartSize(170, 122);
constexpr QSizeF kMinStageSize(370, 210);

/// A number proportional to the motion's size on screen, for comparing layouts.
double apparentSize(const ViewModel& viewModel, QSizeF stage, const Look& look) {
    stage = stage.expandedTo({1, 1});
    if (viewModel.model->spatial) {
        const Camera camera = Camera::framing(viewModel, stage);
        return camera.focalLength() / camera.distance();
    }
    stage.rwidth() /= viewModel.beside ? 2 : 1;
    return StageMap::fitting(viewModel, {{}, stage}, look, runsOnScreen(viewModel)).scale;
}

} // namespace

Arrangement arrangementFor(const ViewModel& viewModel, QSizeF room, const Look& look) {
    if (viewModel.charts.empty() || room.isEmpty())
        return {};
    const auto count = static_cast<double>(viewModel.charts.size());
    const bool withReadings =
        std::ranges::any_of(viewModel.charts, [](const Chart& chart) { return chart.tangent || chart.area; });
    const QSizeF chart = (kMinChartSize + QSizeF(0, withReadings ? 20 : 0)) * look.scale;
    const double rows = std::ceil(count / std::max(1.0, std::floor(room.width() / chart.width())));
    const double columns = std::ceil(count / std::max(1.0, std::floor(room.height() / chart.height())));

    const double height = std::max(room.height() * (rows > 1 ? 0.52 : 0.38), rows * chart.height());
    const QSizeF stageAbove(room.width(), room.height() - height);
    double width = std::max(0.36 * room.width(), 1.2 * columns * chart.width());
    const auto sizeBeside = [&](double charts) {
        return apparentSize(viewModel, {room.width() - charts, room.height()}, look);
    };
    // If the motion is too narrow to use more than half of the width, the charts get the other half.
    if (0.5 * room.width() > width && 0.5 * room.width() >= look.px(kMinStageSize.width()) &&
        sizeBeside(0.5 * room.width()) > 0.99 * sizeBeside(width))
        width = 0.5 * room.width();

    const bool fitsUnder = stageAbove.height() >= look.px(kMinStageSize.height());
    const double stageWidth = (room.width() - width) / (viewModel.beside ? 1.6 : 1);
    const double sizeAbove = apparentSize(viewModel, stageAbove, look);
    const bool fitsBeside =
        stageWidth >= look.px(kMinStageSize.width()) ||
        (stageWidth >= look.px(280) && sizeBeside(width) > std::min(0.9 * sizeBeside(0), 1.3 * sizeAbove));
    const bool beside = fitsBeside != fitsUnder ? fitsBeside : sizeBeside(width) > 1.15 * sizeAbove;
    const double share = beside ? 1 - width / room.width() : 1 - height / room.height();
    return {beside, std::max(0.4, share), fitsUnder || fitsBeside};
}

} // namespace arcwise
