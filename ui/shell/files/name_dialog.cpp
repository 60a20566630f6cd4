#include "shell/files/name_dialog.h"

#include "base/tr.h"
#include "platform/dialogs.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace arcwise {

void askForLessonName(QWidget* parent, const QString& suggested, const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(WindowTr::tr("Save the lesson"));
    auto* field = new QLineEdit(suggested);
    field->setObjectName("file_name");
    field->setAccessibleName(WindowTr::tr("File name"));
    field->setMaxLength(80);
    field->setMinimumWidth(24 * field->fontMetrics().averageCharWidth());
    field->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(field->accessibleName(), field);
    form->addRow(buttons);
    const auto name = [field] { return field->text().trimmed().remove(QRegularExpression(R"(\.arcwise$)")); };
    QObject::connect(field, &QLineEdit::textChanged, buttons,
                     [=] { buttons->button(QDialogButtonBox::Save)->setEnabled(!name().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    showDialog(dialog, [=] { chosen(name()); });
    field->setFocus();
}

} // namespace arcwise
