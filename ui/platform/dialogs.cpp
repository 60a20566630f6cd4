#include "platform/dialogs.h"

#include "core/tr.h"

#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

namespace arcwise {

namespace {

QMessageBox* plainBox(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text) {
    auto* box = new QMessageBox(icon, title, text, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

} // namespace

void showDialog(QDialog* dialog, const Then& accepted) {
    QObject::connect(
        dialog, &QDialog::finished, dialog,
        [dialog, accepted](int result) {
            if (result == QDialog::Accepted && accepted)
                accepted();
            dialog->deleteLater();
        },
        Qt::QueuedConnection);
    dialog->open();
}

void tell(QWidget* parent, const QString& title, const QString& text) {
    showDialog(plainBox(parent, QMessageBox::NoIcon, title, text));
}

bool showProblem(QWidget* parent, const Failure& failure) {
    if (failure)
        showDialog(plainBox(parent, QMessageBox::Warning, "Arcwise", failure->message));
    return !failure;
}

void ask(QWidget* parent, const QString& question, const std::vector<Reply>& replies) {
    constexpr std::array roles{QMessageBox::AcceptRole, QMessageBox::AcceptRole, QMessageBox::DestructiveRole,
                               QMessageBox::RejectRole};
    QMessageBox* box = plainBox(parent, QMessageBox::Question, "Arcwise", question);
    QHash<const QAbstractButton*, Then> outcomes;
    for (const Reply& reply : replies) {
        QPushButton* button = box->addButton(reply.label, roles[static_cast<size_t>(reply.kind)]);
        outcomes[button] = reply.then;
        if (reply.kind == Reply::Kind::Escape)
            box->setEscapeButton(button);
        if (reply.kind == Reply::Kind::Usual || (reply.kind == Reply::Kind::Escape && !box->defaultButton()))
            box->setDefaultButton(button);
    }
    Q_ASSERT_X(box->escapeButton(), "ask", "a question needs a way out");
    // Queued, so that the box has gone before the next one opens.
    QObject::connect(
        box, &QDialog::finished, box,
        [box, outcomes] {
            if (const Then then = outcomes.value(box->clickedButton() ? box->clickedButton() : box->escapeButton()))
                then();
        },
        Qt::QueuedConnection);
    showDialog(box);
}

Reply cancelReply() {
    return {WindowTr::tr("Cancel"), Reply::Kind::Escape};
}

bool runWithProgress(QWidget* parent, const QString& label, const std::function<Failure(const Progress&)>& job) {
    QProgressDialog dialog(label, WindowTr::tr("Cancel"), 0, 1000, parent);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setMinimumDuration(300);
    const Failure failure = job([&](double share) {
        dialog.setValue(std::min(999, qRound(1000 * share)));
        return !dialog.wasCanceled();
    });
    const bool cancelled = dialog.wasCanceled();
    dialog.reset();
    return !cancelled && showProblem(parent, failure);
}

} // namespace arcwise
