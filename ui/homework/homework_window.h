// A pupil's window.
#pragma once

#include "state/pupil_work.h"

#include <QDialog>
#include <QStackedLayout>

namespace arcwise {

/// It asks her name, and then her own questions. It has no notes, keys or authoring.
class HomeworkWindow : public QDialog {
    Q_OBJECT
public:
    /// `main` lends its look and its units.
    HomeworkWindow(const Lesson& copy, const Workspace& main, QWidget* parent);
    ~HomeworkWindow() override;

    Workspace& workspace() { return m_workspace; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* namePage();
    void begin(const QString& name);
    void handIn();

    Lesson m_copy;
    Workspace m_workspace;
    std::optional<PupilWork> m_work;
    QStackedLayout* m_pages = new QStackedLayout(this);
};

} // namespace arcwise
