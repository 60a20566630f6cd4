#include "render/pages/export_format.h"

namespace arcwise {
namespace {

std::multimap<int, ExportFormat>& formatTable() {
    static std::multimap<int, ExportFormat> table;
    return table;
}

} // namespace

const std::multimap<int, ExportFormat>& exportFormats() {
    return formatTable();
}

bool addExportFormat(int order, const ExportFormat& format) {
    formatTable().emplace(order, format);
    return true;
}

const ExportFormat* exportFormat(const QString& extension) {
    for (const auto& [order, format] : exportFormats())
        if (format.extensions.contains(extension))
            return &format;
    return nullptr;
}

QStringList exportExtensions(bool withAnimations) {
    QStringList extensions;
    for (const auto& [order, format] : exportFormats())
        if (withAnimations || format.kind != ExportFormat::Kind::Animation)
            extensions << format.extensions;
    return extensions;
}

bool isOfKind(const QString& extension, ExportFormat::Kind kind) {
    const ExportFormat* format = exportFormat(extension);
    return format && format->kind == kind;
}

} // namespace arcwise
