// A dialog of labelled fields, which stays open until what has been entered is accepted.
#pragma once

#include "base/problem.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>

namespace arcwise {

class FormDialog : public QDialog {
public:
    FormDialog(const QString& title, QWidget* parent);

    /// Shows the dialog without blocking, with the focus in `first`. OK calls `apply`, and closes the dialog unless
    /// that fails.
    void run(QLayout* fields, QWidget* first, std::function<Failure()> apply);
    /// Moves the focus to the field, and returns the problem with the field's name, for `apply` to return.
    Problem refuse(QWidget& field, const Problem& problem);
    void accept() override;

private:
    QLabel* m_error;
    std::function<Failure()> m_apply;
};

/// Sets the object name, and the name that a screen reader gives.
template <typename Widget>
Widget* named(Widget* widget, const QString& id, const QString& accessibleName) {
    widget->setObjectName(id);
    widget->setAccessibleName(accessibleName);
    return widget;
}

QComboBox* listOf(const QStringList& items, int current);

} // namespace arcwise
