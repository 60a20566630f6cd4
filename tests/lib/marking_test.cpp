// Marking typed answers, and reading what was handed in.
#include "lesson/features/dressing.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marks.h"
#include "lesson/lesson_file.h"
#include "lesson/ready_lessons.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {
namespace {

Lesson oneQuestion() {
    Slide slide = defaultSlide(scenarioOf("projectile speed=20 angle=30 height=5"));
    slide.asks = {"range"};
    slide.controls = QStringList{};
    return {.slides = {slide}};
}

HandInFile fileOf(const QString& name, const QString& answer) {
    return {name + ".handin",
            serializeHandIn(
                {.homework = pupilsCopy(oneQuestion()).homework,
                 .name = name,
                 .attempts = {{.answers = {answer}, .hints = 2, .sketches = {{"stage", {{{0, 5}, {9, 8}}}}}}}})};
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT
private slots:
    /// 20 m/s at 30° from 5 m: T = 2.4541 s, R = 42.506 m, H = 10.097 m, and 1.0194 s to the top.
    void anAnswerIsMarkedAndDiagnosed_data() {
        QTest::addColumn<QString>("ask");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("outcome");
        using enum Outcome;
        const auto row = [](const char* ask, const char* typed, Outcome outcome) {
            QTest::addRow("%s %s", ask, typed) << ask << typed << static_cast<int>(outcome);
        };
        for (const char* right : {"42.5 m", "43 m", "42,5m", "4250 cm", "R = 42.4 m", "４２.５ m",
                                  "v0 cos θ (v0 sin θ + √(v0² sin²θ + 2g y0))/g", "20 cos(30) × 2.454 m"})
            row("range", right, Right);
        row("range", "40 m", Wrong);
        row("range", "42.5", NoUnit);
        row("range", "42.5 s", WrongUnit);
        row("range", "42.5 cm", WrongUnit);
        row("range", "-42.5 m", Sign);
        row("range", "21.3 m", HalfTheFlight);
        row("range", "35.3 m", HeightForgotten);
        row("range", "v0² sin(2θ)/g", HeightForgotten);
        row("range", "38.0 m", SineForCosine);
        row("range", "R", Unreadable);
        row("range", " ", Blank);
        row("apex_height", "5.10 m", HeightForgotten);
        row("apex_time", "2.04 s", WholeFlight);
        // 20 cos(30 rad) = 3.085
        row("vx at t=1", "3.09 m/s", Radians);
        row("vy at t=2", "9.62 m/s", Sign);
        row("impact_angle", "-39.1", Right);
        row("impact_angle", "-0.682", Radians);
    }

    void anAnswerIsMarkedAndDiagnosed() {
        QFETCH(QString, ask);
        QFETCH(QString, typed);
        QFETCH(int, outcome);
        QCOMPARE(outcomeName(Marker(oneQuestion().slides[0]).mark(ask, typed, {}).outcome),
                 outcomeName(static_cast<Outcome>(outcome)));
    }

    void aChallengeTakesEitherArcOrAnyShotThatScores() {
        Slide slide = defaultSlide(scenarioOf("projectile speed=20 gravity=10"));
        slide.target = Target{{20, 0}};
        slide.inverse = Inverse{{"angle"}, {{.kind = Goal::Kind::Through, .point = {20, 0}}}};
        QVERIFY(isChallenge(slide));
        const auto isRight = [&](const char* typed) {
            return Marker(slide).mark("angle", typed, {}).outcome == Outcome::Right;
        };
        QVERIFY(isRight("15") && isRight("75°") && !isRight("18°"));
        // At 18° it is 0.97 m up at the goal line.
        dress(slide, Setting::Goal);
        QVERIFY(isRight("18°") && !isRight("30°"));
    }

    void thePupilsCopyHasNoKeyAndEveryPupilsNumbersCanBeMarked() {
        QSet<QString> homeworks;
        for (const Lesson& lesson : readyLessons()) {
            const Lesson copy = pupilsCopy(lesson);
            const QByteArray bytes = *encodeLesson(copy);
            QVERIFY(!bytes.contains("\"right\"") && !bytes.contains("\"why\"") && !bytes.contains("\"answer\"") &&
                    !bytes.contains("\"true\""));
            QVERIFY(!bytes.contains(lesson.notes.toUtf8()) && !bytes.contains(lesson.slides[0].notes.toUtf8()));
            homeworks << copy.homework;
            QVERIFY(withNumbers(*parseLesson(bytes), 5) == withNumbers(copy, 5));
            for (const Slide& slide : withNumbers(copy, 5).slides)
                for (const QString& ask : questionsOn(slide))
                    QVERIFY2(!Marker(slide).rightValues(*readAsk(ask, slide.model())).empty(), qPrintable(slide.title));
        }
        QCOMPARE(homeworks.size(), 22);
        QCOMPARE(numberSetOf(" ada  LOVELACE"), numberSetOf("Ada Lovelace"));
    }

    void badFilesAreNamedAndNamesStayText() {
        HandInFile forged = fileOf("Cy", "1 m");
        forged.bytes = QByteArray(*forged.bytes).replace("{\"comma\"", "{\"total\":99,\"comma\"");
        HandInFile foreign = fileOf("Di", "42.5 m");
        foreign.bytes = QByteArray(*foreign.bytes).replace("\"homework\":\"", "\"homework\":\"0");
        const ClassMarks marks = markClass(oneQuestion(), {fileOf("al", ""),
                                                           fileOf("Al", "42.5 m"),
                                                           fileOf("=HYPERLINK(\"x\"),1", "21.3 m"),
                                                           forged,
                                                           foreign,
                                                           {"cut.handin", fileOf("Ed", "1 m").bytes->left(90)},
                                                           {"lesson.arcwise", serializeLesson(oneQuestion())}});
        QCOMPARE(marksCsv(marks), "\xef\xbb\xbf"
                                  "name,q1,total,out_of,hints\r\n\"'=HYPERLINK(\"\"x\"\"),1\",0,0,1,2\r\n\"Al\",1,1,1,"
                                  "2\r\n\"Cy\",0,0,1,2\r\n");
        QCOMPARE(marks.passedOver.size(), 4);
        for (const char* file : {"“al.handin” was", "Di.handin", "cut.handin", "lesson.arcwise"})
            CHECK_MENTIONS(marks.passedOver.join(u'\n'), file);
    }

    void aNameLosesWhatCannotBePrinted() {
        const QString sly = QString("\x1b=Al") + QChar(0) + QChar(0x202e) + "Bo\x7f";
        const ClassMarks marks = markClass(oneQuestion(), {fileOf(sly, ""), fileOf("\x01", "")});
        CHECK_MENTIONS(QString(marksCsv(marks)), "\r\n\"'=Al Bo\",");
        QCOMPARE(marks.passedOver.size(), 1);
    }

    void mutatedHandInsCrashNothing() {
        Random random(16);
        const QByteArray sound = *fileOf("Al", "v0² sin(2θ)/g").bytes;
        size_t marked = 0;
        for (int i = 0; i < 1500; ++i) {
            const ClassMarks marks = markClass(oneQuestion(), {{"file", mutated(sound, random)}});
            QCOMPARE(std::ssize(marks.pupils) + marks.passedOver.size(), 1);
            QVERIFY(!marksCsv(marks).isEmpty());
            marked += marks.pupils.size();
        }
        QVERIFY(marked > 30 && marked < 1400);
    }
};

static const bool markingAdded = addSuite<MarkingTest>("marking");

} // namespace arcwise

#include "marking_test.moc"
