#include "lab/lab_analysis.h"

#include "algebra/reading.h"
#include "algebra/tape.h"
#include "base/tr.h"

#include <QRegularExpression>
#include <QtMath>

namespace arcwise {
namespace {

/// How each reading moves the points in `rows`. Empty unless a reading moves a neighbouring row, as in a velocity.
std::vector<ReadingEffect> sharedReadings(const LabAnalysis& graph, const std::vector<size_t>& rows,
                                          const QList<Measured>& points, bool hasX, const WriteUp& writeUp) {
    constexpr double step = 1e-3;
    // With no time error only the pattern of the errors matters, since the scatter gives their size.
    const double positionError = writeUp.timeError > 0 ? graph.table.positionError : 1e-3;
    std::vector<ReadingEffect> readings;
    bool isShared = false;
    for (const auto& [part, error] :
         {std::pair(&Measured::t, writeUp.timeError), {&Measured::x, positionError}, {&Measured::y, positionError}}) {
        std::vector<ReadingEffect> effects(points.size());
        // A row depends on three readings in a row, so every third one can be moved at once.
        for (size_t phase = 0; phase < 3 && error > 0; ++phase) {
            QList<Measured> moved = points;
            for (auto row = static_cast<qsizetype>(phase); row < moved.size(); row += 3)
                moved[row].*part += step * error;
            const LabTable table = labTable(moved, hasX, writeUp);
            const auto changeOf = [&](const LabColumn& column, size_t row) {
                return (table.find(column.name)->values[row] - column.values[row]) / step;
            };
            for (size_t i = 0; i < rows.size(); ++i) {
                const Sample move{changeOf(graph.x, rows[i]), changeOf(graph.y, rows[i])};
                if (!(std::hypot(move.x, move.y) > 0))
                    continue;
                const size_t reading = rows[i] + 1 - (rows[i] + 4 - phase) % 3;
                effects.at(reading).emplace_back(i, move);
                isShared = isShared || reading != rows[i];
            }
        }
        std::ranges::move(effects, std::back_inserter(readings));
    }
    return isShared ? readings : std::vector<ReadingEffect>{};
}

LabAnalysis graphOf(const QList<Measured>& points, bool hasX, const WriteUp& writeUp) {
    const LabTable table = labTable(points, hasX, writeUp);
    const LabColumn* x = table.find(writeUp.x);
    const LabColumn* y = table.find(writeUp.y);
    LabAnalysis graph{table, x ? *x : *table.find("t"), y ? *y : *table.find("y")};
    std::vector<Sample> counted;
    std::vector<size_t> countedRows;
    for (size_t row = 0; row < table.times().size(); ++row) {
        const Sample at{graph.x.values[row], graph.y.values[row]};
        if (std::isnan(at.x) || std::isnan(at.y))
            continue;
        graph.points.push_back({at, {graph.x.errors[row], graph.y.errors[row]}, writeUp.counts(table.times()[row])});
        if (graph.points.back().counts) {
            counted.push_back(at);
            countedRows.push_back(row);
        }
    }
    if (!x || !y)
        graph.hint = Tr::tr("The table has no column called %1. Choose what to plot.").arg(x ? writeUp.y : writeUp.x);
    else if (writeUp.curve == FittedCurve::None)
        graph.hint = Tr::tr("Choose what to plot, and fit a line or a parabola.");
    else if (graph.fit = regress(counted, writeUp.curve, sharedReadings(graph, countedRows, points, hasX, writeUp));
             !graph.fit)
        graph.hint = Tr::tr("The range has too few different points for this fit.");
    return graph;
}

/// An equation is rearranged to equal zero. A formula alone equals the coefficient.
Expected<Expr> readMeaning(const QString& text) {
    const Quantity coefficient{"m", "m", Unit::None, {}};
    Vocabulary vocabulary{.format = messageFormat()};
    vocabulary.add({"g", "g", Unit::None, {}});
    if (!text.contains(u'=')) {
        const Expected<Expr> formula = readFormula(text, vocabulary);
        return formula ? *formula - symbol(coefficient, 0) : formula;
    }
    for (const char* name : {"m", "a", "gradient", "slope"})
        vocabulary.names.push_back({name, coefficient});
    const Expected<Sides> sides = readSides(text, vocabulary);
    return sides ? Expected<Expr>(sides->left - sides->right) : sides.problem();
}

/// The positive g at which the meaning holds, and the uncertainty that the coefficient passes on to it.
std::optional<LabResult> gravityFrom(const Expr& meaning, const Regression::Term& term) {
    const auto differenceAt = [&](double logarithm, double coefficient) {
        return valueWith(meaning,
                         [=](const Quantity& named) { return named.symbol == "g" ? std::exp(logarithm) : coefficient; })
            .value_or(std::numeric_limits<double>::quiet_NaN());
    };
    const auto difference = [&](double logarithm) { return differenceAt(logarithm, term.value); };
    const std::vector<double> grid = evenGrid({-12, 16}, 56);
    for (size_t i = 1; i < grid.size(); ++i) {
        if (!(difference(grid[i - 1]) * difference(grid[i]) <= 0))
            continue;
        const double root = rootBetween(difference, grid[i - 1], grid[i]);
        const double slope = (difference(root + 1e-5) - difference(root - 1e-5)) / 2e-5 / std::exp(root);
        const double change = 1e3 * (differenceAt(root, term.value + 1e-3 * term.error) - difference(root));
        if (const double error = std::abs(change / slope); error < 1e9)
            return LabResult{std::exp(root), error};
    }
    return {};
}

/// Repeats her analysis on the throw with uniform acceleration that is nearest to hers.
bool holdsForAPerfectThrow(const Expr& meaning, QList<Measured> points, bool hasX, const WriteUp& writeUp) {
    std::vector<Sample> across;
    std::vector<Sample> up;
    for (const Measured& point : points)
        if (writeUp.counts(point.t)) {
            across.push_back({point.t, point.x});
            up.push_back({point.t, point.y});
        }
    const std::optional<Regression> x = regress(across, FittedCurve::Line);
    const std::optional<Regression> y = regress(up, FittedCurve::Parabola);
    if (!x || !y)
        return false;
    for (Measured& point : points)
        point = {point.t, x->valueAt(point.t), y->valueAt(point.t)};
    const std::optional<Regression> fit = graphOf(points, hasX, writeUp).fit;
    const std::optional<LabResult> result = fit ? gravityFrom(meaning, fit->terms.front()) : std::nullopt;
    // A slip is a factor of 2 or more, while a drop that starts a little late changes a right graph by less.
    const Regression::Term& curvature = y->terms.front();
    return result && std::abs(result->gravity / 2 - std::abs(curvature.value)) <
                         0.25 * std::abs(curvature.value) + 2 * curvature.error;
}

void interpretFit(LabAnalysis& analysis, const Measurements& measurements, const WriteUp& writeUp) {
    static const QRegularExpression namesGravity(R"((?<!\pL)g(?!\pL))");
    if (!writeUp.meaning.contains(namesGravity)) {
        analysis.hint = writeUp.curve == FittedCurve::Parabola
                            ? Tr::tr("To find g, write the coefficient a as a formula in g.")
                            : Tr::tr("To find g, write the gradient as a formula in g.");
        return;
    }
    const Expected<Expr> meaning = readMeaning(writeUp.meaning);
    if (!meaning) {
        analysis.hint = meaning.problem().message;
        return;
    }
    analysis.result = gravityFrom(*meaning, analysis.fit->terms.front());
    if (!analysis.result) {
        analysis.hint = Tr::tr("No positive g gives this value. Check the sign.");
        return;
    }
    analysis.result->scaleError = analysis.result->gravity * measurements.scaleError;
    analysis.isMeaningRight = holdsForAPerfectThrow(*meaning, labPoints(measurements), measurements.hasX, writeUp);
    if (!analysis.isMeaningRight)
        analysis.hint = Tr::tr("This formula does not match this graph. Compare the axes and their units with an "
                               "equation of motion, with g in m/s², and look for a pattern in the residuals.");
}

} // namespace

WriteUp readyWriteUp(const Measurements& measurements) {
    std::vector<Sample> heights;
    for (const Measured& point : labPoints(measurements))
        heights.push_back({point.t, point.y});
    const std::optional<Regression> fit = regress(heights, FittedCurve::Parabola);
    // In a table of timed drops, y is the distance fallen.
    return {.curve = FittedCurve::Parabola, .meaning = fit && fit->terms.front().value > 0 ? "g/2" : "-g/2"};
}

LabAnalysis analyseLab(const Measurements& measurements, const WriteUp& writeUp) {
    LabAnalysis analysis = graphOf(labPoints(measurements), measurements.hasX, writeUp);
    if (analysis.fit)
        interpretFit(analysis, measurements, writeUp);
    return analysis;
}

LabResult meanOf(const QList<LabResult>& results) {
    if (results.size() < 2)
        return results.value(0);
    const auto count = static_cast<double>(results.size());
    LabResult mean;
    for (const LabResult& result : results) {
        mean.gravity += result.gravity / count;
        mean.scaleError += result.scaleError / count;
    }
    double squares = 0;
    double ownErrors = 0;
    for (const LabResult& result : results) {
        squares += squared(result.gravity - mean.gravity);
        ownErrors += squared(result.randomError);
    }
    // A few results may agree by chance more closely than their own uncertainties allow.
    mean.randomError = std::max(std::sqrt(squares / (count - 1) / count), std::sqrt(ownErrors) / count);
    return mean;
}

QString uncertainText(double value, double error, const QString& unit, const Format& format) {
    const Format plain{.digits = 4, .decimalPoint = format.decimalPoint};
    if (error <= 1e-7 * std::abs(value) || error < 1e-12)
        return (plain.number(std::abs(value) < 1e-12 ? 0 : value) + u' ' + unit).trimmed();
    // Two figures of the uncertainty, and the value to the same place.
    const int places = 1 - qFloor(std::log10(roundedToFigures(error, 2)));
    const auto text = [&](double number) {
        const double rounded = std::round(number * std::pow(10.0, places)) / std::pow(10.0, places) + 0.0;
        return QString::number(rounded, 'f', std::max(0, places))
            .replace(u'.', format.decimalPoint)
            .replace(u'-', u'−');
    };
    return (text(value) + " ± " + text(error) + u' ' + unit).trimmed();
}

QString gravityText(const LabResult& result, const Format& format) {
    return uncertainText(result.gravity, result.error(), unitSymbol(Unit::Acceleration), format);
}

} // namespace arcwise
