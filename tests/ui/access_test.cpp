// Using the window without seeing it, and without a pointer.
#include "base/files.h"
#include "lesson/features/sketches.h"
#include "lesson/homework/assignment.h"
#include "models/typed/typed_model.h"
#include "platform/spoken.h"
#include "support/lessons.h"
#include "support/pitch.h"
#include "support/student.h"
#include "support/suite.h"
#include "tables/measurements.h"
#include "views/panels/chart_view.h"
#include "views/panels/derivation_view.h"
#include "views/panels/results_strip.h"
#include "views/stage/stage_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QToolTip>

namespace arcwise {

class AccessTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_heard;

    static void keys(const QList<Qt::Key>& sequence, int times = 1) {
        for (int i = 0; i < times; ++i)
            for (const Qt::Key key : sequence)
                QTest::keyClick(QApplication::focusWindow(), key);
        Driver::settle();
    }

    static void tabTo(const QWidget& wanted) {
        for (int i = 0; i < 80 && !wanted.hasFocus(); ++i)
            keys({Qt::Key_Tab});
        QVERIFY(wanted.hasFocus());
    }

private slots:
    void initTestCase() {
        // OpenAL then writes what it plays to a file.
        QVERIFY(!writeFile(m_folder.filePath("al.conf"),
                           "[general]\ndrivers=wave\nchannels=mono\nsample-type=int16\nfrequency=22050\n[wave]\nfile=" +
                               m_folder.filePath("heard.wav").toUtf8() + '\n'));
        qputenv("ALSOFT_CONF", m_folder.filePath("al.conf").toUtf8());
        watchAnnouncements([this](const QString& text) { m_heard << text; });
    }

    void init() { m_heard.clear(); }
    void cleanupTestCase() { watchAnnouncements({}); }

    void aChartIsHeardRisingAndFalling() {
        Driver driver;
        tabTo(driver.find<ChartView>());
        keys({Qt::Key_Down});
        QCOMPARE(m_heard.last(), "Vertical position against Time");
        QVERIFY(!QFile::exists(m_folder.filePath("heard.wav")));
        keys({Qt::Key_L});
        QTest::qWait(5000);
        const QByteArray file = *readFile(m_folder.filePath("heard.wav"), 5);
        const QByteArray data = file.mid(file.indexOf("data") + 8);
        std::span sound(reinterpret_cast<const std::int16_t*>(data.constData()), data.size() / 2);
        sound =
            sound.subspan(std::ranges::find_if(sound, [](int level) { return std::abs(level) > 200; }) - sound.begin());
        // The height is 4u(1 − u) of its greatest, and the pitch rises by two octaves from 220 Hz.
        for (const double share : {0.1, 0.25, 0.4, 0.6, 0.75, 0.9})
            CHECK_NEAR(pitchAt(sound, 22'050, 4 * share - 0.02), 220 * std::pow(4, 4 * share * (1 - share)), 0.04);
    }

    void eachStepOfALessonIsAnnounced() {
        Driver driver;
        QVERIFY(!driver.document.open(lessonOfSlides(
            {R"("title": "Up", "question": "Thrown at {speed}. How high?", "answer": "It rises {apex_height}.",
                "values": {"speed": 20, "angle": 90, "gravity": 10}, "asks": ["apex_height"],
                "hidden": ["path", "derivation", "results"])",
             R"("title": "Along", "question": "How far?")"})));
        QCOMPARE(m_heard, {"Slide 1: Up\nThrown at 20 metres per second. How high?"});
        driver.press(Qt::Key_PageDown);
        CHECK_MENTIONS(m_heard.last(), "straight up");
        QVERIFY2(!m_heard.last().contains("20"), qPrintable(m_heard.last()));
        driver.press(Qt::Key_PageUp);
        QCOMPARE(m_heard.last(), "Hidden again: Trajectory");
        m_heard.clear();
        int presses = 0;
        for (; driver.document.index() == 0; ++presses)
            driver.press(Qt::Key_PageDown);
        QCOMPARE(m_heard.size(), presses);
        QCOMPARE(m_heard.takeLast(), "Slide 2: Along\nHow far?");
        CHECK_MENTIONS(m_heard.takeLast(), "It rises 20.0 metres.");
        QCOMPARE(m_heard.filter("v squared equals u squared").size(), 1);
    }

    void aFunctionIsSteppedToItsRoots() {
        Driver driver;
        const EquationSet graph{.equations = {"y = x² − 4"}, .kind = EquationSet::Kind::Graph};
        QVERIFY(!driver.document.open({.slides = {defaultSlide(*typedScenario(graph, {}))}}));
        tabTo(driver.find<StageView>());
        keys({Qt::Key_N}, 3);
        QCOMPARE(m_heard, (QStringList{"Root: x = −2, y = 0", "Minimum: x = 0, y = −4", "Root: x = 2, y = 0"}));
    }

    void aGivenChartIsReadNoMoreCloselyThanByEye() {
        Driver driver;
        QVERIFY(!driver.document.open(lessonOfSlides({R"("charts": ["y"], "hidden": ["results"])"})));
        tabTo(driver.find<ChartView>());
        driver.workspace.playhead.seek(0);
        keys({Qt::Key_N});
        // The highest point is at 1.44 s and 10.2 m.
        QCOMPARE(m_heard.last(), "Maximum: Read roughly from the axes: Time 1.4 seconds, Vertical position 10 metres");
    }

    void aGivenEquationIsRead() {
        Driver driver;
        const EquationSet graph{.equations = {"y = x² + 4x + 15"}, .kind = EquationSet::Kind::Graph};
        QVERIFY(!driver.document.open({.slides = {withAllHidden(defaultSlide(*typedScenario(graph, {})))}}));
        driver.run("present");
        CHECK_MENTIONS(driver.find<ResultsStrip>().spokenText(), "y = x² + 4x + 15");
    }

    void aLabsGraphAndResultAreSpoken() {
        Driver driver;
        QVERIFY(!driver.document.edit({}, [](Slide& slide) {
            slide.part<Measurements>().emplace();
            for (const double t : {0.0, 0.1, 0.2, 0.3, 0.4})
                slide.part<Measurements>()->points << Measured{t, t, 2 - 4.8 * t * t};
        }));
        driver.run("write_up");
        driver.find<QTabWidget>("lab_tabs").setCurrentIndex(1);
        CHECK_MENTIONS(dynamic_cast<Spoken&>(driver.find<QWidget>("lab_graph")).spokenText(),
                       "y (m): 2.00; 1.95; 1.81");
        auto& meaning = driver.find<QLineEdit>("lab_meaning");
        meaning.selectAll();
        QTest::keyClicks(&meaning, "-g/4\r");
        QTRY_VERIFY(m_heard.join(u' ').contains("g = 19.20") && m_heard.join(u' ').contains("does not match"));
    }

    void thePresentersPenDrawsAndErasesByKeyboard() {
        Driver driver;
        driver.run("present");
        const auto arrows = [&](Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
            for (int i = 0; i < times; ++i)
                QTest::keyClick(driver.window.windowHandle(), key, modifiers | Qt::ControlModifier);
        };
        driver.press(Qt::Key_P);
        arrows(Qt::Key_Up, {}, 6);
        QVERIFY(driver.workspace.ink.strokes().isEmpty());
        arrows(Qt::Key_Right, Qt::ShiftModifier, 12);
        arrows(Qt::Key_Down, Qt::ShiftModifier, 3);
        QCOMPARE(driver.workspace.ink.strokes().size(), 1);
        const QRectF bounds = driver.workspace.ink.strokes()[0].points.boundingRect();
        CHECK_NEAR(bounds.top(), 0.4, 1e-9);
        CHECK_NEAR(bounds.width(), 0.2, 1e-9);
        CHECK_NEAR(bounds.height(), 0.05, 1e-9);
        driver.press(Qt::Key_E);
        arrows(Qt::Key_Up, Qt::ShiftModifier, 1);
        QVERIFY(driver.workspace.ink.strokes().isEmpty());
    }

    void aToolTipStaysUnderThePointerAndEscapeClosesIt() {
        Driver driver;
        auto& button = driver.find<QAbstractButton>("pin");
        const auto showTip = [&] {
            const QPoint middle = button.rect().center();
            QCursor::setPos(button.mapToGlobal(middle));
            QTest::qWait(100);
            QHelpEvent request(QEvent::ToolTip, middle, button.mapToGlobal(middle));
            QApplication::sendEvent(&button, &request);
            QTest::qWait(100);
            QVERIFY(QToolTip::isVisible());
        };
        showTip();
        for (const QWidget* tip : QApplication::topLevelWidgets())
            if (tip->isVisible() && tip->windowType() == Qt::ToolTip)
                QCursor::setPos(tip->geometry().bottomRight() - QPoint(4, 4));
        QTest::qWait(800);
        QVERIFY(QToolTip::isVisible());
        QCursor::setPos(driver.window.geometry().center());
        QTRY_VERIFY(!QToolTip::isVisible());
        showTip();
        keys({Qt::Key_Escape});
        QVERIFY(!QToolTip::isVisible());
    }

    void aCurveIsSteppedAlongWithItsValuesSpoken() {
        Driver driver;
        driver.type("gravity", "10");
        driver.type("angle", "30");
        driver.workspace.playhead.seek(0);
        tabTo(driver.find<ChartView>());
        keys({Qt::Key_Down, Qt::Key_N});
        QCOMPARE(m_heard.last(), "Maximum: Time 1.00 seconds, Vertical position 5.00 metres");
        keys({Qt::Key_N});
        QCOMPARE(m_heard.last(), "Root: Time 2.00 seconds, Vertical position 0 metres");
        keys({Qt::Key_Left});
        QVERIFY(driver.workspace.playhead.time() < 2 && m_heard.last().startsWith("Time 1.9"));
    }

    void aSliderSpeaksItsValueAndTheMotionOnceAtRest() {
        Driver driver;
        driver.type("angle", "30");
        tabTo(driver.slider("speed"));
        m_heard.clear();
        keys({Qt::Key_Right}, 6);
        QAccessibleInterface* slider = QAccessible::queryAccessibleInterface(&driver.slider("speed"));
        QCOMPARE(slider->valueInterface()->currentValue().toDouble(), driver.value("speed"));
        CHECK_MENTIONS(slider->text(QAccessible::Value), "metres per second");
        QTRY_COMPARE(m_heard.size(), 1);
        CHECK_MENTIONS(m_heard[0],
                       QString("lands at x = %1 metres").arg(levelRange(driver.document.slide().scenario), 0, 'f', 1));
    }

    void aDerivationIsReadLineByLine() {
        Driver driver;
        tabTo(driver.find<DerivationView>());
        m_heard.clear();
        keys({Qt::Key_Down}, 3);
        QVERIFY(m_heard.size() == 3 && m_heard[0].startsWith("1. "));
        CHECK_MENTIONS(m_heard.join(u' '), "equals");
        keys({Qt::Key_Up});
        QCOMPARE(m_heard[3], m_heard[1]);
    }

    void aSketchIsDrawnAndMarkedByKeyboard() {
        const QString copy = m_folder.filePath("sketch.arcwise");
        QVERIFY(!saveLesson(studentsCopy(lessonOfSlides({R"("question": "A ball is thrown.", "ranges": {},
            "parts": [{"kind": "sketch", "text": "Sketch its height.", "marks": 2, "picture": "y"}])"})),
                            copy));
        Driver driver;
        const Student student(driver, copy, "Ada");
        QCOMPARE(QApplication::focusWidget()->objectName(), "question");
        tabTo(student.find<ChartView>());
        CHECK_MENTIONS(student.find<ChartView>().keyHelp(), "press Enter");
        keys({Qt::Key_Return});
        keys({Qt::Key_Right, Qt::Key_Up}, 6);
        keys({Qt::Key_Return, Qt::Key_Up, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Down});
        keys({Qt::Key_Right, Qt::Key_Down}, 6);
        keys({Qt::Key_Return});
        CHECK_MENTIONS(m_heard.last(), "Vertical position 0 metres");
        QCOMPARE(sketchOn(student.window->workspace().document.slide(), "y").size(), 1);
        tabTo(student.find<QAbstractButton>("check"));
        keys({Qt::Key_Space});
        CHECK_MENTIONS(m_heard.last(), "2/2 Correct.");
    }

    void aSurfaceIsDrawnAndAPointLeftOutByKeyboard() {
        Driver driver;
        QVERIFY(!driver.document.edit("Measure", [](Slide& slide) {
            slide.part<Measurements>() = Measurements{.points = {{0, 0, 0}, {1, 14, 9}, {2, 28, 8}}};
        }));
        tabTo(driver.find<StageView>());
        keys({Qt::Key_M, Qt::Key_M, Qt::Key_Delete});
        QVERIFY(!driver.document.slide().part<Measurements>()->points[1].used);
        CHECK_MENTIONS(m_heard.last(), "Point 2 of 3, excluded");
        driver.workspace.setMode(Mode::Drawing);
        keys({Qt::Key_Right}, 8);
        keys({Qt::Key_Return});
        keys({Qt::Key_Up}, 10);
        keys({Qt::Key_Return});
        const Points wall = driver.document.slide().scenario.surfaces.value(0);
        QVERIFY(wall.size() == 2 && wall[0].x == wall[1].x && wall[0].y == 0 && wall[1].y > 0);
    }

    void motionAndSingleKeysCanBeSwitchedOff() {
        Driver driver;
        driver.run("choose:reduce_motion");
        driver.run("choose:character_keys");
        QVERIFY(!driver.document.open({.slides = {withAllHidden(lessonOfSlides({tiedRiver()}).slides[0])}}));
        driver.run("show_all");
        QVERIFY(!driver.workspace.playhead.isPlaying() && driver.workspace.playhead.time() > 2.8);
        const double time = driver.workspace.playhead.time();
        driver.slider("speed").setFocus();
        keys({Qt::Key_Comma});
        QCOMPARE(driver.workspace.playhead.time(), time);
        driver.run("choose:reduce_motion");
        driver.run("choose:character_keys");
        keys({Qt::Key_Comma});
        QVERIFY(driver.workspace.playhead.time() < time);
    }
};

static const bool accessTestAdded = addSuite<AccessTest>("access");

} // namespace arcwise

#include "access_test.moc"
