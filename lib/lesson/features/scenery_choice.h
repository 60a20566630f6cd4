// The scenery that a slide has chosen, and its photograph.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

inline constexpr QLatin1String kPhotoTool("photo");

/// A throw that has chosen none is on the field.
Setting settingOf(const Slide& slide);
Thing thingOf(const Slide& slide);
/// Whether the setting is a game with a target: the hoop, the goal or the monkey.
inline bool needsTarget(Setting setting) {
    return setting == Setting::Court || setting == Setting::Goal || setting == Setting::Monkey;
}
/// Without a `thing`, the setting's own is thrown.
void setScenery(Slide& slide, Setting setting, std::optional<Thing> thing = {});
/// The same, and adds what the setting cannot do without: a height for the cliff, a target for the hoop.
void chooseSetting(Slide& slide, Setting setting);
/// With their names for people, in the order of the enumerations.
std::vector<Choice> settingChoices();
std::vector<Choice> thingChoices();

/// As wide as `shown`, and standing on its floor.
Photo photoOver(const QByteArray& jpeg, double aspect, const Box& shown);
/// Scales it about its first mark.
void setPhotoDistance(Photo& photo, double distance);

/// Only a sphere of this size is drawn as the Earth.
bool hasEarthsRadius(double radius);

} // namespace arcwise
