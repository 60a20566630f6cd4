#include "tables/headings.h"

#include "base/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <span>

namespace arcwise {
namespace {

QString withoutAccents(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toLower();
    plain.removeIf([](QChar character) { return character.isMark(); });
    return plain.simplified();
}

QString unitFromWord(const QString& word) {
    static const QRegularExpression second("^(se[ck].*|segundos?|seg|sn|秒|с|сек.*)$");
    static const QRegularExpression metre("^(centi|milli|mili|kilo)?(met(er|re|ro|ri)s?)$");
    static const QHash<QString, QString> others{
        {"米", "m"},    {"公尺", "m"},  {"厘米", "cm"},   {"公分", "cm"},       {"毫米", "mm"},         {"毫秒", "ms"},
        {"feet", "ft"}, {"inch", "in"}, {"inches", "in"}, {"msec", "ms"},       {"milliseconds", "ms"}, {"м", "m"},
        {"см", "cm"},   {"мм", "mm"},   {"мс", "ms"},     {"zentimeter", "cm"}, {"microseconds", "us"}, {"usec", "us"},
        {"微秒", "us"}};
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

/// `whole` words stand apart from other letters. `anywhere` is for scripts with no spaces, and for stems.
QRegularExpression words(const char* whole, const char* anywhere) {
    return QRegularExpression(withoutAccents(QString("(^|[^a-zа-я])(%1)($|[^a-zа-я])|%2").arg(whole, anywhere)));
}

QString nameIn(const QString& written) {
    return splitHeading(written).name.section(u':', -1);
}

ColumnRole roleOf(const QString& written) {
    static const std::array<std::pair<ColumnRole, QRegularExpression>, 5> patterns{
        {{ColumnRole::X, words("x|х|posx|xpos|positionx|xposition", "横坐标|橫坐標|橫座標")},
         {ColumnRole::Y, words("y|у|posy|ypos|positiony|yposition", "纵坐标|縱坐標|縱座標")},
         {ColumnRole::Time, words("t|time|times|timestamp|temps|tiempo|instant|duree|seconds|"
                                  "zeit|tempo|tijd|tid|aika|czas|cas|zaman|waktu|время|час",
                                  "时间|時間|时刻|時刻|시간|χρόνος")},
         {ColumnRole::X,
          words("horizontale?|abscisse|abscisa|distance|distancia|alcance|portee|weite|orizzontale", "水平|수평")},
         {ColumnRole::Y,
          words("h|height|hauteur|altura|altitude?|verticale?|ordonnee|ordenada|"
                "höhe|hoehe|altezza|hoogte|höjd|højde|høyde|korkeus|wysokość|výška|yükseklik|высота|висота",
                "高度|竖直|豎直|垂直|鉛直|高さ|높이")}}};
    if (isRateHeading(written))
        return ColumnRole::Skip;
    for (const QString name = nameIn(written); const auto& [role, pattern] : patterns)
        if (pattern.match(name).hasMatch())
            return role;
    return ColumnRole::Skip;
}

/// A column with numbers in it that is not a velocity.
struct Candidate {
    size_t index;
    QString name;
};

void findTime(TableMeaning& meaning, const std::vector<Candidate>& columns) {
    static const QRegularExpression counter =
        words("frames?|bild|image|imagen|fotograma|cuadro|quadro|кадр", "帧|幀|影格|フレーム");
    for (const bool counted : {false, true}) {
        if (std::ranges::count(meaning.roles, ColumnRole::Time) > 0)
            return;
        for (const auto& [i, name] : columns) {
            QString& unit = meaning.units[static_cast<qsizetype>(i)];
            if (meaning.roles[i] != ColumnRole::Skip ||
                !(counted ? name.contains(counter) : !unit.isEmpty() && typedUnitSize(unit, Unit::Second)))
                continue;
            meaning.roles[i] = ColumnRole::Time;
            unit = counted ? kFrameUnit : unit;
        }
    }
}

/// Whether a column that has no role yet is a position, by its unit or else by its name.
bool isPosition(const Candidate& column, const TableMeaning& meaning) {
    static const QRegularExpression position =
        words("z|s|d|pos|posi[a-z]*|ort|weg|strecke|displacement|положение", "位置|位移|距离|距離");
    const QString& unit = meaning.units[static_cast<qsizetype>(column.index)];
    return unit.isEmpty() ? column.name.contains(position) : typedUnitSize(unit, Unit::Metre).has_value();
}

/// Its heading says nothing that is known: no role, no position, no count of rows, and no unit of something else.
bool isUnlabelled(const Candidate& column, const TableMeaning& meaning) {
    static const QRegularExpression counter = words("n|no|nr|i|index|id|row|point|sample|frames?", "#");
    return meaning.roles[column.index] == ColumnRole::Skip && !isPosition(column, meaning) &&
           !column.name.contains(counter) && !namesAUnit(meaning.units[static_cast<qsizetype>(column.index)]);
}

/// Three columns are t, x, y and two are t, y, unless a heading says otherwise.
void assignByPlace(TableMeaning& meaning, const std::vector<Candidate>& columns) {
    using enum ColumnRole;
    const std::vector<ColumnRole> usual = columns.size() == 2 ? std::vector{Time, Y} : std::vector{Time, X, Y};
    const auto fits = [&](const Candidate& column, ColumnRole role) {
        const ColumnRole named = meaning.roles[column.index];
        return named == role || isUnlabelled(column, meaning) ||
               (named == Skip && role != Time && isPosition(column, meaning));
    };
    if (std::ranges::equal(columns, usual, fits))
        for (size_t i = 0; i < usual.size(); ++i)
            meaning.roles[columns[i].index] = usual[i];
}

/// How far a column's middle value lies from the line between its ends, as a share of its range.
double bendOf(const std::vector<double>& values, const std::vector<double>& times) {
    std::vector<size_t> rows;
    Interval range;
    for (size_t row = 0; row < values.size() && (rows.empty() || !(times[row] < times[rows.back()])); ++row)
        if (!std::isnan(values[row] + times[row])) {
            rows.push_back(row);
            range.include(values[row]);
        }
    if (rows.size() < 3)
        return 0;
    const auto [first, middle, last] = std::array{rows.front(), rows[rows.size() / 2], rows.back()};
    const double share = (times[middle] - times[first]) / (times[last] - times[first]);
    return (values[middle] - std::lerp(values[first], values[last], share)) / range.span();
}

/// Two heights both curve, and in the same direction. The x of a throw hardly curves.
bool fallAlike(const NumberTable& table, const TableMeaning& meaning, const std::vector<size_t>& positions) {
    const auto time = std::ranges::find(meaning.roles, ColumnRole::Time);
    std::vector<double> times(table.lines.begin(), table.lines.end());
    if (time != meaning.roles.end())
        times = table.columns[time - meaning.roles.begin()].values;
    const double first = bendOf(table.columns[positions[0]].values, times);
    const double second = bendOf(table.columns[positions[1]].values, times);
    return std::abs(first) > 0.1 && first / second > 0.5 && first / second < 2;
}

/// Among the columns that go with one time, where none is named as the height: of two positions the second is, and so
/// is a lone one. Positions that cannot be x and y are the heights of separate trials.
void findHeight(const NumberTable& table, TableMeaning& meaning, std::span<const Candidate> columns) {
    std::vector<size_t> positions;
    for (const Candidate& column : columns) {
        const ColumnRole role = meaning.roles[column.index];
        if (role == ColumnRole::Y)
            return;
        if (role == ColumnRole::X || (role == ColumnRole::Skip && isPosition(column, meaning)))
            positions.push_back(column.index);
    }
    // The other coordinate may be in a column whose heading was not understood.
    if (positions.size() == 1 &&
        std::ranges::any_of(columns, [&](const Candidate& each) { return isUnlabelled(each, meaning); }))
        return;
    if (std::ranges::none_of(positions, [&](size_t i) { return meaning.roles[i] == ColumnRole::X; }) &&
        (positions.size() > 2 || (positions.size() == 2 && fallAlike(table, meaning, positions)))) {
        for (const size_t i : positions)
            meaning.roles[i] = ColumnRole::Y;
        return;
    }
    if (positions.size() == 2 && meaning.roles[positions[1]] == ColumnRole::X)
        std::swap(positions[0], positions[1]);
    if (positions.size() == 1 || (positions.size() == 2 && meaning.roles[positions[1]] != ColumnRole::X)) {
        meaning.roles[positions.front()] = ColumnRole::X;
        meaning.roles[positions.back()] = ColumnRole::Y;
    }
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
        const bool headsAll = !table.commented.value(row) &&
                              filled >= std::ranges::count_if(table.columns, hasNumbers) &&
                              units < std::ssize(table.columns);
        const std::ptrdiff_t score =
            filled < 2 || (table.commented.value(row) && named < 2) ? 0 : 2 * named + (headsAll ? 1 : 0);
        if (score > 0 && score >= bestCount)
            best = row;
        bestCount = std::max(bestCount, score);
    }
    return best;
}

} // namespace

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
        R"(veloc|vitesse|speed|ac+el|geschwind|beschleun|snelheid|скорост|ускорен|速度|速率|momentum|force|energ|)"
        R"(м/с|(m|ft|px)\s*(/\s*s|[.·]?s-)|((^|[^a-z])[va]|^p)[_ {]*[xyz]($|[^a-z]))");
    return rate.match(withoutAccents(written)).hasMatch();
}

TableMeaning guessMeaning(const NumberTable& table) {
    TableMeaning meaning;
    const int row = namingRow(table);
    std::vector<Candidate> candidates;
    for (const NumberTable::Column& column : table.columns) {
        QString unit = row < 0 ? QString() : splitHeading(column.headings[row]).unit;
        const ColumnRole role =
            row < 0 || (!hasNumbers(column) && column.badLine == 0) ? ColumnRole::Skip : roleOf(column.headings[row]);
        bool rate = row >= 0 && isRateHeading(column.headings[row]);
        for (qsizetype below = row < 0 ? std::max<qsizetype>(0, column.headings.size() - 1) : row + 1;
             below < column.headings.size() && unit.isEmpty(); ++below) {
            const Heading heading = splitHeading(column.headings[below]);
            unit = heading.name.trimmed().isEmpty()          ? heading.unit
                   : isKnownUnit(unitFromWord(heading.name)) ? unitFromWord(heading.name)
                                                             : QString();
            rate = rate || (row >= 0 && isRateHeading(column.headings[below]));
        }
        if (!rate && hasNumbers(column))
            candidates.push_back({meaning.roles.size(), row < 0 ? QString() : nameIn(column.headings[row])});
        meaning.roles.push_back(rate ? ColumnRole::Skip : role);
        meaning.units << (column.suffix.isEmpty() ? unit : column.suffix.toLower());
    }
    if (row < 0 && (candidates.size() == 2 || candidates.size() == 3)) {
        meaning.roles[candidates[1].index] = ColumnRole::X;
        meaning.roles[candidates.front().index] = ColumnRole::Time;
        meaning.roles[candidates.back().index] = ColumnRole::Y;
    }
    if (row < 0)
        return meaning;
    findTime(meaning, candidates);
    std::vector<Candidate> unlabelled = candidates;
    std::erase_if(unlabelled, [&](const Candidate& each) { return !isUnlabelled(each, meaning); });
    if (!unlabelled.empty())
        assignByPlace(meaning, candidates);
    const auto isTime = [&](const Candidate& each) { return meaning.roles[each.index] == ColumnRole::Time; };
    if (std::ranges::count_if(candidates, isTime) < 2)
        findHeight(table, meaning, candidates);
    else
        for (auto first = candidates.begin(); first != candidates.end();) {
            const auto next = std::find_if(first + 1, candidates.end(), isTime);
            findHeight(table, meaning, {std::exchange(first, next), next});
        }
    for (const Candidate& column : unlabelled) {
        const ColumnRole role = meaning.roles[column.index];
        const QString heading = table.columns[column.index].headings[row].left(40);
        if (role != ColumnRole::Skip)
            meaning.warnings
                << Tr::tr(
                       "The heading “%1” was not recognised, so its column is taken to be %2 because of its position.")
                       .arg(heading, role == ColumnRole::Time ? "t"
                                     : role == ColumnRole::X  ? "x"
                                                              : "y");
        else if (std::ranges::count(meaning.roles, ColumnRole::X) == 0)
            meaning.warnings
                << Tr::tr("The heading “%1” was not recognised. If that column is a position, select it (--columns).")
                       .arg(heading);
    }
    return meaning;
}

} // namespace arcwise
