#include "core/tr.h"
#include "lesson/edits.h"
#include "models/registry.h"
#include "platform/dialogs.h"
#include "tools/import_dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QtConcurrentRun>

namespace arcwise {
namespace {

/// Keeps the window painting while `work` runs on another thread.
template <typename Work>
std::invoke_result_t<Work> waitFor(Work work) {
    QFutureWatcher<void> watcher;
    QEventLoop loop;
    std::optional<std::invoke_result_t<Work>> result;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run([&] { result = work(); }));
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    watcher.waitForFinished();
    QGuiApplication::restoreOverrideCursor();
    return std::move(result).value_or(unmet({}));
}

std::optional<QChar> askDecimalMark(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Question, Tr::tr("Import measurements"), question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* decimal = box.addButton(Tr::tr("Decimal comma"), QMessageBox::AcceptRole);
    const QAbstractButton* thousands = box.addButton(Tr::tr("Thousands comma"), QMessageBox::AcceptRole);
    box.exec();
    if (box.clickedButton() == decimal)
        return u',';
    return box.clickedButton() == thousands ? std::optional<QChar>(u'.') : std::nullopt;
}

void importText(Workspace& workspace, QWidget* parent, const QString& text, const QString& name) {
    Expected<NumberTable> table = waitFor([&] { return readNumberTable(text); });
    if (!table && table.problem().message.contains("--decimal")) {
        const std::optional<QChar> mark = askDecimalMark(parent, withoutFlags(table.problem().message) + u'.');
        if (!mark)
            return;
        table = waitFor([&] { return readNumberTable(text, mark); });
    }
    if (!table) {
        showProblem(parent, unmet(Tr::tr("Cannot read “%1”: %2.").arg(name, table.problem().message)));
        return;
    }
    ImportDialog dialog(std::move(*table), name, parent);
    QStringList warnings;
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const Expected<Measurements> measurements = dialog.measurements(warnings))
        showProblem(parent, workspace.document.replace(Tr::tr("Import measurements"), [&](Slide& slide) {
            if (!slide.model().thrown)
                slide = withModel(slide, models().front());
            slide.fit.reset();
            placeMeasurements(slide, *measurements);
        }));
}

} // namespace

void importFile(Workspace& workspace, QWidget* parent, QString path) {
    if (path.isEmpty())
        path = askOpenPath(parent, Tr::tr("Import measurements"),
                           Tr::tr("Tables (*.csv *.txt *.tsv *.dat);;All files (*)"));
    if (path.isEmpty())
        return;
    const Expected<QString> text = waitFor([&] { return readTableText(path); });
    if (text)
        importText(workspace, parent, *text, QFileInfo(path).fileName());
    else
        showProblem(parent, text.problem());
}

void importClipboard(Workspace& workspace, QWidget* parent) {
    QString text = QGuiApplication::clipboard()->text();
    if (text.size() > kTableMegabytes * 1'000'000LL)
        showProblem(parent, unmet(Tr::tr("Cannot read “%1”: %2.")
                                      .arg(Tr::tr("Pasted table"),
                                           Tr::tr("it is larger than the limit of %1 MB").arg(kTableMegabytes))));
    else
        importText(workspace, parent, text.replace("\r\n", "\n").replace(u'\r', u'\n'), Tr::tr("Pasted table"));
}

} // namespace arcwise
