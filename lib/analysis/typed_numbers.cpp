#include "analysis/typed_numbers.h"

#include "formula/tidy.h"

namespace arcwise {
namespace {

constexpr size_t kMostStandInReadings = 200;

/// A small constant does not stand for a letter that the formula names: the 2 of gt²/2 is not t, even at t = 2.
std::vector<Expr> standInsFor(const Expr& leaf, const std::vector<KnownValue>& known, const QStringList& named) {
    const bool isAngle = leaf->op == Op::Numeral;
    const double number = isAngle ? degrees(leaf.number()) : leaf.number();
    const double tolerance = isAngle || isMeasuredNumber(leaf) ? 0.01 : 1e-9;
    std::vector<Expr> readings{leaf};
    for (const KnownValue& each : known) {
        if (number == 0 || std::abs(std::abs(each.value) - number) > tolerance * number ||
            (isAngle ? each.quantity.unit != Unit::Degree
                     : !isMeasuredNumber(leaf) && named.contains(each.quantity.id)))
            continue;
        Quantity quantity = each.quantity;
        quantity.id.prepend(kStandInPrefix);
        readings.push_back(isAngle ? symbol(quantity, 0.0) * angleOf(1) : symbol(quantity, 0.0));
    }
    return readings;
}

std::vector<Expr> standInReadings(const Expr& formula, const std::vector<KnownValue>& known, const QStringList& named) {
    if (formula->op == Op::Number || formula->op == Op::Numeral)
        return standInsFor(formula, known, named);
    if (formula->operands.empty())
        return {formula};
    const std::vector<Expr> firsts = standInReadings(formula->operands[0], known, named);
    std::vector<Expr> readings;
    if (formula->operands.size() == 1) {
        for (const Expr& first : firsts)
            readings.push_back(formula.with({first}));
        return readings;
    }
    // An exponent is never a measurement.
    for (const Expr& second : formula->op == Op::Power ? std::vector{formula->operands[1]}
                                                       : standInReadings(formula->operands[1], known, named))
        for (const Expr& first : firsts)
            if (readings.size() < kMostStandInReadings)
                readings.push_back(formula.with({first, second}));
    return readings;
}

} // namespace

std::vector<Expr> withStandIns(const Expr& formula, const std::vector<KnownValue>& known) {
    QStringList named;
    forEachSymbol(formula, [&](const Expr& letter) { named << letter->quantity.id; });
    return standInReadings(formula, known, named);
}

bool isMeasuredNumber(const Expr& leaf) {
    constexpr std::array constants{0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0};
    return leaf->op == Op::Number && std::ranges::find(constants, leaf.number()) == constants.end();
}

} // namespace arcwise
