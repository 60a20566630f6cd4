// Dividing a figure into pages, so that a long derivation stays readable.
#pragma once

#include "render/pages/export_format.h"

namespace arcwise {

// The pages refer to `viewModel`, which must outlive them. They are laid out for `options.size`.

/// One page, unless the text would then be too small to read, or smaller than `options.fontSize`.
Expected<std::vector<Page>> documentPages(const ViewModel& viewModel, const FigureOptions& options);
/// The whole figure in one picture. The text shrinks as far as is needed to keep every step.
Page singlePage(const ViewModel& viewModel, FigureOptions options);
/// Whether `singlePage` has smaller text than `documentPages`.
bool needsSeveralPages(const ViewModel& viewModel, const FigureOptions& options);

} // namespace arcwise
