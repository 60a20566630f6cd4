// What a textbook problem asks, and what it gives.
#pragma once

#include "base/geometry.h"

#include <QStringList>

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
    /// A maximum or a minimum may also be of an unknown.
    QString result = {};
    double value = 0;
    Vec3 point = {};
    QString at = {};
    double atValue = 0;
    /// In place of `value`: a formula in the results, and for a state in the channels too.
    QString formula = {};

    bool isExtreme() const { return kind == Kind::Maximum || kind == Kind::Minimum; }

    friend bool operator==(const Goal&, const Goal&) = default;
};

inline constexpr int kMostUnknowns = 3;

/// A textbook problem: up to three unknown parameters, and as many goals.
struct Inverse {
    QStringList unknowns = {};
    QList<Goal> goals = {};

    friend bool operator==(const Inverse&, const Inverse&) = default;
};

/// The names under which the kinds of goal are saved, in their order.
inline QStringList goalNames() {
    return {"result", "through", "maximum", "minimum", "state"};
}

} // namespace arcwise
