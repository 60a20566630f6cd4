// Marking a class's hand-ins against the questions as they were set.
#include "lesson/features/target.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/class_marker.h"
#include "model/wall.h"
#include "support/checks.h"
#include "support/lessons.h"
#include "support/suite.h"
#include "support/zip_writer.h"
#include "tables/archive.h"
#include "tables/measurements.h"

namespace arcwise {
namespace {

using NamedFiles = QList<std::pair<QString, QByteArray>>;

ClassMarks marksOf(const Lesson& lesson, const NamedFiles& files) {
    ClassMarker marker(lesson);
    for (const auto& [name, bytes] : files)
        marker.add(name, bytes);
    return marker.marks();
}

/// As "Al 2/2", in the order of the rows.
QString totalsIn(const ClassMarks& marks) {
    QStringList totals;
    for (const MarkedGroup& group : marks.groups)
        for (const MarkedStudent& student : group.students)
            totals << QString("%1 %2/%3").arg(student.work.name).arg(student.total()).arg(student.outOf());
    return totals.join(", ");
}

/// All right, for a copy whose first slide is the river.
HandIn riverWork(const Lesson& copy, const QString& name) {
    HandIn work = startWork(copy, name, {});
    Attempt& attempt = work.attempts[0];
    const double range = levelRange(withNumbers(copy.slides[0], attempt.numbers).scenario);
    attempt.answers = {QString::number(range, 'f', 1) + " m"};
    attempt.choice = range > 38 ? 0 : 1;
    attempt.checked = true;
    return work;
}

std::pair<QString, QByteArray> fileOf(const HandIn& work, const QString& name = {}) {
    return {(name.isEmpty() ? work.name : name) + ".handin", serializeHandIn(work)};
}

NamedFiles releasedHandIns(const QString& format, const QStringList& names) {
    NamedFiles files;
    for (const QString& name : names)
        files.append({name, testData("homework/" + format + "/handed-in/" + name + ".handin")});
    return files;
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT
private slots:
    void everyRightVoteEarnsItsMark() {
        const Lesson lesson = lessonOfSlides({tiedRiver()});
        const Lesson copy = *parseLesson(serializeLesson(studentsCopy(lesson)));
        NamedFiles files;
        QSet<int> choices;
        for (int i = 0; i < 97; ++i) {
            const HandIn work = riverWork(copy, QString::number(i));
            choices << work.attempts[0].choice;
            files << fileOf(work);
        }
        const ClassMarks marks = marksOf(lesson, files);
        QVERIFY(choices.size() == 2 && marks.groups.size() == 1 && marks.notes.isEmpty());
        QCOMPARE(totalsIn(marks).count("2/2"), 97);
    }

    void noEditChangesAMark() {
        Lesson set =
            lessonOfSlides({tiedRiver() + R"(, "pins": [{"model": "projectile", "label": "First"}])",
                            R"("question": "And this?", "choices": [{"text": "No", "right": true}, {"text": "Yes"}])"});
        set.record.lessonId = "mine";
        const Lesson copy = studentsCopy(set);
        NamedFiles files;
        for (const char* name : {"A", "B", "C", "D", "E"}) {
            HandIn work = riverWork(copy, name);
            work.attempts[1].choice = 0;
            files << fileOf(work);
        }
        const std::vector<std::function<void(Lesson&)>> edits{
            [](Lesson& lesson) { lesson.slides[0].pins[0].label = "At 20 m/s"; },
            [](Lesson& lesson) { lesson.slides[0].question.choices.swapItemsAt(0, 1); },
            [](Lesson& lesson) { lesson.slides[0].part<Target>() = Target{{20, 5}, Target::Aim::HighArc}; },
            [](Lesson& lesson) { lesson.slides[0].part<Wall>() = Wall{10, 9}; },
            [](Lesson& lesson) { lesson.slides[0].scenario.surfaces << Points{{5, 0}, {5, 20}}; },
            [](Lesson& lesson) {
                lesson.slides[0].part<Measurements>() = Measurements{"data", {{0, 0, 0}, {1, 2, 3}}};
            },
            [](Lesson& lesson) { lesson.slides[0].title.prepend("1. "); },
            [](Lesson& lesson) { lesson.slides[0] = withNumbers(lesson.slides[0], {{"speed", 5}}); },
            [](Lesson& lesson) { lesson.slides.swapItemsAt(0, 1); },
            [](Lesson& lesson) { lesson.title = "Week 2"; }};
        for (const bool recorded : {false, true}) {
            Lesson edited = set;
            if (recorded)
                edited.record.assignments << assignmentOf(set, copy);
            for (const auto& edit : edits) {
                edit(edited);
                QCOMPARE(totalsIn(marksOf(*parseLesson(serializeLesson(edited)), files)),
                         "A 3/3, B 3/3, C 3/3, D 3/3, E 3/3");
            }
            edited.slides = blankLesson().slides;
            const ClassMarks marks = marksOf(edited, files);
            QCOMPARE(totalsIn(marks).count(recorded ? "3/3" : "1/1"), 5);
            QCOMPARE(marks.notes.filter("not marked").size(), recorded ? 0 : 2);
        }
    }

    /// With no record of the setting, a vote gets its right mark or none.
    void anUnrecordedVoteIsNotMarkedByAnotherQuestionsKey() {
        const auto totalAfter = [](const QString& fields, int choice, const std::function<void(Slide&)>& edit) {
            Lesson lesson = lessonOfSlides({R"("controls": ["gravity"], )" + fields.toUtf8()});
            HandIn work = startWork(studentsCopy(lesson), "A", {});
            work.attempts[0].choice = choice;
            edit(lesson.slides[0]);
            return totalsIn(marksOf(lesson, {fileOf(work)}));
        };
        // The range is 40.8 m.
        const QString tied = R"("question": "Over 38 m?",
            "choices": [{"text": "Yes", "right": true, "when": "range > 38 m"}, {"text": "No", "when": "otherwise"}])";
        const QString ticked =
            R"("question": "Over 38 m?", "choices": [{"text": "Yes", "right": true}, {"text": "No"}])";
        QCOMPARE(totalAfter(tied, 0,
                            [](Slide& slide) {
                                slide.question.text = "Over 95 m?";
                                slide.question.choices[0].when = "range > 95 m";
                            }),
                 "A 1/1");
        QCOMPARE(totalAfter(tied, 0,
                            [](Slide& slide) {
                                slide.part<Wall>() = Wall{10, 3};
                                slide.question.choices[0].when = "clears wall";
                            }),
                 "A 0/0");
        QCOMPARE(totalAfter(ticked, 0, [](Slide& slide) { slide.question.text = "Over 35 m?"; }), "A 1/1");
        QCOMPARE(totalAfter(ticked, 0,
                            [](Slide& slide) {
                                slide.question.text = "Over 95 m?";
                                std::swap(slide.question.choices[0].right, slide.question.choices[1].right);
                            }),
                 "A 0/0");
        const auto reverse = [](Slide& slide) { std::ranges::reverse(slide.question.choices); };
        QCOMPARE(totalAfter(R"("choices": [{"text": "$h$", "right": true}, {"text": "$H$"}])", 0, reverse), "A 1/1");
        QCOMPARE(totalAfter(R"("choices": [{"path": "true", "right": true}, {"path": "straight"}])", 0, reverse),
                 "A 1/1");
    }

    void aSlideWithAFitKeepsItsValuesInTheCopy() {
        const Lesson lesson = lessonOfSlides({R"("values": {"speed": 10, "angle": 45, "gravity": 5}, "asks": ["range"],
            "measurements": {"points": [[0, 0, 0], [1, 7, 4.5], [2, 14, 4], [2.5, 17.5, 2]]}, "fit": {})"});
        const Lesson copy = studentsCopy(lesson);
        HandIn work = startWork(copy, "A", {});
        work.attempts[0].answers = {"20 m"};
        QCOMPARE(totalsIn(marksOf(lesson, {fileOf(work)})), "A 1/1");
    }

    void theStudentsCopyMarksAllButTheVotes() {
        const Lesson copy = studentsCopy(lessonOfSlides({tiedRiver()}));
        const ClassMarks marks = marksOf(copy, {fileOf(riverWork(copy, "Al"))});
        QCOMPARE(totalsIn(marks), "Al 1/1");
        CHECK_MENTIONS(marks.notes.join(u' '), "The multiple-choice question on slide 1 is not marked");
    }

    void eachSettingIsAHomeworkOfItsOwn() {
        const Lesson lesson = lessonOfSlides({tiedRiver()});
        QVERIFY(studentsCopy(lesson).homework != studentsCopy(lesson).homework);
        const Lesson other = studentsCopy(lessonOfSlides({tiedRiver()}, "Week two"));
        CHECK_MENTIONS(marksOf(lesson, {fileOf(riverWork(other, "Al"))}).skipped.value(0).reason,
                       "another lesson, “Week two”");
    }

    void aStudentIsKnownByHerIdAndHerLaterWorkCounts() {
        const Lesson lesson = lessonOfSlides({tiedRiver()});
        const Lesson copy = studentsCopy(lesson);
        const HandIn first = riverWork(copy, "Sam");
        HandIn later = first;
        later.changed = first.changed.addSecs(60);
        later.attempts[0].answers = {""};
        const auto namesake = fileOf(riverWork(copy, "sam"), "z");
        for (const NamedFiles& files : {NamedFiles{fileOf(first, "a"), fileOf(later, "b"), namesake},
                                        NamedFiles{namesake, fileOf(later, "b"), fileOf(first, "a")}}) {
            const ClassMarks marks = marksOf(lesson, files);
            QCOMPARE(totalsIn(marks), "Sam 1/2, sam 2/2");
            CHECK_MENTIONS(marks.skipped.value(0).sentence(), "“a.handin” was skipped: Sam handed in more than once");
            CHECK_MENTIONS(marks.notes.join(u' '), "same name");
        }
    }

    void anAlteredHandInStandsOut() {
        Lesson lesson = lessonOfSlides({tiedRiver()});
        const Lesson copy = studentsCopy(lesson);
        Lesson easier = copy;
        easier.slides[0].question.asks = {"vx at t=0"};
        HandIn renamed = riverWork(copy, "Al");
        renamed.name = "Di";
        QVERIFY(renamed.attempts[0].numbers != startWork(copy, "Di", {}).attempts[0].numbers);
        const NamedFiles files{fileOf(riverWork(copy, "Al")), fileOf(riverWork(easier, "Cy")), fileOf(renamed),
                               fileOf(riverWork(copy, "Bo"))};
        const ClassMarks marks = marksOf(lesson, files);
        QVERIFY(marks.groups.size() == 3 && !marks.groups[0].altered && marks.groups[0].students.size() == 2);
        QVERIFY(marks.notes.filter("Cy.handin").size() == 1 && marks.notes.filter("Di.handin").size() == 1);
        CHECK_MENTIONS(QString(*encodeMarks(marks, "csv")), "hints,questions,altered\r\n\"Al\",1,1,2,2,0,1,0\r\n");
        // With a record, it needs no others to stand out from.
        lesson.record.assignments << assignmentOf(lesson, copy);
        QVERIFY(marksOf(lesson, {files[1]}).groups.at(0).altered && !marksOf(lesson, {files[0]}).groups.at(0).altered);
    }

    void columnsKeepTheLettersOfTheParts() {
        const Lesson lesson =
            lessonOfSlides({R"("asks": ["apex_height", "flight_time"], "choices": [{"text": "A", "right": true}])"});
        HandIn work = startWork(studentsCopy(lesson), "Al", {});
        work.attempts[0].answers = {"10.2 m", "1 s"};
        const ClassMarks marks = marksOf(lesson, {fileOf(work)});
        CHECK_MENTIONS(QString(*encodeMarks(marks, "csv")),
                       "name,q1vote,q1a,q1b,total,out_of,hints\r\n\"Al\",,1,0,1,3,0");
        QCOMPARE(marks.groups.at(0).items.at(1).number, "1(a)");
    }

    void everyReadyHomeworkCanBeMarkedWithEveryonesNumbers() {
        for (const Lesson& lesson : readyLessons()) {
            const Lesson copy = *parseLesson(*encodeLesson(studentsCopy(lesson)));
            NamedFiles files;
            for (const char* name : {"Al", "Bo", "Cy"}) {
                HandIn work = startWork(copy, name, {});
                for (int i = 0; i < copy.slides.size(); ++i) {
                    const QList<VoteOption>& choices = lesson.slides[i].question.choices;
                    Attempt& attempt = work.attempts[i];
                    attempt.choice =
                        choices.isEmpty()
                            ? -1
                            : static_cast<int>(std::ranges::find_if(choices, &VoteOption::right) - choices.begin());
                    for (const auto& [quantity, value, exact] :
                         viewModelOf(withNumbers(lesson.slides[i], attempt.numbers)).answers.asked)
                        attempt.answers << Format().fitted(value.value(), quantity.unit);
                }
                files << fileOf(work);
            }
            const ClassMarks marks = marksOf(lesson, files);
            QVERIFY2(totalsIn(marks).count(QString(" %1/%1").arg(marksToEarn(lesson))) == 3 && marks.notes.isEmpty(),
                     qPrintable(lesson.title + ": " + totalsIn(marks) + marks.notes.join(u' ')));
        }
    }

    /// Release 2.0 wrote the copy and drew the numbers. A and C rightly say that their ball falls short.
    void handInsOfFormatOneAreMarkedWithTheirOwnNumbers() {
        Lesson lesson = *parseLesson(testData("homework/format-1/lesson.arcwise"));
        const Lesson copy = *parseLesson(testData("homework/format-1/copy.arcwise"));
        const NamedFiles files = releasedHandIns("format-1", {"a", "b", "c", "d"});
        QCOMPARE(totalsIn(marksOf(*parseLesson(serializeLesson(copy)), files)),
                 "Student A 3/3, Student B 3/3, Student C 3/3, Student D 3/3");
        const ClassMarks ticked = marksOf(lesson, files);
        QCOMPARE(totalsIn(ticked), "Student A 4/4, Student B 5/5, Student C 4/4, Student D 5/5");
        CHECK_MENTIONS(ticked.notes.join(u' '), "not marked for 2 students");
        QCOMPARE(ticked.groups[0].students[0].work.hints(), 2);
        lesson.slides[0].question.choices[0].when = "range > 38";
        lesson.slides[0].question.choices[1].when = "otherwise";
        QCOMPARE(totalsIn(marksOf(lesson, files)).count("5/5"), 4);

        // One who finishes in this release is in the same group, and her earlier file is known for hers.
        HandIn finished = withQuestions(*parseHandIn(files[0].second), copy);
        finished.student = "new";
        finished.attempts[2].checked = true;
        const ClassMarks mixed = marksOf(lesson, files + NamedFiles{fileOf(finished, "finished")});
        QVERIFY(mixed.groups.size() == 1 && mixed.groups[0].students.size() == 4 && mixed.skipped.value(0).file == "a");
        lesson.slides[0].scenario = lesson.slides[0].scenario.with("speed", 21);
        CHECK_MENTIONS(marksOf(lesson, files).skipped.value(0).reason, "Mark it with the students' copy");
    }

    /// Release 2.0 gave these answers. It drew the bounciness after the parameters of the air.
    void aCopyOfFormatTwoKeepsItsOrderOfDrawing() {
        const Lesson copy = *parseLesson(testData("homework/format-1/bounces-in-air.arcwise"));
        for (const auto& [name, answer] : {std::pair{"Student A", 31.284895484}, {"Student D", 39.039782259}})
            CHECK_NEAR(
                viewModelOf(withNumbers(copy.slides[0], numbersFor(name, copy, 0))).answers.asked.at(0).value.value(),
                answer, 1e-7);
    }

    /// The answers are those that release 2.0 gave, on slides whose numbers are drawn by other rules today.
    void aCopyOfFormatTwoKeepsEveryStudentsNumbers() {
        const Lesson copy = *parseLesson(testData("homework/format-1/more-numbers.arcwise"));
        const QMap<QString, QList<double>> released{{"Student A", {4.165174443, 21.55258305, 18.65770992, 62.83185307}},
                                                    {"Student D", {11.40624327, 40.15526006, 7.413482678, 62.83185307}},
                                                    {"Student F", {50.63140597, 38.93141723, 21.37508995, 31.41592654}},
                                                    {"Student G", {3.038690483, 17.3028521, 15.55542221, 4.188790205}},
                                                    {"Student H", {92.11822505, 42.72745111, 10.4800056, 62.83185307}}};
        for (const auto& [name, answers] : released.asKeyValueRange())
            for (int i = 0; i < answers.size(); ++i)
                CHECK_NEAR(viewModelOf(withNumbers(copy.slides[i], numbersFor(name, copy, i)))
                               .answers.asked.at(0)
                               .value.value(),
                           answers[i], 1e-7);
    }

    void handInsOfFormatTwoOpenWhole() {
        const NamedFiles files = releasedHandIns("format-2", {"a"});
        QCOMPARE(QJsonDocument::fromJson(serializeHandIn(*parseHandIn(files[0].second))),
                 QJsonDocument::fromJson(files[0].second));
        const ClassMarks marks = marksOf(*parseLesson(testData("homework/format-2/lesson.arcwise")), files);
        QVERIFY(marks.notes.isEmpty() && marks.groups.at(0).setOn.isValid());
        QCOMPARE(totalsIn(marks), "Student A 4/5");
    }

    void badFilesAreNamedAndNamesStayText() {
        const Lesson lesson = lessonOfSlides({R"("asks": ["range"])"});
        const Lesson copy = studentsCopy(lesson);
        const auto wrongWork = [&](const QString& name) {
            HandIn work = startWork(copy, name, {});
            work.attempts[0].answers = {"1 m"};
            return serializeHandIn(work);
        };
        const ClassMarks marks =
            marksOf(lesson, {{"sly", wrongWork(QString("\x1b=HYPERLINK(\"x\"),1") + QChar(0x202e))},
                             {"forged", wrongWork("Cy").replace("{\"changed\"", "{\"total\":99,\"changed\"")},
                             {"cut", wrongWork("Ed").left(900)},
                             {"nameless", wrongWork("\x01")},
                             {"all.zip", *zipped({{"Fay/work.zip", *zipped({{"work.handin", wrongWork("Fay")}})},
                                                  {"Gil/homework.arcwise", serializeLesson(copy)}})}});
        QCOMPARE(*encodeMarks(marks, "csv"),
                 "\xef\xbb\xbfname,q1,total,out_of,hints\r\n\"'=HYPERLINK(\"\"x\"\"),1\",0,0,1,0\r\n"
                 "\"Cy\",0,0,1,0\r\n\"Fay\",0,0,1,0\r\n");
        QCOMPARE(marks.skipped.size(), 3);
        CHECK_MENTIONS(marks.skipped[0].reason, "damaged");
        CHECK_MENTIONS(marks.skipped[2].sentence(), "“all.zip/Gil/homework.arcwise” was skipped: it is a lesson");
    }

    void mutatedHandInsCrashNothing() {
        Random random(16);
        const Lesson lesson = lessonOfSlides({tiedRiver()});
        const QByteArray sound = serializeHandIn(riverWork(studentsCopy(lesson), "Al"));
        size_t marked = 0;
        for (int i = 0; i < 1500; ++i) {
            const ClassMarks marks = marksOf(lesson, {{"file", mutated(sound, random)}});
            QCOMPARE(std::ssize(marks.groups) + marks.skipped.size(), 1);
            QVERIFY(!encodeMarks(marks, "csv")->isEmpty());
            marked += marks.groups.size();
        }
        QVERIFY(marked > 30 && marked < 1400);
    }
};

static const bool markingAdded = addSuite<MarkingTest>("marking");

} // namespace arcwise

#include "marking_test.moc"
