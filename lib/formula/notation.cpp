#include "formula/notation.h"

#include "base/tr.h"
#include "formula/tidy.h"

#include <QRegularExpression>
#include <array>

namespace arcwise {
namespace {

using Kind = Notation::Kind;

/// A row of notation, with the precedence that decides whether it needs brackets.
struct Term {
    enum class Level { Sum, Product, Power, Atom };

    std::vector<Notation> row;
    Level level = Level::Atom;
    /// Ends in an unbracketed argument, as "sin θ" does, so a following factor would seem part of that argument.
    bool endsOpen = false;

    bool isSigned() const { return row.front().kind == Kind::Sign; }
    Notation notation() && { return {.parts = std::move(row)}; }
    void add(Term other) { std::ranges::move(other.row, std::back_inserter(row)); }
    void add(Kind kind, const QString& text) { row.push_back({kind, text}); }
};
using Level = Term::Level;

template <typename... Terms>
Term nested(Kind kind, Level level, Terms... terms) {
    Term term{{}, level};
    term.add(kind, {});
    (term.row[0].parts.push_back(std::move(terms).notation()), ...);
    return term;
}

Term bracketedIf(bool needed, Term term) {
    return needed ? nested(Kind::Brackets, Level::Atom, std::move(term)) : std::move(term);
}

Term atLeast(Level level, Term term) {
    const bool needed = term.level < level || term.isSigned();
    return bracketedIf(needed, std::move(term));
}

Kind firstKind(const Notation& notation) {
    return notation.kind == Kind::Power || notation.kind == Kind::Row ? firstKind(notation.parts[0]) : notation.kind;
}

/// `text` is a number as Format writes it.
Term numberTerm(QString text, const Quantity& of) {
    Term term;
    const auto digits = [&](const QString& part) { return Term{{{Kind::Number, part, {}, of.hue, of.id}}}; };
    if (text.startsWith(u'−')) {
        term.row.push_back({Kind::Sign, text.left(1), {}, of.hue, of.id});
        text.remove(0, 1);
    }
    const qsizetype times = text.indexOf(u'×');
    term.add(digits(text.left(times)));
    if (times >= 0) {
        term.row.push_back({Kind::Operator, QStringLiteral("×"), {}, of.hue});
        term.add(nested(Kind::Power, Level::Power, digits("10"),
                        digits(withoutSuperscripts(text.mid(times + 3)).replace(u'-', u'−'))));
        term.level = Level::Product;
    }
    if (of.unit == Unit::Degree) {
        term.row.push_back({Kind::Unit, QStringLiteral("°"), {}, of.hue, of.id});
        term.level = std::min(term.level, Level::Power);
    }
    return term;
}

Term listTerm(std::vector<Term> items, const Format& format) {
    Term list;
    for (Term& item : items) {
        if (!list.row.empty())
            list.add(Kind::Comma, format.decimalPoint == u',' ? ";" : ",");
        list.add(std::move(item));
    }
    return bracketedIf(true, std::move(list));
}

/// (3, −5), 3i − 5j or a column, as the notation has it.
Term vectorTerm(std::vector<Term> components, const Format& format) {
    if (components.size() < 2 || !format.style.usesVectors())
        return listTerm(std::move(components), format);
    if (format.style.letters == WorkingStyle::Letters::Columns) {
        Term column{{{Kind::Column}}};
        for (Term& component : components)
            column.row[0].parts.push_back(std::move(component).notation());
        return column;
    }
    Term sum{{}, Level::Product};
    for (size_t i = 0; i < components.size(); ++i) {
        Term& component = components[i];
        const auto is = [&](const QRegularExpression& number) {
            return component.row.size() == 1 && component.row[0].kind == Kind::Number &&
                   component.row[0].text.contains(number);
        };
        static const QRegularExpression zero("^[0.,]+$");
        static const QRegularExpression one("^1$");
        if (is(zero))
            continue;
        const bool negative = component.level != Level::Sum && component.isSigned();
        if (negative)
            component.row.erase(component.row.begin());
        if (!sum.row.empty())
            sum.level = Level::Sum;
        if (negative || !sum.row.empty())
            sum.add(sum.row.empty() ? Kind::Sign : Kind::Operator,
                    negative ? QStringLiteral("−") : QStringLiteral("+"));
        if (const bool needsBrackets = component.level == Level::Sum || component.endsOpen; !is(one))
            sum.add(bracketedIf(needsBrackets, std::move(component)));
        sum.add(Kind::Symbol, std::array{"*i", "*j", "*k"}.at(i));
    }
    return sum.row.empty() ? Term{{{Kind::Number, "0"}}} : sum;
}

/// If `figures` is given, the value is already in display units.
Term valueTerm(Value value, const Quantity& of, const Format& format, bool asResult, int figures = 0) {
    std::vector<Term> items;
    for (const double part : {value.parts.x, value.parts.y, value.parts.z}) {
        if (std::ssize(items) == value.size)
            break;
        const bool noise = std::abs(part) < 1e-14 * length(value.parts);
        const double shown =
            noise ? 0
                  : format.shown(of.unit == Unit::Degree ? degrees(part) : part, figures > 0 ? Unit::None : of.unit);
        const int guard = value.size == 1 ? 2 : 1;
        items.push_back(numberTerm(asResult ? format.number(shown)
                                            : format.trimmed(shown, figures > 0 ? figures : format.digits + guard),
                                   of));
    }
    return value.size == 1 ? std::move(items[0]) : vectorTerm(std::move(items), format);
}

Term resultTerm(Value value, Unit unit, const Format& format) {
    Term term = valueTerm(value, {"", "", unit, ""}, format, true);
    if (unit == Unit::None || unit == Unit::Degree)
        return term;
    const bool isSum = term.level == Level::Sum;
    term = bracketedIf(isSum, std::move(term));
    term.add(Kind::Unit, format.symbol(unit));
    return term;
}

/// The value in a larger unit such as km, if one suits it.
std::optional<Term> largeTerm(Value value, Unit unit, const Format& format) {
    const ShownUnit fitting = format.unitFor(value.number(), unit);
    if (value.size > 1 || !fitting.large)
        return {};
    Term term = numberTerm(format.numberIn(value.number(), fitting), {});
    term.add(Kind::Unit, fitting.symbol);
    return term;
}

Term productTerm(Term left, Term right) {
    const bool leftIsSum = left.level == Level::Sum;
    Term product = bracketedIf(leftIsSum, std::move(left));
    right = atLeast(Level::Product, std::move(right));
    const Kind next = firstKind(right.row.front());
    // A fraction after a number would read as a mixed number.
    if (next == Kind::Number || (product.row.back().kind == Kind::Radical && next != Kind::Word) ||
        (product.endsOpen && next != Kind::Word) || (next == Kind::Fraction && product.row.back().kind != Kind::Symbol))
        // Before a vector, × would be a cross product.
        product.add(Kind::Operator,
                    right.row.front().text.startsWith(u'*') ? QStringLiteral("·") : QStringLiteral("×"));
    product.endsOpen = right.endsOpen;
    product.level = Level::Product;
    product.add(std::move(right));
    return product;
}

Term infixTerm(Term left, const QString& sign, Term right, Level level) {
    left.add(Kind::Operator, sign);
    left.add(std::move(right));
    left.level = level;
    return left;
}

struct NotationWriter {
    const Format& format;

    std::vector<Term> all(const std::vector<Expr>& exprs) const {
        std::vector<Term> terms;
        terms.reserve(exprs.size());
        for (const Expr& expr : exprs)
            terms.push_back(write(expr));
        return terms;
    }

    static bool isLetterOrNumber(const Expr& expr) {
        return expr->op == Op::Symbol || expr->op == Op::Numeral ||
               (expr->op == Op::Marked && isLetterOrNumber(expr->operands[0]));
    }

    /// sin 2θ needs no brackets.
    static bool isDoubledAngle(const Expr& expr) {
        return expr->op == Op::Multiply && expr->operands[0]->op == Op::Number && expr->operands[1]->op == Op::Symbol &&
               expr->operands[1]->quantity.unit == Unit::Degree;
    }

    Term flagged(const Expr& expr, bool Notation::* flag) const {
        Term term = write(expr);
        for (Notation& item : term.row)
            item.*flag = true;
        return term;
    }

    Term integral(const Expr& of) const {
        Term term{{{Kind::Word, "∫"}}, Level::Sum};
        term.add(atLeast(Level::Product, write(of)));
        term.add(Term{{{Kind::Word, "d"}, notateSymbol("t", Hue::Ink)}});
        return term;
    }

    Term function(const Expr& expr, bool squared) const {
        // e² would be the square of a letter e.
        const Expr& first = expr->operands[0];
        if (expr->function == Function::Exp && (first->op == Op::Negate ? first->operands[0] : first)->op != Op::Number)
            return nested(Kind::Power, Level::Power, Term{{{Kind::Word, "e"}}}, write(expr->operands[0]));
        constexpr std::array names{"sin", "cos",    "tan",  "arccos", "arctan", "atan2", "exp",
                                   "ln",  "arcsin", "sinh", "cosh",   "tanh",   "log"};
        //: The function, as textbooks print it in a formula
        const QString name = expr->function == Function::Sin ? Tr::tr("sin")
                             //: The function, as textbooks print it in a formula
                             : expr->function == Function::Asin ? Tr::tr("arcsin")
                                                                : names[static_cast<size_t>(expr->function)];
        Term term{{{Kind::Word, name}}, Level::Product};
        if (squared)
            term = nested(Kind::Power, Level::Product, std::move(term), write(2));
        std::vector<Term> arguments = all(expr->operands);
        term.endsOpen = isTrigonometric(expr) && (isLetterOrNumber(expr->operands[0])
                                                      ? !arguments[0].isSigned() && arguments[0].level > Level::Product
                                                      : isDoubledAngle(expr->operands[0]));
        term.add(term.endsOpen ? std::move(arguments[0]) : listTerm(std::move(arguments), format));
        return term;
    }

    Term numeral(const Expr& expr) const {
        const Unit unit = expr->quantity.unit;
        if (expr->form == NumeralForm::Truncated) {
            Format carrying = format;
            carrying.digits = expr->figures;
            QString text = carrying.number(unit == Unit::Degree ? degrees(expr.number()) : expr.number());
            return numberTerm(text.insert(text.contains(u'×') ? text.indexOf(u'×') : text.size(), u'…'),
                              expr->quantity);
        }
        if (expr->form == NumeralForm::Result) {
            const Value value{{expr.number() * unitSize(unit, format.system)}};
            Term term = resultTerm(value, unit, format);
            if (std::optional<Term> large = largeTerm(value, unit, format))
                return infixTerm(std::move(term), QStringLiteral("="), std::move(*large), Level::Sum);
            return term;
        }
        Term term = valueTerm(expr->value, expr->quantity, format, false, expr->figures);
        if (expr->form == NumeralForm::Given && unit != Unit::None && unit != Unit::Degree)
            term.add(Kind::Unit, format.symbol(unit));
        return term;
    }

    static Term derivative(Term of, const QString& variable) {
        Term top{{{Kind::Word, "d"}}};
        Term bottom{{{Kind::Word, "d"}, notateSymbol(variable, Hue::Ink)}};
        top.add(atLeast(Level::Atom, std::move(of)));
        return nested(Kind::Fraction, Level::Power, std::move(top), std::move(bottom));
    }

    Term write(const Expr& expr) const {
        const auto operand = [&](size_t index) { return write(expr->operands[index]); };
        switch (expr->op) {
        case Op::Number:
            return numberTerm(format.trimmed(expr.number(), 12), {});
        case Op::Pi:
            return {{notateSymbol("π", Hue::Ink)}};
        case Op::Symbol:
            if (const QString& name = expr->quantity.symbol; name.startsWith(u'd') && name.contains("/d"))
                return derivative({{notateSymbol(name.section(u'/', 0, 0).mid(1), Hue::Ink)}},
                                  name.section(u'/', 1).mid(1));
            // Δx² could be read as Δ(x²).
            return {{{Kind::Symbol, format.letter(expr->quantity.symbol), {}, expr->quantity.hue, expr->quantity.id}},
                    expr->quantity.symbol.startsWith(u'Δ') && expr->quantity.symbol.size() > 1 ? Level::Power
                                                                                               : Level::Atom};
        case Op::Add:
            return infixTerm(operand(0), QStringLiteral("+"), atLeast(Level::Sum, operand(1)), Level::Sum);
        case Op::Subtract:
            return infixTerm(operand(0), QStringLiteral("−"), atLeast(Level::Product, operand(1)), Level::Sum);
        case Op::Negate: {
            Term term = atLeast(Level::Product, operand(0));
            term.row.insert(term.row.begin(), {Kind::Sign, QStringLiteral("−")});
            term.level = Level::Product;
            return term;
        }
        case Op::Multiply:
            return productTerm(operand(0), operand(1));
        case Op::Divide:
            return nested(Kind::Fraction, Level::Power, operand(0), operand(1));
        case Op::Power:
            if (isTrigonometric(expr->operands[0]) && expr->operands[1]->op == Op::Number &&
                expr->operands[1].number() == 2)
                return function(expr->operands[0], true);
            return nested(Kind::Power, Level::Power, atLeast(Level::Atom, operand(0)), operand(1));
        case Op::Root:
            return nested(Kind::Radical, Level::Power, operand(0));
        case Op::Magnitude:
            // Bars within bars could be paired in two ways.
            return nested(Kind::Bars, Level::Atom, bracketedIf(contains(expr->operands[0], Op::Magnitude), operand(0)));
        case Op::Function:
            return function(expr, false);
        case Op::Tuple:
            return vectorTerm(all(expr->operands), format);
        case Op::Dot:
        case Op::Cross:
            return infixTerm(atLeast(Level::Atom, operand(0)), expr->op == Op::Dot ? "·" : "×",
                             atLeast(Level::Atom, operand(1)), Level::Sum);
        case Op::Rate:
            return derivative(operand(0), "t");
        case Op::Numeral:
            return numeral(expr);
        case Op::PlusMinus: {
            Term change = atLeast(Level::Product, operand(1));
            if (!isZero(expr->operands[0]))
                return infixTerm(operand(0), QStringLiteral("±"), std::move(change), Level::Sum);
            change.row.insert(change.row.begin(), {Kind::Sign, QStringLiteral("±")});
            return change;
        }
        case Op::Integral:
            return integral(expr->operands[0]);
        case Op::Marked:
            return flagged(expr->operands[0], &Notation::marked);
        case Op::Struck:
            return flagged(expr->operands[0], &Notation::struck);
        }
        return {};
    }
};

} // namespace

Notation notate(const Expr& expr, const Format& format) {
    return NotationWriter{format}.write(expr).notation();
}

Notation notateSymbol(const QString& symbol, Hue hue) {
    return {Kind::Symbol, symbol, {}, hue};
}

Notation notateNumber(const QString& text) {
    return numberTerm(text, {}).notation();
}

Notation notateResult(Value value, Unit unit, const Format& format) {
    return resultTerm(value, unit, format).notation();
}

std::optional<Notation> notateInLargeUnit(Value value, Unit unit, const Format& format) {
    std::optional<Term> large = largeTerm(value, unit, format);
    return large ? std::optional(std::move(*large).notation()) : std::nullopt;
}

Notation notateFittedResult(Value value, Unit unit, const Format& format) {
    std::optional<Notation> large = notateInLargeUnit(value, unit, format);
    return large ? std::move(*large) : notateResult(value, unit, format);
}

Notation notateValue(double value, Unit unit, const Format& format) {
    return notateFittedResult({{unit == Unit::Degree ? radians(value) : value}}, unit, format);
}

} // namespace arcwise
