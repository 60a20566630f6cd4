// What a teacher types to make a graph: functions, equations, inequalities, points and a domain.
#pragma once

#include "base/problem.h"
#include "formula/derivation.h"

namespace arcwise::graphs {

inline constexpr int kMostCurves = 12;

/// One end of a domain, such as 0 ≤ x.
struct TypedBound {
    /// The variable, or the argument of a function that has this bound, such as the x − 2 of f(x − 2).
    Expr bounded;
    Expr value;
    bool isLower;
    bool isOpen;
};

/// A part of one typed line, which a drag rewrites.
struct Span {
    int line = -1;
    int start = 0;
    int length = 0;
};

struct TypedCurve {
    /// Such as y or h, or the f of f(x).
    Quantity name;
    bool isFunction = false;
    /// In the variable and the letters.
    Expr formula = 0;
    /// Its own, and those of the functions that it uses.
    std::vector<TypedBound> bounds = {};
    /// Of the formula. It has no line if the curve is a side of an equation, or passes through points.
    Span span = {};
};

/// Two curves that are compared.
struct Comparison {
    size_t left;
    size_t right;
    /// One of = < > ≤ ≥.
    QChar sign = u'=';
};

struct TypedPoint {
    QString name;
    Expr x;
    Expr y;
    Span span;

    bool isVertex() const { return name == "V"; }
};

struct Graph {
    Quantity variable;
    /// The other letters, in the order of first use.
    std::vector<Quantity> letters = {};
    /// There is at least one.
    std::vector<TypedCurve> curves = {};
    /// Each is one equation or inequality to solve, or the two of 10 < h < 15.
    std::vector<std::vector<Comparison>> statements = {};
    std::vector<Expr> verticalLines = {};
    std::vector<TypedPoint> points = {};
    /// The first curve is the parabola through the points. Its formula is in `coefficientLetters`.
    bool isThroughPoints = false;
    /// The equations and domains as they are understood.
    std::vector<Relation> asRead = {};

    /// It takes the moment's t as its value.
    Expr variableSymbol() const;
    /// y, or f(x).
    Expr nameOf(const TypedCurve& curve) const;
};

/// a, b and c, with ids that no typed letter can have.
std::array<Expr, 3> coefficientLetters();

/// An error has its `line` and `place`.
Expected<Graph> readGraph(const QStringList& lines);

} // namespace arcwise::graphs
