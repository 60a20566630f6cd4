// Typing the equations of a slide's model, or of its curve.
#pragma once

#include "views/controls/formula_field.h"
#include "views/controls/parameter_row.h"

namespace arcwise {

/// Access to one set of typed equations on a slide.
struct EquationPlace {
    /// Returns null if the slide has none.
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
    /// The slide before typing began, and after the text was last applied.
    struct Typing {
        Slide start;
        Slide result;
    };

    Failure applyLines(const QStringList& lines);

    Document& m_document;
    EquationPlace m_place;
    /// Valid until something else edits the slide.
    std::optional<Typing> m_typing;
};

/// Gives a letter's row the button that sets its range and unit.
void addRangeButton(ParameterRow& row, Workspace& workspace, const EquationPlace& place);
/// Replaces a typed parabola's run with the throw that follows it, and shows the three forms.
void throwParabola(Workspace& workspace);

} // namespace arcwise
