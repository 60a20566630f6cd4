#include "lesson/filter/diagram_filter.h"

#include "base/tr.h"
#include "lesson/filter/filter_steps.h"

namespace arcwise {
namespace {

/// Whether the place or the velocity of the launch is itself an answer.
bool isLaunchUnknown(const Slide& slide, const QStringList& unknowns) {
    using enum Role;
    return std::ranges::any_of(std::array{LaunchSpeed, LaunchAngle, StartX, StartY, StartVelocityX, StartVelocityY,
                                          CarrierVx, CarrierVy, GroundLevel, GroundSlope},
                               [&](Role role) { return unknowns.contains(slide.model().idOf(role)); });
}

} // namespace

std::optional<Diagram> diagramOf(const ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved,
                                 const Contributions& contributions) {
    using Kind = RevealItem::Kind;
    const auto source = std::ranges::find_if(contributions, [](const Contribution& each) { return !!each.diagram; });
    if (source == contributions.end())
        return {};
    const bool hidden = withholds(viewModel, Kind::Results);
    const QStringList estimated = hidden ? estimatedParameters(contributions) : QStringList{};
    const Wording wording = wordingFor(viewModel, slide, solved);
    const auto givenValue = [&](const QString& id) {
        const Expected<Ask> ask = readAsk(id, slide.model());
        return ask && !estimated.contains(id) && !viewModel.pending ? givenValueOf(*ask, slide) : std::nullopt;
    };
    const auto valueText = [&](double value, Unit unit, const QStringList& givens) {
        if (givens.isEmpty() ||
            !std::ranges::all_of(givens, [&](const QString& id) { return givenValue(id).has_value(); }))
            return hidden ? QString("?") : viewModel.format.fitted(value, unit);
        // A problem with no solution shows its nearest miss, whose result is not the stated one.
        const bool isResult = indexOf(slide.model().results, givens[0]) >= 0;
        return viewModel.format.given(isResult ? std::copysign(*givenValue(givens[0]), value) : value, unit);
    };
    const RevealItems& order = viewModel.reveals.plan.order;
    const bool pathHidden = withholds(viewModel, Kind::Path);
    Diagram diagram = source->diagram({.words = [&](const QString& text) { return wording.label(text); },
                                       .value = valueText,
                                       .pathHidden = pathHidden,
                                       .motionRevealed = order.contains(RevealItem{Kind::Path})
                                                             ? !viewModel.hides(Kind::Path)
                                                             : !order.isEmpty() && viewModel.reveals.hidden.isEmpty()});
    if (!pathHidden || diagram.notToScale)
        return diagram;
    if (isLaunchUnknown(slide, answerParameters(viewModel, slide, contributions)) ||
        (!slide.model().abilities.launch && !slide.unknowns().isEmpty()))
        return {};
    diagram.ofPath = {};
    return diagram;
}

void removeReplacedMarks(Scene& scene, const Diagram& diagram) {
    if (diagram.hidesAutomaticLabels)
        std::erase_if(scene.bodies, [](const Body& body) { return body.figure == Figure::Launcher; });
    std::erase_if(scene.marks, [&](const Mark& mark) {
        if (mark.layer == kHintLayer || mark.shape == Shape::Ground || mark.shape == Shape::Region ||
            mark.shape == Shape::Sphere)
            return false;
        const bool isLabelOrGuide = !mark.caption.empty() || mark.part == Mark::Part::Guide;
        return (diagram.hidesAutomaticLabels && isLabelOrGuide && mark.layer.isEmpty()) ||
               !among(mark.quantity.split(u' ', Qt::SkipEmptyParts), diagram.replaces).isEmpty();
    });
}

void addDiagram(Scene& scene, const Diagram& diagram) {
    for (Mark& mark : scene.marks)
        if (mark.solid && diagram.replaces.contains(mark.quantity) && !mark.quantity.isEmpty())
            mark.caption = {};
    Scene ofLaunch = diagram.ofLaunch;
    for (Mark& mark : ofLaunch.marks)
        mark.given = true;
    scene.append(ofLaunch);
    scene.append(diagram.ofPath);
}

void showSchematic(StageViewModel& stage, const Diagram& diagram) {
    stage.scene = diagram.ofPath;
    stage.scene.append(diagram.ofLaunch);
    stage.sceneAt = [](double /*t*/) { return Scene{}; };
    stage.extent = stage.scene.bounds();
    stage.fixedExtent = true;
    stage.notToScale = true;
    stage.note = Tr::tr("Not to scale");
    stage.style = {.title = stage.style.title, .grid = Grid::None, .axesHidden = true};
}

} // namespace arcwise
