// The dialog that shows the manual.
#include "base/tr.h"
#include "platform/optional_parts.h"
#include "platform/small_screen.h"
#include "shell/dialogs/lesson_dialogs.h"
#include "views/controls/widgets.h"

#include <QDialog>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace arcwise {
namespace {

QTextBrowser* helpPage(const QString& page, const QString& name) {
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(name);
    browser->setFrameShape(QFrame::NoFrame);
    browser->document()->setDocumentMargin(20);
    // Markdown comes with no space between its blocks.
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser, [browser] {
        for (QTextFrame* frame : browser->document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorder(0);
                format.setCellPadding(4);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        // The pictures show the window itself, and are not built in.
        for (QTextCursor picture;
             !(picture = browser->document()->find(QString(QChar::ObjectReplacementCharacter))).isNull();)
            picture.removeSelectedText();
        for (QTextBlock block = browser->document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(format.headingLevel() > 1 ? 18 : 0);
            format.setBottomMargin(cursor.currentTable() || format.nonBreakableLines() ? 0 : 7);
            cursor.setBlockFormat(format);
        }
    });
    browser->setSource(QUrl("qrc:/docs/" + page + ".md"), QTextDocument::MarkdownResource);
    return browser;
}

} // namespace

void showHelp(const Model& model, QWidget* parent) {
    delete parent->findChild<QDialog*>("help");
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("help");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(WindowTr::tr("Arcwise help"));
    auto* tabs = new QTabWidget;
    //: Not shown: the guide's file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language
    const QString guide = WindowTr::tr("guide");
    for (const auto& [page, name] : {std::pair{guide, WindowTr::tr("Guide")},
                                     {"models/" + model.id, WindowTr::tr("Assumptions: %1").arg(model.name)},
                                     {"first-lesson", WindowTr::tr("First lesson")},
                                     {"problems", WindowTr::tr("Solve a problem")},
                                     {"lessons", WindowTr::tr("Lessons")},
                                     {"homework", WindowTr::tr("Homework")},
                                     {"measurements", WindowTr::tr("Measurements and curve fit")},
                                     {"video", WindowTr::tr("Video")}})
        if (page != "video" || hasVideo())
            tabs->addTab(helpPage(page, name), name);
    column(dialog, {0, 8, 0, 0})->addWidget(tabs);
    dialog->resize(std::max(600, parent->width() * 2 / 3), parent->height() * 5 / 6);
    fitToScreen(*dialog);
    dialog->show();
}

} // namespace arcwise
