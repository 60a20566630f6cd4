#include "functions/notes.h"

#include "base/tr.h"
#include "formula/printers.h"

namespace arcwise::graphs {
namespace {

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
    const auto& [ranges, onlyWithin] = analysis.solutions[index];
    QString statement = statementText(analysis.graph->statements[index], analysis);
    if (onlyWithin)
        //: An equation, and the range in which it was solved
        statement = Tr::tr("%1 (for %2 from %3 to %4)")
                        .arg(statement, plainSymbol(analysis.graph->variable.symbol),
                             messageFormat().trimmed(onlyWithin->low), messageFormat().trimmed(onlyWithin->high));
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
        notes << (std::ranges::all_of(analysis.curves, &Curve::isRational)
                      ? Tr::tr("The curves do not meet.")
                      : Tr::tr("The curves do not meet in the range that is searched."));
    for (const Comparison& pair : graph.statements.empty() ? analysis.overlaps : std::vector<Comparison>{})
        notes << Tr::tr("Curves %1 and %2 coincide throughout an interval, so they meet at every point of it.")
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
        if (curve.isTooIntricate || (!curve.isRational && Sampler(curve.formula).stepsOver(searched) == kMostSteps))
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
