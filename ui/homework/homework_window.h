// A pupil's window.
#pragma once

#include "state/pupil_work.h"

#include <QDialog>
#include <QJsonObject>
#include <QStackedLayout>

namespace arcwise {

class ScrollingPage;

/// It asks her name, and then her own questions. It has no notes, keys or authoring.
class HomeworkWindow : public QDialog {
    Q_OBJECT
public:
    /// `main` lends its look and its units.
    HomeworkWindow(const Lesson& copy, const Workspace& main, QWidget* parent);
    ~HomeworkWindow() override;

    Workspace& workspace() { return m_workspace; }
    /// What `resume` needs to bring her back to this question when a page is loaded again.
    QJsonObject note() const;
    static void resume(const QJsonObject& note, const Workspace& main, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* namePage();
    void begin(const QString& name);
    void handIn();

    Lesson m_copy;
    Workspace m_workspace;
    std::optional<PupilWork> m_work;
    ScrollingPage* m_questions = nullptr;
    QStackedLayout* m_pages = new QStackedLayout(this);
};

} // namespace arcwise
