// The main window's menu of models.
#include "base/tr.h"
#include "lesson/features/other_models.h"
#include "lesson/slide/model_change.h"
#include "models/registry.h"
#include "models/typed/typed_model.h"
#include "shell/main_window.h"

#include <QMenu>

namespace arcwise {

void MainWindow::buildModelMenu(QMenu& menu) {
    Document& document = m_workspace.document;
    const auto addModel = [&](const QString& id, const QString& name, const Model* builtIn) {
        const auto change = [builtIn](Slide& slide) {
            slide = withModelRestored(slide, builtIn ? *builtIn : firstTypedModel());
        };
        addCommand(menu, "model:" + id, name, {QString("Alt+%1").arg(menu.actions().size() + 1)},
                   [this, &document, id, change] {
                       if (document.slide().model().id != id)
                           m_workspace.report(document.replace(WindowTr::tr("Model"), change));
                   });
    };
    for (const Model& model : models())
        addModel(model.id, model.name, &model);
    addModel(typedId(), ModelTr::tr("Own equations"), nullptr);
    menu.addSeparator();
    QAction* retype = addCommand(menu, "edit_equations", WindowTr::tr("Edit these equations"), {}, [this, &document] {
        if (!document.exhibit().answers.run || !document.slide().model().abilities.asTyped)
            return;
        const Starter typed = document.slide().model().abilities.asTyped(*document.exhibit().answers.run);
        const Scenario scenario = *typedScenario(typed.recipe, typed.values);
        m_workspace.report(document.replace(WindowTr::tr("Edit these equations"), [&](Slide& slide) {
            slide.part<Inverse>().reset();
            slide = withScenario(slide, scenario);
        }));
    });
    connect(&m_workspace, &Workspace::changed, retype, [retype, &document] {
        retype->setEnabled(document.exhibit().answers.run && document.slide().model().abilities.asTyped);
    });
    retype->setEnabled(document.exhibit().answers.run && document.slide().model().abilities.asTyped);
}

} // namespace arcwise
