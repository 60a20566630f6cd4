// The marks, bodies and handles on a stage, in world coordinates.
#pragma once

#include "base/quantity.h"
#include "scene/scenery.h"
#include <functional>

namespace arcwise {

using Points = std::vector<Vec3>;

/// Solid lines, each through its points.
using Surfaces = QList<Points>;

class Expr;
struct Phrase;

/// Shown as "words text symbol = formulas = figures = value unit". Any part may be missing.
struct Caption {
    QString symbol = {};
    std::optional<double> value = {};
    Unit unit = Unit::None;
    QString text = {};
    /// The teacher's own text, with its formulas.
    std::shared_ptr<const std::vector<Phrase>> words = {};

    /// Formulas in letters, and then formulas that state numbers, such as an exact value.
    std::shared_ptr<const std::vector<Expr>> formulas = {};
    std::shared_ptr<const std::vector<Expr>> figures = {};
    /// The value follows an exact one, with ≈.
    bool isValueRounded = false;

    bool empty() const { return symbol.isEmpty() && !hasNumbers() && text.isEmpty() && !words && !formulas; }
    bool hasNumbers() const { return value || figures; }
    void removeNumbers() {
        value.reset();
        figures.reset();
    }
};

enum class Shape {
    Point,     ///< A dot at each point
    Line,      ///< Through the points
    Vector,    ///< From points[0]; points[1] is the vector, in `vectorUnit`
    Angle,     ///< At points[0], from the direction points[1] to the direction points[2]. `size` may give its radius
    Arrow,     ///< From points[0] to points[1]
    Dimension, ///< The same with a head at each end, and the caption on the side of the direction points[2]
    Region,    ///< A flat polygon
    Ground,    ///< In 2D all below the line through two points; in 3D a grid of radius `size` around points[0]
    Sphere,    ///< Of radius `size` around points[0]
    Label,     ///< Only the caption, at points[0]
};

enum class Weight { Hair, Normal, Bold };

/// The shape that marks a run's positions at equal times.
enum class MarkerShape { None, Circle, Square, Triangle, Diamond, Cross };

/// The layer of marks that show only while their quantity is hovered.
inline constexpr QLatin1String kHintLayer("hint");
/// The layer of the free-body diagram.
inline constexpr QLatin1String kForceLayer("force");

struct Mark {
    enum class Part {
        Subject,
        /// A guide that makes sense only in the ground frame. It is left out of an observer's view.
        Guide,
        /// One of many faint runs. It is drawn beneath everything else, and is also left out of an observer's view.
        Crowd,
    };

    Shape shape = Shape::Point;
    Points points = {};
    Hue hue = Hue::Ink;
    Caption caption = {};
    /// The id of the quantity that highlights this mark when hovered.
    QString quantity = {};
    Weight weight = Weight::Normal;
    /// 0 is solid; each further number is another pattern, and makes dots hollow.
    int dash = 0;
    double size = 0;
    /// Vectors of one unit share one scale on the stage.
    Unit vectorUnit = Unit::Metre;
    /// Drawn only while this layer is on.
    QString layer = {};
    /// Follows directly from the given values, so it may be shown while the answers are hidden.
    bool given = false;
    /// Automatic framing keeps it in view.
    bool framed = false;
    /// A physical object such as a wall, drawn with a thick line.
    bool solid = false;
    /// The vector is drawn from the tip of this one, as in a vector triangle.
    Vec3 after = {};
    /// Its caption is dropped first when space is short.
    bool minor = false;
    Part part = Part::Subject;
    /// Replaces the dots of a Point.
    MarkerShape marker = MarkerShape::None;
    /// Moves a vector's caption away from its tip, in `vectorUnit`.
    Vec3 captionShift = {};
    /// Where it is gives a result away, so it is hidden with the results.
    bool isAnswer = false;
    /// For a curve or a region with no end: its points across the visible part of the stage, with a NaN at each gap.
    /// `points` then holds only a placeholder.
    std::function<Points(const Box& visible)> across = {};
};

enum class Figure { Ball, Ghost, Launcher, Target, Arrow, Walker, Observer, Burst, Archer };

struct Body {
    Figure figure = Figure::Ball;
    Vec3 position = {};
    /// Zero for a launcher whose aim is a hidden answer.
    Vec3 forward = {1, 0, 0};
    Vec3 up = kUp;
    /// The length in the world, for 3D. In 2D a body has a size on the screen, and this scales a cannon's or a burst's.
    double size = 1;
    Hue hue = Hue::Ink;
    QString label = {};
    bool given = false;
    /// How far a spinning ball has turned, in radians.
    std::optional<double> turn = {};
    /// The time of the event that this marks. An observer's view places it where it happened in that frame.
    std::optional<double> happened = {};
    /// What it looks like where there is scenery.
    Thing thing = Thing::Dot;
    /// In 2D, the body is in flight in the direction `forward`.
    bool flying = false;
};

struct Handle {
    enum class Constraint { Plane, Line, Sphere };

    QString id;
    QString label;
    Vec3 position;
    Hue hue = Hue::Ink;
    Constraint constraint = Constraint::Plane;
    /// The line's direction or the plane's normal. A sphere is the one about the origin through `position`.
    Vec3 axis = {0, 0, 1};
    /// The handle is the tip of this velocity, drawn from `position`, and `drag` receives a velocity.
    std::optional<Vec3> velocity = {};
    /// Floats above its point in 3D, clear of another handle that may stand there.
    bool lifted = false;
    /// One of many handles that the stage shows only while their tool is open.
    bool fine = false;
    /// The id of the tool that must be open for the handle to be shown, if any.
    QString tool = {};
    /// Shown only while this layer is on.
    QString layer = {};
};

struct Scene {
    std::vector<Mark> marks = {};
    std::vector<Body> bodies = {};
    std::vector<Handle> handles = {};

    void add(Mark mark) { marks.push_back(std::move(mark)); }
    void append(const Scene& other);
    Box bounds() const;
};

/// The arc from the unit vector `from` towards the perpendicular unit vector `towards`, over `sweep` radians.
Points arcPoints(Vec3 centre, double radius, Vec3 from, Vec3 towards, double sweep);
Points circlePoints(Vec3 centre, double radius);

} // namespace arcwise
