// Inverse problems: the unknown parameters, and the conditions that determine them.
#pragma once

#include "base/geometry.h"
#include "model/wall.h"

#include <QStringList>
#include <optional>

namespace arcwise {

/// Something known about a motion, from which a parameter is to be found.
struct Goal {
    enum class Kind {
        Result,
        Through,
        Maximum,
        Minimum,
        State, ///< `result` is a channel, which has the value when the channel `at` has `atValue`
    };

    Kind kind = Kind::Result;
    /// The id of a result, of the clearance of a wall, or of an unknown parameter.
    QString result = {};
    double value = 0;
    Vec3 point = {};
    QString at = {};
    double atValue = 0;
    /// Replaces `value` with a formula in the results. For Kind::State it may use the channels too.
    QString formula = {};
    /// Replaces `atValue` with a formula in the channels, as in "at y = −x".
    QString atFormula = {};
    /// For the clearance: the slide's wall, which is filled in when the problem is posed.
    std::optional<Wall> wall = {};

    bool isExtreme() const { return kind == Kind::Maximum || kind == Kind::Minimum; }

    friend bool operator==(const Goal&, const Goal&) = default;
};

inline constexpr int kMostUnknowns = 3;

/// The name of a point that a motion must pass through.
inline QChar pointLetter(int index) {
    return QStringView(u"PQS")[index % 3];
}

/// A textbook problem: up to three unknown parameters, and as many goals.
struct Inverse {
    QStringList unknowns = {};
    QList<Goal> goals = {};

    friend bool operator==(const Inverse&, const Inverse&) = default;
};

/// The names of Goal::Kind in saved files, in the enumerators' order.
inline QStringList goalNames() {
    return {"result", "through", "maximum", "minimum", "state"};
}

} // namespace arcwise
