// What of a scene may be shown, and limits for it that give nothing away.
#pragma once

#include "lesson/filter/filter.h"

namespace arcwise {

/// Decides which marks are shown, and with which numbers.
struct SceneFilter {
    QStringList layers;
    QStringList unknowns;
    bool pathHidden;
    bool resultsHidden;
    QString launchAngle = {};
    /// A launcher's barrel would give the answer away.
    bool aimUnknown = false;

    bool revealsUnknown(const Mark& mark) const;
    Scene operator()(Scene scene) const;
};

/// The scene's bounds within `limits`, rounded outwards so that they do not reveal where the motion ends.
Box coarseBox(Scene scene, const Model& model, Interval limits);
/// The scene's bounds, with room for the launch arrow and for the points to keep in view, clamped to `rounded`.
Box tightBox(const Scene& scene, const StageSetup& setup, const Box& rounded);

} // namespace arcwise
