#include "functions/graph.h"

#include "algebra/differentiate.h"
#include "algebra/reading.h"
#include "base/tr.h"
#include "formula/tidy.h"
#include "functions/graph_lines.h"
#include "functions/spelling.h"
#include <QHash>
#include <span>

namespace arcwise::graphs {
namespace {

/// Of a formula, once the functions that it uses have been written out.
constexpr int kMostNodes = 1500;
constexpr size_t kMostBounds = 40;

bool isLetter(const Quantity& typed, QChar letter) {
    return typed.symbol == letter;
}

Quantity plainLetter(Quantity quantity) {
    quantity.unit = Unit::None;
    return quantity;
}

std::vector<Quantity> lettersIn(const TypedPart& part) {
    std::vector<Quantity> letters;
    if (const Expected<Expr> read = readFormula(part.text, {.open = true, .isForGraph = true}))
        forEachSymbol(*read, [&](const Expr& each) {
            if (indexOf(letters, each->quantity.id) < 0)
                letters.push_back(each->quantity);
        });
    return letters;
}

/// The letters of a line, other than the name that it defines.
std::vector<Quantity> lettersIn(const TypedLine& line) {
    std::vector<Quantity> letters;
    for (const TypedPart& part : std::span(line.main.parts).subspan(line.name ? 1 : 0))
        std::ranges::copy(lettersIn(part), std::back_inserter(letters));
    return letters;
}

/// The one in f(x), else x, else t. Failing those, the only letter of a line such as A = w(10 − w).
Quantity variableOf(const std::vector<TypedLine>& lines) {
    std::vector<Quantity> used;
    for (const TypedLine& line : lines) {
        // x(x) is a product.
        if (line.name && line.argument && line.name->id != line.argument->id)
            return *line.argument;
        std::ranges::copy(lettersIn(line), std::back_inserter(used));
    }
    for (const char* usual : {"x", "t"})
        if (indexOf(used, usual) >= 0)
            return letterQuantity(usual);
    for (const TypedLine& line : lines)
        if (const std::vector<Quantity> own = lettersIn(line);
            own.size() == 1 && !isLetter(own[0], u'e') && (!line.name || !isLetter(*line.name, u'y')) &&
            !line.pointName && std::ranges::none_of(lines, [&](const TypedLine& other) {
                return other.name && other.name->id == own[0].id;
            }))
            return own[0];
    return letterQuantity("x");
}

/// The formula as `coefficient` × y + `rest`.
struct LinearInY {
    Expr coefficient;
    Expr rest;
};

bool hasY(const Expr& formula) {
    return formula->op == Op::Symbol ? isLetter(formula->quantity, u'y') : std::ranges::any_of(formula->operands, hasY);
}

std::optional<LinearInY> linearInY(const Expr& formula) {
    if (!hasY(formula) || formula->op == Op::Symbol)
        return hasY(formula) ? LinearInY{1, 0} : LinearInY{0, formula};
    const std::optional<LinearInY> a = linearInY(formula->operands.front());
    const Expr& last = formula->operands.back();
    if (a && formula->op == Op::Negate)
        return LinearInY{-a->coefficient, -a->rest};
    if (a && !hasY(last) && (formula->op == Op::Multiply || formula->op == Op::Divide))
        return LinearInY{formula.with({a->coefficient, last}), formula.with({a->rest, last})};
    const std::optional<LinearInY> b = a && formula->operands.size() == 2 ? linearInY(last) : std::nullopt;
    if (b && (formula->op == Op::Add || formula->op == Op::Subtract))
        return LinearInY{formula.with({a->coefficient, b->coefficient}), formula.with({a->rest, b->rest})};
    if (b && formula->op == Op::Multiply && !hasY(formula->operands[0]))
        return LinearInY{a->rest * b->coefficient, a->rest * b->rest};
    return {};
}

class GraphReader {
public:
    explicit GraphReader(std::vector<TypedLine> lines)
        : m_lines(std::move(lines)), m_graph{plainLetter(variableOf(m_lines))} {
        m_vocabulary.names.push_back({m_graph.variable.symbol, m_graph.variable});
        m_meanings.insert(m_graph.variable.id, m_variable);
    }

    Expected<Graph> read() {
        std::vector<TypedLine> rest;
        for (const TypedLine& line : m_lines)
            if (isConstant(line))
                m_meanings.insert(line.name->id, constant(line.main.parts[1]));
            else
                rest.push_back(line);
        for (const TypedLine& line : rest)
            if (line.pointName)
                m_graph.points.push_back({line.pointName->text, constant(line.main.parts[0]),
                                          constant(line.main.parts[1]), line.pointName->span});
        addParabolaThroughPoints(rest);
        // Definitions come first, so that an inequality may stand above the function that it is about.
        std::ranges::stable_partition(rest, [this](const TypedLine& line) {
            return definesCurve(line) || isImplicit(line) || line.main.signs.isEmpty();
        });
        for (const TypedLine& line : rest)
            if (!line.pointName)
                addLine(line);
        for (TypedCurve& curve : m_graph.curves)
            std::ranges::copy(m_sharedBounds, std::back_inserter(curve.bounds));
        if (m_failure)
            return *m_failure;
        if (m_graph.curves.empty())
            return invalid(Tr::tr(
                "Type a function such as y = x² − 2x − 3, three points, or a vertex V(2, 3) and one other point."));
        return m_graph;
    }

private:
    void fail(const Span& span, const QString& message, int offset = 0) {
        m_failure = m_failure ? m_failure : mistakeIn(span, message, offset);
    }

    bool namesVariable(const TypedLine& line) const { return indexOf(lettersIn(line), m_graph.variable.id) >= 0; }

    /// a = 2, where another line uses a, and none makes it a curve.
    bool isConstant(const TypedLine& line) const {
        if (!line.name || line.argument || line.name->id == m_graph.variable.id || isLetter(*line.name, u'y'))
            return false;
        bool isUsed = false;
        for (const TypedLine& other : m_lines) {
            if (other.name && other.name->id == line.name->id && (&other != &line || namesVariable(other)))
                return false;
            isUsed = isUsed || indexOf(lettersIn(other), line.name->id) >= 0;
        }
        return isUsed && std::ranges::none_of(lettersIn(line), [&](const Quantity& letter) {
                   return std::ranges::any_of(m_lines, [&](const TypedLine& other) {
                       return other.name && other.name->id == letter.id && namesVariable(other);
                   });
               });
    }

    bool definesCurve(const TypedLine& line) const {
        return line.name && line.name->id != m_graph.variable.id &&
               (!line.argument || line.argument->id == m_graph.variable.id);
    }

    Expr withMeanings(const Expr& typed) {
        if (typed->op != Op::Symbol)
            return typed.mapOperands([this](const Expr& operand) { return withMeanings(operand); });
        const Quantity letter = plainLetter(typed->quantity);
        if (const auto curve = static_cast<size_t>(firstCurveNamed(letter.id));
            curve < m_graph.curves.size() && m_meanings.contains(letter.id))
            inherit(m_graph.curves[curve].bounds, m_variable);
        if (const auto meaning = m_meanings.constFind(letter.id); meaning != m_meanings.cend())
            return *meaning;
        if (indexOf(m_graph.letters, letter.id) < 0 && !letter.id.startsWith(u'='))
            m_graph.letters.push_back(letter);
        return symbol(letter, 1.0);
    }

    void inherit(const std::vector<TypedBound>& bounds, const Expr& argument) {
        for (TypedBound bound : bounds) {
            if (m_inherited.size() == kMostBounds || nodeCount(bound.bounded, kMostNodes) >= kMostNodes)
                return failAsTooLong({m_line});
            bound.bounded = replaced(bound.bounded, m_variable, argument);
            m_inherited.push_back(bound);
        }
    }

    void failAsImplicit(const Span& span) {
        fail(span, Tr::tr("Only a function of %1 can be graphed. Make y the subject, as in y = 2%1 + 1.")
                       .arg(plainSymbol(m_graph.variable.symbol)));
    }

    void failAsTooLong(const Span& span) {
        fail(span, Tr::tr("This formula is too long once its functions are written out. Simplify it."));
    }

    /// A curve with the domains of the functions that its formula uses.
    TypedCurve curveOf(const Quantity& name, bool isFunction, const TypedPart& part) {
        m_inherited.clear();
        TypedCurve curve{name, isFunction, formula(part)};
        curve.bounds = std::exchange(m_inherited, {});
        for (TypedBound& bound : curve.bounds)
            bound.bounded = m_failure ? m_variable : withMeanings(bound.bounded);
        return curve;
    }

    Expr formula(const TypedPart& part) { return formula(part, readFormula(part.text, m_vocabulary)); }

    Expr formula(const TypedPart& part, const Expected<Expr>& typed) {
        if (!typed)
            fail(part.span, typed.problem().message, typed.problem().place);
        if (!typed || m_failure)
            return 0;
        const size_t known = m_graph.letters.size();
        Expr read = nodeCount(*typed, kMostNodes) < kMostNodes ? withMeanings(*typed) : *typed;
        if (nodeCount(read, kMostNodes) >= kMostNodes)
            failAsTooLong(part.span);
        for (const Quantity& letter : std::span(m_graph.letters).subspan(known))
            if (std::ranges::any_of(m_lines,
                                    [&](const TypedLine& line) { return line.name && line.name->id == letter.id; }))
                fail(part.span,
                     Tr::tr("%1 is used before it is defined. Define it on an earlier line, without using itself.")
                         .arg(plainSymbol(letter.symbol)));
            else if (isLetter(letter, u'y'))
                failAsImplicit(part.span);
        return m_failure ? Expr(0) : read;
    }

    Expr constant(const TypedPart& part) {
        Expr value = formula(part);
        if (value->varies)
            fail(part.span,
                 Tr::tr("This must be a number, so it cannot depend on %1.").arg(plainSymbol(m_graph.variable.symbol)));
        return value;
    }

    void addParabolaThroughPoints(const std::vector<TypedLine>& lines) {
        const auto vertices = std::ranges::count_if(m_graph.points, &TypedPoint::isVertex);
        const bool hasFunction = std::ranges::any_of(lines, [this](const TypedLine& line) {
            return !line.pointName && definesCurve(line) && namesVariable(line);
        });
        if (hasFunction || vertices > 1 || std::ssize(m_graph.points) != 3 - vertices)
            return;
        const auto [a, b, c] = coefficientLetters();
        m_graph.isThroughPoints = true;
        define({letterQuantity("y"), false, a * square(m_variable) + b * m_variable + c});
    }

    size_t addCurve(const TypedCurve& curve) {
        if (std::ssize(m_graph.curves) == kMostCurves)
            fail({m_line}, Tr::tr("A graph can have at most %1 curves. Remove some.").arg(kMostCurves));
        m_graph.curves.push_back(curve);
        return m_graph.curves.size() - 1;
    }

    void define(const TypedCurve& curve) {
        const size_t added = addCurve(curve);
        if (const int first = firstCurveNamed(curve.name.id); static_cast<size_t>(first) != added) {
            // h = 15 under h = 20t − 5t² is an equation to solve.
            if (!curve.formula->varies && m_graph.curves[first].formula->varies)
                m_graph.statements.push_back({{static_cast<size_t>(first), added}});
            return;
        }
        m_meanings.insert(curve.name.id, curve.formula);
        Vocabulary::Name name{curve.name.symbol, curve.name};
        if (curve.isFunction)
            name.apply = [this, curve](const Expr& argument) {
                if (argument->op == Op::Symbol && argument->quantity.id == m_graph.variable.id)
                    return symbol(curve.name, 1.0);
                // Past the limit, the formula is refused anyway.
                if (nodeCount(argument, kMostNodes) >= kMostNodes)
                    return argument;
                inherit(curve.bounds, argument);
                return replaced(curve.formula, m_variable, argument);
            };
        m_vocabulary.names.push_back(name);
    }

    int firstCurveNamed(const QString& id) const {
        return static_cast<int>(
            std::ranges::find(m_graph.curves, id, [](const TypedCurve& each) { return each.name.id; }) -
            m_graph.curves.begin());
    }

    bool isVariable(const TypedPart& part) const {
        const Expected<Expr> read = readFormula(part.text, m_vocabulary);
        return read && (*read)->op == Op::Symbol && (*read)->quantity.id == m_graph.variable.id;
    }

    /// Whether the chain only bounds the variable, as 0 ≤ t < 4 does.
    bool isDomain(const TypedChain& chain) const {
        return !chain.signs.isEmpty() && !chain.signs.contains(u'=') && chain.parts.size() <= 3 &&
               (chain.parts.size() == 2 || isVariable(chain.parts[1])) &&
               std::ranges::count_if(chain.parts, [this](const TypedPart& part) { return isVariable(part); }) == 1 &&
               std::ranges::all_of(chain.parts, [this](const TypedPart& part) {
                   return isVariable(part) || std::ranges::none_of(lettersIn(part), [this](const Quantity& letter) {
                              return m_meanings.value(letter.id, 0)->varies;
                          });
               });
    }

    std::vector<TypedBound> boundsOf(const TypedChain& domain) {
        if (!domain.parts.empty() && !isDomain(domain))
            fail(domain.parts[0].span,
                 Tr::tr("Write the domain in the form 0 ≤ %1 ≤ 4.").arg(plainSymbol(m_graph.variable.symbol)));
        if (domain.parts.empty() || m_failure)
            return {};
        std::vector<TypedBound> bounds;
        Relation shown{{}, domain.signs};
        for (qsizetype i = 0; i < std::ssize(domain.parts); ++i) {
            const bool isOwn = isVariable(domain.parts[i]);
            shown.sides.push_back(isOwn ? m_variable : constant(domain.parts[i]));
            const QChar sign = domain.signs[std::max<qsizetype>(0, i - 1)];
            if (!isOwn)
                bounds.push_back({m_variable, shown.sides.back(), (sign == u'<' || sign == u'≤') == (i == 0),
                                  sign == u'<' || sign == u'>'});
        }
        m_graph.asRead.push_back(shown);
        return bounds;
    }

    void addStatement(const TypedLine& line) {
        if (line.main.signs.size() > (line.main.signs.contains(u'=') ? 1 : 2))
            return fail(line.main.parts.back().span,
                        Tr::tr("There is one sign too many. Put each equation on its own line."), -1);
        const Quantity name =
            m_graph.curves.empty() || m_graph.curves[0].isFunction ? letterQuantity("y") : m_graph.curves[0].name;
        const size_t earlier = m_graph.curves.size();
        Relation shown{{}, line.main.signs};
        std::vector<size_t> sides;
        for (const TypedPart& part : line.main.parts) {
            const TypedCurve side = curveOf(name, false, part);
            const auto same = std::ranges::find_if(
                m_graph.curves, [&](const TypedCurve& each) { return each.formula.isSameNode(side.formula); });
            shown.sides.push_back(same == m_graph.curves.end() ? side.formula : m_graph.nameOf(*same));
            sides.push_back(same != m_graph.curves.end() ? same - m_graph.curves.begin() : addCurve(side));
        }
        m_graph.asRead.push_back(shown);
        std::vector<Comparison>& statement = m_graph.statements.emplace_back();
        for (size_t i = 1; i < sides.size(); ++i)
            statement.push_back({sides[i - 1], sides[i], line.main.signs[static_cast<qsizetype>(i) - 1]});
        // The domain must not shorten a curve that another line defines.
        const std::vector<TypedBound> bounds = boundsOf(line.domain);
        if (!bounds.empty() && m_graph.curves.size() == earlier)
            fail(line.domain.parts[0].span, Tr::tr("Put this domain on a line of its own."));
        for (TypedCurve& curve : std::span(m_graph.curves).subspan(earlier))
            std::ranges::copy(bounds, std::back_inserter(curve.bounds));
    }

    /// x + y = 6 is a curve of its own, even where another line defines y.
    bool isImplicit(const TypedLine& line) const {
        std::vector<Quantity> letters = lettersIn(line);
        if (line.name && line.name->id == m_graph.variable.id)
            letters.push_back(*line.name);
        return line.main.signs == "=" && !definesCurve(line) && !isLetter(m_graph.variable, u'y') &&
               std::ranges::any_of(letters, [](const Quantity& each) { return isLetter(each, u'y'); }) &&
               indexOf(letters, m_graph.variable.id) >= 0;
    }

    void addImplicitCurve(const TypedLine& line) {
        const TypedPart& first = line.main.parts[0];
        const Expected<Expr> left = readFormula(first.text, m_vocabulary);
        const Expected<Expr> right = readFormula(line.main.parts[1].text, m_vocabulary);
        if (!left || !right) {
            formula(line.main.parts[left ? 1 : 0]);
            return;
        }
        const std::optional<LinearInY> linear =
            nodeCount(*left - *right, kMostNodes) < kMostNodes ? linearInY(*left - *right) : std::nullopt;
        if (!linear)
            return failAsImplicit(first.span);
        TypedCurve curve{letterQuantity("y"), false,
                         formula(first, tidy(tidy(-linear->rest) / tidy(linear->coefficient)))};
        const std::optional<Polynomial> expanded =
            contains(replaced(curve.formula, m_variable, 0), Op::Symbol) ? std::nullopt : polynomialOf(curve.formula);
        if (expanded && std::ranges::all_of(expanded->coefficients(), &Exact::isRational))
            curve.formula = Spelling{m_variable, hasDecimal(curve.formula)}.polynomial(*expanded);
        m_graph.asRead.push_back({{m_graph.nameOf(curve), curve.formula}});
        curve.bounds = boundsOf(line.domain);
        define(curve);
    }

    void addLine(const TypedLine& line) {
        const TypedPart& last = line.main.parts.back();
        m_line = last.span.line;
        if (isDomain(line.main)) {
            for (const TypedChain& domain : {line.main, line.domain})
                std::ranges::copy(boundsOf(domain), std::back_inserter(m_sharedBounds));
        } else if (isImplicit(line)) {
            addImplicitCurve(line);
        } else if (line.name && isLetter(*line.name, u'x') && isLetter(m_graph.variable, u't') &&
                   std::ranges::any_of(
                       m_lines, [](const TypedLine& other) { return other.name && isLetter(*other.name, u'y'); })) {
            fail(line.main.parts[0].span,
                 Tr::tr("These are parametric equations. To draw them, choose the model “Your own equations”."));
        } else if (definesCurve(line) || line.main.signs.isEmpty()) {
            TypedCurve curve =
                curveOf(plainLetter(line.name.value_or(letterQuantity("y"))), line.argument.has_value(), last);
            curve.span = last.span;
            m_graph.asRead.push_back({{m_graph.nameOf(curve), curve.formula}});
            std::ranges::copy(boundsOf(line.domain), std::back_inserter(curve.bounds));
            define(curve);
        } else if (line.name && !line.argument && !namesVariable(line) && !formula(last)->varies) {
            if (!line.domain.parts.empty())
                fail(line.domain.parts[0].span, Tr::tr("A vertical line cannot have a domain. Remove it."));
            m_graph.verticalLines.push_back(formula(last));
            m_graph.asRead.push_back({{m_variable, m_graph.verticalLines.back()}});
        } else {
            addStatement(line);
        }
    }

    std::vector<TypedLine> m_lines;
    Graph m_graph;
    Expr m_variable = m_graph.variableSymbol();
    Vocabulary m_vocabulary{.open = true, .isForGraph = true};
    /// What stands for the variable, and for each constant and curve that has been defined.
    QHash<QString, Expr> m_meanings;
    /// From domains on lines of their own, which apply to every curve.
    std::vector<TypedBound> m_sharedBounds;
    /// From the functions that the formula being read has used.
    std::vector<TypedBound> m_inherited;
    Failure m_failure;
    int m_line = 0;
};

} // namespace

Expr Graph::variableSymbol() const {
    return symbol(variable, [](Moment moment) { return Value{{moment.t}}; });
}

Expr Graph::nameOf(const TypedCurve& curve) const {
    const Expr letter = symbol(curve.name, 1.0);
    return curve.isFunction ? letter * tuple({variableSymbol()}) : letter;
}

std::array<Expr, 3> coefficientLetters() {
    const auto letter = [](const QString& name) { return symbol({u'=' + name, name, Unit::None, {}}, 1.0); };
    return {letter("a"), letter("b"), letter("c")};
}

Expected<Graph> readGraph(const QStringList& lines) {
    Expected<std::vector<TypedLine>> typed = splitLines(lines);
    return typed ? GraphReader(std::move(*typed)).read() : typed.problem();
}

} // namespace arcwise::graphs
