// A wall that the throw may clear. It only reports: the path goes through it.
#pragma once

#include <QString>

namespace arcwise {

/// The quantity of the wall's mark on the stage.
inline constexpr QLatin1String kWallQuantity("wall");

struct Wall {
    double x = 0;
    /// Above the ground at its foot.
    double height = 0;

    friend bool operator==(const Wall&, const Wall&) = default;
};

} // namespace arcwise
