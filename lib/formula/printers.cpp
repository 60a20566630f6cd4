#include "formula/printers.h"

#include "core/tr.h"

#include <QHash>
#include <QRegularExpression>

namespace arcwise {
namespace {

const QHash<QChar, QString>& latexCommands() {
    static const QHash<QChar, QString> commands{
        {u'θ', "\\theta "}, {u'α', "\\alpha "},   {u'β', "\\beta "}, {u'γ', "\\gamma "},      {u'φ', "\\varphi "},
        {u'ψ', "\\psi "},   {u'λ', "\\lambda "},  {u'μ', "\\mu "},   {u'ρ', "\\rho "},        {u'σ', "\\sigma "},
        {u'τ', "\\tau "},   {u'ω', "\\omega "},   {u'π', "\\pi "},   {u'ε', "\\varepsilon "}, {u'δ', "\\delta "},
        {u'Δ', "\\Delta "}, {u'−', "-"},          {u'·', "\\cdot "}, {u'×', "\\times "},      {u'°', "^{\\circ}"},
        {u'²', "^{2}"},     {u'³', "^{3}"},       {u'⁻', "^{-}"},    {u'¹', "{}^{1}"},        {u'∞', "\\infty "},
        {u'₀', "_{0}"},     {u'½', "\\tfrac12 "}, {u'±', "\\pm "},   {u'√', "\\surd "}};
    return commands;
}

QString latexMath(const QString& text) {
    QString latex;
    for (const QChar character : text)
        latex += latexCommands().value(character, character);
    return latex.replace("^{-}{}^{1}", "^{-1}");
}

QString latexSymbol(const QString& symbol) {
    const QString base = latexMath(symbol.section(u'_', 0, 0));
    const QString index = symbol.section(u'_', 1);
    const QString body = base.startsWith(u'*') ? "\\mathbf{" + base.mid(1) + "}" : base;
    if (index.isEmpty())
        return body;
    return body +
           (index.size() > 2 && !index.contains(u'+') ? "_{\\mathrm{" + index + "}}" : "_{" + latexMath(index) + "}");
}

QString toLatex(const Notation& notation) {
    using enum Notation::Kind;
    const auto part = [&](size_t index) { return toLatex(notation.parts[index]); };
    switch (notation.kind) {
    case Row: {
        QStringList items;
        for (const Notation& item : notation.parts)
            items << toLatex(item).trimmed();
        return items.join(u' ').replace(" ^", "^");
    }
    case Symbol:
        return latexSymbol(notation.text);
    case Number:
        return latexMath(notation.text).replace(",", "{,}");
    case Word:
        if (notation.text == "d")
            return "\\mathrm{d}";
        return notation.text == "atan2" ? "\\operatorname{atan2}" : u'\\' + notation.text;
    case Unit:
        return notation.text == "°" ? "{}^{\\circ}" : "\\,\\mathrm{" + latexMath(notation.text) + "}";
    case Fraction:
        return "\\frac{" + part(0) + "}{" + part(1) + "}";
    case Power:
        return (part(0).endsWith(u'}') && part(0).contains(u'^') ? "{" + part(0) + "}" : part(0)) + "^{" + part(1) +
               "}";
    case Radical:
        return "\\sqrt{" + part(0) + "}";
    case Brackets:
        return "\\left(" + part(0) + "\\right)";
    case Bars:
        return "\\left|" + part(0) + "\\right|";
    default:
        return latexMath(notation.text);
    }
}

QString toText(const Notation& notation);

/// On one line, anything longer than one item needs brackets where a bar or a raised position grouped it.
QString groupedText(const Notation& row) {
    const bool single = row.parts.size() == 1 && row.parts[0].kind != Notation::Kind::Fraction;
    return single ? toText(row) : "(" + toText(row) + ")";
}

QString rowText(const std::vector<Notation>& row) {
    using enum Notation::Kind;
    const auto separates = [&](size_t i) {
        return i >= row.size() || row[i].kind == Comma || row[i].kind == Sign || row[i].text == "+" ||
               row[i].text == "−";
    };
    QString text;
    for (size_t i = 0; i < row.size(); ++i) {
        const bool tight = i == 0 || row[i].kind == Comma || row[i].text == "°" || row[i - 1].kind == Sign ||
                           row[i - 1].text == "d" ||
                           (row[i].kind == Brackets && (row[i - 1].kind == Word || row[i - 1].kind == Symbol));
        const QString item = toText(row[i]);
        const bool amongFactors =
            row[i].kind == Fraction && item != "½" && !((i == 0 || separates(i - 1)) && separates(i + 1));
        text += (tight ? "" : " ") + (amongFactors ? "(" + item + ")" : item);
    }
    return text;
}

QString toText(const Notation& notation) {
    using enum Notation::Kind;
    switch (notation.kind) {
    case Row:
        return rowText(notation.parts);
    case Symbol:
        return plainSymbol(notation.text);
    case Fraction: {
        const QString text = groupedText(notation.parts[0]) + "/" + groupedText(notation.parts[1]);
        return text == "1/2" ? "½" : text;
    }
    case Power: {
        bool whole = false;
        const int exponent = toText(notation.parts[1]).replace(u'−', u'-').toInt(&whole);
        return toText(notation.parts[0]) +
               (whole ? superscript(QString::number(exponent)) : "^(" + toText(notation.parts[1]) + ")");
    }
    case Radical:
        return "√(" + toText(notation.parts[0]) + ")";
    case Brackets:
        return "(" + toText(notation.parts[0]) + ")";
    case Bars:
        return "|" + toText(notation.parts[0]) + "|";
    default:
        return notation.text;
    }
}

QString toSpeech(const Notation& notation) {
    using enum Notation::Kind;
    const auto part = [&](size_t index) { return toSpeech(notation.parts[index]); };
    switch (notation.kind) {
    case Row: {
        QStringList items;
        for (const Notation& item : notation.parts)
            items << toSpeech(item);
        return items.join(u' ');
    }
    case Symbol:
        return QString(notation.text).remove(u'*').replace(u'_', u' ');
    case Sign:
        //: Read aloud for a minus sign before a number
        return Tr::tr("negative");
    case Operator:
        return notation.text == "+" ? Tr::tr("plus") : notation.text == "−" ? Tr::tr("minus") : Tr::tr("times");
    case Fraction:
        return Tr::tr("the fraction %1 over %2, end of fraction,").arg(part(0), part(1));
    case Power:
        return part(1) == "2" ? Tr::tr("%1 squared").arg(part(0)) : Tr::tr("%1 to the power %2,").arg(part(0), part(1));
    case Radical:
        return Tr::tr("the square root of %1, end of root,").arg(part(0));
    case Brackets:
        return Tr::tr("open bracket %1 close bracket").arg(part(0));
    case Bars:
        return Tr::tr("the size of %1,").arg(part(0));
    default:
        return notation.text;
    }
}

QString printEquation(const Equation& equation, Markup markup) {
    QStringList rights;
    for (const Notation& right : equation.rights)
        rights << print(right, markup);
    const QString left = print(equation.left, markup);
    if (markup == Markup::Latex)
        return left + " &= " + rights.join(" \\\\\n  &= ");
    const QString equals = markup == Markup::Text ? QString(" = ") : u' ' + Tr::tr("equals") + u' ';
    return left + equals + rights.join(equals);
}

/// pdfLaTeX stops at the first Chinese character with a message that names no cure.
QString withLatexNeeds(const QString& text, Markup markup) {
    const bool chinese = markup == Markup::Latex &&
                         std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Han; });
    return chinese
               ? "% " + Tr::tr("Chinese text needs %1 and XeLaTeX.").arg("\\usepackage{amsmath,ctex}") + u'\n' + text
               : text;
}

QString printStep(const Step& step, int number, const Format& format, Moment moment, Markup markup) {
    QStringList rows;
    for (const Line& line : step.lines) {
        std::vector<Equation> equations = equationsOf(line, format);
        if (hasReading(line))
            equations.push_back(readingOf(line, format, moment));
        for (const Equation& equation : equations)
            if (!equation.rights.empty())
                rows << printEquation(equation, markup);
        if (line.kind == Line::Kind::Numerical)
            rows.last() +=
                (markup == Markup::Latex ? QString(" \\quad\\text{(%1)}") : QString(" (%1)")).arg(Tr::tr("numerical"));
    }
    const QString heading = QString::number(number) + ". " + step.title;
    if (markup != Markup::Latex)
        return (QStringList{heading, step.why} + rows).join("\n   ") + u'\n';
    const QString formulas =
        rows.isEmpty() ? QString() : "\\begin{align*}\n" + rows.join(" \\\\\n") + "\n\\end{align*}\n";
    return "\\paragraph{" + latexText(heading) + "}\n" + latexText(step.why) + u'\n' + formulas;
}

} // namespace

QString print(const Notation& notation, Markup markup) {
    return markup == Markup::Text ? toText(notation) : markup == Markup::Latex ? toLatex(notation) : toSpeech(notation);
}

QString print(const Step& step, int number, const Format& format, Moment moment, Markup markup) {
    return withLatexNeeds(printStep(step, number, format, moment, markup), markup);
}

QString print(const Derivation& derivation, const Format& format, Moment moment, Markup markup) {
    QStringList steps;
    for (const Step& step : derivation)
        steps << printStep(step, static_cast<int>(steps.size()) + 1, format, moment, markup);
    return withLatexNeeds(steps.join(u'\n'), markup);
}

QString latexText(const QString& text) {
    static const QHash<QChar, QString> escapes{{u'\\', "\\textbackslash{}"},  {u'~', "\\textasciitilde{}"},
                                               {u'^', "\\textasciicircum{}"}, {u'<', "\\textless{}"},
                                               {u'>', "\\textgreater{}"},     {u'|', "\\textbar{}"}};
    QString latex;
    for (const QChar character : text) {
        if (latexCommands().contains(character))
            latex += "\\ensuremath{" + latexCommands()[character].trimmed() + "}";
        else if (QStringView(u"&%$#_{}").contains(character))
            latex += QString(u'\\') + character;
        else
            latex += escapes.value(character, character);
    }
    return latex;
}

} // namespace arcwise
