#include "solution/worked_solution.h"

#include "base/tr.h"
#include "formula/tidy.h"
#include "solution/graphs.h"
#include "solution/setup.h"
#include "solution/writer.h"

namespace arcwise {

namespace solution {
namespace {

/// How one part is answered.
struct Method {
    /// The variables that are found numerically, before the plan.
    std::vector<int> numerical = {};
    std::function<Scene()> graph = {};
    Plan plan = {};
};

Step hintOf(const QString& title, const QString& words) {
    return {.title = title, .why = words, .open = true, .isSolution = true};
}

/// The rule's id without its run and its instant, since the same equation needs only one hint.
QString kindOf(const Rule& rule) {
    return rule.id.section(u':', 0, 0).section(u'.', -1);
}

class Composer {
public:
    Composer(const Exercise& exercise, const Format& format) : m_exercise(exercise), m_setup(exercise, format) {
        for (const Variable& variable : equations().variables())
            m_known.push_back(variable.given);
        for (size_t i = 0; i < exercise.parts.size(); ++i)
            m_methods.push_back(methodFor(m_setup.asked()[i], exercise.parts[i].ask));
        for (size_t i = 0; i < exercise.checks.size(); ++i)
            m_methods.push_back(
                methodFor(m_setup.heights()[i], {heightAt(exercise.checks[i].point.x, exercise.run->model())}));
    }

    Writer write(int figures) const {
        Writer writer(equations(), figures);
        for (size_t i = 0; i < m_exercise.parts.size(); ++i) {
            writer.beginPart(m_exercise.parts[i].key, m_exercise.parts[i].title, m_exercise.parts[i].asked.label);
            if (const std::optional<Expr>& asked = m_setup.asked()[i])
                writePart(writer, m_methods[i], *asked);
            else
                writer.remark(whyMissing(m_exercise.parts[i].ask));
        }
        for (size_t i = 0; i < m_exercise.checks.size(); ++i) {
            const HeightCheck& check = m_exercise.checks[i];
            const std::optional<Expr>& height = m_setup.heights()[i];
            const Method& method = m_methods[m_exercise.parts.size() + i];
            if (!height)
                continue;
            writer.beginPart("check" + QString::number(i + 1), check.title, Tr::tr("Height at that point"));
            if (!method.plan.empty() || !method.numerical.empty())
                writePart(writer, method, *height);
            if (method.numerical.empty())
                writer.part().diagram = sketchWith(check.point, m_exercise.run);
            const Expr limit = equations().format().shown(check.point.y, Unit::Metre);
            writer.compare(*height, limit,
                           check.conclusions[holds(*height, limit)               ? 1
                                             : height->number() > limit.number() ? 2
                                                                                 : 0]);
        }
        return writer;
    }

    std::vector<Derivation> hints() const {
        std::vector<Derivation> all;
        for (size_t i = 0; i < m_exercise.parts.size(); ++i) {
            const Plan& plan = m_methods[i].plan;
            const auto nudging =
                std::ranges::find_if(plan, [](const Move& move) { return !move.rule->nudge.isEmpty(); });
            Derivation& hints = all.emplace_back();
            hints.push_back(hintOf(Tr::tr("Where to start"),
                                   nudging != plan.end()
                                       ? nudging->rule->nudge
                                       : Tr::tr("Write down each given value with its unit, and name the unknown.")));
            QStringList given;
            for (const Move& move : plan)
                for (const Rule* rule : {move.other, move.rule})
                    if (rule && !given.contains(kindOf(*rule))) {
                        given << kindOf(*rule);
                        hints.push_back(hintAt(*rule));
                    }
            if (plan.empty())
                hints.push_back(hintOf(
                    Tr::tr("Method"),
                    !m_setup.asked()[i]              ? Tr::tr("Check whether this happens at all during the motion.")
                    : m_methods[i].numerical.empty() ? Tr::tr("Look at the working for the earlier parts.")
                                                     : Tr::tr("No standard formula gives this value. Try values, or "
                                                              "follow the motion in small time steps.")));
        }
        return all;
    }

private:
    const Equations& equations() const { return m_setup.equations(); }

    QString whyMissing(const Ask& ask) const {
        const Format& format = equations().format();
        for (const AskTerm& term : {ask.term, ask.other.value_or(ask.term)}) {
            const SharedRun run = term.pin <= std::ssize(m_exercise.pins) ? m_setup.runOf(term) : nullptr;
            if (run && (m_exercise.stated.contains(term.quantity.id) || valueOn(*run, term)))
                continue;
            if (term.quantity.role == Role::Clearance)
                return m_exercise.wall ? Tr::tr("The ball never reaches the wall, so there is no clearance")
                                       : Tr::tr("There is no wall, so there is no clearance");
            if (const Expected<std::vector<State>> states = term.at && run ? statesWhere(*run, term.when()) : unmet({});
                term.at && (!states || states->empty()))
                return Tr::tr("There is no single moment at which %1 = %2, so this value does not exist")
                    .arg(plainSymbol(format.letter(term.at->symbol)),
                         rightSideText(term.when(), m_exercise.run->model(), format));
            const QString flightTime = run ? run->model().idOf(Role::FlightTime) : QString();
            return !term.at && !flightTime.isEmpty() && !run->result(flightTime)
                       ? Tr::tr("The object never lands, so this value does not exist")
                       : Tr::tr("This quantity does not exist for this motion");
        }
        return Tr::tr("The second value is zero, so the ratio does not exist");
    }

    std::optional<Plan> planTo(int wanted) const {
        std::vector<int> avoided;
        for (const std::optional<Expr>& asked : m_setup.asked())
            if (asked && equations().indexOf(*asked) != wanted)
                avoided.push_back(equations().indexOf(*asked));
        return planFor(wanted, equations(), m_known, avoided);
    }

    void findNumerically(Method& method, const Expr& variable, const std::function<Graph()>& graph) {
        const int index = equations().indexOf(variable);
        if (m_known[index])
            return;
        m_known[index] = true;
        method.numerical.push_back(index);
        method.graph = [graph, format = equations().format()] {
            Graph drawn = graph();
            for (Quantity* axis : {&drawn.x, &drawn.y})
                axis->symbol = format.letter(axis->symbol);
            return diagramOf(drawn);
        };
    }

    /// An unknown parameter that no plan reaches is found numerically, and may then open a way to the rest.
    void findUnknowns(Method& method, const Expr& wanted) {
        const SharedRun& run = m_exercise.run;
        for (const QString& id :
             m_exercise.goals.isEmpty() ? QStringList{} : m_exercise.unknowns.mid(0, m_exercise.goals.size())) {
            const Parameter& unknown = *run->model().settable(id);
            const Expr variable = *m_setup.variableOf({unknown});
            m_known.resize(equations().variables().size());
            const auto stated = std::ranges::find_if(m_exercise.goals, std::not_fn(&Goal::isExtreme));
            const Goal goal = stated == m_exercise.goals.end() ? m_exercise.goals[0] : *stated;
            // One that a later part asks for waits for that part.
            const bool isAskedElsewhere =
                !variable.isSameNode(wanted) && std::ranges::any_of(m_setup.asked(), [&](const auto& each) {
                    return each && each->isSameNode(variable);
                });
            if (!isAskedElsewhere && !planTo(equations().indexOf(variable)))
                findNumerically(method, variable, [goal, unknown, run] { return graphOf(goal, unknown, *run); });
        }
    }

    Method methodFor(const std::optional<Expr>& wanted, const Ask& ask) {
        Method method;
        if (!wanted)
            return method;
        const int index = equations().indexOf(*wanted);
        std::optional<Plan> plan = planTo(index);
        if (!plan) {
            findUnknowns(method, *wanted);
            plan = planTo(index);
        }
        for (const bool second : {false, true})
            if (std::optional<AskTerm> term = second ? ask.other : ask.term; !plan && term) {
                if (term->quantity.role == Role::Clearance)
                    term = heightAt(m_exercise.wall.value().x, m_exercise.run->model(), term->pin);
                const Expr variable = *m_setup.variableOf(*term, second && needsPrime(ask));
                if (!planTo(equations().indexOf(variable)))
                    findNumerically(method, variable,
                                    [term, run = m_setup.runOf(*term)] { return graphOf(*term, *run); });
                plan = planTo(index);
            }
        if (!plan)
            findNumerically(method, *wanted,
                            [term = ask.term, run = m_setup.runOf(ask.term)] { return graphOf(term, *run); });
        method.plan = plan.value_or(Plan{});
        for (const Move& move : method.plan)
            m_known[move.unknown] = true;
        return method;
    }

    void writePart(Writer& writer, const Method& method, const Expr& wanted) const {
        const int index = equations().indexOf(wanted);
        if (!method.numerical.empty()) {
            writer.remark(Tr::tr("There is no school-level formula for this value, so it is found numerically"));
            writer.part().diagram = method.graph;
            writer.part().diagramAnswers = true;
        }
        for (const int variable : method.numerical)
            if (variable != index)
                writer.state(variable, Tr::tr("Found numerically"), false);
        writer.write(method.plan, true);
        if (method.plan.empty())
            writer.state(index,
                         !method.numerical.empty()     ? QString()
                         : equations().isGiven(wanted) ? Tr::tr("Given in the question")
                                                       : Tr::tr("Found in an earlier part"),
                         true);
    }

    /// Whether a student could type the formula as an answer. A pinned run's formula would do without its primes.
    bool givesAway(const Rule::Statement& statement, const Rule& rule) const {
        bool isAsked = false;
        forEachSymbol(statement.left, [&](const Expr& letter) {
            isAsked = isAsked || std::ranges::any_of(m_setup.asked(), [&](const std::optional<Expr>& asked) {
                          return asked && (mentions(letter, *asked) ||
                                           QString(letter->quantity.symbol).remove(u'′') == (*asked)->quantity.symbol ||
                                           (letter->quantity.symbol == "y" && mentions(rule.left, *asked)));
                      });
        });
        return isAsked && equations().isGiven(rule.knowns.empty() ? statement.right : rule.right);
    }

    Step hintAt(const Rule& rule) const {
        Step hint = hintOf(Tr::tr("Method"), rule.knowns.empty() ? QString() : rule.setting);
        for (const Rule::Statement& each : rule.preamble.empty()
                                               ? std::vector<Rule::Statement>{{rule.left, rule.right, rule.reason}}
                                               : rule.preamble) {
            if (each.concludes)
                continue;
            const bool safe = !givesAway(each, rule);
            hint.lines.push_back(
                {.kind = safe ? Line::Kind::Written : Line::Kind::Remark,
                 .left = each.left,
                 .right = each.right,
                 .reason = {safe || !rule.knowns.empty() ? each.reason.text
                                                         : Tr::tr("Write down the formula. %1").arg(each.reason.text),
                            each.reason.parts},
                 .relations = {{{arranged(each.left), arranged(each.right)}}},
                 .purpose = Line::Purpose::Formula});
        }
        return hint;
    }

    const Exercise& m_exercise;
    Setup m_setup;
    std::vector<bool> m_known;
    /// For each part, and then for each check.
    std::vector<Method> m_methods;
};

} // namespace
} // namespace solution

WorkedSolution workedSolution(const Exercise& exercise, const Format& format) {
    if (exercise.run->motion.graph)
        return graphSolution(exercise);
    solution::Composer composer(exercise, format);
    // Carry as few figures as will let a calculator reproduce every result. One that lies on a rounding boundary may
    // never be reproduced.
    std::optional<Derivation> parts;
    for (int figures = format.digits + 1; figures <= format.digits + 5 && !parts; ++figures)
        if (const solution::Writer writer = composer.write(figures); writer.isReproducible())
            parts = writer.parts();
    return {parts ? *parts : composer.write(format.digits + 2).parts(), composer.hints()};
}

} // namespace arcwise
