#include "functions/working.h"

#include "algebra/differentiate.h"
#include "base/tr.h"
#include "formula/tidy.h"

namespace arcwise::graphs {
namespace {

constexpr int kMostShownNodes = 120;

QString titleOf(Method method) {
    switch (method) {
    case Method::Factorise:
        return Tr::tr("Roots by factorising");
    case Method::CompleteSquare:
        return Tr::tr("Roots by completing the square");
    case Method::Formula:
        return Tr::tr("Roots by the quadratic formula");
    case Method::Discriminant:
        return Tr::tr("The discriminant and the number of roots");
    default:
        return Tr::tr("Roots");
    }
}

/// The method for a step that must end with the solutions.
Method solvingMethod(Method method) {
    return method == Method::CompleteSquare || method == Method::Formula ? method : Method::Shortest;
}

Expr nameOf(size_t curve, const Analysis& analysis) {
    return analysis.graph->nameOf(analysis.graph->curves[curve]);
}

Expr gradientName(size_t curve, const Analysis& analysis) {
    const TypedCurve& typed = analysis.graph->curves[curve];
    return typed.isFunction ? letterFor(primed(typed.name.symbol), 1) * tuple({analysis.spelling.variable})
                            : letterFor("d" + typed.name.symbol + "/d" + analysis.graph->variable.symbol, 1);
}

void findRoots(Sheet& sheet, const Analysis& analysis, size_t curve, Method method) {
    solveEquation(sheet, analysis, {analysis.curves[curve].formula, 0}, analysis.curves[curve].domain, method,
                  {Tr::tr("At a root, %1 is zero"), {nameOf(curve, analysis)}});
}

void findMeeting(Sheet& sheet, const Analysis& analysis, const Comparison& pair, Method method) {
    const Curve& first = analysis.curves[pair.left];
    const Curve& second = analysis.curves[pair.right];
    solveEquation(sheet, analysis, {first.formula, second.formula}, first.domain & second.domain, method,
                  {Tr::tr("Where the curves meet, their values are equal")});
}

void substituteInto(Sheet& sheet, const Expr& name, const Expr& formula, const Exact& x) {
    const Expr left = substituted(name, x, sheet);
    const Expr numbers = substituted(tidy(formula), x, sheet);
    sheet.equate(left, numbers, {Tr::tr("Substitute %2 for %1"), {sheet.variable, sheet.number(x)}});
    if (const Exact value = valueAt(formula, x); value.isDefined())
        sheet.writeValues(left, {value}, {Tr::tr("Simplify")});
}

/// Empty if the derivative is too long to be of use on the page.
std::optional<Expr> differentiate(Sheet& sheet, const Analysis& analysis, size_t index) {
    const Curve& curve = analysis.curves[index];
    if (nodeCount(curve.formula, kMostShownNodes) >= kMostShownNodes)
        return {};
    const Expr derivative =
        curve.polynomial ? sheet.polynomial(curve.polynomial->derivative()) : derivativeOf(tidy(curve.formula));
    sheet.equate(nameOf(index, analysis), tidy(curve.formula), {Tr::tr("The function")});
    sheet.equate(gradientName(index, analysis), derivative, {Tr::tr("Differentiate")});
    return derivative;
}

void findTurningPoints(Sheet& sheet, const Analysis& analysis, size_t index) {
    const Curve& curve = analysis.curves[index];
    if (curve.quadratic())
        return completeSquare(sheet, nameOf(index, analysis), curve);
    if (const std::optional<Expr> derivative = differentiate(sheet, analysis, index))
        solveEquation(sheet, analysis, {*derivative, 0}, curve.domain, Method::Shortest,
                      {Tr::tr("At a stationary point, the gradient is zero")});
    sheet.remark({Tr::tr("The curve turns wherever its gradient changes sign")});
}

/// Whether a meeting of the first two curves is worth solving unasked.
bool meetsSimply(const Analysis& analysis) {
    const std::optional<Polynomial> gap = analysis.curves.size() == 2
                                              ? polynomialOf(analysis.curves[0].formula - analysis.curves[1].formula)
                                              : std::nullopt;
    return gap && gap->degree() <= 2;
}

void addQuadraticSteps(Sheet& sheet, const Analysis& analysis, size_t index, Method method, bool withRoots) {
    const Curve& curve = analysis.curves[index];
    const auto wants = [method](Method each) { return method == each || method == Method::All; };
    sheet.beginStep("forms", Tr::tr("The three forms"));
    writeThreeForms(sheet, nameOf(index, analysis), curve.quadratic().value());
    if (wants(Method::CompleteSquare)) {
        sheet.beginStep("vertex", Tr::tr("The vertex, by completing the square"));
        completeSquare(sheet, nameOf(index, analysis), curve);
    }
    for (const Method each :
         {Method::Shortest, Method::Factorise, Method::CompleteSquare, Method::Formula, Method::Discriminant})
        if (withRoots && (each == Method::Shortest ? method == each : wants(each))) {
            sheet.beginStep("roots" + QString::number(static_cast<int>(each)), titleOf(each));
            findRoots(sheet, analysis, index, each);
        }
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
            if (!exists ||
                std::abs(curves[i].at(point.x).value() - point.y.value()) <= 1e-8 * (1 + std::abs(point.y.value())))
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

Derivation workingOf(const Analysis& analysis, Method method) {
    const Graph& graph = *analysis.graph;
    const std::optional<size_t> main = analysis.mainQuadratic();
    Sheet sheet(analysis.spelling);
    const bool onlyTransforms = main && method == Method::Transformations;
    if (graph.isThroughPoints && !onlyTransforms) {
        sheet.beginStep("points", Tr::tr("The parabola through the points"));
        findParabolaThroughPoints(sheet, analysis);
    }
    const bool solves = !graph.statements.empty() || meetsSimply(analysis);
    if (main && !onlyTransforms)
        addQuadraticSteps(sheet, analysis, *main, method, method == Method::All || !solves);
    if (main && (onlyTransforms || method == Method::All)) {
        sheet.beginStep("transformations", Tr::tr("Transformations of the basic parabola"));
        writeTransformations(sheet, nameOf(*main, analysis), analysis.curves[*main].quadratic().value());
    }
    if (onlyTransforms)
        return sheet.steps();
    const Method solving = method == Method::All || method == Method::Transformations ? Method::Shortest : method;
    for (size_t i = 0; i < graph.statements.size(); ++i) {
        const bool isEquation = graph.statements[i][0].sign == u'=';
        sheet.beginStep("statement" + QString::number(i + 1),
                        isEquation ? Tr::tr("Solve the equation") : Tr::tr("Solve the inequality"));
        solveStatement(sheet, analysis, i, isEquation ? solving : solvingMethod(solving));
    }
    if (graph.statements.empty() && solves) {
        sheet.beginStep("meeting", Tr::tr("Intersections"));
        findMeeting(sheet, analysis, {0, 1}, solving);
    }
    if (!main && !solves && analysis.curves[0].formula->varies) {
        sheet.beginStep("roots", titleOf(Method::Shortest));
        findRoots(sheet, analysis, 0, Method::Shortest);
        if (!analysis.curves[0].turningPoints.empty()) {
            sheet.beginStep("turning", Tr::tr("Turning points"));
            findTurningPoints(sheet, analysis, 0);
        }
    }
    return sheet.steps();
}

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
