// Awkward files from real laboratories, and the advice on a wrong g.
#include "support/checks.h"
#include "support/fit_command.h"
#include "support/suite.h"
#include "support/table_files.h"
#include "support/tracker_project.h"

namespace arcwise {

class LabFilesTest : public QObject {
    Q_OBJECT

    /// A fall from rest with the terminal speed `limit`, at 15 frames a second.
    static QByteArray fallThroughAir(double limit, int count, double sign = 1) {
        QByteArray table = "t,y\n";
        for (int i = 0; i < count; ++i)
            table +=
                QByteArray::number(i / 15.0) + ',' +
                QByteArray::number(-sign * limit * limit / 9.81 * std::log(std::cosh(9.81 * i / 15 / limit)), 'f', 3) +
                '\n';
        return table;
    }

    /// A throw whose point in frame n was filmed at `timeOf(n)`.
    static QByteArray trackerProject(const QString& clip, double meanStep, const std::function<double(int)>& timeOf) {
        QString points;
        for (int frame = 0; frame < 40; ++frame)
            points +=
                QString(
                    R"(<property name="[%1]"><property name="x">%2</property><property name="y">%3</property></property>)")
                    .arg(frame)
                    .arg(600 * timeOf(frame), 0, 'g', 17)
                    .arg(981 * squared(timeOf(frame)) - 800 * timeOf(frame), 0, 'g', 17);
        QString file = trackerFile();
        file.replace(QRegularExpression(R"(<property name="\[12\]".*(?=</property></object></property></property>))"),
                     points);
        return file.replace("16.666666666666668", QString::number(1000 * meanStep, 'g', 17))
            .replace(R"(<property name="path")", clip + R"(<property name="path")")
            .toUtf8();
    }

    static QByteArray twoSheets(const QByteArray& first, const QByteArray& second, const QByteArray& format = "0") {
        return *zipped(
            {{"xl/workbook.xml",
              R"(<workbook xmlns:r="r"><sheet name="A" r:id="1"/><sheet name="B" r:id="2"/><Relationship Id="1" Target="a.xml"/><Relationship Id="2" Target="b.xml"/></workbook>)"},
             {"xl/styles.xml", R"(<styles><numFmt numFmtId="164" formatCode=")" + format +
                                   R"("/><cellXfs><xf/><xf numFmtId="164"/></cellXfs></styles>)"},
             {"xl/a.xml", "<worksheet>" + first + "</worksheet>"},
             {"xl/b.xml", "<worksheet>" + second + "</worksheet>"}});
    }

private slots:
    void eachFileGivesItsG_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("options");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& options = {}) {
            QTest::newRow(name) << bytes << options;
        };
        add("note.txt", "Frame X1 Y1\nBodies 1 to 1\n" + thrownRows("%0 %2 %3\n"), "--time-unit 1/25");
        add("gate.csv", "t (µs),y (m)\n" + thrownRows("%1e6,%3\n"));
        add("bare-gate.csv", "t,y\n" + thrownRows("%1e6,%3\n"), "--time-unit us");
        add("false-start.csv", "t,y\n" + thrownRows("%1,%3\n", 1, 2) + thrownRows("%1,%3\n"), "--run 2");
        QByteArray drops = "Distance (m),Time (s)\n";
        for (const double height : {1.2, 1.9, 1.6, 0.8, 1.4, 0.8, 2.1})
            drops +=
                QByteArray::number(height) + ',' + QByteArray::number(std::sqrt(2 * height / 9.81), 'g', 12) + '\n';
        add("drops.csv", drops, "--flip y");

        const QByteArray rows = thrownRows("<row><c><v>%1</v></c><c><v>%3</v></c></row>");
        add("wide.xlsx", twoSheets(R"(<row><c r="ZZ1"><v>1</v></c></row>)", rows));
        add("seconds-as-text.xlsx",
            twoSheets(QByteArray(rows).replace("<row><c>", R"(<row><c s="1">)"), {}, "0.0&quot;secs.0&quot;"));
        QByteArray days;
        for (int i = 0; i < 20; ++i)
            days += QString(R"(<row><c s="1"><v>%1</v></c><c><v>%2</v></c></row>)")
                        .arg(i / 864000.0, 0, 'g', 17)
                        .arg(-0.04905 * i * i)
                        .toUtf8();
        add("elapsed.xlsx", twoSheets(days, {}, "[ss].00"));

        const auto property = [](const char* name, int value) {
            return QString(R"(<property name="%1">%2</property>)").arg(name).arg(value);
        };
        add("trimmed.trk", trackerProject(property("startframe", 6) + property("stepcount", 30), 1 / 30.0,
                                          [](int frame) { return std::clamp(frame - 6, 0, 29) / 30.0; }));
        add("every-third.trk", trackerProject(property("stepsize", 3), 1 / 30.0,
                                              [](int frame) { return frame % 3 == 0 ? frame / 30.0 : 0; }));
        const auto uneven = [](int frame) { return 0.02 * frame + 0.02 * std::max(0, frame - 25); };
        QStringList stamps;
        for (int frame = 0; frame < 40; ++frame)
            stamps << QString::number(1000 * uneven(frame));
        const QString times =
            R"(<property name="start_times"><property name="array">{)" + stamps.join(u',') + "}</property></property>";
        add("uneven.trk", trackerProject(times, uneven(39) / 39, uneven));
        add("uneven-slowed.trk",
            trackerProject(times, uneven(39) / 39 / 4, [&](int frame) { return uneven(frame) / 4; }));
    }

    void eachFileGivesItsG() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, options);
        const Printout outcome = fitFile(QTest::currentDataTag(), bytes, options);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.error));
        CHECK_NEAR(fittedValue(outcome, "gravity"), 9.81, 1e-5);
    }

    void anAmbiguousFileGetsAQuestion() {
        CHECK_MENTIONS(
            fitFile("two.csv", "Time (s),Position Steel (m),Position Cork (m)\n" + thrownRows("%1,%3,%3\n")).error,
            "2: Position Cork");
        CHECK_NEAR(fittedValue(fitFile("xy.csv", "Time (s),Position 1 (m),Position 2 (m)\n" + thrownRows("%1,%2,%3\n")),
                               "speed"),
                   5, 1e-7);
        for (const char* saved : {"", "0"})
            CHECK_MENTIONS(fitFile("script.xlsx", twoSheets(thrownRows(QString("<row><c><v>%1</v></c><c><f>A1</f><v>") +
                                                                       saved + "</v></c></row>"),
                                                            {}))
                               .error,
                           "formulas have no saved values");
    }

    void theAdviceNamesTheCauseThatFits_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("unsaid");
        const auto add = [](const char* name, const QByteArray& bytes, const char* said, const char* unsaid) {
            QTest::newRow(name) << bytes << said << unsaid;
        };
        add("light.csv", fallThroughAir(6.5, 23), "(drag) explains", "frame rate");
        add("long.csv", fallThroughAir(33, 120), "(drag) explains", "single flight");
        add("slight.csv", fallThroughAir(18, 15), "(drag) explains", "far from");
        add("long-downwards.csv", fallThroughAir(33, 120, -1), "downwards", "single flight");
        add("slow.csv", "t,x,y\n" + thrownRows("%1,%2,%3\n", 9.81 * squared(25.0 / 60)), "60 frames", "drag");
        add("sideways.csv", "t,x,y\n" + thrownRows("%1,-%3,%2\n", 9.81, 15), "on its side", "frame rate");
        add("feet.csv", "t,y\n" + thrownRows("%1e3,%3\n", 32.2), "feet. The times seem to be in milliseconds", "pixel");
        add("odd-pixels.csv", "t,y\n" + thrownRows("%1,%3\n", 3500), "pixels", "metres");
        QByteArray whole = "t,y\n";
        for (int i = 0; i < 20; ++i)
            whole += QByteArray::number(i / 50.0) + ',' + QByteArray::number(-2 * i * i) + '\n';
        add("no-heights.csv", "t,x\n0,0.01\n0.1,0.29\n0.2,0.61\n0.3,0.88\n0.4,1.21\n0.5,1.49\n0.6,1.81\n",
            "choice of columns", "downwards");
        add("pixels-or-mm.csv", whole, "--unit 2.5mm)\\n• The positions seem to be in millimetres", "frame rate");
    }

    void theAdviceNamesTheCauseThatFits() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, said);
        QFETCH(const QString, unsaid);
        const QString advice = fitFile(QTest::currentDataTag(), bytes).out;
        CHECK_MENTIONS(advice, said);
        QVERIFY2(!advice.contains(unsaid), qPrintable(advice));
    }
};

static const bool labFilesTestAdded = addSuite<LabFilesTest>("lab_files");

} // namespace arcwise

#include "lab_files_test.moc"
