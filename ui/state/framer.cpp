#include "state/framer.h"

namespace arcwise {
namespace {

/// The least fraction of the axes that the content fills. The axes start to shrink when the content is below twice this
/// fraction of the reference.
constexpr double kLeastShare = 0.3;

/// The factor by which the axes shrink for content that is `share` times the size of the reference.
double shrinkFor(double share) {
    // The content then fills k + s²/4k of the axes. This parabola is k at s = 0, and joins s smoothly at 2k.
    return share > 0 && share < 2 * kLeastShare ? share / (kLeastShare + share * share / (4 * kLeastShare)) : 1;
}

/// The axis range for `content`, with `room` added around the reference. An end at zero is a floor or a wall, and gets
/// no room.
Interval withRoom(Interval reference, Interval content, double room, double shrink) {
    if (content.empty() || reference.empty())
        return content;
    const double span = reference.span();
    const Interval roomy{reference.low - (reference.low < 0 ? room * -reference.low : 0),
                         reference.high + (reference.high > 0 ? room * std::min(span, reference.high) : 0)};
    // Beyond the room, the axes stay just ahead of the content. The margin grows from zero, so that they do not jump.
    const double margin = room * span / 8;
    Interval shown{
        std::min(roomy.low,
                 content.low - (content.low < reference.low ? std::min(margin, reference.low - content.low) : 0)),
        std::max(roomy.high,
                 content.high + (content.high > reference.high ? std::min(margin, content.high - reference.high) : 0))};
    // Shrinking removes only empty space, in proportion from both ends, so the content stays in view.
    const double spare = shown.span() - content.span();
    const double kept = spare > 0 ? std::max(0.0, shrink * shown.span() - content.span()) / spare : 1;
    return {std::lerp(content.low, shown.low, kept), std::lerp(content.high, shown.high, kept)};
}

} // namespace

Box Framer::follow(const QString& key, const Box& content, bool equalScales, double room) {
    if (!m_references.contains(key) || m_references[key].size() == 0)
        m_references[key] = content;
    const Box& reference = m_references[key];
    const auto axis = [&](Interval Box::* which) {
        const double shrink = shrinkFor(equalScales ? content.size() / reference.size()
                                                    : (content.*which).span() / (reference.*which).span());
        return withRoom(reference.*which, content.*which, room, shrink);
    };
    return {axis(&Box::x), axis(&Box::y), axis(&Box::z)};
}

Box Framer::followGraph(const StageViewModel& stage) {
    if (!m_references.contains(kStagePicture))
        m_references[kStagePicture] = stage.extent;
    const Box& reference = m_references[kStagePicture];
    Box shown = reference;
    // A root may run off to infinity as a slider passes zero, so the axes follow a point only so far.
    for (const Mark& mark : stage.scene.marks)
        for (const auto& [axis, part] : {std::pair{&Box::x, &Vec3::x}, {&Box::y, &Vec3::y}})
            if (const Interval own = reference.*axis; mark.shape == Shape::Point)
                for (const double side : {-0.07, 0.07})
                    (shown.*axis)
                        .include(std::clamp(mark.points[0].*part + side * own.span(), own.at(-1.5), own.at(2.5)));
    return shown;
}

void Framer::apply(ViewModel& viewModel, bool hold) {
    // A throw's range can grow a third before the axes move. A camera and a closed path need little or no room, and the
    // answer to a question should fill the stage.
    if (!viewModel.stage.fixedExtent && viewModel.model->isGraph())
        viewModel.stage.extent = followGraph(viewModel.stage);
    else if (!viewModel.stage.fixedExtent)
        viewModel.stage.extent = follow(kStagePicture, viewModel.stage.extent, true,
                                        viewModel.model->spatial            ? 0
                                        : viewModel.reveals.steps > 0       ? 0.02
                                        : viewModel.model->abilities.ground ? 0.3
                                                                            : 0.08);
    if (viewModel.beside && !viewModel.stage.fixedExtent)
        viewModel.beside->stage.extent =
            follow("beside", viewModel.beside->stage.extent, true, viewModel.reveals.steps > 0 ? 0.02 : 0.3);
    matchScales(viewModel);
    // A schematic has coordinates of its own, so nothing carries over between it and the true motion.
    if (std::exchange(m_wasSchematic, viewModel.stage.notToScale) != viewModel.stage.notToScale) {
        m_shownStage.reset();
        m_shownSizes.clear();
        m_referenceSizes.clear();
    }
    steadyStage(viewModel, hold);
    steadyCharts(viewModel);
}

void Framer::steadyStage(ViewModel& viewModel, bool hold) {
    for (auto& [unit, size] : viewModel.stage.vectorSizes) {
        if (m_referenceSizes[unit] == 0)
            m_referenceSizes[unit] = size;
        // Arrow lengths are proportional to their values near the reference, and less sensitive further from it.
        const double ratio = size > 0 ? size / m_referenceSizes[unit] : 1;
        size = m_referenceSizes[unit] * (ratio > 1 ? (1 + ratio) / 2 : shrinkFor(ratio));
    }
    if ((hold || viewModel.pending) && m_shownStage) {
        viewModel.stage.extent = *m_shownStage;
        for (const auto& [unit, size] : m_shownSizes)
            viewModel.stage.vectorSizes[unit] = size;
    }
    m_shownStage = viewModel.stage.extent;
    m_shownSizes = viewModel.stage.vectorSizes;
}

void Framer::steadyCharts(ViewModel& viewModel) {
    for (Chart& chart : viewModel.charts) {
        if (!chart.fixed && chart.timed() && chart.steadied != Chart::Steadied::Neither) {
            // A throw's flight time grows with its sliders, so it needs room. Other models have a set duration.
            const Interval time =
                follow("time", {chart.extent.x, {}, {}}, false, viewModel.model->abilities.ground ? 0.25 : 0).x;
            const Box values = follow("chart:" + chart.id, {{}, chart.extent.y, {}}, false, 0.2);
            chart.extent = {time, chart.steadied == Chart::Steadied::Both ? values.y : chart.extent.y, {}};
        }
        if (!chart.fixed && chart.form != Chart::Form::Curves) {
            const Box steady = follow("chart:" + chart.id, chart.extent, false, 0.2);
            chart.extent = {chart.form == Chart::Form::Bars ? chart.extent.x : steady.x, steady.y, {}};
        }
        const bool waitingForData = viewModel.pending || (chart.series.empty() ? viewModel.progress.has_value()
                                                                               : chart.series[0].samples.empty());
        if (waitingForData)
            chart.extent = m_shownCharts.value(chart.id, chart.extent);
        m_shownCharts[chart.id] = chart.extent;
    }
}

} // namespace arcwise
