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
    /// Takes a new value, or says why not.
    using Apply = std::function<Failure(double)>;

    ParameterRow(Workspace& workspace, const Parameter& parameter, Apply apply);

    const Parameter& parameter() const { return m_parameter; }
    /// A `found` value is the program's answer, and a `locked` one cannot be set. No value is shown as "?".
    void showValue(std::optional<double> value, bool found = false, bool locked = false);
    /// All that is typed goes to `take`, which may make a formula of it.
    void takeText(std::function<Failure(const QString&)> take) { m_takeText = std::move(take); }
    /// Shown in place of the value, unless it is empty.
    void setFormula(const QString& formula) { m_formula = formula; }
    void addButton(QWidget* button);
    /// Puts the slider beside the field. Without the `label`, the symbol alone names it. A `nameRoom` lines rows up.
    void setInLine(bool label, std::optional<double> nameRoom = {});
    /// The least that it then needs.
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
    /// In the lesson's letters, as last shown.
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
    /// In the unit shown, so that the slider stops at round numbers in feet too.
    double m_step = 1;
    std::optional<double> m_value;
    bool m_lit = false;
    bool m_inLine = false;
    bool m_labelled = true;
    std::optional<double> m_nameRoom;
};

/// One that sets the slide's own value.
ParameterRow* slideParameterRow(Workspace& workspace, const Parameter& parameter);
/// Brings such a row up to date. With `afresh` its slider takes the range that suits the values now.
void showSlideValue(ParameterRow& row, const Workspace& workspace, bool unknown, bool afresh);

} // namespace arcwise
