// The main window.
#pragma once

#include "shell/files/lesson_files.h"
#include "state/workspace.h"

#include <QMainWindow>

class QBoxLayout;
class QToolButton;

namespace arcwise {

class BrushWindow;
class PanelArea;
class Presenter;
class ScrollingPage;

/// Arranges the views round one Workspace, and owns the commands. The menus are built in main_window_menus.cpp
/// and main_window_models.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    LessonFiles& files() { return m_files; }
    /// Opens a lesson, a clip, a photograph or a table, by its name.
    void takeFile(const QString& path);

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Whether a command first takes a number that was typed and not entered.
    enum class Typing { Commit, Leave };

    /// Makes every view and menu, in the language now installed.
    void build();
    void tearDown();
    void setLanguage(const QString& language);
    void buildViews();
    void buildMenus();
    void buildFileMenu(QMenu& menu);
    void buildEditMenu(QMenu& menu);
    void buildViewMenu(QMenu& menu);
    void buildPlayMenu(QMenu& menu);
    void buildToolMenu(QMenu& menu);
    void buildModelMenu(QMenu& menu);
    void buildToolBar(QMenu& toolMenu);
    /// `id` is the action's object name.
    QAction* addCommand(QMenu& menu, const QString& id, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& run, Typing typing = Typing::Commit);
    void addPreference(QMenu& menu, const QString& title, const std::vector<Choice>& choices, const QString& current,
                       const std::function<void(const QString&)>& set);

    void refresh();
    void listenToHost();
    /// Places the sliders, and thins the toolbar, for the room that there is.
    void fitRoom();
    void fitToolBar();

    void applyLook();
    void setPresenting(bool presenting);
    void exportAnnotatedClip();
    void showVideoLab();
    void showImported();
    void showBrushes();
    void search();
    /// On the model that it belongs to, which the slide takes if it has another.
    void usePreset(const Model& model, const Preset& preset);
    /// A teacher's method and letters go with her into a lesson that she has not written yet.
    void startLesson(Lesson lesson);

    Preferences m_preferences;
    Workspace m_workspace;
    LessonFiles m_files;
    ScrollingPage* m_page = nullptr;
    /// Holds all but the menus.
    QWidget* m_sheet = nullptr;
    QBoxLayout* m_body = nullptr;
    QWidget* m_toolBar = nullptr;
    QToolButton* m_modelButton = nullptr;

    /// The sliders and the results.
    QWidget* m_left = nullptr;
    QWidget* m_results = nullptr;
    /// Takes the place of `m_results` in a compact window. Made when it is first needed.
    QWidget* m_briefResults = nullptr;
    /// Holds the question bar, which shows and hides itself.
    QWidget* m_words = nullptr;
    PanelArea* m_panels = nullptr;
    /// Made when it is first needed.
    Presenter* m_presenter = nullptr;
    BrushWindow* m_brushes = nullptr;

    /// The user has said what is to become of the lesson.
    bool m_leaving = false;
};

} // namespace arcwise
