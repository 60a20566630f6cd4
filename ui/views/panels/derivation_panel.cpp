#include "views/panels/derivation_panel.h"

#include "base/tr.h"
#include "views/controls/widgets.h"
#include "views/panels/derivation_view.h"

#include <QActionGroup>

namespace arcwise {

QWidget* derivationPanel(Workspace& workspace) {
    auto* panel = new QWidget;
    auto* banner = new QWidget;
    QLabel* subject = plainLabel();
    QToolButton* all = toolButton("close", WindowTr::tr("All steps"));
    all->setObjectName("all_steps");
    QBoxLayout* line = row({subject, all});
    line->setStretchFactor(subject, 1);
    banner->setLayout(line);
    banner->setContentsMargins(14, 2, 6, 2);
    banner->setAutoFillBackground(true);
    banner->setBackgroundRole(QPalette::Window);
    QVBoxLayout* layout = column(panel);
    layout->addWidget(banner);
    layout->addWidget(new DerivationView(workspace), 1);
    const auto refresh = [&workspace, banner, subject] {
        const std::optional<Quantity>& sought = workspace.exhibit().working.sought;
        if (sought)
            subject->setText(WindowTr::tr("Where it comes from: %1").arg(sought->label));
        else
            subject->setText(workspace.exhibit().working.steps.empty() ? QString()
                                                                       : WindowTr::tr("The steps to the answer"));
        setShown(*banner, sought || (workspace.exhibit().working.everyStep && !workspace.document.perusal().everyStep &&
                                     !workspace.isPresenting()));
    };
    QObject::connect(&workspace, &Workspace::changed, panel, refresh);
    QObject::connect(all, &QToolButton::clicked, panel, [&workspace] {
        workspace.document.setPerusal({.toggled = workspace.document.perusal().toggled, .everyStep = true});
    });
    banner->hide();
    refresh();
    return panel;
}

void addMannerChoices(QMenu& menu, Workspace& workspace, QWidget& window) {
    Document& document = workspace.document;
    // `apply` gives the manner with the choice on or off, and so also tells whether it is on now.
    const auto add = [&](const QString& id, const QString& label, const std::function<void(Manner&, bool)>& apply) {
        QAction* action = menu.addAction(label, &menu, [&workspace, &document, apply](bool on) {
            workspace.commitTyping();
            Manner manner = document.lesson().manner;
            apply(manner, on);
            document.setManner(manner);
        });
        const auto refresh = [&document, action, apply] {
            Manner chosen = document.lesson().manner;
            apply(chosen, true);
            action->setChecked(chosen == document.lesson().manner);
        };
        action->setObjectName("manner:" + id);
        action->setCheckable(true);
        QObject::connect(&workspace, &Workspace::changed, action, refresh);
        refresh();
        return action;
    };
    const auto addSwitch = [&](const QString& id, const QString& label, bool Manner::* field) {
        return add(id, label, [field](Manner& manner, bool on) { manner.*field = on; });
    };
    const auto addAlternatives = [&]<typename Choice>(Choice Manner::* field, const QStringList& ids,
                                                      const QStringList& labels) {
        menu.addSeparator();
        auto* group = new QActionGroup(&menu);
        for (int i = 0; i < ids.size(); ++i)
            group->addAction(
                add(ids[i], labels[i], [field, i](Manner& manner, bool) { manner.*field = static_cast<Choice>(i); }));
    };

    QAction* full = addSwitch("full", WindowTr::tr("Every line of algebra"), &Manner::full);
    full->setShortcut({"Ctrl+D"});
    window.addAction(full);
    addSwitch("exact", WindowTr::tr("Exact values, such as √3/2"), &Manner::exact);
    QAction* parabola = addSwitch("parabola", WindowTr::tr("The parabola's three forms"), &Manner::parabola);
    QObject::connect(&workspace, &Workspace::changed, parabola, [&workspace, parabola] {
        parabola->setEnabled(workspace.exhibit().model->abilities.launch.has_value());
    });
    addAlternatives(&Manner::method, methodNames(),
                    {WindowTr::tr("By areas under graphs"), WindowTr::tr("By calculus")});
    addAlternatives(&Manner::letters, lettersNames(),
                    {WindowTr::tr("With v₀ and θ"), WindowTr::tr("With u, α and suvat")});
}

} // namespace arcwise
