#include "lesson/slide/chart_kinds.h"

#include "base/suggestions.h"
#include "base/tr.h"
#include "lesson/slide/feature.h"

namespace arcwise {
namespace {

std::optional<Channel> squareOf(const Channel& channel) {
    static const std::map<Unit, Unit> squares{
        {Unit::Metre, Unit::SquareMetre}, {Unit::Second, Unit::SquareSecond}, {Unit::Speed, Unit::SquareSpeed}};
    if (!squares.contains(channel.unit))
        return {};
    //: Such as "Speed squared"
    const Label label = ModelTr::trLabel("%1 squared").arg(channel.label);
    return Channel{
        {channel.id + kSquared, channel.symbol + kSquared, squares.at(channel.unit), label, channel.hue},
        [value = channel.value](const State& state, const Values& values) { return squared(value(state, values)); }};
}

/// A button cannot set a subscript, so v_y is written vy.
QString switchName(const Channel& channel) {
    return plainSymbol(channel.symbol).remove(u'_');
}

Expected<Channel> readChannel(const QString& id, const Model& model) {
    if (const std::optional<Channel> channel = plottableChannel(model, id))
        return *channel;
    if (id.endsWith(kSquared) && plottableChannel(model, withoutSquare(id)))
        return invalid(Tr::tr("“%1” cannot be plotted. Only a length, a time or a velocity can be squared.").arg(id));
    return unknownName(Tr::tr("quantity"), id, idsOf(model.channels));
}

} // namespace

std::vector<ChartKind> allChartsOf(const Model& model) {
    std::vector<ChartKind> charts = model.display.charts;
    for (const Channel& channel : model.channels)
        if (channel.role != Role::Time && indexOf(charts, channel.id) < 0)
            charts.push_back({channel.id, channel.label, {channel.id}});
    QStringList energies;
    for (const Role role : {Role::KineticEnergy, Role::PotentialEnergy, Role::TotalEnergy})
        if (const Channel* energy = model.channel(role))
            energies << energy->id;
    if (!energies.isEmpty())
        charts.push_back({kEnergyBars, ModelTr::trLabel("Energy bars"), energies});
    return charts;
}

std::vector<Channel> plottableChannels(const Model& model) {
    std::vector<Channel> channels = model.channels;
    for (const Channel& channel : model.channels)
        if (const std::optional<Channel> square = squareOf(channel))
            channels.push_back(*square);
    return channels;
}

std::optional<Channel> plottableChannel(const Model& model, const QString& id) {
    const int index = indexOf(model.channels, withoutSquare(id));
    if (index < 0)
        return {};
    return id.endsWith(kSquared) ? squareOf(model.channels[index]) : model.channels[index];
}

Expected<ChartKind> readChartKind(const QString& id, const Model& model) {
    if (const int index = indexOf(model.display.charts, id); index >= 0)
        return model.display.charts[index];
    if (!id.contains(u':') && !id.contains(u'+') && !id.endsWith(kSquared)) {
        const std::vector<ChartKind> ready = allChartsOf(model);
        const int index = indexOf(ready, id);
        return index < 0 ? Expected<ChartKind>(unknownName(Tr::tr("chart"), id, idsOf(ready))) : ready[index];
    }
    ChartKind kind{.id = id, .label = {}, .channels = id.section(u':', 0, 0).split(u'+')};
    if (kind.channels.removeDuplicates() > 0 || kind.channels.size() > kMostCurves)
        return invalid(Tr::tr("A chart can show up to %1 quantities, each of them once.").arg(kMostCurves));
    const Expected<Channel> against =
        readChannel(id.contains(u':') ? id.section(u':', 1) : model.idOf(Role::Time), model);
    if (!against)
        return against.problem();
    QStringList symbols;
    for (const QString& each : kind.channels) {
        const Expected<Channel> channel = readChannel(each, model);
        if (!channel)
            return channel.problem();
        if (const Channel first = *plottableChannel(model, kind.channels[0]); channel->unit != first.unit)
            return invalid(Tr::tr("“%1” and “%2” cannot share an axis, because their units differ.")
                               .arg(first.label, channel->label));
        symbols << switchName(*channel);
    }
    kind.against = against->role == Role::Time ? QString() : against->id;
    //: The name of a chart, such as "v against y"
    kind.label = ModelTr::trLabel("%1 against %2").arg(symbols.join(", "), switchName(*against));
    return kind;
}

QString chartIdFor(const QStringList& channels, const QString& against, const Model& model) {
    for (const ChartKind& ready : allChartsOf(model))
        if (against == model.idOf(Role::Time) && ready.channels == channels && ready.id != kEnergyBars)
            return ready.id;
    return channels.join(u'+') + u':' + against;
}

QStringList pictureIds(const Model& model, const QStringList& candidates) {
    QStringList ids = idsOf(allChartsOf(model)) << kStagePicture;
    for (const Feature* feature : features())
        ids << feature->chartIds();
    // The candidates may come from a file, whose further ones are then refused.
    for (const QString& id : candidates.mid(0, 1000))
        if (!ids.contains(id) && readChartKind(id, model))
            ids << id;
    return ids;
}

} // namespace arcwise
