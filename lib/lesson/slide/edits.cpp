#include "lesson/slide/edits.h"

#include "lesson/slide/feature.h"
#include "models/typed/typed_model.h"

namespace arcwise {

void dragHandle(Slide& slide, const QString& handle, Vec3 point, const State& now) {
    for (const Feature* feature : features())
        if (feature->drag(slide, handle, point))
            return;
    if (slide.model().display.drag)
        slide.scenario.values = slide.model().display.drag(handle, point, slide.scenario.values, now);
}

void resetValues(Slide& slide) {
    slide.scenario = defaultScenario(slide.model());
    // A starter's variables return to the starter's own values.
    for (const Starter& starter : startersOf(slide.model()))
        if (starter.equationSet == slide.model().origin.equationSet)
            slide.scenario = *typedScenario(starter.equationSet, starter.values);
    for (const Feature* feature : features())
        if (feature->isResetWithValues())
            feature->copy({slide.scenario}, slide);
}

void askFirst(Slide& slide) {
    slide.display.hidden = idsOf(hideableItems(slide));
    // A pinned run is usually what the question starts from.
    slide.display.hidden.removeAll(RevealItem{RevealItem::Kind::Pins}.key());
}

void hideNewItems(Slide& slide, const Slide& before, bool questionOpen) {
    if (!before.asksFirst()) {
        if (slide.posesQuestion() && !before.posesQuestion() && !slide.asksFirst())
            askFirst(slide);
        return;
    }
    const QStringList known = idsOf(hideableItems(before));
    for (const QString& key : idsOf(hideableItems(slide))) {
        const RevealItem item = *RevealItem::fromKey(key);
        // A run that is pinned after everything is revealed is meant to be seen beside the next question.
        const bool isNew = item.kind == RevealItem::Kind::Pins ? questionOpen && slide.pins.size() > before.pins.size()
                                                               : !known.contains(key);
        if (isNew)
            setListed(slide.display.hidden, key, true);
    }
}

void setPictureStyle(Slide& slide, const QString& picture, const PictureStyle& style) {
    if (style == PictureStyle{})
        slide.display.styles.remove(picture);
    else
        slide.display.styles[picture] = style;
}

void setCurveName(Slide& slide, const QString& id, const QString& name) {
    if (name.trimmed().isEmpty())
        slide.display.curveNames.remove(id);
    else
        slide.display.curveNames[id] = name.simplified();
}

void resetAppearance(Slide& slide) {
    slide.display.styles.clear();
    slide.display.curveNames.clear();
    slide.ownRun = {};
    for (Pin& pin : slide.pins)
        pin = {.scenario = pin.scenario, .varies = pin.varies};
}

void setListed(QStringList& list, const QString& id, bool listed) {
    if (!listed)
        list.removeAll(id);
    else if (!list.contains(id))
        list << id;
}

} // namespace arcwise
