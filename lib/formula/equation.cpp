#include "formula/equation.h"

#include "base/tr.h"
#include "formula/calculator.h"
#include "formula/tidy.h"

namespace arcwise {
namespace {

Expr unmarked(const Expr& expr) {
    if (expr->op == Op::Marked)
        return unmarked(expr->operands[0]);
    return contains(expr, Op::Marked) ? expr.mapOperands(unmarked) : expr;
}

/// Whether the expression is so simple that substituting numbers would only repeat the result.
bool isBare(const Expr& expr) {
    return expr->operands.empty() ||
           ((expr->op == Op::Negate || expr->op == Op::Tuple) && std::ranges::all_of(expr->operands, isBare));
}

/// Closes up the factors of each product, as in ut + ½at².
void joinFactors(Notation& notation) {
    const auto isFactor = [](const Notation& item) {
        const Notation& base = item.kind == Notation::Kind::Power ? item.parts[0].parts[0] : item;
        const bool isHalf = item.kind == Notation::Kind::Fraction && item.parts[0].parts[0].text == "1";
        return isHalf || base.kind == Notation::Kind::Number || base.kind == Notation::Kind::Brackets ||
               base.kind == Notation::Kind::Symbol;
    };
    for (size_t i = 0; i < notation.parts.size(); ++i) {
        Notation& item = notation.parts[i];
        joinFactors(item);
        if (notation.kind != Notation::Kind::Row || i == 0)
            continue;
        const Notation& before = notation.parts[i - 1];
        const bool endsInLetteredIndex =
            plainSymbol(before.text).contains(u'_') || before.text.contains("_0x") || before.text.contains("_0y");
        item.joined = isFactor(before) && isFactor(item) && !endsInLetteredIndex;
    }
}

/// Relations after the first continue its last side, after a comma or "or".
Equation writtenEquation(const Line& line, const Format& format) {
    //: Between the roots of an equation. It is set in the maths font, so use "," if your language has no Latin letters
    const QString conjunction = line.purpose == Line::Purpose::Knowns ? QString(",") : Tr::tr("or");
    Equation equation{.left = notate(line.left, format), .rights = {}, .sign = line.relations[0].signBefore(1)};
    for (const Relation& relation : line.relations) {
        std::vector<Notation> sides;
        for (const Expr& side : relation.sides) {
            sides.push_back(notate(side, format));
            joinFactors(sides.back());
            for (Notation& item : sides.back().parts)
                item.marked = line.purpose == Line::Purpose::Answer && side->form == NumeralForm::Result;
        }
        if (sides.size() == 1)
            sides.push_back({.parts = {{Notation::Kind::Number, "?"}}});
        size_t next = 0;
        if (equation.rights.empty()) {
            next = line.purpose == Line::Purpose::Knowns || relation.signs != "=" ? 2 : sides.size();
            equation.left = sides[0];
            equation.rights.assign(sides.begin() + 1, sides.begin() + static_cast<std::ptrdiff_t>(next));
        }
        std::vector<Notation>& row = equation.rights.back().parts;
        for (size_t i = next; i < sides.size(); ++i) {
            row.push_back(i > 0 ? Notation{Notation::Kind::Operator, relation.signBefore(i)}
                          : conjunction != ","
                              ? Notation{Notation::Kind::Conjunction, conjunction}
                              : Notation{Notation::Kind::Comma, format.decimalPoint == u',' ? ";" : ","});
            row.insert(row.end(), sides[i].parts.begin(), sides[i].parts.end());
        }
    }
    equation.endsInResult = line.purpose != Line::Purpose::Knowns;
    return equation;
}

/// A result, preceded by the figures with which later lines substitute it: 14.142 ≈ 14.1 m/s.
Notation carriedResult(const Line& line, const Format& format) {
    const Value value = resultOf(line);
    Notation result = notateResult(value, line.left->quantity.unit, format);
    if (!line.isCarried || value.size > 1)
        return result;
    const Expr carried = withNumbers(line.left, format, format.digits + 2);
    if (carried->op != Op::Numeral || carried.number() == withNumbers(line.left, format, format.digits).number())
        return result;
    Notation both = notate(carried, format);
    both.parts.push_back({Notation::Kind::Operator, QStringLiteral("≈")});
    std::ranges::move(result.parts, std::back_inserter(both.parts));
    return both;
}

} // namespace

std::vector<Equation> equationsOf(const Line& line, const Format& format) {
    if (line.kind == Line::Kind::Remark)
        return {};
    if (line.kind == Line::Kind::Written)
        return {writtenEquation(line, formatFor(line, format))};
    std::vector<Equation> equations(1, {notate(line.left, format), {}});
    std::vector<Notation>& rights = equations[0].rights;
    if (line.kind != Line::Kind::Numerical)
        rights.push_back(notate(line.right, format));
    if (line.kind == Line::Kind::Law)
        return equations;
    if (line.kind == Line::Kind::Identity) {
        const auto numbers = [&](const Expr& side) {
            return notate(withNumbers(side, format, format.digits + 2), format);
        };
        return {equations[0], {numbers(line.left), {numbers(line.right)}}};
    }

    Line plain = line;
    plain.right = unmarked(line.right);
    const Expr numbers = line.kind == Line::Kind::Numerical ? plain.right : confirmedNumbers(plain, format);
    if (!isWrittenAlike(numbers, plain.right) &&
        (numbers->varies ? contains(numbers, Op::Numeral) || format.style.exact : !isBare(numbers)))
        rights.push_back(notate(numbers, format));
    if (plain.right->varies)
        return equations;

    const Unit unit = line.left->quantity.unit;
    const Value value = resultOf(plain);
    if (plain.right->operands.empty() && plain.right->op != Op::Symbol)
        rights.clear();
    if (const std::optional<Expr> surd = format.style.exact && value.size == 1 && unit != Unit::Degree
                                             ? surdOf(format.shown(value.number(), unit))
                                             : std::nullopt;
        surd && !isWrittenAlike(*surd, numbers))
        rights.push_back(notate(*surd, format));
    rights.push_back(carriedResult(plain, format));
    if (std::optional<Notation> large = notateInLargeUnit(value, unit, format))
        rights.push_back(std::move(*large));
    equations[0].endsInResult = true;
    return equations;
}

Format formatFor(const Line& line, Format format) {
    if (line.kind == Line::Kind::Written)
        format.letters.clear();
    return format;
}

Equation numericalForm(const Line& line, const Format& format) {
    return {notate(line.left, format), {notate(withNumbers(line.right, format, format.digits), format)}};
}

bool hasReading(const Line& line) {
    return (line.kind == Line::Kind::Definition || line.kind == Line::Kind::Numerical) && line.right->varies &&
           !line.restates && line.mayBeRead;
}

Equation readingOf(const Line& line, const Format& format, Moment moment) {
    if (moment.motion)
        moment.t = std::min(moment.t, moment.motion->duration);
    Notation left = notate(line.left, format);
    const QString time = confirmedTime(line, confirmedNumbers(line, format), format, moment);
    Notation when = notateNumber(time.section(u' ', 0, -2));
    when.parts.push_back({Notation::Kind::Unit, time.section(u' ', -1)});
    left.parts.push_back({Notation::Kind::Brackets, {}, {std::move(when)}});
    return {std::move(left), {readingValue(line, format, moment)}, true};
}

Notation readingValue(const Line& line, const Format& format, Moment moment) {
    // A reading has a row of fixed height, which a column would overflow.
    Format inRow = format;
    if (format.style.letters == WorkingStyle::Letters::Columns)
        inRow.style.letters = WorkingStyle::Letters::Suvat;
    return notateFittedResult(line.left.evaluate(moment), line.left->quantity.unit, inRow);
}

} // namespace arcwise
