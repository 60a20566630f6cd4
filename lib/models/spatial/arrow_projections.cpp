// The arrow's position in i, j and k, and the shadows of its flight on three planes.
#include "base/tr.h"
#include "models/shared/common.h"
#include "models/spatial/arrow.h"
#include "numerics/roots.h"

namespace arcwise::arrow {
namespace {

constexpr QLatin1String kUnitVectorLayer("unit_vectors");
constexpr QLatin1String kThreeShadowsLayer("three_shadows");
constexpr std::array kCoordinates{&Vec3::x, &Vec3::y, &Vec3::z};
constexpr std::array kCoordinateHues{Hue::Horizontal, Hue::Vertical, Hue::Other};

/// A box around the flight. The planes are its three faces at the low end of each axis.
Box roomAround(const Run& run) {
    Box room;
    for (const double t : {0.0, run.motion.duration})
        room.include(run.motion.at(t).position);
    room.y.include(0);
    room.y.include(run.motion.result(ApexHeight));
    const double margin = room.size() / 5;
    return {{room.x.low - margin, room.x.high + margin / 2},
            {room.y.low, room.y.high + margin / 3},
            {room.z.low - margin, room.z.high + margin / 2}};
}

/// The point's shadow on the plane that is perpendicular to an axis.
Vec3 shadowOf(Vec3 point, size_t axis, const Box& room) {
    point.*kCoordinates.at(axis) = std::array{room.x.low, room.y.low, room.z.low}.at(axis);
    return point;
}

Scene shadowsOfFlight(const Run& run) {
    const Box room = roomAround(run);
    const Vec3 far{room.x.high, room.y.high, room.z.high};
    Scene scene;
    for (size_t axis = 0; axis < 3; ++axis) {
        const Hue hue = kCoordinateHues.at(axis);
        const Vec3 corner = shadowOf(far, axis, room);
        const Vec3 first = shadowOf(corner, (axis + 1) % 3, room);
        const Vec3 second = shadowOf(corner, (axis + 2) % 3, room);
        const Points face{corner, first, shadowOf(first, (axis + 2) % 3, room), second, corner};
        scene.add({.shape = Shape::Line,
                   .points = face,
                   .hue = Hue::Muted,
                   .weight = Weight::Hair,
                   .layer = kThreeShadowsLayer,
                   .framed = true});
        if (axis != 1)
            scene.add({.shape = Shape::Region,
                       .points = {face.begin(), face.end() - 1},
                       .hue = hue,
                       .layer = kThreeShadowsLayer});
        Mark shadow{
            .shape = Shape::Line,
            .hue = hue,
            .caption = {.text =
                            std::array{ModelTr::tr("yz-plane"), ModelTr::tr("xz-plane"), ModelTr::tr("xy-plane")}.at(
                                axis)},
            .dash = 1,
            .layer = kThreeShadowsLayer};
        for (const double t : evenGrid({0, run.motion.duration}, 48))
            shadow.points.push_back(shadowOf(run.motion.at(t).position, axis, room));
        scene.add(shadow);
    }
    return scene;
}

Scene projectionsAt(const Run& run, Vec3 position) {
    const Box room = roomAround(run);
    const auto letter = [](const QString& name) { return symbol({"", name, Unit::None, ""}, 1.0); };
    Scene scene{{{.shape = Shape::Vector, .points = {Vec3{}, position}, .caption = {"*r"}, .layer = kUnitVectorLayer}}};
    Vec3 reached;
    std::array<Expr, 3> terms{0, 0, 0};
    // The vertical component comes last, so that the other two lie on the ground.
    for (const size_t axis : {0U, 2U, 1U}) {
        const Hue hue = kCoordinateHues.at(axis);
        const Vec3 shadow = shadowOf(position, axis, room);
        scene.append({{guideLine({position, shadow}, kThreeShadowsLayer),
                       {.points = {shadow}, .hue = hue, .layer = kThreeShadowsLayer}}});
        Vec3 step;
        step.*kCoordinates.at(axis) = position.*kCoordinates.at(axis);
        const Expr unit = letter(std::array{"*i", "*j", "*k"}.at(axis));
        const double size = roundedToFigures(position.*kCoordinates.at(axis), 3);
        terms.at(axis) = Expr({.op = Op::Numeral,
                               .value = {{std::abs(size)}},
                               .quantity = {"", "", Unit::Metre, "", hue},
                               .form = NumeralForm::Kept}) *
                         unit;
        scene.add({.shape = Shape::Vector,
                   .points = {reached, step},
                   .hue = hue,
                   .caption = {.formulas = sharedSides({letter(QChar(static_cast<char16_t>(u'x' + axis))) * unit})},
                   .layer = kUnitVectorLayer});
        reached = reached + step;
    }
    Expr sum = position.x < 0 ? -terms[0] : terms[0];
    for (const size_t axis : {1U, 2U})
        sum = position.*kCoordinates.at(axis) < 0 ? sum - terms.at(axis) : sum + terms.at(axis);
    // The sum is too long to fit beside the vector, so it stands in front of the flight.
    scene.add({.shape = Shape::Label,
               .points = {{room.x.at(0.6), room.y.low, room.z.at(0.8)}},
               .caption = {.symbol = "*r", .figures = sharedSides({sum})},
               .layer = kUnitVectorLayer});
    return scene;
}

} // namespace

void addProjections(Model& model) {
    model.display.layers.insert(model.display.layers.end(),
                                {{kUnitVectorLayer, ModelTr::trLabel("Components in i, j and k")},
                                 {kThreeShadowsLayer, ModelTr::trLabel("Shadows on three planes")}});
    model.display.scene = [plain = model.display.scene](const Run& run) {
        Scene scene = plain(run);
        scene.append(shadowsOfFlight(run));
        return scene;
    };
    model.display.sceneAt = [plain = model.display.sceneAt](const Run& run, const State& state) {
        Scene scene = plain(run, state);
        scene.append(projectionsAt(run, state.position));
        return scene;
    };
}

} // namespace arcwise::arrow
