#include "core/parse_value.h"

#include "algebra/amount.h"
#include "algebra/phrasing.h"
#include "core/tr.h"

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

Expected<double> parseValue(const QString& text, Unit unit, const std::optional<Format>& format) {
    const QString entry = plainEntry(text, unit);
    if (const std::optional<Ambiguity> ambiguity = raisedDotIn(entry, format.value_or(Format{}).decimalPoint))
        return invalid(ambiguity->message());
    const Expected<Amount> amount = readAmount(entry, unit, format);
    if (!amount)
        return amount.problem();
    if (const std::optional<double> value = amount->value())
        return *value;
    return invalid(wrongUnitMessage(amount->unit, unit));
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
