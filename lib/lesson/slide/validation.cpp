#include "lesson/slide/validation.h"

#include "base/tr.h"
#include "lesson/slide/feature.h"
#include "lesson/slide/slide_json.h"

namespace arcwise {

Failure unsavable(const Failure& failure) {
    if (!failure)
        return {};
    return invalid(Tr::tr("A lesson cannot hold that. %1").arg(failure->message));
}

Failure checkSlide(const Slide& slide, const Slide* checked) {
    if (const Expected<Run> run = solve(slide.scenario); !run)
        return run.problem();
    Slide fresh = slide;
    if (checked && checked->scenario.model == slide.scenario.model) {
        fresh.scenario = checked->scenario;
        if (fresh == *checked)
            return {};
        fresh.scenario = slide.scenario;
        if (fresh.pins == checked->pins)
            fresh.pins.clear();
        const Slide bare{slide.scenario};
        for (const Feature* feature : features()) {
            Slide now = bare;
            Slide then = bare;
            feature->copy(slide, now);
            feature->copy(*checked, then);
            if (now == then)
                feature->copy(bare, fresh);
        }
    }
    Failure failure;
    readSlide({slideJson(fresh), failure}, &slide.model());
    return unsavable(failure);
}

} // namespace arcwise
