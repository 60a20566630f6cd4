// Typing the equations of a slide's model, or of its curve.
#pragma once

#include "views/controls/formula_field.h"
#include "views/controls/parameter_row.h"

namespace arcwise {

/// Where on a slide some typed equations are.
struct EquationPlace {
    /// Null where there are none.
    std::function<const Scenario*(const Slide&)> get;
    std::function<void(Slide&, const Scenario&)> set;
};

EquationPlace modelsEquations();

class EquationEditor : public FormulaField {
    Q_OBJECT
public:
    EquationEditor(Workspace& workspace, EquationPlace place, const QString& example);
    void sync();

private:
    Failure applyLines(const QStringList& lines);

    Document& m_document;
    EquationPlace m_place;
    /// A letter that goes for a moment, while a line is retyped, comes back as it was.
    QMap<QString, double> m_values;
    QMap<QString, Recipe::Slider> m_sliders;
};

/// Gives a letter's row the button that sets its range and unit.
void addRangeButton(ParameterRow& row, Workspace& workspace, const EquationPlace& place);
/// Replaces a typed parabola's run with the throw that follows it, and shows the three forms.
void throwParabola(Workspace& workspace);

} // namespace arcwise
