// The options of `export` that choose and style the charts.
#pragma once

#include "cli/command.h"

namespace arcwise {

QList<QCommandLineOption> figureStyleOptions();
/// Applies --charts, --compare, --axis, --axis-title and --grid to the slides.
Failure applyFigureOptions(const QCommandLineParser& parser, QList<Slide>& slides);

} // namespace arcwise
