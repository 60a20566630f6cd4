#include "functions/results.h"

#include "base/tr.h"
#include <numeric>

namespace arcwise::graphs {
namespace {

template <typename Item>
std::optional<Item> itemAt(const std::vector<Item>& items, size_t place) {
    return place < items.size() ? std::optional(items[place]) : std::nullopt;
}

/// Whether the first curve is a quadratic for values of its letters that are in no way special.
bool isQuadraticInForm(const Graph& graph) {
    std::vector<double> letters(graph.letters.size());
    std::iota(letters.begin(), letters.end(), 7.0);
    return polynomialOf(withValues(graph.curves[0].formula, graph, letters)).value_or(Polynomial()).degree() == 2;
}

std::optional<Exact> totalLength(const Analysis& analysis) {
    for (size_t i = 0; i < analysis.solutions.size(); ++i) {
        if (analysis.graph->statements[i][0].sign == u'=')
            continue;
        Exact total = analysis.solutions[i].onlyWithin ? Exact::undefined() : 0;
        for (const Range& range : analysis.solutions[i].ranges)
            total = total + (range.low && range.high ? range.high->x - range.low->x : Exact::undefined());
        return total.isDefined() ? std::optional(total) : std::nullopt;
    }
    return {};
}

} // namespace

std::vector<Result> resultsOf(const Graph& graph) {
    using enum Result::Kind;
    const QString x = graph.variable.symbol.section(u'_', 0, 0);
    const QString y = graph.curves[0].name.symbol.section(u'_', 0, 0);
    std::vector<Result> results;
    const auto add = [&](const QString& id, const QString& symbol, const Label& label, Result::Kind kind, size_t place,
                         bool primary) {
        results.push_back({{.id = id,
                            .symbol = symbol,
                            .label = label,
                            .primary = primary,
                            .role = kind == Root ? Role::Root : Role::None},
                           kind,
                           place});
    };
    const auto addPoints = [&](const QString& id, const Label& label, const Label& first, const QString& letters,
                               Result::Kind across, Result::Kind up) {
        for (qsizetype i = 0; i < letters.size(); ++i)
            for (const auto& [axis, name, kind] : {std::tuple{u'x', x, across}, {u'y', y, up}})
                add(QString("%1_%2_%3").arg(id, QString::number(i + 1), QChar(axis)), name + u'_' + letters[i],
                    i == 0 ? first.arg(plainSymbol(name)) : label.arg(plainSymbol(name), QString::number(i + 1)), kind,
                    i, i < 2);
    };
    const bool isParabola = graph.isThroughPoints || isQuadraticInForm(graph);
    // A domain may leave only the larger root.
    const bool hasBothRoots = isParabola && graph.curves[0].bounds.empty();
    for (size_t i = 0; i < (isParabola ? 2U : 4U); ++i) {
        //: The roots are counted from the smallest
        const Label counted = ModelTr::trLabel("Root %1").arg(QString::number(i + 1));
        const Label named = i == 0 ? ModelTr::trLabel("Smaller root") : ModelTr::trLabel("Larger root");
        add(QString("root_%1").arg(i + 1), QString("%1_%2").arg(x).arg(i + 1), hasBothRoots && i < 2 ? named : counted,
            Root, i, true);
    }
    addPoints("turning", ModelTr::trLabel("%1-coordinate of turning point %2"),
              isParabola ? ModelTr::trLabel("%1-coordinate of the vertex")
                         : ModelTr::trLabel("%1-coordinate of the first turning point"),
              isParabola ? "V" : "VWU", TurningX, TurningY);
    add("intercept", y + "_0", ModelTr::trLabel("%1-intercept").arg(plainSymbol(y)), Intercept, 0, true);
    addPoints("intersection", ModelTr::trLabel("%1-coordinate of intersection %2"),
              ModelTr::trLabel("%1-coordinate of the first intersection"), "PQS", IntersectionX, IntersectionY);
    add("discriminant", "Δ", ModelTr::trLabel("Discriminant"), Discriminant, 0, false);
    for (size_t power = 3; power-- > 0;) {
        const QString letter = QStringView(u"cba")[static_cast<qsizetype>(power)];
        add("coefficient_" + letter, letter, ModelTr::trLabel("Coefficient %1").arg(letter), Coefficient, power,
            graph.isThroughPoints);
    }
    add("interval_length", "L", ModelTr::trLabel("Length of the solution interval"), IntervalLength, 0, true);
    return results;
}

std::optional<Exact> valueOf(const Result& result, const Analysis& analysis) {
    using enum Result::Kind;
    const Curve& curve = analysis.curves[0];
    switch (result.kind) {
    case Root:
        return itemAt(curve.roots.points, result.place);
    case Intercept:
        return curve.intercept;
    case Discriminant:
        return curve.quadratic() ? std::optional(curve.quadratic()->discriminant()) : std::nullopt;
    case Coefficient:
        return curve.polynomial && curve.polynomial->degree() <= 2
                   ? std::optional((*curve.polynomial)[static_cast<int>(result.place)])
                   : std::nullopt;
    case IntervalLength:
        return totalLength(analysis);
    default: {
        const bool isTurning = result.kind == TurningX || result.kind == TurningY;
        const std::optional<Point> point =
            itemAt(isTurning ? curve.turningPoints : analysis.intersections, result.place);
        if (!point)
            return {};
        return result.kind == TurningX || result.kind == IntersectionX ? point->x : point->y;
    }
    }
}

} // namespace arcwise::graphs
