// The 3D stages in the window.
#include "platform/optional_parts.h"
#include "platform/screen_picture.h"
#include "render/pages/export.h"
#include "support/driver.h"
#include "support/lettering.h"
#include "support/suite.h"
#include "views/stage/space_view.h"

#include <QLabel>
#include <QOpenGLContext>
#include <QScreen>

namespace arcwise {

/// Runs with Qt3D, with OpenGL switched off, and with Qt's plug-ins out of reach.
class SpaceTest : public QObject {
    Q_OBJECT
    QString written() const {
        QStringList texts;
        for (const Lettering& each : letteringOf(*m_view))
            texts << each.text;
        return texts.join(u' ');
    }

private slots:
    void initTestCase() {
        m_driver = std::make_unique<Driver>();
        const bool withoutRenderer = qEnvironmentVariableIsSet("ARCWISE_TEST_NO_RENDERER");
        if (withoutRenderer) {
            // OpenGL's own plug-in is loaded first.
            QOpenGLContext().create();
            QCoreApplication::setLibraryPaths({});
        }
        m_driver->selectModel("walker");
        m_view = &m_driver->find<SpaceView>();
        const bool withoutOpenGl = qEnvironmentVariable("QT_XCB_GL_INTEGRATION") == "none";
        m_hasEngine = engineWindow(*m_view) != nullptr;
        QCOMPARE(m_hasEngine, hasQt3D() && !withoutOpenGl && !withoutRenderer);
        QCOMPARE(written().contains("OpenGL 3.3"), hasQt3D() && withoutOpenGl);
        QCOMPARE(written().contains("Qt3D"), hasQt3D() && withoutRenderer);
    }

    void cleanupTestCase() { m_driver.reset(); }

    void theWalkerGoesWhereItIsSentFromAnyCamera() {
        // To the far side, across the date line, and over a pole.
        for (const auto& [lat, lon] : {std::pair{10.0, 20.0}, {-20.0, 160.0}, {15.0, -150.0}, {70.0, 35.0}}) {
            const Vec3 goal = globeDirection(lat, lon) * 5;
            const Vec3 from = figureAt(m_driver->workspace.playhead.timeline()).position;
            const Viewpoint now = m_view->camera().viewpoint;
            for (int half = 0; half < 2; ++half)
                drag({20, 20},
                     QPointF(20, 20) + QPointF(-std::remainder(lon + 15 - now.yaw, 360), lat - 10 - now.pitch) / 0.8);
            drag(m_view->camera().toPixel(goal), m_view->camera().toPixel(goal));
            QVERIFY(m_driver->workspace.playhead.isPlaying());
            m_driver->workspace.playhead.pause();
            m_driver->workspace.playhead.seek(kInfinity);
            const Body start = figureAt(0);
            QVERIFY(length(start.position - from) < 1e-4 && length(figureAt(kInfinity).position - goal) < 0.08);
            QVERIFY(dot(start.up, normalized(from)) > 0.9999 &&
                    dot(start.forward, normalized(goal - start.up * dot(goal, start.up))) > 0.999);
        }
    }

    void theDrawnSceneCanBeChosen() {
        if (!m_hasEngine)
            QSKIP("Only the drawn scene is available.");
        m_view->setShot(SpaceView::Shot::Usual);
        m_driver->run("choose:drawn");
        QVERIFY(!engineWindow(*m_view) && !written().contains("OpenGL") && Preferences::load().drawnSpace);
        QVERIFY(shareOf(m_view->grab().toImage(), Qt::white, 2) < 0.9);
        m_driver->run("choose:shaded");
        QVERIFY(QTest::qWaitForWindowExposed(engineWindow(*m_view)));
        Camera camera = m_view->camera();
        camera.size = {400, 300};
        const QColor sea =
            m_view->renderer()(m_driver->workspace.viewModel(), camera, 0, m_driver->workspace.look(), {400, 300})
                .pixelColor(camera.toPixel(globeDirection(-12, -15) * 5).toPoint());
        QVERIFY2(sea.blue() > sea.red() + 8, qPrintable(sea.name()));
        // Long enough for it to have been found blank, if it were.
        QTest::qWait(2500);
        if (qEnvironmentVariableIsSet("ARCWISE_TEST_NO_OPENGL_ON_SCREEN"))
            QTRY_VERIFY_WITH_TIMEOUT(!engineWindow(*m_view), 20'000);
        else
            QVERIFY2(engineWindow(*m_view) && !isProbeOnScreen(*m_view), qPrintable(written()));
    }

    void aViewThatShowsNothingFallsBack() {
        if (!engineWindow(*m_view) || !canCaptureScreen())
            QSKIP("Nothing can be seen to be blank.");
        m_driver->run("choose:drawn");
        {
            // A faulty driver leaves on the screen what lay there before.
            QLabel stale(nullptr, Qt::ToolTip);
            stale.setPixmap(m_view->grab());
            stale.setGeometry({m_view->mapToGlobal(QPoint()), m_view->size()});
            stale.show();
            m_driver->run("choose:shaded");
            QVERIFY(engineWindow(*m_view));
            // It waits for a drag to end.
            QTest::mousePress(engineWindow(*m_view), Qt::LeftButton, {}, {20, 20});
            QTest::qWait(2500);
            QVERIFY(engineWindow(*m_view));
            QTest::mouseRelease(engineWindow(*m_view), Qt::LeftButton, {}, {20, 20});
            QTRY_VERIFY_WITH_TIMEOUT(!engineWindow(*m_view), 20'000);
        }
        CHECK_MENTIONS(written(), "Using simple drawing");
        QVERIFY(shareOf(m_view->grab().toImage(), Qt::white, 2) < 0.9);
        m_driver->run("choose:drawn");
        m_driver->run("choose:shaded");
        QTest::qWait(500);
    }

    void aClickInMidWalkTurnsIt() {
        m_driver->run("reset");
        m_driver->workspace.playhead.seek(1.5);
        const Vec3 midway = figureAt(1.5).position;
        const QPointF pixel = m_view->camera().toPixel(globeDirection(-10, 0) * 5);
        drag(pixel, pixel);
        QVERIFY(length(figureAt(0).position - midway) < 1e-4 && figureAt(0).forward.y < 0);
    }

    void aCarriedWalkerKeepsFacingTheMark() {
        m_driver->run("reset");
        QTest::keyClick(&m_driver->find<QComboBox>("pointer"), Qt::Key_Down);
        const Camera camera = m_view->camera();
        drag(camera.toPixel(globeDirection(0, 0) * 5), camera.toPixel(globeDirection(-15, -30) * 5));
        const Body body = figureAt(m_driver->workspace.playhead.time());
        const Vec3 mark = globeDirection(40, 50);
        QVERIFY(length(body.position - globeDirection(-15, -30) * 5) < 0.1 &&
                dot(body.forward, normalized(mark - body.up * dot(mark, body.up))) > 0.9999);
    }

    void theArrowFliesIntoAClickedTarget() {
        m_driver->selectModel("arrow");
        const QPointF pixel = m_view->camera().toPixel({2, 0, 6});
        drag(pixel, pixel);
        QVERIFY(length(figureAt(kInfinity).position - Vec3{2, 4, 6}) < 0.4);
        const State state = m_driver->workspace.viewModel().answers.run->motion.at(0.4);
        CHECK_NEAR(dot(figureAt(0.4).forward, normalized(state.velocity)), 1, 1e-12);
        const Handle top = m_view->handles().back();
        drag(m_view->placeOf(top), m_view->camera().toPixel(top.position - kUp * 2));
        CHECK_NEAR(m_driver->value("arc_height"), 4, 0.05);
    }

    void thePathIsWhereTheCameraSaysOnScreenAndInAnExport() {
        m_driver->selectModel("walker");
        const ViewModel& viewModel = m_driver->workspace.viewModel();
        const Theme& theme = *m_driver->workspace.look().theme;
        const auto check = [&](const QImage& image, Camera camera, QPointF offset) {
            const auto around = [&](Vec3 point) {
                return image.copy(QRect((camera.toPixel(point) + offset).toPoint() - QPoint(4, 4), QSize(9, 9)));
            };
            QVERIFY(shareOf(around(viewModel.stage.path[viewModel.stage.path.size() / 3]), theme.ink(), 70) > 0.08);
            const QColor sea = around(globeDirection(-12, -15) * 5).pixelColor(4, 4);
            QVERIFY2(sea.blue() > sea.red() + 8, qPrintable(sea.name()));
        };
        const auto onScreen = [&] {
            return m_view->screen()->grabWindow(0).toImage().copy({m_view->mapToGlobal(QPoint()), m_view->size()});
        };
        // The X server shows it in its own time.
        const auto isShown = [&] {
            const QPointF middle = m_view->camera().toPixel(viewModel.stage.path[viewModel.stage.path.size() / 3]);
            return shareOf(onScreen().copy(QRect(middle.toPoint() - QPoint(4, 4), QSize(9, 9))), theme.ink(), 70) >
                   0.08;
        };
        QTest::qWait(300);
        QTRY_VERIFY(isShown());
        check(onScreen(), m_view->camera(), {});
        const SpaceRenderer renderer = m_view->renderer();
        Camera large = m_view->camera();
        large.size = {2400, 1600};
        if (renderer)
            check(renderer(viewModel, large, 0, {&theme, 3}, {2400, 1600}), large, {});
        QVERIFY(
            shareOf(*renderImage(viewModel, {.view = FigureView::Page, .size = {700, 990}, .spaceRenderer = renderer}),
                    Qt::white) < 0.97);
    }

    void theFirstViewShowsTheWholeWalkAndTheWalker() {
        for (const char* walk : {"walker", "walker start_lat=36 start_lon=140 target_lat=38 target_lon=-122",
                                 "walker start_lat=-34 start_lon=151 target_lat=-33 target_lon=-71",
                                 "walker start_lat=0 start_lon=60 target_lat=10 target_lon=-60",
                                 "walker start_lat=-20 start_lon=5 target_lat=70 target_lon=0"})
            for (const QSizeF size : {QSizeF(450, 640), QSizeF(900, 380)}) {
                const ViewModel viewModel = viewModelOf(defaultSlide(scenarioOf(walk)));
                const Camera camera = Camera::framing(viewModel, size);
                for (const double t : evenGrid({0, viewModel.playback.duration}, 8)) {
                    const Body body = viewModel.stage.sceneAt(t).bodies.at(0);
                    QVERIFY2(dot(body.up, camera.eye() - body.position) > 0, walk);
                    QVERIFY2(QRectF({}, size)
                                 .adjusted(-30, 0, 30, 0)
                                 .contains(camera.toPixel(body.position + body.up * body.size)),
                             walk);
                }
            }
    }

    void theAxesAreNumberedAndOnlyTheHandleUnderThePointerIsNamed() {
        if (hasQt3D())
            m_driver->run("choose:drawn");
        m_driver->selectModel("walker");
        m_driver->run("reset");
        CHECK_MENTIONS(written(), "−30°");
        m_driver->selectModel("arrow");
        m_driver->run("reset");
        const auto hover = [&](QPointF at) {
            QTest::mouseMove(m_driver->window.windowHandle(), m_view->mapTo(&m_driver->window, at).toPoint());
        };
        hover({3, 3});
        for (const char* text : {"x (m)", "y (m)", "z (m)", "−10", " 10"})
            CHECK_MENTIONS(written(), text);
        QVERIFY2(!written().contains("Move the") && !written().contains("Arc height"), qPrintable(written()));
        hover(m_view->placeOf(m_view->handles().back()));
        QTRY_VERIFY(written().contains("Arc height") && !written().contains("Move the"));
        if (hasQt3D())
            m_driver->run("choose:shaded");
    }

    void theCameraGlidesToAnotherViewUnlessMotionIsReduced() {
        m_driver->selectModel("arrow");
        m_view->setShot(SpaceView::Shot::Usual);
        const double usual = m_view->camera().viewpoint.pitch;
        m_view->glideTo(SpaceView::Shot::Top);
        CHECK_NEAR(m_view->camera().viewpoint.pitch, usual, 1e-9);
        QTRY_COMPARE(m_view->camera().viewpoint.pitch, 90.0);
        m_driver->run("choose:reduce_motion");
        m_view->glideTo(SpaceView::Shot::Usual);
        QCOMPARE(m_view->camera().viewpoint.pitch, usual);
        m_driver->run("choose:reduce_motion");
    }

    void switchingModelsDoesNotLeak() {
        if (!residentMegabytes())
            QSKIP("This system does not tell a process's memory.");
        const auto cycle = [&](int count) {
            for (int i = 0; i < count; ++i)
                m_driver->selectModel(QStringList{"arrow", "projectile", "walker", "orbit"}[i % 4]);
            return *residentMegabytes();
        };
        const double before = cycle(12);
        const double growth = cycle(100) - before;
        QVERIFY2(before > 10 && growth < 30, qPrintable(exactNumber(growth)));
    }

private:
    Body figureAt(double t) const { return m_driver->workspace.viewModel().stage.sceneAt(t).bodies.at(0); }

    void drag(QPointF from, QPointF to) {
        QWindow* window = engineWindow(*m_view);
        if (!window)
            return Driver::drag(*m_view, from, to);
        QTest::mousePress(window, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(window, to.toPoint());
        QTest::mouseRelease(window, Qt::LeftButton, {}, to.toPoint());
        Driver::settle();
    }

    std::unique_ptr<Driver> m_driver;
    SpaceView* m_view = nullptr;
    bool m_hasEngine = false;
};

static const bool spaceAdded = addSuite<SpaceTest>("space");

} // namespace arcwise

#include "space_test.moc"
