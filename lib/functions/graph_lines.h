// Splits one typed line of a graph into its parts, before any letter has a meaning.
#pragma once

#include "functions/graph.h"

namespace arcwise::graphs {

struct TypedPart {
    QString text;
    Span span;
};

/// Formulas with one of = < > ≤ ≥ between each two.
struct TypedChain {
    std::vector<TypedPart> parts = {};
    QString signs = {};
};

struct TypedLine {
    /// For a point, its two coordinates and no sign.
    TypedChain main = {};
    /// The domain that follows a formula.
    TypedChain domain = {};
    /// Set for a point. Its span covers the coordinates with their brackets.
    std::optional<TypedPart> pointName = {};
    /// Set if the line starts "y =" or "f(x) =": the letter, and the one in brackets.
    std::optional<Quantity> name = {};
    std::optional<Quantity> argument = {};
};

/// Blank lines are left out.
Expected<std::vector<TypedLine>> splitLines(const QStringList& lines);
Problem mistakeIn(const Span& span, const QString& message, int offset = 0);

} // namespace arcwise::graphs
