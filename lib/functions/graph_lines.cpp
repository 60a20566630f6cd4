#include "functions/graph_lines.h"

#include "algebra/reading.h"
#include "base/tr.h"
#include "formula/tidy.h"

#include <QRegularExpression>

namespace arcwise::graphs {
namespace {

constexpr int kMostLines = 50;

TypedPart partOf(const QString& line, int index, qsizetype from, qsizetype to) {
    return {line.mid(from, to - from), {index, static_cast<int>(from), static_cast<int>(to - from)}};
}

TypedChain chainIn(const QString& line, int index, qsizetype from, qsizetype to) {
    static const QRegularExpression signs("<=|>=|=<|=>|[=＝<＜>＞≤≥⩽⩾≦≧]");
    TypedChain chain;
    for (const QRegularExpressionMatch& sign : signs.globalMatch(line.left(to), from)) {
        const QString typed = sign.captured().normalized(QString::NormalizationForm_KC);
        const bool isLess = typed.contains(QRegularExpression("[<≤⩽≦]"));
        chain.signs += typed == "=" || typed == "<" || typed == ">" ? typed[0] : isLess ? u'≤' : u'≥';
        chain.parts.push_back(partOf(line, index, from, sign.capturedStart()));
        from = sign.capturedEnd();
    }
    chain.parts.push_back(partOf(line, index, from, to));
    return chain;
}

std::optional<Quantity> letterIn(const QString& text) {
    const Expected<Expr> read = readFormula(text, {.open = true});
    return read && (*read)->op == Op::Symbol ? std::optional((*read)->quantity) : std::nullopt;
}

std::optional<TypedLine> pointIn(const QString& line, int index) {
    static const QRegularExpression point(
        R"(^\s*([A-Z]|[Vv]ertex)?\s*=?\s*([(（](?|([^;；]+)[;；]([^;；]+)|([^,，]+)[,，]([^,，]+))[)）])\s*$)");
    const QRegularExpressionMatch match = point.match(line);
    const auto isBalanced = [&](int group) {
        int depth = 0;
        return std::ranges::all_of(match.captured(group),
                                   [&](QChar each) {
                                       return (depth += each == u'(' ? 1 : each == u')' ? -1 : 0) >= 0;
                                   }) &&
               depth == 0;
    };
    if (!match.hasMatch() || !isBalanced(3) || !isBalanced(4))
        return {};
    const auto part = [&](int group) {
        return partOf(line, index, match.capturedStart(group), match.capturedEnd(group));
    };
    return TypedLine{.main = {{part(3), part(4)}},
                     .pointName = TypedPart{match.captured(1).left(1).toUpper(), part(2).span}};
}

TypedLine split(const QString& line, int index) {
    if (std::optional<TypedLine> point = pointIn(line, index))
        return *point;
    // A comma between two digits is a decimal mark, so it does not start a domain.
    static const QRegularExpression domain(
        R"((?|(?:[;；，]|(?<!\d),|,(?!\d)|\sfor\s)\s*[{(]?([^{}]*[<>＜＞≤≥⩽⩾≦≧][^{}]*?)[})]?|\s*\{([^{}]*[<>＜＞≤≥⩽⩾≦≧][^{}]*)\}|\s+\(([^()]*[<>＜＞≤≥⩽⩾≦≧][^()]*)\))\s*$)");
    static const QRegularExpression called(R"(^([^(]+)[(（]([^()（）]+)[)）]\s*$)");
    // It does if nothing else could part an equation from an inequality, as in y = x^2,0 < x.
    static const QRegularExpression afterDigit(R"(^[^<>≤≥=]+=[^<>≤≥=]+\K,([^,]*[<>≤≥][^,]*)$)");
    const QRegularExpressionMatch plain = domain.match(line);
    const QRegularExpressionMatch suffix = plain.hasMatch() ? plain : afterDigit.match(line);
    TypedLine typed{.main = chainIn(line, index, 0, suffix.hasMatch() ? suffix.capturedStart() : line.size())};
    if (suffix.hasMatch()) {
        // The last bracket may belong to the domain's own formula.
        const qsizetype unclosed = suffix.captured(1).count(u'(') - suffix.captured(1).count(u')');
        typed.domain = chainIn(line, index, suffix.capturedStart(1), suffix.capturedEnd(1) + (unclosed > 0 ? 1 : 0));
    }
    if (typed.main.signs != "=")
        return typed;
    const QRegularExpressionMatch call = called.match(typed.main.parts[0].text);
    typed.argument = call.hasMatch() && letterIn(call.captured(1)) ? letterIn(call.captured(2)) : std::nullopt;
    typed.name = letterIn(typed.argument ? call.captured(1) : typed.main.parts[0].text);
    // A word, as in Area = x(10 − x).
    static const QRegularExpression word(R"(^\s*([A-Za-z]{4,12})\s*$)");
    if (const QString name = word.match(typed.main.parts[0].text).captured(1); !typed.name && !name.isEmpty())
        if (const Expected<Expr> read = readFormula(name, {.open = true}); !read || !contains(*read, Op::Function))
            typed.name = Quantity{name, name, Unit::None, {}};
    return typed;
}

} // namespace

Problem mistakeIn(const Span& span, const QString& message, int offset) {
    return {.message = message, .line = span.line, .place = span.start + offset};
}

Expected<std::vector<TypedLine>> splitLines(const QStringList& lines) {
    std::vector<TypedLine> typed;
    qsizetype characters = 0;
    for (int index = 0; index < lines.size(); ++index) {
        characters += lines[index].size();
        if (characters > kMostFormulaCharacters)
            return mistakeIn(
                {index, static_cast<int>(lines[index].size() - (characters - kMostFormulaCharacters))},
                ModelTr::tr("The equations have more than %1 characters. Shorten them.").arg(kMostFormulaCharacters));
        if (!lines[index].trimmed().isEmpty())
            typed.push_back(split(lines[index], index));
        if (typed.size() > kMostLines)
            return mistakeIn({index}, ModelTr::tr("There are more than %1 equations. Remove some.").arg(kMostLines));
    }
    return typed;
}

} // namespace arcwise::graphs
