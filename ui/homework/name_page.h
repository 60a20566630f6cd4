// Where a student says who she is.
#pragma once

#include "state/kept_work.h"
#include "state/workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace arcwise {

/// It shows no one's work, and no name that was not typed in this window.
class NamePage : public QWidget {
    Q_OBJECT
public:
    NamePage(const Lesson& copy, const Workspace& workspace);

    /// Starts at once for a new name. Otherwise she says whether the work under it is hers.
    void takeName(const QString& name);

signals:
    void chosen(const KeptWork& work);

private:
    void start();
    void askForName();

    const Lesson& m_copy;
    const Workspace& m_workspace;
    QWidget* m_entry = new QWidget;
    QLineEdit* m_name = new QLineEdit;
    QLabel* m_mistake;
    QVBoxLayout* m_offers = new QVBoxLayout;
};

} // namespace arcwise
