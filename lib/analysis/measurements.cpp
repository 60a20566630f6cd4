#include "analysis/measurements.h"

#include "core/parse_value.h"
#include "core/tr.h"

#include <QHash>
#include <QRegularExpression>

namespace arcwise {
namespace {

QString withoutAccents(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toLower();
    plain.removeIf([](QChar character) { return character.isMark(); });
    return plain.simplified();
}

QString unitFromWord(const QString& word) {
    static const QRegularExpression second("^(sec.*|segundos?|seg|秒)$");
    static const QRegularExpression metre("^(centi|milli|mili|kilo)?(met(er|re|ro)s?)$");
    static const QHash<QString, QString> others{{"米", "m"},      {"公尺", "m"},  {"厘米", "cm"},        {"公分", "cm"},
                                                {"毫米", "mm"},   {"毫秒", "ms"}, {"feet", "ft"},        {"inch", "in"},
                                                {"inches", "in"}, {"msec", "ms"}, {"milliseconds", "ms"}};
    if (second.match(word).hasMatch())
        return "s";
    if (const QRegularExpressionMatch match = metre.match(word); match.hasMatch())
        return match.captured(1).left(1) + "m";
    return others.value(word, word);
}

bool isKnownUnit(const QString& unit) {
    return typedUnitSize(unit, Unit::Metre) || typedUnitSize(unit, Unit::Second) || unit == "px" ||
           unit.startsWith("pixel");
}

struct Heading {
    QString name;
    QString unit;
};

/// Splits "Time (s)", "t [s]", "t/s", "t_s" and "x in cm".
Heading splitHeading(const QString& written) {
    static const QRegularExpression bracketed(R"(^(.*?)[(\[]\s*(?:(?:in|en) )?([^()\[\]]*?)\s*[)\]](.*)$)");
    static const QRegularExpression trailing(R"(^(.*?)(?: in | en |\s*[/_ ,.-]\s*)([^\s_]+)$)");
    const QString text = withoutAccents(written);
    if (const QRegularExpressionMatch match = bracketed.match(text); match.hasMatch()) {
        // In "x(t)" and "Position (y)" the bracket holds no unit.
        const QString inside = match.captured(2);
        if (inside == "x" || inside == "y")
            return {text, {}};
        return {match.captured(1) + u' ' + match.captured(3), inside == "t" ? QString() : unitFromWord(inside)};
    }
    if (const QRegularExpressionMatch match = trailing.match(text);
        match.hasMatch() && isKnownUnit(unitFromWord(match.captured(2))))
        return {match.captured(1), unitFromWord(match.captured(2))};
    if (text.count(u'/') == 1)
        return {text.section(u'/', 0, 0), text.section(u'/', 1).trimmed()};
    return {text, {}};
}

bool isRateHeading(const QString& written) {
    static const QRegularExpression rate(
        R"(veloc|vitesse|speed|ac+el|速度|速率|momentum|force|energ|(m|ft|px)\s*(/\s*s|[.·]?s-)|((^|[^a-z])[va]|^p)[_ {]*[xyz]($|[^a-z]))");
    return rate.match(withoutAccents(written)).hasMatch();
}

ColumnRole roleOf(const QString& written) {
    const auto words = [](const char* latin, const char* chinese) {
        return QRegularExpression(QString("(^|[^a-z])(%1)($|[^a-z])|%2").arg(latin, chinese));
    };
    static const std::array<std::pair<ColumnRole, QRegularExpression>, 5> patterns{
        {{ColumnRole::X, words("x|posx|xpos|positionx|xposition", "横坐标|橫坐標")},
         {ColumnRole::Y, words("y|posy|ypos|positiony|yposition", "纵坐标|縱坐標")},
         {ColumnRole::Time, words("t|time|times|timestamp|temps|tiempo|instant|duree|seconds", "时间|時間|时刻|時刻")},
         {ColumnRole::X, words("horizontale?|abscisse|abscisa|distance|distancia", "水平")},
         {ColumnRole::Y,
          words("h|height|hauteur|altura|altitude?|verticale?|ordonnee|ordenada", "高度|竖直|豎直|垂直|鉛直")}}};
    if (isRateHeading(written))
        return ColumnRole::Skip;
    const QString name = splitHeading(written).name.section(u':', -1);
    for (const auto& [role, pattern] : patterns)
        if (pattern.match(name).hasMatch())
            return role;
    return ColumnRole::Skip;
}

bool hasNumbers(const NumberTable::Column& column) {
    return std::ranges::any_of(column.values, [](double value) { return !std::isnan(value); });
}

/// The header row that names most columns, or -1.
int namingRow(const NumberTable& table) {
    int best = -1;
    std::ptrdiff_t bestCount = 0;
    for (int row = 0; row < table.columns[0].headings.size(); ++row) {
        const auto count = [&](const auto& test) {
            return std::ranges::count_if(table.columns,
                                         [&](const NumberTable::Column& column) { return test(column.headings[row]); });
        };
        const std::ptrdiff_t filled = count([](const QString& text) { return !text.isEmpty(); });
        const std::ptrdiff_t named =
            count([](const QString& text) { return roleOf(text) != ColumnRole::Skip || isRateHeading(text); });
        // A row that heads every column counts even in unknown words, so that its columns are not guessed.
        const std::ptrdiff_t units =
            count([](const QString& text) { return splitHeading(text).name.trimmed().isEmpty() || isKnownUnit(text); });
        const bool headsAll =
            filled >= std::ranges::count_if(table.columns, hasNumbers) && units < std::ssize(table.columns);
        const std::ptrdiff_t score = filled < 2 ? 0 : 2 * named + (headsAll ? 1 : 0);
        if (score > 0 && score >= bestCount)
            best = row;
        bestCount = std::max(bestCount, score);
    }
    return best;
}

struct Source {
    const NumberTable::Column* column = nullptr;
    double scale = 1;

    double at(size_t row) const { return column ? column->values[row] * scale : 0; }
};

Expected<Source> sourceOf(const NumberTable& table, const TableMeaning& meaning, ColumnRole role) {
    const QString name = role == ColumnRole::Time ? "t" : role == ColumnRole::X ? "x" : "y";
    if (std::ranges::count(meaning.roles, role) > 1)
        return unmet(Tr::tr("more than one column could be %1. Say which (--columns)").arg(name));
    const auto found = std::ranges::find(meaning.roles, role);
    if (found == meaning.roles.end()) {
        if (role == ColumnRole::X)
            return Source{};
        if (role == ColumnRole::Time)
            return unmet(
                Tr::tr("it has no time column that can be recognised. Say what each column holds (--columns t,x,y)"));
        const bool rates = std::ranges::any_of(
            table.columns, [](const NumberTable::Column& column) { return isRateHeading(column.headings.join(u' ')); });
        return unmet(rates ? Tr::tr("it has velocities or accelerations but no position y, which a fit needs")
                           : Tr::tr("it has no position column y that can be recognised. Say what each column holds "
                                    "(--columns t,x,y)"));
    }
    const auto index = found - meaning.roles.begin();
    if (index >= std::ssize(table.columns))
        return unmet(
            Tr::tr("it has only %n columns, so there is none for %1", nullptr, static_cast<int>(table.columns.size()))
                .arg(name));
    const NumberTable::Column& column = table.columns[index];
    if (column.badLine > 0)
        return unmet(
            Tr::tr("line %1: “%2” in column %3 is not a number").arg(column.badLine).arg(column.badCell, name));
    const bool isTime = role == ColumnRole::Time;
    std::optional<double> scale = isTime ? meaning.timeUnit : meaning.lengthUnit;
    const QString unit = meaning.units.value(index);
    if (!scale)
        scale = unit.isEmpty() ? 1 : typedUnitSize(unit, isTime ? Unit::Second : Unit::Metre);
    if (!scale)
        return unmet(Tr::tr("the unit “%1” of column %2 is not known. Choose its unit (%3)")
                         .arg(unit, name, isTime ? "--time-unit" : "--unit"));
    return Source{&column, *scale};
}

} // namespace

TableMeaning guessMeaning(const NumberTable& table) {
    TableMeaning meaning;
    const int row = namingRow(table);
    std::vector<size_t> filled;
    for (const NumberTable::Column& column : table.columns) {
        if (hasNumbers(column))
            filled.push_back(meaning.roles.size());
        QString unit = row < 0 ? QString() : splitHeading(column.headings[row]).unit;
        ColumnRole role =
            row < 0 || (!hasNumbers(column) && column.badLine == 0) ? ColumnRole::Skip : roleOf(column.headings[row]);
        for (qsizetype below = row < 0 ? std::max<qsizetype>(0, column.headings.size() - 1) : row + 1;
             below < column.headings.size() && unit.isEmpty(); ++below) {
            const Heading heading = splitHeading(column.headings[below]);
            unit = heading.name.trimmed().isEmpty()          ? heading.unit
                   : isKnownUnit(unitFromWord(heading.name)) ? unitFromWord(heading.name)
                                                             : QString();
            if (row >= 0 && isRateHeading(column.headings[below]))
                role = ColumnRole::Skip;
        }
        meaning.roles.push_back(role);
        meaning.units << (column.suffix.isEmpty() ? unit : column.suffix.toLower());
    }
    if (row < 0 && (filled.size() == 2 || filled.size() == 3)) {
        meaning.roles[filled[1]] = ColumnRole::X;
        meaning.roles[filled.front()] = ColumnRole::Time;
        meaning.roles[filled.back()] = ColumnRole::Y;
    }
    return meaning;
}

Expected<std::vector<ColumnRole>> readRoles(const QString& list) {
    const QStringList names{"-", "t", "x", "y"};
    std::vector<ColumnRole> roles;
    for (const QString& name : list.toLower().split(u',')) {
        if (!names.contains(name.trimmed()))
            return unknownName(Tr::tr("column"), name, names);
        roles.push_back(static_cast<ColumnRole>(names.indexOf(name.trimmed())));
    }
    return roles;
}

Expected<Measurements> interpret(const NumberTable& table, const TableMeaning& meaning, QStringList& warnings) {
    const Expected<Source> t = sourceOf(table, meaning, ColumnRole::Time);
    const Expected<Source> x = sourceOf(table, meaning, ColumnRole::X);
    const Expected<Source> y = sourceOf(table, meaning, ColumnRole::Y);
    for (const Expected<Source>* source : {&t, &x, &y})
        if (!*source)
            return source->problem();
    Measurements measurements{.hasX = x->column != nullptr};
    QList<Measured>& points = measurements.points;
    double direction = 0;
    for (size_t row = 0; row < table.lines.size(); ++row) {
        const Measured point{t->at(row), x->at(row), y->at(row)};
        if (std::isnan(point.t + point.x + point.y) || meaning.rowsLeftOut.contains(row))
            continue;
        const double advance = points.isEmpty() ? 0 : point.t - points.last().t;
        if (advance * direction < 0)
            return unmet(Tr::tr("line %1: the time turns back. The header may be wrong, or there may be two throws. "
                                "Say what each column holds (--columns t,x,y)")
                             .arg(table.lines[row]));
        if (direction == 0)
            direction = advance;
        points << point;
    }
    if (points.size() < 4 || direction == 0)
        return unmet(Tr::tr("it has too few points: %n complete rows, where a fit needs 4 at different times", nullptr,
                            static_cast<int>(points.size())));
    if (direction < 0)
        std::ranges::reverse(points);
    const double zero = meaning.timeZero ? *meaning.timeZero * t->scale : points.first().t;
    for (Measured& point : points)
        point.t -= zero;
    warnings << table.warnings;
    if (const qsizetype gaps = std::ssize(table.lines) - points.size() - std::ssize(meaning.rowsLeftOut); gaps > 0)
        warnings << Tr::tr("Rows left out for an empty cell: %1.").arg(gaps);
    if (measurements.hasX && x->scale != y->scale)
        warnings << Tr::tr("x and y were read in different units, as the header has them.");
    if (!measurements.hasX)
        warnings << Tr::tr("There is no x column, so the motion is taken to be vertical.");
    return measurements;
}

QString withoutFlags(QString message) {
    return message.remove(QRegularExpression(R"(\s*[(（]--[^)）]*[)）])"));
}

Measurements remapped(Measurements measurements, const Remap& remap) {
    for (Measured& point : measurements.points) {
        const Vec3 moved = remap.xAxis * point.x + remap.yAxis * point.y;
        point = {point.t * remap.timeScale, moved.x, moved.y, point.used};
    }
    return measurements;
}

QList<Measured> thinned(const QList<Measured>& points, int count) {
    if (points.size() <= count)
        return points;
    QList<Measured> few;
    for (qsizetype i = 0; i < count; ++i)
        few << points[i * (points.size() - 1) / (count - 1)];
    return few;
}

} // namespace arcwise
