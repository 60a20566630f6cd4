#include "functions/finder.h"

#include "algebra/differentiate.h"
#include "formula/tidy.h"

namespace arcwise::graphs {
namespace {

bool isSamePlace(const Exact& a, const Exact& b) {
    return a.isExact() && b.isExact() ? a == b
                                      : std::abs(a.value() - b.value()) <= 1e-10 * std::max(1e-3, std::abs(a.value()));
}

bool isPoleAmong(const std::vector<Break>& breaks, const Exact& x) {
    return std::ranges::any_of(breaks, [&](const Break& each) { return each.isPole && isSamePlace(each.x, x); });
}

/// The formulas at whose zeros this node itself is not smooth, and whether it is undefined there.
std::vector<std::pair<Expr, bool>> singularPartsOf(const Expr& node) {
    const Expr& first = node->operands.front();
    if (node->op == Op::Divide)
        return {{node->operands[1], true}};
    if (node->op == Op::Root || node->op == Op::Magnitude)
        return {{first, false}};
    if (node->op == Op::Power) {
        const Exact exponent =
            contains(node->operands[1], Op::Symbol) ? Exact::undefined() : valueAt(node->operands[1]);
        if (!exponent.isWhole() || exponent.sign() < 0)
            return {{first, exponent.sign() <= 0}};
    }
    if (node->op != Op::Function)
        return {};
    if (node->function == Function::Ln || node->function == Function::Log)
        return {{first, true}};
    if (node->function == Function::Asin || node->function == Function::Acos)
        return {{first - 1, false}, {first + 1, false}};
    if (node->function == Function::Tan)
        return {{cosine(first), true}};
    return {};
}

/// The factors that can make the formula zero, if it is a product, a quotient, a power or the like.
std::optional<std::vector<Expr>> vanishingFactorsOf(const Expr& formula) {
    const std::vector<Expr>& operands = formula->operands;
    if (formula->op == Op::Multiply)
        return operands;
    if (formula->op == Op::Divide || formula->op == Op::Negate || formula->op == Op::Root ||
        formula->op == Op::Magnitude || formula->op == Op::Power ||
        (formula->op == Op::Subtract && isZero(operands[1])))
        return std::vector{operands[0]};
    if (formula->op == Op::Function && (formula->function == Function::Exp || formula->function == Function::Cosh))
        return std::vector<Expr>{};
    return {};
}

/// The simple fraction that is very near, if it passes the test.
Exact simplified(double x, double reach, const std::function<bool(const Exact&)>& passes) {
    const std::optional<Exact> fraction = std::abs(x) < reach ? Exact(0) : Exact::fractionNear(x, reach);
    // Where a curve only touches, even 355/226 is as good a root as π/2, so only a very simple fraction may be far off.
    const bool isPlausible =
        fraction && (fraction->denominator() <= 12 || std::abs(fraction->value() - x) < 1e-12 * std::abs(x));
    return isPlausible && passes(*fraction) ? *fraction : Exact::approximately(x);
}

} // namespace

void Finder::addBreaks(const Expr& formula, std::vector<Break>& breaks) {
    if (formula->operands.empty() || !contains(formula, Op::Symbol))
        return;
    for (const Expr& operand : formula->operands)
        addBreaks(operand, breaks);
    if (!m_ownBreaks.contains(formula.operator->())) {
        std::vector<Break> own;
        for (const auto& [part, isPole] : singularPartsOf(formula))
            for (const Exact& x : contains(part, Op::Symbol) ? zerosOf(part).points : std::vector<Exact>{})
                own.push_back({x, isPole});
        m_ownBreaks.try_emplace(formula.operator->(), formula, own);
    }
    std::ranges::copy(m_ownBreaks.at(formula.operator->()).second, std::back_inserter(breaks));
}

std::vector<Break> Finder::breaksOf(const Expr& formula) {
    std::vector<Break> all;
    addBreaks(formula, all);
    std::ranges::sort(all, {}, [](const Break& each) { return each.x.value(); });
    std::vector<Break> distinct;
    for (const Break& each : all)
        if (!distinct.empty() && isSamePlace(distinct.back().x, each.x))
            distinct.back().isPole = distinct.back().isPole || each.isPole;
        else if (distinct.size() < kMostPoints)
            distinct.push_back(each);
    return distinct;
}

std::vector<Finder::Piece> Finder::piecesOf(const Expr& formula) {
    std::vector<Break> ends = breaksOf(formula);
    const Break low{Exact::typed(m_range.low), isPoleAmong(ends, Exact::typed(m_range.low))};
    const Break high{Exact::typed(m_range.high), isPoleAmong(ends, Exact::typed(m_range.high))};
    std::erase_if(ends, [&](const Break& each) {
        return !m_range.contains(each.x.value()) || isSamePlace(each.x, low.x) || isSamePlace(each.x, high.x);
    });
    ends.insert(ends.begin(), low);
    ends.push_back(high);
    Sampler sampler(formula);
    // A wide range must not lose the detail near the origin.
    const double fewest = m_range.contains(0) ? std::min(15 * m_range.span(), 3000.0) : 0;
    const double step = m_range.span() / std::max<double>(sampler.stepsOver(m_range), fewest);
    const int nodes = nodeCount(formula, kMostWork);
    std::vector<Piece> pieces;
    for (size_t i = 1; i < ends.size() && step > 0 && !hasGivenUp(); ++i) {
        const Interval piece{ends[i - 1].x.value(), ends[i].x.value()};
        pieces.push_back({ends[i - 1], ends[i], scan(sampler, piece, step, ends[i - 1].isPole || ends[i].isPole)});
        // Refining a point takes about as long as a hundred steps.
        const size_t found = 1 + pieces.back().scan.zeros.size() + pieces.back().scan.turns.size();
        m_work += nodes * (piece.span() / step + 100.0 * static_cast<double>(found));
    }
    return pieces;
}

Zeros Finder::scannedZeros(const Expr& formula) {
    const auto isRoot = [&](const Exact& x) { return valueAt(formula, x).isZero(); };
    Zeros zeros;
    for (const auto& [low, high, scan] : piecesOf(formula)) {
        if (scan.isFlat && !zeros.stretches.empty() && zeros.stretches.back().high == low.x.value() && !low.isPole)
            zeros.stretches.back().high = high.x.value();
        else if (scan.isFlat)
            zeros.stretches.push_back({low.x.value(), high.x.value()});
        for (const double x : scan.zeros)
            zeros.points.push_back(simplified(x, 1e-7, isRoot));
        for (const auto& [end, diesAway] : {std::pair{low, scan.diesAway[0]}, {high, scan.diesAway[1]}})
            if (!diesAway && isRoot(end.x))
                zeros.points.push_back(end.x);
    }
    return zeros;
}

Zeros Finder::candidateZeros(const Expr& formula) {
    // Factors come first, since expanding them would lose digits.
    if (const std::optional<std::vector<Expr>> factors =
            contains(formula, Op::Symbol) ? vanishingFactorsOf(formula) : std::nullopt) {
        Zeros all;
        for (const Expr& factor : *factors) {
            const Zeros own = candidateZeros(factor);
            all.points.insert(all.points.end(), own.points.begin(), own.points.end());
            all.stretches.insert(all.stretches.end(), own.stretches.begin(), own.stretches.end());
        }
        // x⁰ and x⁻¹ are not zero where x is.
        if (formula->op == Op::Power)
            std::erase_if(all.points, [&](const Exact& x) { return valueAt(formula->operands[1], x).sign() <= 0; });
        return all;
    }
    const std::optional<Ratio> ratio = ratioOf(formula);
    if (!ratio)
        return scannedZeros(formula);
    return ratio->numerator.degree() < 0
               ? Zeros{.stretches = {{-kInfinity, kInfinity}}}
               : Zeros{
                     ratio->numerator.roots(ratio->denominator.degree() == 0 ? std::optional(formula) : std::nullopt)};
}

Zeros Finder::zerosOf(const Expr& formula) {
    Zeros zeros = candidateZeros(formula);
    sortDistinct(zeros.points);
    zeros.points.resize(std::min(zeros.points.size(), kMostPoints));
    const std::vector<Break> breaks = breaksOf(formula);
    std::erase_if(zeros.points, [&](const Exact& x) {
        return isPoleAmong(breaks, x) || std::isnan(valueAt(formula, x).value()) ||
               std::ranges::any_of(zeros.stretches, [&](Interval each) { return each.contains(x.value()); });
    });
    return zeros;
}

std::vector<Exact> Finder::turningPointsOf(const Expr& formula) {
    std::vector<Exact> turns;
    if (const std::optional<Ratio> ratio = ratioOf(formula)) {
        const auto& [p, q] = *ratio;
        const Polynomial slope = p.derivative() * q - p * q.derivative();
        const bool mayLoseDigits = q.degree() == 0 && p.degree() > 3 && nodeCount(formula, 200) < 200;
        const std::vector<Exact> stationary =
            slope.roots(mayLoseDigits ? std::optional(derivativeOf(formula)) : std::nullopt);
        const std::vector<Break> breaks = breaksOf(formula);
        // The gradient keeps its sign between stationary points, and beyond them has that of its leading term.
        const auto signAfter = [&](qsizetype i) {
            const int leading = slope[slope.degree()].sign();
            return i < 0 ? (slope.degree() % 2 == 0 ? leading : -leading)
                   : i + 1 == std::ssize(stationary)
                       ? leading
                       : slope.at(Exact::typed((stationary[i].value() + stationary[i + 1].value()) / 2)).sign();
        };
        for (qsizetype i = 0; i < std::ssize(stationary); ++i)
            if (signAfter(i - 1) * signAfter(i) < 0 && !isPoleAmong(breaks, stationary[i]))
                turns.push_back(stationary[i]);
        return turns;
    }
    const std::vector<Piece> pieces = piecesOf(formula);
    Sampler sampler(formula);
    for (size_t i = 0; i < pieces.size() && turns.size() < kMostPoints; ++i) {
        const Break& corner = pieces[i].low;
        if (i > 0 && !corner.isPole && pieces[i - 1].scan.slopes[1] * pieces[i].scan.slopes[0] < 0 &&
            valueAt(formula, corner.x).isDefined())
            turns.push_back(corner.x);
        for (const double x : pieces[i].scan.turns)
            turns.push_back(simplified(x, 1e-7, [&](const Exact& near) {
                return sampler.at(near.value()).sign(1) == 0 ||
                       std::abs(near.value() - x) < 1e-13 * std::max(1.0, std::abs(x));
            }));
    }
    turns.resize(std::min(turns.size(), kMostPoints));
    return turns;
}

Points curveOver(const Expr& formula, Interval range) {
    if (!(range.span() > 0))
        return {};
    std::vector<Break> ends = Finder(range).breaksOf(formula);
    std::erase_if(ends, [&](const Break& each) { return !range.contains(each.x.value()); });
    ends.insert(ends.begin(), {Exact::approximately(range.low)});
    ends.push_back({Exact::approximately(range.high)});
    Sampler sampler(formula);
    const double step = range.span() / std::min(4000, sampler.stepsOver(range));
    Points points;
    const auto add = [&](double x, double y) { points.push_back({x, std::isfinite(y) ? y : std::nan("")}); };
    for (size_t i = 0; i < ends.size(); ++i) {
        const double x = ends[i].x.value();
        if (i > 0 && x > ends[i - 1].x.value())
            for (const double inside : gridInside({ends[i - 1].x.value(), x}, step))
                add(inside, sampler.valueAt(inside));
        add(x, ends[i].isPole ? kInfinity : valueAt(formula, ends[i].x).value());
    }
    return points;
}

} // namespace arcwise::graphs
