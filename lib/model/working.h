// The builder with which a model writes its derivation.
#pragma once

#include "model/scenario.h"

namespace arcwise {

/// Builds a run's derivation step by step. Each line is tidied, and is dropped if it then repeats the previous line.
class Working {
public:
    explicit Working(const Run& run) : m_run(run) {}

    Expr parameter(int index) const;
    Expr result(int index) const;
    /// A plain 0 where the parameter is zero, so that its terms are tidied away.
    Expr term(int index) const;
    /// Plain numbers where the angle makes them 0 or ±1.
    Expr sineOf(int angle) const;
    Expr cosineOf(int angle) const;
    Expr channel(const QString& id) const;
    Expr parameter(Role role) const;
    Expr result(Role role) const;
    Expr channel(Role role) const;
    /// A vector of the state, such as `&State::velocity`.
    Expr vector(const QString& symbol, Vec3 State::* member) const;

    void step(const QString& title, const QString& why) { m_steps.push_back({title, why}); }
    void markAsEliminatingTime() { m_steps.back().eliminatesTime = true; }
    void makeExtra() { m_steps.back().extra = true; }
    const Run& run() const { return m_run; }
    bool byCalculus() const;

    // Lines that appear in both the brief and the full form

    /// States a formula for a symbol whose value comes from the solved motion. Returns the symbol.
    Expr define(const Expr& symbol, const Expr& formula, const Reason& reason = {});
    /// As `define`, for the last line of a calculation.
    Expr conclude(const Expr& symbol, const Expr& formula, const Reason& reason);
    /// Introduces a new symbol.
    Expr let(const QString& symbol, Unit unit, Hue hue, const Expr& formula, const Reason& reason = {});
    void identity(const Expr& left, const Expr& right) { add({Line::Kind::Identity, left, right}, true); }
    void law(const Expr& left, const Expr& right, const Reason& reason = {}, bool follows = false);
    void numerical(const Expr& symbol, const Reason& reason = {});
    /// The angle whose tangent is `opposite` over `adjacent`, with its quadrant in words.
    void direction(const Expr& angle, const Expr& opposite, const Expr& adjacent);

    // Lines that appear only in the full form

    /// `start` adds the first line of a calculation, and `move` adds each following line.
    void start(const Expr& left, const Expr& right, const Reason& reason);
    void move(const Expr& left, const Expr& right, const Reason& reason);
    void remark(const Reason& words);
    /// Removes the latest line from the brief form.
    void onlyInFull() { m_steps.back().lines.pop_back(); }

    /// Gives the latest line a key other than its symbol's id.
    void name(const QString& key);
    void restOn(const QString& key) { m_steps.back().restsOn << key; }
    void draw(StepPicture picture) { m_steps.back().pictures.push_back(std::move(picture)); }
    void draw(const Scene& scene, const QString& channel = {}, bool lasting = false);

    Derivation finish();

private:
    void add(Line line, bool brief);

    const Run& m_run;
    Derivation m_steps;
    std::shared_ptr<const Motion> m_motion;
};

} // namespace arcwise
