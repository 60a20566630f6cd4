// The control in which two parameters are typed as one vector, such as 3i + 5j.
#pragma once

#include "views/controls/parameter_row.h"

namespace arcwise {

ParameterRow* vectorRow(Workspace& workspace, const VectorInput& input);
/// Empty while a component is hidden.
std::optional<Vec3> shownVector(const ViewModel& viewModel, const VectorInput& input);
void showVector(ParameterRow& row, Vec3 vector, const Format& format);

} // namespace arcwise
