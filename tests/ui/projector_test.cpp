// Every ready slide, as a projector shows it.
#include "lesson/file/ready_lessons.h"
#include "render/pages/figure.h"
#include "support/driver.h"
#include "support/lettering.h"
#include "support/suite.h"
#include "views/panels/derivation_view.h"
#include "views/stage/space_view.h"
#include "views/stage/stage_view.h"

#include <QRegularExpression>
#include <QScreen>

namespace arcwise {
namespace {

/// With ARCWISE_TEST_PICTURES set to a folder, each screen is saved there to be looked at.
void keepPicture(Driver& driver, const QString& name) {
    if (const QString folder = qEnvironmentVariable("ARCWISE_TEST_PICTURES"); !folder.isEmpty()) {
        QTest::qWait(30);
        driver.window.screen()->grabWindow(driver.window.winId()).save(folder + u'/' + name + ".png");
    }
}

std::vector<Lettering> letteringOfSpace(const SpaceView& view, const Workspace& workspace) {
    std::vector<Lettering> written;
    QImage canvas(view.size(), QImage::Format_RGB32);
    QPainter painter(&canvas);
    watchLettering([&](const Lettering& each) { written.push_back(each); });
    paintStage(painter, view.rect(), workspace.viewModel(), workspace.look(),
               {.time = workspace.playhead.time(), .camera = view.camera()});
    watchLettering({});
    return written;
}

QStringList faultsOnScreen(Driver& driver) {
    const double least = 0.025 * driver.window.height();
    QStringList faults = faultsOfControls(driver.window, least);
    // Other colours have every view paint afresh what it keeps.
    const Look look = driver.workspace.look();
    driver.workspace.setLook({&themeNamed(look.theme->id == "light" ? "dark" : "light"), look.scale});
    for (QWidget* widget : driver.window.findChildren<QWidget*>()) {
        const bool scrolls = qobject_cast<DerivationView*>(widget->parent()) != nullptr;
        if (!widget->isVisible() || widget->size().isEmpty() ||
            !(scrolls || QByteArray(widget->metaObject()->className()).startsWith("arcwise")))
            continue;
        const auto* space = qobject_cast<SpaceView*>(widget);
        faults << faultsOf(space ? letteringOfSpace(*space, driver.workspace) : letteringOf(*widget),
                           widget->rect().adjusted(0, scrolls ? -9999 : 0, 0, scrolls ? 9999 : 0), least);
    }
    driver.workspace.setLook(look);
    return faults;
}

/// Of the stage's width or height, whichever is more.
double shareFilled(Driver& driver) {
    const ViewModel& viewModel = driver.workspace.viewModel();
    const SceneView& stage = driver.find<SceneView>();
    const auto* space = qobject_cast<const SpaceView*>(&stage);
    const StageMap map = space ? StageMap() : static_cast<const StageView&>(stage).map();
    const Camera camera = space ? space->camera() : Camera();
    const auto pixelOf = [&](Vec3 point) { return space ? camera.toPixel(point) : map.toPixel(point); };
    QPolygonF action;
    for (const Mark& mark : viewModel.stage.scene.marks) {
        if (mark.shape == Shape::Sphere)
            for (const Vec3& side : {space ? space->camera().up() : kUp, space ? -space->camera().up() : -kUp})
                action << pixelOf(side * mark.size);
        // Unseen labels frame the edge of what is within reach, and the table, tree or train that takes part.
        if (mark.framed && (mark.shape == Shape::Line || mark.shape == Shape::Point || mark.points.size() > 8 ||
                            (mark.shape == Shape::Label && !mark.given)))
            for (const Vec3& point : mark.points)
                action << pixelOf(point);
    }
    if (viewModel.stage.scenery.target)
        action << pixelOf(*viewModel.stage.scenery.target);
    for (const QRectF& graph : {map.yGraph, map.xGraph})
        if (!graph.isEmpty())
            action << graph.topLeft() << graph.bottomRight();
    const QRectF seen = action.boundingRect() & stage.rect().toRectF().adjusted(-1, -1, 1, 1);
    const QRectF whole = seen.isEmpty() ? action.boundingRect() : seen;
    return std::max(whole.width() / stage.width(), whole.height() / stage.height());
}

} // namespace

class ProjectorTest : public QObject {
    Q_OBJECT
private slots:
    void readySlidesAreLargeAndClear_data() {
        QTest::addColumn<QSize>("screen");
        for (const QSize size : {QSize(1024, 768), QSize(1366, 768), QSize(1920, 1080)})
            QTest::addRow("%d", size.width()) << size;
    }

    void readySlidesAreLargeAndClear() {
        QFETCH(QSize, screen);
        Driver driver(screen);
        if (qEnvironmentVariableIsSet("ARCWISE_TEST_DARK"))
            driver.run("choose:dark");
        driver.run("present");
        driver.window.setGeometry({{0, 0}, screen});
        QTRY_COMPARE(driver.window.size(), screen);
        QStringList faults;
        int number = 0;
        for (const Lesson& lesson : readyLessons()) {
            QVERIFY(!driver.document.open(lesson));
            ++number;
            for (int i = 0; i < lesson.slides.size(); ++i) {
                const auto check = [&](const QString& state) {
                    Driver::settle();
                    const QString name = QString("%1-%2-%3-%4")
                                             .arg(screen.width())
                                             .arg(number, 2, 10, QChar(u'0'))
                                             .arg(i + 1)
                                             .arg(state);
                    keepPicture(driver, name);
                    if (const double share = shareFilled(driver); state != "hidden" && share < 0.6)
                        faults << QString("%1: fills %2").arg(name).arg(share);
                    for (const QString& fault : faultsOnScreen(driver))
                        faults << name + ": " + fault;
                };
                driver.document.goToSlide(i);
                check("hidden");
                const auto hidesAPicture = [&] {
                    return !driver.workspace.viewModel()
                                .reveals.hidden.filter(QRegularExpression("path|chart"))
                                .isEmpty();
                };
                while (hidesAPicture())
                    driver.document.step(true);
                driver.workspace.playhead.pause();
                driver.workspace.playhead.seek(0.6 * driver.workspace.playhead.timeline());
                check("moving");
                driver.document.revealAll();
                driver.workspace.playhead.seek(driver.workspace.playhead.timeline());
                check("revealed");
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

static const bool projectorAdded = addSuite<ProjectorTest>("projector");

} // namespace arcwise

#include "projector_test.moc"
