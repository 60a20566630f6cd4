// The main window.
#pragma once

#include "shell/lesson_files.h"
#include "state/workspace.h"

#include <QMainWindow>

class QLabel;
class QSplitter;
class QTabWidget;
class QToolButton;

namespace arcwise {

class BrushWindow;

class StagePanel;
class TableView;
class ToolPanel;

/// Arranges the views round one Workspace, and owns the commands. The menus are built in main_window_menus.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    LessonFiles& files() { return m_files; }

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
    void makeRoomForReasons(bool needed);

    void applyLook();
    void setPresenting(bool presenting);
    void exportTable();
    void showImported();
    void showBrushes();

    Preferences m_preferences;
    Workspace m_workspace;
    LessonFiles m_files;
    QWidget* m_toolBar = nullptr;
    QToolButton* m_modelButton = nullptr;
    QToolButton* m_styleButton = nullptr;

    QWidget* m_left = nullptr;
    QWidget* m_right = nullptr;
    QSplitter* m_columns = nullptr;
    QSplitter* m_rows = nullptr;
    QTabWidget* m_tabs = nullptr;
    StagePanel* m_stage = nullptr;
    TableView* m_table = nullptr;
    ToolPanel* m_tools = nullptr;
    BrushWindow* m_brushes = nullptr;
    Qt::WindowStates m_stateBeforePresenting;
    /// The scale that the columns' widths suit.
    double m_columnScale = 0;
    size_t m_chartRows = 1;
    /// The derivation's width before it was widened for reasons beside the lines. None while no step is open.
    std::optional<int> m_briefWidth;
    QString m_sought;
    /// The user has said what is to become of the lesson.
    bool m_leaving = false;
};

} // namespace arcwise
