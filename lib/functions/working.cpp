#include "functions/working.h"

#include "base/tr.h"
#include "formula/tidy.h"

namespace arcwise::graphs {
namespace {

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

} // namespace arcwise::graphs
