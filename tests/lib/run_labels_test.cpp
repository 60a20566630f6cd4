// The labels that tell a slide's runs apart.
#include "lesson/slide/solved_slide.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {
namespace {

QStringList labelsOfRuns(const QList<Scenario>& runs) {
    Slide slide = defaultSlide(runs.first());
    for (const Scenario& pinned : runs.mid(1))
        slide.pins << Pin{pinned};
    const Expected<SolvedSlide> solved = solveSlide(Effort::All, slide, {});
    QStringList labels;
    for (const NamedTrace& each : solved->traces)
        labels << each.label;
    return labels;
}

} // namespace

class RunLabelsTest : public QObject {
    Q_OBJECT
private slots:
    void everyValueThatDiffersIsNamed() {
        QCOMPARE(labelsOfRuns({scenarioOf("projectile speed=10 angle=30"), scenarioOf("projectile"),
                               scenarioOf("projectile height=5")}),
                 QStringList({"v₀ = 10 m/s, θ = 30°, y₀ = 0 m", "v₀ = 20 m/s, θ = 45°, y₀ = 0 m",
                              "v₀ = 20 m/s, θ = 45°, y₀ = 5 m"}));
    }

    void closeValuesGetMoreFigures() {
        QCOMPARE(labelsOfRuns({scenarioOf("projectile speed=20.01"), scenarioOf("projectile speed=20.02")}),
                 QStringList({"v₀ = 20.01 m/s", "v₀ = 20.02 m/s"}));
    }

    void surfacesTellRunsApart() {
        QList<Scenario> runs(3, scenarioOf("projectile"));
        runs[1].surfaces = {{{10, 0}, {10, 20}}};
        runs[2].surfaces = {{{20, 0}, {20, 20}}};
        QCOMPARE(labelsOfRuns(runs), QStringList({"v₀ = 20 m/s, without surfaces", "v₀ = 20 m/s, with surfaces",
                                                  "v₀ = 20 m/s, with surfaces (2)"}));
    }

    void differentRunsNeverShareALabel() {
        Random random(30);
        for (int i = 0; i < 100; ++i) {
            QList<Scenario> runs{scenarioOf("projectile")};
            while (runs.size() < 6) {
                const Scenario& from = runs[random.below(runs.size())];
                const QString id = QStringList{"speed", "angle", "height", "gravity", "mass"}[random.below(5)];
                runs << from.with(id, from.value(id) + std::pow(10.0, random.between(-12, 0)));
            }
            QStringList labels = labelsOfRuns(runs);
            QCOMPARE(labels.removeDuplicates(), 0);
        }
    }
};

static const bool runLabelsAdded = addSuite<RunLabelsTest>("run_labels");

} // namespace arcwise

#include "run_labels_test.moc"
