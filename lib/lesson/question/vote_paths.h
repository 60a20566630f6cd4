// The paths that a vote's choices stand for.
#pragma once

#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// To scale. Empty for a choice that has none.
Points pathOf(const VoteOption& option, const Trace& trace);
/// The same at a round size, from which nothing that the slide asks for can be read.
Points pathNotToScale(const VoteOption& option, const Trace& trace, const Slide& slide);
/// The choice with a path that has no name, since the name of the true one would give it away.
VoteOption withUnnamedPath(VoteOption option, const Trace& trace);

} // namespace arcwise
