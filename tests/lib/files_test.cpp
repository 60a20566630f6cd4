// Writing files when the disk will not take them.
#include "base/files.h"
#include "lesson/file/lesson_file.h"
#include "support/checks.h"
#include "support/suite.h"
#include "support/write_limit.h"

namespace arcwise {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aWriteThatFailsAtAnyByteLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old");
        QVERIFY(!writeFile(path, "old"));
        for (const int size : {1, 100, 4096, 16'384, 16'385, 3'000'000})
            for (const int room : {0, size / 2, size - 1}) {
                Failure failure;
                {
                    LIMIT_WRITES(room);
                    failure = writeFile(path, QByteArray(size, 'x'));
                }
                QVERIFY2(failure, qPrintable(QString("%1 into %2").arg(size).arg(room)));
                CHECK_MENTIONS(failure->message, "File too large");
                QCOMPARE(*readFile(path, 1), "old");
                QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"old"});
            }
    }

    void twoFilesAreReplacedTogetherOrNotAtAll() {
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("sheet"), "old"));
        Failure failure;
        {
            LIMIT_WRITES(10);
            failure = writeFiles({{folder.filePath("sheet"), "new"}, {folder.filePath("key"), "far too long for it"}});
        }
        QVERIFY(failure && failure->message.contains("key"));
        QCOMPARE(*readFile(folder.filePath("sheet"), 1), "old");
    }

    void oneFileIsKnownUnderTwoNames() {
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("Sheet.pdf"), "x"));
        QVERIFY(isSameFile(folder.filePath("new.pdf"), folder.filePath("./new.pdf")));
        // As the folder itself has it.
        QCOMPARE(isSameFile(folder.filePath("Sheet.pdf"), folder.filePath("sheet.pdf")),
                 QFile::exists(folder.filePath("sheet.pdf")));
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(folder.filePath("Sheet.pdf"), folder.filePath("link.pdf")));
        QVERIFY(isSameFile(folder.filePath("Sheet.pdf"), folder.filePath("link.pdf")));
#endif
    }
};

static const bool filesAdded = addSuite<FilesTest>("files");

} // namespace arcwise

#include "files_test.moc"
