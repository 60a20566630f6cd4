#include "analysis/fit.h"

#include "analysis/fit_doubts.h"
#include "core/tr.h"
#include "models/thrown/drag.h"
#include "numerics/least_squares.h"

namespace arcwise {
namespace {

enum FittedIndex { StartX, StartHeight, LaunchSpeed, LaunchAngle, FittedGravity, DragConstant };

std::optional<Path> fittedPath(const Numbers& values, double wind, double end) {
    const Vec3 start{values[StartX], values[StartHeight]};
    const Vec3 velocity = polar(values[LaunchSpeed], values[LaunchAngle]);
    const Vec3 fall{0, -values[FittedGravity]};
    if (values[DragConstant] == 0)
        return [=](double t) { return State{t, start + (velocity + fall * (t / 2)) * t, velocity + fall * t, fall}; };
    if (values[DragConstant] < 0 || values[FittedGravity] < 0)
        return {};
    const auto path = followThroughAir({values[FittedGravity], values[DragConstant], 0, wind}, start, velocity,
                                       [end](const State& state) { return state.t > end; });
    return path ? std::optional(path->at) : std::nullopt;
}

struct Fitter {
    const Measurements& measurements;
    double wind;
    Numbers values;
    Numbers scales;
    std::vector<size_t> free = {};

    Numbers valuesAt(const Numbers& point) const {
        Numbers all = values;
        for (size_t i = 0; i < free.size(); ++i)
            all[free[i]] = point[i];
        return all;
    }

    std::optional<LeastSquares> improve(const QList<Measured>& points, int rounds) {
        const Residuals residuals = [&](const Numbers& point) -> std::optional<Numbers> {
            const std::optional<Path> path = fittedPath(valuesAt(point), wind, points.last().t);
            if (!path)
                return {};
            Numbers misses;
            misses.reserve(2 * points.size());
            for (const Measured& measured : points) {
                const Vec3 position = (*path)(measured.t).position;
                misses.push_back(position.y - measured.y);
                if (measurements.hasX)
                    misses.push_back(position.x - measured.x);
            }
            return misses;
        };
        Numbers start;
        Numbers sizes;
        for (const size_t index : free) {
            start.push_back(values[index]);
            sizes.push_back(scales[index]);
        }
        std::optional<LeastSquares> best = minimiseSquares(residuals, start, sizes, rounds);
        if (best)
            values = valuesAt(best->point);
        return best;
    }
};

/// Starts from polynomials in t, which for a free projectile are already the answer.
Fitter startingFitter(const Measurements& measurements, const QList<Measured>& points, const FitRequest& request) {
    const Numbers across = fitPolynomial(points, &Measured::x, 1);
    const Numbers up = fitPolynomial(points, &Measured::y, 2);
    Box box;
    for (const Measured& point : points)
        box.include({point.x, point.y});
    const double size = box.size() + 1e-9;
    const double time = points.last().t - points.first().t;
    Fitter fitter{measurements,
                  request.wind,
                  {across[0], up[0], std::hypot(across[1], up[1]), atan2Degrees(up[1], across[1]), -2 * up[2], 0},
                  {size, size, size / time, 30, size / (time * time), 0.1 / size}};
    if (!measurements.hasX) {
        fitter.values[LaunchSpeed] = up[1];
        fitter.values[LaunchAngle] = 90;
    }
    const std::vector<Quantity> quantities = fittedQuantities(request.withDrag);
    for (size_t i = 0; i < quantities.size(); ++i) {
        if (request.fixed.contains(quantities[i].id))
            fitter.values[i] = request.fixed[quantities[i].id];
        else if (measurements.hasX || (i != StartX && i != LaunchAngle))
            fitter.free.push_back(i);
    }
    return fitter;
}

} // namespace

std::vector<Quantity> fittedQuantities(bool withDrag) {
    const std::vector<Parameter> parameters = thrown::declare().parameters;
    std::vector<Quantity> quantities;
    for (const int index : {thrown::X0, thrown::Height, thrown::Speed, thrown::Angle, thrown::Gravity})
        quantities.push_back(parameters[index]);
    if (withDrag)
        quantities.push_back({"k", "k", Unit::PerMetre, Tr::tr("Drag constant"), Hue::Other});
    return quantities;
}

double Fit::value(const QString& id) const {
    const auto found =
        std::ranges::find_if(estimates, [&](const Estimate& estimate) { return estimate.quantity.id == id; });
    return found == estimates.end() ? 0 : found->value;
}

QString estimateText(const Fit::Estimate& estimate, Format format) {
    const Unit unit = estimate.quantity.unit;
    if (!estimate.error || *estimate.error == 0)
        return format.result(estimate.value, unit);
    const auto place = [&](double value) {
        return std::floor(std::log10(std::abs(format.shown(value, unit)) + 1e-300));
    };
    const QString error = Format{format.system, 2, format.decimalPoint}.number(format.shown(*estimate.error, unit));
    format.digits = static_cast<int>(std::clamp(place(estimate.value) - place(*estimate.error) + 2, 1.0, 9.0));
    return format.withUnit(format.number(format.shown(estimate.value, unit)) + " ± " + error, unit);
}

Expected<Fit> fitMeasurements(const Measurements& measurements, const FitRequest& request) {
    QList<Measured> points = measurements.points;
    points.removeIf([&](const Measured& point) { return !point.used || (request.withDrag && point.t < 0); });
    int times = 0;
    for (qsizetype i = 0; i < points.size(); ++i)
        times += i == 0 || points[i].t != points[i - 1].t ? 1 : 0;
    const int needed = request.withDrag ? 5 : 4;
    if (times < needed)
        return unmet(
            Tr::tr("Too few points: this fit needs %1 at different times, and has %2.").arg(needed).arg(times));
    const QList<Measured> few = thinned(points, 2000);
    Fitter fitter = startingFitter(measurements, few, request);
    std::optional<LeastSquares> best = fitter.improve(few, 100);
    if (few.size() < points.size())
        best = fitter.improve(points, request.withDrag ? 2 : 4);
    const std::optional<Path> path = fittedPath(fitter.values, request.wind, points.last().t);
    if (!best || !path)
        return unmet(
            Tr::tr("The model cannot follow these points. Check the columns, the unit and the values held fixed."));

    Numbers& values = fitter.values;
    values[LaunchAngle] = std::remainder(values[LaunchAngle] + (values[LaunchSpeed] < 0 ? 180 : 0), 360);
    values[LaunchSpeed] = std::abs(values[LaunchSpeed]);
    Fit fit{.path = *path, .points = static_cast<int>(points.size())};
    for (const Quantity& quantity : fittedQuantities(request.withDrag))
        fit.estimates.push_back({quantity, values[fit.estimates.size()] + 0.0});
    const double freedom = fit.points * (measurements.hasX ? 2.0 : 1.0) - static_cast<double>(fitter.free.size());
    for (size_t i = 0; i < best->variances.size(); ++i)
        fit.estimates[fitter.free[i]].error = std::sqrt(best->variances[i] * best->sumOfSquares / freedom);
    if (best->variances.size() < fitter.free.size())
        fit.warnings << Tr::tr(
            "The points do not determine every value, so there are no standard errors. Hold one fixed.");
    fit.rms = std::sqrt(best->sumOfSquares / fit.points);
    fit.plausible = std::abs(values[FittedGravity] - request.expectedGravity) <= 0.2 * request.expectedGravity;
    if (request.withDrag && values[DragConstant] == 0)
        fit.warnings << Tr::tr("The points show no sign of drag.");
    raiseDoubts(fit, few, request, measurements.hasX);
    return fit;
}

double rmsDistance(const QList<Measured>& points, const Path& path, bool hasX) {
    double sum = 0;
    int count = 0;
    for (const Measured& point : points) {
        if (!point.used)
            continue;
        const Vec3 position = path(point.t).position;
        sum += squared(position.y - point.y) + (hasX ? squared(position.x - point.x) : 0);
        ++count;
    }
    return std::sqrt(sum / std::max(1, count));
}

FitRequest fitRequestFor(const Scenario& scenario, const QStringList& fixed) {
    FitRequest request{.withDrag = scenario.has("drag_coefficient"), .wind = scenario.value("wind")};
    for (const QString& id : fixed)
        request.fixed[id] = id == "k" && request.withDrag ? drag::airOf(scenario.values).quadratic : scenario.value(id);
    return request;
}

Scenario adoptFit(Scenario scenario, const Fit& fit, const Measurements& measurements) {
    for (const Fit::Estimate& estimate : fit.estimates)
        scenario = scenario.with(estimate.quantity.id, estimate.value);
    double ground = std::min(scenario.value("landing_height"), fit.value("height"));
    for (const Measured& point : measurements.points)
        if (point.used)
            ground = std::min(ground, point.y);
    scenario = scenario.with("landing_height", ground).with("launcher_vx", 0).with("launcher_vy", 0);
    if (!scenario.has("drag_coefficient"))
        return scenario;
    scenario = scenario.with("law", 0).with("drag_coefficient", 1);
    if (drag::airOf(scenario.values).quadratic == 0)
        scenario = scenario.with("diameter", 0.1).with("air_density", 1.225);
    return scenario.with("drag_coefficient", fit.value("k") / drag::airOf(scenario.values).quadratic);
}

Derivation deriveFit(const Fit& fit, const Run& anyRun) {
    Working w(anyRun);
    const Expr g = symbol(fit.estimates[FittedGravity].quantity, fit.value("gravity"));
    if (fit.value("k") > 0) {
        w.step(Tr::tr("The fitted path"), Tr::tr("With drag the path is no quadratic, so the solver varies g and k "
                                                 "until it passes closest to the points."));
        w.numerical(g);
        w.numerical(symbol(fit.estimates[DragConstant].quantity, fit.value("k")));
        return w.finish();
    }
    const State start = fit.path(0);
    const Expr t = w.channel("t");
    const Expr a = symbol({"", "A", Unit::Acceleration, "", Hue::Force}, start.acceleration.y / 2);
    const Expr b = symbol({"", "B", Unit::Speed, "", Hue::Velocity}, start.velocity.y);
    const Expr c = symbol({"", "C", Unit::Metre, "", Hue::Vertical}, start.position.y);
    w.step(Tr::tr("The fitted quadratic"),
           Tr::tr("Least squares finds the parabola in t that passes closest to the measured heights."));
    w.identity(symbol({"", "y", Unit::Metre, "", Hue::Vertical},
                      [path = fit.path](Moment moment) { return Value{{path(moment.t).position.y}}; }),
               a * square(t) + b * t + c);
    w.step(Tr::tr("From the quadratic to g"), Tr::tr("In free flight the term in t² is −½gt², so compare the two."));
    w.law(a, -(half() * g));
    w.define(g, -(2 * a));
    return w.finish();
}

} // namespace arcwise
