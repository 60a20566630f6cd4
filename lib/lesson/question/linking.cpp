#include "lesson/question/linking.h"

#include "algebra/amount.h"
#include "analysis/clearance.h"
#include "base/numeral.h"
#include "base/tr.h"
#include "lesson/features/target.h"
#include "lesson/question/fixed_numbers.h"
#include "lesson/question/number_drawer.h"
#include "lesson/slide/edits.h"
#include "lesson/slide/question_parts.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

template <typename AnySlide>
auto& wordsOf(AnySlide& slide, int part) {
    return part == kStem ? slide.question.text : slide.question.parts[part].text;
}

const QRegularExpression& vectorPattern() {
    static const QRegularExpression pattern(
        R"(\(\s*(?<signi>[-−–]?)(?<i>\d+(?:[.,]\d+)?) ?i\s*(?<signj>[-+−–])\s*(?<j>\d+(?:[.,]\d+)?) ?j\s*\)(?<unit> ?m(?:/s| ?s⁻¹)?))");
    return pattern;
}

/// A result that a part asks for is given only if the stem states it. The other givens keep their ranges.
void removeAskedGivens(Slide& slide) {
    if (!slide.part<Inverse>())
        return;
    QList<Goal>& goals = slide.part<Inverse>()->goals;
    std::optional<NumberRanges>& ranges = slide.question.ranges;
    for (qsizetype i = 0; const Goal& goal : std::exchange(goals, {})) {
        const QString name = givenName(i++);
        const std::optional<NumberRange> range =
            ranges && ranges->contains(name) ? std::optional(ranges->take(name)) : std::nullopt;
        if (goal.kind == Goal::Kind::Result && slide.question.asks.contains(goal.result) &&
            !slide.question.text.contains(goal.result + u'}'))
            continue;
        if (range)
            ranges->insert(givenName(goals.size()), *range);
        goals << goal;
    }
}

class MeaningFinder {
public:
    MeaningFinder(const Literal& number, const Slide& slide, int part)
        : m_number(number), m_slide(slide), m_part(part) {}

    std::vector<NumberMeaning> all() {
        const Model& model = m_slide.model();
        if (const QRegularExpressionMatch vector = vectorPattern().match(m_number.text); vector.hasMatch()) {
            addVector(vector);
            return m_meanings;
        }
        addShownAnswer();
        if (m_part != kStem)
            addMoments();
        std::vector<Parameter> parameters = settables(model);
        std::erase_if(parameters, [&](const Parameter& each) {
            return !each.isContinuous() || each.role == Role::Duration || (model.isGraph() && each.role != Role::None);
        });
        const auto isLikely = [&](const Parameter& each) {
            return (each.primary || model.isGraph()) && !isLinked(each.id, m_slide);
        };
        const auto likely = std::ranges::stable_partition(parameters, isLikely).begin();
        std::for_each(parameters.begin(), likely, [this](const Parameter& each) { addParameter(each); });
        for (const Quantity& quantity : featureQuantities(model))
            addGiven(quantity, quantity.label, 1);
        for (const Quantity& result : model.results)
            if (!model.isGraph() && !isProof() && (result.primary || result.role == Role::SlopeRange))
                addFact(result);
        std::for_each(likely, parameters.end(), [this](const Parameter& each) { addParameter(each); });
        return m_meanings;
    }

    std::vector<NumberMeaning> moments() {
        addMoments();
        return m_meanings;
    }

private:
    std::optional<double> valueAs(Unit unit) const {
        const bool isBare = m_number.text.back().isDigit();
        if (isBare ? unit != Unit::None && unit != Unit::Degree : !m_number.measures(unit))
            return {};
        const Expected<double> value = parseValue(QString(m_number.text).replace(u'-', u' '), unit, messageFormat());
        return value ? std::optional(*value) : std::nullopt;
    }

    /// `number` is its name in `Numbers`, if it is to vary.
    void add(const QString& label, const QString& link, const QString& number,
             const std::function<void(Slide&)>& change) {
        Slide slide = m_slide;
        if (!link.isEmpty())
            wordsOf(slide, m_part).replace(m_number.start, m_number.text.size(), u'{' + link + u'}');
        if (!link.isEmpty() && !m_number.text.back().isDigit())
            slide.question.writtenAs[QString(link).remove(u'-').section(u' ', 0, 0)] = m_number.text;
        change(slide);
        poseProblem(slide);
        letVary(slide, number);
        if (solve(slide.scenario))
            m_meanings.push_back({label, slide});
    }

    /// Such as "(12i + 16j) m/s".
    void addVector(const QRegularExpressionMatch& match) {
        const Model& model = m_slide.model();
        const QString unit = match.captured("unit").trimmed();
        const std::optional<double> speedUnit = typedUnitSize(unit, Unit::Speed);
        const auto aliasAlong = [&](Axis axis) {
            const auto found = std::ranges::find_if(
                model.aliases, [&](const Alias& each) { return each.unit == Unit::Speed && each.axis == axis; });
            return found == model.aliases.end() ? QString() : found->id;
        };
        const QStringList ids = speedUnit ? QStringList{aliasAlong(Axis::Horizontal), aliasAlong(Axis::Vertical)}
                                          : QStringList{model.idOf(Role::StartX), model.idOf(Role::StartY)};
        if (ids.contains(QString()) || (speedUnit ? speedUnit : typedUnitSize(unit, Unit::Metre)) != 1.0)
            return;
        Slide slide = m_slide;
        for (const auto& [axis, name] : {std::pair{1, "j"}, {0, "i"}}) {
            const bool isNegative = match.captured(QString("sign") + name).contains(QRegularExpression("[-−–]"));
            const QString digits = match.captured(name);
            wordsOf(slide, m_part)
                .replace(m_number.start + match.capturedStart(name), digits.size(),
                         (isNegative ? "{-" : "{") + ids[axis] + u'}');
            slide.question.writtenAs[ids[axis]] = digits;
            setNumber(slide, ids[axis], (isNegative ? -1 : 1) * scanNumeral(digits).value_or(Numeral{}).value);
        }
        for (const QString& id : ids)
            offerSlider(slide, id);
        for (const QString& id : ids)
            letVary(slide, id);
        poseProblem(slide);
        if (solve(slide.scenario))
            m_meanings.push_back({speedUnit ? Tr::tr("Initial velocity") : Tr::tr("Initial position"), slide});
    }

    static void letVary(Slide& slide, const QString& number) {
        const Quantity quantity = number.isEmpty() ? Quantity{} : quantityOfNumber(number, slide);
        const double value = numbersOn(slide).value(number);
        const bool isConstant = value == 0 || quantity.role == Role::Gravity ||
                                (quantity.unit == Unit::Degree && std::fmod(value, 90) == 0);
        if (slide.question.ranges && isConstant)
            slide.question.ranges->remove(number);
        else if (slide.question.ranges)
            slide.question.ranges->insert(number, usualRange(value, quantity.unit));
    }

    void addGiven(const Quantity& quantity, const QString& label, double sign) {
        if (const std::optional<double> value = valueAs(quantity.unit))
            add(label, (sign < 0 ? "-" : "") + quantity.id, quantity.id, [&](Slide& slide) {
                setNumber(slide, quantity.id, sign * *value);
                if (slide.scenario.has(quantity.id))
                    offerSlider(slide, quantity.id);
            });
    }

    static void offerSlider(Slide& slide, const QString& id) {
        QStringList controls = slide.shownControls();
        setListed(controls, id, true);
        // A question that gives the components does not give the speed and the angle too.
        for (const Alias& alias : slide.model().aliases)
            if (alias.id == id)
                controls.removeIf(
                    [&](const QString& each) { return alias.standsFor.contains(each) && !isLinked(each, slide); });
        slide.display.controls = controls;
    }

    void addParameter(const Parameter& parameter) {
        addGiven(parameter, parameter.label, 1);
        if (m_slide.model().isGraph() || (parameter.axis != Axis::None && parameter.unit == Unit::Speed) ||
            parameter.role == Role::GroundLevel || parameter.role == Role::GroundSlope)
            addGiven(parameter, Tr::tr("%1, as a negative value").arg(parameter.label), -1);
        if (parameter.role != Role::LaunchAngle)
            return;
        addGiven(parameter, Tr::tr("%1, below the horizontal").arg(parameter.label), -1);
        if (const std::optional<double> value = valueAs(Unit::Degree))
            add(Tr::tr("%1, measured from the vertical").arg(parameter.label), {}, {}, [&](Slide& slide) {
                setNumber(slide, parameter.id, 90 - *value);
                if (slide.question.ranges)
                    slide.question.ranges->remove(parameter.id);
            });
    }

    void addFact(const Quantity& result) {
        const std::optional<double> value = valueAs(result.unit);
        if (!value || (m_part != kStem && m_slide.question.asks.contains(result.id)))
            return;
        Slide posed = m_slide;
        removeAskedGivens(posed);
        Inverse inverse = posed.part<Inverse>().value_or(Inverse{});
        const qsizetype place = std::ranges::find(inverse.goals, result.id, &Goal::result) - inverse.goals.begin();
        if (place == kMostUnknowns)
            return;
        inverse.goals.resize(std::max(inverse.goals.size(), place + 1));
        inverse.goals[place] = {.result = result.id, .value = *value};
        add(result.label, result.id, givenName(place), [&](Slide& slide) {
            slide.part<Inverse>() = inverse;
            slide.question.ranges = posed.question.ranges;
        });
    }

    bool isProof() const { return m_slide.question.parts.value(m_part).kind == QuestionPart::Kind::ShowThat; }

    /// If the part's quantity has not been chosen yet, the number chooses it.
    void addShownAnswer() {
        const Model& model = m_slide.model();
        const QStringList chosen = m_slide.question.parts.value(m_part).asks;
        QStringList candidates = chosen;
        for (const Quantity& result : chosen.isEmpty() ? model.results : std::vector<Quantity>{})
            candidates << result.id;
        if (chosen.isEmpty() && model.abilities.launch)
            candidates << model.idOf(Role::LaunchSpeed) << model.idOf(Role::LaunchAngle);
        for (const QString& text : isProof() ? candidates : QStringList{})
            if (const Expected<Ask> ask = readAsk(text, model); ask && valueAs(quantityOf(*ask, m_slide, {}).unit))
                add(chosen.isEmpty() ? Tr::tr("The result to show: %1").arg(ask->term.quantity.label)
                                     : Tr::tr("The answer to this part"),
                    text, {}, [&](Slide& slide) {
                        QList<QuestionPart> parts = slide.question.parts;
                        parts[m_part].asks = {text};
                        setParts(slide, parts);
                    });
    }

    void addMoments() {
        for (const Role role : {Role::Time, Role::X, Role::Y})
            if (const Channel* channel = m_slide.model().channel(role);
                channel && (role == Role::Time || !m_slide.model().isGraph()))
                addMoment(*channel);
    }

    void addMoment(const Channel& channel) {
        const std::optional<double> value = valueAs(channel.unit);
        const QStringList& asks = m_slide.question.parts[m_part].asks;
        if (!value || asks.isEmpty() || !std::ranges::all_of(asks, [&](const QString& ask) {
                return ask.contains(" at ") && ask.section(u' ', 0, 0) != channel.id;
            }))
            return;
        const QString moment = QString(" at %1=%2").arg(channel.id, exactNumber(*value));
        add(Tr::tr("%1 at which this part is asked").arg(channel.label), channel.id + moment,
            momentName(channel.id, *value), [&](Slide& slide) {
                QList<QuestionPart> parts = slide.question.parts;
                for (QString& ask : parts[m_part].asks)
                    ask.replace(QRegularExpression(R"( at \w+=[^ ]+)"), moment);
                setParts(slide, parts);
            });
    }

    const Literal& m_number;
    const Slide& m_slide;
    int m_part;
    std::vector<NumberMeaning> m_meanings;
};

/// A question that gives some of its launch in words probably does not mean the rest to keep its default.
QStringList unstatedDefaults(const Slide& slide) {
    QStringList sentences;
    const std::vector<Literal> numbers = literalsIn(questionText(slide));
    for (const Role role : {Role::LaunchSpeed, Role::LaunchAngle})
        if (const Parameter* parameter = slide.model().parameter(role);
            parameter && !slide.question.writtenAs.isEmpty() && slide.scenario.value(role) == parameter->initial &&
            statedNumbers(slide).contains(parameter->id) && !isLinked(parameter->id, slide) &&
            std::ranges::none_of(numbers, [&](const Literal& each) { return each.measures(parameter->unit); }))
            sentences << Tr::tr("“%1” is not in the words, so it is still %2. Write it in, or change it under Numbers "
                                "and versions.")
                             .arg(parameter->label, messageFormat().given(parameter->initial, parameter->unit));
    return sentences;
}

/// The fact that a target or a wall implies, if the problem has too few others.
std::optional<Goal> impliedGoal(const Slide& slide, const QList<Goal>& goals) {
    if (slide.part<Target>() && std::ranges::count(goals, Goal::Kind::Through, &Goal::kind) == 0)
        return Goal{.kind = Goal::Kind::Through, .point = slide.part<Target>()->point};
    if (slide.part<Wall>() && std::ranges::count(goals, clearanceQuantity().id, &Goal::result) == 0)
        return Goal{.result = clearanceQuantity().id};
    return {};
}

} // namespace

std::vector<Literal> unlinkedNumbers(const Slide& slide, int part) {
    static const QRegularExpression precision(R"(^\s*(?:s\.?f|d\.?p|significant|decimal|marks?\b))",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString& words = wordsOf(slide, part);
    std::vector<Literal> numbers = literalsIn(words);
    std::erase_if(
        numbers, [&](const Literal& each) { return words.mid(each.start + each.text.size(), 20).contains(precision); });
    for (const QRegularExpressionMatch& vector : vectorPattern().globalMatch(words)) {
        std::erase_if(numbers, [&](const Literal& each) {
            return each.start >= vector.capturedStart() && each.start < vector.capturedEnd();
        });
        numbers.push_back({vector.capturedStart(), vector.captured()});
    }
    std::ranges::sort(numbers, {}, &Literal::start);
    return numbers;
}

std::vector<NumberMeaning> meaningsOf(const Literal& number, const Slide& slide, int part) {
    return MeaningFinder(number, slide, part).all();
}

QStringList unlinkedGivens(const Slide& slide) {
    QStringList unused;
    const QStringList names = statedNumbers(slide);
    for (const Literal& number : unlinkedNumbers(slide, kStem)) {
        const auto isStated = [&](const QString& name) {
            return number.states(numbersOn(slide).value(name), quantityOfNumber(name, slide).unit);
        };
        // A value that the words do not give may be what this number was meant to be.
        const auto mayBeMeant = [&](const QString& name) {
            return slide.scenario.has(name) && !isLinked(name, slide) &&
                   number.measures(quantityOfNumber(name, slide).unit);
        };
        const bool isFromVertical = number.states(90 - slide.scenario.value(Role::LaunchAngle), Unit::Degree);
        if (number.text.startsWith(u'(') ||
            (std::ranges::none_of(names, isStated) && std::ranges::any_of(names, mayBeMeant) && !isFromVertical))
            unused << number.text;
    }
    for (int part = 0; part < slide.question.parts.size(); ++part) {
        const QuestionPart& asking = slide.question.parts[part];
        const Expected<Ask> ask = readAsk(asking.asks.value(0), slide.model());
        if (!ask || !ask->term.at || !momentsIn(asking.text).isEmpty())
            continue;
        std::vector<Literal> numbers = unlinkedNumbers(slide, part);
        const Unit unit = ask->term.at->unit;
        std::erase_if(numbers, [&](const Literal& each) { return !each.measures(unit); });
        if (!numbers.empty() &&
            std::ranges::none_of(numbers, [&](const Literal& each) { return each.states(ask->term.atValue, unit); }))
            unused << numbers[0].text;
    }
    for (QString& number : unused)
        number = Tr::tr("The answers do not use “%1”. Click that number, and say what it is.").arg(number);
    return unused.isEmpty() ? unstatedDefaults(slide) : unused;
}

void linkStatedTime(Slide& slide, int part) {
    std::vector<Literal> times = unlinkedNumbers(slide, part);
    std::erase_if(times, [](const Literal& each) { return !each.measures(Unit::Second); });
    if (times.size() == 1)
        if (const std::vector<NumberMeaning> meanings = MeaningFinder(times[0], slide, part).moments();
            !meanings.empty())
            slide = meanings[0].slide;
}

void poseProblem(Slide& slide) {
    const Model& model = slide.model();
    if (model.isGraph() || slide.part<Target>().value_or(Target{}).aim != Target::Aim::Free)
        return;
    removeAskedGivens(slide);
    Inverse inverse = slide.part<Inverse>().value_or(Inverse{});
    const auto isOpen = [&](const QString& id) { return slide.scenario.has(id) && !isLinked(id, slide); };
    QStringList unknowns = slide.question.asks;
    unknowns.removeIf([&](const QString& id) { return !slide.scenario.has(id); });
    // The value that a part asks the student to show is linked, and yet unknown.
    unknowns.removeIf([&](const QString& id) {
        return !isOpen(id) && std::ranges::none_of(slide.question.parts, [&](const QuestionPart& part) {
            return part.kind == QuestionPart::Kind::ShowThat && part.asks.contains(id);
        });
    });
    if (const std::optional<Goal> goal =
            unknowns.size() > inverse.goals.size() ? impliedGoal(slide, inverse.goals) : std::nullopt)
        inverse.goals << *goal;
    // A horizontal or a vertical launch is stated in words.
    const bool isAngleStated = std::fmod(slide.scenario.value(Role::LaunchAngle), 90) == 0;
    for (const QString& id : inverse.unknowns + QStringList{model.idOf(Role::LaunchSpeed),
                                                            isAngleStated ? QString() : model.idOf(Role::LaunchAngle),
                                                            model.idOf(Role::StartY)})
        if (unknowns.size() < inverse.goals.size() && isOpen(id) && !unknowns.contains(id))
            unknowns << id;
    inverse.unknowns = unknowns.mid(0, kMostUnknowns);
    slide.part<Inverse>() = inverse == Inverse{} ? std::nullopt : std::optional(inverse);
}

NumberRange usualRange(double value, Unit unit) {
    const double size = std::abs(value);
    double step = unit == Unit::Degree                               ? 5
                  : unit == Unit::None && value == std::round(value) ? 1
                                                                     : niceCeiling(size / 25);
    // The question's own value is one of the steps, and so is no finer than they are.
    while (step > 1e-6 * size && std::abs(std::remainder(size, step)) > 1e-9 * size)
        step = niceCeiling(step / 2.6);
    const double reach =
        step * std::max(unit == Unit::None ? 3.0 : 1.0, std::floor((unit == Unit::Degree ? 10 : size / 4) / step));
    const double low = roundedToFigures(std::max(step, size - reach), 12);
    const double high = roundedToFigures(
        unit == Unit::Degree && size < 90 ? std::min(size + reach, std::max(size, 90 - step)) : size + reach, 12);
    return value < 0 ? NumberRange{-high, -low, step} : NumberRange{low, high, step};
}

QStringList statedNumbers(const Slide& slide) {
    const Numbers numbers = numbersOn(slide);
    QStringList names;
    for (const Parameter& parameter : settables(slide.model()))
        if (parameter.isContinuous() && parameter.appliesTo(slide.scenario.values) &&
            (!slide.model().isGraph() || parameter.role == Role::None) &&
            (slide.shownControls().contains(parameter.id) || isLinked(parameter.id, slide)) &&
            !slide.unknowns().contains(parameter.id))
            names << parameter.id;
    names << idsOf(featureQuantities(slide.model()));
    const QList<Goal> goals = slide.part<Inverse>().value_or(Inverse{}).goals;
    for (qsizetype i = 0; i < goals.size(); ++i)
        if (goals[i].formula.isEmpty() && goals[i].value != 0)
            names << givenName(i);
    for (const QString& ask : slide.question.asks)
        names << momentsIn(ask);
    names.removeDuplicates();
    return among(names, numbers.keys());
}

} // namespace arcwise
