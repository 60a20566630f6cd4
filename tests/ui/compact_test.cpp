// Phones and tablets: one panel at a time, and a finger in place of a mouse.
#include "homework/homework_window.h"
#include "lesson/file/lesson_file.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/homework/assignment.h"
#include "support/checks.h"
#include "support/driver.h"
#include "support/lettering.h"
#include "support/suite.h"
#include "views/panels/chart_view.h"
#include "views/panels/derivation_view.h"
#include "views/panels/parameter_panel.h"
#include "views/stage/stage_view.h"

#include <QMenuBar>
#include <QScrollBar>

namespace arcwise {
namespace {

constexpr QSize kPhone(360, 640);

void stroke(QWidget& widget, QPoint from, QPoint by) {
    static QPointingDevice* const screen = QTest::createTouchDevice();
    QWindow* window = widget.window()->windowHandle();
    from = widget.mapTo(widget.window(), from);
    QTest::touchEvent(window, screen).press(0, from);
    for (int i = 1; i <= 4 && !by.isNull(); ++i) {
        QTest::qWait(20);
        QTest::touchEvent(window, screen).move(0, from + by * i / 4);
    }
    QTest::qWait(by.isNull() ? 0 : 200);
    QTest::touchEvent(window, screen).release(0, from + by);
    Driver::settle();
}

QStringList sticksOut(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (widget->isVisible() && widget->window() == &window &&
            widget->mapTo(&window, QPoint(widget->width(), 0)).x() > window.width())
            faults << widget->metaObject()->className() + (u' ' + widget->objectName());
    return faults;
}

} // namespace

class CompactTest : public QObject {
    Q_OBJECT

private slots:
    void onePanelShowsAtATimeUntilThereIsRoom() {
        Driver driver;
        const auto shown = [&] {
            Driver::settle();
            QString letters;
            for (const auto& [view, letter] : {std::pair<QWidget*, char>{driver.window.findChild<StageView*>(), 's'},
                                               {driver.window.findChild<ChartView*>(), 'c'},
                                               {driver.window.findChild<DerivationView*>(), 'd'}})
                letters += view->isVisible() ? QString(letter) : QString();
            return letters;
        };
        for (const QSize size : {kPhone, QSize(820, 1000), QSize(740, 360)}) {
            driver.window.resize(size);
            QTRY_COMPARE(driver.window.centralWidget()->width(), size.width());
            for (const QString panel : {"charts", "derivation", "stage"}) {
                driver.click("front:" + panel);
                QCOMPARE(shown(), panel.left(1));
                QCOMPARE(sticksOut(driver.window) + faultsOfControls(driver.window), QStringList{});
            }
            const QRect stage(driver.find<StageView>().mapTo(&driver.window, QPoint()),
                              driver.find<StageView>().size());
            QCOMPARE(driver.slider("speed").mapTo(&driver.window, QPoint()).y() > stage.bottom(),
                     size.height() > size.width());
        }
        driver.run("tool:solve");
        QCOMPARE(shown(), "d");
        driver.window.resize(1366, 740);
        QTRY_COMPARE(shown(), "scd");
        QVERIFY(driver.window.menuBar()->isVisible() && driver.field("speed").height() < 30);
    }

    void everyReadySlideFitsAPhone() {
        Driver driver(kPhone);
        for (const bool presenting : {false, true}) {
            for (const Lesson& lesson : readyLessons()) {
                QVERIFY(!driver.document.open(lesson));
                for (int i = 0; i < lesson.slides.size(); ++i) {
                    driver.document.goToSlide(i);
                    driver.workspace.setMode(presenting ? Mode::Presenting : Mode::Exploring);
                    Driver::settle();
                    const QStringList faults = sticksOut(driver.window) + faultsOfControls(driver.window);
                    QVERIFY2(faults.isEmpty(), qPrintable(lesson.title + ": " + faults.join(", ")));
                }
            }
        }
    }

    void aFingerScrollsFromASliderWithoutMovingIt() {
        Driver driver(kPhone);
        QVERIFY(driver.slider("speed").height() >= 40);
        stroke(driver.slider("angle"), {20, 20}, {60, 3});
        const double angle = driver.value("angle");
        QVERIFY(angle != 45);
        driver.click("more");
        QScrollBar& bar = *driver.find<ParameterPanel>().verticalScrollBar();
        bar.setValue(0);
        stroke(driver.slider("angle"), {15, 20}, {4, -60});
        QTRY_VERIFY(bar.value() >= 40);
        QCOMPARE(driver.value("angle"), angle);
        stroke(driver.find<QAbstractButton>("front:charts"), {20, 20}, {});
        QVERIFY(driver.window.findChild<ChartView*>()->isVisible());
    }

    void workComesBackFromItsNote() {
        QJsonObject files;
        QJsonObject homework;
        {
            Driver driver(kPhone);
            QVERIFY(!driver.document.open(readyLessons().front()));
            driver.document.goToSlide(1);
            driver.run("pin");
            files = driver.window.files().note();
            onDialogs({[&](QDialog& window) { QTest::keyClicks(window.findChild<QLineEdit*>("name"), "A pupil\r"); }});
            emit driver.window.files().homeworkOpened(studentsCopy(readyLessons()[4]));
            driver.click("onwards");
            QTest::keyClicks(&driver.find<QLineEdit>("answer0"), "7 m/s");
            QCOMPARE(sticksOut(driver.find<HomeworkWindow>()), QStringList{});
            homework = driver.find<HomeworkWindow>().note();
        }
        Driver driver(kPhone);
        driver.window.files().resume(files);
        QVERIFY(driver.document.index() == 1 && driver.window.files().hasWorkToLose());
        QCOMPARE(driver.document.slide().pins.size(), readyLessons().front().slides[1].pins.size() + 1);
        HomeworkWindow::resume(homework, driver.workspace, &driver.window);
        QVERIFY(!driver.window.findChild<QLineEdit*>("answer0"));
        driver.click("continue0");
        QCOMPARE(driver.find<QLineEdit>("answer0").text(), "7 m/s");
    }
};

static const bool compactAdded = addSuite<CompactTest>("compact");

} // namespace arcwise

#include "compact_test.moc"
