#include "algebra/dimensions.h"

#include "base/typed_unit.h"
#include "formula/tidy.h"

namespace arcwise {

namespace {

using UnitLookup = std::function<std::optional<Unit>(const Quantity&)>;

bool isSameDimension(Dimension a, Dimension b) {
    return length(a - b) < 1e-9;
}

std::optional<Unit> unitWith(Dimension dimension) {
    for (const auto& [unit, candidate] : unitDimensions())
        if (isSameDimension(candidate, dimension))
            return unit;
    return {};
}

std::optional<double> plainExponent(const Expr& power) {
    if (power->op == Op::Root)
        return 0.5;
    return contains(power->operands[1], Op::Symbol) ? std::nullopt : std::optional(power->operands[1].number());
}

struct DimensionChecker {
    UnitLookup unitOf;
    std::function<bool(const Expr&)> suitsAnyUnit = {};
    bool clashes = false;

    /// Empty if the dimension cannot be determined.
    std::optional<Dimension> of(const Expr& expr) {
        if (expr->operands.empty() && suitsAnyUnit && suitsAnyUnit(expr))
            return {};
        if (expr->op == Op::Symbol) {
            const std::optional<Unit> unit = unitOf(expr->quantity);
            return unit ? std::optional(dimensionOf(*unit)) : std::nullopt;
        }
        if (expr->operands.empty())
            return isZero(expr) ? std::nullopt : std::optional(Dimension{});
        const std::optional<Dimension> a = of(expr->operands[0]);
        const std::optional<Dimension> b = expr->operands.size() > 1 ? of(expr->operands[1]) : Dimension{};
        switch (expr->op) {
        case Op::Add:
        case Op::Subtract:
            return same(a, b);
        case Op::Multiply:
        case Op::Divide:
            return a && b ? std::optional(expr->op == Op::Multiply ? *a + *b : *a - *b) : std::nullopt;
        case Op::Root:
        case Op::Power:
            same(b, Dimension{});
            if (const std::optional<double> exponent = plainExponent(expr))
                return a ? std::optional(*a * *exponent) : std::nullopt;
            [[fallthrough]];
        case Op::Function:
            return same(Dimension{}, a);
        default:
            return a;
        }
    }

    std::optional<Dimension> same(std::optional<Dimension> a, std::optional<Dimension> b) {
        clashes = clashes || (a && b && !isSameDimension(*a, *b));
        return a ? a : b;
    }
};

DimensionChecker checkerFor(const QHash<QString, Unit>& units) {
    return {[&units](const Quantity& quantity) {
        return units.contains(quantity.id) ? std::optional(units[quantity.id]) : std::nullopt;
    }};
}

void propagateDimension(const Expr& expr, std::optional<Dimension> wanted, QHash<QString, Unit>& units) {
    if (expr->op == Op::Symbol && wanted && !units.contains(expr->quantity.id))
        if (const std::optional<Unit> unit = unitWith(*wanted))
            units[expr->quantity.id] = *unit;
    for (size_t i = 0; i < expr->operands.size(); ++i) {
        std::optional<Dimension> operandDimension = wanted;
        if (expr->op == Op::Function || (expr->op == Op::Power && i == 1)) {
            operandDimension = Dimension{};
        } else if (expr->op == Op::Power || expr->op == Op::Root) {
            const double exponent = plainExponent(expr).value_or(0);
            operandDimension = wanted && exponent != 0 ? std::optional(*wanted / exponent) : std::nullopt;
        } else if (expr->operands.size() > 1) {
            const std::optional<Dimension> other = checkerFor(units).of(expr->operands[1 - i]);
            if (expr->op == Op::Add || expr->op == Op::Subtract)
                operandDimension = wanted ? wanted : other;
            else if (!wanted || !other)
                operandDimension.reset();
            else
                operandDimension = expr->op == Op::Multiply ? *wanted - *other
                                   : i == 0                 ? *wanted + *other
                                                            : *other - *wanted;
        }
        propagateDimension(expr->operands[i], operandDimension, units);
    }
}

} // namespace

bool unitsAgree(const Sides& sides, const std::function<bool(const Expr&)>& suitsAnyUnit) {
    DimensionChecker checker{[](const Quantity& quantity) { return quantity.unit; }, suitsAnyUnit};
    checker.of(sides.left - sides.right);
    return !checker.clashes;
}

void inferUnits(const Expr& formula, std::optional<Unit> unit, QHash<QString, Unit>& units) {
    propagateDimension(formula, unit ? std::optional(dimensionOf(*unit)) : std::nullopt, units);
}

std::optional<Unit> unitOf(const Expr& formula, const QHash<QString, Unit>& units) {
    const std::optional<Dimension> dimension = checkerFor(units).of(formula);
    return dimension ? unitWith(*dimension) : std::nullopt;
}

} // namespace arcwise
