// The page on which a student enters a name.
#pragma once

#include "state/kept_work.h"
#include "state/workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace arcwise {

/// For privacy, it shows no answers, and no name that was not typed in this window.
class NamePage : public QWidget {
    Q_OBJECT
public:
    NamePage(const Lesson& copy, const Workspace& workspace);

    /// Starts at once for a new name. Otherwise it asks whether to continue the work saved under that name.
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
