// Dragging a graph's vertex, roots, points and tangent.
#include "formula/printers.h"
#include "formula/tidy.h"
#include "lesson/slide/feature.h"
#include "lesson/slide/model_change.h"
#include "models/graph/graph_model.h"
#include "models/typed/typed_model.h"
#include "numerics/least_squares.h"

namespace arcwise::graphs {
namespace {

/// To a step such as 0.5 or 0.25, so that the three forms keep simple numbers.
Exact snapped(double value, Interval frame) {
    const double step = niceCeiling(frame.span() / 45);
    const double even = std::lround(step / decadeOf(step)) == 2 ? 1.25 * step : step;
    return Exact::typed(roundedToFigures(std::round(value / even) * even, 9));
}

void retype(Slide& slide, const Span& span, const QString& text) {
    EquationSet equationSet = slide.model().origin.equationSet.value_or(EquationSet{});
    equationSet.equations[span.line].replace(span.start, span.length, text);
    QMap<QString, double> values;
    for (const Parameter& parameter : slide.model().parameters)
        values[parameter.id] = slide.scenario.value(parameter.id);
    if (const Expected<Scenario> changed = typedScenario(equationSet, values); changed && solve(*changed))
        slide = withScenario(slide, *changed);
}

QString typedText(const Expr& formula) {
    const Line line{.kind = Line::Kind::Written, .left = formula, .right = 0, .relations = {{{formula, 0}}}};
    return print(equationsOf(line, {}).at(0).left, Markup::Text);
}

/// The wanted quadratic, in the form in which the curve was typed.
Expr inSameForm(const Expr& typed, const Quadratic& wanted, const Spelling& spelling) {
    const std::vector<Exact> roots = wanted.polynomial().roots();
    const Expr& product = typed->op == Op::Negate ? typed->operands[0] : typed;
    if (product->op == Op::Multiply && product->operands[1]->op != Op::Power && !roots.empty() && roots[0].isRational())
        return spelling.factoredForm(wanted).value_or(0);
    const std::function<bool(const Expr&)> squaresABracket = [&](const Expr& each) {
        return (each->op == Op::Power && !each->operands[0]->operands.empty()) ||
               std::ranges::any_of(each->operands, squaresABracket);
    };
    return squaresABracket(typed) ? spelling.vertexForm(wanted) : spelling.polynomial(wanted.polynomial());
}

/// Moves the curve's sliders so that it comes as near to the wanted quadratic as they allow.
void fitLetters(Slide& slide, const Analysis& analysis, size_t curve,
                const std::function<Coordinates(const Quadratic&)>& missOf) {
    const Graph& graph = *analysis.graph;
    std::vector<qsizetype> used;
    Coordinates start;
    for (qsizetype i = 0; i < std::ssize(graph.letters); ++i)
        if (mentions(graph.curves[curve].formula, symbol(graph.letters[i], 1.0))) {
            used.push_back(i);
            start.push_back(slide.scenario.values[i]);
        }
    const auto with = [&](const Coordinates& point) {
        Scenario scenario = slide.scenario;
        for (size_t i = 0; i < used.size(); ++i)
            scenario.values[used[i]] = point[i];
        return scenario;
    };
    const Residuals residuals = [&](const Coordinates& point) -> std::optional<Coordinates> {
        const std::optional<Polynomial> p =
            polynomialOf(withValues(graph.curves[curve].formula, graph, letterValuesOf(with(point))));
        if (!p || p->degree() != 2)
            return {};
        Coordinates miss = missOf(Quadratic(*p));
        // A letter that the drag leaves free stays where it is.
        for (size_t i = 0; i < used.size(); ++i)
            miss.push_back(1e-8 * (point[i] - start[i]) / (1 + std::abs(start[i])));
        return miss;
    };
    std::optional<LeastSquares> best = minimiseSquares(residuals, start, Coordinates(start.size(), 1));
    if (!best)
        return;
    for (double& value : best->point)
        value = std::abs(value) < 1e-7 ? 0 : roundedToFigures(value, 6);
    if (solve(with(best->point)))
        slide.scenario = with(best->point);
}

void dragParabola(Slide& slide, const Analysis& analysis, const QString& handle, const Point& to) {
    const std::optional<size_t> index = analysis.mainQuadratic();
    if (!index || analysis.graph->curves[*index].span.line < 0)
        return;
    const Quadratic now = analysis.curves[*index].quadratic().value();
    std::vector<Exact> roots = now.polynomial().roots();
    const bool isVertex = handle == kVertexHandle;
    if (!isVertex && roots.size() != 2)
        return;
    Polynomial wanted = Polynomial({-to.x, 1}) * Polynomial({-to.x, 1}) * now.a + Polynomial({to.y});
    if (!isVertex) {
        const bool isLeft = handle.endsWith(u'0');
        const Exact other = roots[isLeft ? 1 : 0].isRational()
                                ? roots[isLeft ? 1 : 0]
                                : snapped(roots[isLeft ? 1 : 0].value(), analysis.frame.x);
        // A root cannot be dragged past the other, since their handles would swap.
        if (!(isLeft ? to.x < other : other < to.x))
            return;
        wanted = Polynomial({-to.x, 1}) * Polynomial({-other, 1}) * now.a;
        roots = {to.x, other};
    }
    const TypedCurve& typed = analysis.graph->curves[*index];
    if (isWrittenAlike(typed.formula, analysis.curves[*index].formula)) {
        Spelling spelling = analysis.spelling;
        spelling.decimals = true;
        const bool followsSign =
            slide.model().origin.equationSet->equations[typed.span.line].left(typed.span.start).contains(u'=');
        return retype(slide, typed.span,
                      (followsSign ? " " : "") + typedText(inSameForm(typed.formula, Quadratic(wanted), spelling)));
    }
    fitLetters(slide, analysis, *index, [&](const Quadratic& q) -> Coordinates {
        const double reshaped = 1e-2 * (q.a.value() / now.a.value() - 1);
        if (isVertex)
            return {q.vertexX().value() - to.x.value(), q.vertexY().value() - to.y.value(), reshaped};
        const auto missAt = [&](const Exact& x) { return q.polynomial().at(x).value() / q.a.value(); };
        return {missAt(roots[0]), 1e-2 * missAt(roots[1]), 1e-2 * reshaped};
    });
}

class GraphHandlesFeature : public Feature {
public:
    bool drag(Slide& slide, const QString& handle, Vec3 point) const override {
        const Expected<Run> run = slide.model().isGraph() ? arcwise::solve(slide.scenario) : unmet({});
        if (!run)
            return false;
        const Analysis& analysis = *run->motion.graph;
        const Box& frame = analysis.frame;
        const Point to{snapped(point.x, frame.x), snapped(point.y, frame.y)};
        if (handle == kTangentHandle) {
            slide.scenario =
                slide.scenario.with(Role::TangentPlace, analysis.curves[0].domain.interval().clamp(to.x.value()));
        } else if (handle == kVertexHandle || handle.startsWith(kRootHandle)) {
            dragParabola(slide, analysis, handle, to);
        } else if (const size_t index = handle.mid(kGraphPointHandle.size()).toUInt();
                   handle.startsWith(kGraphPointHandle) && index < analysis.points.size()) {
            retype(slide, analysis.graph->points[index].span,
                   QString("(%1, %2)").arg(Format{}.trimmed(to.x.value(), 9), Format{}.trimmed(to.y.value(), 9)));
        }
        return true;
    }
};

const bool graphHandlesAdded = addFeature<GraphHandlesFeature>(5);

} // namespace
} // namespace arcwise::graphs
