// Adds the teacher's diagram to the stage, without what is hidden.
#pragma once

#include "lesson/filter/filter.h"

namespace arcwise {

/// Only the parts that may be shown now, with their labels written. Empty if there are none.
std::optional<Diagram> diagramOf(const ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved,
                                 const Contributions& contributions);
/// Removes from the model's scene the marks that the diagram replaces.
void removeReplacedMarks(Scene& scene, const Diagram& diagram);
/// A solid object that the diagram measures stays, without its own label.
void addDiagram(Scene& scene, const Diagram& diagram);
/// Makes the stage show a diagram that is not to scale, and nothing else.
void showSchematic(StageViewModel& stage, const Diagram& diagram);

} // namespace arcwise
