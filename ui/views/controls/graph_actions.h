// Going from a graph to its throw, and from a throw to its graph. Each adds a slide, so that nothing is lost.
#pragma once

#include "state/workspace.h"

namespace arcwise {

/// Empty unless all of the slide is revealed, and it has a parabola that opens downwards.
std::optional<Slide> slideAsThrow(const Workspace& workspace);
void openAsThrow(Workspace& workspace);

/// The height against x, or against t. Empty unless all of the slide is revealed, and that is a parabola.
std::optional<Slide> slideAsGraph(const Workspace& workspace, Role against);
void openAsGraph(Workspace& workspace, Role against);

} // namespace arcwise
