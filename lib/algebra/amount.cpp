#include "algebra/amount.h"

#include "algebra/arithmetic.h"
#include "algebra/phrasing.h"
#include "algebra/reading.h"
#include "algebra/tape.h"
#include "base/numeral.h"
#include "base/tr.h"
#include "base/typed_unit.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

Problem notANumber(const QString& text) {
    return invalid(Tr::tr("“%1” is not a finite number").arg(text.left(40)));
}

/// Says that `typed` is not a unit of the wanted kind. The message has no full stop.
QString wrongUnitMessage(const QString& typed, Unit unit) {
    return unit == Unit::None
               ? Tr::tr("it has no unit, but “%1” was given").arg(typed.left(40))
               : Tr::tr("“%1” is not one of its units (%2)").arg(typed.left(40), unitSpellings(unit).join(", "));
}

template <typename IsUnit>
std::vector<qsizetype> startsWhere(const QString& text, IsUnit isUnit) {
    // A unit starts at the start of a word, and contains no number other than an exponent.
    static const QRegularExpression wordStart(R"((?<![A-Za-z])[A-Za-z]|(?<!\p{Han})\p{Han}|°)");
    std::vector<qsizetype> starts;
    for (const QRegularExpressionMatch& match : wordStart.globalMatch(text, std::max<qsizetype>(1, text.size() - 48)))
        if (isUnit(text.mid(match.capturedStart())))
            starts.push_back(match.capturedStart());
    return starts;
}

std::optional<double> sizeOfUnit(const QString& typed, Unit unit, const std::optional<Format>& format) {
    return typed.isEmpty() ? unitSize(unit, format.value_or(Format{}).system) : typedUnitSize(typed, unit);
}

Expected<Amount> plainAmount(const QString& text, Unit unit, const std::optional<Format>& format) {
    static const QRegularExpression pattern(
        R"(^([+-]?)\s*([\d.,]+)(?|[eE]([+-]?\d+)|\s*[×xX*·]\s*10\s*(?:\^|\*\*)\s*)"
        R"((?|[({]\s*([+-]?\d+)\s*[)}]|([+-]?\d+))|\s*[×xX*·]\s*10([⁻⁰¹²³⁴-⁹]+)|\s*[×x]\s*10(-\d+))?\s*(\D.*)?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return notANumber(text);
    const QString exponent = match.captured(3).isEmpty() ? QString() : u'e' + withoutSuperscripts(match.captured(3));
    const Expected<Numeral> numeral = readNumeral(match.captured(1) + match.captured(2) + exponent, format);
    if (!numeral)
        return numeral.problem();
    const double number = numeral->value;
    const QString typedUnit = match.captured(4);
    const std::optional<double> size = sizeOfUnit(typedUnit, unit, format);
    if (!std::isfinite(number * size.value_or(1)))
        return notANumber(text);
    if (!size && !isSomeUnit(typedUnit))
        return invalid(wrongUnitMessage(typedUnit, unit));
    return Amount{.number = number, .size = size, .unit = typedUnit, .figures = numeral->significantFigures()};
}

/// The unit begins at `split`.
Expected<Amount> calculatedAmount(const QString& text, qsizetype split, Unit unit,
                                  const std::optional<Format>& format) {
    static const QRegularExpression timesLetter(R"((?<=[\d)°]|[\d)°] )(?<!^0)[xX](?= ?[\d(√sct]))");
    const Expected<Expr> read = readFormula(text.left(split).replace(timesLetter, "×"), {.format = format});
    if (!read)
        return invalid(placedIn(text, read.problem()).message.chopped(1));
    Amount amount{.size = sizeOfUnit(text.mid(split), unit, format), .unit = text.mid(split)};
    const bool isAngle = unit == Unit::Degree && amount.size;
    const bool inRadians = isAngle && *amount.size == degrees(1);
    if (isAngle && (inRadians || *amount.size == 1)) {
        amount.calculation = asAngle(*read, amount.unit.isEmpty() ? BareAngle::ByContext
                                            : inRadians           ? BareAngle::Radians
                                                                  : BareAngle::Degrees);
        // The calculation's terms now carry their own units.
        amount = {.size = 1, .calculation = amount.calculation};
    } else {
        amount.calculation = withDegreesMarked(*read);
    }
    const double scale = isAngle && amount.unit.isEmpty() ? degrees(1) : 1;
    const std::optional<double> number = valueWith(*amount.calculation * scale, {});
    if (!number || !std::isfinite(*number * amount.size.value_or(1)))
        return notANumber(text);
    // Remove rounding error, so that π/6 is exactly 30° and is recognised as a special angle.
    amount.number =
        roundedToFigures(*number, 14) == roundedToFigures(*number, 6) ? roundedToFigures(*number, 6) : *number;
    return amount;
}

} // namespace

Expected<Amount> readAmount(const QString& text, Unit unit, const std::optional<Format>& format) {
    static const QRegularExpression twoSigns("^[-+]{2}");
    static const QRegularExpression operation(
        R"(^[(√]|^(?:sqrt|sin|cos|tan)|.(?:[-+*·×÷^(√π½¼¾⅓⅔]|/\s*[\dp]|pi|sqrt|sin|cos|tan|ln)|\d[²³])");
    Expected<Amount> plain = plainAmount(text, unit, format);
    // Two leading signs are a typing error, not a calculation.
    if (plain || text.contains(twoSigns))
        return plain;
    std::vector<qsizetype> splits = unitStarts(text, unit);
    splits.push_back(text.size());
    std::ranges::copy(startsWhere(text, isSomeUnit), std::back_inserter(splits));
    for (const qsizetype split : splits)
        if (Expected<Amount> calculated = calculatedAmount(text, split, unit, format))
            return calculated;
    // Report the error for whichever the user seems to have meant: a calculation or a plain number.
    return text.contains(operation) ? calculatedAmount(text, splits.front(), unit, format) : plain;
}

bool isSomeUnit(const QString& typed) {
    return namesAUnit(typed) || std::ranges::any_of(unitReadings(typed), [](const TypedUnit& reading) {
               return std::ranges::any_of(unitDimensions(),
                                          [&](const auto& known) { return reading.sizeAs(known.first).has_value(); });
           });
}

std::vector<qsizetype> unitStarts(const QString& text, Unit unit) {
    return startsWhere(text, [unit](const QString& rest) { return typedUnitSize(rest, unit).has_value(); });
}

QString Ambiguity::message() const {
    return Tr::tr("“%1” could mean %2 or %3. Write the one that you mean").arg(typed, asDecimal, otherwise);
}

std::optional<Ambiguity> ambiguousRaisedDot(const QString& text, QChar decimalPoint) {
    // Skip v0·2, t^2·5 and 9.81·2, where the first digits are part of a name, an exponent or a decimal.
    static const QRegularExpression pattern(
        R"((?<![\dA-Za-z_^.,])(\d+)·(?!10\s*(?:\^|\*\*|[⁻⁰¹²³⁴-⁹]))(\d++)(?![.,]\d))");
    // In France and Brazil 2.10³ is 2000.
    static const QRegularExpression power(R"((?:^|= ?)-?\K([1-9])\.10(?=[\^⁻⁰¹²³⁴-⁹]))");
    if (const QRegularExpressionMatch match = power.match(text); match.hasMatch())
        return Ambiguity{match.capturedStart(), match.captured(), match.captured(1) + decimalPoint + u'1',
                         match.captured(1) + "×10"};
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return {};
    return Ambiguity{match.capturedStart(), match.captured(), match.captured(1) + decimalPoint + match.captured(2),
                     match.captured(1) + " × " + match.captured(2)};
}

std::optional<Ambiguity> ambiguousDecimalMark(const QString& text, QChar decimalPoint) {
    static const QRegularExpression pattern(R"((?<!\d|\d[.,])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d))");
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        if (match.captured(2) != decimalPoint)
            return Ambiguity{match.capturedStart(), match.captured(),
                             match.captured(1) + decimalPoint + match.captured(3),
                             match.captured(1) + match.captured(3)};
    return {};
}

Expected<double> parseValue(const QString& text, Unit unit, const std::optional<Format>& format) {
    const QString entry = plainEntry(text, unit);
    if (const std::optional<Ambiguity> ambiguity = ambiguousRaisedDot(entry, format.value_or(Format{}).decimalPoint))
        return invalid(ambiguity->message());
    const Expected<Amount> amount = readAmount(entry, unit, format);
    if (!amount)
        return amount.problem();
    if (const std::optional<double> value = amount->value())
        return *value;
    return invalid(wrongUnitMessage(amount->unit, unit));
}

} // namespace arcwise
