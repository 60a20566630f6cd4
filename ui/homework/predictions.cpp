#include "homework/predictions.h"

#include "analysis/sweep.h"

namespace arcwise {
namespace {

Expected<ViewModel> revealedViewOf(const Slide& slide, const Format& format) {
    const Expected<SolvedSlide> solved =
        solveSlide(slide.part<Sweep>() ? Effort::AllButTheFit : Effort::Runs, slide, format);
    if (!solved)
        return solved.problem();
    return filterSlideAfter(slide, *solved, format);
}

/// The bounding box of the main run, on the stage or on a chart.
Box mainRunBounds(const ViewModel& viewModel, const QString& place) {
    Box box;
    const int chart = indexOf(viewModel.charts, place);
    if (chart < 0) {
        for (const Vec3& point : viewModel.stage.path)
            box.include(point);
        return box;
    }
    for (const Series& series : viewModel.charts[chart].series)
        for (const Sample& sample : series.samples)
            if (series.style == Series::Style::Main && std::isfinite(sample.y))
                box.include({sample.x, sample.y});
    box.y.include(0);
    return box;
}

Points stretched(Points line, const Box& from, const Box& to) {
    const auto along = [](double value, Interval own, Interval reference) {
        return own.span() > 1e-12 && reference.span() > 0 ? reference.at(own.share(value)) : value;
    };
    for (Vec3& point : line)
        point = {along(point.x, from.x, to.x), along(point.y, from.y, to.y)};
    return line;
}

void addSketch(ViewModel& viewModel, const QString& place, const Points& line) {
    if (place == kStagePicture) {
        viewModel.stage.scene.add({.shape = line.size() > 1 ? Shape::Line : Shape::Point,
                                   .points = line,
                                   .hue = Hue::Angle,
                                   .weight = line.size() > 1 ? Weight::Hair : Weight::Normal});
    } else if (const int chart = indexOf(viewModel.charts, place); chart >= 0) {
        Series series{{.id = {}, .symbol = {}, .label = {}, .hue = Hue::Angle},
                      {},
                      line.size() > 1 ? Series::Style::Other : Series::Style::Dots};
        for (const Vec3& point : line)
            series.samples.push_back({point.x, point.y});
        viewModel.charts[chart].series.insert(viewModel.charts[chart].series.begin(), series);
    }
}

} // namespace

Expected<ViewModel> predictionsOn(const MarkedGroup& group, int slide, const Format& format) {
    const Lesson& copy = group.questions;
    const Expected<ViewModel> reference = revealedViewOf(copy.slides[slide], format);
    if (!reference)
        return reference.problem();
    ViewModel shown = *reference;
    // Use the axes that the students sketched on, which leave room for wrong predictions.
    if (const Expected<SolvedSlide> solved = solveSlide(Effort::Runs, copy.slides[slide], format))
        if (const StageViewModel asked = filterSlideAfter(copy.slides[slide], *solved, format, 0).stage;
            !asked.notToScale)
            shown.stage.extent = asked.extent;
    for (const MarkedStudent& student : group.students) {
        const Attempt& attempt = student.work.attempts[slide];
        if (attempt.sketches.isEmpty())
            continue;
        if (const Expected<ViewModel> own = revealedViewOf(withNumbers(copy.slides[slide], attempt.numbers), format))
            for (const auto& [place, lines] : attempt.sketches.asKeyValueRange())
                for (const Points& line : lines)
                    addSketch(shown, place,
                              stretched(line, mainRunBounds(*own, place), mainRunBounds(*reference, place)));
    }
    return shown;
}

} // namespace arcwise
