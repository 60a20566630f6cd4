// What a feature has to show, and the stage on which it is shown.
#pragma once

#include "lesson/slide/solved_slide.h"
#include "scene/chart.h"

#include <map>

namespace arcwise {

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

/// The frame of reference of a stage, where the slide has more than one.
struct StageFrame {
    QString name = {};
    bool moves = false;
    /// Where its origin is on the ground. Null for the ground's own frame.
    std::function<Vec3(double t)> originAt = {};
};

/// As much of the stage as has been revealed.
struct StageViewModel {
    /// What stands still, and what moves.
    Scene scene = {};
    std::function<Scene(double t)> sceneAt = {};
    Scenery scenery = {};
    /// The main run's path, and once nothing is hidden the run itself, in this stage's frame.
    Points path = {};
    SharedRun run = {};
    StageFrame frame = {};

    Box extent = {};
    bool fixedExtent = false;
    std::optional<Viewpoint> viewpoint = {};
    /// A typical size for the vectors of each unit.
    std::map<Unit, double> vectorSizes = {};
    /// Some vector travels with the body, and so needs room beyond the path.
    bool carriesVectors = false;

    std::vector<LegendEntry> legend = {};
    QStringList pinLabels = {};
    /// Written above the stage.
    QString note = {};
};

/// A stage whose visible part is known. A feature may decorate it, and say how it is to be framed.
struct StageSetup {
    StageViewModel& stage;
    /// The visible part of the model's still scene. Bodies may be added to it.
    Scene& scene;
    bool pathHidden;
    /// The direction of the launch is a hidden answer.
    bool aimHidden;

    /// Applied to the still scene and to each moving one. It must own all that it uses.
    std::function<void(Scene&)> restyle = {};
    /// The extent of the ground's stage, unless the teacher has locked another.
    std::optional<Box> fixedExtent = {};
    /// The values of x beyond which nothing needs to be in view.
    Interval limits = {-kInfinity, kInfinity};
    /// Kept in view, as far as the rounded axes of the hidden run reach.
    Points keptInView = {};
};

struct Showing {
    const Slide& slide;
    const SolvedSlide& solved;
    const Format& format;
    /// In the format's style of working.
    Run run = solved.run().withStyle(format.style);

    QString metres(double value) const { return format.fitted(value, Unit::Metre); }
    QString stated(const Quantity& quantity, double value) const {
        return plainSymbol(format.letter(quantity.symbol)) + " = " + format.fitted(value, quantity.unit);
    }
};

/// All that a feature has to show, answers included. The one filter decides how much of it is seen.
struct Contribution {
    enum class Steps { BeforeTheModels, InsteadOfTheModels, InsteadOfAll };

    // Always shown
    std::vector<Reading> givens = {};
    /// Given points for the chart of a channel.
    std::function<std::optional<Series>(const Channel&)> pointsOn = {};
    /// Called only while the slide is being filtered.
    std::function<void(StageSetup&)> setUpStage = {};
    /// Playback lasts at least this long.
    double duration = 0;
    /// The direction of the launch is drawn among the givens, although the angle is unknown.
    bool showsAim = false;

    // Hidden with the path
    /// Except for what is marked as given.
    Scene scene = {};
    /// Stays at t = 0 while the path is hidden. It must own all that it uses.
    std::function<Scene(double t)> sceneAt = {};
    std::vector<LegendEntry> legend = {};
    /// The times at which playback pauses.
    std::vector<double> stops = {};

    // Hidden with the path or the results, unless the slide hides the chart separately
    std::vector<Chart> charts = {};
    /// A fitted curve for the chart of a channel.
    std::function<std::optional<Series>(const Channel&)> overlayOn = {};
    /// If set, the main run is only a guess at that curve, and is drawn dashed with this caption.
    QString guessLabel = {};

    // Hidden with the results
    std::vector<Finding> findings = {};
    Derivation derivation = {};
    Steps steps = Steps::BeforeTheModels;
    /// For the buttons that jump in time.
    std::vector<Event> events = {};
    /// The parameters whose values it measures.
    QStringList estimated = {};
    /// Stores a result for the feature's own views.
    std::function<void(Parts&)> addResult = {};

    /// The feature's own item, which hides all of the above.
    std::optional<RevealItem> hiddenBy = {};
};
using Contributions = std::vector<Contribution>;

/// One from each feature, unfiltered.
Contributions contributionsTo(const Slide& slide, const SolvedSlide& solved, const Format& format);
std::vector<Finding> findingsOf(const Run& run, const Contributions& contributions);
/// The steps of the features and of the model.
Derivation allSteps(const Run& run, const Contributions& contributions);
/// The slide's derivation. With something to ask, it has only the steps that lead there.
Derivation slideSteps(const Slide& slide, const Run& run, const Contributions& contributions, const Format& format);
/// Takes out the values at the playhead, which would often be answers.
void removeReadings(Derivation& derivation);

Mark pathMark(const std::vector<State>& samples, Hue hue, Weight weight, int dash);
Mark crowdPath(const std::vector<State>& samples);
/// The first state at this x, if the motion gets there.
std::optional<State> firstStateAt(const Run& run, double x);

} // namespace arcwise
