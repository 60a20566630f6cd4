// The ids by which models written for release 1.0 are still understood.
#include "core/role.h"

#include <map>

namespace arcwise {

QString releasedName(Role role) {
    using enum Role;
    static const std::map<Role, QString> names{{LaunchSpeed, "speed"},
                                               {LaunchAngle, "angle"},
                                               {StartX, "x0"},
                                               {StartY, "height"},
                                               {Gravity, "gravity"},
                                               {GroundLevel, "landing_height"},
                                               {GroundSlope, "slope"},
                                               {CarrierVx, "launcher_vx"},
                                               {CarrierVy, "launcher_vy"},
                                               {Wind, "wind"},
                                               {Duration, "duration"},
                                               {Mass, "mass"},
                                               {DragConstant, "k"},
                                               {FlightTime, "flight_time"},
                                               {Range, "range"},
                                               {SlopeRange, "slope_range"},
                                               {ApexX, "apex_x"},
                                               {Time, "t"},
                                               {X, "x"},
                                               {Y, "y"},
                                               {Z, "z"},
                                               {Radius, "r"},
                                               {VelocityX, "vx"},
                                               {VelocityY, "vy"},
                                               {Speed, "speed"},
                                               {AccelerationX, "ax"},
                                               {AccelerationY, "ay"},
                                               {Direction, "direction"}};
    return names.contains(role) ? names.at(role) : QString();
}

} // namespace arcwise
