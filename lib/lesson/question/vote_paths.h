// The paths that a vote's choices stand for.
#pragma once

#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// To scale. Empty for a choice that has none.
Points pathOf(const VoteOption& option, const Trace& trace);
/// The path scaled to a round size, so that no asked value can be read from it.
Points pathNotToScale(const VoteOption& option, const Trace& trace, const Slide& slide);
/// Replaces a choice's named path with points, since the name of the true path would give the answer away.
VoteOption withUnnamedPath(VoteOption option, const Trace& trace);

} // namespace arcwise
