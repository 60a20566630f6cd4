// Every language: what it reads, and whether its words fit.
#include "algebra/tape.h"
#include "algebra/vectors.h"
#include "lesson/file/ready_lessons.h"
#include "lesson/homework/assignment.h"
#include "lesson/marking/part_wording.h"
#include "lesson/marking/question_faults.h"
#include "lesson/marking/question_marker.h"
#include "lesson/practice/practice.h"
#include "state/languages.h"
#include "support/lessons.h"
#include "support/screen_faults.h"
#include "support/student.h"
#include "support/suite.h"
#include "tools/tool_form.h"

#include <QSettings>
#include <QTemporaryDir>

namespace arcwise {

class LanguagesTest : public QObject {
    Q_OBJECT

    static void everyLanguageAndSize() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("percent");
        for (const Choice& language : languages())
            for (const int percent : {100, 200})
                QTest::addRow("%s %d", qPrintable(language.id), percent) << language.id << percent;
    }

private slots:
    void cleanup() {
        QSettings().clear();
        switchLanguage("en");
    }

    void answersAreReadInEveryLanguage_data() {
        QTest::addColumn<QString>("ask");
        QTest::addColumn<QString>("typed");
        // u = 20 m/s at 30° with g = 10: T = 2 s, R = 34.64 m, and y = 3.75 m at 0.5 s and 1.5 s.
        for (const auto& [ask, typed] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"range", "34,6 metros"},
                 {"range", "34.6 metros"},
                 {"range", "aproximadamente 3464 centímetros"},
                 {"range", "3464 centimetros"},
                 {"range", "34,6 mètres"},
                 {"range", "34,6 Meter"},
                 {"range", "v0^2 sen(2θ)/g"},
                 {"range", "2 v0² tg(θ) cos²θ/g"},
                 {"range", "2 v0² tgθ cos²θ/g"},
                 {"range", "2·v0²·sen(θ)·coseno(θ)/g"},
                 {"range", "raiz(1200) m"},
                 {"range", "3,46.10^1 m"},
                 {"range", "34'6 m"},
                 {"range", "34,6 m de distancia"},
                 {"range", "La portée est de 34,6 m"},
                 {"flight_time", "2.10^3 ms"},
                 {"flight_time", "El tiempo es 2,0 s (2 c.s.)"},
                 {"flight_time", "Die Flugzeit beträgt 2 s"},
                 {"flight_time", "O tempo é 2 s"},
                 {"flight_time", "nach 2 s"},
                 {"impact_speed", "72 Stundenkilometer"},
                 {"impact_angle", "30° por debajo"},
                 {"impact_angle", "30° unterhalb"},
                 {"t at y=3.75", "t' = 0,5 s e t'' = 1,5 s"},
                 {"flight_time", "2 segundos"},
                 {"flight_time", "2 secondes"},
                 {"flight_time", "2 Sekunden"},
                 {"flight_time", "2 v0 sen(30°)/g"},
                 {"vy at t=2", "10 metros por segundo hacia abajo"},
                 {"vy at t=2", "10 m/s vers le bas"},
                 {"vy at t=2", "10 Meter pro Sekunde nach unten"},
                 {"vy at t=2", "10 m/s para baixo"},
                 {"ay at t=1", "-10 metros por segundo al cuadrado"},
                 {"impact_angle", "-30 grados"},
                 {"impact_angle", "30 graus abaixo da horizontal"},
                 {"t at y=3.75", "0,5 s y 1,5 s"},
                 {"t at y=3.75", "0,5 s oder 1,5 s"}})
            QTest::newRow(typed) << QString(ask) << QString(typed);
    }

    void answersAreReadInEveryLanguage() {
        QFETCH(const QString, ask);
        QFETCH(const QString, typed);
        Marker marker(defaultSlide(scenarioOf("projectile speed=20 angle=30 gravity=10")));
        QCOMPARE(outcomeName(marker.mark(ask, typed, {}).outcome), "Correct");
    }

    void theWordingOfAPartIsHeededInEveryLanguage() {
        using enum PartWording::Which;
        for (const auto& [text, which] : {std::pair{"Calcula los instantes en que está a 3 m.", Both},
                                          {"Berechnen Sie die Zeitpunkte.", Both},
                                          {"Calcula el mayor tiempo.", Larger},
                                          {"Déterminez la plus petite valeur de t.", Smaller},
                                          {"Determine o instante.", Any}})
            QVERIFY2(wordingOf({.text = text}).which == which, text);
        QVERIFY(wordingOf({.text = "Calcula la magnitud de la velocidad vertical."}).wantsMagnitude);
    }

    void aVectorMayHaveDecimalCommasWhateverTheSystemUses() {
        for (const char* typed : {"(12,5i - 11,25j)", "(12,5, -11,25)", "(12,5 | -11,25)", "(12.5,-11.25)"}) {
            const Expected<Expr> read = readVectorFormula(typed, {.format = Format{}}, 2);
            QVERIFY2(read, typed);
            const std::array<Expr, 3> parts = componentsOf(*read).value();
            QCOMPARE(valueWith(parts[0], {}), 12.5);
            QCOMPARE(valueWith(parts[1], {}), -11.25);
        }
    }

    void spanishPrintsSenAndItsTextbookTerms() {
        switchLanguage("es");
        const ViewModel viewModel = viewModelOf(defaultSlide(scenarioOf("projectile")));
        QString text = print(viewModel.working.steps, {}, viewModel.moment(0), Markup::Text).toLower();
        for (const auto& result : viewModel.model->results)
            text += result.label.text().toLower();
        for (const char* term : {"sen θ", "alcance", "altura máxima", "tiempo de vuelo"})
            CHECK_MENTIONS(text, term);
        QVERIFY(!text.contains("sin θ"));
        CHECK_MENTIONS(print(viewModel.working.steps, {}, viewModel.moment(0), Markup::Latex), "\\operatorname{sen}");
    }

    /// A translation must not change which questions can be set, or how they are marked.
    void translatedQuestionsAreMarkedAlike() {
        const auto marking = [] {
            QStringList rules;
            for (const Lesson& lesson : readyLessons())
                rules << checkQuestions(lesson).value_or(Problem{}).message.left(1);
            for (int level = 1; level <= 3; ++level) {
                Practice practice({.level = level, .seed = 1});
                for (int i = 0; i < 40; ++i)
                    for (const QuestionPart& part : practice.next().question.parts)
                        rules << QString("%1 %2 %3")
                                     .arg(part.asks.join(u' '))
                                     .arg(static_cast<int>(wordingOf(part).which))
                                     .arg(wordingOf(part).wantsMagnitude && !part.asks.value(0).contains("speed"));
            }
            return rules;
        };
        const QStringList english = marking();
        for (const Choice& language : languages()) {
            switchLanguage(language.id);
            const QStringList translated = marking();
            for (qsizetype i = 0; i < english.size(); ++i)
                QVERIFY2(translated.value(i) == english[i],
                         qPrintable(language.id + ": " + translated.value(i) + " for " + english[i]));
        }
    }

    void noTextOverlapsOrIsCutOff_data() { everyLanguageAndSize(); }
    void noTextOverlapsOrIsCutOff() {
        QFETCH(const QString, language);
        QFETCH(const int, percent);
        QSettings().setValue("text_size", percent);
        switchLanguage(language);
        Driver driver;
        QStringList faults;
        const auto look = [&](const QString& where, const QWidget& window, Workspace& workspace) {
            QTest::qWait(20);
            Driver::settle();
            for (const QString& fault : faultsOnScreen(window, workspace))
                faults << where + ": " + fault;
        };
        QCOMPARE(driver.workspace.look().scale, percent / 100.0);
        for (const QString& tool : idsOf(tools())) {
            driver.openTool(tool);
            look(tool, driver.window, driver.workspace);
        }
        for (const Model& model : models()) {
            QVERIFY(!driver.document.open({.slides = {defaultSlide(defaultScenario(model))}}));
            look(model.id, driver.window, driver.workspace);
        }
        driver.run("assign");
        look("giving", driver.find<QDialog>(), driver.workspace);
        driver.find<QDialog>().reject();
        const QTemporaryDir folder;
        QVERIFY(!saveLesson(studentsCopy(lessonOfSlides({tiedRiver(), examCliff()})), folder.filePath("copy.arcwise")));
        const Student student(driver, folder.filePath("copy.arcwise"), "Ada");
        look("homework", *student.window, student.window->workspace());
        student.click("option:A");
        student.answer("1 m");
        look("checked", *student.window, student.window->workspace());
        student.click("onwards");
        look("parts", *student.window, student.window->workspace());
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

static const bool languagesTestAdded = addSuite<LanguagesTest>("languages");

} // namespace arcwise

#include "languages_test.moc"
