// The controls that are shown only while presenting.
#pragma once

#include "layout/panel_area.h"
#include "shell/commands.h"
#include "state/preferences.h"

#include <QMenu>
#include <QPointer>

namespace arcwise {

/// The strips under the stage, the pens, the presenting shortcuts and the handling of two screens.
class Presenter : public QWidget {
    Q_OBJECT
public:
    /// The ink layer covers `content`.
    Presenter(Workspace& workspace, PanelArea& panels, Preferences& preferences, QWidget& content);

    /// Moves the window to the class's screen, and opens the teacher's window if there is a second screen.
    void begin();
    void end();
    /// Closes notes that cover the slide, or else puts down a pen, or else brings all the panels back. Returns whether
    /// there was anything to do.
    bool stepBack();

signals:
    void typeSizeChanged();
    void endRequested();

private:
    std::vector<Command> commands();
    QList<QWidget*> penButtons(const CommandActions& actions);
    QScreen* otherScreen() const;
    void refresh();
    void useScreens(QScreen* forClass);
    /// Asks first if the class would see it.
    void offerTeacherWindow();
    void showTeacherWindow();
    bool notesCoverTheSlide() const;
    void onFullScreenEnded();

    Workspace& m_workspace;
    PanelArea& m_panels;
    Preferences& m_preferences;
    QWidget* m_results;
    QWidget* m_pens = new QWidget;
    QPointer<QWidget> m_teacherWindow;
    QByteArray m_geometryBefore;
};

} // namespace arcwise
