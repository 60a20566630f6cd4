// The dialogs and commands with which a teacher makes a figure her own.
#pragma once

#include "state/workspace.h"

class QWidget;

namespace arcwise {

/// Asks which quantities to plot against which, and adds that chart.
void addChart(Workspace& workspace, QWidget* parent);

/// The part of a picture whose field gets the focus.
enum class PicturePart { Title, XRange, XTitle, YRange, YTitle, Legend, CurveNames };
/// Edits the axes, titles, grid and legend of a chart, or of the stage if `id` is `kStagePicture`.
void editPicture(Workspace& workspace, QWidget* parent, const QString& id, PicturePart part = PicturePart::Title);
/// Edits the names, colours, lines and markers of the runs. The field of the legend entry `id` gets the focus.
void editRuns(Workspace& workspace, QWidget* parent, const QString& id = {});
/// Asks for a parameter and a list of its values, and shows one run for each.
void compareRuns(Workspace& workspace, QWidget* parent);

/// Students and a presenting teacher cannot edit a figure, so that a stray touch changes nothing.
inline bool mayEditFigures(const Workspace& workspace) {
    return !workspace.isPresenting() && workspace.mode() != Mode::Drawing;
}

} // namespace arcwise
