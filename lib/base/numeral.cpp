#include "base/numeral.h"

#include "base/tr.h"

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

} // namespace arcwise
