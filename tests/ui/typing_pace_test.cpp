// What typed equations draw does not depend on where the typist pauses.
#include "lesson/features/curve.h"
#include "support/driver.h"
#include "support/suite.h"
#include "views/controls/formula_field.h"

#include <QRandomGenerator>

namespace arcwise {

class TypingPaceTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfPausingGivesOneSlide_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::newRow("throw") << "equations" << "x = u cos(theta) t\ny = u sin(theta) t - 0.5 g t^2";
        QTest::newRow("briefly in 3D") << "equations" << "x = t\nzeta = 2\ny = zeta t";
        QTest::newRow("curve") << "curve" << "y = 900x/1000 - k x^2";
    }

    void everyWayOfPausingGivesOneSlide() {
        const QFETCH(QString, field);
        const QFETCH(QString, text);
        Driver driver;
        driver.run("pin");
        driver.document.edit({}, [](Slide& slide) { slide.display.hidden = {"results"}; });
        driver.run(field == "curve" ? "tool:curve" : "model:custom");
        const Lesson start = driver.document.lesson();
        QRandomGenerator random(29);
        std::optional<Slide> unpaused;
        for (const double chance : {0.0, 1.0, 0.5, 0.3, 0.1, 0.1}) {
            QVERIFY(!driver.document.open(start));
            type(driver, field, text, [&] { return random.generateDouble() < chance; });
            QVERIFY(driver.document.slide() != start.slides[0]);
            QVERIFY2(driver.document.slide() == unpaused.value_or(driver.document.slide()),
                     qPrintable(QString::number(chance)));
            unpaused = driver.document.slide();
        }
    }

    void aSlowlyTypedThrowLandsAndKeepsAValueSetOnTheWay() {
        Driver driver;
        driver.selectModel("custom");
        const auto always = [] { return true; };
        type(driver, "equations", "x = u cos(theta) t\ny = u sin(theta) t - 0.5 g t^2", always);
        // 2u sin θ / g, at 10 m/s and 45°
        CHECK_NEAR(driver.workspace.viewModel().answers.run->result("flight_time").value(), 10 * std::sqrt(2) / 9.81,
                   1e-9);
        driver.type("u", "7");
        type(driver, "equations", "x = 2t\ny = u t - 0.5 g t^2", always);
        QCOMPARE(driver.value("u"), 7);
    }

private:
    /// Ending the typing does at once what a pause does.
    static void type(Driver& driver, const QString& field, const QString& text, const std::function<bool()>& pauses) {
        auto* editor = driver.find<FormulaField>(field).findChild<QPlainTextEdit*>();
        QTest::keySequence(editor, QKeySequence::SelectAll);
        for (const QChar key : text) {
            key == u'\n' ? QTest::keyClick(editor, Qt::Key_Return) : QTest::keyClicks(editor, key);
            if (pauses())
                driver.workspace.commitTyping();
        }
        driver.workspace.commitTyping();
    }
};

static const bool typingPaceAdded = addSuite<TypingPaceTest>("typing_pace");

} // namespace arcwise

#include "typing_pace_test.moc"
