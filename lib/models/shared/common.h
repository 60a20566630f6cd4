// Declarations and marks that several models share.
#pragma once

#include "base/tr.h"
#include "model/model_table.h"
#include "model/scenario.h"
#include "model/working.h"

namespace arcwise {

using StateFunction = std::function<double(const State&, const Values&)>;

/// Adds t, x, y and, for a spatial model, z.
void addPositionChannels(Model& model);
/// Adds vx, vy, for a spatial model vz, and speed.
void addVelocityChannels(Model& model);
/// Adds ax, ay and, for a spatial model, az.
void addAccelerationChannels(Model& model);
Channel kineticEnergyChannel(int massIndex);
/// The angle of the velocity from +x.
Channel directionChannel();
/// Declares the channels, charts and force layer that all planar models share.
void declarePlanar(Model& model, int massIndex, const StateFunction& potentialEnergy);

Parameter groundParameter();
Parameter massParameter(double initial);
Parameter durationParameter(double initial, double sliderEnd);
Parameter launchSpeedParameter(double initial, double sliderEnd);
Parameter launchAngleParameter(double initial);
/// An angle in degrees, whose slider covers a full turn.
Parameter angleParameter(const QString& id, const QString& symbol, const Label& label, Hue hue, double initial);
/// A position along one axis, in that axis's colour. Axis::None stands for z.
Parameter coordinateParameter(const QString& id, const QString& symbol, const Label& label, Axis axis, double initial,
                              Interval slider, Role role = Role::None);
/// A result that is shown before the user asks for more.
Quantity primaryResult(const QString& id, const QString& symbol, Unit unit, const Label& label, Hue hue = Hue::Ink,
                       Axis axis = Axis::None, Role role = Role::None);

/// An arrow for a velocity that the user sets, so it stays visible while the answers are hidden.
Mark givenVelocityMark(Vec3 start, Vec3 velocity, Hue hue, const Caption& caption, const QString& quantity);
Mark forceMark(const State& state, Vec3 force, const QString& symbol, Hue hue, const QString& quantity);
Mark guideLine(const Points& points, const QString& layer = {}, Hue hue = Hue::Muted);
/// A dot labelled with one of the run's results.
Mark resultMark(const Run& run, int result, Vec3 place);
/// Adds the launch velocity as an arrow with its angle, and the handle "velocity" at its tip.
void addLaunchVelocity(Scene& scene, Vec3 start, double speed, double angle);
/// Rounds a dragged value to the third significant figure of `scale`, as a pointer is no more precise than that.
double roundedForDrag(double value, double scale);
/// Converts a dragged velocity to a speed of three significant figures and an angle in half degrees.
void dragVelocity(Vec3 velocity, double& speed, double& angle);

} // namespace arcwise
