// Writing and reading a slide's texts, and sketching under them.
#include "lesson/features/sketches.h"
#include "lesson/file/lesson_file.h"
#include "support/lettering.h"
#include "support/student.h"
#include "support/suite.h"
#include "views/panels/question_bar.h"
#include "views/stage/stage_view.h"

#include <QApplication>
#include <QScrollBar>

namespace arcwise {

class QuestionBarTest : public QObject {
    Q_OBJECT

private slots:
    void tabGoesFromTitleToQuestionToAnswer_data() {
        QTest::addColumn<bool>("withTool");
        QTest::newRow("with the slides tool") << true;
        QTest::newRow("without it") << false;
    }

    void tabGoesFromTitleToQuestionToAnswer() {
        const QFETCH(bool, withTool);
        Driver driver;
        QVERIFY(!driver.document.open({.slides = {blankLesson().slides[0], blankLesson().slides[0]}}));
        driver.document.goToSlide(1);
        if (withTool)
            driver.run("tool:slides");
        QTest::mouseClick(&driver.find<WordsView>("title"), Qt::LeftButton);
        for (const char* text : {"One", "Two", "Three"}) {
            QTest::keyClicks(QApplication::focusWidget(), text);
            driver.press(Qt::Key_Tab);
        }
        const Slide& slide = driver.document.lesson().slides[1];
        QCOMPARE((QStringList{slide.title, slide.question.text, slide.question.answer}),
                 (QStringList{"One", "Two", "Three"}));
        QVERIFY(qobject_cast<QAbstractButton*>(QApplication::focusWidget()));
        QVERIFY(driver.find<QuestionBar>().isAncestorOf(QApplication::focusWidget()));
    }

    void theSlidesControlsStayStillWhileTheQuestionGrows() {
        Driver driver;
        driver.openTool("slides");
        const auto place = [&] { return driver.find<QWidget>("ask_first").mapTo(&driver.window, QPoint()); };
        const QPoint before = place();
        QVERIFY(!driver.document.edit({}, [](Slide& slide) { slide.question.text = "One\nTwo\nThree\nFour"; }));
        QCOMPARE(place(), before);
        const int narrow = driver.find<QuestionBar>().width();
        driver.run("tool:slides");
        QVERIFY(driver.find<QuestionBar>().width() > narrow + 300);
    }

    void aLongTextIsWholeAndScrolls() {
        Driver driver;
        Lesson lesson = blankLesson();
        const QString text = QString("A ball is thrown. ").repeated(300) + "How far?";
        lesson.slides[0].title = text.right(200);
        lesson.slides[0].question.text = text;
        lesson.slides[0].question.choices = {{text.right(300), true}, {"No"}};
        QVERIFY(!driver.document.open(lesson));
        QCOMPARE(driver.find<WordsView>("title").text(), text.right(200));
        CHECK_MENTIONS(driver.find<QAbstractButton>("option:A").text(), "How far?");
        for (int presenting = 0; presenting < 2; ++presenting) {
            auto& question = driver.find<WordsView>("question");
            QCOMPARE(question.text(), text);
            auto* bar = question.parentWidget()->parentWidget()->findChild<QScrollBar*>();
            QTest::keyClick(bar, Qt::Key_End);
            QCOMPARE(question.visibleRegion().boundingRect().bottom(), question.rect().bottom());
            QVERIFY(question.height() >= question.heightForWidth(question.width()));
            QVERIFY(driver.find<StageView>().height() >= 130);
            driver.run("present");
        }
    }

    void everyKindOfLineBreakStartsALine() {
        Driver driver;
        for (const QString& mark : QStringList{"\n", "\r\n", "\r", "\v", QChar(0x2028), QChar(0x2029)}) {
            Lesson lesson = blankLesson();
            const QStringList lines{"Take g as 9.8", "(1) Find T.", "(2) Find R at 5", "-3", "That is all."};
            lesson.slides[0].question.text = lines.join(mark);
            QVERIFY(!driver.document.open(lesson));
            auto& question = driver.find<WordsView>("question");
            const std::vector<Lettering> written = letteringOf(question);
            QStringList shown;
            for (const Lettering& line : written)
                shown << line.text;
            QCOMPARE(shown, lines);
            QCOMPARE(faultsOf(written, question.rect()), QStringList{});
            // Exported pages use this.
            QCOMPARE(wrappedLines(lines.join(mark), question.font(), 1000), lines);
        }
    }

    void aStrokeMovesNothing_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("laptop") << QSize(1366, 740);
        QTest::newRow("phone") << QSize(360, 640);
    }

    void aStrokeMovesNothing() {
        const QFETCH(QSize, size);
        Driver driver(size);
        QVERIFY(!driver.document.open(sketchingLesson()));
        checkStrokeMovesNothing(driver.find<StageView>(), driver.find<QuestionBar>());
        QVERIFY(hasSketches(driver.document.slide()) && !driver.document.open(blankLesson()));
        const Student student(driver, homeworkFile(), QTest::currentDataTag());
        checkStrokeMovesNothing(student.find<StageView>(), student.find<QuestionBar>());
        QVERIFY(hasSketches(student.window->workspace().document.slide()));
    }

    void aStudentUndoesStrokesAndErasingUntilTheCheck() {
        Driver driver;
        const Student student(driver, homeworkFile(), "Ada");
        const auto strokes = [&] { return sketchOn(student.window->workspace().document.slide(), "stage").size(); };
        const auto pressUndo = [&] {
            student.window->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(student.window));
            QTest::keySequence(student.window->windowHandle(), QKeySequence::Undo);
        };
        for (const double y : {100, 120, 140})
            Driver::drag(student.find<StageView>(), {120, y}, {300, y});
        student.click("erase");
        QCOMPARE(strokes(), 0);
        QCOMPARE(QApplication::activeModalWidget(), student.window);
        student.click("undo_sketch");
        QCOMPARE(strokes(), 3);
        pressUndo();
        QCOMPARE(strokes(), 2);
        student.answer("40 m");
        pressUndo();
        QCOMPARE(strokes(), 2);
        QVERIFY(student.find<QWidget>("undo_sketch").isHidden() && student.find<QWidget>("erase").isHidden());
    }

private:
    static Lesson sketchingLesson() {
        Lesson lesson = blankLesson();
        lesson.slides[0].title = "A title that is long enough to need a second line if a button took some of its room";
        lesson.slides[0].question.asks = {"range"};
        lesson.slides[0].display.hidden = {"path", "results", "derivation"};
        return lesson;
    }

    QString homeworkFile() const {
        Lesson copy = sketchingLesson();
        copy.homework = "sketching";
        const QString path = m_folder.filePath("homework.arcwise");
        return saveLesson(copy, path) ? QString() : path;
    }

    static void checkStrokeMovesNothing(StageView& stage, const QuestionBar& bar) {
        const auto places = [&] {
            QList<QRect> rects;
            for (const QWidget* widget : bar.findChildren<QWidget*>() + QList<QWidget*>{&stage})
                if (widget->isVisible())
                    rects << QRect(widget->mapToGlobal(QPoint()), widget->size());
            return rects;
        };
        const QList<QRect> before = places();
        Driver::drag(stage, {100, 80}, {250, 80}, [&] { QCOMPARE(places(), before); });
        QCOMPARE(places(), before);
    }

    QTemporaryDir m_folder;
};

static const bool questionBarAdded = addSuite<QuestionBarTest>("question_bar");

} // namespace arcwise

#include "question_bar_test.moc"
