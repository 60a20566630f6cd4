// Placing a derivation's steps in columns, on one page or on several.
#pragma once

#include "lesson/filter/view_model.h"
#include "render/formulas/step_layout.h"

namespace arcwise {

struct PlacedStep {
    /// A whole step, or the lines of it that are in one column.
    Step step;
    int number;
    StepLayout layout;
    /// From the top left of the page's room.
    QPointF place;
    double zoom;
};

using DerivationPage = std::vector<PlacedStep>;

/// All the steps in one room, at the largest zoom up to `zoom` at which they fit.
DerivationPage fitDerivation(const ViewModel& viewModel, const Look& look, double zoom, QSizeF room);
/// The steps at this zoom, on as many pages as they need. A step is divided only if it is taller than its page, and
/// then between lines. The first page is left empty if its room is too small.
std::vector<DerivationPage> flowDerivation(const ViewModel& viewModel, const Look& look, double zoom, QSizeF firstRoom,
                                           QSizeF laterRoom);
void paintDerivation(QPainter& painter, QPointF topLeft, const DerivationPage& page, Moment moment);

} // namespace arcwise
