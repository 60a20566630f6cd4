
#include "analysis/value_table.h"

namespace arcwise {

namespace {

QString headingOf(const QString& id, Unit unit, const Format& format) {
    return unit == Unit::None ? id : id + " (" + format.symbol(unit) + u')';
}

} // namespace

ValueTable motionTable(const Run& run, const TableTimes& times, const Format& format) {
    QStringList headings;
    for (const Channel& channel : run.model().channels)
        headings << headingOf(channel.id, channel.unit, format);
    // A row's cells come one after another, and share one state.
    return {headings, times.rows,
            [run, times, format, last = std::optional<std::pair<qsizetype, State>>()](qsizetype row,
                                                                                      qsizetype column) mutable {
                if (!last || last->first != row)
                    last.emplace(row, run.motion.at(times.at(static_cast<int>(row))));
                return format.shown(run.channel(static_cast<int>(column), last->second),
                                    run.model().channels[column].unit);
            }};
}

ValueTable plainMotionTable(const Run& run, const TableTimes& times) {
    ValueTable table = motionTable(run, times, {});
    table.headings = idsOf(run.model().channels);
    return table;
}

ValueTable measuredTable(const Measurements& measurements, const Format& format) {
    struct Column {
        QString id;
        Unit unit;
        double Measured::* part;
    };
    std::vector<Column> columns{{"t", Unit::Second, &Measured::t},
                                {"x", Unit::Metre, &Measured::x},
                                {"y", Unit::Metre, &Measured::y},
                                {"vx", Unit::Speed, &Measured::x},
                                {"vy", Unit::Speed, &Measured::y}};
    std::erase_if(columns, [&](const Column& column) { return !measurements.hasX && column.part == &Measured::x; });
    QStringList headings;
    for (const Column& column : columns)
        headings << headingOf(column.id, column.unit, format);
    if (!std::ranges::all_of(measurements.points, &Measured::used))
        headings << "used";
    return {headings, measurements.points.size(),
            [points = measurements.points, columns, format](qsizetype row, qsizetype index) {
                if (index == std::ssize(columns))
                    return points[row].used ? 1.0 : 0.0;
                const Column& column = columns[index];
                if (column.unit != Unit::Speed)
                    return format.shown(points[row].*column.part, column.unit);
                const QList<Measured> velocity = velocitiesOf(points.mid(row - 1, 3));
                return velocity.isEmpty() ? std::nan("") : format.shown(velocity[0].*column.part, column.unit);
            }};
}

} // namespace arcwise
