#include "formula/speech.h"

#include "base/tr.h"

#include <QHash>
#include <QRegularExpression>

namespace arcwise {
namespace {

/// A voice reads other units tolerably, but spells these out.
QString spokenUnit(const QString& symbol) {
    const QHash<QString, QString> names{{"m", Tr::tr("metres")},
                                        {"s", Tr::tr("seconds")},
                                        {"°", Tr::tr("degrees")},
                                        {"m/s", Tr::tr("metres per second")},
                                        {"m/s²", Tr::tr("metres per second squared")},
                                        {"ft", Tr::tr("feet")},
                                        {"ft/s", Tr::tr("feet per second")},
                                        {"ft/s²", Tr::tr("feet per second squared")},
                                        {"kg", Tr::tr("kilograms")},
                                        {"N", Tr::tr("newtons")},
                                        {"J", Tr::tr("joules")}};
    return names.value(symbol, symbol);
}

QString spokenFunction(const QString& name) {
    const QHash<QString, QString> names{{Tr::tr("sin"), Tr::tr("sine")},
                                        {"cos", Tr::tr("cosine")},
                                        {"tan", Tr::tr("tangent", "the function")},
                                        {Tr::tr("arcsin"), Tr::tr("the inverse sine of")},
                                        {"arccos", Tr::tr("the inverse cosine of")},
                                        {"arctan", Tr::tr("the inverse tangent of")},
                                        {"ln", Tr::tr("the natural logarithm of")},
                                        {"∫", Tr::tr("the integral of")}};
    return names.value(name, name);
}

QString spokenSymbol(const QString& symbol) {
    const QString base = symbol.section(u'_', 0, 0);
    // A voice says t and T alike.
    const bool isCapital = base.size() == 1 && base[0] >= u'A' && base[0] <= u'Z';
    const QString letter = base.startsWith(u'*') ? Tr::tr("vector %1").arg(base.mid(1))
                           : isCapital           ? Tr::tr("capital %1").arg(base)
                                                 : base;
    return (letter + u' ' + symbol.section(u'_', 1)).trimmed();
}

/// It needs no "end of fraction" or "end of root".
bool isOneItem(const Notation& row) {
    using enum Notation::Kind;
    return row.parts.size() == 1 && (row.parts[0].kind == Number || row.parts[0].kind == Symbol);
}

QString spokenFraction(const Notation& fraction) {
    const QString top = speechOf(fraction.parts[0]);
    const QString bottom = speechOf(fraction.parts[1]);
    const std::vector<Notation>& below = fraction.parts[1].parts;
    if (top == "1" && bottom == "2")
        return Tr::tr("one half");
    if (!below.empty() && below[0].kind == Notation::Kind::Word && below[0].text == "d")
        //: A derivative, as in "d y by d x"
        return Tr::tr("%1 by %2,").arg(top, bottom);
    if (isOneItem(fraction.parts[0]) && isOneItem(fraction.parts[1]))
        return Tr::tr("%1 over %2,").arg(top, bottom);
    return Tr::tr("the fraction %1 over %2, end of fraction,").arg(top, bottom);
}

QString spokenWords(QString text) {
    text.replace(" s.f.", u' ' + Tr::tr("significant figures"));
    static const QRegularExpression unit(R"((?<=\d)\s?((?:m|ft)(?:/s²?)?|s|°|kg)(?![\p{L}/]))");
    for (QRegularExpressionMatch match = unit.match(text); match.hasMatch();
         match = unit.match(text, match.capturedStart() + 2))
        text.replace(match.capturedStart(), match.capturedLength(), u' ' + spokenUnit(match.captured(1)));
    return text;
}

} // namespace

QString spokenOperator(const QString& sign) {
    const QHash<QString, QString> words{{"+", Tr::tr("plus")},
                                        {"−", Tr::tr("minus")},
                                        {"±", Tr::tr("plus or minus")},
                                        {"=", Tr::tr("equals")},
                                        {"≈", Tr::tr("is approximately")},
                                        {"<", Tr::tr("is less than")},
                                        {">", Tr::tr("is greater than")},
                                        {"≤", Tr::tr("is less than or equal to")},
                                        {"≥", Tr::tr("is greater than or equal to")}};
    return words.value(sign, Tr::tr("times"));
}

QString speechOf(const Notation& notation) {
    using enum Notation::Kind;
    if (notation.text == "?")
        //: Read aloud for the question mark in "t = ?"
        return Tr::tr("unknown");
    const auto part = [&](size_t index) { return speechOf(notation.parts[index]); };
    const auto joined = [&](const char* separator) {
        QStringList parts;
        for (size_t i = 0; i < notation.parts.size(); ++i)
            parts << part(i);
        return parts.join(separator);
    };
    switch (notation.kind) {
    case Row:
        return joined(" ");
    case Column:
        return Tr::tr("the column vector %1, end of vector,").arg(joined(", "));
    case Symbol:
        return spokenSymbol(notation.text);
    case Word:
        return spokenFunction(notation.text);
    case Unit:
        return spokenUnit(notation.text);
    case Sign:
        //: Read aloud for a minus sign before a number
        return notation.text == "±" ? Tr::tr("plus or minus") : Tr::tr("negative");
    case Operator:
        return spokenOperator(notation.text);
    case Fraction:
        return spokenFraction(notation);
    case Power:
        return part(1) == "2"   ? Tr::tr("%1 squared").arg(part(0))
               : part(1) == "3" ? Tr::tr("%1 cubed").arg(part(0))
                                : Tr::tr("%1 to the power %2,").arg(part(0), part(1));
    case Radical:
        return (isOneItem(notation.parts[0]) ? Tr::tr("the square root of %1,")
                                             : Tr::tr("the square root of %1, end of root,"))
            .arg(part(0))
            .replace(",,", ",");
    case Brackets:
        return Tr::tr("open bracket %1 close bracket").arg(part(0));
    case Bars:
        return Tr::tr("the magnitude of %1,").arg(part(0));
    default:
        return notation.text;
    }
}

QString speechOf(const std::vector<Phrase>& words) {
    QString speech;
    for (const Phrase& phrase : words)
        speech += phrase.formula ? speechOf(*phrase.formula) : spokenWords(phrase.words);
    return speech;
}

QStringList spokenLines(const Step& step, int number, const Format& format, Moment moment) {
    QStringList lines{spokenWords(headingOf(step, number) + ". " + step.why).trimmed()};
    for (const Line& line : step.shownLines()) {
        QStringList parts{step.showsWordsOf(line) ? speechOf(phrasesOf(line, format)) : QString()};
        for (const Equation& equation : equationsAt(line, format, moment))
            parts << print(equation, Markup::Speech);
        if (line.number > 0)
            parts << Tr::tr("This is equation %1").arg(line.number);
        parts.removeAll(QString());
        lines << QString(parts.join(". ") + u'.').replace(",.", ".");
    }
    return lines;
}

} // namespace arcwise
