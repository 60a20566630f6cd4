// The document by itself, in a program that cannot make widgets.
#include "analysis/sweep.h"
#include "lesson/features/probe.h"
#include "lesson/features/sketches.h"
#include "lesson/file/lesson_file.h"
#include "lesson/slide/edits.h"
#include "lesson/slide/model_change.h"
#include "model/wall.h"
#include "state/document.h"
#include "support/checks.h"
#include "support/suite.h"

#include <QSignalSpy>

namespace arcwise {

namespace {

Document::SlideEdit setting(const QString& id, double value) {
    return [=](Slide& slide) { slide.scenario = slide.scenario.with(id, value); };
}

Lesson hiding(const QStringList& hidden) {
    Lesson lesson = blankLesson();
    lesson.slides[0].display.hidden = hidden;
    return lesson;
}

bool showsCurve(const Document& document, const QString& id) {
    const std::vector<Chart>& charts = document.viewModel().charts;
    return !charts.at(indexOf(charts, id)).series.empty();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aGestureIsOneUndoStepAndEndsWithItsSlide() {
        Document document({});
        QVERIFY(
            !document.open({.slides = {defaultSlide(scenarioOf("projectile")), defaultSlide(scenarioOf("orbit"))}}));
        const QSignalSpy interrupted(&document, &Document::interrupted);
        document.beginGesture();
        for (const double speed : {21, 22, 23})
            QVERIFY(!document.edit({}, setting("speed", speed)));
        document.step(true);
        QCOMPARE(interrupted.size(), 1);
        for (const double speed : {5, 4})
            QVERIFY(!document.edit({}, setting("speed", speed)));
        for (const double speed : {5, 6, 20}) {
            document.history().undo();
            QCOMPARE(document.slide().scenario.value("speed"), speed);
        }
        QVERIFY(!document.isModified());
    }

    void noEditMakesALessonThatCannotBeSaved() {
        Document document({});
        const Lesson lesson{.slides = {defaultSlide(scenarioOf("orbit"))}};
        QVERIFY(!document.open(lesson));
        QVERIFY(document.dragHandle("prop:target", {3, 4}, 0));
        for (const Document::SlideEdit& change : std::vector<Document::SlideEdit>{
                 setting("speed", -1), setting("x0", 0), [](Slide& slide) { slide.part<Wall>() = Wall{1, 1}; },
                 [](Slide& slide) { slide.display.charts << "pitch"; },
                 [](Slide& slide) { slide.part<Sweep>() = Sweep{"speed", "range"}; },
                 [](Slide& slide) { slide.part<Probe>() = Probe{{"x", std::nan("")}}; },
                 [](Slide& slide) { slide.pins << Pin{scenarioOf("arrow")}; },
                 [](Slide& slide) { slide.pins.fill({slide.scenario}, 13); },
                 [](Slide& slide) { slide.notes = QString(20'001, u'x'); },
                 [](Slide& slide) { slide.display.framing["stage"] = {}; }})
            QVERIFY(document.edit({}, change));
        QVERIFY(document.editLesson({}, [](Lesson& edited, int&) { edited.slides.fill(edited.slides[0], 1001); }));
        QVERIFY(document.lesson() == lesson && !document.history().canUndo());
    }

    void aChartThatGoesRevealsNoOther() {
        Document document({});
        QVERIFY(!document.open(hiding({"path", "chart:y", "results", "derivation"})));
        document.step(true);
        document.step(true);
        document.edit({}, [](Slide& slide) { slide.display.charts.removeAll("y"); });
        QVERIFY(!document.viewModel().stage.path.empty() && document.viewModel().answers.results.empty());
        // Nor does it come back by Undo once the question has been put again.
        document.step(false);
        document.history().undo();
        QVERIFY(document.viewModel().stage.path.empty() && !showsCurve(document, "y"));
    }

    void whatIsNewStartsHiddenOnlyWhileTheQuestionIsOpen() {
        Document document({});
        QVERIFY(!document.open(hiding({"path"})));
        document.edit({}, [](Slide& slide) {
            slide.display.charts << "velocity";
            slide.part<Sweep>() = Sweep{"angle", "range"};
            slide.pins << Pin{slide.scenario};
        });
        document.edit({}, setting("speed", 21));
        QVERIFY(!showsCurve(document, "velocity") && !showsCurve(document, "sweep") &&
                document.viewModel().stage.legend.empty());
        document.revealAll();
        document.edit({}, [](Slide& slide) { slide.display.charts << "energy"; });
        QVERIFY(showsCurve(document, "energy") && showsCurve(document, "sweep"));
        QVERIFY(!document.open(Lesson(document.lesson())));
        QVERIFY(!showsCurve(document, "energy"));
    }

    void theResultsWaitForThePathAndTheDerivationForTheResults() {
        Document document({});
        for (const char* item : {"path", "results"}) {
            QVERIFY(!document.open(hiding({item})));
            QVERIFY(document.viewModel().answers.results.empty() && document.viewModel().working.steps.empty());
            document.step(true);
            QVERIFY(!document.viewModel().answers.results.empty() && !document.viewModel().working.steps.empty());
        }
    }

    void steppingBackShowsOnlyWhatTheClassHasSeen() {
        Document document({});
        Lesson lesson = hiding({"path"});
        lesson.slides << lesson.slides[0];
        QVERIFY(!document.open(lesson));
        document.goToSlide(1);
        document.step(false);
        QVERIFY(document.index() == 0 && document.viewModel().stage.path.empty());
        for (const bool forwards : {true, true, false})
            document.step(forwards);
        QVERIFY(document.index() == 0 && !document.viewModel().stage.path.empty());
    }

    void redoingATickHidesAgain() {
        Document document({});
        document.edit({}, [](Slide& slide) { slide.display.hidden << "path"; });
        document.history().undo();
        document.history().redo();
        QVERIFY(document.viewModel().stage.path.empty());
    }

    void aPinnedAnswerIsNeitherDrawnNorNamed() {
        Lesson lesson = hiding({"path"});
        Slide& slide = lesson.slides[0];
        slide.part<Inverse>() = Inverse{{"speed"}, {{Goal::Kind::Result, "range", 90}}};
        slide.pins << Pin{viewModelOf(slide).answers.solutions.at(0)};
        Document document({});
        document.setPatience({});
        QVERIFY(!document.open(lesson) && document.viewModel().pending);
        for (int look = 0; look < 2; ++look) {
            QVERIFY(std::ranges::none_of(document.viewModel().stage.scene.marks,
                                         [](const Mark& mark) { return mark.points.size() > 8; }));
            QCOMPARE(document.viewModel().stage.pinLabels, {QString()});
            QTRY_VERIFY(!document.isSolving());
        }
    }

    void aSlowAnswerFollowsAndIsNeverStale() {
        for (const Job::Threads threads : {Job::Threads::IfAny, Job::Threads::None}) {
            Document document({}, threads);
            document.setPatience({});
            document.edit({}, setting("gravity", 10));
            document.edit({}, [](Slide& slide) {
                slide.part<Inverse>() = Inverse{{"speed"}, {{Goal::Kind::Result, "range", 90}}};
            });
            QTRY_VERIFY(!document.isSolving());
            for (const double gravity : {2.0, 3.0, 1.6}) {
                document.edit({}, setting("gravity", gravity));
                const ViewModel& waiting = document.viewModel();
                QVERIFY(waiting.pending && waiting.stage.path.empty() && waiting.answers.results.empty() &&
                        waiting.answers.findings.empty() && !waiting.inputs.parameters[0].value &&
                        !showsCurve(document, "x"));
            }
            // At 45°, v² = gR. An export does not wait for the screen.
            CHECK_NEAR(document.figure().inputs.parameters[0].value.value_or(0), 12, 1e-9);
            QTRY_VERIFY(!document.isSolving());
            CHECK_NEAR(document.viewModel().inputs.parameters[0].value.value_or(0), 12, 1e-9);
            document.edit({}, [](Slide& slide) { slide.title = "Words need no solving"; });
            QVERIFY(!document.isSolving());
        }
    }

    void aModelSwitchCarriesWhatItCanAndNamesTheRest() {
        Document document({});
        document.edit({}, [](Slide& slide) {
            slide.part<Inverse>() = Inverse{{"angle"}, {{Goal::Kind::Result, "range", 20}}};
            slide.part<Sweep>() = Sweep{"angle", "range"};
            slide.part<Probe>() = Probe{{"y", 1}};
            slide.part<Wall>() = Wall{5, 1};
            slide.display.framing["stage"] = {{0, 9}, {0, 9}, {}};
            slide.pins << Pin{slide.scenario};
            QVERIFY(!extendSketch(slide, "stage", {1, 2}, true));
        });
        const Slide thrown = document.slide();
        const QSignalSpy dropped(&document, &Document::leftWithModel);
        const auto switchTo = [&](const char* id) {
            document.replace({}, [&](Slide& slide) { slide = withModel(slide, **findModel(id)); });
        };
        switchTo("drag");
        switchTo("projectile");
        QVERIFY(dropped.isEmpty() && document.slide() == thrown);
        switchTo("orbit");
        QCOMPARE(dropped.at(0).at(0).toStringList().join(", "),
                 "the pinned runs, the problem, the wall, the chosen time or point, the varied parameter, the "
                 "sketches, the locked axes");
    }

    void onlyMovingSlidersIsToldFromMakingSomething() {
        Document document({});
        document.edit({}, setting("speed", 30));
        QVERIFY(document.isModified() && document.hasOnlyMovedSliders());
        document.edit({}, [](Slide& slide) { slide.question.text = "Why?"; });
        QVERIFY(!document.hasOnlyMovedSliders());
        QVERIFY(!document.open(blankLesson(), false) && !document.hasOnlyMovedSliders());
    }

    void anEditMadeWhileTheViewsFollowAnotherIsKept() {
        Document document({});
        Failure refusal;
        connect(
            &document, &Document::changed, &document,
            [&] {
                QVERIFY(!document.edit({}, [](Slide& slide) { slide.title = "Typed"; }));
                QVERIFY(!document.edit({}, setting("angle", 30)));
                refusal = document.edit({}, setting("angle", 200));
            },
            Qt::SingleShotConnection);
        QVERIFY(!document.edit({}, setting("speed", 12)));
        CHECK_MENTIONS(refusal.value_or(Problem{}).message, "out of range");
        QTRY_COMPARE(document.viewModel().title(), "Typed");
        QVERIFY(document.slide().scenario == scenarioOf("projectile speed=12 angle=30"));
        document.history().undo();
        QVERIFY(document.slide().scenario == scenarioOf("projectile speed=12") && document.slide().title == "Typed");
    }

    void aWaitingEditOverwritesNothingThatFollowsIt() {
        Document document({});
        const auto editWithTitleWaiting = [&](const QString& title, double speed) {
            connect(
                &document, &Document::changed, &document,
                [&] { QVERIFY(!document.edit({}, [&](Slide& slide) { slide.title = title; })); },
                Qt::SingleShotConnection);
            QVERIFY(!document.edit({}, setting("speed", speed)));
        };
        editWithTitleWaiting("Before class", 12);
        document.setRecord({.lessonId = "recorded"});
        document.beginRehearsal();
        editWithTitleWaiting("In class", 15);
        document.endRehearsal(false);
        QCoreApplication::processEvents();
        QCOMPARE(document.lesson().record.lessonId, "recorded");
        QCOMPARE(document.slide().title, "Before class");
        QVERIFY(document.slide().scenario == scenarioOf("projectile speed=12"));
    }

    void aModelMadeAtRunTimeLivesAsLongAsItsUndoSteps() {
        Document document({});
        std::weak_ptr<const Model> watched;
        {
            const SharedModel copy = std::make_shared<const Model>(models().front());
            watched = copy;
            QVERIFY(!document.replace({}, [&](Slide& slide) { slide = withModel(slide, *copy); }));
        }
        document.history().undo();
        document.history().redo();
        CHECK_NEAR(document.viewModel().answers.results.at(1).value.value_or(0), 400 / 9.81, 1e-12);
        QVERIFY(!document.open(blankLesson()));
        QVERIFY(watched.expired());
    }
};

static const bool documentAdded = addSuite<DocumentTest>("document");

} // namespace arcwise

#include "document_test.moc"
