#include "analysis/typed_numbers.h"

namespace arcwise {
namespace {

constexpr size_t kMostStandInReadings = 200;

std::vector<Expr> standInsFor(const Expr& leaf, const std::vector<KnownValue>& known) {
    const bool isAngle = leaf->op == Op::Numeral;
    const double number = isAngle ? degrees(leaf.number()) : leaf.number();
    const double tolerance = isAngle || isMeasuredNumber(leaf) ? 0.01 : 1e-9;
    std::vector<Expr> readings{leaf};
    for (const KnownValue& each : known) {
        if (number == 0 || std::abs(std::abs(each.value) - number) > tolerance * number ||
            (isAngle && each.quantity.unit != Unit::Degree))
            continue;
        Quantity quantity = each.quantity;
        quantity.id.prepend(kStandInPrefix);
        readings.push_back(isAngle ? symbol(quantity, 0.0) * angleOf(1) : symbol(quantity, 0.0));
    }
    return readings;
}

} // namespace

std::vector<Expr> withStandIns(const Expr& formula, const std::vector<KnownValue>& known) {
    if (formula->op == Op::Number || formula->op == Op::Numeral)
        return standInsFor(formula, known);
    if (formula->operands.empty())
        return {formula};
    const std::vector<Expr> firsts = withStandIns(formula->operands[0], known);
    std::vector<Expr> readings;
    if (formula->operands.size() == 1) {
        for (const Expr& first : firsts)
            readings.push_back(formula.with({first}));
        return readings;
    }
    // An exponent is never a measurement.
    for (const Expr& second :
         formula->op == Op::Power ? std::vector{formula->operands[1]} : withStandIns(formula->operands[1], known))
        for (const Expr& first : firsts)
            if (readings.size() < kMostStandInReadings)
                readings.push_back(formula.with({first, second}));
    return readings;
}

bool isMeasuredNumber(const Expr& leaf) {
    constexpr std::array constants{0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0};
    return leaf->op == Op::Number && std::ranges::find(constants, leaf.number()) == constants.end();
}

} // namespace arcwise
