// Exports worksheets and their answer keys.
#pragma once

#include "lesson/lesson.h"
#include "render/pages/export.h"

#include <QPageSize>

namespace arcwise {

struct WorksheetOptions {
    int variants = 1;
    std::uint64_t seed = 1;
    QPageSize::PageSizeId paper = QPageSize::A4;
    Format format = {};
};

struct WorksheetPage {
    Page paint;
    /// The fraction of the page that is used.
    double filled;
};

/// The worksheet's pages, or its key's.
Expected<std::vector<WorksheetPage>> worksheetPages(const Lesson& lesson, const WorksheetOptions& options, bool key,
                                                    const Progress& progress = {});

/// Warnings to read before handing the worksheet out: fewer versions than requested, or answers that are given away.
QStringList worksheetWarnings(const Lesson& lesson, int versions, std::uint64_t seed);

/// Writes the worksheet, and the key if it has a path. Neither is written unless both could be made.
Failure exportWorksheet(const Lesson& lesson, const WorksheetOptions& options, const QString& path,
                        const QString& keyPath, const Progress& progress = {});

/// A slide as the worksheet shows it, and as the answer key does. Both have the same axes.
Expected<std::pair<ViewModel, ViewModel>> askedAndSolved(const Slide& slide, const Format& format);

} // namespace arcwise
