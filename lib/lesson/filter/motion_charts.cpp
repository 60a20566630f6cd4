#include "lesson/filter/motion_charts.h"

#include "base/tr.h"
#include "lesson/filter/filter_steps.h"

namespace arcwise {
namespace {

/// A null `x` stands for t.
Series channelSeries(const NamedTrace& named, const Channel& y, const std::optional<Channel>& x = {}) {
    const SharedTrace& trace = named.trace;
    const auto pointOf = [trace, x = x ? x->value : nullptr, y = y.value](const State& state) {
        // Adding zero turns −0 into 0.
        return Sample{x ? x(state, trace->run.values()) + 0.0 : state.t, y(state, trace->run.values()) + 0.0};
    };
    Series series{y, {}, named.main ? Series::Style::Main : Series::Style::Other, named.dash};
    if (named.keepsHue)
        series.quantity.hue = named.hue;
    series.marker = named.marker;
    std::ranges::transform(named.markedStates(), std::back_inserter(series.marked), pointOf);
    const auto wraps = [&](Sample from, Sample to) {
        return (y.unit == Unit::Degree && std::abs(to.y - from.y) > 180) ||
               (x && x->unit == Unit::Degree && std::abs(to.x - from.x) > 180);
    };
    series.samples.reserve(trace->samples.size());
    for (const State& state : trace->samples) {
        const Sample point = pointOf(state);
        // Break the line where an angle wraps round.
        if (!series.samples.empty() && wraps(series.samples.back(), point))
            series.samples.push_back({point.x, std::nan("")});
        series.samples.push_back(point);
    }
    if (named.main && x)
        series.pointAt = [trace, pointOf](double t) { return pointOf(trace->run.motion.at(t)); };
    else if (named.main)
        series.valueAt = [trace, pointOf](double t) { return pointOf(trace->run.motion.at(t)).y; };
    return series;
}

/// A feature's points or curve for a channel against t. Its square is found from the channel itself.
std::optional<Series> featureSeries(const std::function<std::optional<Series>(const Channel&)>& source,
                                    const Model& model, const QString& id) {
    const Channel channel = *plottableChannel(model, withoutSquare(id));
    std::optional<Series> series = source(channel);
    if (series && channel.id != id)
        for (Sample& sample : series->samples)
            sample.y = squared(sample.y);
    return series;
}

/// The same against another quantity, if the feature has both quantities at the same times.
std::optional<Series> featureSeries(const std::function<std::optional<Series>(const Channel&)>& source,
                                    const Model& model, const QString& id, const QString& against) {
    std::optional<Series> series = source ? featureSeries(source, model, id) : std::nullopt;
    if (!series || against.isEmpty())
        return series;
    if (withoutSquare(against) == model.idOf(Role::Time)) {
        for (Sample& sample : series->samples)
            sample.x = squared(sample.x);
        return series;
    }
    const std::optional<Series> other = featureSeries(source, model, against);
    if (!other || !std::ranges::equal(series->samples, other->samples, {}, &Sample::x, &Sample::x))
        return {};
    for (size_t i = 0; i < other->samples.size(); ++i)
        series->samples[i].x = other->samples[i].y;
    return series;
}

/// A moving observer's quantities are primed, except for the time.
Quantity seenQuantity(const Model& model, const QString& id, const SolvedSlide& solved) {
    Quantity quantity = *plottableChannel(model, id);
    if (solved.frame && quantity.unit != Unit::Second && quantity.unit != Unit::SquareSecond)
        quantity.symbol = primed(quantity.symbol);
    return quantity;
}

/// The quantity that titles the vertical axis. Several channels without a common name are listed by their symbols.
Quantity verticalQuantity(const ChartKind& kind, const Model& model, const SolvedSlide& solved) {
    const Quantity first = seenQuantity(model, kind.channels[0], solved);
    if (kind.channels.size() == 1)
        return first;
    if (indexOf(model.display.charts, kind.id) >= 0)
        return {kind.id, "", first.unit, kind.label};
    QStringList symbols;
    QStringList labels;
    for (const QString& id : kind.channels) {
        symbols << seenQuantity(model, id, solved).symbol;
        labels << plottableChannel(model, id)->label;
    }
    return {kind.id, symbols.join(", "), first.unit, labels.join(", ")};
}

Chart energyBars(const ChartKind& kind, const NamedTrace& main) {
    Chart chart{
        .id = kind.id, .x = {}, .y = {kind.id, "", Unit::Joule, ModelTr::trLabel("Energy")}, .form = Chart::Form::Bars};
    for (const QString& id : kind.channels) {
        const Channel energy = *plottableChannel(main.trace->run.model(), id);
        chart.bars.push_back(energy);
        chart.series.push_back(channelSeries({.trace = main.trace, .main = true}, energy));
    }
    return chart;
}

void addRuns(Chart& chart, const ChartKind& kind, const SolvedSlide& solved, const QString& guessLabel) {
    const std::vector<NamedTrace>& traces = solved.frame ? solved.frame->traces : solved.traces;
    for (const NamedTrace& each : std::span(solved.traces).subspan(1))
        chart.others += !each.beside                            ? 1
                        : each.beside == solved.traces[0].trace ? static_cast<int>(kind.channels.size())
                                                                : 0;
    for (auto each = traces.rbegin(); each != traces.rend(); ++each) {
        const Model& model = each->trace->run.model();
        const std::optional<Channel> x = plottableChannel(model, kind.against);
        for (const QString& id : kind.channels) {
            const std::optional<Channel> y = plottableChannel(model, id);
            if (!y || (!x && !kind.against.isEmpty()))
                continue;
            Series& series = chart.series.emplace_back(channelSeries(*each, *y, x));
            if (solved.frame)
                series.quantity.symbol = primed(series.quantity.symbol);
            if (kind.channels.size() > 1 && each->main)
                series.caption.symbol = series.quantity.symbol;
            if (each->main && !guessLabel.isEmpty()) {
                series.guess = true;
                series.dash = 1;
                series.caption.text = guessLabel;
            }
            // An additional body shares the first body's dash pattern, so it needs a caption.
            if (each->beside && !each->pinned && id == kind.channels.last())
                series.caption.text = each->label.section(u',', 0, 0);
        }
    }
}

} // namespace

Chart motionChart(const ChartKind& kind, const Slide& slide, const SolvedSlide& solved,
                  const Contributions& contributions) {
    if (kind.id == kEnergyBars)
        return energyBars(kind, (solved.frame ? solved.frame->traces : solved.traces)[0]);
    const Model& model = slide.model();
    Chart chart{kind.id, timeAxis(), verticalQuantity(kind, model, solved)};
    if (!kind.against.isEmpty()) {
        chart.x = seenQuantity(model, kind.against, solved);
        chart.form = Chart::Form::Parametric;
    }
    const Unit unit = chart.timed() ? chart.y.unit : Unit::None;
    chart.tangent = slide.display.layers.contains(kTangentLayer) && (unit == Unit::Metre || unit == Unit::Speed);
    chart.area = slide.display.layers.contains(kAreaLayer) && unit == Unit::Speed;
    addRuns(chart, kind, solved, firstGuessLabel(contributions));
    if (solved.frame)
        return chart;
    for (const auto source : {&Contribution::overlayOn, &Contribution::pointsOn})
        for (const QString& id : kind.channels)
            for (const Contribution& each : contributions)
                if (const std::optional<Series> series = featureSeries(each.*source, model, id, kind.against))
                    chart.series.push_back(*series);
    return chart;
}

Chart channelChart(const NamedTrace& trace, const QString& channel) {
    const Series series =
        channelSeries({.trace = trace.trace, .main = true}, *plottableChannel(trace.trace->run.model(), channel));
    Chart chart{.id = channel, .x = timeAxis(), .y = series.quantity, .series = {series}};
    chart.extent = extentOf(chart);
    return chart;
}

Box extentOf(const Chart& chart) {
    Box extent;
    for (const Series& series : chart.series)
        for (const Sample& sample : series.samples) {
            if (std::isfinite(sample.x))
                extent.x.include(sample.x);
            if (std::isfinite(sample.y))
                extent.y.include(sample.y);
        }
    if (extent.x.empty() || chart.form == Chart::Form::Parametric)
        extent.x.include(0);
    if (chart.form == Chart::Form::Bars)
        extent.x = {0, static_cast<double>(chart.bars.size())};
    extent.y.include(0);
    return extent;
}

} // namespace arcwise
