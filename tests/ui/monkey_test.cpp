// The window under random events.
#include "lesson/file/lesson_file.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/homework/assignment.h"
#include "platform/optional_parts.h"
#include "render/charts/chart_notes.h"
#include "support/driver.h"
#include "support/lab_hands.h"
#include "support/monkey.h"
#include "support/student.h"
#include "support/suite.h"
#include "tables/measurements.h"
#include "tools/tool_form.h"
#include "views/panels/chart_view.h"
#include "views/panels/derivation_view.h"
#include "views/panels/results_view.h"
#include "views/stage/scene_view.h"

#include <QApplication>
#include <QTemporaryDir>

namespace arcwise {

/// Thousands of random real events. After each, no view is stale, hidden results are still hidden, and a plain throw
/// has the flight time that school physics gives it.
class MonkeyTest : public QObject {
    Q_OBJECT
private slots:
    void nothingCrashesOrGoesStale() {
        Driver driver;
        const QTemporaryDir folder;
        const std::vector<Lesson> lessons = readyLessons();
        const int rounds = Monkey::rounds() * 7 / 10;
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            if (round % 125 == 124)
                QVERIFY(!driver.document.open(lessons[m_monkey.below(std::ssize(lessons))]));
            if (round % 200 == 199) {
                const QString path =
                    folder.filePath(QString::number(round) + QStringList{".png", ".svg", ".pdf"}[round % 3]);
                onDialogs({pressing("Save"), choosingFile(path)});
                driver.run("export");
                QVERIFY2(QFileInfo(path).size() > 1000,
                         qPrintable(path + " is not among " + QDir(folder.path()).entryList().join(u' ')));
            }
            // A motion may have no result to show.
            const bool wereShown =
                showsResults(driver) || !driver.workspace.viewModel().hides(RevealItem::Kind::Results);
            m_mayReveal = false;
            act(driver);
            QVERIFY2(wereShown || m_mayReveal || !showsResults(driver),
                     qPrintable(QString("round %1: ").arg(round) + driver.document.history().undoText() + u'\n' +
                                driver.find<ResultsView>().spokenText()));
            checkViews(driver);
            checkFlightTime(driver);
            if (round % 50 == 0)
                QVERIFY(*parseLesson(serializeLesson(driver.document.lesson())) == driver.document.lesson());
        }
        QVERIFY(m_flightsChecked > rounds / 100);
    }

    /// The tools, the equations, the search, presenting and the compact layout are reached like any other control.
    void anyControlMayBeWorkedAndAllIsUndone() {
        Driver driver;
        Document& document = driver.document;
        const std::vector<Lesson> lessons = readyLessons();
        Lesson begun = document.lesson();
        // Undo goes back only to the opening of a lesson, which may also happen while presenting.
        const QObject listener;
        connect(&document, &Document::opened, &listener, [&] { begun = document.lesson(); });
        QStringList done;
        for (int round = 0; round < Monkey::rounds() / 5 && !QTest::currentTestFailed(); ++round) {
            if (m_monkey.below(40) == 0)
                driver.window.resize(std::array<QSize, 3>{{{1366, 740}, {760, 1000}, {380, 700}}}[m_monkey.below(3)]);
            done << (m_monkey.below(4) == 0 && !QApplication::activeModalWidget() ? m_monkey.command(driver.window)
                                                                                  : m_monkey.poke(driver.window));
            driver.workspace.playhead.pause();
            Driver::settle();
            if (!document.history().canUndo() && !driver.workspace.isPresenting())
                begun = document.lesson();
            checkViews(driver);
            checkFlightTime(driver);
            if (round % 50 < 49)
                continue;
            Monkey::dismissAllOver(driver.window);
            QVERIFY2(*parseLesson(serializeLesson(document.lesson())) == document.lesson(),
                     qPrintable(done.join(u'\n')));
            while (document.history().canUndo())
                document.history().undo();
            // Sharing gives the lesson its id and records the homework that was set. Undo keeps both.
            begun.record = document.lesson().record;
            QVERIFY2(driver.workspace.isPresenting() || document.lesson() == begun,
                     qPrintable(firstDifference(begun, document.lesson()) + done.join(u'\n')));
            begun = m_monkey.below(2) == 0 ? blankLesson() : lessons[m_monkey.below(std::ssize(lessons))];
            QVERIFY(!document.open(begun));
            driver.openTool(m_monkey.anyOf(idsOf(tools())));
            done.clear();
        }
        Monkey::dismissAllOver(driver.window);
    }

    void aStudentIsMarkedRightlyWhateverSheDidBefore() {
        const QTemporaryDir folder;
        Slide slide = defaultSlide(scenarioOf("projectile angle=25"));
        slide.question.asks = {"range"};
        QVERIFY(!saveLesson(studentsCopy({.slides = {slide}}), folder.filePath("copy.arcwise")));
        Driver driver;
        for (int turn = 0; turn < Monkey::rounds() / 200 && !QTest::currentTestFailed(); ++turn) {
            const Student student(driver, folder.filePath("copy.arcwise"), QString("Pupil %1").arg(turn));
            const double range =
                squared(student.given("speed")) * std::sin(student.given("angle") * std::numbers::pi / 90) / 9.81;
            const auto isOpen = [&] { return student.window && student.window->isVisible(); };
            for (int round = 0; round < 9 && isOpen(); ++round)
                m_monkey.poke(*student.window);
            // "Not you?" has opened another window for the next student.
            if (!isOpen()) {
                driver.find<HomeworkWindow>().close();
                continue;
            }
            Monkey::dismissAllOver(*student.window);
            // She may have spent her answer already.
            if (!student.find<QLineEdit>("answer0").isEnabled() || student.find<QLineEdit>("answer0").isReadOnly())
                continue;
            const bool right = turn % 2 == 0;
            const QString verdict = student.answer(QString::number(range * (right ? 1.005 : 1.02), 'f', 3) + " m");
            QVERIFY2((verdict == "Correct.") == right, qPrintable(verdict));
            ++m_answersChecked;
        }
        QVERIFY(m_answersChecked >= Monkey::rounds() / 1000);
    }

    void aClipIsMeasuredWithItsStickWhateverIsMoved() {
        if (!hasVideo())
            QSKIP("This build has no video.");
        const QTemporaryDir folder;
        const FilmedThrow shot;
        QCOMPARE(shot.encode(folder.filePath("throw.mp4"), "-preset ultrafast"), QString());
        const auto checkedEnough = [this] { return m_lengthsChecked > Monkey::rounds() / 200; };
        // An early event may remove the track and leave nothing to check, so a few more turns are allowed.
        const int turns = 1 + Monkey::rounds() / 5000;
        for (int turn = 0; turn < (checkedEnough() ? turns : turns + 3) && !QTest::currentTestFailed(); ++turn) {
            Driver driver;
            dropOn(driver, folder.filePath("throw.mp4"));
            const LabHands lab{driver};
            lab.measure(shot);
            QPointer<QWidget> window(lab.view.window());
            for (int round = 0; round < std::min(250, Monkey::rounds() / 20) && window; ++round) {
                m_monkey.poke(*window);
                checkMeasuredLength(driver.document.slide());
                if (!window || !window->isVisible()) {
                    // Undo may have taken the clip off the slide.
                    driver.document.slide().part<Film>() ? driver.run("video_lab")
                                                         : dropOn(driver, folder.filePath("throw.mp4"));
                    window = driver.find<ClipView>().window();
                }
            }
            Monkey::dismissAllOver(driver.window);
        }
        QVERIFY(checkedEnough());
    }

private:
    static QString firstDifference(const Lesson& before, const Lesson& after) {
        const QByteArray was = serializeLesson(before);
        const QByteArray is = serializeLesson(after);
        const qsizetype from = std::max<qsizetype>(0, std::ranges::mismatch(was, is).in1 - was.begin() - 40);
        return was.mid(from, 160) + "\nbecame\n" + is.mid(from, 160) + '\n';
    }

    /// Wherever the axes are, the flight's ends are as many stick lengths apart as they are in the picture.
    void checkMeasuredLength(const Slide& slide) {
        const std::optional<Film>& film = slide.part<Film>();
        if (!film || !film->stick || film->copies != 1 || !slide.part<Measurements>())
            return;
        QList<TrackPoint> flight = film->track;
        flight.removeIf([&](const TrackPoint& point) {
            return point.frame < film->flight.first || point.frame > film->flight.last;
        });
        // A point that was put almost where the one before it is reads as a repeated picture, and is left out.
        const auto stepTo = [&](qsizetype i) {
            return i > 0 ? length(film->track[i].pixel - film->track[i - 1].pixel) : 0;
        };
        for (qsizetype i = 1; i < film->track.size(); ++i)
            if (film->isInFlight(film->track[i]) && stepTo(i) <= stepTo(i - 1) / 5)
                return;
        const QList<Measured>& points = slide.part<Measurements>()->points;
        QCOMPARE(points.size(), flight.size());
        const Vec3 way = flight.last().pixel - flight.first().pixel;
        const Vec3 stick = (*film->stick)[1] - (*film->stick)[0];
        CHECK_NEAR(std::hypot(points.last().x - points.first().x, points.last().y - points.first().y) /
                       film->stickLength,
                   std::hypot(way.x, way.y) / std::hypot(stick.x, stick.y), 1e-4);
        ++m_lengthsChecked;
    }

    /// Only a reveal, the author's word, or a way to another slide may bring the results.
    QString noted(const QString& action) {
        m_mayReveal = action.contains(
            QRegularExpression("^(undo|redo|forwards|backwards|show_all|next|slide:|ask_first|hidden)"));
        return action;
    }

    /// A problem's givens may name some of them, so those do not count.
    static bool showsResults(Driver& driver) {
        const Slide& slide = driver.document.slide();
        const auto& view = *driver.window.findChild<ResultsView*>();
        const QList<Goal> goals = slide.part<Inverse>().value_or(Inverse{}).goals;
        return std::ranges::any_of(slide.model().results,
                                   [&](const Quantity& result) {
                                       return std::ranges::count(goals, result.id, &Goal::result) == 0 &&
                                              view.spokenText().contains(
                                                  QRegularExpression("(^|\n)" + result.label.text() + ": "));
                                   }) ||
               view.spokenText().contains(QRegularExpression("never lands|no figure to close"));
    }

    void checkFlightTime(Driver& driver) {
        const Slide& slide = driver.document.slide();
        const auto value = [&](const char* id) { return slide.scenario.value(id); };
        const double drop = value("height") - value("landing_height");
        if (!driver.window.findChild<ResultsView*>()->isVisible() || slide.model().id != "projectile" ||
            !slide.unknowns().isEmpty() || value("slope") != 0 || value("ground") != 0 ||
            !slide.scenario.surfaces.isEmpty() || value("gravity") == 0 || drop < 0 || !showsResults(driver))
            return;
        const double up = value("speed") * std::sin(value("angle") * std::numbers::pi / 180) + value("launcher_vy");
        const double time = (up + std::sqrt(up * up + 2 * value("gravity") * drop)) / value("gravity");
        if (time < 0.01 || time > 999)
            return;
        const QString shown = QRegularExpression("(?:^|\n)Time of flight: ([\\d.]+) s")
                                  .match(driver.find<ResultsView>().spokenText())
                                  .captured(1);
        CHECK_NEAR(shown.toDouble() / time, 1, 0.0051);
        ++m_flightsChecked;
    }

    void act(Driver& driver) {
        const int roll = m_monkey.below(21);
        auto* row = m_monkey.anyVisible<ParameterRow>(driver.window);
        auto* slider = row ? m_monkey.anyVisible<QSlider>(*row) : nullptr;
        auto& stage = driver.find<SceneView>();
        const std::vector<Handle> handles = stage.handles();
        const QPointF handle =
            handles.empty() ? QPointF() : stage.placeOf(handles[m_monkey.below(std::ssize(handles))]);
        if (roll < 4 && slider)
            QTest::mouseClick(slider, Qt::LeftButton, {}, m_monkey.anywhereIn(*slider).toPoint());
        else if (roll < 6 && row && row->parameter().choices.empty())
            driver.type(row->objectName(),
                        m_monkey.anyOf({"0", "1", "-90", "90", "1e8", "1e-6", "x", "2,5", "-40", "180", "12"}));
        else if (roll < 8)
            Driver::drag(stage,
                         std::isfinite(handle.x()) && QRectF(stage.rect()).contains(handle)
                             ? handle
                             : m_monkey.anywhereIn(stage),
                         m_monkey.anywhereIn(stage));
        else if (roll < 9)
            Driver::drag(stage, m_monkey.anywhereIn(stage), m_monkey.anywhereIn(stage));
        else if (roll < 13)
            driver.run(noted(m_monkey.anyOf({"undo", "undo", "redo", "pin", "unpin", "reset", "forwards", "backwards",
                                             "show_all", "step", "fit", "choose:feet", "choose:si"})));
        else if (roll == 13 && m_monkey.below(4) == 0)
            driver.openTool(noted(m_monkey.anyOf(idsOf(tools()))));
        else if (roll == 20 && driver.document.slide().model().abilities.launch)
            driver.run("add:" +
                       m_monkey.anyOf({"ball", "wall", "stairs", "observer", "bounce", "backspin", "scatter"}));
        else if (roll < 14)
            driver.selectModel(m_monkey.below(2) == 0 ? "projectile" : m_monkey.anyOf(modelIds()));
        else if (auto* box = m_monkey.anyVisible<QComboBox>(driver.window); box && roll < 16)
            QTest::keyClick(box, m_monkey.below(3) == 0 ? Qt::Key_Up : Qt::Key_Down);
        else if (auto* check = m_monkey.anyVisible<QCheckBox>(driver.window); check && roll < 17) {
            noted(check->objectName());
            QTest::mouseClick(check, Qt::LeftButton, {}, {6, check->height() / 2});
        } else if (auto* button = m_monkey.anyVisible<QAbstractButton>(driver.window);
                   button && button->objectName().contains(
                                 QRegularExpression("^(layer:|chart:|slide:|jump|adopt|more|tape|lock|next)")))
            driver.click(noted(button->objectName()));
        driver.workspace.playhead.pause();
        Driver::settle();
    }

    static void checkViews(Driver& driver) {
        const Document& document = driver.document;
        ViewModel fresh = filterSlide(document.revealed(), document.slide(),
                                      *solveSlide(Effort::All, document.slide(), document.format()), document.format());
        focusWorking(fresh, document.workingFocus());
        const QByteArray about = describe(document.slide().scenario).toUtf8();
        QVERIFY2(fresh.stage.path == document.viewModel().stage.path, about);
        // A compact window and a presented slide show only some of the views.
        if (!driver.window.findChild<DerivationView*>()->isVisible() ||
            !driver.window.findChild<ResultsView*>()->isVisible() ||
            !driver.window.findChild<ChartView*>()->isVisible())
            return;
        const QString derivation = driver.find<DerivationView>().text(-1, Markup::Text);
        QCOMPARE(derivation, print(fresh.working.steps, fresh.format, fresh.moment(driver.workspace.playhead.time()),
                                   Markup::Text));
        QVERIFY2(!(derivation + driver.find<ResultsView>().spokenText()).contains("—"), about + derivation.toUtf8());
        if (fresh.charts.empty() || fresh.charts[0].series.empty() || fresh.charts[0].series.back().samples.empty())
            return;
        const double last = fresh.charts[0].series.back().samples.back().y;
        const auto& charts = driver.find<ChartView>();
        if (std::isfinite(last))
            QVERIFY(
                someChartEndsAt(last / axisUnit({}, charts.frames()[0].y, fresh.charts[0].y.unit, fresh.format).size));
    }

    bool m_mayReveal = false;
    int m_flightsChecked = 0;
    int m_answersChecked = 0;
    int m_lengthsChecked = 0;
    Monkey m_monkey;
};

static const bool monkeyAdded = addSuite<MonkeyTest>("monkey");

} // namespace arcwise

#include "monkey_test.moc"
