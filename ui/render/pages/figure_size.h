// A figure's size on paper and the size of its text: the presets, and the limits.
#pragma once

#include "render/pages/figure.h"

namespace arcwise {

/// A place in a document or on a slide, and the text that suits it.
struct SizePreset {
    QString id;
    Label name;
    QSizeF centimetres;
    /// In points.
    double fontSize;
    /// The resolution to use unless another is chosen.
    int dpi;
};

const std::vector<SizePreset>& sizePresets();
int pixelsIn(double centimetres, int dpi);
QSize pixelsIn(QSizeF centimetres, int dpi);

struct SizeFault {
    /// The value that should be changed.
    enum class Field { Width, Height, Dpi, FontSize };

    Field field;
    QString reason;
};

/// Why a figure of this size cannot be made in this format, if it cannot.
std::optional<SizeFault> findSizeFault(const FigureOptions& options, const QString& format);

} // namespace arcwise
