#include "core/parse_value.h"

#include "algebra/arithmetic.h"
#include "core/tr.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace arcwise {
namespace {

bool isGrouped(const QString& digits, QChar mark) {
    const QStringList groups = digits.split(mark);
    return groups.size() > 1 && !groups[0].isEmpty() && groups[0].size() <= 3 && !groups[0].startsWith(u'0') &&
           std::all_of(groups.begin() + 1, groups.end(), [](const QString& group) { return group.size() == 3; });
}

} // namespace

Expected<QString> plainDigits(QString digits, const std::optional<Format>& format) {
    if (digits.contains(u',') && digits.contains(u'.')) {
        const qsizetype point = std::max(digits.lastIndexOf(u','), digits.lastIndexOf(u'.'));
        const QChar group = digits[point] == u',' ? u'.' : u',';
        if (isGrouped(digits.left(point), group))
            digits.remove(group);
    } else if (format && format->decimalPoint == u',' && isGrouped(digits, u'.')) {
        digits.remove(u'.');
    } else if (isGrouped(digits, u',')) {
        const QString whole = QString(digits).remove(u',');
        if (digits.count(u',') > 1 || (format && format->decimalPoint != u','))
            return whole;
        if (!format)
            return invalid(Tr::tr("“%1” could mean %2 or %3: write one of those")
                               .arg(digits, whole, exactNumber(whole.toDouble() / 1000)));
    }
    return digits.replace(u',', u'.');
}

qsizetype editDistance(const QString& a, const QString& b) {
    QList<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j < row.size(); ++j)
            diagonal =
                std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
    return row.last();
}

namespace {

/// One number, with a unit or without.
Expected<double> plainValue(const QString& text, Unit unit, const std::optional<Format>& format) {
    static const QRegularExpression pattern(
        R"(^([+-]?)\s*([\d.,]+)(?:(?:[eE]|\s*[×x*]\s*10\^?)([+-]?\d+))?\s*(\D.*)?$)");
    static const QRegularExpression groupSpace(R"((?<=\d) (?=\d{3}(?!\d)))");
    QString clean = withoutSuperscripts(text).replace(u'º', u'°').normalized(QString::NormalizationForm_KC).trimmed();
    clean.replace(u'−', u'-').replace(u'–', u'-').remove(groupSpace);
    const QRegularExpressionMatch match = pattern.match(clean);
    const auto notNumber = [&] { return invalid(Tr::tr("“%1” is not a finite number").arg(text.left(40))); };
    if (!match.hasMatch())
        return notNumber();
    const Expected<QString> digits = plainDigits(match.captured(2), format);
    if (!digits)
        return digits.problem();
    bool ok = false;
    const QString exponent = match.captured(3).isEmpty() ? QString() : u'e' + match.captured(3);
    const double number = (match.captured(1) + *digits + exponent).toDouble(&ok);
    const QString typedUnit = match.captured(4);
    const std::optional<double> size =
        typedUnit.isEmpty() ? unitSize(unit, format.value_or(Format{}).system) : typedUnitSize(typedUnit, unit);
    if (ok && !size)
        return invalid(
            unit == Unit::None
                ? Tr::tr("it takes no unit, but has “%1”").arg(typedUnit)
                : Tr::tr("“%1” is not one of its units (%2)").arg(typedUnit, unitSpellings(unit).join(", ")));
    if (!ok || !size || !std::isfinite(number * *size))
        return notNumber();
    return number * *size + 0.0;
}

} // namespace

Expected<double> parseValue(const QString& text, Unit unit, const std::optional<Format>& format) {
    static const QRegularExpression arithmetic(R"([-−+*·×÷^(√π½¼¾⅓⅔]|/\s*[\dp]|pi|sqrt|sin|cos|tan|ln|\d[²³])");
    Expected<double> plain = plainValue(text, unit, format);
    // Two signs in front are a slip, and no sum.
    if (plain || text.contains(QRegularExpression(R"(^\s*[-−+]{2})")))
        return plain;
    Expected<double> worked = workOut(text, unit, format);
    // The message is that of whichever the user seems to have meant. A sign in front makes no sum.
    const bool isSum = text.trimmed().mid(1).contains(arithmetic) ||
                       text.contains(QRegularExpression(R"(^\s*(?:[(√]|sqrt|sin|cos|tan))"));
    return worked || isSum ? worked : plain;
}

Problem unknownName(const QString& what, const QString& name, const QStringList& known) {
    const QString typed = name.left(60);
    const auto distance = [&](const QString& candidate) { return editDistance(typed.toLower(), candidate); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    QString message = Tr::tr("Unknown %1 “%2”.").arg(what, typed);
    if (nearest != known.end() && distance(*nearest) <= std::max<qsizetype>(2, nearest->size() / 2))
        message += u' ' + Tr::tr("Did you mean “%1”?").arg(*nearest);
    return invalid(message + u' ' + Tr::tr("Choose from: %1.").arg(known.join(", ")));
}

} // namespace arcwise
