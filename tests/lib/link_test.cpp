// Lessons as links.
#include "lesson/file/lesson_file.h"
#include "lesson/file/lesson_link.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/homework/assignment.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace arcwise {

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void everyReadyLessonComesBackWholeAndFitsAQrCode() {
        for (const Lesson& ready : readyLessons())
            for (const Lesson& lesson : {ready, studentsCopy(ready)}) {
                const Expected<QString> link = linkHolding(lesson, "school.example/physics/arcwise/");
                CHECK_OK(link);
                QVERIFY(link->startsWith("https://school.example/physics/arcwise/#lesson="));
                QVERIFY2(link->size() <= 2953, qPrintable(lesson.title));
                QCOMPARE(serializeLesson(*parseLesson(readLink(*link)->packed)), serializeLesson(lesson));
            }
    }

    void everyReadyHomeworkFitsGoogleClassroom() {
        for (const Lesson& ready : readyLessons()) {
            const qsizetype size = linkHolding(studentsCopy(ready), "school.example/physics/arcwise/")->size();
            QVERIFY2(size <= 2024, qPrintable(ready.title + u' ' + QString::number(size)));
        }
    }

    void pythonReadsOneAsTheManualSays() {
        const QString link = *linkHolding(readyLessons().front(), "http://10.0.0.2:8080/#old");
        const Printout read =
            runProgram("python3",
                       {"-c",
                        "import base64, sys, zlib; "
                        "sys.stdout.buffer.write(zlib.decompress(base64.urlsafe_b64decode(sys.argv[1] + '==')))",
                        link.section("http://10.0.0.2:8080/#lesson=", 1)},
                       {});
        QCOMPARE(QJsonDocument::fromJson(read.out.toUtf8())["title"].toString(), readyLessons().front().title);
    }

    void oneOfVersionThreeOpensWhole() {
        const Expected<LinkedLesson> link = readLink(QString(testData("lessons/version-3.link")));
        CHECK_OK(link);
        QVERIFY(parseLesson(link->packed)->slides ==
                parseLesson(testData("lessons/version-3.arcwise"))->slides.mid(0, 2));
    }

    void oneThatWasMailedReadsTheSame() {
        const QString link = QString(testData("lessons/version-2.link")).trimmed();
        const QByteArray lesson = readLink(link)->packed;
        QCOMPARE(parseLesson(lesson)->title, "Off a cliff");
        for (const QString& mailed : {"  " + link + ".\r\n", u'<' + link + u'>',
                                      QString(link).insert(76, "\r\n").insert(200, "%0A"), link + "=="}) {
            const Expected<LinkedLesson> read = readLink(mailed);
            CHECK_OK(read);
            QCOMPARE(read->packed, lesson);
        }
        for (qsizetype length = link.indexOf(u'=') + 1; length < link.size() - 1; length += 7)
            CHECK_MENTIONS(readLink(link.left(length)).problem().message, "incomplete");
        Random random(18);
        for (int i = 0; i < 500; ++i)
            if (const Expected<LinkedLesson> read = readLink(mutated(link.toUtf8(), random)))
                QCOMPARE(read->packed, lesson);
    }

    void itsLimitsAreKept() {
        const auto holding = [](qsizetype size) {
            return readLink("#lesson=" +
                            qCompress(QByteArray(size, ' ')).mid(4).toBase64(QByteArray::Base64UrlEncoding));
        };
        QCOMPARE(holding(2'000'000)->packed.size(), 2'000'000);
        CHECK_MENTIONS(holding(2'000'001).problem().message, "2 MB");
        CHECK_MENTIONS(holding(60'000'000).problem().message, "2 MB");
        CHECK_MENTIONS(readLink("#lesson=" + QString(100'000, u'A')).problem().message, "100000 characters");
        Lesson large = readyLessons().front();
        Random random(3);
        large.slides = QList<Slide>(60, large.slides[0]);
        for (Slide& slide : large.slides)
            for (int i = 0; i < 1500; ++i)
                slide.notes += QChar(0x4e00 + random.below(20'000));
        CHECK_MENTIONS(linkHolding(large, "a.example").problem().message, "web page");
    }

    void aFileBesideThePageStaysInItsFolder() {
        QCOMPARE(*linkToFile("week 3/悬崖.arcwise", "https://a.example/"),
                 "https://a.example/#file=week%203/%E6%82%AC%E5%B4%96.arcwise");
        QCOMPARE(readLink("#file=week%203/%E6%82%AC%E5%B4%96.arcwise")->fileBeside, "week 3/悬崖.arcwise");
        QCOMPARE(readLink("#file=week3/cliff.json")->fileBeside, "week3/cliff.json");
        QCOMPARE(*linkToFile("cliff.json", "https://a.example/"), "https://a.example/#file=cliff.json");
        for (const char* name :
             {"", "../a.json", "../a.arcwise", "%2e%2e/a.arcwise", "%252e%252e/a.arcwise", "/a.arcwise",
              "//b.example/a.arcwise", "https://b.example/a.arcwise", "a/../../b.arcwise", "\\\\b\\a.arcwise",
              "index.html", "a?b=.arcwise", "%09/a.arcwise"})
            QVERIFY2(!readLink(QString("#file=") + name), name);
        for (const char* page : {"", "two words", "javascript://x", "ftp://a.example"})
            QVERIFY2(!pageAddressFrom(page), page);
    }
};

static const bool linkAdded = addSuite<LinkTest>("link");

} // namespace arcwise

#include "link_test.moc"
