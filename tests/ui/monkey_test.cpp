// The window under random events.
#include "lesson/lesson_file.h"
#include "lesson/ready_lessons.h"
#include "render/charts/chart_notes.h"
#include "support/driver.h"
#include "support/suite.h"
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
        const int rounds = qEnvironmentVariableIsSet("ARCWISE_MONKEY_ROUNDS")
                               ? qEnvironmentVariableIntValue("ARCWISE_MONKEY_ROUNDS")
                               : 2000;
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            if (round % 125 == 124)
                QVERIFY(!driver.document.open(lessons[m_random.below(std::ssize(lessons))]));
            if (round % 200 == 199) {
                const QString path =
                    folder.filePath(QString::number(round) + QStringList{".png", ".svg", ".pdf"}[round % 3]);
                onDialogs({pressing("Save"), choosingFile(path)});
                driver.run("export");
                QVERIFY2(QFileInfo(path).size() > 1000,
                         qPrintable(path + " is not among " + QDir(folder.path()).entryList().join(u' ')));
            }
            // A motion may have no result to show.
            const bool wereShown = showsResults(driver) || !driver.workspace.exhibit().hides(RevealItem::Kind::Results);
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

private:
    template <typename Widget>
    Widget* anyVisible(QWidget& within) {
        QList<Widget*> widgets = within.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[m_random.below(widgets.size())];
    }

    QPointF anywhereIn(const QWidget& widget) {
        return {m_random.between(0, widget.width() - 1), m_random.between(0, widget.height() - 1)};
    }
    QString anyOf(const QStringList& items) { return items[m_random.below(items.size())]; }

    /// Only a reveal, the author's word, or a way to another slide may bring the results.
    QString noted(const QString& action) {
        m_mayReveal = action.contains(
            QRegularExpression("^(undo|redo|forwards|backwards|show_all|next|slide:|ask_first|hidden)"));
        return action;
    }

    /// A problem's givens may name some of them, so those do not count.
    static bool showsResults(Driver& driver) {
        const Slide& slide = driver.document.slide();
        const auto& view = driver.find<ResultsView>();
        const QList<Goal> goals = slide.inverse.value_or(Inverse{}).goals;
        return std::ranges::any_of(slide.model().results,
                                   [&](const Quantity& result) {
                                       return std::ranges::count(goals, result.id, &Goal::result) == 0 &&
                                              view.spokenText().contains(
                                                  QRegularExpression("(^|\n)" + result.label + ": "));
                                   }) ||
               view.spokenText().contains(QRegularExpression("never lands|no figure to close"));
    }

    void checkFlightTime(Driver& driver) {
        const Slide& slide = driver.document.slide();
        const auto value = [&](const char* id) { return slide.scenario.value(id); };
        const double drop = value("height") - value("landing_height");
        if (slide.model().id != "projectile" || !slide.unknowns().isEmpty() || value("slope") != 0 ||
            value("ground") != 0 || !slide.scenario.surfaces.isEmpty() || value("gravity") == 0 || drop < 0 ||
            !showsResults(driver))
            return;
        const double up = value("speed") * std::sin(value("angle") * std::numbers::pi / 180) + value("launcher_vy");
        const double time = (up + std::sqrt(up * up + 2 * value("gravity") * drop)) / value("gravity");
        if (time < 0.01 || time > 999)
            return;
        const QString shown = QRegularExpression("(?:^|\n)Flight time: ([\\d.]+) s")
                                  .match(driver.find<ResultsView>().spokenText())
                                  .captured(1);
        CHECK_NEAR(shown.toDouble() / time, 1, 0.0051);
        ++m_flightsChecked;
    }

    void act(Driver& driver) {
        const int roll = m_random.below(21);
        auto* row = anyVisible<ParameterRow>(driver.window);
        auto* slider = row ? anyVisible<QSlider>(*row) : nullptr;
        auto& stage = driver.find<SceneView>();
        const std::vector<Handle> handles = stage.handles();
        const QPointF handle =
            handles.empty() ? QPointF() : stage.placeOf(handles[m_random.below(std::ssize(handles))]);
        if (roll < 4 && slider)
            QTest::mouseClick(slider, Qt::LeftButton, {}, anywhereIn(*slider).toPoint());
        else if (roll < 6 && row && row->parameter().choices.empty())
            driver.type(row->objectName(),
                        anyOf({"0", "1", "-90", "90", "1e8", "1e-6", "x", "2,5", "-40", "180", "12"}));
        else if (roll < 8)
            Driver::drag(
                stage, std::isfinite(handle.x()) && QRectF(stage.rect()).contains(handle) ? handle : anywhereIn(stage),
                anywhereIn(stage));
        else if (roll < 9)
            Driver::drag(stage, anywhereIn(stage), anywhereIn(stage));
        else if (roll < 13)
            driver.run(
                noted(anyOf({"undo", "undo", "redo", "pin", "unpin", "reset", "forwards", "backwards", "show_all",
                             "step", "fit", "choose:feet", "choose:si", "tool:" + anyOf(idsOf(tools()))})));
        else if (roll == 20 && driver.document.slide().model().thrown)
            driver.run("add:" + anyOf({"ball", "wall", "stairs", "observer", "bounce", "backspin", "scatter"}));
        else if (roll < 14)
            driver.selectModel(m_random.below(2) == 0 ? "projectile" : anyOf(idsOf(models()) << "custom"));
        else if (auto* box = anyVisible<QComboBox>(driver.window); box && roll < 16)
            QTest::keyClick(box, m_random.below(3) == 0 ? Qt::Key_Up : Qt::Key_Down);
        else if (auto* check = anyVisible<QCheckBox>(driver.window); check && roll < 17) {
            noted(check->objectName());
            QTest::mouseClick(check, Qt::LeftButton, {}, {6, check->height() / 2});
        } else if (auto* button = anyVisible<QAbstractButton>(driver.window);
                   button && button->objectName().contains(
                                 QRegularExpression("^(layer:|chart:|slide:|jump|adopt|more|tape|lock|next)")))
            driver.click(noted(button->objectName()));
        driver.workspace.playhead.pause();
        Driver::settle();
    }

    static void checkViews(Driver& driver) {
        const Document& document = driver.document;
        const Exhibit fresh =
            exhibitRevealing(document.revealed(), document.slide(),
                             *solveSlideAndFit(document.slide(), document.format()), document.format());
        const QByteArray about = describe(document.slide().scenario).toUtf8();
        QVERIFY2(fresh.path == document.exhibit().path, about);
        const QString derivation = driver.find<DerivationView>().text(-1, Markup::Text);
        QCOMPARE(derivation,
                 print(fresh.derivation, fresh.format, fresh.moment(driver.workspace.playhead.time()), Markup::Text));
        QVERIFY2(!(derivation + driver.find<ResultsView>().spokenText()).contains("—"), about + derivation.toUtf8());
        if (fresh.charts.empty() || fresh.charts[0].series.empty() || fresh.charts[0].series.back().samples.empty())
            return;
        const double last = fresh.charts[0].series.back().samples.back().y;
        const auto& charts = driver.find<ChartView>();
        if (std::isfinite(last))
            CHECK_NEAR(charts.plot().plotted(0).back().y *
                           axisUnit(charts.frames()[0].y, fresh.charts[0].y.unit, fresh.format).size,
                       last, 1e-12);
    }

    bool m_mayReveal = false;
    int m_flightsChecked = 0;
    Random m_random{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("ARCWISE_MONKEY_SEED"))};
};

static const bool monkeyAdded = addSuite<MonkeyTest>("monkey");

} // namespace arcwise

#include "monkey_test.moc"
