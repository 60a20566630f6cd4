// The program as a script sees it.
#include "base/files.h"
#include "platform/optional_parts.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/studio.h"
#include "support/suite.h"
#include "support/write_limit.h"

#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace arcwise {
namespace {

QJsonValue lookUp(QJsonValue value, const QString& path) {
    for (const QString& key : path.split(u'.'))
        value = !value.isArray()  ? value[key]
                : key == "length" ? QJsonValue(value.toArray().size())
                                  : value[key.toInt()];
    return value;
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT
private slots:
    void referenceCases_data() {
        QTest::addColumn<QJsonValue>("example");
        for (const char* name :
             {"projectile", "forces", "scenes", "inverse", "fit", "equations", "questions", "bodies", "readings"})
            for (const QJsonValue example :
                 QJsonDocument::fromJson(testData(QString("reference/%1.json").arg(name))).array())
                QTest::newRow(qPrintable(example["args"].toString())) << example;
    }

    void referenceCases() {
        QFETCH(const QJsonValue, example);
        const Printout outcome = runProgram(qEnvironmentVariable("ARCWISE_TEST_PROGRAM", ARCWISE_PROGRAM),
                                            QProcess::splitCommand(example["args"].toString()) << "--json",
                                            ARCWISE_SOURCE_DIR "/tests/data/reference");
        QVERIFY2(outcome.status == example["status"].toInt(), qPrintable(outcome.error));
        CHECK_MENTIONS(outcome.error, example["mentions"].toString());
        QVERIFY(!outcome.out.contains(QRegularExpression(R"(: (-0|nan|-?inf)[,\n])")));
        const QJsonObject answer = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
        const QJsonObject expected = example["expect"].toObject();
        for (const QString& path : expected.keys()) {
            if (expected[path].isDouble())
                CHECK_NEAR(lookUp(answer, path).toDouble(std::nan("")), expected[path].toDouble(),
                           example["tolerance"].toDouble());
            else
                QCOMPARE(lookUp(answer, path), expected[path]);
        }
    }

    void derivationsHoldInPython_data() {
        QTest::addColumn<QString>("words");
        for (const char* words :
             {"projectile",
              "projectile angle=0 height=10",
              "projectile speed=0 height=5",
              "projectile slope=15 height=2 x0=3",
              "projectile landing_height=4 --parabola",
              "projectile --find angle --given range=30",
              "projectile --find speed --through 20,5",
              "drag",
              "drag law=linear wind=3",
              "drag --find speed --given range=40",
              "central",
              "orbit",
              "oscillator",
              "projectile height=2 restitution=0.6",
              "projectile --surface 9,0,12,20",
              "projectile b_x0=45 b_angle=140 b_delay=0.4",
              "projectile --seen-from 10,2",
              "drag spin=200",
              "arrow",
              "walker",
              R"*(custom --equation "x = t^2 cos t" --equation "y = A e^(-kt)/(1 + t)" duration=2)*",
              R"(custom --equation "ay = -g - k v vy" vx0=3)"})
            for (const char* style : {"", " --detail full", " --detail full --method calculus --notation suvat"})
                QTest::addRow("%s%s", words, style) << words + QString(style);
    }

    void derivationsHoldInPython() {
        QFETCH(const QString, words);
        const Printout derived = arcwise("derive " + words + " --json");
        QVERIFY2(derived.status == 0, qPrintable(derived.error));
        const Printout checked =
            runProgram("python3", {ARCWISE_SOURCE_DIR "/tests/cli/evaluate_lines.py", derived.out}, {});
        QVERIFY2(checked.status == 0, qPrintable(checked.error));
        QVERIFY(checked.out.toInt() >= 3);
    }

    void aChartCarriesItsTitleValuesAndEquationAsText() {
        const QTemporaryDir folder;
        const QStringList words{"export",        "projectile",       "--charts",   "y",     "--caption", "<b>Up & down",
                                "--with-values", "--with-equations", "--notation", "suvat", "-o",        "y.pdf"};
        QCOMPARE(runProgram(ARCWISE_PROGRAM, words, folder.path()).status, 0);
        const QString text =
            runProgram("pdftotext", {"y.pdf", "-"}, folder.path()).out.remove(QRegularExpression("\\s"));
        for (const char* part : {"<b>Up&down", "u=20.0m/s", "α=45.0°", "y=14.1t−4.91t²"})
            CHECK_MENTIONS(text, part);
    }

    void aLessonsChartsLeaveNoPageEmpty() {
        QVERIFY(!writeFile(m_folder.filePath("two.arcwise"),
                           *readFile(ARCWISE_SOURCE_DIR "/resources/lessons/11-two-balls.arcwise", 1)));
        QCOMPARE(arcwise("export two.arcwise -o two.pdf").status, 0);
        // Only the second slide has a chart. A stage has x along it, and a chart t.
        const QStringList pages = tool("pdftotext", "two.pdf -").out.remove(u' ').split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 2);
        CHECK_MENTIONS(pages[0], "x(m)");
        CHECK_MENTIONS(pages[1], "t(s)");
        // The heading is the stage's too: 15 m/s at 35° from 25 m.
        QVERIFY(!writeFile(m_folder.filePath("cliff.arcwise"),
                           *readFile(ARCWISE_SOURCE_DIR "/resources/lessons/05-cliff.arcwise", 1)));
        QCOMPARE(arcwise("export cliff.arcwise --reveal --with-equations -o cliff.pdf").status, 0);
        CHECK_MENTIONS(tool("pdftotext", "-l 1 -layout cliff.pdf -").out.remove(u' '), "y=25+8.6t−4.91t²");
    }

    void everyHelpExampleRuns() {
        QVERIFY(!writeFile(m_folder.filePath("throw.arcwise"), testData("lessons/version-1.arcwise")) &&
                !writeFile(m_folder.filePath("throw.csv"), testData("measurements/clean.csv")));
        QVERIFY(!writeFile(m_folder.filePath("throw.txt"),
                           testData("measurements/no_header.txt").replace("\r\n", "\t1\r\n")));
        QCOMPARE(arcwise("table projectile -o lab.xlsx").status, 0);
        QCOMPARE(FilmedThrow{}.encode(m_folder.filePath("throw.mp4")), QString());
        for (const char* command : {"models", "solve", "graph", "table", "derive", "export", "worksheet", "fit",
                                    "check", "spread", "track"}) {
            const QStringList examples =
                arcwise(command + QString(" --help")).out.section("Examples:", 1).split(u'\n', Qt::SkipEmptyParts);
            QVERIFY2(!examples.isEmpty(), command);
            for (const QString& example : examples) {
                if ((example.endsWith(".gif") && !(ARCWISE_HAS_GIF == 1)) || (example.contains(".mp4") && !hasVideo()))
                    continue;
                const Printout outcome = arcwise(example.trimmed().section(u' ', 1));
                QVERIFY2(outcome.status == 0 && outcome.error.isEmpty(), qPrintable(example + outcome.error));
            }
        }
        QCOMPARE(QImageReader(m_folder.filePath("flight.gif")).imageCount() > 30, (ARCWISE_HAS_GIF == 1));
        CHECK_MENTIONS(tool("pdftotext", "key.pdf -").out, "Version 30");
        CHECK_MENTIONS(tool("pdftotext", "sheet.pdf -").out, "<b>x</b> & 50%");
    }

    void aPictureHasTheSizeAndResolutionAsked() {
        QCOMPARE(arcwise("export projectile --size 900x700 --dpi 300 --theme dark -o a.png").status, 0);
        const QImage image(m_folder.filePath("a.png"));
        QCOMPARE(image.size(), QSize(900, 700));
        QCOMPARE(qRound(image.dotsPerMeterX() * 0.0254), 300);
        QVERIFY(image.pixelColor(0, 0).lightness() < 60);
        QCOMPARE(arcwise("export drag --view page --theme print -o b.jpg").status, 0);
        QVERIFY(QImage(m_folder.filePath("b.jpg")).allGray());
    }

    void otherProgramsDrawTheVectorFilesAlike() {
        for (const char* extension : {"png", "svg", "pdf"})
            QCOMPARE(
                arcwise(QString("export drag --view stage+charts --size 800x600 --dpi 96 -o v.") + extension).status,
                0);
        QCOMPARE(tool("rsvg-convert", "-w 800 -h 600 -o svg.png v.svg").status, 0);
        QCOMPARE(tool("pdftoppm", "-r 96 -png -singlefile v.pdf pdf").status, 0);
        QVERIFY(!tool("pdfimages", "-list v.pdf").out.contains(" image "));
        const auto coarse = [&](const char* name) {
            return QImage(m_folder.filePath(name)).scaled(80, 60, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage own = coarse("v.png");
        for (const char* name : {"svg.png", "pdf.png"}) {
            const QImage other = coarse(name);
            int worst = 0;
            for (int i = 0; i < 80 * 60; ++i)
                worst =
                    std::max(worst, std::abs(qGray(own.pixel(i % 80, i / 80)) - qGray(other.pixel(i % 80, i / 80))));
            QVERIFY2(worst < 40, qPrintable(name + QString::number(worst)));
        }
    }

    void aLessonsTitleStaysTextAndItsPdfHasAPageForEachSlide() {
        const QString lesson = ARCWISE_SOURCE_DIR "/tests/data/lessons/version-1.arcwise";
        for (const auto& [file, view] : {std::pair{"l.svg", "page"}, {"l.pdf", "stage"}})
            QCOMPARE(
                runProgram(ARCWISE_PROGRAM, {"export", lesson, "--view", view, "-o", file}, m_folder.path()).status, 0);
        QXmlStreamReader svg(*readFile(m_folder.filePath("l.svg"), 20));
        QString text;
        while (!svg.atEnd())
            text += svg.readNext() == QXmlStreamReader::Characters ? svg.text().trimmed().toString() : QString();
        QVERIFY(!svg.hasError() && text.contains("<b>x</b> & 50%"));
        CHECK_MENTIONS(QString(*readFile(m_folder.filePath("l.svg"), 20)).section("<desc>", 1).section("</desc>", 0, 0),
                       "Chart: ");
        QVERIFY(tool("pdfinfo", "l.pdf").out.contains(QRegularExpression(R"(Pages:\s+3\n)")));
    }

    void aRefusalHasItsStatusAndLeavesTheFile() {
        QVERIFY(!writeFile(m_folder.filePath("old.png"), "old"));
        for (const auto& [words, status, cause] :
             {std::tuple{"export projectile -o old.png --size 16385x100", 2, "16384"},
              {"export projectile -o old.png --charts vz", 2, "vz"},
              {"export projectile -o none/a.png", 1, "folder"},
              {"export projectile -o a.bmp", 2, "png"},
              {"export gone.arcwise -o old.png", 1, "gone.arcwise"},
              {"table projectile --step 1e-9", 2, "million"},
              {"slove projectile", 2, "“solve”"},
              {"solve projectile --jsn", 2, "--json"},
              {"solve projectile speed=1,500", 2, "1500 or 1.5"}}) {
            const Printout outcome = arcwise(words);
            QCOMPARE(outcome.status, status);
            CHECK_MENTIONS(outcome.error, cause);
        }
        QCOMPARE(*readFile(m_folder.filePath("old.png"), 1), "old");
    }

    void everyExportNamesAFullDiskAndLeavesTheOldFile() {
        QVERIFY(!writeFile(m_folder.filePath("full.arcwise"), testData("lessons/version-1.arcwise")));
        QStringList commands{"worksheet full.arcwise --key new.pdf -o full.pdf"};
        for (const char* extension : {"png", "jpg", "svg", "pdf", "gif"})
            for (const char* size : {"32x32", "400x300"})
                if ((ARCWISE_HAS_GIF == 1) || extension != QString("gif"))
                    commands << QString("export projectile --size %1 -o full.%2").arg(size, extension);
        for (const QString& command : commands) {
            const QString path = m_folder.filePath(command.section(u' ', -1));
            QVERIFY(!writeFile(path, "old"));
            Printout outcome{};
            {
                LIMIT_WRITES(100);
                outcome = arcwise(command);
            }
            QCOMPARE(outcome.status, 1);
            CHECK_MENTIONS(outcome.error, "File too large");
            QVERIFY(*readFile(path, 1) == "old" && !QFile::exists(m_folder.filePath("new.pdf")));
        }
    }

    void everyWordOfAQuestionIsPrintedAsTyped() {
        QString question = "Take 3x2 and 5*2 -> (A).";
        for (int i = 1; i <= 60; ++i)
            question += QString("\n(%1) How far has it gone, and how fast is it going, at moment number %1?").arg(i);
        const QJsonObject slide{{"model", "projectile"}, {"question", question + " Finis."}};
        QVERIFY(!writeFile(
            m_folder.filePath("long.arcwise"),
            QJsonDocument({{"format", "arcwise-lesson"}, {"version", 1}, {"slides", QJsonArray{slide}}}).toJson()));
        for (const char* command :
             {"export long.arcwise --view page -o long.pdf", "worksheet long.arcwise -o long.pdf"}) {
            QCOMPARE(arcwise(command).status, 0);
            const QString text = tool("pdftotext", "-raw long.pdf -").out.remove(u' ');
            for (const char* words : {"3x2and5*2->(A)", "number60?Finis."})
                CHECK_MENTIONS(text, words);
        }
    }

    void aSoundSlideExportsBesideABadOne() {
        QVERIFY(
            !writeFile(m_folder.filePath("bad.arcwise"), testData("lessons/version-1.arcwise").replace("22.5", "-1")));
        const Printout third = arcwise("export bad.arcwise --slide 3 --view page -o third.pdf");
        QVERIFY(third.status == 0 && third.error.contains("slides[1]") &&
                tool("pdftotext", "third.pdf -").out.contains("Walker"));
        QCOMPARE(arcwise("export bad.arcwise -o all.pdf").status, 1);
    }

    void aValueThatAFitPassesOverIsNamed() {
        QVERIFY(!writeFile(m_folder.filePath("clean.csv"), testData("measurements/clean.csv")));
        CHECK_MENTIONS(arcwise("fit clean.csv speed=3 slope=5 gravity=9.8").out, "not used in the fit: speed, slope.");
        QVERIFY(!arcwise("fit clean.csv --model drag law=linear wind=1 speed=4 --fix speed")
                     .out.contains("not used in the fit"));
    }

    void qtsOwnOptionsAreAccepted() {
        CHECK_MENTIONS(arcwise("-platform offscreen solve projectile -style=fusion").out, "landed");
        const Printout window = arcwise("-platform offscreen -session 1234_5 -plugin quit-when-painted");
        QVERIFY2(window.status == 0, qPrintable(window.error));
    }

    void chineseReachesDerivationsMessagesAndExports() {
        CHECK_MENTIONS(arcwise("derive projectile --format latex", "zh_CN").out.section(u'\n', 0, 0), "ctex");
        QVERIFY(!arcwise("derive projectile --format latex").out.contains("ctex"));
        for (const auto& [language, word] : {std::pair{"zh_CN", "飞行时间"}, {"zh_HK", "飛行時間"}}) {
            CHECK_MENTIONS(arcwise("derive projectile", language).out, word);
            QVERIFY(!arcwise("solve projectile speed=-1", language).error.contains("Allowed"));
            QCOMPARE(arcwise("export projectile --view page -o zh.pdf", language).status, 0);
            CHECK_MENTIONS(tool("pdftotext", "zh.pdf -").out.normalized(QString::NormalizationForm_KC),
                           QString(word).right(2));
        }
    }

private:
    Printout arcwise(const QString& words, const QString& language = "en") const {
        return runProgram(ARCWISE_PROGRAM, QProcess::splitCommand(words), m_folder.path(), language);
    }
    Printout tool(const QString& program, const QString& words) const {
        return runProgram(program, words.split(u' '), m_folder.path());
    }

    QTemporaryDir m_folder;
};

static const bool cliAdded = addSuite<CliTest>("cli");

} // namespace arcwise

#include "cli_test.moc"
