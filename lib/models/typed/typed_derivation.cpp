// The derivation of typed equations: velocity and acceleration rule by rule, or a force law's numerical step.
#include "algebra/differentiate.h"
#include "algebra/tape.h"
#include "formula/reasons.h"
#include "formula/tidy.h"
#include "functions/spelling.h"
#include "models/shared/shared_steps.h"
#include "models/thrown/throw.h"
#include "models/typed/system.h"

namespace arcwise::typed {

namespace {

/// A formula with more nodes than this is not differentiated on the page, as it would be unreadable.
constexpr int kMostParts = 120;

Reason reasonFor(Rule rule, const Expr& part) {
    const bool plain = part->operands[0]->quantity.role == Role::Time;
    switch (rule) {
    case Rule::Power:
        return {plain ? ModelTr::tr("Power rule: multiply by the power, and reduce the power by one")
                      : ModelTr::tr("Power rule and chain rule")};
    case Rule::Product:
        return {ModelTr::tr("Product rule")};
    case Rule::Quotient:
        return {ModelTr::tr("Quotient rule")};
    default:
        return {plain ? ModelTr::tr("Standard derivative") : ModelTr::tr("Chain rule")};
    }
}

class Steps {
public:
    Steps(const std::shared_ptr<const System>& system, const Run& run)
        : m_system(system), m_run(run), m_fixed(std::make_shared<std::vector<double>>(system->prepared(run.values()))) {
        for (int i = 0; i < std::ssize(system->letters); ++i)
            m_symbols.insert(system->letters[i].id, w.parameter(i));
        for (const Channel& channel : run.model().channels)
            if (system->tape.slotOf(channel.id) >= 0 && !m_symbols.contains(channel.id) && isMotionVariable(channel.id))
                m_symbols.insert(channel.id, w.channel(channel.id));
        for (const Definition& each : system->definitions)
            if (!m_symbols.contains(each.name.id))
                m_symbols.insert(each.name.id, helper(each.name, 0));
    }

    Derivation all() {
        equations();
        if (m_system->form == Form::Force) {
            w.step(ModelTr::tr("Numerical solution"),
                   ModelTr::tr("The equations of motion are solved by numerical integration."));
            for (const char* id : {"ax", "ay"})
                w.restOn(channelKey(id));
            addNumericalSolution(w, axes());
        } else {
            if (m_system->form == Form::Timed && !m_system->spatial && !eliminateTime("x", "y"))
                eliminateTime("y", "x");
            differentiate(
                1, ModelTr::tr("Velocity at time t"),
                ModelTr::tr(
                    "Velocity is the rate of change of position, so differentiate each coordinate with respect to t."));
            speed();
            differentiate(2, ModelTr::tr("Acceleration"),
                          ModelTr::tr("Acceleration is the rate of change of velocity, so differentiate again."));
        }
        thrown::addSolvedLanding(w, false);
        return w.finish();
    }

private:
    QStringList axes() const {
        return QStringList{"x", "y", "z"}.first(static_cast<qsizetype>(m_system->dimensions()));
    }

    /// Whether the id is a variable of the motion. A helper may share a channel's name, such as speed, but not its
    /// meaning.
    bool isMotionVariable(const QString& id) const {
        const bool force = m_system->form == Form::Force;
        return id == "t" || axes().contains(id) ||
               (force && axes().contains(id.mid(1)) && (id[0] == u'v' || id[0] == u'a'));
    }

    /// A helper, or its first or second derivative, with its values from the tape.
    Expr helper(Quantity quantity, int order) const {
        const int slot = m_system->tape.slotOf(quantity.id);
        const QString prime = std::array{"", "′", "″"}[order];
        quantity.id = u'=' + quantity.id + prime;
        quantity.symbol.insert(quantity.symbol.contains(u'_') ? quantity.symbol.indexOf(u'_') : quantity.symbol.size(),
                               prime);
        if (order > 0)
            quantity.unit = order == 1 && quantity.unit == Unit::Metre   ? Unit::Speed
                            : order == 2 && quantity.unit == Unit::Metre ? Unit::Acceleration
                                                                         : Unit::None;
        if (!m_system->tape.varies(slot))
            return symbol(quantity, Value{{(*m_fixed)[slot]}});
        return symbol(quantity, [system = m_system, fixed = m_fixed, slot, order](Moment moment) {
            const State state = moment.motion ? moment.motion->at(moment.t) : State{};
            std::vector<Jet> jets;
            for (const double value : *fixed)
                jets.push_back({value});
            jets[system->tape.slotOf("t")] = {state.t, 1};
            for (size_t i = 0; i < system->dimensions() && system->form == Form::Force; ++i) {
                const auto part = std::array{&Vec3::x, &Vec3::y, &Vec3::z}[i];
                jets[system->slotsOf()[i]] = {state.position.*part};
                jets[system->slotsOf("v")[i]] = {state.velocity.*part};
            }
            system->tape.runVarying(jets.data());
            return Value{{jets[slot].*std::array{&Jet::value, &Jet::rate, &Jet::bend}[order]}};
        });
    }

    Expr withBoundSymbols(const Expr& formula) const {
        if (formula->op == Op::Symbol)
            return *m_symbols.constFind(formula->quantity.id);
        return formula.mapOperands([this](const Expr& operand) { return withBoundSymbols(operand); });
    }

    void equations() {
        const bool force = m_system->form == Form::Force;
        w.step(ModelTr::tr("Your equations"),
               force ? ModelTr::tr("These equations give the acceleration at any time.")
               : m_system->form == Form::Graph
                   ? ModelTr::tr("The point moves along the curve with constant horizontal velocity.")
                   : ModelTr::tr("These equations give the position at any time."));
        for (const Definition& each : m_system->definitions) {
            const Expr name = *m_symbols.constFind(each.name.id);
            const Expr right = tidy(withBoundSymbols(each.right));
            w.define(name, right,
                     {each.line >= 0 ? ModelTr::tr("Given") : ModelTr::tr("Assumed, since no equation was given")});
            if (name->varies)
                m_changing.push_back({each.name, name, right});
        }
    }

    /// A formula with its changing helpers written out. Empty if it would be too long to show.
    std::optional<Expr> inTimeAlone(const QString& id) const {
        const auto own = std::ranges::find(m_changing, id, [](const Changing& each) { return each.name.id; });
        std::optional<Expr> formula = own == m_changing.end() ? std::nullopt : own->formula;
        for (auto each = m_changing.rbegin(); each != m_changing.rend() && formula; ++each)
            formula = each->formula && nodeCount(*formula, kMostParts) < kMostParts
                          ? std::optional(replaced(*formula, each->last, *each->formula))
                          : std::nullopt;
        return formula;
    }

    /// Adds the Cartesian equation, if the first coordinate is linear in t. Returns whether it is.
    bool eliminateTime(const QString& linear, const QString& other) {
        const std::optional<Expr> first = inTimeAlone(linear);
        const std::optional<Expr> second = inTimeAlone(other);
        if (!first || !second)
            return false;
        const Expr t = w.channel("t");
        const Expr slope = tidy(Differentiator{[](const Expr&) { return Expr(1); }}(*first));
        const Expr start = tidy(replaced(*first, t, 0));
        if (slope->varies || !std::isnormal(slope.number()) || !std::isfinite(start.number()))
            return false;
        const Expr coordinate = w.channel(linear);
        const graphs::Spelling spelling{coordinate, graphs::hasDecimal(*first + *second)};
        const auto simplified = [&](const Expr& constant) {
            return contains(constant, Op::Symbol) || !graphs::valueAt(constant).isExact()
                       ? constant
                       : spelling.number(graphs::valueAt(constant));
        };
        const Expr shifted = tidy(coordinate - simplified(start));
        // x = (t + 1)/3 gives t = 3x − 1, rather than a quotient of fractions.
        const graphs::Exact reciprocal = 1 / graphs::valueAt(slope);
        const bool multiplies = !contains(slope + start, Op::Symbol) && reciprocal.isRational() &&
                                !graphs::valueAt(slope).isWhole() && (!spelling.decimals || reciprocal.isWhole()) &&
                                graphs::valueAt(start).isRational();
        const Expr time = multiplies ? spelling.polynomial({{-graphs::valueAt(start) * reciprocal, reciprocal}})
                                     : tidy(shifted / simplified(slope));
        w.step(
            ModelTr::tr("Cartesian equation"),
            ModelTr::tr(
                "One coordinate is linear in t. Make t the subject of its equation, and substitute into the other."));
        w.markAsEliminatingTime();
        w.start(shifted, simplified(slope) * t, {ModelTr::tr("Rearrange %1"), {citation(coordinate)}});
        w.law(t, time,
              multiplies ? Reason{Tr::tr("Multiply both sides by %1"), {spelling.number(reciprocal)}}
                         : why::divideBy(simplified(slope)),
              true);
        const Expr path = tidy(replaced(*second, t, time));
        w.law(w.channel(other), path, {ModelTr::tr("Substitute into %1"), {citation(w.channel(other))}});
        const bool hasLetters = contains(replaced(path, coordinate, 0), Op::Symbol);
        if (const std::optional<graphs::Polynomial> expanded = hasLetters ? std::nullopt : graphs::polynomialOf(path);
            expanded && expanded->degree() <= 4 && !isWrittenAlike(spelling.polynomial(*expanded), path) &&
            std::ranges::all_of(expanded->coefficients(),
                                [&](const graphs::Exact& each) { return spelling.isWrittenExactly(each); }))
            w.law(w.channel(other), spelling.polynomial(*expanded),
                  {ModelTr::tr("Expand, and write in descending powers")});
        return true;
    }

    void differentiate(int order, const QString& title, const QString& why) {
        w.step(title, why);
        std::vector<Expr> shown;
        const Differentiator derivative{
            [this](const Expr& symbol) {
                return symbol->quantity.role == Role::Time ? Expr(1) : *m_rates.constFind(symbol->quantity.id);
            },
            [&](const Expr& part, const Expr& result, Rule rule) {
                if (std::ranges::none_of(shown, [&](const Expr& each) { return isWrittenAlike(each, part); }))
                    w.start(rate(shown.emplace_back(part)), result, reasonFor(rule, part));
            }};
        for (auto& [name, last, formula] : m_changing) {
            const Expr next =
                axes().contains(name.id) ? w.channel((order == 1 ? "v" : "a") + name.id) : helper(name, order);
            const Reason source{ModelTr::tr("Differentiate %1 term by term"), {citation(last)}};
            formula = formula && nodeCount(*formula, kMostParts) < kMostParts ? std::optional(derivative(*formula))
                                                                              : std::nullopt;
            if (formula)
                w.define(next, *formula, source);
            else
                w.numerical(next, {ModelTr::tr("The derivative is too long to show, so only its value is given")});
            m_rates.insert(last->quantity.id, formula && (*formula)->op == Op::Number ? *formula : next);
            last = next;
        }
    }

    void speed() {
        w.step(ModelTr::tr("Speed"), ModelTr::tr("The speed is the magnitude of the velocity."));
        Expr sum = 0;
        for (const QString& axis : axes())
            sum = sum + square(w.channel("v" + axis));
        w.define(w.channel("speed"), root(sum), why::pythagoras());
    }

    /// A quantity that varies in time, with the symbol and formula of its latest derivative.
    struct Changing {
        Quantity name;
        Expr last;
        std::optional<Expr> formula;
    };

    std::shared_ptr<const System> m_system;
    const Run& m_run;
    std::shared_ptr<const std::vector<double>> m_fixed;
    Working w{m_run};
    QHash<QString, Expr> m_symbols;
    QHash<QString, Expr> m_rates;
    std::vector<Changing> m_changing;
};

} // namespace

Derivation derive(const std::shared_ptr<const System>& system, const Run& run) {
    // If the equations are undefined at the start, there are no numbers to substitute.
    return run.motion.results[EndTime] ? Steps(system, run).all() : Derivation{};
}

} // namespace arcwise::typed
