#include "shell/presenter.h"

#include "base/tr.h"
#include "platform/dialogs.h"
#include "platform/host.h"
#include "platform/small_screen.h"
#include "views/controls/widgets.h"
#include "views/panels/results_strip.h"
#include "views/panels/transport.h"
#include "views/presenting/ink_layer.h"
#include "views/presenting/slider_strip.h"
#include "views/presenting/teacher_window.h"
#include "views/stage/scenery_menu.h"
#include "views/stage/stage_panel.h"

#include <QApplication>
#include <QScreen>

namespace arcwise {
namespace {

/// A screen that is neither `screen` nor its mirror. Null if there is none.
QScreen* screenApartFrom(const QScreen* screen) {
    for (QScreen* other : QGuiApplication::screens())
        if (!other->geometry().intersects(screen->geometry()))
            return other;
    return nullptr;
}

void fillScreen(QWidget& window, QScreen* screen) {
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(screen);
    window.setGeometry(screen->geometry());
    window.showFullScreen();
}

} // namespace

Presenter::Presenter(Workspace& workspace, PanelArea& panels, Preferences& preferences, QWidget& content)
    : m_workspace(workspace), m_panels(panels), m_preferences(preferences), m_results(new ResultsStrip(workspace)) {
    new InkLayer(workspace, content);
    QToolButton* view = toolButton({}, WindowTr::tr("View"));
    view->setObjectName("class_view");
    view->setMenu(new QMenu(this));
    auto* actions = new CommandActions(workspace, *this, this);
    actions->add(*view->menu(), commands());
    view->menu()
        ->insertMenu(&actions->action("stage_buttons"), panels.stage->layerMenu())
        ->setText(WindowTr::tr("Show"));
    connect(&workspace.ink, &Ink::changed, actions, &CommandActions::refresh);
    connect(view->menu(), &QMenu::aboutToShow, actions, &CommandActions::refresh);
    auto* transport = new Transport(workspace);
    transport->setContentsMargins(10, 0, 10, 0);
    // On a phone the pens are only in the menu.
    m_pens->setLayout(row(penButtons(*actions) << graphPaperButton(workspace), 2));
    QBoxLayout* bar = row({transport, m_pens, view}, 2);
    bar->setStretch(0, 1);
    bar->setContentsMargins(0, 0, 10, 3);
    QVBoxLayout* layout = column(this);
    layout->addWidget(m_results);
    layout->addWidget(new SliderStrip(workspace));
    layout->addLayout(bar);
    connect(&workspace, &Workspace::changed, this, &Presenter::refresh);
    connect(&host(), &Host::fullScreenEnded, this, &Presenter::onFullScreenEnded);
    // The teacher's notes must not move to the remaining screen.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, [this] { delete m_teacherWindow; });
}

QList<QWidget*> Presenter::penButtons(const CommandActions& actions) {
    QList<QWidget*> buttons;
    for (const char* id : {"pen", "highlighter", "rubber"}) {
        QAction* action = &actions.action(id);
        QToolButton* button = toolButton(id, {}, action->text());
        button->setObjectName(id);
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::toggled, button, &QToolButton::setChecked);
        buttons << button;
    }
    return buttons;
}

std::vector<Command> Presenter::commands() {
    Ink& ink = m_workspace.ink;
    const auto only = [this](const QString& id, const QString& text, Qt::Key key, Filling panel) {
        const auto fills = [this, panel] { return m_workspace.filling() == panel; };
        // A panel that is still empty fills the screen as soon as a reveal gives it something to show.
        const auto toggle = [this, panel, fills] {
            m_workspace.setFilling(fills() ? Filling::None : panel);
            if (fills() && !m_panels.hasContent(panel))
                emit m_workspace.reported(WindowTr::tr("That panel has nothing to show on this slide yet."));
        };
        return Command(id, text, key, toggle).checkedIf(fills);
    };
    const auto pen = [&ink](const QString& id, const QString& text, Qt::Key key, Ink::Tool tool) {
        const auto inUse = [&ink, tool] { return ink.tool() == tool; };
        return Command(id, text, key, [=, &ink] { ink.setTool(inUse() ? Ink::Tool::None : tool); }).checkedIf(inUse);
    };
    const auto resize = [this](int by) {
        m_preferences.typeSize = std::clamp(m_preferences.typeSize + by, kLeastTypeSize, kMostTypeSize);
        emit typeSizeChanged();
        m_workspace.report(m_preferences.save());
    };
    const auto hasButtons = [this] { return m_panels.stage->hasSwitchesInClass(); };
    const auto toggleButtons = [=, this] { m_panels.stage->setSwitchesInClass(!hasButtons()); };
    const auto swapScreens = [this] { useScreens(otherScreen()); };
    const auto hasOtherScreen = [this] { return otherScreen() != nullptr; };
    return {
        only("fill:stage", WindowTr::tr("Show only the trajectory"), Qt::Key_S, Filling::Stage),
        only("fill:charts", WindowTr::tr("Show only the charts"), Qt::Key_C, Filling::Charts),
        only("fill:derivation", WindowTr::tr("Show only the derivation"), Qt::Key_D, Filling::Derivation),
        Command("whole_solution", WindowTr::tr("Show the whole solution"), Qt::Key_W,
                [this] { m_workspace.document.revealWorking(); }),
        {},
        Command("larger", WindowTr::tr("Larger text"), {"Ctrl++"}, [resize] { resize(10); }).withKey({"Ctrl+="}),
        Command("smaller", WindowTr::tr("Smaller text"), {"Ctrl+-"}, [resize] { resize(-10); }),
        {},
        Command("stage_buttons", WindowTr::tr("Show the trajectory's toolbar"), {}, toggleButtons)
            .checkedIf(hasButtons),
        Command("teacher_window", WindowTr::tr("Teacher's notes and answers"), {}, [this] { offerTeacherWindow(); }),
        Command("swap_screens", WindowTr::tr("Swap the screens"), {}, swapScreens).visibleIf(hasOtherScreen),
        {},
        pen("pen", WindowTr::tr("Pen"), Qt::Key_P, Ink::Tool::Pen),
        pen("highlighter", WindowTr::tr("Highlighter"), Qt::Key_H, Ink::Tool::Highlighter),
        pen("rubber", WindowTr::tr("Eraser"), Qt::Key_E, Ink::Tool::Eraser),
        Command("wipe", WindowTr::tr("Erase all ink"), {"Shift+E"}, [&ink] { ink.wipePage(); }),
        {},
        Command("stop_presenting", WindowTr::tr("Stop presenting") + "\tEsc", {}, [this] { emit endRequested(); }),
    };
}

QScreen* Presenter::otherScreen() const {
    return screenApartFrom(window()->screen());
}

void Presenter::refresh() {
    // Until the results are revealed, the strip lists the question's given values.
    setShown(*m_results,
             m_panels.filling() == Filling::None || m_workspace.viewModel().hides(RevealItem::Kind::Results));
    setShown(*m_pens, m_workspace.room() != Room::Narrow);
    m_workspace.ink.turnTo(QString("%1 %2").arg(m_workspace.document.index()).arg(static_cast<int>(m_panels.front())));
}

void Presenter::offerTeacherWindow() {
    if (m_teacherWindow || otherScreen())
        return showTeacherWindow();
    const auto showAnyway = [self = QPointer(this)] {
        if (self && self->m_workspace.isPresenting())
            self->showTeacherWindow();
    };
    ask(window(), WindowTr::tr("There is only one screen, so the class will see your notes and the answers too."),
        {{WindowTr::tr("Show them anyway"), Reply::Kind::Other, showAnyway}, cancelReply()});
}

bool Presenter::notesCoverTheSlide() const {
    return m_teacherWindow && m_teacherWindow->isVisible() && !otherScreen();
}

/// A browser takes Escape to leave the full screen, and does not pass the key on.
void Presenter::onFullScreenEnded() {
    if (!m_workspace.isPresenting())
        return;
    QWidget* inFront = QApplication::activeModalWidget();
    if (!inFront && notesCoverTheSlide())
        inFront = m_teacherWindow;
    if (!inFront) {
        emit endRequested();
        return;
    }
    inFront->close();
    setBrowserFullScreen(true);
}

void Presenter::showTeacherWindow() {
    if (!m_teacherWindow) {
        m_teacherWindow = new TeacherWindow(m_workspace, this);
        m_teacherWindow->setAttribute(Qt::WA_DeleteOnClose);
        // A presentation remote must work whichever of the two windows has the focus.
        m_teacherWindow->addActions(window()->actions() + actions());
    }
    if (QScreen* own = otherScreen())
        fillScreen(*m_teacherWindow, own);
    else {
        fitToScreen(*m_teacherWindow);
        m_teacherWindow->show();
        m_teacherWindow->raise();
        m_teacherWindow->activateWindow();
    }
}

void Presenter::useScreens(QScreen* forClass) {
    if (!forClass)
        return;
    // The notes are closed first, so that the class never sees them.
    delete m_teacherWindow;
    fillScreen(*window(), forClass);
    showTeacherWindow();
}

void Presenter::begin() {
    m_geometryBefore = window()->saveGeometry();
    show();
    setBrowserFullScreen(true);
    // The primary screen is the laptop's own.
    QScreen* primary = QGuiApplication::primaryScreen();
    if (QScreen* other = screenApartFrom(primary))
        useScreens(window()->screen()->geometry().intersects(primary->geometry()) ? other : window()->screen());
    else
        window()->setWindowState(Qt::WindowFullScreen);
}

void Presenter::end() {
    if (m_teacherWindow)
        m_teacherWindow->close();
    m_workspace.ink.putAway();
    m_workspace.setFilling(Filling::None);
    hide();
    setBrowserFullScreen(false);
    window()->setWindowState(Qt::WindowNoState);
    window()->restoreGeometry(m_geometryBefore);
}

bool Presenter::stepBack() {
    if (notesCoverTheSlide())
        m_teacherWindow->close();
    else if (m_workspace.ink.tool() != Ink::Tool::None)
        m_workspace.ink.setTool(Ink::Tool::None);
    else if (m_panels.filling() != Filling::None)
        m_workspace.setFilling(Filling::None);
    else
        return false;
    return true;
}

} // namespace arcwise
