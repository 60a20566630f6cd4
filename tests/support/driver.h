// Working the real window.
#pragma once

#include "shell/main_window.h"
#include "support/checks.h"
#include "views/controls/parameter_row.h"

#include <QAbstractButton>
#include <QDialog>

namespace arcwise {

/// A real main window, worked through mouse and key events.
class Driver {
public:
    explicit Driver(QSize size = {1366, 740});
    ~Driver();

    MainWindow window;
    Workspace& workspace = window.workspace();
    Document& document = workspace.document;

    /// The visible widget of this type and name. Throws if there is none.
    template <typename Widget>
    Widget& find(const QString& name = {}) {
        settle();
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error("no visible widget named " + name.toStdString());
    }

    QSlider& slider(const QString& id) { return *find<ParameterRow>(id).findChild<QSlider*>(); }
    QLineEdit& field(const QString& id) { return *find<ParameterRow>(id).findChild<QLineEdit*>(); }
    double value(const QString& id) const { return document.solvedScenario().value(id); }

    /// Lets layouts, paints, jobs and the expected dialogs happen.
    static void settle();
    static void drag(QWidget& widget, QPointF from, QPointF to, const std::function<void()>& whileHeld = {});
    void dragSlider(const QString& id, double share, const std::function<void()>& whileHeld = {});
    void type(const QString& id, const QString& text);
    void click(const QString& name);
    /// Picks a list's entry by its data, with the arrow keys.
    void choose(const QString& name, const QString& id);
    void press(const QKeySequence& keys);
    /// By its entry in whichever menu has it.
    void openTool(const QString& id);
    void run(const QString& action);
    void selectModel(const QString& id) { run("model:" + id); }
};

/// Calls each function with the next modal dialog that opens, in turn.
void onDialogs(const std::vector<std::function<void(QDialog&)>>& steps);
std::function<void(QDialog&)> pressing(const QString& buttonText);
/// The same, once the box's text is seen to hold `words`.
std::function<void(QDialog&)> reading(const QString& words, const QString& buttonText);
std::function<void(QDialog&)> choosingFile(const QString& path);
/// The share of pixels close to this colour.
double shareOf(const QImage& image, const QColor& colour, int tolerance = 40);
/// None where the system does not tell.
std::optional<double> residentMegabytes();

/// In place of a suite's name: makes unsaved work in the window, and waits.
inline constexpr QLatin1String kWorkUntilKilled("--work-until-killed");
int workUntilKilled();

/// Qt3D's window in the one 3D view, or null where the projection is in use.
QWindow* engineWindow(const QWidget& spaceView);
/// Whether the last curve of some plot's first chart ends at this value, in the units shown.
bool someChartEndsAt(double value);

} // namespace arcwise
