#include "views/panels/equation_panel.h"

#include "base/tr.h"
#include "lesson/features/curve.h"
#include "lesson/slide/model_change.h"
#include "models/typed/typed_model.h"
#include "views/controls/graph_actions.h"
#include "views/controls/widgets.h"

#include <QMenu>

namespace arcwise {

EquationPanel::EquationPanel(Workspace& workspace)
    : m_workspace(workspace), m_editor(new EquationEditor(workspace, modelsEquations(), {})), m_throw(new QPushButton) {
    QToolButton* examples = toolButton({}, WindowTr::tr("Examples"));
    examples->setObjectName("starters");
    examples->setMenu(new QMenu(this));
    m_examples = examples->menu();
    QLabel* title = plainLabel(WindowTr::tr("One equation per line"), QPalette::PlaceholderText);
    title->setWordWrap(false);
    auto* heading = new QWidget;
    heading->setLayout(row({title, nullptr, examples}));
    m_editor->setObjectName("equations");
    m_throw->setObjectName("throw");
    QVBoxLayout* layout = column(this, {6, 0, 6, 6}, 4);
    for (QWidget* widget : QList<QWidget*>{heading, m_editor, m_throw})
        layout->addWidget(widget);
    connect(m_throw, &QPushButton::clicked, this, [&workspace] {
        workspace.document.slide().model().isGraph() ? openAsThrow(workspace) : throwParabola(workspace);
    });
}

void EquationPanel::suitKind(const Model& model) {
    m_examples->clear();
    for (const Starter& starter : startersOf(model))
        m_examples->addAction(starter.label, this, [&workspace = m_workspace, starter] {
            const Scenario scenario = *typedScenario(starter.equationSet, starter.values);
            workspace.report(workspace.document.replace(starter.label,
                                                        [&](Slide& slide) { slide = withScenario(slide, scenario); }));
        });
    m_editor->setExample(model.isGraph() ? "y = x² − 2x − 3\ny > 5" : "x = ut\ny = h − ½gt²");
    m_throw->setText(model.isGraph() ? WindowTr::tr("Throw it as a projectile")
                                     : WindowTr::tr("Find the launch that gives this curve"));
}

void EquationPanel::refresh() {
    const Slide& slide = m_workspace.document.slide();
    setShown(*this, slide.model().origin.equationSet.has_value());
    m_editor->sync();
    if (isHidden())
        return;
    if (std::exchange(m_modelId, slide.model().id) != slide.model().id)
        suitKind(slide.model());
    setShown(*m_throw, slide.model().isGraph()
                           ? slideAsThrow(m_workspace).has_value()
                           : !curveOn(slide) && m_workspace.viewModel().answers.run && launchAlongCurve(slide));
}

} // namespace arcwise
