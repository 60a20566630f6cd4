// From a file or the clipboard, through the import dialog, on to the slide.
#include "core/tr.h"
#include "lesson/edits.h"
#include "models/registry.h"
#include "platform/file_access.h"
#include "tools/import_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace arcwise {

namespace {

/// One import on its way. Each step passes a copy of it to the next.
struct Import {
    Workspace& workspace;
    QWidget* window;
    QString name;
    Then imported;

    /// One for each window, so that a newer import overtakes an older one.
    Job& job() const {
        auto* job = window->findChild<Job*>("import", Qt::FindDirectChildrenOnly);
        if (!job) {
            job = new Job;
            job->setObjectName("import");
            job->setParent(window);
        }
        return *job;
    }

    void refuse(const QString& cause) const {
        showProblem(window, unmet(WindowTr::tr("Cannot read “%1”: %2.").arg(name, cause)));
    }

    void decode(const Expected<QByteArray>& bytes) const {
        job().start(
            [bytes, name = name] { return bytes ? tableText(*bytes, name) : bytes.problem(); },
            [*this](const Expected<QString>& text) { text ? read(*text) : void(showProblem(window, text.problem())); });
    }

    void read(const QString& text, std::optional<QChar> decimalMark = {}) const {
        job().start([=] { return readNumberTable(text, decimalMark); },
                    [*this, text](const Expected<NumberTable>& table) {
                        if (table)
                            return confirm(*table);
                        if (table.problem().question != Problem::Question::DecimalMark)
                            return refuse(table.problem().message);
                        ask(window, withoutFlags(table.problem().message) + u'.',
                            {{WindowTr::tr("Decimal comma"), Reply::Kind::Other, [*this, text] { read(text, u','); }},
                             {WindowTr::tr("Thousands comma"), Reply::Kind::Other, [*this, text] { read(text, u'.'); }},
                             cancelReply()});
                    });
    }

    void confirm(const NumberTable& table) const {
        auto* dialog = new ImportDialog(table, name, window);
        showDialog(dialog, [*this, dialog] {
            QStringList warnings;
            if (const Expected<Measurements> measurements = dialog->measurements(warnings))
                place(*measurements);
        });
    }

    void place(const Measurements& measurements) const {
        const Failure failure = workspace.document.replace(WindowTr::tr("Import measurements"), [&](Slide& slide) {
            if (!takesMeasurements(slide.model()))
                slide = withModel(slide, models().front());
            slide.fit.reset();
            placeMeasurements(slide, measurements);
        });
        if (showProblem(window, failure) && imported)
            imported();
    }
};

} // namespace

void importFile(Workspace& workspace, QWidget* window, const QString& path, const Then& imported) {
    const auto start = [=, &workspace](const PickedFile& file) {
        Import{workspace, window, file.name, imported}.decode(file.bytes);
    };
    if (!path.isEmpty())
        return start(fileAt(path, kTableMegabytes));
    pickFile(window, WindowTr::tr("Import measurements"),
             WindowTr::tr("Tables (*.csv *.txt *.tsv *.dat);;All files (*)"), kTableMegabytes, start);
}

void importClipboard(Workspace& workspace, QWidget* window, const Then& imported) {
    const Import pasting{workspace, window, WindowTr::tr("Pasted table"), imported};
    QString text = QGuiApplication::clipboard()->text();
    if (text.size() > kTableMegabytes * 1'000'000LL)
        pasting.refuse(WindowTr::tr("it is larger than the limit of %1 MB").arg(kTableMegabytes));
    else
        pasting.read(text.replace("\r\n", "\n").replace(u'\r', u'\n'));
}

} // namespace arcwise
