// One body's run, and its variables among a question's equations.
#pragma once

#include "algebra/reading.h"
#include "solution/equations.h"
#include "solution/exercise.h"

#include <map>

namespace arcwise::solution {

/// A moment of the motion that the question refers to.
struct Instant {
    QString key;
    State state;
    /// What stands for each channel that has been mentioned.
    std::map<QString, Expr> channels = {};
    /// Its x channel is measured from the launch point, as the range is.
    bool fromLaunch = false;
    /// Its letters are primed, to tell it from another instant in the same part.
    bool primed = false;
    /// The relations that pick it or are given at it, in its own variables.
    std::vector<Sides> relations = {};
};

class Subject {
public:
    enum class Kind { Main, Pinned, OtherBody };

    /// `prefix` starts the id of each of its variables: "1." for a pinned run, or "b_" for the second body.
    Subject(Equations& equations, const Exercise& exercise, SharedRun run, Kind kind = Kind::Main, QString prefix = {});

    Equations& equations() const { return m_equations; }
    const Exercise& exercise() const { return m_exercise; }
    const Run& run() const { return *m_run; }
    const Model& model() const { return m_run->model(); }
    Kind kind() const { return m_kind; }
    std::deque<Instant>& instants() { return m_instants; }

    Expr variable(Quantity quantity, double value, bool given = false);
    /// A variable that the solution itself introduces. Its letter is already in the chosen notation.
    Expr helper(Quantity quantity, double value, bool given = false);
    /// A helper whose letter belongs to one general formula, and so is the same for every body. `value` is a formula.
    Expr local(Quantity quantity, const Expr& value);
    Expr parameter(const QString& id);
    Expr parameter(Role role) { return parameter(model().idOf(role)); }
    /// A plain 0 if the parameter is missing, or is given as zero.
    Expr term(const QString& id);
    Expr term(Role role) { return term(model().idOf(role)); }
    /// Empty if the motion has no such result.
    std::optional<Expr> result(const QString& id);
    std::optional<Expr> result(Role role) { return result(model().idOf(role)); }

    Instant& instant(const QString& key, State state);
    /// The instant at which a channel has a given value, or equals a formula.
    Instant& instantWhere(const When& when, const State& state, bool primed = false);
    /// A typed formula in the subject's variables. A result that does not exist becomes NaN, which no rule accepts.
    Expr inVariables(const Expr& formula, Instant* at);
    /// From now on, `term` gives this formula for the parameter.
    void equate(const QString& id, const Expr& formula) { m_equated.emplace(id, formula); }
    Expr channel(Instant& instant, const QString& id);
    Expr channel(Instant& instant, Role role) { return channel(instant, model().idOf(role)); }
    /// Makes the channel's value at that instant one of the question's givens.
    void give(Instant& instant, Quantity channel, double value);
    bool mentions(const Instant& instant, Role role) const { return instant.channels.contains(model().idOf(role)); }

    /// The landing and the highest point, whose channels are the model's results. Null if the motion has none.
    Instant* landing();
    Instant* apex();

    /// Adds a rule about the motion between two times.
    void add(Rule rule, double to, double from = 0);

private:
    Equations& m_equations;
    const Exercise& m_exercise;
    SharedRun m_run;
    Kind m_kind;
    QString m_prefix;
    std::deque<Instant> m_instants;
    std::map<QString, Expr> m_equated;
};

/// Adds the formulas of the model's own derivation, for a motion that is not a free flight.
void addDerivedRules(Subject& subject);

} // namespace arcwise::solution
