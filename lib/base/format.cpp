#include "base/format.h"

#include <QLocale>

#include <atomic>
#include <cmath>

namespace arcwise {
namespace {

constexpr QStringView kDigits = u"0123456789-";
constexpr QStringView kRaisedDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

std::atomic<char16_t> messageDecimalPoint = u'.';

QString replaceCharacters(QString text, QStringView from, QStringView to) {
    for (QChar& character : text)
        if (const qsizetype index = from.indexOf(character); index >= 0)
            character = to[index];
    return text;
}

/// Pads with zeros where the point lies outside the digits.
QString withPointAfter(QString digits, int count) {
    if (count <= 0)
        return "0." + QString(-count, u'0') + digits;
    return count < digits.size() ? digits.insert(count, u'.') : digits.leftJustified(count, u'0');
}

QString formatFigures(double value, int figures, bool keepZeros, QChar decimalPoint) {
    if (!std::isfinite(value))
        return QStringLiteral("—");
    if (value == 0)
        return QStringLiteral("0");
    // Round halves up even if floating-point error left them slightly low, so that a quantity always prints the same.
    const double nudge = figures < 10 ? 2e-13 : 0;
    const QString scientific = QString::number(std::abs(value) * (1 + nudge), 'e', figures - 1);
    const qsizetype split = scientific.indexOf(u'e');
    const int exponent = QStringView(scientific).mid(split + 1).toInt();
    const bool positional = exponent >= -4 && exponent < std::max(6, keepZeros ? figures : figures - 1);
    QString text = scientific.left(split);
    if (positional)
        text = withPointAfter(text.remove(u'.'), exponent + 1);
    while (!keepZeros && text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    text.replace(u'.', decimalPoint);
    if (!positional)
        text += QStringLiteral("×10") + superscript(QString::number(exponent));
    return value < 0 ? u'−' + text : text;
}

} // namespace

QString Format::number(double value) const {
    return pureNumbers ? trimmed(value, std::max(4, digits)) : formatFigures(value, digits, true, decimalPoint);
}

QString Format::trimmed(double value, int figures) const {
    return formatFigures(value, figures, false, decimalPoint);
}

ShownUnit Format::unitFor(double value, Unit unit) const {
    struct Larger {
        Unit unit;
        const char* metric;
        const char* feet;
        /// In SI.
        double from;
    };
    // Largest unit first. Each takes over where the next smaller one would need about five figures, or would sound
    // unnatural.
    static constexpr std::array<Larger, 7> larger{{{Unit::Metre, "au", "au", 1e10},
                                                   {Unit::Metre, "km", "mi", 1e4},
                                                   {Unit::Second, "yr", "yr", 6e7},
                                                   {Unit::Second, "d", "d", 172'800},
                                                   {Unit::Second, "h", "h", 7200},
                                                   {Unit::Second, "min", "min", 1000},
                                                   {Unit::Speed, "km/s", nullptr, 1e4}}};
    for (const Larger& each : larger)
        if (const char* name = system == UnitSystem::Metric ? each.metric : each.feet;
            each.unit == unit && name && std::abs(value) >= each.from)
            return {.symbol = name, .size = typedUnitSize(name, unit).value(), .large = true};
    return {.symbol = symbol(unit), .size = unitSize(unit, system)};
}

QString Format::numberIn(double value, const ShownUnit& unit) const {
    QString text = number(value / unit.size);
    if (!unit.large || text.contains(u'×'))
        return text;
    const qsizetype whole = text.contains(decimalPoint) ? text.indexOf(decimalPoint) : text.size();
    for (qsizetype at = whole - 3; at > (value < 0 ? 1 : 0); at -= 3)
        text.insert(at, decimalPoint == u',' ? u' ' : u',');
    return text;
}

QString Format::fitted(double value, Unit unit) const {
    const ShownUnit fitting = unitFor(value, unit);
    return fitting.large ? numberIn(value, fitting) + u' ' + fitting.symbol : result(value, unit);
}

QString Format::withUnit(const QString& number, Unit unit) const {
    return unit == Unit::None || unit == Unit::Degree ? number + symbol(unit) : number + u' ' + symbol(unit);
}

Format messageFormat() {
    return {.decimalPoint = messageDecimalPoint.load()};
}

QChar systemDecimalPoint() {
    return QLocale().decimalPoint() == "," ? u',' : u'.';
}

void setMessageDecimalPoint(QChar mark) {
    messageDecimalPoint = mark.unicode();
}

QString exactNumber(double value) {
    return QString::number(value + 0.0, 'g', QLocale::FloatingPointShortest);
}

double roundedToFigures(double value, int figures) {
    return QString::number(value, 'e', figures - 1).toDouble() + 0.0;
}

QString superscript(const QString& digits) {
    return replaceCharacters(digits, kDigits, kRaisedDigits);
}

QString withoutSuperscripts(const QString& text) {
    return replaceCharacters(text, kRaisedDigits, kDigits);
}

QString plainSymbol(const QString& symbol) {
    if (symbol.endsWith(kSquared))
        return plainSymbol(withoutSquare(symbol)) + u'²';
    const QString base = symbol.section(u'_', 0, 0).remove(u'*');
    const QString index = symbol.section(u'_', 1);
    if (index.isEmpty())
        return base;
    const bool startsLow = index[0].isDigit();
    return base + (startsLow ? "" : "_") + replaceCharacters(index, u"0123456789", u"₀₁₂₃₄₅₆₇₈₉");
}

} // namespace arcwise
