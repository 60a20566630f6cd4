// The program's memory.
#pragma once

namespace arcwise {

/// On Linux, asks for large pages. A window's pictures span thousands of small ones, and each costs a fault when it is
/// first touched. Call it first of all.
void preferLargePages();

} // namespace arcwise
