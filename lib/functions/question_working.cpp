// The worked solution and the hints of a question about a graph.
#include "functions/working.h"

#include "algebra/differentiate.h"
#include "base/tr.h"
#include "formula/tidy.h"

namespace arcwise::graphs {
namespace {

void substituteInto(Sheet& sheet, const Expr& name, const Expr& formula, const Exact& x) {
    const Expr left = substituted(name, x, sheet);
    const Expr numbers = substituted(tidy(formula), x, sheet);
    sheet.equate(left, numbers, {Tr::tr("Substitute %2 for %1"), {sheet.variable, sheet.number(x)}});
    if (const Exact value = valueAt(formula, x); value.isDefined())
        sheet.writeValues(left, {value}, {Tr::tr("Simplify")});
}

class Answerer {
public:
    Answerer(const Analysis& analysis, Method method) : m_analysis(analysis), m_method(solvingMethod(method)) {}

    void answer(const Query& query) {
        m_sheet.beginStep(query.key, query.title);
        if (m_analysis.graph->isThroughPoints && isNew("points"))
            findParabolaThroughPoints(m_sheet, m_analysis);
        const Curve& curve = m_analysis.curves[query.curve];
        const Exact value = query.result       ? valueOf(*query.result, m_analysis).value_or(Exact::undefined())
                            : query.isGradient ? gradientAt(curve, query.at)
                                               : curve.at(query.at);
        if (query.result)
            workTowards(*query.result, value.isDefined());
        else if (!query.isGradient && value.isDefined())
            substituteInto(m_sheet, nameOf(query.curve, m_analysis), curve.formula, query.at);
        else if (const std::optional<Expr> derivative =
                     value.isDefined() ? differentiate(m_sheet, m_analysis, query.curve) : std::nullopt)
            substituteInto(m_sheet, gradientName(query.curve, m_analysis), *derivative, query.at);
        if (!value.isDefined())
            return m_sheet.remark({Tr::tr("This value does not exist")});
        Relation last{{letterFor(query.asked.symbol, value)}, {}};
        if (m_sheet.isWrittenExactly(value)) {
            last.sides.push_back(m_sheet.number(value));
            last.signs += u'=';
        }
        if (!value.isRational() || !m_sheet.isBrief(value)) {
            last.sides.push_back(Expr({.op = Op::Numeral, .value = {{value.value()}}, .form = NumeralForm::Result}));
            last.signs += u'≈';
        }
        m_sheet.write({last}, {query.asked.label.text()}, Line::Purpose::Answer);
    }

    const Derivation& steps() const { return m_sheet.steps(); }

private:
    bool isNew(const QString& working) {
        const bool isDone = m_done.contains(working);
        m_done << working;
        return !isDone;
    }

    void workTowardsIntersection(const Result& result, bool exists) {
        const std::vector<Curve>& curves = m_analysis.curves;
        const Point point = exists ? m_analysis.intersections[result.place] : Point{};
        std::vector<size_t> through;
        for (size_t i = 0; i < curves.size(); ++i)
            if (!exists || curves[i].passesThrough(point))
                through.push_back(i);
        if (through.size() > 1 && isNew(QString("meeting %1 %2").arg(through[0]).arg(through[1])))
            findMeeting(m_sheet, m_analysis, {through[0], through[1]}, m_method);
        if (exists && result.kind == Result::Kind::IntersectionY && !through.empty()) {
            const size_t simplest =
                std::ranges::min(through, {}, [&](size_t i) { return nodeCount(curves[i].formula, kMostShownNodes); });
            substituteInto(m_sheet, nameOf(simplest, m_analysis), curves[simplest].formula, point.x);
        }
    }

    void workTowards(const Result& result, bool exists) {
        using enum Result::Kind;
        const Curve& curve = m_analysis.curves[0];
        const Expr name = nameOf(0, m_analysis);
        if (result.kind == Root && isNew("roots"))
            findRoots(m_sheet, m_analysis, 0, m_method);
        if ((result.kind == TurningX || result.kind == TurningY) && isNew("turning"))
            findTurningPoints(m_sheet, m_analysis, 0);
        if (result.kind == TurningY && exists && !curve.quadratic())
            substituteInto(m_sheet, name, curve.formula, curve.turningPoints[result.place].x);
        if (result.kind == Intercept && exists)
            substituteInto(m_sheet, name, curve.formula, 0);
        if (result.kind == IntersectionX || result.kind == IntersectionY)
            workTowardsIntersection(result, exists);
        if ((result.kind == Discriminant || result.kind == Coefficient) && exists &&
            !m_analysis.graph->isThroughPoints && isNew("standard"))
            m_sheet.equate(name, m_sheet.polynomial(curve.polynomial.value_or(Polynomial())),
                           {Tr::tr("The standard form")});
        if (result.kind == Discriminant && exists)
            useDiscriminant(m_sheet, curve.quadratic().value());
        const auto& statements = m_analysis.graph->statements;
        if (const auto inequality =
                std::ranges::find_if(statements, [](const auto& each) { return each[0].sign != u'='; });
            result.kind == IntervalLength && inequality != statements.end())
            solveStatement(m_sheet, m_analysis, inequality - statements.begin(), m_method);
    }

    const Analysis& m_analysis;
    Method m_method;
    Sheet m_sheet{m_analysis.spelling};
    QStringList m_done;
};

} // namespace

Derivation solutionOf(const std::vector<Query>& queries, const Analysis& analysis, Method method) {
    Answerer answerer(analysis, method);
    for (const Query& query : queries)
        answerer.answer(query);
    return answerer.steps();
}

QStringList hintsFor(const Query& query, const Analysis& analysis) {
    using enum Result::Kind;
    const bool isQuadratic = analysis.curves[0].quadratic().has_value();
    const QString solve =
        isQuadratic ? Tr::tr("Collect all the terms on one side. Then factorise, or use the quadratic formula.")
                    : Tr::tr("Solve that equation.");
    if (!query.result)
        return {query.isGradient ? Tr::tr("Which function gives the gradient at any point?")
                                 : Tr::tr("Which value does the variable have there?"),
                query.isGradient ? Tr::tr("Differentiate, and then substitute.")
                                 : Tr::tr("Substitute it into the function.")};
    switch (query.result->kind) {
    case Root:
        return {Tr::tr("What is the value of the function at a root? Write that as an equation."), solve};
    case TurningX:
    case TurningY:
        return {isQuadratic ? Tr::tr("Which form of a quadratic shows its vertex?")
                            : Tr::tr("What is the gradient at a turning point?"),
                isQuadratic ? Tr::tr("Complete the square.")
                            : Tr::tr("Differentiate, and solve for a gradient of zero.")};
    case Intercept:
        return {Tr::tr("Which value does the variable have on the vertical axis?"),
                Tr::tr("Substitute it into the function.")};
    case Discriminant:
        return {Tr::tr("Write the quadratic in standard form, and read off a, b and c."),
                Tr::tr("The discriminant is the part of the quadratic formula under the square root.")};
    case Coefficient:
        return {Tr::tr("Aim for the standard form of the quadratic."),
                analysis.graph->isThroughPoints
                    ? Tr::tr("Substitute each point, to get equations for the unknown coefficients.")
                    : Tr::tr("Expand the brackets, and collect like terms.")};
    case IntervalLength:
        return {Tr::tr("First find the values at which the two sides are equal."),
                Tr::tr("Use a sketch to see where the inequality holds, and subtract the ends of that interval.")};
    default:
        return {Tr::tr("What is true of the two functions where their curves meet? Write that as an equation."), solve};
    }
}

} // namespace arcwise::graphs
