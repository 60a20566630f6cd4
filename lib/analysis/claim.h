// Tests a student's formula against a model.
#pragma once

#include "analysis/symbols.h"

namespace arcwise {

struct Judgement {
    enum class Verdict {
        Always, ///< Over the whole sliders of the parameters that are shown first, and of those that it names
        Here,
        Wrong, ///< With these values, or in its units
    };

    /// Values at which the two sides differ. The sides are in SI, with angles in radians.
    struct Case {
        Scenario scenario;
        std::optional<double> t = {};
        std::optional<double> left = {};
        std::optional<double> right = {};
    };

    Verdict verdict = Verdict::Wrong;
    bool unitsAgree = false;
    std::optional<Case> counterexample = {};
};

inline QStringList verdictNames() {
    return {"always", "here", "wrong"};
}

/// An error's `place` is its position in the text.
Expected<Sides> readClaim(const QString& text, const Scenario& scenario, const Format& format = {});
/// Refuses a claim about a result that this run lacks.
Expected<Judgement> judge(const Sides& claim, const Run& run);
/// The side that is one symbol, or else a quantity with no name and no unit.
Quantity subjectOf(const Sides& claim);
/// The verdict in sentences.
QStringList verdictText(const Judgement& judgement, const Sides& claim, const Scenario& scenario, const Format& format);

} // namespace arcwise
