// Lesson files, the filter and variants.
#include "lesson/features/sketches.h"
#include "lesson/features/target.h"
#include "lesson/file/lesson_file.h"
#include "lesson/file/lesson_migration.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/slide/model_change.h"
#include "lesson/slide/slide_json.h"
#include "lesson/versions/versions.h"
#include "model/wall.h"
#include "models/typed/typed_model.h"
#include "render/handouts/worksheet.h"
#include "render/pages/export.h"
#include "support/checks.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace arcwise {

class LessonTest : public QObject {
    Q_OBJECT
private slots:
    void everyReadyLessonAsksFirstAndRoundTrips() {
        const std::vector<Lesson> lessons = readyLessons();
        QCOMPARE(lessons.size(), 26);
        for (const Lesson& lesson : lessons) {
            QVERIFY(*parseLesson(serializeLesson(lesson)) == lesson);
            for (const Slide& slide : lesson.slides) {
                QVERIFY2(!slide.question.text.isEmpty() && viewModelOf(slide, 0).answers.results.empty(),
                         qPrintable(slide.title));
                const ViewModel shown = withDerivation(viewModelOf(slide));
                QVERIFY2(!slide.part<Inverse>() || !shown.answers.solutions.empty(), qPrintable(slide.title));
                QCOMPARE(derivationFault(shown.working.steps, shown.answers.run->motion), "");
            }
        }
    }

    void aVersionOneFileOpensWhole() {
        const QByteArray bytes = testData("lessons/version-1.arcwise");
        const Expected<Lesson> lesson = parseLesson(bytes);
        CHECK_OK(lesson);
        const Slide& slide = lesson->slides.at(0);
        QCOMPARE(slide.title, "<b>x</b> & 50%");
        QCOMPARE(slide.scenario.value("speed"), 22.5);
        QVERIFY(slide.part<Target>() == (Target{{30, 6}, Target::Aim::HighArc}) &&
                slide.part<Wall>() == (Wall{20, 8}) && slide.pins.at(0).scenario.model->id == "drag");
        // The same file, but for its version, for lists that were empty, and for later parameters that do nothing.
        const auto content = [](QString json) {
            return QJsonDocument::fromJson(
                json
                    .remove(QRegularExpression(
                        R"("version": \d,|,\s*"version": \d|"pins": \[\],|"ground": "on",|"bounces": 100,|"restitution": 0,|"spin": 0,)"))
                    .toUtf8());
        };
        QVERIFY(!content(bytes).isEmpty() && content(serializeLesson(*lesson)) == content(bytes));
    }

    /// The fixture is what release 1.0 made of slides that name only their model.
    void whatVersionOneLeftOutKeepsItsMeaning() {
        const QJsonArray spelt =
            QJsonDocument::fromJson(testData("lessons/version-1-defaults.arcwise"))["slides"].toArray();
        QCOMPARE(spelt.size(), 7);
        for (const QJsonValue slide : spelt) {
            const QJsonObject bare{{"model", slide["model"]}};
            const QJsonValue migrated =
                migratedLesson(
                    {{"version", 1},
                     {"slides", QJsonArray{QJsonObject{{"model", slide["model"]}, {"pins", QJsonArray{bare}}}}}})
                    .value("slides")[0];
            for (const char* key : {"values", "charts", "layers"})
                QCOMPARE(migrated[key], slide[key]);
            QCOMPARE(migrated["pins"][0]["values"], slide["values"]);
            QVERIFY(migrated["controls"].isUndefined() && migrated["options"].toObject().isEmpty());
        }
    }

    void aVersionTwoFileOpensWhole() {
        const QByteArray bytes = testData("lessons/version-2.arcwise");
        const Expected<Lesson> lesson = parseLesson(bytes);
        CHECK_OK(lesson);
        QVERIFY(sketchOn(lesson->slides[0], "stage") == (QList<Points>{{{0, 1.5}, {12, 9.25}}, {{30, 0}}}));
        QVERIFY(lesson->painting.at(1).model->id == "orbit" && lesson->painting[1].settings[BrushColour] == 30 &&
                lesson->painting[1].sources.size() == 2);
        QJsonObject saved = lessonJson(*lesson);
        saved["version"] = 2;
        // Its plain text is now escaped instead.
        const QByteArray migrated = QByteArray(bytes).replace(R"("plain": true,)", "").replace("{far}", R"(\\{far\\})");
        QVERIFY(saved == QJsonDocument::fromJson(migrated).object());
    }

    void aVersionThreeFileOpensWhole() {
        for (const char* name :
             {"lessons/version-3.arcwise", "homework/format-2/lesson.arcwise", "homework/format-2/copy.arcwise"})
            QVERIFY2(lessonJson(*parseLesson(testData(name))) == QJsonDocument::fromJson(testData(name)).object(),
                     name);
    }

    void aRaisedDotInAVersionTwoAskStillMultiplies() {
        const Expected<Lesson> lesson = parseLesson(
            R"({"format": "arcwise-lesson", "version": 2, "slides": [{"model": "projectile", "asks": ["t at x=2·7"]}]})");
        CHECK_OK(lesson);
        CHECK_NEAR(viewModelOf(lesson->slides[0]).answers.asked.at(0).value.value(), 14 / std::sqrt(200.0), 1e-9);
    }

    void aWindowsEditorChangesNothing() {
        const QByteArray bytes = testData("lessons/version-1.arcwise");
        const QString text = QChar(0xfeff) + QString::fromUtf8(bytes).replace("\n", "\r\n");
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"})
            QVERIFY2(*parseLesson(QStringEncoder(encoding)(text)) == *parseLesson(bytes), encoding);
    }

    void aFaultIsNamedWithItsPlace() {
        const QByteArray good = testData("lessons/version-1.arcwise");
        const auto with = [&](const char* from, const char* to) { return QByteArray(good).replace(from, to); };
        const QByteArray many = R"({"format":"arcwise-lesson","version":1,"slides":[)" +
                                QByteArray(R"({"model":"arrow"},)").repeated(1000) + "{}]}";
        for (const auto& [bytes, cause] :
             std::vector<std::pair<QByteArray, QString>>{{good.left(400), "ends unexpectedly"},
                                                         {with("\"format\":", "\"format\""), "line 2"},
                                                         {"[1]", "not an Arcwise lesson"},
                                                         {with("\"version\": 1", "\"version\": 4"), "newer"},
                                                         {with("22.5", "-1"), "slides[1].values.speed"},
                                                         {with("\"question\"", "\"qestion\""), "“question”?"},
                                                         {many, "limit of 1000"}})
            CHECK_MENTIONS(parseLesson(bytes).problem().message, cause);
        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge.arcwise"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(21'000'000));
        CHECK_MENTIONS(loadLesson(huge.fileName()).problem().message, "20 MB");
    }

    void aFailedSaveLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.arcwise");
        Lesson lesson = readyLessons().front();
        QVERIFY(!saveLesson(lesson, path));
        lesson.title = QString(21'000'000, u'x');
        QVERIFY(saveLesson(lesson, path));
        lesson.title.clear();
        lesson.slides[0].display.charts << "nonsense";
        QVERIFY(saveLesson(lesson, path));
        QVERIFY(*loadLesson(path) == readyLessons().front());
    }

    void mutatedFilesNeverCrash() {
        Random random(9);
        const QByteArrayList good{testData("lessons/version-1.arcwise"), testData("lessons/version-2.arcwise")};
        int opened = 0;
        for (int i = 0; i < 600; ++i) {
            const Expected<Lesson> lesson = parseLesson(mutated(good[i % 2], random));
            QVERIFY(lesson || !lesson.problem().message.isEmpty());
            for (const Slide& slide : lesson ? lesson->slides : QList<Slide>{})
                if (const Expected<SolvedSlide> solved = solveSlide(Effort::All, slide, {}))
                    QVERIFY(renderImage(filterSlideAfter(slide, *solved, {}),
                                        {.view = FigureView::StageAndCharts, .size = {90, 64}}));
            opened += lesson ? 1 : 0;
        }
        QVERIFY(opened > 20);
    }

    void nothingHiddenLeaks() {
        // Two throws with different answers, whose givens are hidden too, must look exactly alike.
        std::vector<QImage> pictures;
        for (const double range : {28.0, 31.0}) {
            Slide slide = defaultSlide(scenarioOf("projectile"));
            slide.display.charts << "velocity";
            slide.part<Inverse>() = Inverse{{"speed"}, {{Goal::Kind::Result, "range", range}}};
            const ViewModel hidden = viewModelOf(withAllHidden(slide), 0);
            QVERIFY(hidden.answers.results.empty() && hidden.answers.findings.empty() && hidden.working.steps.empty() &&
                    hidden.playback.events.empty() && !hidden.answers.run && !hidden.inputs.parameters[0].value);
            QCOMPARE(hidden.playback.duration, 3);
            pictures.push_back(
                *renderImage(hidden, {.view = FigureView::StageAndCharts, .size = {600, 400}, .time = 2.5}));
        }
        QVERIFY(pictures[0] == pictures[1]);
    }

    void anUnknownPlaceIsNotDrawnWhileHidden() {
        for (const char* unknown : {"height", "landing_height"}) {
            Slide slide = defaultSlide(scenarioOf("projectile"));
            slide.part<Inverse>() = Inverse{{unknown}, {{Goal::Kind::Result, "range", 60}}};
            const ViewModel hidden = viewModelOf(withAllHidden(slide), 0);
            QVERIFY2(hidden.stage.scene.marks.empty() && hidden.stage.scene.handles.empty(), unknown);
        }
        Slide slide = withAllHidden(defaultSlide(scenarioOf("drag")));
        slide.part<Inverse>() = Inverse{{"speed"}, {{Goal::Kind::Result, "range", 290}}};
        QCOMPARE(viewModelOf(slide, 0).charts.back().extent.x.high, 200);
        QCOMPARE(withModel(slide, models().front()).display.hidden, slide.display.hidden);
    }

    void aReplacementCharacterIsOnlyACharacter() {
        const Lesson lesson{"平抛 30° \uFFFD", {}, {defaultSlide(scenarioOf("orbit"))}};
        QCOMPARE(parseLesson(serializeLesson(lesson))->title, lesson.title);
    }

    void revealsComeOneAtATime() {
        const Slide slide = withAllHidden(defaultSlide(scenarioOf("projectile")));
        QVERIFY(!viewModelOf(slide, 1).stage.path.empty() && viewModelOf(slide, 1).charts[0].series.empty());
        QVERIFY(!viewModelOf(slide, 2).charts[0].series.empty() && viewModelOf(slide, 2).charts[1].series.empty());
        for (const Mark& mark : viewModelOf(slide, 3).stage.scene.marks)
            QVERIFY(mark.given || !mark.caption.value);
        for (int lines = 0; lines < 8; ++lines)
            QCOMPARE(lineCount(viewModelOf(slide, 4 + lines).working.steps), lines);
        QVERIFY(viewModelOf(slide, 0).charts[1].extent == viewModelOf(slide).charts[1].extent);
        // The stage has round limits while it asks, and closes in on the answer.
        QCOMPARE(viewModelOf(slide, 0).stage.extent.x.high, 50.0);
        CHECK_NEAR(viewModelOf(slide, 1).stage.extent.x.high, 400 / 9.81, 1e-9);
    }

    void aVelocityGivenByItsComponentsVariesInRoundComponents() {
        Slide slide = defaultSlide(scenarioOf("projectile vx0=12 vy0=14"));
        slide.display.controls = {"vx0", "vy0"};
        slide.question.asks = {"range"};
        const std::vector<Lesson> versions = versionsOf({.slides = {slide}}, 6, 7);
        QCOMPARE(versions.size(), 6U);
        for (const Lesson& version : versions)
            for (const char* id : {"vx0", "vy0"}) {
                const double tenths = 10 * version.slides[0].scenario.value(id);
                CHECK_NEAR(tenths, std::round(tenths), 1e-9);
            }
    }

    void aKeyHoldsWhatSolvingThePrintedGivensGives() {
        int varied = 0;
        for (const Lesson& lesson : readyLessons())
            for (const size_t variant : {1, 17}) {
                const std::vector<Lesson> versions = versionsOf(lesson, static_cast<int>(variant) + 1, 7);
                const Lesson& other = versions.back();
                QVERIFY(other == versionsOf(lesson, 19, 7).at(versions.size() - 1));
                varied += other == lesson ? 0 : 1;
                for (const Slide& slide : other.slides) {
                    const ViewModel key = *printedSlide(slide, {})->solved;
                    QVERIFY(printedSlide(slide, {})->asked->stage.extent == key.stage.extent);
                    Scenario printed = defaultScenario(slide.model());
                    for (const auto& [quantity, value, exact] : key.inputs.givens)
                        if (value)
                            printed = printed.with(quantity.id, *value);
                        else if (slide.scenario.has(quantity.id)) // A choice, which is printed in words.
                            printed = printed.with(quantity.id, slide.scenario.value(quantity.id));
                    // A graph's numbers are printed in its equations.
                    if (QStringList equations; slide.model().isGraph()) {
                        for (const Reading& given : key.inputs.givens)
                            equations << given.quantity.label;
                        printed = *typedScenario({.equations = equations, .kind = EquationSet::Kind::Graph}, {});
                    }
                    const Run run = *solve(printed);
                    for (const auto& [quantity, value, exact] : key.answers.results) {
                        const std::optional<double> solved = run.result(quantity.id);
                        // Components are stored as a speed and an angle, which rounds their last bits.
                        QVERIFY2(value == solved ||
                                     (value && solved && std::abs(*value - *solved) < 1e-12 * std::abs(*solved)),
                                 qPrintable(slide.title + ": " + quantity.id));
                    }
                    QVERIFY(!slide.part<Inverse>() || !key.answers.solutions.empty());
                }
            }
        QVERIFY(varied >= 33);
    }
};

static const bool lessonAdded = addSuite<LessonTest>("lesson");

} // namespace arcwise

#include "lesson_test.moc"
