// Seeded random numbers.
#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <random>

namespace arcwise {

/// A seed gives the same numbers on every platform, which the standard distributions do not guarantee.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    double between(double low, double high) {
        return std::lerp(low, high, static_cast<double>(m_engine() >> 11) * 0x1p-53);
    }
    int below(std::int64_t count) { return static_cast<int>(m_engine() % static_cast<std::uint64_t>(count)); }

private:
    std::mt19937_64 m_engine;
};

} // namespace arcwise
