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
#include <QWindow>

namespace arcwise {
namespace {

/// One that shows something else than `screen` does, and so is not its mirror. Null if there is none.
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

Presenter::Presenter(Workspace& workspace, PanelArea& panels, Preferences& preferences, QWidget& sheet)
    : m_workspace(workspace), m_panels(panels), m_preferences(preferences), m_results(new ResultsStrip(workspace)) {
    new InkLayer(workspace, sheet);
    QToolButton* view = toolButton({}, WindowTr::tr("View"));
    view->setObjectName("class_view");
    view->setMenu(new QMenu(this));
    fillViewMenu(*view->menu());
    auto* transport = new Transport(workspace);
    transport->setContentsMargins(10, 0, 10, 0);
    // On a phone the pens are only in the menu.
    m_pens->setLayout(row(penButtons(*view->menu()) << graphPaperButton(workspace), 2));
    QBoxLayout* bar = row({transport, m_pens, view}, 2);
    bar->setStretch(0, 1);
    bar->setContentsMargins(0, 0, 10, 3);
    view->menu()->addSeparator();
    view->menu()->addAction(WindowTr::tr("Stop presenting") + "\tEsc", this, &Presenter::endRequested);

    QVBoxLayout* layout = column(this);
    layout->addWidget(m_results);
    layout->addWidget(new SliderStrip(workspace));
    layout->addLayout(bar);
    connect(&workspace, &Workspace::changed, this, &Presenter::refresh);
    connect(&host(), &Host::fullScreenEnded, this, &Presenter::onFullScreenEnded);
    // Its notes must not land on the screen that is left.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, [this] { delete m_teacherWindow; });
}

QAction* Presenter::addCommand(QMenu& menu, const QString& id, const QString& text, const QKeySequence& keys,
                               const std::function<void()>& run) {
    QAction* action = menu.addAction(text, keys, this, run);
    action->setObjectName(id);
    // Its keys then work for as long as this widget is shown.
    addAction(action);
    return action;
}

QList<QWidget*> Presenter::penButtons(QMenu& menu) {
    Ink& ink = m_workspace.ink;
    menu.addSeparator();
    QList<QWidget*> buttons;
    for (const auto& [tool, id, label, key] :
         {std::tuple{Ink::Tool::Pen, "pen", WindowTr::tr("Pen"), Qt::Key_P},
          {Ink::Tool::Highlighter, "highlighter", WindowTr::tr("Highlighter"), Qt::Key_H},
          {Ink::Tool::Eraser, "rubber", WindowTr::tr("Eraser"), Qt::Key_E}}) {
        QAction* action = addCommand(menu, id, label, key,
                                     [&ink, tool = tool] { ink.setTool(ink.tool() == tool ? Ink::Tool::None : tool); });
        QToolButton* button = toolButton(id, {}, label);
        button->setObjectName(id);
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(&ink, &Ink::changed, button, [button, &ink, tool = tool] { button->setChecked(ink.tool() == tool); });
        buttons << button;
    }
    addCommand(menu, "wipe", WindowTr::tr("Wipe off all the ink"), {"Shift+E"}, [&ink] { ink.wipePage(); });
    return buttons;
}

void Presenter::fillViewMenu(QMenu& menu) {
    using enum Filling;
    for (const auto& [filling, id, label, key] :
         {std::tuple{Stage, "fill:stage", WindowTr::tr("Only the stage"), Qt::Key_S},
          {Charts, "fill:charts", WindowTr::tr("Only the charts"), Qt::Key_C},
          {Derivation, "fill:derivation", WindowTr::tr("Only the derivation"), Qt::Key_D}}) {
        QAction* action = addCommand(menu, id, label, key, [this, filling = filling] {
            const bool leaving = m_panels.filling() == filling;
            m_workspace.setFilling(leaving ? None : filling);
            if (leaving || m_panels.filling() == filling)
                return;
            m_workspace.setFilling(None);
            emit m_workspace.reported(WindowTr::tr("This slide shows nothing there yet."));
        });
        action->setCheckable(true);
        connect(&m_workspace, &Workspace::changed, action,
                [this, action, filling = filling] { action->setChecked(m_panels.filling() == filling); });
    }
    menu.addSeparator();
    const auto resize = [this](int by) {
        m_preferences.typeSize = std::clamp(m_preferences.typeSize + by, kLeastTypeSize, kMostTypeSize);
        emit typeSizeChanged();
        m_workspace.report(m_preferences.save());
    };
    addCommand(menu, "larger", WindowTr::tr("Larger type"), {}, [resize] {
        resize(10);
    })->setShortcuts({{"Ctrl++"}, {"Ctrl+="}});
    addCommand(menu, "smaller", WindowTr::tr("Smaller type"), {"Ctrl+-"}, [resize] { resize(-10); });
    menu.addSeparator();
    menu.addMenu(m_panels.stage->layerMenu())->setText(WindowTr::tr("Show"));
    menu.addAction(WindowTr::tr("The stage's buttons"), m_panels.stage, &StagePanel::setSwitchesInClass)
        ->setCheckable(true);
    addCommand(menu, "teacher_window", WindowTr::tr("Your notes and answers"), {}, [this] { offerTeacherWindow(); });
    QAction* swap = addCommand(menu, "swap_screens", WindowTr::tr("Swap the screens"), {},
                               [this] { useScreens(screenApartFrom(window()->screen())); });
    connect(&menu, &QMenu::aboutToShow, swap,
            [this, swap] { swap->setVisible(screenApartFrom(window()->screen()) != nullptr); });
}

void Presenter::refresh() {
    const Filling filling = m_panels.filling();
    setShown(*m_results, filling == Filling::None);
    setShown(*m_pens, m_workspace.room() != Room::Narrow);
    m_workspace.ink.turnTo(QString("%1 %2").arg(m_workspace.document.index()).arg(static_cast<int>(m_panels.front())));
}

void Presenter::offerTeacherWindow() {
    if (m_teacherWindow || screenApartFrom(window()->screen()))
        return showTeacherWindow();
    const auto showAnyway = [self = QPointer(this)] {
        if (self && self->m_workspace.isPresenting())
            self->showTeacherWindow();
    };
    ask(window(), WindowTr::tr("There is only one screen, so the class will see your notes and the answers too."),
        {{WindowTr::tr("Show them anyway"), Reply::Kind::Other, showAnyway}, cancelReply()});
}

bool Presenter::notesCoverTheSlide() const {
    return m_teacherWindow && m_teacherWindow->isVisible() && !screenApartFrom(window()->screen());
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
    hideSurroundings(true);
}

void Presenter::showTeacherWindow() {
    if (!m_teacherWindow) {
        m_teacherWindow = new TeacherWindow(m_workspace, this);
        m_teacherWindow->setAttribute(Qt::WA_DeleteOnClose);
        // A clicker must work whichever of the two has the keys.
        m_teacherWindow->addActions(window()->actions() + actions());
    }
    if (QScreen* own = screenApartFrom(window()->screen()))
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
    // The notes go first, so that the class never sees them.
    delete m_teacherWindow;
    fillScreen(*window(), forClass);
    showTeacherWindow();
}

void Presenter::begin() {
    m_geometryBefore = window()->saveGeometry();
    show();
    hideSurroundings(true);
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
    hideSurroundings(false);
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
