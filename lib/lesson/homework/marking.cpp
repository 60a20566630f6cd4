#include "lesson/homework/marking.h"

#include "analysis/inverse_solver.h"
#include "analysis/symbols.h"
#include "core/parse_value.h"
#include "core/tr.h"
#include "formula/tidy.h"
#include "lesson/edits.h"
#include "lesson/features/aiming/verdict.h"
#include "lesson/homework/assignment.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

struct Typed {
    std::optional<double> value = {};
    /// The number alone, where it is one, and its significant figures.
    std::optional<double> number = {};
    int figures = 0;
    bool lacksUnit = false;
    QString trouble = {};
};

/// In the givens only: the result's own letter would always be right.
Expected<double> formulaValue(const QString& text, Unit unit, const Slide& slide, const Run& run,
                              const Format& format) {
    Vocabulary vocabulary = vocabularyOf(run.model(), Naming::All, format);
    std::erase_if(vocabulary.names,
                  [&](const Vocabulary::Name& name) { return !givenValueOf({{name.quantity}}, slide); });
    vocabulary.format = format;
    const Expected<Expr> formula = readFormula(text, vocabulary);
    if (!formula)
        return formula.problem();
    const std::optional<double> value = valueIn(*formula, run);
    if (!value)
        return invalid(Tr::tr("It has no value with these numbers."));
    return unit == Unit::Degree ? degrees(*value) : *value;
}

Typed readTyped(const QString& whole, Unit unit, const Slide& slide, const Run& run, const Format& format) {
    static const QRegularExpression numberThenRest(R"(^([+\-−]?\s*[\d.,]+)\s*(\D*[23]?)$)");
    const QString text = whole.normalized(QString::NormalizationForm_KC).contains(u'=')
                             ? QString(whole).replace(u'＝', u'=').section(u'=', -1).trimmed()
                             : whole.trimmed();
    const Expected<double> value = parseValue(text, unit, format);
    const bool needsUnit = unit != Unit::None && unit != Unit::Degree;
    Typed typed{.value = value ? std::optional(*value) : std::nullopt};
    const QRegularExpressionMatch plain = numberThenRest.match(text.normalized(QString::NormalizationForm_KC));
    if (plain.hasMatch() && (plain.captured(2).isEmpty() || namesAUnit(plain.captured(2))))
        if (const Expected<double> number = parseValue(plain.captured(1), Unit::None, format)) {
            typed.number = *number;
            typed.figures = static_cast<int>(plain.captured(1).remove(QRegularExpression(R"(\D|^[\D0]+)")).size());
            typed.lacksUnit = needsUnit && plain.captured(2).isEmpty() && *number != 0;
            return typed;
        }
    if (value)
        return typed;
    const Expected<double> worked = formulaValue(text, unit, slide, run, format);
    return worked ? Typed{.value = *worked}
                  : Typed{.trouble = plain.hasMatch() ? value.problem().message + u'.' : worked.problem().message};
}

/// `size` is that of the unit in which it was rounded.
bool agrees(double value, double truth, int figures = 0, double size = 1) {
    return std::abs(value - truth) <= 0.01 * std::abs(truth) + 1e-9 ||
           (figures >= 2 && figures < 15 &&
            std::abs(roundedToFigures(truth / size, figures) * size - value) <= 1e-9 * std::abs(value));
}

std::optional<Scenario> withMistake(const Scenario& scenario, Outcome mistake) {
    const double angle = scenario.value(Role::LaunchAngle);
    if (!scenario.model->thrown)
        return {};
    if (mistake == Outcome::SineForCosine)
        return scenario.with(Role::LaunchAngle, std::remainder(90 - angle, 360));
    if (mistake == Outcome::Radians)
        return scenario.with(Role::LaunchAngle, atan2Degrees(std::abs(std::sin(angle)), std::abs(std::cos(angle))));
    return scenario.with(Role::StartY, scenario.value(Role::GroundLevel));
}

std::vector<double> valuesIn(const Ask& ask, const Slide& slide, const SolvedSlide& solved) {
    std::vector<double> values;
    if (solved.inverse && solved.solutions.empty())
        return values;
    for (const NamedTrace& each : solved.traces)
        if (const std::optional<double> value =
                each.pinned || each.beside ? std::nullopt : valueOf(ask, slide, each.trace->run))
            values.push_back(*value);
    return values;
}

} // namespace

QString outcomeName(Outcome outcome) {
    return QStringList{Tr::tr("Not answered"),
                       Tr::tr("Right"),
                       Tr::tr("Wrong, for no known reason"),
                       Tr::tr("Cannot be read"),
                       Tr::tr("No unit"),
                       Tr::tr("The wrong unit"),
                       Tr::tr("The wrong sign"),
                       Tr::tr("Sine and cosine swapped"),
                       Tr::tr("Radians for degrees"),
                       Tr::tr("The launch height forgotten"),
                       Tr::tr("Only half the flight"),
                       Tr::tr("The whole flight for half")}
        .at(static_cast<int>(outcome));
}

QString outcomeAdvice(Outcome outcome) {
    return QStringList{Tr::tr("You gave no answer."),
                       Tr::tr("Right."),
                       Tr::tr("Not right. Compare your working with the steps."),
                       Tr::tr("That cannot be read as a value or a formula."),
                       Tr::tr("A number needs its unit."),
                       Tr::tr("The number is right, but look at its unit."),
                       Tr::tr("The size is right, but look at its sign. Up and to the right are positive."),
                       Tr::tr("It looks as if you swapped sine and cosine. The part along the ground has the cosine."),
                       Tr::tr("It looks as if your calculator was set to radians."),
                       Tr::tr("It looks as if you left out the launch height."),
                       Tr::tr("That is only half. The way down takes time too."),
                       Tr::tr("That is twice too much. It is only the way up that counts here.")}
        .at(static_cast<int>(outcome));
}

Marker::Marker(Slide slide) : m_slide(std::move(slide)), m_solved(solveSlideWith(Effort::Runs, m_slide, {})) {}

std::vector<double> Marker::rightValues(const Ask& ask) const {
    return m_solved ? valuesIn(ask, m_slide, *m_solved) : std::vector<double>{};
}

std::vector<double> Marker::mistakenValues(const Ask& ask, const std::vector<double>& truths, Outcome mistake) {
    std::vector<double> values;
    const Quantity& asked = ask.term.quantity;
    const Scenario& scenario = m_slide.scenario;
    const bool ofTheFlight = !ask.other && m_slide.model().thrown &&
                             (asked.unit == Unit::Second || asked.hue == Hue::Horizontal) && asked.unit != Unit::Speed;
    const bool toTheEnd = asked.role == Role::FlightTime || asked.role == Role::Range;
    for (const double truth : truths) {
        if (mistake == Outcome::Sign)
            values.push_back(-truth);
        if (mistake == Outcome::SineForCosine && asked.unit == Unit::Degree)
            values.push_back(std::copysign(90 - std::abs(truth), truth));
        if (mistake == Outcome::Radians && asked.unit == Unit::Degree)
            values.push_back(radians(truth));
        if (mistake == Outcome::HeightForgotten && asked.unit == Unit::Metre && asked.hue == Hue::Vertical &&
            m_slide.model().thrown)
            values.push_back(truth - scenario.value(Role::StartY));
        if (ofTheFlight && mistake == (toTheEnd ? Outcome::HalfTheFlight : Outcome::WholeFlight))
            values.push_back(toTheEnd ? truth / 2 : 2 * truth);
    }
    if (mistake != Outcome::SineForCosine && mistake != Outcome::Radians && mistake != Outcome::HeightForgotten)
        return values;
    const auto [place, fresh] = m_mistaken.try_emplace(mistake);
    // Nobody works a problem by hand that has no algebra.
    if (const std::optional<Scenario> wrong = withMistake(scenario, mistake);
        fresh && wrong && *wrong != scenario && (!m_solved->inverse || m_slide.model().work)) {
        Slide slide = m_slide;
        slide.scenario = *wrong;
        if (const Expected<SolvedSlide> solved = solveSlideWith(Effort::Runs, slide, {}))
            place->second = {slide, *solved};
    }
    for (const double value :
         place->second ? valuesIn(ask, place->second->first, place->second->second) : std::vector<double>{})
        if (value != 0)
            values.insert(values.end(), {value, mistake == Outcome::Radians ? -value : value});
    return values;
}

bool Marker::scores(const Ask& ask, double value) const {
    const std::optional<Scenario> shot = isChallenge(m_slide) ? motionWith(ask, value) : std::nullopt;
    if (!shot)
        return false;
    Slide fired = m_slide;
    adoptSolution(fired, *shot);
    const Expected<SolvedSlide> solved = solveSlideWith(Effort::Runs, fired, {});
    const Format format;
    const std::optional<Hit> hit = solved ? verdictOn({fired, *solved, format}, *fired.target).hit : std::nullopt;
    return hit && hit->scores;
}

Marked Marker::mark(const QString& askText, const QString& text, const Format& format) {
    const Expected<Ask> ask = readAsk(askText, m_slide.model());
    if (text.trimmed().isEmpty() || !ask || !m_solved)
        return {};
    const Unit unit = quantityOf(*ask, m_slide, format).unit;
    const Typed typed = readTyped(text, unit, m_slide, m_solved->run(), format);
    if (!typed.value && !typed.number)
        return {Outcome::Unreadable, {}, typed.trouble};
    if (typed.lacksUnit)
        return {Outcome::NoUnit, typed.value};
    const double size = typed.value && typed.number.value_or(0) != 0 ? *typed.value / *typed.number : 1;
    const auto isAmong = [&](std::optional<double> value, const std::vector<double>& values, double rounded) {
        return value &&
               std::ranges::any_of(values, [&](double each) { return agrees(*value, each, typed.figures, rounded); });
    };
    const std::vector<double> truths = rightValues(*ask);
    if (isAmong(typed.value, truths, size) || (typed.value && scores(*ask, *typed.value)))
        return {Outcome::Right, typed.value};
    if (const double own = unitSize(unit, format.system); typed.number && isAmong(*typed.number * own, truths, own))
        return {Outcome::WrongUnit, typed.value};
    using enum Outcome;
    for (const Outcome mistake : {Sign, HalfTheFlight, WholeFlight, SineForCosine, HeightForgotten, Radians})
        if (isAmong(typed.value, mistakenValues(*ask, truths, mistake), size))
            return {mistake, typed.value};
    return {Wrong, typed.value};
}

std::optional<Scenario> Marker::motionWith(const Ask& ask, double value) const {
    if (!m_solved || ask.term.pin > 0)
        return {};
    const Run& run = m_solved->run();
    if (const std::optional<double> other = ask.other ? valueOf(*ask.other, m_slide, run) : std::nullopt)
        value = ask.kind == Ask::Kind::Ratio ? value * *other : value + *other;
    const AskTerm& term = ask.term;
    const Model& model = run.model();
    if (!term.at && indexOf(model.results, term.quantity.id) < 0) {
        const Scenario hers = run.scenario.with(term.quantity.id, value);
        return solve(hers) ? std::optional(hers) : std::nullopt;
    }
    const Goal goal{.kind = term.at ? Goal::Kind::State : Goal::Kind::Result,
                    .result = term.quantity.id,
                    .value = value,
                    .at = term.at ? term.at->id : QString(),
                    .atValue = term.atValue};
    // A different pace is the least change that a pupil can see, so those come first.
    QStringList ways{model.idOf(Role::LaunchSpeed), model.idOf(Role::Gravity)};
    for (const QString& id : (ways << m_slide.shownControls()).mid(0, 5)) {
        const Expected<InverseAnswer> answer = id.isEmpty() ? unmet({}) : solveInverse(run.scenario, {{id}, {goal}});
        if (answer && !answer->solutions.empty())
            return std::ranges::min(
                       answer->solutions, {},
                       [&](const Run& each) { return std::abs(each.scenario.value(id) - run.scenario.value(id)); })
                .scenario;
    }
    return {};
}

} // namespace arcwise
