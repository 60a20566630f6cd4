#include "tools/tool_panel.h"

#include "base/tr.h"
#include "lesson/diagram/annotations.h"
#include "views/controls/widgets.h"

namespace arcwise {

ToolPanel::ToolPanel(Workspace& workspace) : m_workspace(workspace) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    QToolButton* close = toolButton("close", {}, WindowTr::tr("Close the tool"));
    QBoxLayout* heading = row({m_title, nullptr, close});
    heading->setContentsMargins(14, 6, 8, 4);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* layout = column(this);
    layout->addLayout(heading);
    layout->addWidget(m_scroll);
    hide();
    connect(close, &QToolButton::clicked, this, [this] { open({}); });
    connect(&workspace, &Workspace::changed, this, &ToolPanel::refresh);
    connect(&workspace, &Workspace::lookChanged, this, [this] { m_model = nullptr; });
}

void ToolPanel::open(const QString& id) {
    m_id = id;
    m_model = m_workspace.viewModel().model;
    // Deleted later, since the change may have come from one of the form's own controls.
    if (QWidget* old = m_scroll->takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    m_form = nullptr;
    const std::vector<Tool> all = tools();
    if (const int index = indexOf(all, id); index >= 0 && all[index].suits(*m_model)) {
        m_title->setText(all[index].name);
        m_title->setFont(m_workspace.look().font(14, QFont::DemiBold));
        m_form = new ToolForm(m_workspace);
        all[index].build(*m_form);
        m_form->installEventFilter(this);
        m_scroll->setWidget(m_form);
    } else {
        m_id.clear();
    }
    setVisible(m_form != nullptr);
    m_workspace.setTool(m_id, m_form ? m_form->topics() : QList<Finding::Topic>{});
}

void ToolPanel::refresh() {
    if (!m_form)
        return;
    if (m_model != m_workspace.viewModel().model) {
        open(QString(m_id));
        return;
    }
    m_form->sync();
    fitHeight();
}

void ToolPanel::fitHeight() {
    if (!m_form)
        return;
    const int wanted =
        std::max(m_form->heightForWidth(m_scroll->viewport()->width()), m_form->minimumSizeHint().height());
    const int available = parentWidget()->height();
    // Any taller, and the last rows would be covered by the derivation's tabs, which have a minimum height.
    const int room = std::max(available / 2, available - qRound(m_workspace.look().px(140)));
    m_scroll->setFixedHeight(
        std::min({wanted, room, available * (m_id == kSlideTool || m_id == kDiagramTool ? 5 : 4) / 6}));
}

bool ToolPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        QTimer::singleShot(0, this, [this] {
            fitHeight();
            // A new row may have taken the focus, or pushed the field that has it out of sight.
            if (auto* field = qobject_cast<QLineEdit*>(focusWidget()); field && field->hasFocus())
                m_scroll->ensureWidgetVisible(field);
        });
    return false;
}

} // namespace arcwise
