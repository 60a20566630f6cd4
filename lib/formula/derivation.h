// A derivation: steps made of lines, each of which can be checked numerically.
#pragma once

#include "formula/expr.h"
#include "scene/scene.h"

namespace arcwise {

/// Why a line holds. Its symbols are formatted only when it is shown, in the chosen notation.
struct Reason {
    QString text = {};
    /// For %1, %2 and so on: formulas, or citations.
    std::vector<Expr> parts = {};
};

/// A placeholder in a reason for the equation number of the line with this key.
Expr citation(const QString& key);
bool isCitation(const Expr& part);
/// The same for the line that first defines a symbol.
inline Expr citation(const Expr& symbol) {
    return citation(symbol->quantity.id);
}

/// Values that a worked solution compares or equates. A single side is an unknown, and is written "t = ?".
struct Relation {
    std::vector<Expr> sides;
    /// Between each two sides. The last serves for any further sides.
    QString signs = "=";

    QChar signBefore(size_t side) const { return signs[std::min(static_cast<qsizetype>(side), signs.size()) - 1]; }
};

/// Every line claims that its sides are equal all along the motion, and the tests check that they are.
struct Line {
    enum class Kind {
        Definition, ///< A symbol, its formula and its value
        Identity,   ///< Two sides that agree, shown with their numbers
        Law,        ///< An equation of motion, shown in symbols
        Numerical,  ///< A symbol whose value only the solver can give
        Remark,     ///< Only a reason, with no equation
        Written,    ///< A line of a worked solution: its `relations`, exactly as they stand
    };
    enum class Purpose { Knowns, Formula, Calculation, Answer };

    Kind kind;
    Expr left;
    Expr right;
    /// The left side is a new symbol that takes its value from the right side, so checking the line proves nothing.
    bool introduces = false;
    Reason reason = {};
    /// The line is one algebraic step from the previous line, so the changes can be highlighted.
    bool follows = false;
    /// The line gives another form of a formula that was stated earlier.
    bool restates = false;
    /// Whether the value at the playhead may be shown. It can give away an answer that a later line derives.
    bool mayBeRead = true;
    /// Set by `atDetail`: a later line substitutes this line's value, so it is also shown with the figures used there.
    bool isCarried = false;
    /// The key by which later lines cite this one.
    QString key = {};
    /// Set by `numberEquations`: the line's equation number if it is cited, and the numbers of the lines that it cites.
    int number = 0;
    QList<int> cited = {};
    /// The motion over which the rounded numbers must reproduce the formula's value.
    std::shared_ptr<const Motion> motion = {};
    /// For a written line: a list of known values, or else alternatives.
    std::vector<Relation> relations = {};
    Purpose purpose = Purpose::Calculation;
};

/// The value of a constant definition. It prefers the solver's value, since a textbook formula can lose precision.
inline Value resultOf(const Line& line) {
    return (line.left->varies ? line.right : line.left).evaluate();
}

/// The illustration that is drawn while a step is hovered or revealed.
struct StepPicture {
    /// The channel on whose chart it is drawn, with t as each point's x. Empty to draw on the stage.
    QString channel;
    std::function<Scene(double t)> sceneAt;
    /// Stays on the stage when the step is no longer the current one.
    bool lasting = false;
    /// The key of the line that it illustrates. Empty for the whole step.
    QString line = {};
};

inline constexpr double kDiagramAspect = 2.6;

struct Step {
    QString title;
    QString why;
    /// The brief form.
    std::vector<Line> lines = {};
    /// The full form, with every intermediate line and its reason. Empty if there is nothing to add to the brief form.
    std::vector<Line> algebra = {};
    bool open = false;
    /// Shown only with the full algebra, or when its result is asked for.
    bool extra = false;
    std::vector<StepPicture> pictures = {};
    /// The keys of earlier lines that the step depends on without citing them or using their symbols.
    QStringList restsOn = {};
    /// One part of a worked solution. It has no number, and always shows its reasons.
    bool isSolution = false;
    /// A small drawing in a box `kDiagramAspect` wide and 1 high. A label's `after` points away from what it labels.
    std::function<Scene()> diagram = {};
    /// The diagram shows the answer, so it appears with the last line.
    bool diagramAnswers = false;
    /// It gives the Cartesian equation of a parametric curve.
    bool eliminatesTime = false;

    bool showsReasons() const { return open && (isSolution || !algebra.empty()); }
    /// A reason refers to the line of algebra before it, so it makes no sense while that is folded away.
    bool showsWordsOf(const Line& line) const { return showsReasons() || line.kind == Line::Kind::Remark; }
    const std::vector<Line>& shownLines() const { return open && !algebra.empty() ? algebra : lines; }
};

using Derivation = std::vector<Step>;

/// A symbol whose value is computed independently, so that the line which defines it can be checked.
Expr known(const QString& symbol, Unit unit, Hue hue, double value);

/// A channel's id for hover highlighting. The prefix distinguishes the channel `speed` from the parameter.
inline QString channelKey(const QString& id) {
    return u'@' + id;
}
/// Headings count as lines, so that a step's reason can be read before its formulas.
int lineCount(const Derivation& derivation);
Derivation firstLines(const Derivation& derivation, int count);

/// Numbers the lines that the open steps cite. Call it again after adding, removing or opening steps.
void numberEquations(Derivation& derivation);
/// Opens every step if `full`. Otherwise closes every step and removes the extra ones.
Derivation atDetail(Derivation derivation, bool full);
/// Only the steps that lead to a result. Empty if no step derives it.
Derivation stepsTowards(const Derivation& derivation, const QString& result);
/// A line of a step, with what has changed since the line before marked.
Line withChangesMarked(const std::vector<Line>& lines, size_t index);

} // namespace arcwise
