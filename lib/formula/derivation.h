// Derivations as steps of lines that can be checked.
#pragma once

#include "formula/expr.h"
#include "scene/scene.h"

namespace arcwise {

/// Why a line holds. Its symbols are written when it is shown, in the teacher's letters.
struct Reason {
    QString text = {};
    /// For %1, %2 and so on: formulas, or citations.
    std::vector<Expr> parts = {};
};

/// Stands in a reason for the number of the line that has this key.
Expr citation(const QString& key);
bool isCitation(const Expr& part);
/// The same for the line that first defines a symbol.
inline Expr citation(const Expr& symbol) {
    return citation(symbol->quantity.id);
}

/// Every line claims that its sides are equal all along the motion, and the tests check that they are.
struct Line {
    enum class Kind {
        Definition, ///< A symbol, its formula and its value
        Identity,   ///< Two sides that agree, shown with their numbers
        Law,        ///< An equation of motion, shown in symbols
        Numerical,  ///< A symbol whose value only the solver can give
        Remark,     ///< Only its reason
    };

    Kind kind;
    Expr left;
    Expr right;
    /// The left side is a new name that has its value from the right, so their agreement proves nothing.
    bool introduces = false;
    Reason reason = {};
    /// It is one move on from the line before, so what has changed can be marked.
    bool follows = false;
    /// Its symbol has had a formula before, and this is another form of it.
    bool restates = false;
    /// Its value at the playhead may be shown. That would often be an answer that a later line works out.
    bool mayBeRead = true;
    /// By which later lines cite it.
    QString key = {};
    /// Set by `numberEquations`: its own number, if it is cited, and those of its citations.
    int number = 0;
    QList<int> cited = {};
    /// The motion along which its numbers must serve.
    std::shared_ptr<const Motion> motion = {};
};

/// The value of a definition that does not vary. The motion's own where it has one, since a textbook formula can lose
/// digits.
inline Value resultOf(const Line& line) {
    return (line.left->varies ? line.right : line.left).evaluate();
}

/// What a step draws while it is pointed at or revealed.
struct StepPicture {
    /// The chart of this channel, with t as each point's x. Empty for the stage.
    QString channel;
    std::function<Scene(double t)> sceneAt;
    /// It stays on the stage.
    bool lasting = false;
};

struct Step {
    QString title;
    QString why;
    /// The brief form.
    std::vector<Line> lines = {};
    /// The same with every move between, each with its reason. Empty if the step has no more to say.
    std::vector<Line> algebra = {};
    bool open = false;
    /// Shown only with the full algebra, or when its result is asked for.
    bool extra = false;
    std::vector<StepPicture> pictures = {};
    /// The keys of earlier lines that it needs, and neither cites nor names.
    QStringList restsOn = {};

    const std::vector<Line>& shownLines() const { return open && !algebra.empty() ? algebra : lines; }
};

using Derivation = std::vector<Step>;

/// A symbol whose value is known from elsewhere, so that the line which defines it is a real claim.
Expr known(const QString& symbol, Unit unit, Hue hue, double value);

/// The id under which a channel is hovered. It keeps the channel `speed` apart from the parameter.
inline QString channelKey(const QString& id) {
    return u'@' + id;
}
/// Headings count as lines, so that a step's reason can be read before its formulas.
int lineCount(const Derivation& derivation);
Derivation firstLines(const Derivation& derivation, int count);

/// Numbers the lines that the open steps cite. Call it again after joining, thinning or opening.
void numberEquations(Derivation& derivation);
/// With every step open if `full`, and otherwise without the extra ones.
Derivation atDetail(Derivation derivation, bool full);
/// Only the steps that lead to a result. Empty if none gives it.
Derivation stepsTowards(const Derivation& derivation, const QString& result);
/// A line of a step, with what has changed since the line before marked.
Line withChangesMarked(const std::vector<Line>& lines, size_t index);

} // namespace arcwise
