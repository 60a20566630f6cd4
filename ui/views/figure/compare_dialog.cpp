// The dialog that shows one run for each of a list of values.
#include "base/tr.h"
#include "lesson/slide/comparison.h"
#include "views/controls/parameter_row.h"
#include "views/controls/widgets.h"
#include "views/figure/figure_editing.h"
#include "views/figure/form_dialog.h"

#include <QFormLayout>
#include <QLineEdit>

namespace arcwise {

void compareRuns(Workspace& workspace, QWidget* parent) {
    const Slide& shown = workspace.document.slide();
    std::vector<Parameter> parameters = settables(shown.model());
    std::erase_if(parameters, [&](const Parameter& parameter) {
        return !parameter.choices.empty() || !parameter.appliesTo(shown.scenario.values);
    });
    if (parameters.empty())
        return workspace.report(unmet(WindowTr::tr("This model has no parameter whose values could be compared.")));
    QStringList labels;
    for (const Parameter& parameter : parameters)
        labels << parameter.label;
    QComboBox* list = listOf(labels, std::max(0, indexOf(parameters, Role::LaunchAngle)));
    auto* values = new QLineEdit;
    values->setPlaceholderText("30, 45, 60");
    values->setMaxLength(400);
    auto* form = new QFormLayout;
    form->addRow(WindowTr::tr("Parameter"), named(list, "parameter", WindowTr::tr("Parameter")));
    form->addRow(WindowTr::tr("Values"), named(values, "values", WindowTr::tr("Values")));
    form->addRow(plainLabel(WindowTr::tr("You can also type such a list into the field beside any slider."),
                            QPalette::PlaceholderText));
    auto* dialog = new FormDialog(WindowTr::tr("Compare values"), parent);
    dialog->run(form, values, [=, &workspace]() -> Failure {
        const Parameter& parameter = parameters[list->currentIndex()];
        const Format& format = workspace.viewModel().format;
        const Expected<QList<double>> typed =
            readValueList(splitValueList(values->text(), parameter.unit, format), parameter, format);
        if (!typed || typed->size() < 2)
            return dialog->refuse(*values, typed
                                               ? invalid(WindowTr::tr("Type two or more different values, with a comma "
                                                                      "and a space between them."))
                                               : typed.problem());
        return showComparison(workspace.document, parameter.id, *typed);
    });
}

} // namespace arcwise
