// What a graph says in words: its solutions, and the limits of its search.
#pragma once

#include "functions/analysis.h"

namespace arcwise::graphs {

/// The solutions as relations, such as x < 1 or 2 ≤ x ≤ 3. No range may be the whole line.
std::vector<Relation> relationsOf(const std::vector<Range>& ranges, const Spelling& spelling);
/// The relations as alternatives, in plain text.
QString textOf(const std::vector<Relation>& relations, const Format& format = messageFormat());
/// What the points alone do not say: that there is no solution, that every value is one, or where they were sought.
QStringList notesOn(const Analysis& analysis);

} // namespace arcwise::graphs
