// Measured positions, laid over the stage and the charts.
#include "lesson/features/built_in.h"

#include <QJsonArray>

namespace arcwise {

namespace {

Measurements measurementsFrom(const JsonCursor& json) {
    json.keys({"name", "has_x", "points"});
    Measurements measurements{json["name"].text(), {}, !json["has_x"] || json["has_x"].flag()};
    constexpr Interval allowed{-1e30, 1e30};
    for (const JsonCursor& row : json["points"].items(1'000'000)) {
        const std::vector<JsonCursor> cells = row.items(4);
        if (cells.size() < 3) {
            row.fail(Tr::tr("it must hold t, x and y."));
            break;
        }
        const Measured point{cells[0].number(allowed), cells[1].number(allowed), cells[2].number(allowed),
                             cells.size() < 4 || cells[3].flag()};
        if (!measurements.points.isEmpty() && point.t < measurements.points.last().t)
            row.fail(Tr::tr("the times must not decrease."));
        measurements.points << point;
    }
    if (measurements.points.isEmpty())
        json["points"].fail(Tr::tr("it must not be empty."));
    return measurements;
}

/// Positions as measured, and velocities from the differences to both neighbours.
std::optional<Series> measuredSeries(const Measurements& measurements, const Channel& channel) {
    const bool across = channel.plays(Role::X) || channel.plays(Role::VelocityX);
    const bool isPosition = channel.plays(Role::X) || channel.plays(Role::Y);
    if (across ? !measurements.hasX : !channel.plays(Role::Y) && !channel.plays(Role::VelocityY))
        return {};
    QList<Measured> points = thinned(measurements.points, 300);
    points.removeIf([](const Measured& point) { return !point.used; });
    const double Measured::* part = across ? &Measured::x : &Measured::y;
    Series series{channel, {}, Series::Style::Dots};
    for (qsizetype i = 0; i < points.size(); ++i) {
        if (isPosition)
            series.samples.push_back({points[i].t, points[i].*part});
        else if (i > 0 && i + 1 < points.size() && points[i + 1].t > points[i - 1].t)
            series.samples.push_back(
                {points[i].t, (points[i + 1].*part - points[i - 1].*part) / (points[i + 1].t - points[i - 1].t)});
    }
    return series;
}

class MeasurementsFeature : public FieldFeature<&Slide::measurements> {
public:
    QString name() const override { return Tr::tr("the measurements"); }
    QStringList keys() const override { return {"measurements"}; }

    void read(const JsonCursor& json, Slide& slide) const override {
        const JsonCursor data = json["measurements"];
        if (!data)
            return;
        if (!takesMeasurements(slide.model()))
            requireThrown(data, slide);
        slide.measurements = measurementsFrom(data);
    }

    void write(const Slide& slide, QJsonObject& json) const override {
        const Measurements& measurements = *slide.measurements;
        QJsonArray points;
        for (const Measured& point : measurements.points)
            points.append(point.used ? QJsonArray{point.t, point.x, point.y}
                                     : QJsonArray{point.t, point.x, point.y, false});
        json["measurements"] =
            QJsonObject{{"name", measurements.name}, {"has_x", measurements.hasX}, {"points", points}};
    }

    void show(const Showing& showing, Contribution& out) const override {
        if (!showing.slide.measurements)
            return;
        const Measurements& measurements = *showing.slide.measurements;
        Mark used{.hue = Hue::Other, .quantity = "data", .given = true, .framed = true};
        Mark unused{.hue = Hue::Muted, .quantity = "data", .dash = 1, .given = true};
        for (const Measured& point : thinned(measurements.points, 300))
            (point.used ? used : unused).points.push_back({point.x, point.y});
        out.scene = {{used, unused}};
        out.pointsOn = [measurements](const Channel& channel) { return measuredSeries(measurements, channel); };
        const double miss = rmsDistance(
            thinned(measurements.points, 2000), [&](double t) { return showing.run.motion.at(t); }, measurements.hasX);
        out.findings.push_back(
            {Finding::Topic::Data,
             Tr::tr("%1: the current run is off by %2 (rms).").arg(measurements.name, showing.metres(miss))});
    }
};

} // namespace

const Feature& measurementsFeature() {
    static const MeasurementsFeature feature;
    return feature;
}

} // namespace arcwise
