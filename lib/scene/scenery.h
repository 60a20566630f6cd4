// The scenery drawn on a stage. It does not affect the motion.
#pragma once

#include "base/geometry.h"
#include "scene/film.h"

#include <QByteArray>
#include <QStringList>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace arcwise {

enum class Setting { Paper, Field, Cliff, Table, Court, Goal, Monkey, Train, Plane, Moon };

/// What a body looks like. Those from Dot on are not thrown, and cannot be chosen.
enum class Thing {
    Cannonball,
    Ball,
    Stone,
    Banana,
    Parcel,
    Basketball,
    Football,
    Baseball,
    TennisBall,
    GolfBall,
    Skydiver,
    Dot,
    Cannon,
    Monkey,
    Scenery, ///< Represented by the scenery, as a target is by a hoop
    Ring,    ///< Hollow, so that a filmed ball shows through it
};

/// Whether the thing is fired from a cannon, rather than thrown or kicked.
inline bool isFired(Thing thing) {
    return thing == Thing::Cannonball || thing == Thing::Banana;
}

/// The names of Setting and Thing in files and on the command line.
inline QStringList settingNames() {
    return {"paper", "field", "cliff", "table", "court", "goal", "monkey", "train", "plane", "moon"};
}

inline QStringList thingNames() {
    return {"cannonball", "ball",     "stone",  "banana", "parcel",  "basketball",
            "football",   "baseball", "tennis", "golf",   "skydiver"};
}

// Sizes in metres, from the rules of the two games.
inline constexpr double kHoopHeight = 3.05;
inline constexpr double kHoopRadius = 0.2286;
/// The backboard's distance and vertical extent, relative to the hoop's centre.
inline constexpr double kBoardDistance = 0.38;
inline constexpr Interval kBoardHeights{-0.15, 0.9};
inline constexpr double kBasketballRadius = 0.12;
inline constexpr double kGoalHeight = 2.44;
inline constexpr double kFootballRadius = 0.11;
inline constexpr double kEarthRadius = 6.371e6;
/// A launch that is higher than this needs something for its thrower to stand on.
inline constexpr double kThrowersReach = 2.8;

/// A picture behind the stage.
struct Photo {
    QByteArray jpeg;
    /// Its height over its width.
    double aspect = 1;
    /// The lower left corner.
    Vec3 corner = {};
    double width = 1;
    /// The two calibration points, relative to the corner and in units of the width.
    std::array<Vec3, 2> marks = {};

    friend bool operator==(const Photo&, const Photo&) = default;

    Vec3 placeOf(Vec3 inWidths) const { return corner + inWidths * width; }
    Vec3 farCorner() const { return placeOf({1, aspect}); }
    double distance() const { return length(marks[1] - marks[0]) * width; }
};

class Clip;

/// The positions of the scenery's parts. Anything that would reveal a hidden answer is left out.
struct Scenery {
    struct Launch {
        Vec3 place;
        /// 1 to the right, and −1 to the left.
        double facing = 1;

        friend bool operator==(const Launch&, const Launch&) = default;
    };

    Setting setting = Setting::Paper;
    Thing thing = Thing::Dot;
    /// One per body, in the bodies' order.
    std::vector<Launch> launches = {};
    /// A point on the ground, and the ground's gradient.
    std::optional<Vec3> ground = {};
    double incline = 0;
    std::optional<Vec3> target = {};
    /// The velocity of the train or the plane.
    Vec3 carrier = {};
    /// The body at the origin is the Earth.
    bool earth = false;
    std::optional<Photo> photo = {};
    std::optional<Film> film = {};
    /// The video's frames. The filter leaves this null, so a view shows them only if its caller sets it.
    std::shared_ptr<Clip> clip = {};

    friend bool operator==(const Scenery&, const Scenery&) = default;

    double groundAt(double x) const { return ground ? ground->y + (x - ground->x) * incline : 0; }
};

} // namespace arcwise
