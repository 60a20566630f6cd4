// Typed equations in vector form, such as r = ut + ½at² with u = 3i + 5j, resolved into x, y and z.
#include "algebra/differentiate.h"
#include "algebra/vectors.h"
#include "base/tr.h"
#include "formula/tidy.h"
#include "models/typed/system.h"

namespace arcwise::typed {
namespace {

/// Substitution stops at this size, so that vectors which are defined by one another cannot grow without end.
constexpr int kMostVectorNodes = 400;

bool namesAny(const Expr& formula, const QHash<QString, Expr>& vectors) {
    bool found = false;
    forEachSymbol(
        formula, [&](const Expr& each) { found = found || isUnitVector(each) || vectors.contains(each->quantity.id); });
    return found;
}

Expr withVectors(const Expr& formula, const QHash<QString, Expr>& vectors) {
    return formula->op == Op::Symbol
               ? vectors.value(formula->quantity.id, formula)
               : formula.mapOperands([&](const Expr& each) { return withVectors(each, vectors); });
}

/// Replaces the lines that define vectors by the components of r. False if r is no vector in this many dimensions.
bool resolvePosition(std::vector<Definition>& definitions, const Vocabulary& vocabulary, int dimensions) {
    // The lines may come in any order, so first find which of them are vectors.
    QHash<QString, Expr> vectors;
    for (size_t round = 0; round < definitions.size(); ++round)
        for (const Definition& each : definitions)
            if (namesAny(each.right, vectors))
                vectors.insert(each.name.id, each.right);
    if (!vectors.contains("r"))
        return false;
    Expr position = *vectors.constFind("r");
    for (qsizetype round = 0; round < vectors.size() && nodeCount(position, kMostVectorNodes) < kMostVectorNodes;
         ++round)
        position = withVectors(position, vectors);
    const std::optional<std::array<Expr, 3>> components = componentsOf(position);
    if (!components || std::ranges::any_of(*components, [&](const Expr& each) { return namesAny(each, vectors); }))
        return false;
    const int line = std::ranges::find(definitions, "r", [](const Definition& each) { return each.name.id; })->line;
    std::erase_if(definitions, [&](const Definition& each) { return vectors.contains(each.name.id); });
    for (int axis = 0; axis < dimensions; ++axis)
        definitions.push_back({vocabulary.find(QChar(u'x' + axis))->quantity, components->at(axis), line});
    return true;
}

} // namespace

Expected<std::vector<Definition>> readVectorDefinitions(const std::vector<TypedLine>& lines,
                                                        const Vocabulary& vocabulary) {
    Problem problem =
        invalid(ModelTr::tr("Write r as a vector, such as r = (3t)i + (4t − 5t²)j, or give x and y in terms of t."));
    // k is a unit vector only if the equations make no sense with k as a number.
    for (const int dimensions : {2, 3}) {
        std::vector<Definition> definitions;
        for (const TypedLine& line : lines) {
            const Expected<Expr> right = readVectorFormula(line.right, vocabulary, dimensions);
            if (right)
                definitions.push_back({line.name, *right, line.index});
            else if (dimensions == 3)
                return Problem{.message = right.problem().message,
                               .line = line.index,
                               .place = line.start + right.problem().place};
            if (line.name.id == "r")
                std::tie(problem.line, problem.place) = std::tie(line.index, line.start);
        }
        if (definitions.size() == lines.size() && resolvePosition(definitions, vocabulary, dimensions))
            return definitions;
    }
    return problem;
}

} // namespace arcwise::typed
