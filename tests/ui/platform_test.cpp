// The platform layer's questions and folder picker.
#include "base/files.h"
#include "platform/file_access.h"
#include "support/driver.h"
#include "support/suite.h"

#include <QDir>
#include <QPushButton>
#include <QTemporaryDir>

namespace arcwise {

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void enterNeverGivesADestructiveReply() {
        Driver driver;
        QString given;
        onDialogs({[](QDialog& box) {
            for (QPushButton* button : box.findChildren<QPushButton*>())
                if (button->text() == "Discard") {
                    QVERIFY(box.focusWidget() != button);
                    button->setFocus();
                }
            QTest::keyClick(box.focusWidget(), Qt::Key_Return);
        }});
        ask(&driver.window, "?",
            {{"Discard", Reply::Kind::Destructive, [&] { given = "discard"; }},
             {"Keep", Reply::Kind::Escape, [&] { given = "keep"; }}});
        Driver::settle();
        QCOMPARE(given, "keep");
    }

    void aFolderIsSearchedToAnyDepth() {
        Driver driver;
        const QTemporaryDir folder;
        for (const QString name : {"b.txt", "a/deep/er/c.txt", ".hidden", ".git/d.txt", "a/._c.txt"}) {
            QVERIFY(QDir().mkpath(QFileInfo(folder.filePath(name)).path()));
            QVERIFY(!writeFile(folder.filePath(name), name.toUtf8()));
        }
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(folder.path(), folder.filePath("a/loop")));
#endif
        QStringList seen;
        const auto pick = [&](int most) {
            pickFolder(
                &driver.window, {}, 1, most,
                [&](const PickedFile& file) { seen << file.name + u'=' + (file.bytes ? *file.bytes : QByteArray()); },
                [&] { seen << "done"; });
            Driver::settle();
        };
        onDialogs({choosingFile(folder.path()), reading("more than 1 ", "OK")});
        pick(1);
        QCOMPARE(seen, QStringList());
        onDialogs({choosingFile(folder.path())});
        pick(2);
        QCOMPARE(seen, QStringList({"a/deep/er/c.txt=a/deep/er/c.txt", "b.txt=b.txt", "done"}));
    }
};

static const bool platformAdded = addSuite<PlatformTest>("platform");

} // namespace arcwise

#include "platform_test.moc"
