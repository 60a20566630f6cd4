#include "lesson/filter/description.h"

#include "base/tr.h"
#include "lesson/filter/curve_description.h"
#include "scene/landmarks.h"

namespace arcwise {
namespace {

QString measureOf(double value, Unit unit, const Interval& range, const Format& format) {
    return format.fitted(std::abs(value) < 1e-6 * range.span() ? 0 : value, unit);
}

QString describeBlankAxes(const Quantity& x, const Quantity& y, const Box& extent, const Format& format) {
    const auto axis = [&](const Quantity& quantity, const Interval& range) {
        return Tr::tr("%1 runs from %2 to %3.")
            .arg(quantity.label, format.fitted(range.low, quantity.unit), format.fitted(range.high, quantity.unit));
    };
    return extent.x.span() > 0 && extent.y.span() > 0 ? axis(x, extent.x) + u' ' + axis(y, extent.y) : QString();
}

/// Empty unless the body is thrown, and ends on the ground or a surface.
QString describeFlight(const ViewModel& viewModel) {
    const Motion& motion = viewModel.stage.run->motion;
    const std::vector<Event>& events = viewModel.playback.events;
    if (!viewModel.model->abilities.launch || std::ranges::count(events, Event::Kind::Landing, &Event::kind) == 0)
        return {};
    const Interval size{0, length(motion.at(motion.duration).position - motion.at(motion.start).position) + 1};
    const auto said = [&](const QString& sentence, double t) {
        const Vec3 position = motion.at(t).position;
        return sentence.arg(measureOf(position.x, Unit::Metre, size, viewModel.format),
                            measureOf(position.y, Unit::Metre, size, viewModel.format));
    };
    QStringList sentences{said(Tr::tr("The motion starts at x = %1, y = %2."), motion.start)};
    if (const auto apex = std::ranges::find(events, Event::Kind::Apex, &Event::kind);
        apex != events.end() && apex->t > motion.start)
        sentences << said(Tr::tr("Its highest point is at x = %1, y = %2."), apex->t);
    if (motion.impacts.size() > 1) {
        sentences << said(Tr::tr("Its first impact is at x = %1, y = %2."), motion.impacts[0].before.t)
                  << Tr::tr("It bounces %n times.", nullptr, static_cast<int>(motion.impacts.size() - 1));
    }
    return (sentences << said(motion.impacts.size() > 1 ? Tr::tr("The last impact is at x = %1, y = %2, after %3.")
                                                        : Tr::tr("It lands at x = %1, y = %2, after %3."),
                              motion.duration)
                             .arg(viewModel.format.fitted(motion.duration, Unit::Second)))
        .join(u' ');
}

QString describeSpaceMotion(const ViewModel& viewModel) {
    const auto place = [&](Vec3 point) {
        QStringList parts;
        for (const double value : {point.x, point.y, point.z})
            parts << measureOf(value, Unit::Metre, {0, length(point)}, viewModel.format);
        return u'(' + parts.join("; ") + u')';
    };
    const Points& path = viewModel.stage.path;
    return Tr::tr("In three dimensions, the motion starts at %1, passes through %2 and ends at %3.")
        .arg(place(path.front()), place(path[path.size() / 2]), place(path.back()));
}

QString captionText(const Caption& caption, const Format& format) {
    QStringList sides{plainSymbol(format.letter(caption.symbol))};
    for (const auto& formulas : {caption.formulas, caption.figures})
        for (const Expr& formula : formulas ? *formulas : std::vector<Expr>{})
            sides << print(notate(formula, format), Markup::Text);
    if (caption.value)
        sides << format.fitted(*caption.value, caption.unit);
    sides.removeAll(QString());
    return ((caption.words ? plainText(*caption.words) : QString()) + u' ' + caption.text + u' ' + sides.join(" = "))
        .simplified();
}

bool isGraphedCurve(const Mark& mark) {
    return mark.shape == Shape::Line && mark.across && !mark.solid && mark.points[0] == Vec3{};
}

/// Each unbroken branch in turn, and then its roots.
QStringList describeGraph(const GraphedCurve& curve, const PlaceNamer& place) {
    QStringList lines;
    const auto isGap = [](const Sample& each) { return std::isnan(each.y); };
    for (auto first = curve.samples.begin(); first != curve.samples.end() && lines.size() < 4;) {
        const auto last = std::find_if(first, curve.samples.end(), isGap);
        if (const QString branch =
                describeCurve(lines.isEmpty() ? curve.name : Tr::tr("Its next branch"), {first, last}, place);
            !branch.isEmpty())
            lines << branch;
        first = std::find_if_not(last, curve.samples.end(), isGap);
    }
    QStringList roots;
    for (const Landmark& each : place ? landmarksOf(curve.samples) : std::vector<Landmark>{})
        if (each.kind == Landmark::Kind::Root && roots.size() < 6)
            roots << place(each.at);
    if (lines.isEmpty())
        lines << curve.name + u'.';
    return roots.isEmpty() ? lines : lines << Tr::tr("It meets the x axis at: %1.").arg(roots.join("; "));
}

/// A wall, another surface or a slope. Empty for any other mark.
QString describeSurface(const Mark& mark, const PlaceNamer& place) {
    if (mark.shape == Shape::Ground && mark.points.size() > 1 && mark.points[0].y != mark.points[1].y)
        return describeCurve(Tr::tr("The ground"), samplesOfPath(mark.points), {});
    return mark.solid && !mark.across ? describeCurve(Tr::tr("A wall or surface"), samplesOfPath(mark.points), place)
                                      : QString();
}

/// What the label is on, since a diagram's "25 m" or "?" means nothing alone.
QString describeMark(const Mark& mark, const ViewModel& viewModel, const PlaceNamer& place) {
    const QString label = captionText(mark.caption, viewModel.format);
    if (label.isEmpty() || mark.layer == kHintLayer || isGraphedCurve(mark))
        return {};
    if (viewModel.model->spatial)
        return label + u'.';
    // A straight line's label gives its size, but another run needs its points.
    if (mark.shape == Shape::Line && mark.points.size() > 1 && !mark.across && !mark.solid)
        if (const QString course =
                describeCurve(label, samplesOfPath(mark.points), mark.points.size() > 2 ? place : nullptr);
            !course.isEmpty())
            return course;
    if (mark.shape == Shape::Dimension) {
        const Vec3 along = mark.points[1] - mark.points[0];
        return (std::abs(along.y) < 1e-6 * length(along)   ? Tr::tr("Horizontal distance: %1.")
                : std::abs(along.x) < 1e-6 * length(along) ? Tr::tr("Vertical distance: %1.")
                                                           : Tr::tr("Distance: %1."))
            .arg(label);
    }
    if (mark.shape == Shape::Vector || mark.shape == Shape::Arrow) {
        const Vec3 along = mark.shape == Shape::Vector ? mark.points[1] : mark.points[1] - mark.points[0];
        const std::array directions{Tr::tr("to the right"), Tr::tr("up and to the right"),
                                    Tr::tr("upwards"),      Tr::tr("up and to the left"),
                                    Tr::tr("to the left"),  Tr::tr("down and to the left"),
                                    Tr::tr("downwards"),    Tr::tr("down and to the right")};
        const double quarters = std::fmod(std::atan2(along.y, along.x) / (std::numbers::pi / 2) + 4, 4);
        const int eighth = std::abs(quarters - std::round(quarters)) < 1e-3 ? 2 * qRound(quarters) % 8
                                                                            : 2 * static_cast<int>(quarters) + 1;
        //: %1 is a direction such as "upwards", and %2 is the arrow's label
        return along.z == 0 && length(along) > 0 && std::isfinite(quarters)
                   ? Tr::tr("An arrow pointing %1: %2.").arg(directions.at(eighth), label)
                   : label + u'.';
    }
    return mark.shape == Shape::Angle ? Tr::tr("Angle: %1.").arg(label) : label + u'.';
}

/// Names a point of the stage. Null while that could give an answer away.
PlaceNamer stagePlace(const ViewModel& viewModel) {
    if (viewModel.hides(RevealItem::Kind::Results) || viewModel.stage.notToScale)
        return {};
    return [&viewModel, axes = stageAxes(viewModel)](Sample point) {
        // The points come from samples, so their last digits mean nothing.
        const Box& frame = viewModel.stage.extent;
        const auto rounded = [](double value, const Interval& range) {
            const double step = decadeOf(range.span() / 100);
            return step > 0 && std::abs(value) < 100 * step ? std::round(value / step) * step
                                                            : roundedToFigures(value, 3);
        };
        if (viewModel.model->isGraph() || std::abs(point.x) < 1e-5 * frame.x.span())
            point.x = rounded(point.x, frame.x);
        if (viewModel.model->isGraph() || std::abs(point.y) < 1e-5 * frame.y.span())
            point.y = rounded(point.y, frame.y);
        return describePoint(point, axes.first, axes.second, viewModel.format);
    };
}

} // namespace

std::vector<GraphedCurve> graphedCurves(const ViewModel& viewModel) {
    const Box& frame = viewModel.stage.extent;
    std::vector<GraphedCurve> curves;
    for (const Mark& mark : viewModel.stage.scene.marks) {
        const Points points = isGraphedCurve(mark) && mark.layer != kHintLayer ? mark.across(frame) : Points{};
        if (points.size() < 2)
            continue;
        const QString label = captionText(mark.caption, viewModel.format);
        GraphedCurve curve{label.isEmpty() ? Tr::tr("The graph") : label, {}};
        size_t next = 1;
        for (const double x : evenGrid(frame.x, 400)) {
            while (next + 1 < points.size() && !(points[next].x >= x))
                ++next;
            const Vec3 from = points[next - 1];
            const double share = (x - from.x) / (points[next].x - from.x);
            const double y = std::lerp(from.y, points[next].y, share);
            const bool isSeen = share >= 0 && share <= 1 && frame.y.contains(y);
            curve.samples.push_back({x, isSeen ? y : std::numeric_limits<double>::quiet_NaN()});
        }
        // The first equation is drawn last, so that it lies on top.
        curves.insert(curves.begin(), curve);
    }
    return curves;
}

std::pair<Quantity, Quantity> stageAxes(const ViewModel& viewModel) {
    const Unit unit = viewModel.model->isGraph() ? Unit::None : Unit::Metre;
    return {{.id = {}, .symbol = "x", .unit = unit, .label = QString("x")},
            {.id = {}, .symbol = "y", .unit = unit, .label = QString("y")}};
}

QString describePoint(Sample point, const Quantity& x, const Quantity& y, const Format& format) {
    const auto reading = [&](const Quantity& quantity, double value) {
        return quantity.label.text() + (quantity.label.text().size() == 1 ? " = " : " ") +
               format.fitted(std::abs(value) < 1e-9 ? 0 : value, quantity.unit);
    };
    return reading(x, point.x) + ", " + reading(y, point.y);
}

QString describeMotion(const ViewModel& viewModel) {
    const StageViewModel& stage = viewModel.stage;
    if (viewModel.model->isGraph()) {
        QStringList lines;
        for (const GraphedCurve& curve : graphedCurves(viewModel))
            lines << describeGraph(curve, stagePlace(viewModel));
        return lines.join(u' ');
    }
    if (stage.path.size() < 2 || stage.notToScale)
        return {};
    const bool showsValues = !viewModel.hides(RevealItem::Kind::Results);
    if (viewModel.model->spatial)
        return showsValues ? describeSpaceMotion(viewModel) : QString();
    if (const QString flight = showsValues && stage.run ? describeFlight(viewModel) : QString(); !flight.isEmpty())
        return flight;
    return describeCurve(Tr::tr("The trajectory"), samplesOfPath(stage.path), stagePlace(viewModel));
}

QString describeStage(const ViewModel& viewModel) {
    const StageViewModel& stage = viewModel.stage;
    const bool isBlank = !stage.notToScale && viewModel.hides(RevealItem::Kind::Path);
    QStringList lines{(viewModel.model->isGraph() ? QString("%1.")
                       : stage.notToScale         ? PageTr::tr("%1: a diagram that is not to scale.")
                       : isBlank                  ? PageTr::tr("%1: the scene, without the trajectory.")
                                                  : PageTr::tr("%1: the trajectory."))
                          .arg(viewModel.model->name.text()),
                      captionText(stage.style.title, viewModel.format), stage.note, describeMotion(viewModel)};
    for (const LegendEntry& run : stage.legend)
        lines << run.label;
    for (const Mark& mark : stage.scene.marks)
        lines << describeSurface(mark, stagePlace(viewModel)) << describeMark(mark, viewModel, stagePlace(viewModel));
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.mid(0, 40).join(u'\n');
}

QString describeSketch(const QList<Points>& lines, const Quantity& x, const Quantity& y, const Format& format) {
    const PlaceNamer place = [&](Sample point) { return describePoint(point, x, y, format); };
    QStringList sentences;
    for (const Points& line : lines.mid(0, 4))
        sentences << (line.size() == 1 ? Tr::tr("Your mark: %1.").arg(place({line[0].x, line[0].y}))
                                       : describeCurve(Tr::tr("Your sketch"), samplesOfPath(line), place));
    return sentences.join(u' ');
}

QString describeChart(const Chart& chart, const ViewModel& viewModel) {
    const Format& format = viewModel.format;
    if (chart.series.empty())
        return (PageTr::tr("Blank axes: %1.").arg(chart.name()) + u' ' +
                (chart.bars.empty() ? describeBlankAxes(chart.x, chart.y, chart.extent, format) : QString()))
            .trimmed();
    QStringList lines{PageTr::tr("Chart: %1.").arg(chart.name())};
    const bool showsValues = !viewModel.hides(RevealItem::Kind::Results);
    for (const Series& series : chart.series) {
        const QString caption = captionText(series.caption, format);
        const QString name =
            series.style == Series::Style::Main || caption.isEmpty() ? series.quantity.label.text() : caption;
        const Box bounds = boundsOfSamples(series.samples);
        const auto place = [&](Sample point) {
            //: Such as "y = 5 m at t = 1 s"
            return Tr::tr("%1 at %2")
                .arg(measureOf(point.y, chart.y.unit, bounds.y, format),
                     plainSymbol(format.letter(chart.x.symbol)) + " = " +
                         measureOf(point.x, chart.x.unit, bounds.x, format));
        };
        if (series.style != Series::Style::Dots && series.style != Series::Style::Bars)
            lines << describeCurve(name, series.samples, showsValues ? PlaceNamer(place) : nullptr);
        else if (showsValues && !bounds.y.empty())
            lines << Tr::tr("%1: %n values from %2 to %3.", nullptr, static_cast<int>(series.samples.size()))
                         .arg(name, format.fitted(bounds.y.low, chart.y.unit),
                              format.fitted(bounds.y.high, chart.y.unit));
    }
    lines.removeAll(QString());
    return lines.mid(0, 6).join(u' ');
}

} // namespace arcwise
