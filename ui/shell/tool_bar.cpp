#include "shell/tool_bar.h"

#include "base/tr.h"
#include "shell/notice.h"
#include "views/controls/widgets.h"

namespace arcwise {

ToolBar::ToolBar(Workspace& workspace, const CommandActions& commands, const Menus& menus, QWidget& content)
    : m_workspace(workspace), m_model(toolButton("model", " ", WindowTr::tr("Model"))) {
    const auto forMenu = [this](QToolButton* button, const char* id, QMenu* menu, Needs needs) {
        button->setObjectName(id);
        button->setMenu(menu);
        return m_buttons.emplace_back(button, needs).first;
    };
    const auto forCommand = [&](const QString& id, const QString& icon, const QString& text, Needs needs) {
        QAction* action = &commands.action(id);
        QToolButton* button = toolButton(
            icon, text, QString("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
        button->setObjectName(id);
        button->setEnabled(action->isEnabled());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        return m_buttons.emplace_back(button, needs).first;
    };
    m_model->setAccessibleName(WindowTr::tr("Model"));
    m_model->setMenu(menus.models);
    QToolButton* presets = toolButton({}, WindowTr::tr("Presets"));
    presets->setObjectName("presets");
    presets->setMenu(menus.presets);
    auto* notice = new Notice(workspace, content);
    using enum Needs;
    QBoxLayout* buttons =
        row({forMenu(toolButton("menu", {}, WindowTr::tr("Menus")), "menus", menus.all, Compact), m_model, presets,
             forCommand("pin", "pin", WindowTr::tr("Pin"), NotNarrow), forCommand("undo", "undo", {}, NotNarrow),
             forCommand("redo", "redo", {}, Wide), forCommand("reset", "reset", {}, Wide), notice,
             forCommand("gallery", "lessons", WindowTr::tr("Lessons"), NotNarrow),
             forCommand("present", "present", WindowTr::tr("Present"), Nothing),
             forCommand("export", "export", WindowTr::tr("Export"), NotNarrow)},
            6);
    buttons->setStretchFactor(notice, 1);
    setLayout(buttons);

    const auto showModel = [this, presets] {
        const Model& model = *m_workspace.viewModel().model;
        m_model->setText(model.name);
        presets->setEnabled(!model.display.presets.empty());
    };
    connect(&workspace, &Workspace::changed, this, showModel);
    showModel();
}

void ToolBar::fitWidth(int width) {
    const bool compact = m_workspace.isCompact();
    const bool narrow = m_workspace.room() == Room::Narrow;
    for (const auto& [button, needs] : m_buttons) {
        setShown(*button, needs == Needs::Compact ? compact
                          : needs == Needs::Wide  ? width >= 760
                                                  : needs == Needs::Nothing || !narrow);
        if (!button->text().isEmpty())
            button->setToolButtonStyle(compact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    }
    m_model->setToolButtonStyle(narrow ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    layout()->setSpacing(narrow ? 0 : 6);
    setContentsMargins(compact ? QMargins(2, 2, 2, 0) : QMargins(10, 2, 10, 6));
}

} // namespace arcwise
