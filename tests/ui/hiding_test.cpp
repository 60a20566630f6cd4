// Two models that differ only in a secret get the same random actions. Whatever hides the secret must look the same.
#include "render/pages/export.h"
#include "shell/notice.h"
#include "support/driver.h"
#include "support/suite.h"
#include "views/panels/chart_view.h"
#include "views/panels/derivation_view.h"
#include "views/panels/results_view.h"
#include "views/stage/stage_view.h"

namespace arcwise {

enum class Secret { Motion, Results };

namespace {

Model twinOf(Secret secret, double factor) {
    Model twin = models().front();
    twin.id = "twin";
    twin.abilities.quickResult = {};
    twin.solve = [=, plain = twin.solve, gravity = indexOf(twin.parameters, "gravity")](Values values) {
        values[gravity] *= secret == Secret::Motion ? factor : 1;
        Expected<Motion> motion = plain(values);
        for (const char* id : {"flight_time", "range", "impact_speed"})
            if (auto& result = motion->results[indexOf(models().front().results, id)];
                result && secret == Secret::Results)
                *result *= factor;
        return motion;
    };
    return twin;
}

struct Sight {
    QString action;
    /// Rounded limits hold the answer, so they differ where it lies right at a round number.
    QList<Box> axes;
    QString words;
    QImage screen;
    QByteArray exported;
};

class Session {
public:
    Session(Secret secret, double factor, int seed)
        : m_secret(secret), m_twin(std::make_shared<const Model>(twinOf(secret, factor))), m_random(seed) {
        Slide slide = defaultSlide(defaultScenario(*m_twin));
        slide.pins << Pin{scenarioOf("projectile angle=20")};
        const QList<QStringList> hidden =
            secret == Secret::Motion
                ? QList<QStringList>{{"path", "chart:x", "chart:y"},
                                     {"pins", "path", "chart:x", "chart:y", "results", "derivation"}}
                : QList<QStringList>{{"results"}, {"chart:x", "path", "chart:y", "results", "derivation"}};
        slide.display.hidden = hidden[seed % 2];
        m_driver.document.setPatience(std::chrono::minutes(1));
        m_driver.document.setFormat({.digits = 9});
        m_driver.document.open({.slides = {slide}});
    }

    Sight step() {
        Sight sight{.action = act(),
                    .axes = {m_driver.workspace.viewModel().stage.extent},
                    .words = {},
                    .screen = {},
                    .exported = {}};
        m_driver.workspace.playhead.pause();
        m_driver.workspace.playhead.seek(1);
        for (const Chart& chart : m_driver.workspace.viewModel().charts)
            sight.axes << chart.extent;
        for (const QLabel* label : m_driver.window.findChildren<QLabel*>())
            sight.words += label->text();
        // It would go by the clock.
        m_driver.window.findChild<Notice*>()->announce({});
        sight.words += m_driver.find<ResultsView>().spokenText() + m_driver.find<StageView>().spokenText() +
                       m_driver.window.findChild<ChartView*>()->spokenText() +
                       m_driver.find<DerivationView>().spokenText();
        // A tool's panel finds its height over a few rounds of layout.
        for (QImage before; sight.screen.isNull() || std::exchange(before, sight.screen) != sight.screen;) {
            QTest::qWait(1);
            sight.screen = m_driver.window.grab().toImage();
        }
        sight.exported =
            *encodeFigure({m_driver.document.figure()}, {.view = FigureView::Page, .time = 1}, "svg").finish();
        return sight;
    }

private:
    QString anyOf(const QStringList& items) { return items[m_random.below(items.size())]; }

    QString clickAny(const QString& pattern) {
        QList<QAbstractButton*> buttons = m_driver.window.findChildren<QAbstractButton*>(QRegularExpression(pattern));
        buttons.removeIf([](const QWidget* button) { return !button->isVisible(); });
        const QString name = buttons.isEmpty() ? QString() : buttons[m_random.below(buttons.size())]->objectName();
        if (!name.isEmpty())
            m_driver.click(name);
        return name;
    }

    QString act() {
        const int roll = m_random.below(15);
        if (roll == 14) {
            const QString command = "add:" + anyOf({"observer", "bounce", "scatter"});
            m_driver.run(command);
            return command;
        }
        if (roll == 12) {
            const QString command = "style:" + anyOf({"full", "parabola", "calculus", "exact"});
            m_driver.run(command);
            return command;
        }
        if (roll == 13) {
            m_driver.workspace.toggleFocusedResult(anyOf({"range", "apex_height"}));
            m_driver.workspace.pointAtStep(m_random.below(8));
            return "read";
        }
        if (roll < 3)
            return clickAny("^(chart:|layer:|lock|more)");
        if (roll < 6) {
            const QString tool = anyOf({"sweep", "target", "shortcut"});
            if (m_driver.workspace.tool() != tool)
                m_driver.run("tool:" + tool);
            return clickAny("^(sweep|family|target|wall|drops|envelope|euler)$");
        }
        if (roll < 7) {
            const QString id = anyOf({"speed", "height", "gravity"});
            if (m_driver.slider(id).isEnabled())
                m_driver.dragSlider(id, m_random.between(0.2, 0.8));
            return id;
        }
        if (roll < 8 && m_secret == Secret::Motion) {
            if (m_driver.workspace.tool() != "solve")
                m_driver.run("tool:solve");
            const bool probes = m_random.below(2) == 0;
            m_driver.choose(probes ? "state_at" : "find0", probes ? "y" : anyOf({"speed", "angle", "height"}));
            return "solve";
        }
        // A teacher reveals only what the button does not call the results.
        if (roll < 10 && m_secret == Secret::Results && m_driver.find<QAbstractButton>("next").toolTip() != "Results")
            return clickAny("^next$");
        const QString command = anyOf({"undo", "undo", "redo", "pin", "pin", "unpin", "reset", "fit", "backwards"});
        m_driver.run(command);
        return command;
    }

    Secret m_secret;
    SharedModel m_twin;
    Random m_random;
    Driver m_driver;
};

} // namespace

class HidingTest : public QObject {
    Q_OBJECT

private slots:
    void nothingSeenOrExportedDependsOnWhatIsHidden() {
        QApplication::setCursorFlashTime(0);
        // The first window installs the style, and is laid out a little differently.
        Driver().run("fit");
        constexpr int sessions = 12;
        constexpr int actions = 20;
        int compared = 0;
        for (int seed = 0; seed < sessions; ++seed) {
            const Secret secret = seed % 4 < 2 ? Secret::Motion : Secret::Results;
            const auto sights = [&](double factor) {
                Session session(secret, factor, seed);
                QList<Sight> all;
                while (all.size() < actions)
                    all << session.step();
                return all;
            };
            const QList<Sight> first = sights(1);
            const QList<Sight> second = sights(1.003);
            QString story = QString("seed %1:").arg(seed);
            for (int i = 0; i < actions && first[i].axes == second[i].axes; ++i, ++compared) {
                story += u' ' + first[i].action;
                QVERIFY2(first[i].words == second[i].words, qPrintable(story));
                QVERIFY2(first[i].exported == second[i].exported, qPrintable(story));
                QVERIFY2(first[i].screen == second[i].screen, qPrintable(story));
            }
        }
        QVERIFY2(compared > 0.75 * sessions * actions, qPrintable(QString::number(compared)));
    }

    void theTwinsDoDifferOnceAllIsShown() {
        for (const Secret secret : {Secret::Motion, Secret::Results}) {
            const auto page = [&](double factor) {
                const Model twin = twinOf(secret, factor);
                return *encodeFigure({viewModelOf(defaultSlide(defaultScenario(twin)))}, {.view = FigureView::Page},
                                     "svg")
                            .finish();
            };
            QVERIFY(page(1) == page(1) && page(1) != page(1.003));
        }
    }
};

static const bool hidingAdded = addSuite<HidingTest>("hiding");

} // namespace arcwise

#include "hiding_test.moc"
