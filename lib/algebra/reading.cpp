// A recursive-descent parser for formulas. Precedence, lowest first: + and −; · and /; juxtaposition; powers.
#include "algebra/reading.h"

#include "algebra/tokens.h"
#include "base/tr.h"

#include <QScopedValueRollback>

namespace arcwise {

namespace {

using Kind = Token::Kind;

// `times` and `plus` drop redundant brackets, so that a printed formula parses back to the same tree.

Expr times(const Expr& a, const Expr& b) {
    if (a->op == Op::Negate)
        return -times(a->operands[0], b);
    return b->op == Op::Multiply ? times(a, b->operands[0]) * b->operands[1] : a * b;
}

Expr plus(const Expr& a, const Expr& b) {
    return b->op == Op::Add || b->op == Op::Subtract ? b.with({plus(a, b->operands[0]), b->operands[1]}) : a + b;
}

Expr namedFunctionCall(const QString& name, const Expr& argument) {
    using enum Function;
    static const QHash<QString, Function> functions{{"sin", Sin},   {"cos", Cos},   {"tan", Tan},   {"asin", Asin},
                                                    {"acos", Acos}, {"atan", Atan}, {"sinh", Sinh}, {"cosh", Cosh},
                                                    {"tanh", Tanh}, {"exp", Exp},   {"ln", Ln},     {"log", Log}};
    static const QHash<QString, Function> reciprocals{{"sec", Cos}, {"csc", Sin}, {"cosec", Sin}};
    if (name == "sqrt" || name == "abs")
        return name == "abs" ? magnitude(argument) : root(argument);
    if (name == "cbrt")
        return power(argument, Expr(1) / 3);
    // 1/tan x would be undefined at the roots.
    if (name == "cot")
        return call(Cos, {argument}) / call(Sin, {argument});
    if (reciprocals.contains(name))
        return 1 / call(reciprocals[name], {argument});
    return call(functions.value(QString(name).replace("arc", "a")), {argument});
}

bool isPlainNumber(const Expr& expr) {
    return expr->op == Op::Number || (expr->op == Op::Negate && isPlainNumber(expr->operands[0]));
}

/// After the first error, `peek` returns only the End token, so the recursion unwinds.
class FormulaParser {
public:
    FormulaParser(const QString& text, const Vocabulary& vocabulary) : m_vocabulary(vocabulary) {
        Expected<std::vector<Token>> tokens =
            text.size() > kMostFormulaCharacters
                ? mistakeAt(kMostFormulaCharacters,
                            Tr::tr("The formula is longer than %1 characters. Shorten it.").arg(kMostFormulaCharacters))
                : tokensOf(text, vocabulary);
        if (tokens)
            m_tokens = std::move(*tokens);
        else
            m_failure = tokens.problem();
    }

    const Failure& failure() const { return m_failure; }

    Expr sum() {
        Expr total = signedTerm();
        while (peek().is(u'+') || peek().is(u'-')) {
            const bool adds = take().is(u'+');
            const Expr term = signedTerm();
            total = adds ? plus(total, term) : total - term;
        }
        return total;
    }

    /// `sign` is "=", or null for the end of the text.
    void expect(QChar sign) {
        const Token& token = peek();
        if (sign.isNull() ? token.kind == Kind::End : token.is(sign.unicode()))
            take();
        else if (token.is(u')'))
            fail(token, Tr::tr("This closing bracket has no opening bracket. Remove it, or add “(” before it."));
        else if (token.is(u'='))
            fail(token, Tr::tr("There is one “=” too many. Remove it."));
        else if (token.kind == Kind::End)
            fail(token, Tr::tr("An equation needs “=” and a right-hand side."));
        else
            fail(token, Tr::tr("This symbol is out of place. Remove it."));
    }

private:
    const Token& peek(size_t ahead = 0) const {
        return m_failure ? m_tokens.back() : m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)];
    }
    const Token& take() {
        const Token& token = peek();
        ++m_at;
        return token;
    }
    bool accept(char16_t sign) { return peek().is(sign) && take().is(sign); }

    Expr fail(const Token& token, const QString& message) {
        if (!m_failure)
            m_failure = mistakeAt(token.place, message);
        return 0;
    }

    /// Limits the recursion depth. Every recursive rule calls this.
    [[nodiscard]] QScopedValueRollback<int> enterLevel() {
        if (m_depth > kMostBracketLevels)
            fail(peek(),
                 Tr::tr(
                     "Brackets are nested more than %1 levels deep. Define part of the formula in a separate equation.")
                     .arg(kMostBracketLevels));
        return QScopedValueRollback(m_depth, m_depth + 1);
    }

    template <typename Read>
    Expr withSign(Read read) {
        if (!peek().is(u'-') && !peek().is(u'+'))
            return read();
        const auto level = enterLevel();
        return take().is(u'-') ? -withSign(read) : withSign(read);
    }

    Expr signedTerm() {
        return withSign([this] { return term(); });
    }

    Expr term() {
        Expr value = juxtaposition(true);
        while (peek().is(u'*') || peek().is(u'/')) {
            const bool multiplies = take().is(u'*');
            const Expr next = withSign([&] { return juxtaposition(multiplies); });
            value = multiplies ? times(value, next) : value / next;
        }
        return value;
    }

    /// A unit vector ends an argument that has no brackets, as in cos t i.
    bool startsScalarName() const { return peek().kind == Kind::Name && !peek().name.quantity.symbol.startsWith(u'*'); }

    bool startsFactor() const {
        const Token& token = peek();
        return token.kind == Kind::Number || token.kind == Kind::Name || token.kind == Kind::Function ||
               token.is(u'(') || token.is(u'√') || token.is(u'π') || (token.is(u'|') && !m_inBars);
    }

    /// A number over a number is a fraction, so that 1/2gt² is ½gt².
    Expr leadingFactor() {
        if (peek().kind != Kind::Number || !peek(1).is(u'/') || peek(2).kind != Kind::Number || peek(3).is(u'^') ||
            peek(3).is(u'°'))
            return factor();
        const Expr top = atom();
        take();
        return top / atom();
    }

    Expr juxtaposition(bool mayBeFraction) {
        Expr value = mayBeFraction ? leadingFactor() : factor();
        while (startsFactor()) {
            const bool afterNumber = m_tokens[m_at - 1].kind == Kind::Number;
            if (peek().kind == Kind::Number && (afterNumber || peek().denominator == 1))
                return fail(
                    peek(),
                    Tr::tr("An operator is missing before this number. Write * to multiply, or ^ for a power."));
            value = times(value, factor());
        }
        return value;
    }

    /// Without brackets, the argument is the letters that follow, up to the first angle: sin ωt is sin(ωt), but cos θ t
    /// is t cos θ.
    Expr argument(const QString& function) {
        if (peek().is(u'('))
            return atom();
        // In sin 40/9.8 the 40 is the whole angle, though atan 4/3 and sin 1/2 take the fraction.
        const bool takesAnAngle = function == "sin" || function == "cos" || function == "tan";
        return withSign([&] {
            Expr value = takesAnAngle && peek().number >= 5 ? factor() : leadingFactor();
            const auto endsInAngle = [&] {
                return (value->op == Op::Multiply ? value->operands[1] : value)->quantity.unit == Unit::Degree;
            };
            while (!endsInAngle() && (startsScalarName() || peek().is(u'π')))
                value = times(value, factor());
            return value;
        });
    }

    Expr function() {
        const double base = peek().number;
        const QString name = take().text;
        if (base != 0 && base != 10)
            return namedFunctionCall(name, argument(name)) / namedFunctionCall(name, base);
        if (!accept(u'^'))
            return namedFunctionCall(name, argument(name));
        const Expr exponent = withSign([this] { return atom(); });
        const bool inverse =
            isPlainNumber(exponent) && exponent.number() == -1 && functionNames().contains("arc" + name);
        return inverse ? namedFunctionCall("arc" + name, argument("arc" + name))
                       : power(namedFunctionCall(name, argument(name)), exponent);
    }

    /// e is Euler's number if its exponent is not a plain number, or if new letters are not allowed. Otherwise it is an
    /// ordinary letter.
    Expr letterE() {
        const Token& letter = take();
        if (!accept(u'^'))
            return m_vocabulary.open ? symbol(letter.name.quantity, 0.0)
                                     : fail(letter, unknownSymbol("e", m_vocabulary).message);
        const bool bracketed = peek().is(u'(');
        const Expr exponent = withSign([&] {
            Expr value = factor();
            while (!bracketed && !peek().afterSpace && startsScalarName())
                value = times(value, factor());
            return value;
        });
        return m_vocabulary.open && isPlainNumber(exponent) ? power(symbol(letter.name.quantity, 0.0), exponent)
                                                            : call(Function::Exp, {exponent});
    }

    Expr factor() {
        const auto level = enterLevel();
        if (peek().name.spelling == "e" && (peek().isNew || (m_vocabulary.exponentialE && peek(1).is(u'^'))))
            return letterE();
        Expr base = atom();
        if (accept(u'°'))
            base = base->op == Op::Number ? typedDegrees(base.number()) : times(base, angleOf(1));
        return accept(u'^') ? power(base, withSign([this] { return factor(); })) : base;
    }

    Expr enclosed(bool bars) {
        const Token& opening = take();
        const QScopedValueRollback inside(m_inBars, bars);
        const Expr inner = sum();
        if (!accept(bars ? u'|' : u')'))
            fail(opening, Tr::tr("This bracket is never closed. Add “%1”.").arg(bars ? "|" : ")"));
        return bars ? magnitude(inner) : inner;
    }

    Expr atom() {
        const Token& token = peek();
        if (token.is(u'(') || token.is(u'|'))
            return enclosed(token.is(u'|'));
        if (token.kind == Kind::Function)
            return function();
        take();
        if (token.kind == Kind::Number)
            return token.denominator == 1 ? Expr(token.number) : Expr(token.number) / token.denominator;
        if (token.is(u'π'))
            return pi();
        if (token.is(u'√'))
            return root(peek().is(u'(') ? atom() : factor());
        if (token.kind != Kind::Name)
            return fail(token, Tr::tr("A number or a letter is missing here."));
        if (token.name.apply && peek().is(u'('))
            return token.name.apply(atom());
        if (peek().is(u'(') && peek(1).kind == Kind::Name && peek(1).name.spelling == token.name.argument &&
            peek(2).is(u')'))
            m_at += 3;
        return symbol(token.name.quantity, 0.0);
    }

    const Vocabulary& m_vocabulary;
    std::vector<Token> m_tokens{{Kind::End}};
    Failure m_failure;
    size_t m_at = 0;
    int m_depth = 0;
    bool m_inBars = false;
};

} // namespace

Expected<Expr> readFormula(const QString& text, const Vocabulary& vocabulary) {
    FormulaParser parser(text, vocabulary);
    const Expr formula = parser.sum();
    parser.expect({});
    if (parser.failure())
        return *parser.failure();
    return formula;
}

Expected<Sides> readSides(const QString& text, const Vocabulary& vocabulary) {
    FormulaParser parser(text, vocabulary);
    const Expr left = parser.sum();
    parser.expect(u'=');
    const Expr right = parser.sum();
    parser.expect({});
    if (parser.failure())
        return *parser.failure();
    return Sides{left, right};
}

Expr typedDegrees(double number) {
    return Expr(
        {.op = Op::Numeral, .value = {{radians(number)}}, .quantity = {"", "", Unit::Degree, ""}, .figures = 12});
}

Problem placedIn(const QString& text, Problem problem) {
    if (problem.place < 0)
        return problem;
    const int from = std::max(0, problem.place - 40);
    const QString excerpt = (from > 0 ? "…" : "") + text.mid(from, 80) + (text.size() > from + 80 ? "…" : "");
    problem.message =
        Tr::tr("In “%1”, at character %2: %3").arg(excerpt, QString::number(problem.place + 1), problem.message);
    return problem;
}

} // namespace arcwise
