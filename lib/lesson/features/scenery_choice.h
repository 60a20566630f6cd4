// The scenery that a slide has chosen, and its photograph.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

inline constexpr QLatin1String kPhotoTool("photo");

/// A throw without a chosen setting is on the field.
Setting settingOf(const Slide& slide);
Thing thingOf(const Slide& slide);
/// Whether the setting is a game with a target: the hoop, the goal or the monkey.
inline bool needsTarget(Setting setting) {
    return setting == Setting::Court || setting == Setting::Goal || setting == Setting::Monkey;
}
/// Without a `thing`, the setting's default object is thrown.
void setScenery(Slide& slide, Setting setting, std::optional<Thing> thing = {});
/// As `setScenery`, and adds what the setting needs: a height for the cliff, a target for the hoop.
void chooseSetting(Slide& slide, Setting setting);
/// The labelled choices, in the order of the enumerations.
std::vector<Choice> settingChoices();
std::vector<Choice> thingChoices();

/// A photograph that is as wide as `shown` and stands on its bottom edge.
Photo photoOver(const QByteArray& jpeg, double aspect, const Box& shown);
/// Scales the photograph about its first mark, so that its marks are `distance` apart.
void setPhotoDistance(Photo& photo, double distance);

/// Only a sphere of this size is drawn as the Earth.
bool hasEarthsRadius(double radius);

} // namespace arcwise
