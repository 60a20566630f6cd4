// The export dialog's rows for the size of a figure and of its text.
#pragma once

#include "render/pages/figure_size.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

class QFormLayout;

namespace arcwise {

/// A preset only fills in the fields, so the fields alone give the size, and they are what is remembered.
class SizeFields : public QObject {
    Q_OBJECT
public:
    /// Adds the rows to the form, with the values that were last remembered.
    explicit SizeFields(QFormLayout& form);

    /// Sets the size, the resolution and the size of the text. A field that cannot be read gives 0.
    void applyTo(FigureOptions& options) const;
    /// Shows this size in the fields where the user has not chosen another.
    void setDefaultSize(QSize pixels);
    void useDefaults();
    /// Shows the reason below its field, or removes the last one.
    void showFault(const std::optional<SizeFault>& fault);
    void remember() const;

signals:
    void edited();

private:
    void usePreset(int index);
    /// Selects the preset that the fields match.
    void showPreset();
    int dpi() const;
    QSize pixels() const;

    QComboBox* m_preset = new QComboBox;
    QLineEdit* m_width = new QLineEdit;
    QLineEdit* m_height = new QLineEdit;
    QLineEdit* m_dpi = new QLineEdit;
    QLineEdit* m_fontSize = new QLineEdit;
    /// In the order of `SizeFault::Field`.
    std::array<QLineEdit*, 4> m_fields{m_width, m_height, m_dpi, m_fontSize};
    QFormLayout& m_form;
    QLabel* m_fault;
    QSize m_defaultSize;
};

} // namespace arcwise
