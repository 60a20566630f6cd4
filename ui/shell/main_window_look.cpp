// The main window's theme, text size and layout, for its size and the user's preferences.
#include "layout/panel_area.h"
#include "platform/host.h"
#include "platform/small_screen.h"
#include "platform/touch/scrolling_page.h"
#include "shell/main_window.h"
#include "shell/style.h"
#include "shell/tool_bar.h"
#include "views/controls/widgets.h"
#include "views/panels/results_strip.h"

#include <QMenuBar>

namespace arcwise {
namespace {

/// The text scale when not presenting. It grows with the window.
double deskScale(QSize size) {
    const double room = std::min(size.width() / 1420.0, size.height() / 760.0);
    return std::max(1.0, std::floor(room / 0.125) * 0.125);
}

bool isForFingers(QSize size) {
    return hasTouchPointer() || roomIn(size) == Room::Narrow;
}

/// The text scale when presenting. The smallest text (normally 12 pixels) becomes a fortieth of the screen's height,
/// which the back row can read.
double classScale(QSize size, int percent) {
    const double scale = std::ceil(std::min(size.height(), size.width() * 4 / 5) * percent / 4000.0) / 12;
    return roomIn(size) == Room::Ample ? scale : std::max(1.0, scale);
}

} // namespace

void MainWindow::setFirstLook() {
    m_workspace.setLook({.theme = &themeNamed(m_preferences.theme),
                         .scale = deskScale(size()),
                         .plain = themeNamed(m_preferences.theme).isHighContrast(),
                         .touch = isForFingers(size())});
    m_workspace.setRoom(roomIn(size()));
    applyStyle(m_workspace.look());
}

void MainWindow::fitRoom() {
    const bool compact = m_workspace.isCompact();
    const bool presenting = m_workspace.isPresenting();
    m_page->setScrolls(compact);
    m_body->setDirection(m_workspace.isUpright() ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    if (compact && !m_briefResults)
        static_cast<QBoxLayout*>(m_sidebar->layout())->insertWidget(0, m_briefResults = new ResultsStrip(m_workspace));
    // Four sliders, and enough of the next row to show that there is more.
    const int slidersHeight = std::clamp(height() / 4, 200, 250);
    m_sliders->setMinimumHeight(m_workspace.isUpright() ? slidersHeight : 0);
    m_sliders->setMaximumHeight(m_workspace.isUpright() ? slidersHeight : QWIDGETSIZE_MAX);
    m_sidebar->setMinimumWidth(m_workspace.isUpright() ? 0 : qRound(m_workspace.look().px(276)));
    m_sidebar->setMaximumWidth(m_workspace.isUpright() ? QWIDGETSIZE_MAX : m_sidebar->minimumWidth());
    setShown(*m_results, !compact);
    if (m_briefResults)
        setShown(*m_briefResults, compact);
    setShown(*menuBar(), !compact && !presenting);
    // With their shortcuts, the menus would be wider than a phone.
    QCoreApplication::setAttribute(Qt::AA_DontShowShortcutsInContextMenus, m_workspace.room() == Room::Narrow);
    m_toolBar->fitWidth(width());
    if (compact)
        m_workspace.restyle();
}

void MainWindow::applyLook() {
    m_workspace.reducesMotion = m_preferences.reducesMotion;
    m_workspace.textScale = m_workspace.isPresenting() ? 1 : m_preferences.textSize / 100.0;
    const QSize room = size() / m_workspace.textScale;
    const Theme& theme = themeNamed(m_preferences.theme);
    // Scenery would lie behind the labels.
    const bool isPlain = &theme != m_workspace.look().theme ? theme.isHighContrast() : m_workspace.look().plain;
    const Look look{&theme,
                    m_workspace.isPresenting() ? classScale(size(), m_preferences.typeSize)
                                               : m_workspace.textScale * deskScale(room),
                    isPlain, isForFingers(room)};
    if (look != m_workspace.look())
        applyStyle(look);
    m_workspace.setLook(look);
    m_workspace.setRoom(roomIn(room));
    fitRoom();
}

} // namespace arcwise
