// Several thrown bodies on one clock. A model of several has the id of the model of one, and more parameters.
#pragma once

#include "model/frames.h"

namespace arcwise {

inline constexpr int kMostBodies = 3;

bool takesBodies(const Model& model);
inline const Model& modelOfOne(const Model& model) {
    return model.origin.alone ? *model.origin.alone : model;
}
/// The model itself if it takes no more.
const Model& withBodies(const Model& model, int count);
/// With as many as these names of parameters and results need.
const Model& withBodiesFor(const Model& model, const QStringList& names);
/// "b_" for the body at index 1.
QString bodyPrefix(int index);
QString bodyLetter(int index);
/// The id of one body's own parameter.
QString bodyParameter(const Model& model, int index, Role role);
QString bodyDelay(int index);

Scenario firstBodyOf(const Scenario& scenario);
/// The new body has the model's first values. Unchanged if there is no room for it.
Scenario withAnotherBody(const Scenario& scenario);
/// A later body moves up. The first cannot go.
Scenario withoutBody(const Scenario& scenario, int index);

/// None if they are never in flight together. They hit within `reach`, or within a thousandth of their first distance.
std::optional<Meeting> meetingOf(const Motion& a, const Motion& b, double reach = 0);
/// How near the centres of these two come when they touch.
double touchingDistance(const Scenario& a, const Scenario& b);
/// Why the gap between the run's body and another changes as it does, and where it is least.
Derivation deriveGap(const Run& run, const Companion& other, const Meeting& meeting);
/// `others` are the bodies after the first.
Expected<Motion> motionOfObserver(const Observer& observer, const std::vector<Companion>& others);
std::vector<Companion> otherBodiesOf(const Motion& motion);

} // namespace arcwise
