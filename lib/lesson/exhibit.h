// What views and exports receive, and the one filter that makes it.
#pragma once

#include "lesson/solved_slide.h"
#include "lesson/words.h"

#include <array>
#include <map>
#include <span>

namespace arcwise {

struct Series {
    enum class Style { Main, Other, Dots, Bars, Fitted };

    Quantity quantity;
    /// A y that is not a number breaks the line.
    std::vector<Sample> samples = {};
    Style style = Style::Main;
    int dash = 0;
    /// Written beside the curve, where a chart has more than one of this style.
    Caption caption = {};
    /// For the cursor, the tangent and the area; only on a chart against t.
    RealFunction valueAt = {};
    /// For each of some dots, or for none: it does not count, and is drawn faintly.
    std::vector<bool> leftOut = {};
    /// The main run is only a guess at what was measured, and so the lesser curve beside a fit.
    bool guess = false;
};

struct Chart {
    /// Which of its axes keep still under a slider, as far as they can.
    enum class Steadied { Both, TimeOnly, Neither };

    struct Spot {
        Sample at;
        Caption caption;
        Hue hue;
    };

    QString id;
    Quantity x;
    Quantity y;
    /// Empty while the chart is hidden.
    std::vector<Series> series = {};
    std::vector<Spot> spots = {};
    Box extent = {};
    /// The extent is the axes themselves: they are locked, or rounded so that they give nothing away.
    bool fixed = false;

    bool tangent = false;
    bool area = false;
    Steadied steadied = Steadied::Both;
    /// What runs across it is a result, so its axis must give nothing away either.
    bool xIsAnswer = false;
    /// The other runs, and the curves of the main run's other bodies. Many are drawn thinner.
    int others = 0;

    bool timed() const { return x.role == Role::Time; }
    /// Whether it has the main run's curve of this channel against t.
    bool draws(const QString& channel) const {
        return timed() && std::ranges::any_of(series, [&](const Series& each) {
                   return each.style == Series::Style::Main && each.quantity.id == channel;
               });
    }
};

/// The id of a given that is one of the user's own equations.
inline constexpr QLatin1String kEquationGiven("=");

struct Reading {
    Quantity quantity;
    std::optional<double> value;
};

/// A sentence from one of the slide's tools.
struct Finding {
    enum class Topic {
        Model,
        Problem,
        Target,
        Wall,
        Probe,
        Sweep,
        Shortcut,
        Data,
        Other,
        Curve,
        Claim,
        Bodies,
        Scatter
    };

    Topic topic;
    QString text;
    /// Values that show what it says.
    std::optional<Scenario> example = {};
};

struct LegendEntry {
    QString label;
    Hue hue;
    int dash;
    bool main = false;
    /// The stage has it written on its path.
    bool onPath = false;
};

/// The results of several runs, side by side.
struct Comparison {
    struct Row {
        LegendEntry run;
        std::vector<std::optional<double>> values;
    };

    /// The most telling first.
    std::vector<Quantity> columns = {};
    std::vector<Row> rows = {};
};

/// The formulas that give one run's channels from t alone.
struct RunEquations {
    /// Empty for a run that is alone.
    QString label;
    std::vector<Line> lines;
};

/// One of a vote's answers. Its verdict and its reply come with the conclusion.
struct ShownOption {
    Words words;
    std::array<int, 2> hands = {};
    bool right = false;
    Words why = {};
};

/// What the slide says, with its values filled in.
struct SlideWords {
    Words title = {};
    Words question = {};
    /// Empty until all is shown.
    Words answer = {};
    std::vector<ShownOption> choices = {};
};

inline QString optionLetter(qsizetype index) {
    return QChar(static_cast<char16_t>(u'A' + index));
}

/// What a slide has revealed, and nothing else. It is all that views and exporters receive.
struct Exhibit {
    const Model* model = nullptr;
    Format format = {};
    QString title = {};
    QString question = {};
    /// One for each parameter; an unknown has no value until the results are revealed.
    std::vector<Reading> parameters = {};
    /// What a worksheet states: the parameters that matter, the goals and the props.
    std::vector<Reading> givens = {};
    std::vector<Reading> results = {};
    std::vector<Finding> findings = {};
    std::vector<Scenario> solutions = {};
    std::optional<Fit> fit = {};

    Scene scene = {};
    std::function<Scene(double t)> sceneAt = {};
    std::vector<LegendEntry> legend = {};
    QStringList pinLabels = {};
    Box extent = {};
    bool fixedExtent = false;
    std::optional<Viewpoint> viewpoint = {};
    /// A typical size for the vectors of each unit.
    std::map<Unit, double> vectorSizes = {};
    /// The main run's path, if revealed.
    Points path = {};

    std::vector<Chart> charts = {};
    Derivation derivation = {};
    /// The motion that the derivation's readings follow; empty while all of that is hidden.
    SharedRun derived = {};
    /// The run itself, once nothing is hidden.
    SharedRun run = {};
    double timeline = 1;
    std::vector<Event> events = {};

    /// The keys of the items still hidden, the next to be revealed first, and how many steps reveal them all.
    QStringList hidden = {};
    int revealSteps = 0;
    RevealPlan plan = {};
    /// The answer to the slide's problem is still being sought, so there is no path or result to show yet.
    bool pending = false;
    SharedModel owner = model ? hold(*model) : nullptr;
    /// The model's steps that lead to a result. Null until the results are shown, and so is all of the derivation.
    std::function<Derivation(const QString& result)> stepsTo = {};
    /// The revealed formulas that give a channel from t alone.
    std::vector<Line> equations = {};
    /// Those and the other runs', in the legend's order. Only an export needs them, so they are derived when asked for.
    std::function<std::vector<RunEquations>()> equationsOfRuns = {};
    /// The chart of a channel, for a step's picture. Null while a picture could tell what is hidden.
    std::function<Chart(const QString& channel)> chartOf = {};

    /// The result to which the derivation has been narrowed.
    std::optional<Quantity> sought = {};
    /// As `parameters`, for the model's aliases.
    std::vector<Reading> aliases = {};
    /// Empty for a single run, and until the results are shown.
    Comparison comparison = {};
    /// The times at which playing pauses.
    std::vector<double> stops = {};
    /// Whose view the stage is, where there is an observer.
    QString watcher = {};
    bool seenByObserver = false;
    /// `run`, as this stage shows it.
    SharedRun staged = {};
    /// The observer's stage, where it stands beside the ground's.
    std::shared_ptr<Exhibit> beside = {};
    std::optional<int> shotsFired = {};
    Scenery scenery = {};
    /// Where the observer is, on her own stage: the scenery goes by the other way. Null on the ground's.
    std::function<Vec3(double t)> observerAt = {};
    /// Some vector travels with the body, and so needs room beyond the path.
    bool carriesVectors = false;
    SlideWords words = {};
    /// What the slide asks for. The values come with the results.
    std::vector<Reading> asked = {};
    /// The whole derivation, where the slide shows only what leads to its answer. Null until all is shown.
    std::function<Derivation()> everyStep = {};

    /// Written above the stage.
    QString stageNote = {};

    /// `run`, as the charts show it.
    const SharedRun& charted() const { return beside ? beside->staged : staged; }

    bool hides(const RevealItem& item) const { return hidden.contains(item.key()); }
    bool hides(RevealItem::Kind kind) const { return hides(RevealItem{kind}); }

    Moment moment(double t) const { return {derived ? &derived->motion : nullptr, t}; }
    QStringList findingsOn(Finding::Topic topic) const;
};

/// The line of one of the runs beside the main one. Thin lines keep a crowd readable.
inline Weight weightAmong(int otherRuns) {
    return otherRuns > kMostPins ? Weight::Hair : Weight::Normal;
}

/// The length of a typical velocity's arrow, as a share of the picture's size.
inline constexpr double kArrowShare = 0.27;

inline constexpr int kRevealAll = std::numeric_limits<int>::max();

/// The one filter. Results that the slide does not list come with its path, and a derivation with its results.
Exhibit exhibitRevealing(const Revealed& revealed, const Slide& slide, const SolvedSlide& solved, const Format& format);
/// The same by a count. Each of `reveals` steps shows the next hidden item, or the next line of the derivation.
Exhibit exhibitOf(const Slide& slide, const SolvedSlide& solved, const Format& format, int reveals = kRevealAll);
/// What a reader has asked to see of the derivation. It is neither saved nor undone.
struct Perusal {
    /// Only the steps that lead to this result. Where none does, one step says so.
    QString result = {};
    /// The titles of the steps that are open although the lesson has them brief, or the other way round.
    QStringList toggled = {};
    /// Also those that do not lead to the slide's answer.
    bool everyStep = false;
};
/// It shows nothing that is hidden.
void peruse(Exhibit& exhibit, const Perusal& perusal);
/// Gives two stages that stand side by side one scale.
void matchScales(Exhibit& exhibit);
/// The slide with everything hidden that can be.
Slide blanked(Slide slide);
inline constexpr std::array kCoarseSteps{1.0, 2.0, 3.0, 5.0};
/// Round limits well beyond the values, which therefore tell little about them.
Interval coarse(Interval values, bool symmetric, std::span<const double> steps = kCoarseSteps);

} // namespace arcwise
