// "State at": the moments at which a channel has a given value.
#pragma once

#include <QString>

namespace arcwise {

/// Asks for the state at which a channel has a value.
struct Probe {
    QString channel;
    double value = 0;

    friend bool operator==(const Probe&, const Probe&) = default;
};

} // namespace arcwise
