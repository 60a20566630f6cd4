// Setting, entering and marking homework from a script.
#include "base/files.h"
#include "support/checks.h"
#include "support/lessons.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace arcwise {

class SettingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Printout run(const QStringList& arguments) const { return runProgram(ARCWISE_PROGRAM, arguments, m_folder.path()); }
    QJsonObject answerTo(const QStringList& arguments) const {
        return QJsonDocument::fromJson(run(arguments + QStringList{"--json"}).out.toUtf8()).object();
    }

private slots:
    void initTestCase() {
        QVERIFY(!saveLesson(lessonOfSlides({tiedRiver()}), m_folder.filePath("lesson.arcwise")));
        QVERIFY(QDir(m_folder.path()).mkpath("in/Sam 1/files") && QDir(m_folder.path()).mkpath("in/Sam 2"));
        const QByteArray before = *readFile(m_folder.filePath("lesson.arcwise"), 1);
        QCOMPARE(run({"assign", "lesson.arcwise", "-o", "copy.arcwise"}).status, 0);
        QCOMPARE(*readFile(m_folder.filePath("lesson.arcwise"), 1), before);
    }

    void answersFromPaperAreMarkedAtAnyDepth() {
        const QJsonValue slide = answerTo({"slides", "copy.arcwise", "--pupil", "Sam"}).value("slides")[0];
        const QRegularExpressionMatch given =
            QRegularExpression(R"(at ([\d.]+) m/s and (\d+)°)").match(slide["question"].toString());
        const double range =
            levelRange(scenarioOf("projectile speed=" + given.captured(1) + " angle=" + given.captured(2)));
        const QJsonValue part = slide["asks"][0];
        CHECK_NEAR(part["value"].toDouble(), range, 1e-9);
        QVERIFY(part["unit"] == "m" && part["hints"].toArray().size() >= 2);
        QVERIFY(part["working"].toArray().last().toString().endsWith(QString::number(range, 'f', 1) + " m"));

        const QStringList sam{"hand-in", "copy.arcwise", "--name", "Sam", "--choice", range > 38 ? "1=1" : "1=2",
                              "--answer"};
        QCOMPARE(run(sam + QStringList{QString("1.1=R = %1 m").arg(range), "-o", "in/Sam 1/files/work.handin"}).status,
                 0);
        QCOMPARE(run(sam + QStringList{"1.1=1 m", "-o", "in/Sam 2/work.handin"}).status, 0);
        QVERIFY(!writeFile(m_folder.filePath("in/Sam 2/essay.txt"), "Not work"));
        const QJsonObject marks = answerTo({"mark", "lesson.arcwise", "in"});
        QVERIFY(marks["pupils"][0]["total"] == 2 && marks["pupils"][1]["total"] == 1 &&
                marks["pupils"][1]["out_of"] == 2);
        QCOMPARE(marks["skipped"][0]["file"], "Sam 2/essay.txt");
    }

    void aWrongEntryIsNamed() {
        for (const auto& [option, entry, cause] : {std::tuple{"--answer", "2.1=3 m", "slides 1 to 1"},
                                                   {"--answer", "1.2=3 m", "number of parts"},
                                                   {"--answer", "3 m", "SLIDE.PART=TEXT"},
                                                   {"--choice", "1=0", "number of choices"}}) {
            const Printout refusal = run({"hand-in", "copy.arcwise", "--name", "Al", option, entry, "-o", "al.handin"});
            QVERIFY(refusal.status == 2 && !QFileInfo::exists(m_folder.filePath("al.handin")));
            CHECK_MENTIONS(refusal.error, cause);
        }
    }

    void marksNeverReplaceAHandIn() {
        const QByteArray work = *readFile(m_folder.filePath("in/Sam 2/work.handin"), 1);
        QVERIFY(!writeFile(m_folder.filePath("in/renamed.csv"), work));
        for (const char* output : {"in/Sam 2/work.handin", "in/renamed.csv", "in/Sam 2/essay.txt"})
            QCOMPARE(run({"mark", "lesson.arcwise", "in", "-o", output}).status, 2);
        QCOMPARE(*readFile(m_folder.filePath("in/Sam 2/work.handin"), 1), work);
        for (int turn = 0; turn < 2; ++turn)
            QCOMPARE(run({"mark", "lesson.arcwise", "in", "-o", "in/marks.csv"}).status, 0);
    }

    void marksAreAWorkbookUnderThatName() {
        QCOMPARE(run({"mark", "lesson.arcwise", "in", "-o", "marks.xlsx"}).status, 0);
        QVERIFY(readFile(m_folder.filePath("marks.xlsx"), 1)->startsWith("PK"));
#ifndef Q_OS_WIN
        QCOMPARE(
            runProgram("/usr/bin/python3",
                       {"-c", "import openpyxl; print(list(openpyxl.load_workbook('marks.xlsx').active.values)[:2])"},
                       m_folder.path())
                .out.trimmed(),
            "[('name', 'q1a', 'q1b', 'total', 'out_of', 'hints', 'file'), "
            "('Sam', 1, 1, 2, 2, 0, 'Sam 1/files/work.handin')]");
#endif
    }

    void twoThousandHandInsFitInLittleMemory() {
#ifndef Q_OS_LINUX
        QSKIP("It limits the memory with Linux's ulimit.");
#endif
        const QByteArray work = *readFile(m_folder.filePath("in/Sam 2/work.handin"), 1);
        QVERIFY(QDir(m_folder.path()).mkdir("many"));
        for (int i = 0; i < 2000; ++i) {
            QFile file(m_folder.filePath(QString("many/%1.handin").arg(i)));
            QVERIFY(file.open(QIODevice::WriteOnly) &&
                    file.write(QByteArray(work).replace("\"name\":\"Sam", "\"name\":\"" + QByteArray::number(i))) > 0);
        }
        QCOMPARE(runProgram("sh",
                            {"-c", "ulimit -d 300000 && \"$0\" mark lesson.arcwise many -o many.csv", ARCWISE_PROGRAM},
                            m_folder.path())
                     .status,
                 0);
        QCOMPARE(readFile(m_folder.filePath("many.csv"), 1)->count('\n'), 2001);
    }
};

static const bool settingAdded = addSuite<SettingTest>("setting");

} // namespace arcwise

#include "setting_test.moc"
