#include "analysis/clearance.h"

#include "analysis/moments.h"
#include "base/tr.h"

namespace arcwise {

const Quantity& clearanceQuantity() {
    static const Quantity quantity{.id = "clearance",
                                   .symbol = "c",
                                   .unit = Unit::Metre,
                                   .label = ModelTr::trLabel("Clearance above the wall"),
                                   .hue = Hue::Other,
                                   .axis = Axis::Vertical,
                                   .role = Role::Clearance};
    return quantity;
}

std::vector<Quantity> wallQuantities() {
    return {
        {"wall_x", "x_W", Unit::Metre, Tr::tr("Horizontal position of the wall"), Hue::Horizontal, Axis::Horizontal},
        {"wall_height", "h_W", Unit::Metre, Tr::tr("Height of the wall"), Hue::Vertical, Axis::Vertical}};
}

std::optional<double> clearanceOf(const Run& run, const Wall& wall) {
    const std::optional<State> passing = firstStateAt(run, wall.x);
    if (!passing)
        return {};
    return difference(passing->position.y, groundHeight(run.scenario, wall.x) + wall.height);
}

} // namespace arcwise
