#include "lesson/slide/validation.h"

#include "base/tr.h"
#include "lesson/slide/feature.h"
#include "lesson/slide/slide_json.h"

namespace arcwise {

Failure unsavable(const Failure& failure) {
    if (!failure)
        return {};
    return invalid(Tr::tr("This change cannot be saved in a lesson. %1").arg(failure->message));
}

Failure checkSlide(const Slide& slide, const Slide* checked) {
    if (const Expected<Run> run = solve(slide.scenario); !run)
        return run.problem();
    Slide unchecked = slide;
    if (checked && checked->scenario.model == slide.scenario.model) {
        unchecked.scenario = checked->scenario;
        if (unchecked == *checked)
            return {};
        unchecked.scenario = slide.scenario;
        if (unchecked.pins == checked->pins && slide.unknowns() == checked->unknowns())
            unchecked.pins.clear();
        const Slide bare{slide.scenario};
        for (const Feature* feature : features()) {
            Slide current = bare;
            Slide earlier = bare;
            feature->copy(slide, current);
            feature->copy(*checked, earlier);
            if (current == earlier)
                feature->copy(bare, unchecked);
        }
    }
    Failure failure;
    readSlide({slideJson(unchecked), failure}, &slide.model());
    return unsavable(failure);
}

} // namespace arcwise
