// The table of formats in which figures are exported. Each adds itself from its own file in render/formats.
#pragma once

#include "base/task.h"
#include "render/pages/figure.h"

#include <map>

namespace arcwise {

/// Draws one picture to fill the size.
using Page = std::function<void(const PlotPainter&, QSizeF)>;

struct ExportJob {
    /// There is at least one. Only document formats use more than the first.
    std::vector<Page> pages;
    FigureOptions options;
    QString title;
    /// The slide that an animation plays, and that alt text describes.
    const ViewModel* viewModel = nullptr;
};

struct ExportFormat {
    enum class Kind { Image, Drawing, Document, Animation };

    /// The first is the default.
    QStringList extensions;
    Label name;
    Kind kind;
    /// What the job refers to must outlive the task.
    std::function<Encoding(ExportJob)> encode;
    /// Overrides the default size of the figure's view.
    std::optional<QSize> size = {};

    bool isVector() const { return kind == Kind::Drawing || kind == Kind::Document; }
};

/// Sorted by `order`, as the dialogs list them.
const std::multimap<int, ExportFormat>& exportFormats();
/// Registers a format. Use the result to initialise a constant in the format's own file, so that this runs at start-up.
bool addExportFormat(int order, const ExportFormat& format);
/// Null if this build has no such format.
const ExportFormat* exportFormat(const QString& extension);
QStringList exportExtensions(bool withAnimations = true);
bool isOfKind(const QString& extension, ExportFormat::Kind kind);

} // namespace arcwise
