#include "solution/setup.h"

#include "analysis/clearance.h"
#include "analysis/goals.h"
#include "analysis/moments.h"
#include "base/tr.h"
#include "formula/tidy.h"
#include "model/bodies.h"
#include "solution/polynomial.h"

namespace arcwise::solution {
namespace {

QString pinPrefix(int pin) {
    return pin == 0 ? QString() : QString::number(pin) + u'.';
}

/// Of the states at which `when` holds, the one at which `channel` is nearest to `value`.
std::optional<State> stateNear(const Run& run, const When& when, const QString& channel, double value) {
    const Expected<std::vector<State>> states = statesWhere(run, when);
    if (!states || states->empty())
        return {};
    const int index = indexOf(run.model().channels, channel);
    return std::ranges::min(*states, {},
                            [&](const State& state) { return std::abs(run.channel(index, state) - value); });
}

} // namespace

Setup::Setup(const Exercise& exercise, const Format& format) : m_exercise(exercise), m_equations(format) {
    Subject& main = m_subjects.try_emplace({}, m_equations, exercise, exercise.run).first->second;
    for (size_t i = 0; i < exercise.pins.size(); ++i)
        if (const QString prefix = pinPrefix(static_cast<int>(i) + 1); exercise.pins[i])
            m_subjects.try_emplace(prefix, m_equations, exercise, exercise.pins[i], Subject::Kind::Pinned, prefix);
    const auto& bodies = exercise.run->motion.bodies;
    for (int i = 1; i < std::ssize(bodies); ++i)
        m_subjects.try_emplace(bodyPrefix(i), m_equations, exercise, SharedRun(bodies[i], &bodies[i]->run),
                               Subject::Kind::OtherBody, bodyPrefix(i));

    // A variable is given only if it is created as such, so the stated values come first.
    for (const Goal& goal : exercise.goals)
        if (goal.kind == Goal::Kind::Result && goal.formula.isEmpty())
            main.variable(*quantityOf(goal, main.model()), goal.value, true);
    int points = 0;
    for (const Goal& goal : exercise.goals)
        addGoal(goal, goal.kind == Goal::Kind::Through ? points++ : 0);
    if (exercise.aimedAt)
        addAim(*exercise.aimedAt);
    for (const Exercise::Part& part : exercise.parts)
        m_asked.push_back(addPart(part));
    for (const HeightCheck& check : exercise.checks)
        m_heights.push_back(variableOf(heightAt(check.point.x, main.model())));

    std::map<QString, Flight> flights;
    for (auto& [prefix, subject] : m_subjects)
        if (isFreeFlight(subject.run()))
            flights.try_emplace(prefix, subject);
        else
            addDerivedRules(subject);
    if (flights.contains({}) && flights.contains(bodyPrefix(1)))
        flights.at({}).meet(flights.at(bodyPrefix(1)));
    for (size_t i = 0; i < exercise.parts.size(); ++i)
        if (m_asked[i] && exercise.parts[i].ask.kind == Ask::Kind::Ratio)
            addProportion(exercise.parts[i].ask, *m_asked[i]);
}

std::optional<Expr> Setup::variableOf(const AskTerm& term, bool primed) {
    const auto found = m_subjects.find(pinPrefix(term.pin));
    if (found == m_subjects.end())
        return {};
    Subject& subject = found->second;
    const QString& id = term.quantity.id;
    if (!term.at && m_exercise.stated.contains(id))
        return m_equations.variable(term.quantity, m_exercise.stated[id], true);
    if (term.quantity.role == Role::Clearance)
        return clearance(subject);
    if (!term.at)
        return subject.run().scenario.has(id) ? subject.parameter(id) : subject.result(id);
    const Expected<std::vector<State>> states = statesWhere(subject.run(), term.when());
    if (!valueOn(subject.run(), term))
        return {};
    return subject.channel(subject.instantWhere(term.when(), firstStateAfterLaunch(*states), primed), id);
}

void Setup::addGoal(const Goal& goal, int point) {
    Subject& main = m_subjects.at({});
    const Model& model = main.model();
    Instant* instant = nullptr;
    if (goal.kind == Goal::Kind::Through) {
        const QChar name = pointLetter(point);
        Quantity x = *model.channel(Role::X);
        Quantity y = *model.channel(Role::Y);
        const bool vertical = main.run().motion.at(0).velocity.x == 0;
        const std::optional<State> state = vertical ? stateNear(main.run(), {y.id, goal.point.y}, x.id, goal.point.x)
                                                    : stateNear(main.run(), {x.id, goal.point.x}, y.id, goal.point.y);
        if (!state)
            return;
        x.symbol += u'_' + QString(name);
        y.symbol += u'_' + QString(name);
        Instant& passing = main.instant(name, *state);
        main.give(passing, x, goal.point.x);
        return main.give(passing, y, goal.point.y);
    }
    if (goal.kind == Goal::Kind::State) {
        const std::optional<State> state = stateNear(main.run(), whenOf(goal), goal.result, goal.value);
        if (!state)
            return;
        instant = &main.instantWhere(whenOf(goal), *state);
        if (goal.formula.isEmpty())
            main.give(*instant, *quantityOf(goal, model), goal.value);
    }
    const std::optional<Expr> stated =
        instant ? main.channel(*instant, goal.result) : variableOf({*quantityOf(goal, model)});
    if (goal.formula.isEmpty() || !stated)
        return;
    const Expr formula = *formulaOf(goal, model);
    const Expr right = main.inVariables(formula, instant);
    main.add(formulaRule("given:" + goal.result, *stated, right, {Tr::tr("Given in the question")}),
             instant ? instant->state.t : 0);
    if (instant)
        instant->relations.push_back({*stated, right});
    // One letter then serves for both parameters, so that the equations have one unknown fewer.
    bool onlyParameters = !instant && main.run().scenario.has(goal.result);
    forEachSymbol(formula, [&](const Expr& each) {
        onlyParameters = onlyParameters && main.run().scenario.has(each->quantity.id);
    });
    for (auto& [prefix, subject] : m_subjects)
        if (onlyParameters && subject.kind() != Subject::Kind::Pinned && goal.result.startsWith(prefix) &&
            (*stated)->quantity.unit != Unit::Degree)
            subject.equate(goal.result.mid(prefix.size()), right);
}

std::optional<Expr> Setup::clearance(Subject& subject) {
    const std::optional<Wall>& wall = m_exercise.wall;
    const std::optional<State> passing = wall ? firstStateAt(subject.run(), wall->x) : std::nullopt;
    if (!passing)
        return {};
    Instant& at = subject.instantWhere({subject.model().idOf(Role::X), wall->x}, *passing);
    const Expr ground =
        subject.term(Role::GroundLevel) +
        (isZero(subject.term(Role::GroundSlope))
             ? Expr(0)
             : (subject.channel(at, Role::X) - subject.term(Role::StartX)) * tangent(subject.term(Role::GroundSlope)));
    const Expr height = m_equations.variable(wallQuantities()[1], wall->height, true);
    Expr gap = subject.variable(clearanceQuantity(), clearanceOf(subject.run(), *wall).value_or(0));
    Rule rule = formulaRule("clearance", gap, subject.channel(at, Role::Y) - tidy(ground + height),
                            {Tr::tr("The clearance is the height of the ball above the top of the wall")});
    rule.nudge = Tr::tr("How high is the ball when it reaches the wall?");
    rule.cost = 2;
    subject.add(rule, passing->t);
    return gap;
}

void Setup::addAim(Vec3 point) {
    Subject& main = m_subjects.at({});
    const Expr x = main.helper({"aim_x", "x_P", Unit::Metre, "", Hue::Horizontal}, point.x, true);
    const Expr y = main.helper({"aim_y", "y_P", Unit::Metre, "", Hue::Vertical}, point.y, true);
    Rule rule = formulaRule("aim", tangent(main.parameter(Role::LaunchAngle)),
                            (y - main.term(Role::StartY)) / (x - main.term(Role::StartX)),
                            {Tr::tr("The launch is aimed directly at the target")});
    rule.nudge = Tr::tr("The position of the target gives the launch angle.");
    main.add(rule, 0);
}

std::optional<Expr> Setup::addPart(const Exercise::Part& part) {
    const Ask& ask = part.ask;
    std::optional<Expr> first = variableOf(ask.term);
    if (!ask.other)
        return first;
    const std::optional<Expr> second = variableOf(*ask.other, needsPrime(ask));
    const bool ratio = ask.kind == Ask::Kind::Ratio;
    if (!first || !second || (ratio && second->number() == 0))
        return {};
    const Expr formula = ratio ? *first / *second : *first - *second;
    Quantity quantity = part.asked;
    quantity.id = part.key;
    const double value = quantity.unit == Unit::Degree
                             ? degrees(formula.number())
                             : formula.number() * unitSize(quantity.unit, m_equations.format().system);
    Expr compared = m_equations.variable(quantity, value);
    m_equations.add({.id = "compare",
                     .left = compared,
                     .right = formula,
                     .reason = {ratio ? Tr::tr("Find the ratio") : Tr::tr("Find the difference")},
                     .nudge = Tr::tr("Find each of the two values first."),
                     .cost = 1});
    return compared;
}

void Setup::addProportion(const Ask& ask, const Expr& ratio) {
    Subject& first = m_subjects.at(pinPrefix(ask.term.pin));
    Subject& second = m_subjects.at(pinPrefix(ask.other->pin));
    const auto standard = std::ranges::find(
        m_equations.rules(), pinPrefix(ask.term.pin) + Flight::standardRuleId(ask.term.quantity.id), &Rule::id);
    if (standard == m_equations.rules().end() || ask.other->quantity.id != ask.term.quantity.id ||
        &first.model() != &second.model())
        return;
    QStringList changed = idsOf(first.model().parameters);
    changed.removeIf(
        [&](const QString& id) { return first.run().scenario.value(id) == second.run().scenario.value(id); });
    if (changed.size() != 1)
        return;
    const Expr now = first.parameter(changed[0]);
    const Expr before = second.parameter(changed[0]);
    const Polynomial terms = expand(standard->right, {now}).value_or(Polynomial{});
    if (terms.size() != 1 || now->quantity.unit == Unit::Degree)
        return;
    const double exponent = terms.begin()->first[0];
    const auto raised = [&](const Expr& base) {
        return std::abs(exponent) == 1     ? base
               : std::abs(exponent) == 0.5 ? root(base)
                                           : power(base, std::abs(exponent));
    };
    const Expr formula = exponent == 0 ? Expr(1) : raised(exponent > 0 ? now / before : before / now);
    const Reason proportional = exponent == 0 ? Reason{Tr::tr("%1 does not depend on %2"), {standard->left, now}}
                                              : Reason{exponent > 0 ? Tr::tr("%1 is proportional to %2")
                                                                    : Tr::tr("%1 is inversely proportional to %2"),
                                                       {standard->left, raised(now)}};
    std::vector<Rule::Statement> preamble = standard->preamble;
    preamble.push_back({.left = ratio, .right = formula, .reason = proportional, .concludes = true});
    m_equations.add({.id = "proportion",
                     .left = ratio,
                     .right = formula,
                     .preamble = preamble,
                     .setting = Tr::tr("Known values, with a prime for the other launch"),
                     .nudge = Tr::tr("Only one quantity changes. How does the result depend on it?"),
                     .stretch = standard->stretch});
}

bool needsPrime(const Ask& ask) {
    return ask.other && ask.other->pin == ask.term.pin && ask.other->at && ask.term.at &&
           ask.other->when() != ask.term.when();
}

} // namespace arcwise::solution
