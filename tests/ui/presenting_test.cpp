// The stage in the teacher's hands: scenery, photographs, pens, keys and a second screen.
#include "lesson/features/scenery_choice.h"
#include "lesson/features/sketches.h"
#include "lesson/file/ready_lessons.h"
#include "support/driver.h"
#include "support/lettering.h"
#include "support/suite.h"
#include "views/panels/chart_view.h"
#include "views/panels/derivation_view.h"
#include "views/presenting/teacher_window.h"
#include "views/stage/space_view.h"
#include "views/stage/stage_view.h"

#include <QRegularExpression>
#include <QScreen>
#include <QTemporaryDir>

namespace arcwise {
namespace {

template <typename Widget>
bool isShown(Driver& driver) {
    Driver::settle();
    return std::ranges::any_of(driver.window.findChildren<Widget*>(), &QWidget::isVisible);
}

Lesson twoQuestions() {
    Slide first = withAllHidden(defaultSlide(scenarioOf("projectile")));
    first.notes = "Ask Sam first.";
    Slide second = withAllHidden(defaultSlide(scenarioOf("projectile speed=5")));
    second.title = "Smaller speed";
    return {.slides = {first, second}};
}

/// Written after the theme changes, so that nothing comes from a kept picture.
std::vector<Lettering> freshLettering(Driver& driver, QWidget& widget) {
    Look look = driver.workspace.look();
    look.theme = &themeNamed(look.theme->id == "light" ? "dark" : "light");
    driver.workspace.setLook(look);
    return letteringOf(widget);
}

} // namespace

class PresentingTest : public QObject {
    Q_OBJECT
private slots:
    void drawingASurfaceCannotInterruptAPresentation() {
        Driver driver;
        driver.run("present");
        driver.window.findChild<QAction*>("add:drawn")->trigger();
        QVERIFY(driver.workspace.isPresenting());
    }

    void graphPaperIsOneClickAway() {
        Driver driver;
        auto& stage = driver.find<StageView>();
        QVERIFY(shareOf(stage.grab().toImage(), Qt::white, 6) < 0.4);
        driver.click("paper");
        QVERIFY(shareOf(stage.grab().toImage(), Qt::white, 6) > 0.7 && !driver.document.isModified());
        driver.run("scenery:cliff");
        QVERIFY(shareOf(stage.grab().toImage(), Qt::white, 6) < 0.4 && driver.value("height") > 0);
    }

    void aPhotographIsScaledByTwoPoints() {
        const QTemporaryDir folder;
        QImage picture(800, 400, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        picture.save(folder.filePath("yard.png"));
        Driver driver;
        driver.run("scenery:photo");
        onDialogs({choosingFile(folder.filePath("yard.png"))});
        driver.click("choose_photo");
        auto& stage = driver.find<StageView>();
        QVERIFY(shareOf(stage.grab().toImage(), QColor(255, 127, 255)) > 0.2);
        // On to a tenth of the picture's width.
        const Photo before = *driver.document.slide().part<Photo>();
        for (const auto& [id, across] : {std::pair{"photo:0", 0.6}, {"photo:1", 0.7}})
            Driver::drag(stage, stage.placeOf(stage.handles().at(indexOf(stage.handles(), id))),
                         stage.map().toPixel(before.placeOf({across, 0.1})));
        driver.type("photo_distance", "3 m");
        CHECK_NEAR(driver.document.slide().part<Photo>()->width / 30, 1, 0.05);
        driver.click("photo_origin");
        CHECK_NEAR(driver.document.slide().part<Photo>()->corner.x / -18, 1, 0.05);
    }

    void aStrokeFromTheArrowsTipIsASketch() {
        Driver driver;
        QVERIFY(!driver.document.open(twoQuestions()));
        auto& stage = driver.find<StageView>();
        const QPointF tip = stage.placeOf(driver.workspace.viewModel().stage.scene.handles.at(0));
        Driver::drag(stage, tip, tip + QPointF(90, -20));
        QVERIFY(driver.value("speed") == 20 && driver.value("angle") == 45 && hasSketches(driver.document.slide()));
        QCOMPARE(driver.find<QAbstractButton>("erase").text(), "Erase the sketches");
    }

    void oneKeyFillsTheScreen() {
        Driver driver;
        driver.run("present");
        const auto shown = [&] {
            return std::array{isShown<StageView>(driver), isShown<ChartView>(driver), isShown<DerivationView>(driver)};
        };
        for (const auto& [key, panel] : {std::pair{Qt::Key_S, 0}, {Qt::Key_C, 1}, {Qt::Key_D, 2}}) {
            driver.press(key);
            QVERIFY(shown() == (std::array{panel == 0, panel == 1, panel == 2}));
        }
        QVERIFY(driver.find<DerivationView>().width() > 0.95 * driver.window.width());
        driver.press(Qt::Key_Escape);
        QVERIFY(shown() == (std::array{true, true, true}) && driver.workspace.isPresenting());
        driver.dragSlider("speed", 0.6);
        CHECK_NEAR(driver.value("speed"), 30, 0.05);

        const int size = driver.workspace.look().font(12).pixelSize();
        driver.press(QKeySequence("Ctrl+="));
        QVERIFY(driver.workspace.look().font(12).pixelSize() > size && Preferences::load().typeSize == 110);
        driver.press(QKeySequence("Ctrl+-"));
    }

    void theQuestionStaysWhateverFillsTheScreen() {
        Driver driver;
        QVERIFY(!driver.document.edit({}, [](Slide& slide) { slide.question.text = "How far does it go?"; }));
        driver.run("present");
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_C, Qt::Key_D}) {
            driver.press(key);
            QVERIFY(driver.workspace.filling() != Filling::None && driver.find<QWidget>("question").isVisible());
        }
    }

    void aPanelThatWasChosenEarlyFillsTheScreenOnceItIsRevealed() {
        Driver driver;
        QVERIFY(!driver.document.open(twoQuestions()));
        driver.run("present");
        driver.press(Qt::Key_D);
        QVERIFY(isShown<StageView>(driver));
        driver.run("show_all");
        QVERIFY(isShown<DerivationView>(driver) && !isShown<StageView>(driver));
    }

    void aStepsChartNeverCoversThePath() {
        int insets = 0;
        for (const char* scenario :
             {"projectile", "projectile angle=80", "projectile height=30 angle=10", "projectile angle=130"}) {
            Driver driver;
            QVERIFY(!driver.document.open({.slides = {defaultSlide(scenarioOf(scenario))}}));
            driver.run("present");
            driver.press(Qt::Key_S);
            auto& stage = driver.find<StageView>();
            const Points path = driver.workspace.viewModel().stage.path;
            for (int step = 0; step < std::ssize(driver.workspace.viewModel().working.steps); ++step) {
                driver.workspace.pointAtStep(step);
                insets += std::ranges::any_of(letteringOf(stage),
                                              [](const Lettering& each) { return each.text.contains("(s)"); })
                              ? 1
                              : 0;
                const QImage picture = stage.grab().toImage();
                for (size_t i = path.size() / 8; i < 7 * path.size() / 8; i += 1 + path.size() / 30) {
                    const QRect around(stage.map().toPixel(path[i]).toPoint() - QPoint(2, 2), QSize(5, 5));
                    QVERIFY2(shareOf(picture.copy(around), Qt::white, 12) < 0.9, scenario);
                }
            }
        }
        QVERIFY(insets > 0);
    }

    void chartsStandBesideATallThrow() {
        Driver driver;
        const auto isBeside = [&] {
            return driver.find<ChartView>().mapTo(&driver.window, QPoint()).x() >
                   driver.find<StageView>().mapTo(&driver.window, QPoint()).x() + 100;
        };
        QVERIFY(!isBeside());
        QVERIFY(!driver.document.open({.slides = {defaultSlide(scenarioOf("projectile angle=85"))}}));
        QVERIFY(isBeside());
    }

    void thePensWorkOverEverything() {
        Driver driver;
        driver.selectModel("walker");
        driver.run("present");
        const Slide before = driver.document.slide();
        const auto inked = [&] {
            QTest::qWait(60);
            return shareOf(driver.window.screen()->grabWindow(driver.window.winId()).toImage(),
                           driver.workspace.look().theme->warning, 3);
        };
        auto& space = driver.find<SpaceView>();
        if (qEnvironmentVariableIsSet("ARCWISE_TEST_NO_OPENGL_ON_SCREEN"))
            QTRY_VERIFY_WITH_TIMEOUT(!engineWindow(space), 20'000);
        const double bare = inked();
        driver.press(Qt::Key_P);
        QWindow* under = engineWindow(space) ? engineWindow(space) : driver.window.windowHandle();
        const QPoint from = under->mapFromGlobal(space.mapToGlobal(QPoint(20, 100)));
        QTest::mousePress(under, Qt::LeftButton, {}, from);
        QTest::mouseMove(under, from + QPoint(250, 0));
        QTest::mouseRelease(under, Qt::LeftButton, {}, from + QPoint(250, 0));
        const double once = inked();
        auto& steps = driver.find<DerivationView>();
        Driver::drag(steps, {20, 20}, {220, 20});
        QVERIFY(once > bare + 3e-4 && inked() > once + 3e-4 && driver.document.slide() == before);
        driver.click("highlighter");
        Driver::drag(steps, {20, 120}, {220, 120});
        QCOMPARE(driver.workspace.ink.strokes().size(), 3);
        driver.press(Qt::Key_E);
        Driver::drag(steps, {100, 5}, {100, 140});
        QCOMPARE(driver.workspace.ink.strokes().size(), 1);
        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.workspace.isPresenting() && driver.workspace.ink.strokes().isEmpty());
    }

    /// With two screens it opens by itself, and the class has the second.
    void theTeacherSeesNotesAnswerAndNextSlide() {
        Driver driver;
        QVERIFY(!driver.document.open(twoQuestions()));
        driver.run("present");
        const QList<QScreen*> screens = QGuiApplication::screens();
        QCOMPARE(screens.size(), std::max(1, qEnvironmentVariableIntValue("ARCWISE_TEST_SCREENS")));
        if (screens.size() == 1) {
            onDialogs({reading("the class will see", "Show them")});
            driver.run("teacher_window");
        }
        QTRY_COMPARE(driver.find<QPlainTextEdit>("notes").toPlainText(), "Ask Sam first.");
        CHECK_MENTIONS(driver.find<QLabel>("answer").text(), "40.8");
        CHECK_MENTIONS(driver.find<QLabel>("next_slide").text(), "Smaller speed");
        QVERIFY(driver.workspace.viewModel().answers.results.empty());
        if (screens.size() > 1) {
            QVERIFY(driver.window.screen() == screens[1] && driver.find<TeacherWindow>().screen() == screens[0]);
            driver.run("swap_screens");
            QVERIFY(driver.window.screen() == screens[0] && driver.find<TeacherWindow>().screen() == screens[1]);
        }
        driver.run("present");
        QVERIFY(!isShown<TeacherWindow>(driver));
    }

    void notesOnTheClassScreenAreAskedForAndClosedAlone() {
        if (QGuiApplication::screens().size() > 1)
            QSKIP("With two screens the notes have their own.");
        Driver driver;
        QVERIFY(!driver.document.open(twoQuestions()));
        driver.run("present");
        onDialogs({[](QDialog& box) { QTest::keyClick(box.focusWidget(), Qt::Key_Return); }});
        driver.run("teacher_window");
        QVERIFY(!isShown<TeacherWindow>(driver));
        for (const bool byKey : {true, false}) {
            onDialogs({pressing("Show them")});
            driver.run("teacher_window");
            QVERIFY(isShown<TeacherWindow>(driver));
            if (byKey)
                driver.press(Qt::Key_Escape);
            else
                driver.click("close_notes");
            QVERIFY(!isShown<TeacherWindow>(driver) && driver.workspace.isPresenting());
        }
    }

    void aCrowdedSlideStaysClear_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(950, 500), QSize(1024, 740), QSize(1366, 740)})
            QTest::addRow("%d", size.width()) << size;
    }

    void aCrowdedSlideStaysClear() {
        QFETCH(QSize, size);
        Driver driver(size);
        Slide slide = defaultSlide(scenarioOf("projectile"));
        slide.display.layers << "velocity" << "acceleration" << "components" << "strobe";
        QVERIFY(!driver.document.open({.slides = {slide}}));
        driver.workspace.playhead.seek(0.9);
        Driver::settle();
        QCOMPARE(faultsOfControls(driver.window).join(u'\n'), "");
        auto& stage = driver.find<StageView>();
        const QPolygonF path = stage.map().toPixels(driver.workspace.viewModel().stage.path);
        for (const Lettering& each : freshLettering(driver, stage))
            QVERIFY2(std::ranges::none_of(path, [&](QPointF point) { return each.rect.contains(point); }),
                     qPrintable(each.text));
        QVERIFY(stage.map().vectorScale(Unit::Speed) * 20 > 0.2 * std::min(stage.width(), stage.height()));

        slide.display.charts << "velocity" << "energy";
        for (int i = 0; i < kMostPins; ++i)
            slide.pins << Pin{slide.scenario.with("angle", 10 + 5 * i),
                              QString("Thrown by group %1 on the windy sports field on Tuesday").arg(i)};
        QVERIFY(!driver.document.open({.slides = {slide}}));
        Driver::settle();
        const auto ticksIn = [](const std::vector<Lettering>& written, const QRectF& strip) {
            return std::ranges::count_if(written, [&](const Lettering& each) {
                return strip.contains(each.rect.center()) && each.text.contains(QRegularExpression("^−?[\\d.]+$"));
            });
        };
        const auto hasTicks = [&](const std::vector<Lettering>& written, const QRectF& area) {
            return ticksIn(written, {area.bottomLeft() + QPointF(-4, 5), QSizeF(area.width() + 8, 18)}) >= 2 &&
                   ticksIn(written, {area.topLeft() - QPointF(36, 3), QSizeF(32, area.height() + 6)}) >= 2;
        };
        const std::vector<Lettering> onStage = freshLettering(driver, stage);
        QCOMPARE(faultsOf(onStage, stage.rect()).join(u'\n'), "");
        QVERIFY(hasTicks(onStage, stage.map().area));
        auto& charts = driver.find<ChartView>();
        const std::vector<Lettering> onCharts = freshLettering(driver, charts);
        QCOMPARE(faultsOf(onCharts, charts.rect()).join(u'\n'), "");
        for (const ChartFrame& frame : charts.frames())
            QVERIFY(hasTicks(onCharts, frame.area));

        onDialogs({[&](QDialog& dialog) {
            const QSize gallery = dialog.size();
            dialog.reject();
            QVERIFY(gallery.width() <= size.width() && gallery.height() <= size.height());
        }});
        driver.run("gallery");
    }
};

static const bool presentingAdded = addSuite<PresentingTest>("presenting");

} // namespace arcwise

#include "presenting_test.moc"
