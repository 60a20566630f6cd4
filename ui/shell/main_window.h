// The main window.
#pragma once

#include "shell/commands.h"
#include "shell/files/lesson_files.h"
#include "state/workspace.h"

#include <QMainWindow>
#include <QPointer>

class QBoxLayout;

namespace arcwise {

class BrushWindow;
class ExportDialog;
class PanelArea;
class Presenter;
class ScrollingPage;
class ToolBar;

/// Arranges the views around one Workspace, and owns the commands.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    LessonFiles& files() { return m_files; }
    /// Opens a lesson, a clip, a photograph or a table, according to the file's extension.
    void takeFile(const QString& path);

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Creates every view and menu, in the current language.
    void build();
    void tearDown();
    void setLanguage(const QString& language);
    void buildViews();
    void buildMenus();

    // The table of commands, in main_window_commands.cpp, figure_commands.cpp and job_commands.cpp
    std::vector<Command> commands();
    std::vector<Command> commandsOutsideMenuBar();
    std::vector<Command> fileCommands();
    std::vector<Command> editCommands();
    std::vector<Command> figureCommands();
    std::vector<Command> viewCommands();
    std::vector<Command> exploreCommands();
    std::vector<Command> solveCommands();
    std::vector<Command> lessonCommands();
    std::vector<Command> assignmentCommands();
    std::vector<Command> labCommands();
    /// Opens or closes a tool.
    Command toolCommand(const QString& id);
    std::vector<Command> modelCommands();
    std::vector<Command> presetCommands();
    std::vector<Command> displayCommands();
    /// The command that sets a preference to `value`.
    template <typename Value>
    Command preference(const QString& id, const QString& text, Value& setting,
                       const std::type_identity_t<Value>& value);
    void applyPreferences(const Preferences& before);

    void refresh();
    void listenToHost();
    /// Adapts the sliders' position and the toolbar to the size of the window.
    void fitRoom();

    /// Before there are any views.
    void setFirstLook();
    void applyLook();
    void setPresenting(bool presenting);
    ExportDialog exportDialog();
    void exportAnnotatedClip();
    void showVideoLab();
    void showImported();
    void showBrushes();
    void search();
    /// Switches the slide to the preset's model first, if necessary.
    void usePreset(const Model& model, const Preset& preset);
    /// Opens a blank or ready lesson, keeping the teacher's current method and notation.
    void startLesson(Lesson lesson);
    void showCourses();
    void showPractice();

    Preferences m_preferences;
    Workspace m_workspace;
    LessonFiles m_files;
    ScrollingPage* m_page = nullptr;
    /// Holds everything except the menu bar.
    QWidget* m_content = nullptr;
    QBoxLayout* m_body = nullptr;
    ToolBar* m_toolBar = nullptr;
    QPointer<CommandActions> m_actions;

    /// The sliders and the results.
    QWidget* m_sidebar = nullptr;
    QWidget* m_sliders = nullptr;
    QWidget* m_results = nullptr;
    /// Takes the place of `m_results` in a compact window. Made when it is first needed.
    QWidget* m_briefResults = nullptr;
    /// Holds the panels, and above them the question, unless the slides are being edited.
    QBoxLayout* m_mainColumn = nullptr;
    /// Holds the question bar, which shows and hides itself.
    QWidget* m_questionArea = nullptr;
    PanelArea* m_panels = nullptr;
    /// Made when it is first needed.
    Presenter* m_presenter = nullptr;
    BrushWindow* m_brushes = nullptr;

    /// The user has already answered the question about unsaved work.
    bool m_leaving = false;
};

} // namespace arcwise
