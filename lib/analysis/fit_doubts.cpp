#include "analysis/fit_doubts.h"

#include "core/tr.h"
#include "numerics/least_squares.h"

namespace arcwise {
namespace {

struct Suspicion {
    QString cause;
    Mend mend;
};

Remap scaledBy(double factor) {
    return {{factor, 0}, {0, factor}};
}

/// In order of likelihood.
std::vector<Suspicion> suspicions(const QList<Measured>& points, bool hasX) {
    std::vector<Suspicion> all{
        {Tr::tr("y seems to point downwards."), {Tr::tr("Flip y"), {{1, 0}, {0, -1}}}},
        {Tr::tr("The positions seem to be in centimetres."), {Tr::tr("Read as centimetres"), scaledBy(0.01)}},
        {Tr::tr("The positions seem to be in millimetres."), {Tr::tr("Read as millimetres"), scaledBy(0.001)}},
        {Tr::tr("The positions seem to be in centimetres, with y downwards."),
         {Tr::tr("Read as centimetres and flip y"), {{0.01, 0}, {0, -0.01}}}},
        {Tr::tr("The times seem to be in milliseconds."), {Tr::tr("Read as milliseconds"), {.timeScale = 0.001}}}};
    if (hasX) {
        all.push_back({Tr::tr("The x and y columns seem to be swapped."), {Tr::tr("Swap x and y"), {{0, 1}, {1, 0}}}});
        all.push_back(
            {Tr::tr("The camera seems to have been on its side."), {Tr::tr("Turn the axes"), {{0, -1}, {1, 0}}}});
    }
    const double step = (points.last().t - points.first().t) / static_cast<double>(points.size() - 1);
    for (const double rate : {30, 60, 25, 120, 240, 50, 15})
        all.push_back({Tr::tr("The frame rate may be wrong: the points fit %1 frames a second.").arg(rate),
                       {Tr::tr("Use %1 frames a second").arg(rate), {.timeScale = 1 / (rate * step)}}});
    all.push_back({Tr::tr("The positions seem to be in feet."), {Tr::tr("Read as feet"), scaledBy(0.3048)}});
    all.push_back({Tr::tr("The positions seem to be in inches."), {Tr::tr("Read as inches"), scaledBy(0.0254)}});
    return all;
}

void doubtGravity(Fit& fit, const QList<Measured>& points, double expected, bool hasX, Vec3 fall) {
    const Format format = messageFormat();
    QString warning = Tr::tr("g = %1 is far from the expected %2.")
                          .arg(format.result(fit.estimate(Role::Gravity)->value, Unit::Acceleration),
                               format.result(expected, Unit::Acceleration));
    for (const auto& [cause, mend] : suspicions(points, hasX)) {
        const Vec3 mended = (mend.remap.xAxis * fall.x + mend.remap.yAxis * fall.y) / squared(mend.remap.timeScale);
        if (length(mended - Vec3{0, -expected}) > 0.15 * expected)
            continue;
        fit.warnings << warning + u' ' + cause;
        fit.mend = mend;
        return;
    }
    fit.warnings << warning + u' ' +
                        Tr::tr("Check the length scale, the frame rate and the columns. A light body also needs drag.");
}

void doubtStrayPoint(Fit& fit, const QList<Measured>& points, bool hasX) {
    Numbers misses;
    for (const Measured& point : points)
        misses.push_back(rmsDistance({point}, fit.path, hasX));
    const auto worst = std::ranges::max_element(misses);
    const double time = points[worst - misses.begin()].t;
    const double largest = *worst;
    std::ranges::sort(misses);
    if (largest > 6 * misses[misses.size() / 2] && largest > 1e-9)
        fit.warnings << Tr::tr("The point at t = %1 lies far from the others' path. It may be mistracked.")
                            .arg(messageFormat().given(time, Unit::Second));
}

} // namespace

Numbers fitPolynomial(const QList<Measured>& points, double Measured::* coordinate, int degree) {
    const Residuals residuals = [&](const Numbers& coefficients) {
        Numbers misses;
        for (const Measured& point : points) {
            double value = 0;
            for (int power = degree; power >= 0; --power)
                value = value * point.t + coefficients[power];
            misses.push_back(value - point.*coordinate);
        }
        return misses;
    };
    const Numbers zero(degree + 1, 0);
    return minimiseSquares(residuals, zero, Numbers(degree + 1, 1000), 6).value_or(LeastSquares{zero}).point;
}

void raiseDoubts(Fit& fit, const QList<Measured>& points, const FitRequest& request, bool hasX) {
    const Vec3 fall{2 * fitPolynomial(points, &Measured::x, 2)[2], 2 * fitPolynomial(points, &Measured::y, 2)[2]};
    const double tilt = atan2Degrees(fall.x, -fall.y);
    const bool slantedFall = !request.withDrag && !request.subject && std::abs(tilt) > 5 &&
                             std::abs(length(fall) - request.expectedGravity) < 0.2 * request.expectedGravity;
    // A g that the user holds says nothing about the data.
    if (!fit.plausible && !request.fixed.contains(fit.estimate(Role::Gravity)->quantity.id))
        doubtGravity(fit, points, request.expectedGravity, hasX, fall);
    if (slantedFall && !fit.mend) {
        fit.warnings
            << Tr::tr("The acceleration leans %1 from the vertical. The camera may have been tilted, or there is drag.")
                   .arg(messageFormat().result(std::abs(tilt), Unit::Degree));
        fit.mend = Mend{Tr::tr("Turn the axes"), {polar(1, -tilt), polar(1, 90 - tilt)}};
    }
    doubtStrayPoint(fit, points, hasX);
}

} // namespace arcwise
