// Lessons and slides: all that is saved and can be undone.
#pragma once

#include "analysis/brush.h"
#include "analysis/fit.h"
#include "analysis/sweep.h"
#include "lesson/parts.h"
#include "lesson/reveals.h"

#include <QDateTime>
#include <QJsonObject>

namespace arcwise {

inline constexpr int kMostSlides = 1000;
inline constexpr int kMostPins = 12;
inline constexpr int kMostAsks = 6;
inline constexpr int kMostOptions = 6;
inline constexpr int kMostHands = 999;
inline constexpr int kMostCharacters = 20'000;

/// Stands for the stage where a chart's id would stand for that chart: in locked axes and in sketches.
inline constexpr QLatin1String kStagePicture("stage");

// The layers that are no model's own.
inline constexpr QLatin1String kVelocityLayer("velocity");
inline constexpr QLatin1String kAccelerationLayer("acceleration");
inline constexpr QLatin1String kComponentsLayer("components");
inline constexpr QLatin1String kStrobeLayer("strobe");
inline constexpr QLatin1String kEnvelopeLayer("envelope");
inline constexpr QLatin1String kNumbersLayer("numbers");
inline constexpr QLatin1String kTangentLayer("tangent");
inline constexpr QLatin1String kAreaLayer("area");

struct Pin {
    Scenario scenario;
    /// Empty for a label made from the values that set it apart.
    QString label = {};

    friend bool operator==(const Pin&, const Pin&) = default;
};

struct Target {
    enum class Aim { Free, Straight, LowArc, HighArc };

    Vec3 point = {};
    Aim aim = Aim::Free;
    /// Let go at the launch, like the monkey.
    bool drops = false;

    friend bool operator==(const Target&, const Target&) = default;
};

struct Wall {
    double x = 0;
    /// Above the ground at its foot.
    double height = 0;

    friend bool operator==(const Wall&, const Wall&) = default;
};

/// Asks for the state at which a channel has a value.
struct Probe {
    QString channel;
    double value = 0;

    friend bool operator==(const Probe&, const Probe&) = default;
};

/// From where a 3D scene is seen, in degrees.
struct Viewpoint {
    double yaw = 0;
    double pitch = 20;
    double zoom = 1;

    friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

/// One of the answers that a class can vote for.
struct VoteOption {
    /// How its path is drawn. All but `Drawn` follow the slide's values.
    enum class Sketch {
        None,
        True,
        Straight, ///< A line from the launch to the landing
        Cartoon,  ///< Straight on, and then straight down
        Down,
        Backwards,
        Drawn, ///< Through `points`
        Shape, ///< Through `points`, which are measured from the launch and the landing
    };

    QString text = {};
    bool right = false;
    /// The condition under which it is right, whatever the tick says.
    QString when = {};
    /// The reply to whoever chose it.
    QString why = {};
    Sketch sketch = Sketch::None;
    Points points = {};
    /// The show of hands, before the discussion and after.
    std::array<int, 2> hands = {};

    friend bool operator==(const VoteOption&, const VoteOption&) = default;
};

struct Slide {
    Scenario scenario;
    QString title = {};
    QString question = {};
    QString notes = {};
    QList<Pin> pins = {};
    QStringList charts = {};
    /// The layers and shortcuts that are on.
    QStringList layers = {};
    /// The values of the strobe's and the shortcuts' options, where set.
    QMap<QString, double> options = {};
    /// The parameters offered to the class; the model's primary ones if not set.
    std::optional<QStringList> controls = {};
    /// The keys of RevealItems, in the order of revealing.
    QStringList hidden = {};
    /// Locked axes, under "stage" or a chart's id.
    QMap<QString, Box> framing = {};
    std::optional<Viewpoint> viewpoint = {};
    std::optional<Target> target = {};
    std::optional<Wall> wall = {};
    std::optional<Probe> probe = {};
    std::optional<Inverse> inverse = {};
    std::optional<Sweep> sweep = {};
    std::optional<Measurements> measurements = {};
    /// Fits the model to the measurements, holding these quantities at the scenario's values.
    std::optional<QStringList> fit = {};
    /// What features keep that has no field above.
    Parts parts = {};
    /// The conclusion in a sentence, shown last.
    QString answer = {};
    /// The condition under which `answer` is true, and the conclusion where it is not.
    QString answerWhen = {};
    QString answerOtherwise = {};
    /// What is to be worked out, each as `readAsk` reads it.
    QStringList asks = {};
    QList<VoteOption> choices = {};
    /// In a students' copy: the sets of numbers that students get, as equally long lists under the names of `Numbers`.
    QMap<QString, QList<double>> versions = {};

    friend bool operator==(const Slide&, const Slide&) = default;

    const Model& model() const { return *scenario.model; }
    double option(const Parameter& declared) const { return options.value(declared.id, declared.initial); }
    QStringList shownControls() const;
    FitRequest fitRequest() const;
    /// The parameters and aliases that the program finds, and the user therefore does not set.
    QStringList unknowns() const;
    /// The parameters that its fit measures.
    QStringList fittedParameters() const;
    /// Those that the question is put in: its controls and its unknowns, and the aliases if it uses one.
    QStringList statedParameters() const;
    /// Whether any of `hidden` is on the slide now.
    bool asksFirst() const;
    /// Those of `hidden` that are on the slide now. An answer always waits for the results, which are then among them.
    RevealItems revealOrder() const;
    /// It is then revealed in a few presses, which end with its answer.
    bool hasAnswer() const { return !answer.isEmpty() || !asks.isEmpty() || !choices.isEmpty(); }
    /// A problem with no question is only being solved, and shows its solution at once.
    bool posesQuestion() const { return hasAnswer() || (inverse && !question.isEmpty()); }
};

/// A homework that was set from a lesson, as it stood then.
struct Assignment {
    /// The `homework` of the students' copy.
    QString id;
    QDateTime time;
    /// As a hand-in carries them.
    QJsonObject questions;
    /// For each slide, as `voteKeyOf` gives it.
    QList<QStringList> voteKeys;
    /// Of the whole copy but for its id. It tells whether the lesson would set the same homework today.
    QString fingerprint;

    friend bool operator==(const Assignment&, const Assignment&) = default;
};

/// What ties a lesson to its hand-ins. It is saved, and never undone.
struct HomeworkRecord {
    /// The same through every edit, and in the students' copy. A lesson that has none goes by its title.
    QString lessonId = {};
    QList<Assignment> assignments = {};

    friend bool operator==(const HomeworkRecord&, const HomeworkRecord&) = default;
};

struct Lesson {
    QString title = {};
    QString summary = {};
    /// Never empty.
    QList<Slide> slides = {};
    /// What has been painted with the brushes.
    Painting painting = {};
    Manner manner = {};
    /// For the teacher: what the class should learn, the wrong idea that it meets, and how to run it.
    QString aim = {};
    QString misconception = {};
    QString notes = {};
    /// Its length, and its place in a unit. 0 where they are not given.
    int minutes = 0;
    int day = 0;
    /// In a students' copy: what tells this homework from any other.
    QString homework = {};
    HomeworkRecord record = {};

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// What the window starts with: one throw.
Lesson blankLesson();
/// With the model's usual charts and layers.
Slide defaultSlide(const Scenario& scenario);
/// The slide with another model. Its words and what it hides stay, and between two throws so does nearly all.
Slide withModel(const Slide& slide, const Model& model);
/// The slide with a model that shows much the same, such as its own equations changed. All stays that can.
Slide withScenario(const Slide& slide, const Scenario& scenario);
/// The model's own layers, after those that every scene has.
std::vector<Layer> layersOf(const Model& model);
/// What the cursor can add to a chart.
std::vector<Layer> chartLayers();
/// The model's charts, and one for each channel alone.
std::vector<ChartKind> allChartsOf(const Model& model);
Parameter strobeOption();
std::vector<Parameter> optionsOf(const Model& model);
/// Everything on the slide that can be hidden, in the usual order of revealing.
std::vector<Choice> hideableItems(const Slide& slide);

} // namespace arcwise
