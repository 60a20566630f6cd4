// Declarations and marks that several models share.
#pragma once

#include "base/tr.h"
#include "model/model_table.h"
#include "model/scenario.h"
#include "model/working.h"

namespace arcwise {

using StateFunction = std::function<double(const State&, const Values&)>;

/// t, x, y, and z for a spatial model.
std::vector<Channel> positionChannels(bool spatial);
/// vx, vy, vz for a spatial model, and speed.
void addVelocityChannels(Model& model);
/// The channels, charts and force layer that all planar models share.
void declarePlanar(Model& model, int massIndex, const StateFunction& potentialEnergy);

/// ax, ay, and az for a spatial model.
void addAccelerationChannels(Model& model);
Channel kineticEnergyChannel(int massIndex);
/// The angle of the velocity from +x.
Channel directionChannel();
Parameter groundParameter();
Parameter massParameter(double initial);
Parameter durationParameter(double initial, double sliderEnd);

Mark forceMark(const State& state, Vec3 force, const QString& symbol, Hue hue, const QString& quantity);
Mark guideLine(const Points& points, const QString& layer = {}, Hue hue = Hue::Muted);
/// A dot labelled with one of the run's results.
Mark resultMark(const Run& run, int result, Vec3 place);
/// The first velocity as an arrow with its angle, and the handle "velocity" at its tip.
void addLaunchVelocity(Scene& scene, Vec3 start, double speed, double angle);
/// Dragged values are as round as a hand can mean them.
double handRounded(double value, double scale);
void dragVelocity(Vec3 velocity, double& speed, double& angle);

} // namespace arcwise
