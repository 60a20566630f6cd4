// Sliders, handles and views in the window.
#include "model/working.h"
#include "platform/host.h"
#include "platform/optional_parts.h"
#include "render/charts/chart_notes.h"
#include "render/pages/export.h"
#include "support/driver.h"
#include "support/suite.h"
#include "tables/measurements.h"
#include "views/panels/chart_view.h"
#include "views/panels/comparison_view.h"
#include "views/panels/derivation_view.h"
#include "views/stage/stage_view.h"

#include <QAccessible>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QTableView>
#include <QTemporaryDir>

namespace arcwise {
namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

/// A bead at a steady speed, which the program has never heard of.
Model beadModel() {
    Model model;
    model.id = model.name = "bead";
    model.parameters = {{{"pace", "p", Unit::Speed, "Pace", Hue::Velocity, Axis::None, true}, 2, {0, 100}, {0, 10}}};
    model.channels = {
        {{"t", "t", Unit::Second, "Time"}, [](const State& state, const Values&) { return state.t; }},
        {{"way", "w", Unit::Metre, "Way"}, [](const State& state, const Values&) { return state.position.x; }}};
    model.results = {{"reach", "R", Unit::Metre, "Reach", Hue::Ink, Axis::None, true}};
    model.display.charts = {{"way", "Way", {"way"}, true}};
    model.solve = [](const Values& values) {
        return Motion{[pace = values[0]](double t) { return State{t, {pace * t}, {pace}}; },
                      3,
                      Ending::TimeLimit,
                      {},
                      {3 * values[0]}};
    };
    model.derive = [](const Run& run) {
        Working w(run);
        w.step("Reach", "Three seconds of it.");
        w.define(w.result(0), 3 * w.parameter(0));
        return w.finish();
    };
    model.display.scene = [](const Run&) { return Scene{}; };
    return model;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void aSliderMovesTheChartTheDerivationAndTheExport() {
        Driver driver;
        const QTemporaryDir folder;
        const auto exported = [&](const QString& name) {
            onDialogs({pressing("Save"), choosingFile(folder.filePath(name))});
            driver.run("export");
            return QImage(folder.filePath(name));
        };
        const QImage before = exported("before.png");
        driver.dragSlider("speed", 0.6, [&] {
            // Live, with the button still down.
            const double range = squared(driver.value("speed")) / 9.81;
            CHECK_NEAR(driver.value("speed"), 30, 0.02);
            QVERIFY(someChartEndsAt(range));
            CHECK_MENTIONS(driver.find<DerivationView>().text(-1, Markup::Text),
                           "= " + Format{}.result(range, Unit::Metre));
        });
        const QImage after = exported("after.png");
        QCOMPARE(after.size(), QSize(1600, 1000));
        QVERIFY(!before.isNull() && before != after);
        driver.run("undo");
        QCOMPARE(driver.value("speed"), 20);
        QVERIFY(!driver.document.history().canUndo());
        driver.run("redo");
        QVERIFY(driver.value("speed") > 29);
    }

    void theFirstPictureIsWhole() {
        QWidget window;
        window.setPalette(QPalette(Qt::green, Qt::green));
        window.resize(1201, 703);
        showMainWindow(window);
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const auto shown = [&] {
            return window.screen()->grabWindow(window.winId()).toImage().convertToFormat(QImage::Format_RGB32);
        };
        QImage green = shown();
        QVERIFY(green.width() >= 1201);
        green.fill(Qt::green);
        QTRY_COMPARE(shown(), green);
    }

    /// The views repaint as little as they can, and the first painting of a picture is not the one that is kept.
    void aDragLeavesOnTheScreenWhatAWholeRepaintShows() {
        const auto screenOf = [](Driver& driver, const QWidget& view) {
            Driver::settle();
            const QRect place(view.mapTo(&driver.window, QPoint()), view.size());
            return driver.window.screen()->grabWindow(driver.window.winId()).toImage().copy(place);
        };
        for (const char* id : {"projectile", "drag", "oscillator"}) {
            Driver driver;
            driver.selectModel(id);
            driver.run("pin");
            const QString control = driver.document.slide().shownControls().at(0);
            for (const double share : {0.9, 0.03, 0.5})
                driver.dragSlider(control, share, [&] {
                    for (QWidget* view : QList<QWidget*>{&driver.find<StageView>(), &driver.find<ChartView>(),
                                                         driver.find<DerivationView>().viewport()}) {
                        const QImage dragged = screenOf(driver, *view);
                        view->update();
                        QCOMPARE(dragged, screenOf(driver, *view));
                    }
                });
        }
    }

    void aTypedValueMayPassTheSliderButNotTheDomain() {
        Driver driver;
        driver.type("speed", "3240 km/h");
        QCOMPARE(driver.field("speed").text(), "900 m/s");
        driver.type("speed", "-3");
        QCOMPARE(driver.value("speed"), 900);
        const auto* error = driver.find<ParameterRow>("speed").findChild<QLabel*>();
        QVERIFY(error->isVisible());
        CHECK_MENTIONS(error->text(), "0 m/s to");
        driver.type("gravity", "0");
        CHECK_MENTIONS(driver.workspace.viewModel().findingsOn(Finding::Topic::Model).join(u' '), "never lands");
    }

    void aFartherThrowLooksFarther() {
        Driver driver;
        auto& stage = driver.find<StageView>();
        double previous = 0;
        for (const char* speed : {"10", "14.1", "20", "28.3", "40"}) {
            driver.type("speed", speed);
            const StageMap map = stage.map();
            const QPointF landing = map.toPixel(driver.workspace.viewModel().stage.path.back());
            QVERIFY2(landing.x() - map.toPixel({}).x() > previous + 5 && map.area.contains(landing), speed);
            previous = landing.x() - map.toPixel({}).x();
        }
    }

    void handlesWorkByMouseTouchAndKeys() {
        Driver driver;
        auto& stage = driver.find<StageView>();
        const auto place = [&](int handle) { return stage.placeOf(stage.handles().at(handle)); };
        const StageMap held = stage.map();
        Driver::drag(stage, place(0), held.tipOf({}, polar(25, 60), Unit::Speed),
                     [&] { QCOMPARE(stage.map().scale, held.scale); });
        CHECK_NEAR(driver.value("speed"), 25, 0.02);
        CHECK_NEAR(driver.value("angle"), 60, 0.02);

        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint from = stage.mapTo(&driver.window, place(1).toPoint());
        const double lift = 50 / stage.map().scale;
        QWindow* window = driver.window.windowHandle();
        QTest::touchEvent(window, screen.get()).press(0, from);
        QTest::touchEvent(window, screen.get()).move(0, from - QPoint(0, 50));
        QTest::touchEvent(window, screen.get()).release(0, from - QPoint(0, 50));
        CHECK_NEAR(driver.value("height"), lift, 0.03);

        driver.window.setFocus();
        stage.setFocus();
        driver.press(Qt::Key_Tab);
        driver.press(Qt::Key_Right);
        QVERIFY(driver.value("angle") < 60);
    }

    void theCursorReadsSlopesAndAreas() {
        Driver driver;
        driver.click("chart:area");
        auto& charts = driver.find<ChartView>();
        const ChartFrame frame = charts.frames().at(1);
        Driver::drag(charts, frame.area.center(), frame.toPixel({1, 2}));
        CHECK_NEAR(driver.workspace.playhead.time(), 1, 0.02);
        const std::vector<Chart>& shown = driver.workspace.viewModel().charts;
        CHECK_NEAR(slopeAt(shown.at(1).series[0], 1), std::sqrt(200) - 9.81, 1e-8);
        CHECK_NEAR(areaUntil(shown.at(2).series[1], 1), std::sqrt(200) - 4.905, 1e-12);
        driver.click("jump0");
        CHECK_NEAR(driver.workspace.playhead.time(), std::sqrt(200) / 9.81, 1e-12);
        driver.run("play");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.workspace.playhead.isPlaying(), 20'000);
        QCOMPARE(driver.workspace.playhead.time(), driver.workspace.viewModel().playback.duration);
    }

    void hoveringASymbolLightsItsSliderAndItsMark() {
        Driver driver;
        auto& derivation = driver.find<DerivationView>();
        QPoint spot;
        for (int i = 0; i < 100 * 100 && derivation.quantityAt(spot) != "gravity"; ++i)
            spot = {3 * (i % 100), 3 * (i / 100)};
        const QImage row = driver.find<ParameterRow>("gravity").grab().toImage();
        QTest::mouseMove(driver.window.windowHandle(), derivation.viewport()->mapTo(&driver.window, spot));
        QCOMPARE(driver.workspace.lit(), "gravity");
        QVERIFY(driver.find<ParameterRow>("gravity").grab().toImage() != row);
        QVERIFY(shareOf(driver.find<StageView>().grab().toImage(), driver.workspace.look().theme->colour(Hue::Force)) >
                1e-4);
    }

    void pinnedRunsShareOneClock() {
        Driver driver;
        driver.run("pin");
        driver.type("angle", "30");
        const ViewModel& viewModel = driver.workspace.viewModel();
        QCOMPARE(viewModel.stage.legend.at(0).label + "; " + viewModel.stage.legend.at(1).label, "θ = 30°; θ = 45°");
        QVERIFY(viewModel.stage.legend[0].dash != viewModel.stage.legend[1].dash);
        CHECK_NEAR(viewModel.playback.duration, 2 * std::sqrt(200) / 9.81, 1e-12);
    }

    void theComparisonGivesWayToAToolThatNeedsItsRoom() {
        Driver driver;
        driver.run("pin");
        driver.type("angle", "30");
        const auto& comparison = driver.find<ComparisonView>();
        for (const auto& [tool, shown] : {std::pair{"solve", true}, {"slides", false}, {"slides", true}}) {
            driver.run(QString("tool:") + tool);
            QTRY_COMPARE(comparison.isVisible(), shown);
        }
    }

    void theChartsLegendHasTheColoursOfTheirCurves() {
        Slide slide = defaultSlide(scenarioOf("projectile angle=45"));
        slide.pins << Pin{scenarioOf("projectile angle=30")};
        const QImage picture = *renderImage(viewModelOf(slide), {.view = FigureView::Charts, .size = {1600, 1000}});
        // The legend at the right, and the middle of the first chart.
        for (const QRect& part : {QRect(1440, 40, 160, 80), QRect(300, 300, 200, 400)})
            for (const Hue hue : {Hue::Ink, Hue::Velocity})
                QVERIFY(shareOf(picture.copy(part), themes()[0].colour(hue), 10) > 0.002);
    }

    void aTextbookProblemIsSolvedAndAdopted() {
        Driver driver;
        driver.type("speed", "35");
        driver.type("gravity", "9.8");
        driver.run("tool:solve");
        driver.choose("find0", "angle");
        driver.type("range", "75");
        QCOMPARE(driver.workspace.viewModel().findingsOn(Finding::Topic::Problem),
                 QStringList({"Solution: θ = 18.4°", "Solution: θ = 71.6°"}));
        CHECK_MENTIONS(driver.find<DerivationView>().text(-1, Markup::Text), "sin 2θ = 0.6");
        driver.click("adopt1");
        CHECK_NEAR(driver.document.slide().scenario.value("angle"), 71.56505117707799, 1e-9);
        QVERIFY(driver.slider("angle").isEnabled());
        driver.choose("find0", "speed");
        driver.run("reset");
        QVERIFY(driver.slider("speed").isEnabled());
    }

    void theImportPreviewOffersTheEncoding() {
        const QTemporaryDir folder;
        // 高度 and 時間 in Big5, which uchardet takes for Windows-1252 in so short a header.
        QVERIFY(!writeFile(folder.filePath("big5.csv"),
                           "\xb0\xaa\xab\xd7,\xae\xc9\xb6\xa1,x\n1,0,0\n4,1,5\n3,2,10\n2,3,15\n"));
        Driver driver;
        onDialogs({[](QDialog& dialog) {
            const auto heading = [&] {
                return dialog.findChild<QTableView*>()->model()->headerData(1, Qt::Horizontal).toString();
            };
            QVERIFY(heading() != "時間");
            QTest::keyClicks(dialog.findChild<QComboBox*>("encoding"), "BIG");
            QCOMPARE(heading(), "時間");
            QTest::keyClick(&dialog, Qt::Key_Return);
        }});
        driver.window.takeFile(folder.filePath("big5.csv"));
        QTRY_VERIFY((Driver::settle(), driver.document.slide().part<Measurements>()));
        QVERIFY(driver.document.slide().part<Measurements>()->points[1] == (Measured{1, 5, 4}));
    }

    void aModelOnlyATestKnowsPassesThroughEveryView() {
        const Model bead = beadModel();
        Driver driver;
        QVERIFY(!driver.document.open({.slides = {defaultSlide(defaultScenario(bead))}}));
        driver.type("pace", "7");
        QVERIFY(someChartEndsAt(21));
        CHECK_MENTIONS(driver.find<DerivationView>().text(0, Markup::Text), "R = 3p = 3 × 7 = 21.0 m");
        QVERIFY(shareOf(*renderImage(driver.document.figure(), {.view = FigureView::Page, .size = {400, 560}}),
                        Qt::white) < 0.995);
    }

    void aClickAfterEnterSelectsTheValueAgain() {
        Driver driver;
        auto& field = *driver.find<ParameterRow>("angle").findChild<QLineEdit*>();
        for (const char* angle : {"30", "60"}) {
            QTest::mouseClick(&field, Qt::LeftButton);
            Driver::settle();
            QTest::keyClicks(&field, angle);
            QTest::keyClick(&field, Qt::Key_Return);
        }
        QCOMPARE(driver.value("angle"), 60.0);
    }

    void everyControlHasANameAndEveryPictureAText() {
        Driver driver;
        for (const char* tool : {"solve", "target", "sweep", "shortcut", "data", "slides"}) {
            driver.run(QString("tool:") + tool);
            for (QWidget* widget : driver.window.findChildren<QWidget*>())
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy())
                    QVERIFY2(!widget->accessibleName().isEmpty() ||
                                 !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                             widget->metaObject()->className());
        }
        const auto spoken = [](QWidget& view) {
            return QAccessible::queryAccessibleInterface(&view)->text(QAccessible::Description);
        };
        CHECK_MENTIONS(spoken(driver.find<ChartView>()), "as far as 10.2 metres at t = 1.44 seconds");
        CHECK_MENTIONS(spoken(driver.find<DerivationView>()), "line by line");
        CHECK_MENTIONS(spoken(driver.find<StageView>()), "R = 40.8 metres");
    }

    void tabVisitsEveryControlInReadingOrder() {
        Driver driver;
        QStringList names;
        for (int i = 0; i < 70; ++i) {
            driver.press(Qt::Key_Tab);
            names << driver.window.focusWidget()->accessibleName();
        }
        qsizetype previous = -1;
        for (const char* name : {"Model", "Export", "Launch speed", "Gravity", "Results", "Strobe", "Trajectory",
                                 "Charts", "Time", "Derivation"}) {
            QVERIFY2(names.indexOf(name) > previous, qPrintable(names.join(", ")));
            previous = names.indexOf(name);
        }
    }

    void textHasContrastInEveryTheme() {
        for (const Theme& theme : themes())
            for (const QColor& text :
                 QList<QColor>(theme.hues.begin(), theme.hues.end()) + QList{theme.accent, theme.warning})
                for (const QColor& behind : {theme.paper, theme.panel, theme.ground}) {
                    const auto [dark, light] = std::minmax({luminance(text), luminance(behind)});
                    QVERIFY2((light + 0.05) / (dark + 0.05) >= 4.5, qPrintable(theme.id + text.name() + behind.name()));
                    const auto [darker, lighter] = std::minmax({luminance(theme.outline()), luminance(behind)});
                    QVERIFY2((lighter + 0.05) / (darker + 0.05) >= 3, qPrintable(theme.id));
                }
    }

    void theLanguageChangesWithoutARestart() {
        Driver driver;
        driver.type("gravity", "0");
        driver.run("tool:sweep");
        for (const auto& [language, file, speed, note] : {std::tuple{"zh_CN", "文件", "初速", "落地"},
                                                          {"zh_TW", "檔案", "初速", "落地"},
                                                          {"en", "File", "Launch speed", "never lands"}}) {
            driver.run(QString("choose:") + language);
            CHECK_MENTIONS(driver.window.menuBar()->actions().at(0)->text(), file);
            CHECK_MENTIONS(driver.slider("speed").accessibleName(), speed);
            CHECK_MENTIONS(driver.workspace.viewModel().findingsOn(Finding::Topic::Model).join(u' '), note);
            QCOMPARE(driver.find<DerivationView>().text(0, Markup::Text).contains("gravity"),
                     language == QString("en"));
            QCOMPARE(driver.workspace.tool(), "sweep");
        }
        driver.run("undo");
        QCOMPARE(driver.value("gravity"), 9.81);
    }

    void aButtonsMenuOpensWithoutBlocking() {
        Driver driver;
        driver.click("presets");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().last()).center());
        QCOMPARE(driver.value("gravity"), 1.62);
        QVERIFY(driver.workspace.viewModel().stage.scenery.setting == Setting::Moon);
    }

    void whatABuildLeavesOutIsNotOffered() {
        Driver driver;
        QCOMPARE(driver.window.findChild<QAction*>("print") != nullptr, hasPrinting());
        onDialogs({[](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QComboBox*>("format")->findData("gif") >= 0, (ARCWISE_HAS_GIF == 1));
        }});
        driver.run("export");
    }

    void anIdleWindowPaintsNothing() {
        struct PaintCounter : QObject {
            int paints = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                paints += event->type() == QEvent::Paint ? 1 : 0;
                return false;
            }
        } counter;
        Driver driver;
        driver.dragSlider("angle", 0.9);
        QTest::qWait(200);
        qApp->installEventFilter(&counter);
        QTest::qWait(700);
        QCOMPARE(counter.paints, 0);
    }
};

static const bool windowAdded = addSuite<WindowTest>("window");

} // namespace arcwise

#include "window_test.moc"
