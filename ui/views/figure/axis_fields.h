// The fields for the range, step and title of one axis.
#pragma once

#include "lesson/slide/slide.h"
#include "views/figure/form_dialog.h"

#include <QGridLayout>
#include <QLineEdit>

namespace arcwise {

/// An axis as it is drawn now.
struct DrawnAxis {
    Quantity quantity;
    Interval range;
    ShownAxis own;
};

/// The dialog owns the fields, so this can be copied into its callbacks.
class AxisFields {
public:
    /// `id` starts the fields' object names, and `name` their accessible names.
    AxisFields(const QString& id, const QString& name, const DrawnAxis& drawn, const AxisStyle& style,
               const Format& format);

    /// Adds a heading, and the fields below it.
    void addTo(QGridLayout& grid, int column, bool enabled) const;
    /// The names of the fields, for the first column.
    static QStringList rowNames();
    QLineEdit* start() const { return m_numbers[0]; }
    QLineEdit* title() const { return m_title; }
    /// A problem is reported through `dialog`, at the field that has it.
    Expected<AxisStyle> read(FormDialog& dialog, const Slide& slide) const;

private:
    Expected<double> valueOf(const QString& text) const;

    QString m_name;
    DrawnAxis m_drawn;
    AxisStyle m_style;
    Format m_format;
    ShownUnit m_unit;
    /// The start, the end and the step.
    std::array<QLineEdit*, 3> m_numbers{new QLineEdit, new QLineEdit, new QLineEdit};
    QLineEdit* m_title = new QLineEdit;
};

} // namespace arcwise
