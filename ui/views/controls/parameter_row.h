// The control for one parameter.
#pragma once

#include "state/workspace.h"
#include "views/controls/slider.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace arcwise {

/// A parameter's symbol, name, typed field and slider, or its list of choices. An empty slider range gives no slider.
class ParameterRow : public QWidget {
    Q_OBJECT
public:
    /// Applies a new value, or returns the reason for refusing it.
    using Apply = std::function<Failure(double)>;

    ParameterRow(Workspace& workspace, const Parameter& parameter, Apply apply);

    const Parameter& parameter() const { return m_parameter; }
    /// A `found` value comes from the solver, and a `locked` one cannot be edited. A missing value is shown as "?".
    void showValue(std::optional<double> value, bool found = false, bool locked = false);
    /// Sends typed text to `take` instead of parsing it as a number, so that it may be a formula.
    void takeText(std::function<Failure(const QString&)> take) { m_takeText = std::move(take); }
    /// Shown in place of the value, unless it is empty.
    void setFormula(const QString& formula) { m_formula = formula; }
    /// Makes room for a vector.
    void widenField();
    void addButton(QWidget* button);
    /// Puts the slider beside the field. Without `label`, only the symbol is shown. `fixedNameWidth` aligns several
    /// rows.
    void setInLine(bool label, std::optional<double> fixedNameWidth = {});
    /// The minimum width after `setInLine(label)`.
    double widthInLine(bool label) const;
    void setSliderRange(Interval range);
    Interval sliderRange() const { return m_range; }
    bool isSliding() const { return m_slider->isSliderDown(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyLook();
    double nameWidth(bool label) const;
    void submit(const Expected<double>& value);
    void showOutcome(const Failure& failure);
    double valueAt(int position) const;
    int positionOf(double value) const;

    Workspace& m_workspace;
    /// The symbol as last shown, in the lesson's notation.
    QString m_symbol;
    Parameter m_parameter;
    Apply m_apply;
    std::function<Failure(const QString&)> m_takeText;
    QString m_formula;
    QWidget* m_button = nullptr;
    QLineEdit* m_field = new QLineEdit(this);
    Slider* m_slider = new Slider(this);
    QComboBox* m_choices = nullptr;
    QLabel* m_error;
    Interval m_range;
    /// The slider's step in the displayed unit, so that it stops at round numbers in feet too.
    double m_step = 1;
    std::optional<double> m_value;
    bool m_wide = false;
    bool m_lit = false;
    bool m_inLine = false;
    bool m_labelled = true;
    std::optional<double> m_nameWidth;
    bool m_wasEntered = false;
};

/// Shows one run for each value, as one edit.
Failure showComparison(Document& document, const QString& parameter, const QList<double>& values);
/// A row that edits the current slide's value of the parameter.
ParameterRow* slideParameterRow(Workspace& workspace, const Parameter& parameter);
/// Updates a `slideParameterRow`. With `resetRange`, the slider's range is fitted to the current values.
void showSlideValue(ParameterRow& row, const Workspace& workspace, bool unknown, bool resetRange);

} // namespace arcwise
