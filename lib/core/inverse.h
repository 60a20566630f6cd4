// What a textbook problem asks, and what it gives.
#pragma once

#include "core/geometry.h"

#include <QStringList>

namespace arcwise {

/// Something known about a motion, from which a parameter is to be found.
struct Goal {
    enum class Kind { Result, Through, Maximum };

    Kind kind = Kind::Result;
    QString result = {};
    double value = 0;
    Vec3 point = {};

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// A textbook problem: one or two unknown parameters, and as many goals.
struct Inverse {
    QStringList unknowns = {};
    QList<Goal> goals = {};

    friend bool operator==(const Inverse&, const Inverse&) = default;
};

} // namespace arcwise
