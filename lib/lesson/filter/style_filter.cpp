// Fills in the teacher's titles and ranges, without what is hidden.
#include "lesson/filter/filter_steps.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

/// The unit with which a title ends, as in "Height (cm)", "h / cm" or "Hauteur en cm".
std::optional<ShownUnit> unitNamedIn(const QString& title, Unit unit) {
    static const std::array endings{QRegularExpression(R"([(\[（]([^()\[\]（）]+)[)\]）]\s*$)"),
                                    QRegularExpression(R"(^[^/]*/(.+)$)"),
                                    QRegularExpression(R"(\b(?:in|en|em)\s+(.+)$)")};
    for (const QRegularExpression& ending : endings)
        if (const QString named = ending.match(title).captured(1).trimmed(); !named.isEmpty())
            if (const std::optional<double> size = typedUnitSize(named, unit))
                return ShownUnit{named, *size};
    return {};
}

ShownAxis shownAxis(const AxisStyle& axis, Unit unit, const Wording& wording) {
    const Words title = wording.label(axis.title);
    return {axis.scale, captionOf(title), unitNamedIn(plainText(title), unit)};
}

bool holds(const AxisScale& scale, Interval values) {
    const double slack = 1e-9 * values.span();
    return scale.low.value_or(-kInfinity) <= values.low + slack &&
           scale.high.value_or(kInfinity) >= values.high - slack;
}

} // namespace

Wording wordingFor(const ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved) {
    return {slide, withholds(viewModel, RevealItem::Kind::Results) ? nullptr : &solved.run(), viewModel.format};
}

ShownStyle shownStyle(const StyledPicture& picture, const Slide& slide, const Wording& wording) {
    const auto found = slide.display.styles.constFind(picture.id);
    if (found == slide.display.styles.constEnd())
        return {};
    ShownStyle style{.x = shownAxis(found->x, picture.xUnit, wording),
                     .y = shownAxis(found->y, picture.yUnit, wording),
                     .title = captionOf(wording.label(found->title)),
                     .grid = found->grid,
                     .legend = found->legend,
                     .axesHidden = found->axesHidden,
                     .xTitleBelow = true};
    // Another version keeps a typed range only if its motion fits.
    for (const auto& [axis, values] : {std::pair{&style.x, picture.content.x}, {&style.y, picture.content.y}})
        if (slide.display.hasOtherNumbers && !holds(axis->scale, values))
            axis->scale = {};
    return style;
}

} // namespace arcwise
