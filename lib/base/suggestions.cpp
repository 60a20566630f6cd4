#include "base/suggestions.h"

#include "base/tr.h"

#include <numeric>

namespace arcwise {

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
