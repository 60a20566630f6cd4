// Writing a question with parts, trying it, doing it, marking it by hand, and practising.
#include "base/files.h"
#include "lesson/homework/assignment.h"
#include "lesson/slide/question_parts.h"
#include "support/lessons.h"
#include "support/student.h"
#include "support/suite.h"
#include "views/controls/words_view.h"
#include "views/panels/chart_view.h"

#include <QClipboard>
#include <QDirIterator>
#include <QMenu>
#include <QScrollArea>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>

namespace arcwise {

class ExamQuestionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void say(Driver& driver, const QString& number, const QString& meaning) {
        driver.click("number:" + number);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions())
            if (action->text() == meaning) {
                // Newer Qt ignores a click that the pointer has not travelled to.
                menu->setActiveAction(action);
                return QTest::keyClick(menu, Qt::Key_Return);
            }
        QFAIL(qPrintable(meaning));
    }

    static void paste(Driver& driver, const QString& text) {
        onDialogs({[](QDialog&) {}});
        driver.run("write_question");
        QGuiApplication::clipboard()->setText(text);
        QTest::keySequence(&driver.find<QPlainTextEdit>("stem"), QKeySequence::Paste);
    }

    static void retype(QWidget& field, const QString& text) {
        QTest::keySequence(&field, QKeySequence::SelectAll);
        QTest::keyClicks(&field, text);
    }

    static QStringList storedFiles() {
        QStringList files;
        for (QDirIterator each(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation), QDir::Files,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            if (const QString path = each.next(); path.contains("homework"))
                files << path;
        return files;
    }

    QString copyOf(const Lesson& lesson, const QString& name) const {
        const QString path = m_folder.filePath(name);
        return saveLesson(studentsCopy(lesson), path) ? QString() : path;
    }

    static Lesson fixedCliff(const HomeworkRules& rules = {}) {
        Lesson lesson = lessonOfSlides({examCliff()});
        lesson.slides[0].question.ranges = NumberRanges{};
        lesson.slides[0].question.parts[3].text += " Take upwards as positive.";
        lesson.rules = rules;
        return lesson;
    }

private slots:
    void aPastedQuestionIsFinishedByClicking() {
        Driver driver;
        paste(driver, "A stone is thrown horizontally at 15 m s-1 from a cliff 44.1 m high. Take g = 9.8 m s-2.\n"
                      "(a) Show that the time of flight is 3 s. [2]\n(b) Find its velocity after 2 s, in terms of i "
                      "and j. [3]\n(c) Explain one assumption. [1]");
        QTRY_VERIFY(driver.window.findChild<QLabel*>("question_faults")->text().contains("(b) Choose"));
        driver.choose("part_quantity1", "@vx vy");
        QTRY_VERIFY(driver.window.findChild<QLabel*>("question_faults")->text().contains("do not use “15 m s⁻¹”"));
        say(driver, "15 m s⁻¹", "Launch speed");
        say(driver, "44.1 m", "Height of the wall");
        driver.click("question_undo");
        say(driver, "44.1 m", "Launch height");
        say(driver, "9.8 m s⁻²", "Gravity");
        say(driver, "3 s", "The answer to this part");
        QTest::keyClicks(&driver.find<QLineEdit>("part_model2"), "No drag.\r");
        QTRY_VERIFY(driver.find<QScrollArea>("question_preview").accessibleDescription().contains("−19.6"));

        driver.find<QTabWidget>("question_tabs").setCurrentIndex(1);
        auto& numbers = driver.find<QTableWidget>("numbers");
        const auto enter = [&](int row, int column, const QString& text) {
            numbers.setCurrentCell(row, column);
            QTest::keyClick(&numbers, Qt::Key_F2);
            QWidget& editor = *numbers.viewport()->findChild<QLineEdit*>();
            retype(editor, text);
            QTest::keyClick(&editor, Qt::Key_Return);
            Driver::settle();
        };
        enter(0, 4, "0");
        CHECK_MENTIONS(driver.find<QLabel>("range_error").text(), "step must be positive");
        enter(0, 2, "30");
        enter(0, 3, "39 m/s");
        auto& versions = driver.find<QTableWidget>("versions");
        QTRY_VERIFY(versions.rowCount() == 10 && versions.item(1, 0)->text().startsWith(u'3'));

        const QStringList stored = storedFiles();
        onDialogs({[](QDialog&) {}});
        driver.click("try_as_student");
        QTest::keyClicks(&driver.find<QPlainTextEdit>("answer0"), "t = sqrt(2*44.1/9.8) = 3 s");
        QTest::keyClicks(&driver.find<QLineEdit>("answer1"), "(15i - 19.6j) m/s");
        QTest::keyClicks(&driver.find<QPlainTextEdit>("answer2"), "No air.");
        driver.click("check");
        QCOMPARE(driver.find<QLabel>("verdict0").text(), "2/2  Correct.");
        QCOMPARE(driver.find<QLabel>("verdict1").text(), "3/3  Correct.");
        CHECK_MENTIONS(driver.find<QLabel>("verdict2").text(), "teacher will mark");
        driver.click("hand_in");
        QVERIFY(storedFiles() == stored && !driver.document.isModified());
        onDialogs({[](QDialog&) {}});
        driver.click("try_as_student");
        QTest::keyClick(&driver.find<HomeworkWindow>(), Qt::Key_Escape);
        QVERIFY(!QApplication::activeModalWidget()->inherits("arcwise::HomeworkWindow"));

        driver.click("question_done");
        QCOMPARE(driver.find<WordsView>("parts").text().section(u'\n', 0, 0),
                 "(a) Show that the time of flight is 3.0 s.  [2]");
        QVERIFY(driver.document.viewModel().stage.notToScale && !driver.document.viewModel().answers.asked[1].value);
        // Opening it again changes nothing, and one step undoes it all.
        const Slide written = driver.document.slide();
        onDialogs({pressing("Done")});
        driver.run("write_question");
        QVERIFY(driver.document.slide() == written);
        driver.run("undo");
        QVERIFY(driver.document.slide().question.parts.isEmpty());
    }

    void aDraftIsNotLostByEscape() {
        Driver driver;
        paste(driver, "A ball. (a) Find the range. (b) Find the maximum height.");
        driver.click("part_remove0");
        onDialogs({reading("Discard the changes", "Cancel")});
        QTest::keyClick(&driver.find<QPlainTextEdit>("stem"), Qt::Key_Escape);
        driver.click("question_done");
        QCOMPARE(driver.document.slide().question.asks, QStringList{"apex_height"});
    }

    void aQuestionIsCopiedToAnotherLesson() {
        Driver driver;
        const Lesson lesson = lessonOfSlides({examCliff()});
        driver.document.open(lesson);
        driver.run("copy_slide");
        driver.document.open(lessonOfSlides({tiedRiver()}));
        driver.run("paste");
        QVERIFY(driver.document.lesson().slides.size() == 2 && driver.document.slide() == lesson.slides[0]);
    }

    void attemptsHintsAndWithheldSolutions() {
        Driver driver;
        const QString copy =
            copyOf(fixedCliff({.attempts = 2, .hintCost = 1, .withholdsSolutions = true}), "rules.arcwise");
        {
            const Student student(driver, copy, "Student");
            student.click("hint");
            onDialogs({reading("not answered every part", "Check anyway")});
            CHECK_MENTIONS(student.answer("9 s"), "0/4");
            CHECK_MENTIONS(student.find<QLabel>("guide").text(), "Attempts left: 1");
        }
        const Student student(driver, copy, "Student", "continue0");
        CHECK_MENTIONS(student.find<QLabel>("guide").text(), "Attempts left: 1");
        auto& chart = student.find<ChartView>();
        const QSizeF size = chart.size();
        Driver::drag(chart, {0.2 * size.width(), 0.75 * size.height()}, {0.85 * size.width(), 0.25 * size.height()});
        onDialogs({pressing("Check anyway")});
        QCOMPARE(student.answer("4.16 s"), "3/4  Correct. Marks taken off for hints: 1.");
        CHECK_MENTIONS(student.find<QLabel>("verdict3").text(), "gradient");
        QVERIFY(!student.find<QAbstractButton>("check").isEnabled());
        const ViewModel& shown = student.window->workspace().viewModel();
        QVERIFY(!shown.answers.asked[1].value && shown.charts[0].series.empty() && !shown.answers.run);
    }

    void splittingIntoPartsLeavesTheFocusOnTheFirstNumber() {
        Driver driver;
        driver.run("write_question");
        QTest::keyClicks(&driver.find<QPlainTextEdit>("stem"),
                         "It is thrown at 15 m/s. (a) Find the range. (b) Explain why.");
        driver.click("split");
        QTRY_VERIFY(driver.find<QWidget>("number:15 m/s").hasFocus());
    }

    void theTeacherMarksAnExplanationAndKeepsIt() {
        Driver driver;
        const QString path = m_folder.filePath("teacher.arcwise");
        QVERIFY(!saveLesson(fixedCliff(), path) && QDir(m_folder.path()).mkdir("in"));
        for (const char* name : {"One", "Two"}) {
            HandIn work = startWork(studentsCopy(fixedCliff()), name, {});
            work.attempts[0].answers = {"2.08 s", "", "", "", "Spin is left out"};
            QVERIFY(!writeFile(m_folder.filePath(QString("in/%1.handin").arg(name)), serializeHandIn(work)));
        }
        const auto openMarks = [&]() -> QTableWidget& {
            driver.window.files().open(path);
            onDialogs({pressing("Add a folder"), choosingFile(m_folder.filePath("in"))});
            driver.run("mark");
            return driver.find<QTableWidget>("marks");
        };
        QCOMPARE(openMarks().item(0, 7)->text(), "To mark: Spin is left out");
        driver.click("review_answer");
        const QString shown = driver.find<QScrollArea>("answer_view").accessibleDescription();
        QVERIFY(shown.contains("Spin is left out") && shown.contains("Drag is ignored."));
        retype(driver.find<QDoubleSpinBox>("own_mark"), "2");
        QTest::keyClicks(&driver.find<QPlainTextEdit>("comment"), "Good.");
        driver.click("save_and_next");
        CHECK_MENTIONS(driver.find<QScrollArea>("answer_view").accessibleDescription(), "Two");
        QTest::keyClick(&driver.find<QDoubleSpinBox>("own_mark"), Qt::Key_Return);
        pressing("Close")(*qobject_cast<QDialog*>(driver.find<QTableWidget>("marks").window()));
        QTRY_VERIFY(!driver.document.isModified());

        const QTableWidget& again = openMarks();
        QCOMPARE(again.item(0, 7)->text(), "2/2  Spin is left out (your mark)  [comment]");
        QVERIFY(again.item(0, 1)->text() == "2" && again.item(1, 1)->text() == "0");
        driver.find<QTableWidget>("marks").window()->findChild<QTabWidget*>()->setCurrentIndex(1);
        driver.click("mistakes_as_slides");
        QTRY_VERIFY(driver.document.lesson().title.startsWith("Common mistakes"));
    }

    void aStudentPractisesWithoutEnd() {
        Driver driver;
        const QStringList stored = storedFiles();
        driver.run("practice");
        driver.click("level");
        driver.click("practise");
        onDialogs({[](QDialog&) {}});
        const auto slide = [&] { return driver.find<HomeworkWindow>().workspace().document.slide(); };
        const Slide missed = slide();
        for (int attempt = 0; attempt < 2; ++attempt) {
            onDialogs({pressing("Check anyway")});
            driver.click("check");
        }
        CHECK_MENTIONS(driver.find<QLabel>("guide").text(), "0 of 1");
        QVERIFY(driver.find<HomeworkWindow>().workspace().viewModel().working.isSolution());
        driver.click("onwards");
        QVERIFY(slide().title == missed.title && slide().scenario != missed.scenario);
        driver.click("onwards");
        QVERIFY(slide().title != missed.title);
        driver.click("hand_in");
        QVERIFY(storedFiles() == stored && !driver.document.isModified());

        driver.run("practice");
        driver.click("as_lesson");
        QVERIFY(driver.document.lesson().slides.size() == 8 && driver.document.isModified());
    }
};

static const bool examQuestionsTestAdded = addSuite<ExamQuestionsTest>("exam_questions");

} // namespace arcwise

#include "exam_questions_test.moc"
