// What this build of the program has. The rest of it offers nothing that is left out.
#pragma once

#include <QObject>

namespace arcwise {

bool hasThreads();
bool hasPrinting();
bool hasQt3D();
bool hasVideo();

/// The plug-in of this name, from beside the program or from where it was installed. Null if it cannot be loaded.
QObject* loadPlugin(const QString& name);

/// Adds the fonts that a package has brought, in the folder "fonts" beside the program. Only the first call does
/// anything.
void addShippedFonts();

} // namespace arcwise
