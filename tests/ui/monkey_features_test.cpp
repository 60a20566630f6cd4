// The question editor, figures, graphs, write-ups, marks and practice under random events.
#include "base/files.h"
#include "lesson/features/fitted_path.h"
#include "lesson/features/writing_up.h"
#include "lesson/homework/assignment.h"
#include "lesson/marking/question_marker.h"
#include "platform/spoken.h"
#include "support/lessons.h"
#include "support/monkey.h"
#include "support/student.h"
#include "support/suite.h"
#include "tools/tool_panel.h"

#include <QApplication>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>

namespace arcwise {

/// Each test works one feature's controls at random, and compares what it shows with school formulas.
class MonkeyFeaturesTest : public QObject {
    Q_OBJECT

    /// With fewer, a test may reach no state that it can check.
    static int rounds() { return std::max(125, Monkey::rounds() / 20); }

    /// Empty unless the slide is a single flight over level ground.
    static std::optional<double> flightTime(const Slide& slide) {
        const auto value = [&](const char* id) { return slide.scenario.value(id); };
        if (slide.model().id != "projectile" || !slide.unknowns().isEmpty() || value("slope") != 0 ||
            value("ground") != 0 || value("gravity") <= 0 || value("height") < value("landing_height"))
            return {};
        const double up = value("speed") * std::sin(value("angle") * std::numbers::pi / 180) + value("launcher_vy");
        const double drop = value("height") - value("landing_height");
        return (up + std::sqrt(up * up + 2 * value("gravity") * drop)) / value("gravity");
    }

    static QString everythingShownIn(const QWidget& window) {
        QStringList texts;
        for (const QWidget* widget : window.findChildren<QWidget*>())
            if (const auto* view = dynamic_cast<const Spoken*>(widget); view && widget->isVisible())
                texts << view->spokenText();
        return texts.join(u'\n');
    }

    /// Returns how many parts it could check.
    static int checkKeysToFlightTime(const Slide& slide) {
        const std::optional<double> time = flightTime(slide);
        QuestionMarker marker(slide, {});
        int checked = 0;
        for (int i = 0; time > 0.01 && time < 999 && i < marker.parts().size(); ++i) {
            if (marker.parts()[i].kind != QuestionPart::Kind::Number ||
                marker.parts()[i].asks != QStringList{"flight_time"})
                continue;
            for (const double factor : {1.0, 1.2}) {
                Attempt attempt{.answers = QStringList(marker.parts().size())};
                attempt.answers[i] = QString::number(factor * *time, 'g', 4) + " s";
                [&] { QCOMPARE(marker.mark(attempt, {})[i].score, factor == 1 ? marker.parts()[i].marks : 0); }();
            }
            ++checked;
        }
        return checked;
    }

    QTemporaryDir m_folder;
    Monkey m_monkey;

private slots:
    void anEditedQuestionIsSavedWholeAndKeepsItsKey() {
        Driver driver;
        int checked = 0;
        for (int turn = 0; turn < rounds() / 12 && !QTest::currentTestFailed(); ++turn) {
            if (turn % 3 == 0)
                QVERIFY(!driver.document.open(lessonOfSlides({examCliff()})));
            driver.run("write_question");
            const QPointer<QWidget> editor(driver.find<QWidget>("question_undo").window());
            for (int round = 0; round < 12 && editor && editor->isVisible(); ++round)
                m_monkey.poke(*editor);
            if (editor && editor->isVisible()) {
                Monkey::dismissAllOver(*editor);
                driver.click("question_done");
            }
            Monkey::dismissAllOver(driver.window);
            QVERIFY(*parseLesson(serializeLesson(driver.document.lesson())) == driver.document.lesson());
            checked += checkKeysToFlightTime(driver.document.slide());
        }
        QVERIFY(checked > 0);
    }

    void noEditOfAFigureShowsAHiddenAnswer() {
        // The time of flight is 3.024 s, the range 55.55 m and the greatest height 12.77 m.
        const Lesson lesson = lessonOfSlides({R"("values": {"speed": 23, "angle": 37, "height": 3},
            "charts": ["y", "vy"], "asks": ["flight_time", "range"], "hidden": ["results", "derivation"])"});
        const QRegularExpression answers(R"((?<![\d.])(3\.02|55\.[56]|12\.[78]))");
        Driver driver;
        QVERIFY(!driver.document.open(lesson));
        driver.run("show_all");
        QVERIFY(everythingShownIn(driver.window).contains(answers));
        for (int round = 0; round < rounds() && !QTest::currentTestFailed(); ++round) {
            if (round % 60 == 0) {
                Monkey::dismissAllOver(driver.window);
                QVERIFY(!driver.document.open(lesson));
                driver.run("diagram");
            }
            if (!QApplication::activeModalWidget() && m_monkey.below(8) == 0)
                driver.run(m_monkey.anyOf({"new_chart", "edit_stage", "edit_runs", "diagram"}));
            const QString done = m_monkey.poke(*driver.window.findChild<ToolPanel*>());
            const QString shown = everythingShownIn(driver.window);
            QVERIFY2(!shown.contains(answers), qPrintable(done + u'\n' + shown));
        }
        Monkey::dismissAllOver(driver.window);
    }

    void aQuadraticHasTheRootsOfTheFormula() {
        Driver driver;
        int checked = 0;
        for (int round = 0; round < rounds() && !QTest::currentTestFailed(); ++round) {
            if (round % 25 == 0) {
                Monkey::dismissAllOver(driver.window);
                QVERIFY(!driver.document.open(blankLesson()));
                driver.selectModel("graph");
            }
            m_monkey.poke(driver.window);
            const Scenario& graph = driver.document.slide().scenario;
            const SharedRun run = driver.workspace.viewModel().answers.run;
            if (!run || !graph.model->isGraph() ||
                graph.model->origin.equationSet->equations != QStringList{"y = ax² + bx + c"})
                continue;
            const double a = graph.value("a");
            const double b = graph.value("b");
            const double discriminant = b * b - 4 * a * graph.value("c");
            if (a == 0 || std::abs(discriminant) < 1e-6 || std::abs(b / a) > 1e3)
                continue;
            QCOMPARE(run->result("root_2").has_value(), discriminant > 0);
            if (discriminant > 0)
                CHECK_NEAR(*run->result("root_2"), -b / (2 * a) + std::sqrt(discriminant) / (2 * std::abs(a)), 1e-6);
            ++checked;
        }
        Monkey::dismissAllOver(driver.window);
        QVERIFY(checked > rounds() / 10);
    }

    void aWriteUpThatDrawsNoRemarkGivesTheTrueGravity() {
        Measurements drop{"drop.csv", {}, false};
        for (int i = 0; i < 12; ++i)
            drop.points << Measured{0.05 * i, 0, 2 - 9.37 * squared(0.05 * i) / 2};
        Lesson lesson = blankLesson();
        placeMeasurements(lesson.slides[0], drop);
        lesson.slides[0].part<WriteUp>() = readyWriteUp();
        Driver driver;
        int checked = 0;
        for (int turn = 0; turn < rounds() / 20 && !QTest::currentTestFailed(); ++turn) {
            QVERIFY(!driver.document.open(lesson));
            driver.run("write_up");
            const QPointer<QWidget> window(driver.find<QWidget>("lab_tabs").window());
            QTest::keyClick(driver.find<QTabWidget>("lab_tabs").tabBar(), Qt::Key_Right);
            const auto textOf = [&](const char* name) {
                const QLabel* label = window->findChild<QLabel*>(name);
                return label->isVisible() ? label->text() : QString();
            };
            for (int round = 0; round < 20; ++round) {
                const QString done = m_monkey.poke(*window);
                if (!window || !window->isVisible())
                    break;
                if (!textOf("lab_result").startsWith("g = ") || !textOf("lab_hint").isEmpty())
                    continue;
                // A large uncertainty leaves fewer figures.
                static const QRegularExpression rounded(R"(^g = 9(\.37|\.4 | ±))");
                QVERIFY2(textOf("lab_result").contains(rounded), qPrintable(done + textOf("lab_result")));
                ++checked;
            }
            Monkey::dismissAllOver(driver.window);
            QVERIFY(std::ranges::equal(driver.document.lesson().slides[0].part<Measurements>()->points, drop.points, {},
                                       &Measured::y, &Measured::y));
        }
        QVERIFY(checked > 0);
    }

    void marksChangeOnlyWhenTheTeacherChangesThem() {
        Lesson lesson = lessonOfSlides({examCliff()});
        lesson.slides[0].question.ranges = NumberRanges{};
        QVERIFY(QDir(m_folder.path()).mkdir("in"));
        for (const auto& [name, range] : {std::pair{"Right", "95.4 m"}, {"Wrong", "12 m"}}) {
            HandIn work = startWork(studentsCopy(lesson), name, {});
            work.attempts[0].answers = {"4.16 s", range, "", "", "Spin is left out"};
            QVERIFY(!writeFile(m_folder.filePath(QString("in/%1.handin").arg(name)), serializeHandIn(work)));
        }
        int checked = 0;
        for (int turn = 0; turn < rounds() / 20 && !QTest::currentTestFailed(); ++turn) {
            Driver driver;
            QVERIFY(!driver.document.open(lesson));
            onDialogs({pressing("Add a folder"), choosingFile(m_folder.filePath("in"))});
            driver.run("mark");
            const QPointer<QWidget> window(driver.find<QTableWidget>("marks").window());
            for (int round = 0; round < 20; ++round) {
                m_monkey.poke(*window);
                if (!window || !window->isVisible())
                    break;
                const auto& table = *window->findChild<QTableWidget*>("marks");
                if (!driver.document.lesson().record.corrections.isEmpty())
                    continue;
                for (int row = 0; row < 2; ++row)
                    QCOMPARE(table.item(row, 1)->text().section(u',', 0, 0),
                             table.item(row, 0)->text() == "Right" ? "6" : "4");
                ++checked;
            }
            Monkey::dismissAllOver(driver.window);
        }
        QVERIFY(checked > 0);
    }

    void anExamQuestionIsMarkedRightlyWhateverSheDidBefore() {
        Lesson lesson = lessonOfSlides({examCliff()});
        lesson.rules.attempts = 9;
        QVERIFY(!saveLesson(studentsCopy(lesson), m_folder.filePath("copy.arcwise")));
        Driver driver;
        int checked = 0;
        for (int turn = 0; turn < rounds() / 15 && !QTest::currentTestFailed(); ++turn) {
            const Student student(driver, m_folder.filePath("copy.arcwise"), QString("Student %1").arg(turn));
            const double time = flightTime(student.window->workspace().document.slide()).value();
            const auto isOpen = [&] { return student.window && student.window->isVisible(); };
            for (int round = 0; round < 15 && isOpen(); ++round)
                m_monkey.poke(*student.window);
            if (!isOpen()) {
                Monkey::dismissAllOver(driver.window);
                continue;
            }
            Monkey::dismissAllOver(*student.window);
            auto& field = student.find<QLineEdit>("answer0");
            if (!field.isEnabled() || field.isReadOnly())
                continue;
            const bool right = turn % 2 == 0;
            QTest::keySequence(&field, QKeySequence::SelectAll);
            QTest::keyClicks(&field, QString::number(time * (right ? 1 : 1.1), 'f', 2) + " s");
            student.click("check");
            if (QWidget* question = QApplication::activeModalWidget(); question && question != student.window)
                pressing("Check anyway")(static_cast<QDialog&>(*question));
            const QString verdict = student.find<QLabel>("verdict0").text();
            // An entry that cannot be read holds up the whole check.
            if (!verdict.contains("/4"))
                continue;
            QVERIFY2(verdict.endsWith("Correct.") == right, qPrintable(verdict));
            ++checked;
        }
        QVERIFY(checked > 0);
    }

    void practiceLeavesTheOpenLessonAlone() {
        Driver driver;
        const Lesson before = driver.document.lesson();
        for (int turn = 0; turn < rounds() / 40 && !QTest::currentTestFailed(); ++turn) {
            driver.run("practice");
            driver.click("practise");
            const QPointer<QWidget> window(&driver.find<HomeworkWindow>());
            for (int round = 0; round < 40 && window && window->isVisible(); ++round)
                m_monkey.poke(*window);
            Monkey::dismissAllOver(driver.window);
            QVERIFY(driver.document.lesson() == before);
        }
    }
};

static const bool monkeyFeaturesAdded = addSuite<MonkeyFeaturesTest>("monkey_features");

} // namespace arcwise

#include "monkey_features_test.moc"
