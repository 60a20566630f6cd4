// The controls for the target and the wall.
#include "base/tr.h"
#include "lesson/features/additions.h"
#include "lesson/features/target.h"
#include "lesson/slide/edits.h"
#include "model/bodies.h"
#include "model/wall.h"
#include "tools/tool_form.h"

namespace arcwise {
namespace {

Parameter placeField(const QString& id, const QString& symbol, const QString& label, Hue hue, double least = -1e9) {
    return {{id, symbol, Unit::Metre, label, hue}, 0, {least, 1e9}, {}};
}

constexpr auto targetOn = partOrDefault<Target>;
constexpr auto wallOn = partOrDefault<Wall>;

} // namespace

void buildTargetTool(ToolForm& form) {
    const auto setAim = [](Slide& slide, Target::Aim aim, bool drops) {
        slide.part<Target>() = Target{targetOn(slide).point, aim, drops};
        slide.part<Inverse>().reset();
    };
    form.addCheck("target", WindowTr::tr("Target"), hasPart<Target>, [&form](Slide& slide, bool on) {
        if (on)
            ensureTarget(slide, form.workspace.viewModel().answers.run);
        else {
            const bool aimedAt = targetOn(slide).aim != Target::Aim::Free;
            for (qsizetype i = 0; i < kMostUnknowns; ++i)
                if (followsTarget(slide, i))
                    slide.part<Inverse>()->goals[i].point = slide.part<Target>()->point;
            if (aimedAt)
                adoptSolution(slide, form.workspace.document.solvedScenario());
            slide.part<Target>().reset();
        }
    });
    form.when(hasPart<Target>);
    form.addNumber(
        placeField("target:x", "x_P", WindowTr::tr("Horizontal position of the target"), Hue::Horizontal),
        [](const Slide& slide) { return targetOn(slide).point.x; },
        [](Slide& slide, double x) { placeTarget(slide, {x, targetOn(slide).point.y}); });
    form.addNumber(
        placeField("target:y", "y_P", WindowTr::tr("Height of the target"), Hue::Vertical),
        [](const Slide& slide) { return targetOn(slide).point.y; },
        [](Slide& slide, double y) { placeTarget(slide, {targetOn(slide).point.x, y}); });
    const QStringList aims = aimNames();
    form.addChoice(
        "aim", WindowTr::tr("Aim"),
        {{aims[0], WindowTr::tr("Manually")},
         {aims[1], WindowTr::tr("Directly at the target")},
         {aims[2], WindowTr::tr("Hit with the low trajectory")},
         {aims[3], WindowTr::tr("Hit with the high trajectory")}},
        [aims](const Slide& slide) { return aims[static_cast<int>(targetOn(slide).aim)]; },
        [=, &form](Slide& slide, const QString& id) {
            slide.scenario = form.workspace.document.solvedScenario();
            setAim(slide, static_cast<Target::Aim>(aims.indexOf(id)), targetOn(slide).drops && aims.indexOf(id) < 2);
        });
    form.addCheck(
        "drops", WindowTr::tr("The target is dropped at launch"),
        [](const Slide& slide) { return targetOn(slide).drops; },
        [=](Slide& slide, bool on) { setAim(slide, on ? Target::Aim::Straight : targetOn(slide).aim, on); });
    form.when([](const Slide& slide) {
        return targetOn(slide).drops && takesBodies(slide.model()) && slide.model().origin.bodyCount < kMostBodies;
    });
    form.addButton("free", WindowTr::tr("Make the target a projectile"), freeTarget);
    form.addFindings(Finding::Topic::Problem);
    form.addFindings(Finding::Topic::Target);
    form.when();
    form.addCheck(
        kEnvelopeLayer, WindowTr::tr("Show the region within reach"),
        [](const Slide& slide) { return slide.display.layers.contains(kEnvelopeLayer); },
        [](Slide& slide, bool on) { setListed(slide.display.layers, kEnvelopeLayer, on); });
    form.addCheck("wall", WindowTr::tr("Wall"), hasPart<Wall>, [&form](Slide& slide, bool on) {
        if (on)
            ensureWall(slide, form.workspace.viewModel().answers.run);
        else
            slide.part<Wall>().reset();
    });
    form.when(hasPart<Wall>);
    form.addNumber(
        placeField("wall_x", "x_W", WindowTr::tr("Horizontal position of the wall"), Hue::Horizontal),
        [](const Slide& slide) { return wallOn(slide).x; },
        [](Slide& slide, double x) { slide.part<Wall>() = Wall{x, wallOn(slide).height}; });
    form.addNumber(
        placeField("wall_height", "h_W", WindowTr::tr("Height of the wall"), Hue::Vertical, 0),
        [](const Slide& slide) { return wallOn(slide).height; },
        [](Slide& slide, double height) { slide.part<Wall>() = Wall{wallOn(slide).x, height}; });
    form.addFindings(Finding::Topic::Wall);
    form.when([](const Slide& slide) { return slide.part<Wall>() && slide.model().abilities.meetsSurfaces(); });
    form.addButton("solid", WindowTr::tr("Let the ball bounce off the wall"), [](Slide& slide) {
        makeWallSolid(slide);
        bringIn(slide, Role::Restitution, 0.6);
    });
}

} // namespace arcwise
