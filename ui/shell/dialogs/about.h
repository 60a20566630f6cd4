// The program's version, its licence and the work of others that it includes.
#pragma once

class QWidget;

namespace arcwise {

void showAbout(QWidget* parent);

} // namespace arcwise
