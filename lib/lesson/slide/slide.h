// A slide: a scenario, the question about it, what is displayed, and the data of its features.
#pragma once

#include "lesson/slide/parts.h"
#include "lesson/slide/reveals.h"
#include "model/scenario.h"

namespace arcwise {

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

    bool hasPath() const { return sketch != Sketch::None; }
};

/// What the class is asked, and the answer.
struct Question {
    QString text = {};
    /// What is to be worked out, each as `readAsk` reads it.
    QStringList asks = {};
    QList<VoteOption> choices = {};
    /// The conclusion in a sentence, shown last.
    QString answer = {};
    /// The condition under which `answer` is true, and the conclusion where it is not.
    QString answerWhen = {};
    QString answerOtherwise = {};
    /// In a students' copy: the sets of numbers that students get, as equally long lists under the names of `Numbers`.
    QMap<QString, QList<double>> versions = {};

    friend bool operator==(const Question&, const Question&) = default;

    bool hasAsksOrChoices() const { return !asks.isEmpty() || !choices.isEmpty(); }
};

/// What a slide displays, and what it hides at first.
struct SlideDisplay {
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

    friend bool operator==(const SlideDisplay&, const SlideDisplay&) = default;
};

struct Slide {
    Scenario scenario;
    /// Further runs, kept for comparison.
    QList<Pin> pins = {};
    QString title = {};
    QString notes = {};
    Question question = {};
    SlideDisplay display = {};
    Parts parts = {};

    friend bool operator==(const Slide&, const Slide&) = default;

    /// A feature's data. It is empty where the feature is off.
    template <std::equality_comparable Part>
    const std::optional<Part>& part() const {
        return parts.get<std::optional<Part>>();
    }
    template <std::equality_comparable Part>
    std::optional<Part>& part() {
        return parts.get<std::optional<Part>>();
    }

    const Model& model() const { return *scenario.model; }
    double option(const Parameter& declared) const { return display.options.value(declared.id, declared.initial); }
    QStringList shownControls() const;
    /// The parameters and aliases that the program solves for, and the user therefore does not set.
    QStringList unknowns() const;
    /// The parameters that the question states: its controls and its unknowns, and the aliases if it uses one.
    QStringList statedParameters() const;
    /// Whether any of the hidden items is on the slide now.
    bool asksFirst() const;
    /// The hidden items that are on the slide now. A question always hides the results.
    RevealItems revealOrder() const;
    /// It is then revealed in a few steps, which end with its answer.
    bool hasAnswer() const { return !question.answer.isEmpty() || question.hasAsksOrChoices(); }
    /// A problem with no question text is only being solved, and shows its solution at once.
    bool posesQuestion() const { return hasAnswer() || (part<Inverse>() && !question.text.isEmpty()); }
};

/// With the model's usual charts and layers.
Slide defaultSlide(const Scenario& scenario);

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

/// The stage and every chart that a slide with this model could show.
QStringList pictureIds(const Model& model);

} // namespace arcwise
