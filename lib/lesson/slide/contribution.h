// What a feature contributes to the views, and the stage's view model.
#pragma once

#include "formula/printers.h"
#include "lesson/slide/solved_slide.h"
#include "scene/chart.h"
#include "solution/exercise.h"

#include <map>

namespace arcwise {

struct Reading {
    Quantity quantity;
    std::optional<double> value;
    /// The value as a fraction or a surd, if its decimal is only approximate.
    std::optional<Expr> exact = {};

    /// The value after this symbol, which may be empty.
    Caption caption(const QString& symbol) const;
    /// The value must exist.
    QString text(const Format& format) const;
};

/// One of the run's results.
Reading resultReading(const Run& run, size_t index);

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
    /// A scenario that illustrates the finding.
    std::optional<Scenario> example = {};
};

/// A stage's frame of reference, for a slide that has more than one.
struct StageFrame {
    QString name = {};
    bool moves = false;
    /// The position of its origin in the ground's frame. Null for the ground's frame itself.
    std::function<Vec3(double t)> originAt = {};
};

/// The revealed part of the stage.
struct StageViewModel {
    /// The static and the moving part of the scene.
    Scene scene = {};
    std::function<Scene(double t)> sceneAt = {};
    Scenery scenery = {};
    /// The main run's path and, once nothing is hidden, the run itself. Both are in this stage's frame.
    Points path = {};
    SharedRun run = {};
    StageFrame frame = {};

    Box extent = {};
    bool fixedExtent = false;
    std::optional<Viewpoint> viewpoint = {};
    /// A typical size for the vectors of each unit.
    std::map<Unit, double> vectorSizes = {};
    /// A vector moves with the body, and so needs room beyond the path.
    bool carriesVectors = false;

    std::vector<LegendEntry> legend = {};
    QStringList pinLabels = {};
    /// Written above the stage.
    QString note = {};
    ShownStyle style = {};
    /// The scene is a schematic. Its coordinates mean nothing, so nothing else may be drawn or measured on it.
    bool notToScale = false;
    /// The run whose graphs of y and x against t stand beside and below the stage, and build its path. Usually null.
    SharedTrace construction = {};
};

/// Writes the teacher's labels. The filter supplies it, so that a label cannot show what is hidden.
struct Labeller {
    /// A typed text, with its linked values and formulas.
    std::function<std::vector<Phrase>(const QString& text)> words;
    /// The value with its unit, or "?" while the results are hidden. If `givens` lists quantities and the question
    /// states them all, the value is not hidden and not rounded.
    std::function<QString(double value, Unit unit, const QStringList& givens)> value;
    bool pathHidden = false;
    /// The slide has gone on to reveal its true motion, which replaces a schematic.
    bool motionRevealed = false;
};

/// The teacher's own marks for the stage.
struct Diagram {
    /// What follows from the launch alone, and what would reveal the path.
    Scene ofLaunch = {};
    Scene ofPath = {};
    /// The quantities whose marks in the model's own scene it replaces.
    QStringList replaces = {};
    /// It replaces all of the model's labels, arrows and guides, and its launcher.
    bool hidesAutomaticLabels = false;
    /// The two scenes make a whole picture, which is drawn in place of the stage.
    bool notToScale = false;
};

/// Lets a feature decorate and frame the stage, once its visible part is known.
struct StageSetup {
    StageViewModel& stage;
    /// The visible part of the model's static scene. Bodies may be added to it.
    Scene& scene;
    bool pathHidden;
    /// The direction of the launch is a hidden answer.
    bool aimHidden;

    /// Applied to the static scene and to each moving one. It must capture by value.
    std::function<void(Scene&)> restyle = {};
    /// The extent of the ground's stage, unless the teacher has locked another.
    std::optional<Box> fixedExtent = {};
    /// The values of x beyond which nothing needs to be in view.
    Interval limits = {-kInfinity, kInfinity};
    /// Points to keep in view, within the rounded axes of the hidden run.
    Points keptInView = {};
};

struct Showing {
    const Slide& slide;
    const SolvedSlide& solved;
    const Format& format;
    /// The main run, with the format's style of working.
    Run run = solved.run().withStyle(format.style);

    QString metres(double value) const { return format.fitted(value, Unit::Metre); }
    QString stated(const Quantity& quantity, double value) const {
        return plainSymbol(format.letter(quantity.symbol)) + " = " + format.fitted(value, quantity.unit);
    }
};

/// Everything that a feature can show, including answers. The filter decides how much of it is visible.
struct Contribution {
    enum class Steps { BeforeTheModels, InsteadOfTheModels, InsteadOfAll };

    // Always shown
    std::vector<Reading> givens = {};
    /// Given points for the chart of a channel.
    std::function<std::optional<Series>(const Channel&)> pointsOn = {};
    /// These two are called only while the slide is being filtered. A stage has at most one diagram.
    std::function<void(StageSetup&)> setUpStage = {};
    std::function<Diagram(const Labeller&)> diagram = {};
    /// Playback lasts at least this long.
    double duration = 0;
    /// The point at which the launch is aimed directly. Its direction is then drawn among the givens.
    std::optional<Vec3> aimedAt = {};

    // Hidden with the path
    /// Marks that are flagged as given stay visible.
    Scene scene = {};
    /// Frozen at t = 0 while the path is hidden. It must capture by value.
    std::function<Scene(double t)> sceneAt = {};
    std::vector<LegendEntry> legend = {};
    /// The times at which playback pauses.
    std::vector<double> stops = {};

    // Hidden with the path or the results, unless the slide hides the chart separately
    std::vector<Chart> charts = {};
    /// A curve, such as a fit, to lay over the chart of a channel.
    std::function<std::optional<Series>(const Channel&)> overlayOn = {};
    /// If set, the main run is only a guess at that curve, and is drawn dashed with this caption.
    QString guessLabel = {};

    // Hidden with the results
    std::vector<Finding> findings = {};
    Derivation derivation = {};
    Steps steps = Steps::BeforeTheModels;
    /// A question that the worked solution ends by answering.
    std::optional<HeightCheck> check = {};
    /// For the buttons that jump in time.
    std::vector<Event> events = {};
    /// The parameters whose values the feature estimates.
    QStringList estimated = {};
    /// Stores a result for the feature's own views.
    std::function<void(Parts&)> addResult = {};

    /// The feature's own item, which hides all of the above.
    std::optional<RevealItem> hiddenBy = {};
};
using Contributions = std::vector<Contribution>;

/// One unfiltered contribution from each feature.
Contributions contributionsTo(const Slide& slide, const SolvedSlide& solved, const Format& format);
std::vector<Finding> findingsOf(const Run& run, const Contributions& contributions);
/// The steps of the features and of the model.
Derivation allSteps(const Run& run, const Contributions& contributions);
/// Removes the values at the playhead, which would often give away answers.
void removeReadings(Derivation& derivation);

/// Empty for no words.
Caption captionOf(std::vector<Phrase> words);
Mark pathMark(const std::vector<State>& samples, Hue hue, Weight weight, int dash);
Mark crowdPath(const std::vector<State>& samples);

} // namespace arcwise
