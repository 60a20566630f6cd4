#include "lesson/feature.h"

#include "lesson/features/built_in.h"

namespace arcwise {

namespace {

std::vector<const Feature*>& featureTable() {
    static std::vector<const Feature*> table{
        &pinsFeature(),       &surfacesFeature(),     &shortcutsFeature(), &problemFeature(),  &envelopeFeature(),
        &targetFeature(),     &bodiesFeature(),       &observerFeature(),  &wallFeature(),     &probeFeature(),
        &sweepFeature(),      &measurementsFeature(), &fitFeature(),       &sketchesFeature(), &curveFeature(),
        &claimFeature(),      &scatterFeature(),      &dressingFeature(),  &photoFeature(),    &filmFeature(),
        &otherModelsFeature()};
    return table;
}

} // namespace

const std::vector<const Feature*>& features() {
    return featureTable();
}

void addFeature(const Feature& feature) {
    featureTable().push_back(&feature);
}

QStringList featuresLost(const Slide& before, const Slide& after) {
    QStringList names;
    for (const Feature* feature : features())
        names << feature->losses(before, after);
    // These can be lost, too, to a change that is about something else.
    const bool otherModel = before.scenario.model != after.scenario.model;
    if (!before.framing.isEmpty() && after.framing.isEmpty() &&
        (otherModel || before.measurements != after.measurements))
        names << Tr::tr("the locked axes");
    if (otherModel && after.asks.size() < before.asks.size())
        names << Tr::tr("what it asks for");
    if (before.controls && !after.controls)
        names << Tr::tr("the choice of controls");
    return names;
}

bool solvesAlike(Slide slide, const Slide& other) {
    for (QString Slide::* text :
         {&Slide::title, &Slide::question, &Slide::notes, &Slide::answer, &Slide::answerWhen, &Slide::answerOtherwise})
        slide.*text = other.*text;
    slide.asks = other.asks;
    slide.choices = other.choices;
    slide.charts = other.charts;
    slide.controls = other.controls;
    slide.hidden = other.hidden;
    slide.framing = other.framing;
    slide.viewpoint = other.viewpoint;
    for (const Feature* feature : features())
        if (!feature->affectsSolving())
            feature->copy(other, slide);
    return slide == other;
}

} // namespace arcwise
