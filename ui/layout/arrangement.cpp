#include "layout/arrangement.h"

#include "render/scenery/stage_map.h"
#include "render/stage/camera.h"

namespace arcwise {
namespace {

/// The least in which a chart or a stage can be read, at the scale of a desk.
constexpr QSizeF kLeastChart(170, 122);
constexpr QSizeF kLeastStage(370, 210);

/// How large the motion comes out, in any measure that goes with its size on the screen.
double sizeOn(const ViewModel& viewModel, QSizeF stage, const Look& look) {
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
    const QSizeF chart = (kLeastChart + QSizeF(0, withReadings ? 20 : 0)) * look.scale;
    const double rows = std::ceil(count / std::max(1.0, std::floor(room.width() / chart.width())));
    const double columns = std::ceil(count / std::max(1.0, std::floor(room.height() / chart.height())));

    const double height = std::max(room.height() * (rows > 1 ? 0.52 : 0.38), rows * chart.height());
    const QSizeF over(room.width(), room.height() - height);
    double width = std::max(0.36 * room.width(), 1.2 * columns * chart.width());
    const auto sizeBeside = [&](double charts) {
        return sizeOn(viewModel, {room.width() - charts, room.height()}, look);
    };
    // A narrow motion has no use for the rest.
    if (0.5 * room.width() > width && 0.5 * room.width() >= look.px(kLeastStage.width()) &&
        sizeBeside(0.5 * room.width()) > 0.99 * sizeBeside(width))
        width = 0.5 * room.width();

    const bool roomyUnder = over.height() >= look.px(kLeastStage.height());
    const double left = (room.width() - width) / (viewModel.beside ? 1.6 : 1);
    const bool roomyBeside =
        left >= look.px(kLeastStage.width()) || (left >= look.px(280) && sizeBeside(width) > 0.9 * sizeBeside(0));
    const bool beside =
        roomyBeside != roomyUnder ? roomyBeside : sizeBeside(width) > 1.15 * sizeOn(viewModel, over, look);
    const double share = beside ? 1 - width / room.width() : 1 - height / room.height();
    return {beside, std::max(0.4, share), roomyUnder || roomyBeside};
}

} // namespace arcwise
