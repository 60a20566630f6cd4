#include "lesson/marking/answer_letters.h"

#include "analysis/clearance.h"
#include "analysis/symbols.h"
#include "lesson/features/target.h"
#include "model/wall.h"

namespace arcwise {
namespace {

constexpr QLatin1String kRadiusLetter("r_0");

Quantity asChannelLetter(Quantity channel) {
    channel.id = channelKey(channel.id);
    return channel;
}

void addProblemLetters(std::vector<GivenLetter>& letters, const Model& model, const QList<Goal>& goals) {
    for (qsizetype i = 0; i < goals.size(); ++i) {
        const Goal& goal = goals[i];
        const auto add = [&](const auto& quantities, const QString& id, double Goal::* field) {
            if (const int index = indexOf(quantities, id); index >= 0)
                letters.push_back(
                    {goal.kind == Goal::Kind::State ? asChannelLetter(quantities[index]) : Quantity(quantities[index]),
                     goal.*field,
                     [=](Slide& slide, Ask&, double value) { slide.part<Inverse>()->goals[i].*field = value; }});
        };
        if (goal.kind == Goal::Kind::Result && goal.formula.isEmpty()) {
            add(model.results, goal.result, &Goal::value);
            add(std::array{clearanceQuantity()}, goal.result, &Goal::value);
        }
        if (goal.kind == Goal::Kind::State && goal.formula.isEmpty())
            add(model.channels, goal.result, &Goal::value);
        if (goal.kind == Goal::Kind::State && goal.atFormula.isEmpty())
            add(model.channels, goal.at, &Goal::atValue);
    }
}

/// Moves a point that the motion must pass through, and the target if it is there.
void movePoint(Slide& slide, Vec3 from, double Vec3::* part, double value) {
    if (std::optional<Target>& target = slide.part<Target>(); target && target->point == from)
        target->point.*part = value;
    if (std::optional<Inverse>& problem = slide.part<Inverse>())
        for (Goal& goal : problem->goals)
            if (goal.kind == Goal::Kind::Through && goal.point == from)
                goal.point.*part = value;
}

void addTargetAndWallLetters(std::vector<GivenLetter>& letters, const Slide& slide) {
    const auto add = [&](const QString& id, double value, const std::function<void(Slide&, Ask&, double)>& set) {
        if (const Expected<Ask> ask = readAsk(id, slide.model()))
            letters.push_back({ask->term.quantity, value, set});
    };
    std::optional<Vec3> point = slide.part<Target>() ? std::optional(slide.part<Target>()->point) : std::nullopt;
    for (const Goal& goal : slide.part<Inverse>() ? slide.part<Inverse>()->goals : QList<Goal>{})
        if (!point && goal.kind == Goal::Kind::Through)
            point = goal.point;
    if (point) {
        add(kTargetX, point->x,
            [from = *point](Slide& varied, Ask&, double value) { movePoint(varied, from, &Vec3::x, value); });
        add(kTargetY, point->y,
            [from = *point](Slide& varied, Ask&, double value) { movePoint(varied, from, &Vec3::y, value); });
    }
    if (const std::optional<Wall>& wall = slide.part<Wall>()) {
        // "y at x=20" is the height at the wall, if the wall is there.
        add(wallQuantities().front().id, wall->x, [from = wall->x](Slide& varied, Ask& ask, double value) {
            varied.part<Wall>()->x = value;
            if (ask.term.at && ask.term.at->role == Role::X && ask.term.atValue == from)
                ask.term.atValue = value;
        });
        add(wallQuantities().back().id, wall->height,
            [](Slide& varied, Ask&, double value) { varied.part<Wall>()->height = value; });
    }
}

/// The distance from the centre at which an orbit starts.
void addRadiusLetter(std::vector<GivenLetter>& letters, const Slide& slide) {
    const QStringList place{slide.model().idOf(Role::StartX), slide.model().idOf(Role::StartY)};
    const double radius = std::hypot(slide.scenario.value(Role::StartX), slide.scenario.value(Role::StartY));
    if (std::ranges::count(slide.model().parameters, Unit::GravityParameter, &Parameter::unit) == 0 ||
        slide.unknowns().contains(place[0]) || slide.unknowns().contains(place[1]))
        return;
    letters.push_back({{kRadiusLetter, kRadiusLetter, Unit::Metre, {}}, radius, [=](Slide& varied, Ask&, double value) {
                           for (const QString& id : place)
                               varied.scenario = varied.scenario.with(id, varied.scenario.value(id) * value / radius);
                       }});
}

void addTextbookLetters(Vocabulary& vocabulary, const Slide& slide, const std::vector<GivenLetter>& letters,
                        const QString& askedSymbol) {
    const Model& model = slide.model();
    const auto offer = [&](const QString& id, const QStringList& spellings) {
        const auto letter = std::ranges::find(letters, id, [](const GivenLetter& each) { return each.quantity.id; });
        if (letter == letters.end())
            return;
        for (const QString& spelling : spellings) {
            // A zero ground slope or launcher velocity does not need its letter, so the letter can be reused.
            std::erase_if(vocabulary.names, [&](const Vocabulary::Name& name) {
                const Role role = name.quantity.role;
                return name.spelling == spelling && slide.scenario.value(role) == 0 &&
                       (role == Role::GroundSlope || role == Role::CarrierVx || role == Role::CarrierVy);
            });
            if (spelling != askedSymbol && !vocabulary.find(spelling))
                vocabulary.names.push_back({spelling, letter->quantity});
        }
    };
    offer(model.idOf(Role::LaunchSpeed), {"u", "v", "U", "V", "V0", "V_0", "vo", "v_o", "Vo", "vi", "v_i"});
    offer(model.idOf(Role::LaunchAngle), {"α", "θ0", "θ_0"});
    offer(model.idOf(Role::StartY), {"h", "h0", "h_0"});
    // In a horizontal launch, the launch height is the maximum height.
    if (slide.scenario.value(Role::LaunchAngle) == 0)
        offer(model.idOf(Role::StartY), {"H"});
    for (const Alias& alias : model.aliases)
        if (const QString symbol = model.display.suvat.value(alias.symbol); !symbol.isEmpty())
            offer(alias.id, {symbol, QString(symbol).remove(u'_')});
    for (const Quantity& result : model.results)
        if (result.unit == Unit::Second)
            offer(result.id, {"t"});
    offer(kTargetX, {"X", "x"});
    offer(kTargetY, {"Y", "y"});
    if (slide.scenario.value(Role::LaunchAngle) == 0)
        offer(model.idOf(Role::StartY), {"y"});
}

} // namespace

std::vector<GivenLetter> givenLetters(const Slide& slide, const Ask& ask) {
    std::vector<GivenLetter> letters;
    const Model& model = slide.model();
    const QStringList unknowns = slide.unknowns();
    if (ask.term.at && ask.term.atFormula.isEmpty())
        letters.push_back({asChannelLetter(*ask.term.at), ask.term.atValue,
                           [](Slide&, Ask& varied, double value) { varied.term.atValue = value; }});
    for (const Parameter& parameter : settables(model))
        if (parameter.choices.empty() && parameter.appliesTo(slide.scenario.values) && !unknowns.contains(parameter.id))
            letters.push_back(
                {parameter, slide.scenario.value(parameter.id), [id = parameter.id](Slide& varied, Ask&, double value) {
                     varied.scenario = varied.scenario.with(id, value);
                 }});
    if (slide.part<Inverse>())
        addProblemLetters(letters, model, slide.part<Inverse>()->goals);
    addTargetAndWallLetters(letters, slide);
    addRadiusLetter(letters, slide);
    return letters;
}

Vocabulary answerVocabulary(const Slide& slide, const Ask& ask, const Format& format) {
    const std::vector<GivenLetter> letters = givenLetters(slide, ask);
    Vocabulary vocabulary = claimVocabulary(slide.scenario, format);
    vocabulary.format = format;
    std::erase_if(vocabulary.names, [&](const Vocabulary::Name& name) {
        return std::ranges::none_of(letters,
                                    [&](const GivenLetter& each) { return each.quantity.id == name.quantity.id; });
    });
    for (const GivenLetter& each : letters) {
        if (idsOf(featureQuantities(slide.model())).contains(each.quantity.id) || each.quantity.id == kRadiusLetter ||
            each.quantity.role == Role::Clearance)
            vocabulary.add(each.quantity);
        if (each.quantity.id == kRadiusLetter)
            vocabulary.names.push_back({"r", each.quantity});
    }
    if (slide.model().abilities.launch)
        addTextbookLetters(vocabulary, slide, letters, ask.term.quantity.symbol);
    return vocabulary;
}

} // namespace arcwise
