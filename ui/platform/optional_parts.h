// What this build of the program has. The rest of it offers nothing that is left out.
#pragma once

namespace arcwise {

bool hasThreads();
bool hasPrinting();
bool hasGif();
bool hasQt3D();

} // namespace arcwise
