#include "functions/results.h"

#include "base/tr.h"
#include "formula/printers.h"

namespace arcwise::graphs {
namespace {

template <typename Item>
std::optional<Item> itemAt(const std::vector<Item>& items, size_t place) {
    return place < items.size() ? std::optional(items[place]) : std::nullopt;
}

std::optional<Exact> totalLength(const Analysis& analysis) {
    for (size_t i = 0; i < analysis.solutions.size(); ++i) {
        if (analysis.graph->statements[i][0].sign == u'=')
            continue;
        Exact total;
        for (const Range& range : analysis.solutions[i])
            total = total + (range.low && range.high ? range.high->x - range.low->x : Exact::undefined());
        return total.isDefined() ? std::optional(total) : std::nullopt;
    }
    return {};
}

QString statementText(const std::vector<Comparison>& statement, const Analysis& analysis) {
    Relation relation{{analysis.curves[statement[0].left].formula}, {}};
    for (const Comparison& each : statement) {
        relation.sides.push_back(analysis.curves[each.right].formula);
        relation.signs += each.sign;
    }
    const QString text = textOf({relation});
    return text.size() > 60 ? text.left(60) + u'…' : text;
}

QString noteOnStatement(size_t index, const Analysis& analysis) {
    const std::vector<Range>& ranges = analysis.solutions[index];
    const QString statement = statementText(analysis.graph->statements[index], analysis);
    if (ranges.empty())
        return Tr::tr("%1 has no solution.").arg(statement);
    if (!ranges[0].low && !ranges[0].high)
        return Tr::tr("Every value of %2 is a solution of %1.")
            .arg(statement, plainSymbol(analysis.graph->variable.symbol));
    if (ranges.size() > 6)
        return Tr::tr("%1 has %n separate solutions or intervals.", nullptr, static_cast<int>(ranges.size()))
            .arg(statement);
    return Tr::tr("Solution of %1: %2").arg(statement, textOf(relationsOf(ranges, analysis.spelling)));
}

} // namespace

std::vector<Result> resultsOf(const Graph& graph) {
    using enum Result::Kind;
    const QString x = graph.variable.symbol.section(u'_', 0, 0);
    const QString y = graph.curves[0].name.symbol.section(u'_', 0, 0);
    std::vector<Result> results;
    const auto add = [&](const QString& id, const QString& symbol, const Label& label, Result::Kind kind, size_t place,
                         bool primary) {
        results.push_back({{.id = id, .symbol = symbol, .label = label, .primary = primary}, kind, place});
    };
    const auto addPoints = [&](const QString& id, const Label& label, const QString& letters, Result::Kind across,
                               Result::Kind up) {
        for (qsizetype i = 0; i < letters.size(); ++i)
            for (const auto& [axis, name, kind] : {std::tuple{u'x', x, across}, {u'y', y, up}})
                add(QString("%1_%2_%3").arg(id, QString::number(i + 1), QChar(axis)), name + u'_' + letters[i],
                    label.arg(QString::number(i + 1), plainSymbol(name)), kind, i, i < 2);
    };
    for (size_t i = 0; i < 4; ++i)
        //: The roots are counted from the smallest
        add(QString("root_%1").arg(i + 1), QString("%1_%2").arg(x).arg(i + 1),
            ModelTr::trLabel("Root %1 from the left").arg(QString::number(i + 1)), Root, i, true);
    //: Such as "Turning point 1: x"
    addPoints("turning", ModelTr::trLabel("Turning point %1: %2"), "VWU", TurningX, TurningY);
    add("intercept", y + "_0", ModelTr::trLabel("Intercept on the vertical axis"), Intercept, 0, true);
    //: Such as "Intersection 1 from the left: x"
    addPoints("intersection", ModelTr::trLabel("Intersection %1 from the left: %2"), "PQS", IntersectionX,
              IntersectionY);
    add("discriminant", "Δ", ModelTr::trLabel("Discriminant"), Discriminant, 0, false);
    for (size_t power = 3; power-- > 0;) {
        const QString letter = QStringView(u"cba")[static_cast<qsizetype>(power)];
        add("coefficient_" + letter, letter, ModelTr::trLabel("Coefficient %1 of the quadratic").arg(letter),
            Coefficient, power, graph.isThroughPoints);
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

std::vector<Relation> relationsOf(const std::vector<Range>& ranges, const Spelling& spelling) {
    const auto less = [](const Range::End& end) { return QString(end.isOpen ? u'<' : u'≤'); };
    const Expr& x = spelling.variable;
    std::vector<Relation> relations;
    for (const auto& [low, high] : ranges)
        if (low && high && low->x == high->x)
            relations.push_back({{x, spelling.brief(low->x)}, spelling.isBrief(low->x) ? "=" : "≈"});
        else if (low && high)
            relations.push_back({{spelling.brief(low->x), x, spelling.brief(high->x)}, less(*low) + less(*high)});
        else if (low)
            relations.push_back({{x, spelling.brief(low->x)}, low->isOpen ? ">" : "≥"});
        else if (high)
            relations.push_back({{x, spelling.brief(high->x)}, less(*high)});
    return relations;
}

QString textOf(const std::vector<Relation>& relations, const Format& format) {
    const Line line{.kind = Line::Kind::Written, .left = relations.at(0).sides[0], .right = 0, .relations = relations};
    return print(equationsOf(line, format).at(0), Markup::Text);
}

QStringList notesOn(const Analysis& analysis) {
    const Graph& graph = *analysis.graph;
    const QString x = plainSymbol(graph.variable.symbol);
    QStringList notes;
    for (size_t i = 0; i < analysis.solutions.size(); ++i)
        notes << noteOnStatement(i, analysis);
    if (graph.statements.empty() && analysis.curves.size() > 1 && analysis.intersections.empty() &&
        analysis.overlaps.empty())
        notes << Tr::tr("The curves do not meet.");
    for (const Comparison& pair : graph.statements.empty() ? analysis.overlaps : std::vector<Comparison>{})
        notes << Tr::tr("Curves %1 and %2 coincide, so they have no separate intersections.")
                     .arg(pair.left + 1)
                     .arg(pair.right + 1);
    const Curve& first = analysis.curves[0];
    if (!first.roots.stretches.empty())
        notes << Tr::tr("The function is zero throughout an interval, so every value of %1 there is a root.").arg(x);
    if (first.quadratic() && first.quadratic()->discriminant().sign() < 0)
        notes << Tr::tr("The quadratic has no real roots.");
    if (graph.isThroughPoints && !first.quadratic())
        notes << Tr::tr("The points lie on a straight line, so no parabola passes through them.");
    for (size_t i = 0; i < analysis.curves.size(); ++i) {
        const Curve& curve = analysis.curves[i];
        const Interval searched = analysis.searched(curve.domain);
        if (!curve.isRational && !(curve.domain.low && curve.domain.high))
            notes << Tr::tr("Points are found between %1 = %2 and %1 = %3.")
                         .arg(x, messageFormat().trimmed(searched.low), messageFormat().trimmed(searched.high));
        if (!curve.isRational && !curve.intercept && curve.roots.points.empty() &&
            std::ranges::all_of(curveOver(curve.formula, searched), [](Vec3 point) { return std::isnan(point.y); }))
            notes << Tr::tr("Curve %1 is undefined throughout that range.").arg(i + 1);
        if (!curve.isRational && Sampler(curve.formula).stepsOver(searched) == kMostSteps)
            notes << Tr::tr("Curve %1 oscillates too fast for all its points to be found.").arg(i + 1);
        if (std::max({curve.roots.points.size(), curve.turningPoints.size(), analysis.intersections.size()}) + 1 >=
            kMostPoints)
            notes
                << Tr::tr("Only the first %1 points of each kind are found. Choose a shorter range.").arg(kMostPoints);
    }
    notes.removeDuplicates();
    return notes;
}

} // namespace arcwise::graphs
