// A student's window.
#pragma once

#include "state/student_work.h"

#include <QDialog>
#include <QJsonObject>
#include <QStackedLayout>

namespace arcwise {

class NamePage;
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
    /// She is first asked whether the work is hers, since the next student may have loaded the page.
    static void resume(const QJsonObject& note, const Workspace& main, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void begin(const KeptWork& kept);
    void changeStudent();
    void handIn();

    Lesson m_copy;
    const Workspace& m_main;
    Workspace m_workspace;
    std::optional<StudentWork> m_work;
    /// The name and the question from before the page was loaded again.
    std::pair<QString, int> m_resumed;
    NamePage* m_namePage = nullptr;
    ScrollingPage* m_questions = nullptr;
    QStackedLayout* m_pages = new QStackedLayout(this);
};

} // namespace arcwise
