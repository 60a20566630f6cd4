// The walker model: motion at constant speed along the shorter great-circle arc between two points on a sphere.
//
// Coordinates: the origin is the sphere's centre and north is +y. Latitude φ and longitude λ give the unit vector
// (cos φ·sin λ, sin φ, cos φ·cos λ). Bearings run clockwise from north.
// Variables: radius R, speed v, unit vectors A to the start and B to the target, and the central angle σ between them.
//
// Equations, with the binormal b = A × B / |A × B|:
//     n = A·cos(vt/R) + (b × A)·sin(vt/R)        the normal, which is the walker's up
//     f = b × n                                  the tangent, which is the walker's forwards
// The position is R·n and the velocity is v·f, until the arrival at T = Rσ/v.
// Between antipodal points A × B is zero, and the walker sets out northwards.
#include "models/spatial/walker.h"

namespace arcwise::walker {
namespace {

double latitudeOf(Vec3 point) {
    return atan2Degrees(point.y, std::hypot(point.x, point.z));
}

/// At a pole the longitude is undefined, so use the start's or the target's given longitude.
double longitudeOf(const State& state, const Values& values) {
    if (state.position.x != 0 || state.position.z != 0)
        return atan2Degrees(state.position.x, state.position.z);
    return std::remainder(values[state.t == 0 ? StartLon : TargetLon], 360);
}

Vec3 eastAt(double longitude) {
    return {cosDegrees(longitude), 0, -sinDegrees(longitude)};
}

double bearingOf(const State& state, const Values& values) {
    const Vec3 east = eastAt(longitudeOf(state, values));
    const Vec3 way = normalized(state.velocity);
    const double across = dot(way, east);
    const double bearing =
        atan2Degrees(std::abs(across) < 1e-15 ? 0 : across, dot(way, cross(normalized(state.position), east)));
    return bearing < 0 ? bearing + 360 : bearing;
}

Expected<Motion> solveWalker(const Values& values) {
    const GreatCircle circle(values);
    const double radius = values[Radius];
    const double speed = values[Speed];
    const double time = radius * circle.angle / speed;
    Motion motion{[=](double t) {
                      const double angle = speed * t / radius;
                      const Vec3 normal =
                          t >= time ? circle.target : circle.start * std::cos(angle) + circle.forward * std::sin(angle);
                      return State{t, normal * radius, cross(circle.binormal, normal) * speed,
                                   normal * (-speed * speed / radius)};
                  },
                  time,
                  Ending::Arrived,
                  {{Event::Kind::Arrival, time}}};
    motion.results = {degrees(circle.angle),
                      radius * circle.angle,
                      2 * radius * std::sin(circle.angle / 2),
                      bearingOf(motion.at(0), values),
                      bearingOf(motion.at(time), values),
                      time};
    if (circle.ambiguous && time > 0)
        motion.notes << ModelTr::tr("The points are antipodal, so all great circles between them are equally short. "
                                    "The one that starts northwards is used.");
    if (time == 0) {
        motion.results[InitialBearing] = motion.results[FinalBearing] = std::nullopt;
        motion.notes << ModelTr::tr("The walker is already at the target, so there is no bearing.");
    }
    return motion;
}

Scene walkerScene(const Run& run) {
    const GreatCircle circle(run.values());
    const double radius = run.values()[Radius];
    const Vec3 start = circle.start * radius;
    const Vec3 target = circle.target * radius;
    Points wedge = arcPoints({}, 0.3 * radius, circle.start, circle.forward, circle.angle);
    const Mark angle{.shape = Shape::Line,
                     .points = wedge,
                     .hue = Hue::Angle,
                     .caption = {"σ", degrees(circle.angle), Unit::Degree},
                     .quantity = "central_angle",
                     .layer = "angle"};
    wedge.insert(wedge.begin(), Vec3{});
    return {
        {{.shape = Shape::Sphere,
          .points = {Vec3{}},
          .hue = Hue::Velocity,
          .quantity = "radius",
          .size = radius,
          .given = true,
          .framed = true},
         guideLine(arcPoints({}, radius, circle.start, circle.forward, 2 * kPi), "circle", Hue::Ink),
         {.shape = Shape::Line,
          .points = {start, target},
          .hue = Hue::Other,
          .caption = {"c", run.motion.result(Chord), Unit::Metre},
          .quantity = "chord",
          .layer = "chord"},
         {.shape = Shape::Line,
          .points = {start, {}, target},
          .hue = Hue::Angle,
          .quantity = "central_angle radius",
          .weight = Weight::Hair,
          .layer = "angle"},
         {.shape = Shape::Region, .points = wedge, .hue = Hue::Angle, .quantity = "central_angle", .layer = "angle"},
         angle,
         {.points = {start},
          .hue = Hue::Horizontal,
          .caption = {"A"},
          .quantity = "start_lat start_lon *A",
          .given = true},
         {.points = {target},
          .hue = Hue::Vertical,
          .caption = {"B"},
          .quantity = "target_lat target_lon *B",
          .given = true}},
        {},
        {{"start", ModelTr::tr("Initial position"), start, Hue::Horizontal, Handle::Constraint::Sphere},
         {"target", ModelTr::tr("Target"), target, Hue::Vertical, Handle::Constraint::Sphere}}};
}

Scene walkerSceneAt(const Run& run, const State& state) {
    const double radius = run.values()[Radius];
    const Body body = walkerAt(radius, state.position, state.velocity);
    const auto axis = [&](Vec3 direction, const QString& symbol, Hue hue) {
        return Mark{.shape = Shape::Vector,
                    .points = {state.position, direction * ((direction == body.up ? 0.62 : 0.42) * radius)},
                    .hue = hue,
                    .caption = {symbol},
                    .quantity = symbol,
                    .layer = "frame"};
    };
    return {{axis(body.up, "*n", Hue::Force), axis(body.forward, "*f", Hue::Velocity),
             axis(cross(body.up, body.forward), "*b", Hue::Angle)},
            {body}};
}

Values dragWalker(const QString& handle, Vec3 point, Values values, const State& now) {
    const auto place = [&](int latitude, Vec3 where, double perDegree) {
        values[latitude] = std::round(latitudeOf(where) * perDegree) / perDegree;
        values[latitude + 1] = std::round(atan2Degrees(where.x, where.z) * perDegree) / perDegree;
    };
    if (handle == "walk")
        place(StartLat, now.position, 1e4);
    place(handle == "start" ? StartLat : TargetLat, point, 10);
    return values;
}

std::vector<Preset> walkerPresets() {
    const auto flight = [](const Label& label, double fromLat, double fromLon, double toLat, double toLon) {
        return Preset{ModelTr::trLabel("Earth"),
                      label,
                      {{Radius, kEarthRadius},
                       {Speed, 250},
                       {StartLat, fromLat},
                       {StartLon, fromLon},
                       {TargetLat, toLat},
                       {TargetLon, toLon}}};
    };
    return {{ModelTr::trLabel("Sphere"),
             ModelTr::trLabel("Unit sphere"),
             {{Radius, 1}, {Speed, 0.4}, {StartLat, 0}, {StartLon, -45}, {TargetLat, 45}, {TargetLon, 45}}},
            flight(ModelTr::trLabel("London to New York"), 51.51, -0.13, 40.71, -74.01),
            flight(ModelTr::trLabel("Tokyo to San Francisco"), 35.68, 139.69, 37.77, -122.42),
            flight(ModelTr::trLabel("Beijing to New York"), 39.9, 116.41, 40.71, -74.01),
            flight(ModelTr::trLabel("Sydney to Santiago"), -33.87, 151.21, -33.45, -70.67)};
}

std::vector<Parameter> walkerParameters() {
    return {numberParameter({.id = "radius",
                             .symbol = "R",
                             .unit = Unit::Metre,
                             .label = ModelTr::trLabel("Radius"),
                             .initial = 5,
                             .domain = {1e-6, 1e12},
                             .slider = {1, 10}}),
            latitudeParameter("start_lat", "φ_A", ModelTr::trLabel("Start latitude"), Hue::Horizontal, 40),
            angleParameter("start_lon", "λ_A", ModelTr::trLabel("Start longitude"), Hue::Horizontal, -50),
            latitudeParameter("target_lat", "φ_B", ModelTr::trLabel("Target latitude"), Hue::Vertical, 40),
            angleParameter("target_lon", "λ_B", ModelTr::trLabel("Target longitude"), Hue::Vertical, 50),
            numberParameter({.id = "speed",
                             .symbol = "v",
                             .unit = Unit::Speed,
                             .label = ModelTr::trLabel("Speed"),
                             .hue = Hue::Velocity,
                             .initial = 2,
                             .domain = {1e-6, 1e8},
                             .slider = {0.1, 5}})};
}

} // namespace

GreatCircle::GreatCircle(const Values& values)
    : start(globeDirection(values[StartLat], values[StartLon])),
      target(globeDirection(values[TargetLat], values[TargetLon])) {
    // The target in the start's east-north-up frame. Using differences of angles keeps full precision even for points a
    // centimetre apart.
    const double turn = values[TargetLon] - values[StartLon];
    const double rise = values[TargetLat] - values[StartLat];
    const double sag = 2 * cosDegrees(values[TargetLat]) * squared(sinDegrees(turn / 2));
    const double east = cosDegrees(values[TargetLat]) * sinDegrees(turn);
    const double north = difference(sinDegrees(rise), -sinDegrees(values[StartLat]) * sag);
    const double up = cosDegrees(rise) - cosDegrees(values[StartLat]) * sag;
    const Vec3 eastward = eastAt(values[StartLon]);
    ambiguous = east == 0 && north == 0;
    angle = std::atan2(std::hypot(east, north), up);
    forward = normalized(eastward * east + cross(start, eastward) * (ambiguous ? 1 : north));
    binormal = cross(start, forward);
}

Parameter latitudeParameter(const QString& id, const QString& symbol, const Label& label, Hue hue, double initial) {
    Parameter latitude = angleParameter(id, symbol, label, hue, initial);
    latitude.domain = latitude.slider = {-90, 90};
    return latitude;
}

Body walkerAt(double radius, Vec3 position, Vec3 forward) {
    const Vec3 up = normalized(position);
    return {Figure::Walker, position, normalized(forward - up * dot(forward, up)), up, 0.44 * radius, Hue::Angle};
}

Model model() {
    Model model;
    model.id = "walker";
    model.name = ModelTr::trLabel("Walker on a sphere (3D)");
    model.summary = ModelTr::trLabel("The shortest path between two points on a sphere");
    model.spatial = true;
    model.parameters = walkerParameters();
    for (const int index : {StartLat, StartLon, TargetLat, TargetLon})
        model.parameters[index].primary = true;
    for (const int index : {Radius, Speed})
        model.parameters[index].fittedSlider = [index](const Values& values) {
            return Interval{niceCeiling(2 * values[index]) / 20, niceCeiling(2 * values[index])};
        };
    addPositionChannels(model);
    model.channels.insert(model.channels.end(),
                          {{{"lat", "φ", Unit::Degree, ModelTr::trLabel("Latitude"), Hue::Vertical},
                            [](const State& state, const Values&) { return latitudeOf(state.position); }},
                           {{"lon", "λ", Unit::Degree, ModelTr::trLabel("Longitude"), Hue::Horizontal}, longitudeOf},
                           {{"bearing", "β", Unit::Degree, ModelTr::trLabel("Bearing"), Hue::Angle}, bearingOf}});
    model.results = {
        primaryResult("central_angle", "σ", Unit::Degree, ModelTr::trLabel("Central angle"), Hue::Angle),
        primaryResult("distance", "s", Unit::Metre, ModelTr::trLabel("Distance")),
        primaryResult("chord", "c", Unit::Metre, ModelTr::trLabel("Chord"), Hue::Other),
        primaryResult("initial_bearing", "β_A", Unit::Degree, ModelTr::trLabel("Initial bearing"), Hue::Angle),
        primaryResult("final_bearing", "β_B", Unit::Degree, ModelTr::trLabel("Final bearing"), Hue::Angle),
        primaryResult("travel_time", "T", Unit::Second, ModelTr::trLabel("Travel time"))};
    model.display.charts = {{"lat", ModelTr::trLabel("Latitude"), {"lat"}, true},
                            {"lon", ModelTr::trLabel("Longitude"), {"lon"}},
                            {"bearing", ModelTr::trLabel("Bearing"), {"bearing"}, true},
                            {"position", ModelTr::trLabel("Position"), {"x", "y", "z"}}};
    model.display.presets = walkerPresets();
    model.display.layers = {{"frame", ModelTr::trLabel("Normal, tangent and binormal"), true},
                            {"circle", ModelTr::trLabel("Great circle"), true},
                            {"chord", ModelTr::trLabel("Chord"), true},
                            {"angle", ModelTr::trLabel("Central angle"), true}};
    model.abilities.shortcuts = {rayCastShortcut()};
    model.display.pointerModes = {{"walk", ModelTr::trLabel("Click to walk there"), "target"},
                                  {"start", ModelTr::trLabel("Drag to move the walker"), "start", true}};
    model.solve = solveWalker;
    model.derive = derive;
    model.display.scene = walkerScene;
    model.display.sceneAt = walkerSceneAt;
    model.display.drag = dragWalker;
    return model;
}

const bool added = addModel(70, model);

} // namespace arcwise::walker
