#include "functions/scan.h"

#include "algebra/differentiate.h"
#include "formula/tidy.h"
#include "functions/rounding.h"
#include "numerics/roots.h"
#include <span>

namespace arcwise::graphs {
namespace {

using Knots = std::vector<Sampler::Knot>;

constexpr int kFewestSteps = 300;
constexpr int kMostCheckedNodes = 80;

void forEachTerm(const Expr& formula, double sign, const std::function<void(const Expr&, double)>& visit) {
    if (formula->op != Op::Add && formula->op != Op::Subtract && formula->op != Op::Negate)
        return visit(formula, sign);
    if (formula->op != Op::Negate)
        forEachTerm(formula->operands.front(), sign, visit);
    forEachTerm(formula->operands.back(), formula->op == Op::Add ? sign : -sign, visit);
}

bool isFiniteKnot(const Sampler::Knot& knot) {
    return std::isfinite(knot.values[0]) && std::isfinite(knot.values[1]);
}

/// Where the value (order 0) or the gradient (order 1) changes sign. With `touching`, also where it only reaches zero.
std::vector<double> crossingsIn(const Knots& knots, size_t order, bool touching, Sampler& sampler) {
    std::vector<double> crossings;
    std::optional<size_t> previous;
    for (size_t i = 0; i < knots.size(); ++i) {
        if (!isFiniteKnot(knots[i]))
            previous.reset();
        if (!isFiniteKnot(knots[i]) || knots[i].sign(order) == 0)
            continue;
        if (previous && knots[*previous].sign(order) != knots[i].sign(order)) {
            const bool isExactlyZero = i == *previous + 2 && knots[i - 1].values.at(order) == 0;
            crossings.push_back(isExactlyZero ? knots[i - 1].x
                                              : rootBetween([&](double x) { return sampler.at(x).values.at(order); },
                                                            knots[*previous].x, knots[i].x));
        } else if (previous && touching && i > *previous + 1) {
            const auto between = std::span(knots).subspan(*previous + 1, i - *previous - 1);
            crossings.push_back(
                std::ranges::min(between, {}, [](const Sampler::Knot& each) { return std::abs(each.values[1]); }).x);
        }
        previous = i;
    }
    return crossings;
}

} // namespace

Expr derivativeOf(const Expr& formula) {
    return Differentiator{[](const Expr&) { return Expr(1); }}(formula);
}

Sampler::Sampler(const Expr& formula) : m_formula(formula) {
    const int variable = m_tape.addInput({}, true);
    forEachSymbol(formula, [&](const Expr& symbol) { m_tape.name(symbol->quantity.id, variable); });
    forEachTerm(formula, 1, [this](const Expr& term, double sign) { m_terms.emplace_back(m_tape.add(term), sign); });
    m_values = m_tape.blank();
    m_tape.runFixed(m_values.data());
    for (const double value : m_values)
        m_slots.push_back({value});
}

Sampler::Knot Sampler::at(double x) {
    m_slots[0] = {x, 1};
    m_tape.runVarying(m_slots.data());
    Knot knot{x};
    for (const auto& [slot, sign] : m_terms)
        for (const auto& [order, part] : {std::pair{0U, m_slots[slot].value}, {1U, m_slots[slot].rate}}) {
            knot.values.at(order) += sign * part;
            knot.noise.at(order) += 2e-15 * std::abs(part);
        }
    return knot;
}

double Sampler::valueAt(double x) {
    m_values[0] = x;
    m_tape.runVarying(m_values.data());
    double sum = 0;
    for (const auto& [slot, sign] : m_terms)
        sum += sign * m_values[slot];
    return sum;
}

Sampler::Knot Sampler::carefullyAt(double x) {
    Knot knot = at(x);
    if (nodeCount(m_formula, kMostCheckedNodes) >= kMostCheckedNodes)
        return knot;
    if (!m_derivative)
        m_derivative = derivativeOf(m_formula);
    for (const auto& [order, formula] : {std::pair{0U, m_formula}, {1U, *m_derivative}})
        knot.noise.at(order) = std::fmax(knot.noise.at(order), 4 * roundedValueAt(formula, {x}).error);
    return knot;
}

int Sampler::stepsOver(Interval range) {
    double fastest = 0;
    for (const double x : m_tape.angles().empty() ? std::vector<double>{} : evenGrid(range, 37)) {
        at(x);
        for (const int slot : m_tape.angles())
            fastest = std::max(fastest, std::abs(m_slots[slot].rate));
    }
    // An angle such as 1/x may turn fastest between those trials.
    if (std::ranges::any_of(m_tape.angles(), [this](int slot) { return m_slots[slot].bend != 0; }))
        for (const double x : gridInside(range, range.span() / kFewestSteps)) {
            at(x);
            for (const int slot : m_tape.angles())
                fastest = std::max(fastest, std::min(std::abs(m_slots[slot].rate),
                                                     std::abs(m_slots[slot].value) * kFewestSteps / range.span()));
        }
    return static_cast<int>(std::clamp<double>(6 * fastest * range.span(), kFewestSteps, kMostSteps));
}

std::vector<double> gridInside(Interval piece, double step) {
    std::vector<double> grid = evenGrid(piece, std::max(8, static_cast<int>(piece.span() / step)));
    const double spacing = grid[1] - grid[0];
    const qsizetype evenCount = std::ssize(grid);
    for (const double share : {0.2, 2e-2, 1e-3, 1e-5, 1e-8})
        grid.insert(grid.end(), {piece.low + share * spacing, piece.high - share * spacing});
    std::sort(grid.begin() + evenCount, grid.end());
    std::ranges::inplace_merge(grid, grid.begin() + evenCount);
    std::erase_if(grid, [&](double x) { return x <= piece.low || x >= piece.high; });
    return grid;
}

Scan scan(Sampler& sampler, Interval piece, double step, bool endsAtPole) {
    Knots knots;
    for (const double x : gridInside(piece, step))
        knots.push_back(endsAtPole && std::min(x - piece.low, piece.high - x) < step / 4 ? sampler.carefullyAt(x)
                                                                                         : sampler.at(x));
    if (knots.empty())
        return {};
    Scan found{.turns = crossingsIn(knots, 1, false, sampler)};
    const auto isZero = [](const Sampler::Knot& knot) { return isFiniteKnot(knot) && knot.sign(0) == 0; };
    found.isFlat = std::ranges::all_of(knots, isZero);
    // The first six knots from an end all lie within one step of it.
    const size_t near = std::min<size_t>(6, knots.size() - 1);
    for (const auto& [end, knot] : {std::pair{0U, knots[near]}, {1U, knots[knots.size() - 1 - near]}})
        found.diesAway.at(end) = isZero(knot);
    for (const auto& [end, knot] : {std::pair{0U, knots[near / 3]}, {1U, knots[knots.size() - 1 - near / 3]}})
        found.slopes.at(end) = isFiniteKnot(knot) ? knot.sign(1) : 0;
    // Between its turning points the function is monotonic, so with them no pair of zeros can hide.
    for (const double x : found.turns) {
        Sampler::Knot turn = sampler.at(x);
        turn.noise[0] *= 4;
        knots.insert(std::ranges::lower_bound(knots, x, {}, &Sampler::Knot::x), turn);
    }
    found.zeros = crossingsIn(knots, 0, true, sampler);
    return found;
}

} // namespace arcwise::graphs
