// A problem is made from known values, and the solver must find them again.
#include "analysis/goals.h"
#include "analysis/inverse/inverse_solver.h"
#include "analysis/moments.h"
#include "models/typed/typed_model.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {
namespace {

/// What a goal measures, read straight from the run. A point gives the height at its x.
std::optional<double> measured(const Scenario& scenario, const Goal& goal) {
    const Expected<Run> run = solve(scenario);
    if (!run || run->motion.duration == 0)
        return {};
    if (goal.kind == Goal::Kind::Result)
        return run->result(goal.result);
    const bool isPoint = goal.kind == Goal::Kind::Through;
    const auto states = statesWhere(*run, isPoint ? "x" : goal.at, isPoint ? goal.point.x : goal.atValue);
    if (!states || states->empty())
        return {};
    const int channel = indexOf(run->model().channels, isPoint ? "y" : goal.result);
    // A body that a wind blows back is at one x twice, and the goal was made from one of those times.
    const State state = std::ranges::min(*states, {}, [&](const State& each) {
        return std::abs(run->channel(channel, each) - (isPoint ? goal.point.y : goal.value));
    });
    // In a vertical fall, x does not fix the time.
    if ((isPoint || goal.at == "x") && std::abs(state.velocity.x) < 1e-6 * length(state.velocity))
        return {};
    return run->channel(channel, state);
}

/// Whether the facts pin the unknowns down near their true values: the determinant of their slopes is clear of zero.
bool isWellPosed(const Scenario& truth, const Inverse& inverse) {
    std::array<Vec3, 3> rows{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};
    for (int i = 0; i < inverse.goals.size(); ++i) {
        const double value = measured(truth, inverse.goals[i]).value_or(0);
        rows[i] = {};
        for (int j = 0; j < inverse.unknowns.size(); ++j) {
            const Parameter& parameter = *truth.model->settable(inverse.unknowns[j]);
            const double now = truth.value(parameter.id);
            const double step = 1e-4 * (parameter.logarithmic ? now : parameter.sliderFor(truth.values).span());
            const std::optional<double> above = measured(truth.with(parameter.id, now + step), inverse.goals[i]);
            const std::optional<double> below = measured(truth.with(parameter.id, now - step), inverse.goals[i]);
            if (!above || !below ||
                std::abs(*above + *below - 2 * value) > 0.1 * std::abs(*above - *below) + 1e-9 * std::abs(value))
                return false;
            rows[i].*std::array{&Vec3::x, &Vec3::y, &Vec3::z}[j] = (*above - *below) / (2e-4 * std::abs(value));
        }
        if (!(length(rows[i]) > 1e-2 && length(rows[i]) < 1e4))
            return false;
        rows[i] = normalized(rows[i]);
    }
    return std::abs(dot(rows[0], cross(rows[1], rows[2]))) > 1e-3;
}

Scenario withinSliders(Scenario scenario, Random& random) {
    for (const Parameter& parameter : scenario.model->parameters) {
        const Interval slider = parameter.sliderFor(scenario.values);
        const double share = random.between(0.02, 0.98);
        if (parameter.role != Role::Ground && parameter.role != Role::Restitution && !parameter.whole &&
            (parameter.primary || random.below(5) == 0))
            scenario = scenario.with(parameter.id, !parameter.choices.empty() ? random.below(2)
                                                   : parameter.logarithmic
                                                       ? slider.low * std::pow(slider.high / slider.low, share)
                                                       : slider.at(share));
    }
    return scenario;
}

Goal anyFact(const Run& run, Random& random) {
    const Model& model = run.model();
    // An oscillation meets a state again at every turn, for ever more values.
    const int kind = run.motion.duration > run.motion.cycle || model.spatial ? 0 : random.below(5);
    const State state = run.motion.at(random.between(0.1, 0.9) * run.motion.duration);
    if (kind < 3) {
        const QString id = model.results[random.below(std::ssize(model.results))].id;
        return {Goal::Kind::Result, id, run.result(id).value_or(0)};
    }
    if (kind == 3 && model.abilities.launch)
        return {.kind = Goal::Kind::Through, .point = state.position};
    const int channel = 1 + random.below(5);
    const bool byPlace = model.abilities.launch && channel != 1 && random.below(3) == 0;
    return {.kind = Goal::Kind::State,
            .result = model.channels[channel].id,
            .value = run.channel(channel, state),
            .at = byPlace ? "x" : "t",
            .atValue = byPlace ? state.position.x : state.t};
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT
private slots:
    void noSolutionWithinTheSlidersIsMissed_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("count");
        for (const auto& [id, count] : {std::pair{"projectile", 840},
                                        {"drag", 200},
                                        {"central", 60},
                                        {"orbit", 200},
                                        {"oscillator", 100},
                                        {"arrow", 250},
                                        {"walker", 250},
                                        {"custom", 100}})
            QTest::newRow(id) << id << count;
    }

    void noSolutionWithinTheSlidersIsMissed() {
        QFETCH(const QString, id);
        QFETCH(const int, count);
        Random random(qEnvironmentVariableIntValue("ARCWISE_ROUND_TRIP_SEED"));
        const Scenario usual =
            id == typedId() ? *typedScenario({{"x = ut", "y = h + wt - ½gt²"}}, {{"ground", 0}}) : scenarioOf(id);
        QStringList missed;
        for (int made = 0; made < count;) {
            const Scenario truth = withinSliders(usual, random);
            const Expected<Run> run = solve(truth);
            const int size = id == "oscillator" ? 1 + made % 2 : made % 25 == 24 ? 3 : made % 4 == 3 ? 2 : 1;
            const QStringList numbers = numericParameters(*truth.model);
            Inverse inverse;
            Scenario asked = truth;
            while (run && inverse.goals.size() < size) {
                const QString unknown = inverse.unknowns.emplace_back(numbers[random.below(numbers.size())]);
                inverse.goals << anyFact(*run, random);
                asked = asked.with(unknown, usual.value(unknown));
            }
            if (!run || checkProblem(*truth.model, inverse) || !isWellPosed(truth, inverse))
                continue;
            ++made;
            const Expected<InverseAnswer> answer = solveInverse(asked, inverse);
            const auto isTruth = [&](const Run& each) {
                return std::ranges::all_of(inverse.unknowns, [&](const QString& unknown) {
                    return mismatch(each.scenario.value(unknown), truth.value(unknown), 1e-5).isEmpty();
                });
            };
            if (answer && std::ranges::any_of(answer->solutions, isTruth))
                continue;
            missed << describe(truth) + " --find " + inverse.unknowns.join(u',');
            for (const Goal& goal : inverse.goals)
                missed.last() += " | " + goalText(goal, *truth.model, {});
            missed.last() += " => " + (answer ? QString::number(answer->solutions.size()) + u' ' + answer->miss
                                              : answer.problem().message)
                                          .left(60);
        }
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join(u'\n')));
    }
};

static const bool roundTripAdded = addSuite<RoundTripTest>("round_trip");

} // namespace arcwise

#include "round_trip_test.moc"
