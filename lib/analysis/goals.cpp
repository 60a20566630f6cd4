#include "analysis/goals.h"

#include "algebra/amount.h"
#include "algebra/arithmetic.h"
#include "analysis/clearance.h"
#include "analysis/symbols.h"
#include "base/suggestions.h"
#include "base/tr.h"
#include "formula/printers.h"
#include "formula/tidy.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

Failure checkGoal(const Model& model, const Goal& goal, const QStringList& unknowns) {
    if (goal.kind == Goal::Kind::Through)
        return model.spatial
                   ? invalid(Tr::tr("A point on the trajectory can be given only for a two-dimensional model."))
                   : Failure{};
    const bool isState = goal.kind == Goal::Kind::State;
    const QStringList names = isState ? idsOf(model.channels) : goalResultIds(model) + unknowns;
    for (const QString& name : {goal.result, isState ? goal.at : goal.result})
        if (!names.contains(name))
            return unknownName(isState ? Tr::tr("channel") : Tr::tr("result"), name, names);
    if (goal.result == clearanceQuantity().id && !goal.wall)
        return invalid(Tr::tr("There is no clearance without a wall. Add one."));
    if (isState && goal.at == goal.result && goal.atFormula.isEmpty())
        return invalid(Tr::tr("Use two different quantities, such as a height at a given time."));
    if (const Expected<Expr> moment = formulaOf(whenOf(goal), model); !goal.atFormula.isEmpty() && !moment)
        return moment.problem();
    if (goal.formula.isEmpty())
        return {};
    const Expected<Expr> formula = formulaOf(goal, model);
    return formula ? Failure{} : formula.problem();
}

} // namespace

QStringList goalResultIds(const Model& model) {
    return idsOf(model.results) + (model.abilities.launch ? QStringList{clearanceQuantity().id} : QStringList{});
}

Inverse withWall(Inverse inverse, const std::optional<Wall>& wall) {
    for (Goal& goal : inverse.goals)
        if (goal.result == clearanceQuantity().id)
            goal.wall = wall;
    return inverse;
}

const Quantity* quantityOf(const Goal& goal, const Model& model) {
    if (goal.kind != Goal::Kind::State && goal.result == clearanceQuantity().id && model.abilities.launch)
        return &clearanceQuantity();
    const int index =
        goal.kind == Goal::Kind::State ? indexOf(model.channels, goal.result) : indexOf(model.results, goal.result);
    if (index < 0)
        return goal.kind == Goal::Kind::State ? nullptr : model.settable(goal.result);
    return goal.kind == Goal::Kind::State ? &model.channels[index] : &model.results[index];
}

Expected<Expr> formulaOf(const Goal& goal, const Model& model) {
    const bool isState = goal.kind == Goal::Kind::State;
    Expected<Expr> formula =
        readFormula(goal.formula, vocabularyOf(model, isState ? Naming::ResultsAndChannels : Naming::All));
    if (!formula)
        return placedIn(goal.formula, formula.problem());
    if (!isState && namesChannel(*formula))
        return invalid(Tr::tr("“%1” changes during the motion. Say at what time or point it has this value.")
                           .arg(goal.formula.left(40)));
    const Parameter* parameter =
        isState || indexOf(model.results, goal.result) >= 0 ? nullptr : model.settable(goal.result);
    if (!parameter)
        return formula;
    return parameter->unit == Unit::Degree ? asAngle(*formula) : withDegreesMarked(*formula);
}

Expected<Goal> withRightSide(Goal goal, const QString& text, const Model& model, const std::optional<Format>& format) {
    const Quantity* quantity = quantityOf(goal, model);
    Q_ASSERT(quantity);
    goal.formula = text.trimmed();
    const Expected<std::optional<double>> value = valueOrFormula(text, *quantity, formulaOf(goal, model), format);
    if (!value)
        return value.problem();
    goal.value = value->value_or(0);
    if (*value)
        goal.formula.clear();
    return goal;
}

QString goalText(const Goal& goal, const Model& model, const Format& format) {
    const Quantity* quantity = quantityOf(goal, model);
    if (!quantity)
        return Tr::tr("The trajectory passes through (%1; %2)")
            .arg(format.given(goal.point.x, Unit::Metre), format.given(goal.point.y, Unit::Metre));
    if (goal.isExtreme())
        return (goal.kind == Goal::Kind::Maximum ? Tr::tr("%1 is a maximum") : Tr::tr("%1 is a minimum"))
            .arg(quantity->label);
    const auto equation = [&](const Quantity& left, const QString& right) {
        return plainSymbol(format.letter(left.symbol)) + " = " + right;
    };
    const Expected<Expr> formula = formulaOf(goal, model);
    const QString fact = equation(*quantity, formula ? print(notate(*formula, format), Markup::Text)
                                                     : format.given(goal.value, quantity->unit));
    if (goal.kind != Goal::Kind::State)
        return fact;
    const Quantity& at = model.channels.at(indexOf(model.channels, goal.at));
    //: Such as "y = 5 m at t = 1 s"
    return Tr::tr("%1 at %2").arg(fact, equation(at, rightSideText(whenOf(goal), model, format)));
}

Failure checkProblem(const Model& model, const Inverse& inverse) {
    const QStringList& unknowns = inverse.unknowns;
    for (const QString& id : unknowns) {
        const Parameter* parameter = model.settable(id);
        if (!parameter)
            return unknownName(Tr::tr("parameter"), id, idsOf(settables(model)));
        if (!parameter->choices.empty())
            return invalid(Tr::tr("%1 is a choice, not a number, so it cannot be an unknown.").arg(id));
        if (parameter->whole)
            return invalid(Tr::tr("%1 is a whole number, so it cannot be an unknown.").arg(id));
    }
    for (const Alias& alias : model.aliases)
        for (const QString& id : alias.standsFor)
            if (unknowns.contains(alias.id) && unknowns.contains(id))
                return invalid(Tr::tr("Solve for either %1 or %2, but not both.").arg(id, alias.id));
    for (const Goal& goal : inverse.goals)
        if (Failure failure = checkGoal(model, goal, unknowns))
            return failure;
    if (unknowns.isEmpty() || unknowns.size() > kMostUnknowns || QStringList(unknowns).removeDuplicates() > 0)
        return invalid(Tr::tr("Choose one, two or three different unknowns."));
    if (inverse.goals.size() != unknowns.size() || std::ranges::count_if(inverse.goals, &Goal::isExtreme) > 1)
        return invalid(Tr::tr("To find %1, give one condition for each unknown: a result, a value at a given time or "
                              "point, a point on the trajectory, or at most one maximum or minimum.")
                           .arg(unknowns.join(", ")));
    return {};
}

} // namespace arcwise
