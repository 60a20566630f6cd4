#include "render/scenery/backdrop.h"

#include "render/drawing.h"
#include "render/scenery/art.h"
#include "render/scenery/earth.h"
#include "render/scenery/film_picture.h"
#include "render/scenery/photo_picture.h"

namespace arcwise {
namespace {

constexpr QRgb kWood = 0xa06a35;
constexpr QRgb kSteel = 0x5d6675;
constexpr QRgb kGrass = 0x6db552;

/// A pseudo-random number from 0 to 1 that depends only on `index`.
double pseudoRandom(double index) {
    const double value = 43758.5453 * std::sin(12.9898 * index + 1);
    return value - std::floor(value);
}

struct SceneryPainter {
    QPainter& painter;
    const Scenery& scenery;
    /// Includes the observer's offset, so all positions here are in the ground frame.
    StageMap map;
    const Look& look;
    double t;
    /// How far distant objects have scrolled, in pixels.
    double drift;
    const QRectF& area = map.area;
    const Theme& theme = *look.theme;

    void fill(const QPolygonF& outline, QRgb colour, double strength = kPale) const {
        fillClipped(painter, outline, toned(colour, strength, theme), area);
    }

    void line(const QPolygonF& points, QRgb colour, double width, double strength = kPale) const {
        drawCurve(painter, points, QPen(toned(colour, strength, theme), width, Qt::SolidLine, Qt::FlatCap), area);
    }

    /// The scale, in pixels per centimetre, for an object `metres` long: life-size, but at least `least` pixels long.
    double sizeFor(double metres, double least) const { return std::max(map.scale, look.px(least) / metres) / 100; }

    void art(const QString& id, Vec3 place, double size, double facing = 1, double strength = kPale) const {
        paintArt(painter, id, placed(map.toPixel(place), size, facing), strength, theme, area);
    }

    Vec3 footOf(double x) const { return {x, scenery.groundAt(x)}; }

    /// Fills the stage below the ground line, lowered by `depth` metres.
    void land(QRgb colour, double strength = kPale, double depth = 0) const {
        if (!scenery.ground)
            return;
        const Box box = map.visible();
        const QPointF left = map.toPixel(footOf(box.x.low) - kUp * depth);
        const QPointF right = map.toPixel(footOf(box.x.high) - kUp * depth);
        const double floor = std::max({area.bottom(), left.y(), right.y()});
        if (scenery.incline == 0)
            painter.fillRect(QRectF(left, QPointF(right.x(), floor)) & area, toned(colour, strength, theme));
        else
            fill({left, right, {right.x(), floor}, {left.x(), floor}}, colour, strength);
    }

    /// Calls `draw` at points about `spacing` apart along the ground, unless objects `height` metres tall would be too
    /// small or too large on screen.
    void along(double spacing, double height, const std::function<void(double x, double chance)>& draw) const {
        const Box box = map.visible();
        const double pixels = height * map.scale;
        if (!scenery.ground || pixels < look.px(7) || pixels > 0.24 * area.height() || box.x.span() > 60 * spacing)
            return;
        const double first = std::floor(box.x.low / spacing) - 1;
        for (int i = 0; i <= box.x.span() / spacing + 2; ++i)
            draw((first + i + 0.6 * pseudoRandom(first + i)) * spacing, pseudoRandom(first + i + 0.5));
    }

    /// The position of a distant object such as a cloud. It is given as fractions of the stage, and wraps round as it
    /// scrolls.
    QPointF distant(double across, double down) const {
        const double lap = 1.3 * area.width();
        const double x = across * area.width() + drift;
        return area.topLeft() + QPointF(x - lap * std::floor((x + 0.15 * area.width()) / lap), down * area.height());
    }

    void sky() const {
        painter.fillRect(area, toned(0x6db9f2, theme.monochrome() ? 0 : 0.2, theme));
        const double size = std::min(area.width() / 3000, area.height() / 1300);
        for (const auto& [across, down, share] : {std::tuple{0.16, 0.2, 0.8}, {0.84, 0.27, 1.0}, {1.08, 0.14, 0.7}})
            paintArt(painter, "cloud", placed(distant(across, down), size * share), theme.isDark() ? 0.36 : 0.9, theme,
                     area);
    }

    void hills(QRgb colour, double strength) const {
        if (!scenery.ground || scenery.incline != 0)
            return;
        const double level = map.toPixel(*scenery.ground).y();
        const double height = std::min(look.px(26), 0.07 * area.height());
        QPolygonF outline{{area.right(), level}, {area.left(), level}};
        for (int i = 0; i <= 48; ++i) {
            const double phase = i / 48.0 - drift / area.width();
            outline << QPointF(area.left() + area.width() * i / 48,
                               level - height * (1 + 0.55 * std::sin(9 * phase + 2) + 0.35 * std::sin(21 * phase)));
        }
        fill(outline, colour, strength);
    }

    void field(double depth = 0) const {
        sky();
        hills(kGrass, 0.16);
        land(kGrass, depth > 0 ? 0.16 : kPale);
        along(21, 5, [this](double x, double chance) {
            art("tree", footOf(x), map.scale / 100 * (0.65 + 0.4 * chance), chance < 0.5 ? 1 : -1, 0.26);
        });
        if (depth > 0)
            land(kGrass, kPale, depth);
    }

    void room(QRgb wall) const {
        painter.fillRect(area, toned(wall, theme.monochrome() ? 0 : 0.13, theme));
        land(0xd9a45f);
    }

    void moon() const {
        painter.fillRect(area, toned(0x4a4f8c, theme.monochrome() ? 0 : 0.15, theme));
        for (int i = 0; i < 26; ++i) {
            const QPointF at = distant(1.3 * pseudoRandom(i), 0.7 * pseudoRandom(i + 0.25));
            const double reach = look.px(1.5 + 2 * pseudoRandom(i + 0.5));
            fill({at - QPointF(reach, 0), at - QPointF(0, reach), at + QPointF(reach, 0), at + QPointF(0, reach)},
                 0xffffff, theme.isDark() ? 0.4 : 0.9);
        }
        paintEarth(painter, distant(0.88, 0.17), std::min(look.px(26), 0.1 * area.height()), theme, area);
        hills(kSteel, 0.22);
        land(0x8a8f99);
        along(90, 7, [this](double x, double) { art("lander", footOf(x - 12), map.scale / 100); });
        along(13, 3, [this](double x, double chance) {
            paintArt(painter, "crater",
                     placed(map.toPixel(footOf(x)) + QPointF(0, look.px(7 + 14 * chance)),
                            std::min(look.px(0.34), map.scale * (0.01 + 0.02 * chance))),
                     kPale, theme, area);
        });
    }

    void cliff(const Scenery::Launch& launch) const {
        const QPointF edge = map.toPixel(launch.place);
        const double foot = map.toPixel(footOf(launch.place.x)).y();
        const double height = foot - edge.y();
        if (height <= 0)
            return;
        const double back =
            launch.facing > 0 ? std::min(area.left(), edge.x() - height) : std::max(area.right(), edge.x() + height);
        const double bottom = std::max(area.bottom(), foot);
        // The face is undercut, so that a body dropped from the edge falls clear of it.
        QPolygonF rock{{back, bottom}, {back, edge.y()}};
        // Inwards and downwards from the edge, in units of the cliff's height.
        const QPolygonF face{{0, 0},      {0.02, 0.1},  {0.07, 0.2},  {0.04, 0.38},
                             {0.1, 0.55}, {0.06, 0.72}, {0.09, 0.86}, {0.03, 1}};
        for (const QPointF& point : face)
            rock << edge + QPointF(-launch.facing * point.x(), point.y()) * std::min(height, 4 * area.height());
        fill(rock << QPointF(rock.last().x() - launch.facing * look.px(12), bottom), 0xb08a5e);
        for (qsizetype i = 4; i < 9; i += 2)
            line({rock[i], {rock[i].x() - launch.facing * 0.3 * height, rock[i].y() + 0.02 * height}}, 0x7a5a36,
                 look.px(1.2));
        fill(QRectF(QPointF(back, edge.y()), edge + QPointF(0, std::min(look.px(7), height / 6))), kGrass, 0.6);
    }

    void sea() const {
        sky();
        land(0x2f8fd6);
        along(70, 7, [this](double x, double) { art("boat", footOf(x + 26), map.scale / 100); });
        const double level = scenery.ground ? map.toPixel(*scenery.ground).y() : kInfinity;
        for (int i = 0; i < 14 && scenery.incline == 0; ++i) {
            const QPointF at(distant(i / 10.8, 0).x(), level + look.px(i % 2 == 0 ? 8 : 17));
            line({at, at + QPointF(6, -3) * look.scale, at + QPointF(12, 0) * look.scale,
                  at + QPointF(18, -3) * look.scale},
                 0xffffff, look.px(1.3), theme.isDark() ? 0.34 : 0.8);
        }
    }

    void table(const Scenery::Launch& launch) const {
        const QPointF edge = map.toPixel(launch.place);
        const double height = map.toPixel(footOf(launch.place.x)).y() - edge.y();
        const auto board = [&](double from, double to, double top, double bottom, double strength) {
            fill(QRectF(edge + QPointF(-launch.facing * from, top) * height,
                        edge + QPointF(-launch.facing * to, bottom) * height),
                 kWood, strength);
        };
        if (height <= 0)
            return;
        board(0.1, 1.15, 0.05, 0.17, kPale);
        for (const double leg : {0.1, 1.07})
            board(leg, leg + 0.08, 0.05, 1, kPale);
        board(0, 1.25, 0, 0.06, 0.6);
    }

    void tower(const Scenery::Launch& launch) const {
        const QPointF top = map.toPixel(launch.place);
        const double foot = map.toPixel(footOf(launch.place.x)).y();
        const double width = -launch.facing * std::min(look.px(30), 2 * (foot - top.y()));
        const double nearSide = top.x() - launch.facing * look.px(2);
        const int bays = static_cast<int>(std::clamp((foot - top.y()) / std::abs(width), 1.0, 200.0));
        QPolygonF braces;
        for (int i = 0; i <= bays; ++i)
            braces << QPointF(nearSide + (i % 2) * width, std::lerp(top.y(), foot, 1.0 * i / bays));
        line(braces, kWood, look.px(1.6));
        line({{nearSide, foot}, {nearSide, top.y()}, {nearSide + width, top.y()}, {nearSide + width, foot}}, kWood,
             look.px(3));
    }

    /// Paints a person standing on `floor`, with a hand or a foot at the launch point.
    void thrower(Vec3 hand, double floor, double facing) const {
        const double reach = hand.y - floor;
        const double size = std::max(sizeFor(1.8, 26), map.scale * reach / 210);
        const double arm = 62 * size;
        const QPointF grip = map.toPixel(hand);
        const double level = map.toPixel({hand.x, floor}).y();
        const double rise = level - 140 * size - grip.y();
        if (rise < -arm)
            return paintArt(painter, "kicker", placed({grip.x(), level}, size, facing), kProp, theme, area);
        const QPointF feet(
            grip.x() - facing * std::max(0.35 * arm, std::sqrt(std::max(0.0, squared(arm) - squared(rise)))), level);
        paintArt(painter, "person", placed(feet, size, facing), kProp, theme, area);
        const QPointF shoulder = feet - QPointF(0, 140 * size);
        drawCurve(painter, {shoulder, (shoulder + grip) / 2 + QPointF(6 * facing, 7) * size, grip},
                  QPen(toned(0xc98d5f, kProp, theme), 9 * size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), area);
    }

    /// Paints the tower or balloon that holds up the launch point, and the thrower.
    void support(const Scenery::Launch& launch, bool held) const {
        const bool byHand = !isFired(scenery.thing);
        const double floor = scenery.ground && !held ? scenery.groundAt(launch.place.x) : launch.place.y;
        const double height = launch.place.y - floor;
        if (scenery.thing == Thing::Skydiver)
            return art("balloon", launch.place, sizeFor(17, 52), 1, kProp);
        const bool raised = height > (byHand ? kThrowersReach : look.px(3) / map.scale);
        if (raised)
            tower(launch);
        if (byHand && height >= 0)
            thrower(launch.place, raised ? launch.place.y : floor, launch.facing);
    }

    void train(const Scenery::Launch& launch) const {
        constexpr double floorHeight = 0.7;
        const Vec3 hand = launch.place + scenery.carrier * t;
        const Box box = map.visible();
        along(0.9, 0.5, [this](double x, double) {
            const QPointF at = map.toPixel(footOf(0.9 * std::floor(x / 0.9)) - kUp * floorHeight);
            fill(QRectF(at, QSizeF(0.3, 0.16) * map.scale), kWood);
        });
        line(map.toPixels({footOf(box.x.low) - kUp * floorHeight, footOf(box.x.high) - kUp * floorHeight}), kSteel,
             look.px(2));
        const Vec3 floor = scenery.ground ? footOf(hand.x) : hand;
        const double facing = scenery.carrier.x < 0 ? -1 : 1;
        art("train", floor, sizeFor(8, 70), facing, 0.55);
        thrower(hand, std::max(floor.y, hand.y - kThrowersReach), facing);
    }

    void targetProp(Vec3 target, double facing) const {
        const QPointF at = map.toPixel(target);
        const QPointF foot = map.toPixel(footOf(target.x));
        if (scenery.setting == Setting::Goal) {
            art("goal", footOf(target.x), map.scale / 100, facing, 0.85);
        } else if (scenery.setting == Setting::Court) {
            const double size = sizeFor(0.46, 14);
            const double post = at.x() + facing * 85 * size;
            line({at + QPointF(facing * 42, -30) * size, {post, at.y() + 10 * size}, {post, foot.y()}}, kSteel,
                 9 * size);
            art("hoop", target, size, facing, 0.9);
        } else if (scenery.setting == Setting::Monkey) {
            // The monkey has a fixed size on screen, so the branch that it holds is placed in pixels.
            const double branch = at.y() - look.px(28);
            const double height = std::clamp(foot.y() - branch, look.px(40), 5 * area.height());
            const double trunk = at.x() + facing * std::max(look.px(40), 0.17 * height);
            fill({{trunk - 0.035 * height, branch + height},
                  {trunk - 0.018 * height, branch - 0.08 * height},
                  {trunk + 0.018 * height, branch - 0.08 * height},
                  {trunk + 0.035 * height, branch + height}},
                 kWood);
            paintArt(painter, "crown", placed({trunk, branch - 0.05 * height}, height / 1250, facing), kPale, theme,
                     area);
            line({{trunk, branch + 0.07 * height},
                  {at.x() + facing * look.px(16), branch},
                  {at.x() - facing * look.px(26), branch - look.px(1)}},
                 kWood, look.px(4.5), 0.7);
        }
    }

    void mountain(Vec3 summit) const {
        const Vec3 up = normalized(summit);
        const double height = length(summit) - kEarthRadius;
        const auto at = [&](double aside, double down) {
            return map.toPixel(summit + (cross(up, {0, 0, 1}) * aside - up * down) * height);
        };
        fill({at(0.1, 0), at(0.6, 0.5), at(0.8, 0.55), at(1.7, 1.3), at(-1.7, 1.3), at(-0.7, 0.4), at(-0.1, 0)},
             0x8a6a48, kProp);
    }

    void surroundings() const {
        switch (scenery.setting) {
        case Setting::Cliff:
            return sea();
        case Setting::Table:
            return room(0xe0b060);
        case Setting::Court:
            return room(0x7d8fb3);
        case Setting::Moon:
            return moon();
        case Setting::Train:
            return field(0.7);
        default:
            return field();
        }
    }

    void paint() const {
        if (scenery.earth) {
            for (const Scenery::Launch& launch : scenery.launches)
                mountain(launch.place);
            return paintEarth(painter, map.toPixel({}), kEarthRadius * map.scale, theme, area);
        }
        surroundings();
        for (const Scenery::Launch& launch : scenery.launches) {
            const Setting setting = &launch == scenery.launches.data() ? scenery.setting : Setting::Field;
            if (setting == Setting::Cliff && scenery.ground)
                cliff(launch);
            if (setting == Setting::Table && scenery.ground)
                table(launch);
            if (setting == Setting::Train)
                train(launch);
            else if (setting == Setting::Plane)
                art("plane", launch.place + scenery.carrier * t, sizeFor(11, 84),
                    scenery.carrier.x < 0 ? -1 : launch.facing, kProp);
            else if (setting != Setting::Table)
                support(launch, setting == Setting::Cliff);
        }
        if (scenery.target)
            targetProp(*scenery.target,
                       !scenery.launches.empty() && scenery.target->x < scenery.launches[0].place.x ? -1 : 1);
    }
};

} // namespace

bool hasBackdrop(const Scenery& scenery, const Look& look) {
    return !look.plain && (scenery.setting != Setting::Paper || scenery.earth || scenery.photo || scenery.clip);
}

bool backdropMoves(const ViewModel& viewModel, const Look& look) {
    const Scenery& scenery = viewModel.stage.scenery;
    return hasBackdrop(scenery, look) &&
           (viewModel.stage.frame.originAt || scenery.carrier != Vec3{} || (scenery.clip && !scenery.film->strobe));
}

void paintBackdrop(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look, double t) {
    const Scenery& scenery = viewModel.stage.scenery;
    if (!hasBackdrop(scenery, look))
        return;
    const Vec3 observer = viewModel.stage.frame.originAt ? viewModel.stage.frame.originAt(t) : Vec3{};
    StageMap ground = map;
    ground.centre = map.centre + observer;
    // While students predict the path, the video is paused at the launch.
    const bool paused = viewModel.hides(RevealItem::Kind::Path);
    if (scenery.clip)
        paintFilm(painter, scenery, ground, *look.theme,
                  paused                 ? 0
                  : scenery.film->strobe ? std::optional<double>()
                                         : t);
    else if (scenery.photo)
        paintPhoto(painter, *scenery.photo, ground, *look.theme);
    else
        SceneryPainter{painter, scenery, ground, look, t, -0.3 * observer.x * map.scale}.paint();
}

} // namespace arcwise
