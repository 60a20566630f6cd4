// The writer's algebra: from an equation with its numbers to the value of its unknown.
#include "base/tr.h"
#include "formula/tidy.h"
#include "solution/writer.h"

namespace arcwise::solution {
namespace {

Expr raisedTo(const Expr& atom, double exponent) {
    return exponent == 1 ? atom : exponent == 0.5 ? root(atom) : power(atom, exponent);
}

/// What a calculator gives for the inverse of this sine, cosine or tangent.
double principalAngle(const Expr& function, double value) {
    const Function inverse = function->function == Function::Sin   ? Function::Asin
                             : function->function == Function::Cos ? Function::Acos
                                                                   : Function::Atan;
    return call(inverse, {value}).number();
}

QString inverseOf(const Expr& function, bool isOnlySolution) {
    const QString inverse = function->function == Function::Sin   ? Tr::tr("Take the inverse sine")
                            : function->function == Function::Cos ? Tr::tr("Take the inverse cosine")
                                                                  : Tr::tr("Take the inverse tangent");
    const double angle = function->operands[0].number();
    if (isOnlySolution && std::abs(principalAngle(function, function.number()) - angle) > 1e-3)
        return sentences(inverse, Tr::tr("Choose the angle in the correct quadrant"));
    return isOnlySolution && angle < 0 && function->operands[0]->op == Op::Symbol
               ? sentences(inverse, Tr::tr("A negative angle is below the horizontal"))
               : inverse;
}

} // namespace

std::vector<double> Writer::alternativesOf(const Solving& solving) const {
    std::vector<double> values = otherValuesOf(solving.unknown);
    std::erase_if(values, [&](double value) { return !holds(replaced(solving.exact, solving.unknown, value), 0); });
    return values;
}

QString Writer::whyRejected(const Solving& solving, double rejected) const {
    const Expr& unknown = solving.unknown;
    const Vec3 direction = solving.rule.direction;
    const double chosen = unknown.number();
    const bool isTime = unknown->quantity.unit == Unit::Second;
    const bool isAcross = unknown->quantity.unit == Unit::Metre && unknown->quantity.axis == Axis::Horizontal;
    if (rejected == 0 && (isTime || isAcross))
        return Tr::tr("Reject zero, which is the launch");
    if (isTime && rejected < 0)
        return Tr::tr("Reject the negative root, which is before the launch");
    if (isAcross && rejected * chosen < 0)
        return Tr::tr("Reject the other root, which is behind the launch point");
    if (rejected > 0 &&
        std::ranges::any_of(m_equations.variables(), [](const Variable& each) { return each.alternatives.size() > 1; }))
        return Tr::tr("The other root leads to a second solution");
    if (isTime && !solving.isCombined && direction.x == 0 && direction.y != 0)
        return rejected < chosen ? Tr::tr("Reject the smaller root, at which the object is still rising")
                                 : Tr::tr("The smaller root is on the way up, and the larger on the way down");
    if (isTime && rejected > chosen)
        return Tr::tr("The smaller root is the first time that this happens");
    if (rejected < 0 && unknown->quantity.axis == Axis::None && chosen > 0)
        return Tr::tr("The value cannot be negative");
    return Tr::tr("The other root does not fit the question");
}

QString Writer::whichRoot(const Solving& solving) const {
    const QString& sign = m_equations.variables()[m_equations.indexOf(solving.unknown)].sign;
    return solving.reduced.power != 2  ? Tr::tr("Raise both sides to the reciprocal power")
           : !sign.isEmpty()           ? sign
           : solving.atom.number() < 0 ? Tr::tr("Take the negative square root")
                                       : Tr::tr("Take the positive square root");
}

void Writer::confirm(const Solving& solving, const Expr& printed) {
    const double truth = solving.unknown.number();
    const double exponent = solving.reduced.power;
    if (solving.reduced.hasRepeatedRoot() || std::abs(truth) < 1e-7)
        return;
    const std::optional<Reduced> reduced = reduce(printed, solving.unknown);
    const std::optional<double> z = reduced && reduced->power == exponent
                                        ? reduced->rootNear(std::pow(solving.atom.number(), exponent))
                                        : std::nullopt;
    const double atom = !z              ? std::nan("")
                        : exponent == 1 ? *z
                                        : std::copysign(std::pow(*z, 1 / exponent), solving.atom.number());
    double error = atom - truth;
    if (isTrigonometric(solving.atom))
        error = principalAngle(solving.atom, atom) - principalAngle(solving.atom, solving.atom.number());
    const Format& format = m_equations.format();
    const double scale = solving.unknown->quantity.unit == Unit::Degree ? degrees(1) : 1;
    // On another branch of the inverse function, the error has the opposite sign.
    for (const double sign : {1.0, isTrigonometric(solving.atom) ? -1.0 : 1.0})
        m_reproducible =
            m_reproducible &&
            (solving.answers ? format.number(scale * (truth + sign * error)) == format.number(scale * truth)
                             : std::abs(error) <= std::pow(10.0, -format.digits) * std::abs(truth));
}

void Writer::solve(const Solving& solving, const Expr& left, const Expr& right, const Reason& reason) {
    const Reduced& reduced = solving.reduced;
    const Expr z = raisedTo(arranged(withValues(solving.atom)), reduced.power);
    const bool isolated = isWrittenAlike(left, z) && !mentions(right, solving.unknown);
    const bool isLast = isWrittenAlike(z, solving.unknown) && !reduced.hasZeroRoot;
    confirm(solving, left - right);
    // The answer has a line of its own, so that the class can work it out first.
    const bool apart = !isolated || (isLast && solving.answers && !isBareNumber(right));
    if (apart)
        add("substitution", Line::Purpose::Calculation, {{{left, right}}}, reason);
    if (reduced.a != 0)
        return solveQuadratic(solving, z);

    std::vector<Expr> sides{z};
    Reason why = isolated ? (apart ? Reason{} : reason) : Reason{Tr::tr("Rearrange")};
    if (!apart)
        sides.push_back(right);
    // A sine or a cosine goes straight to its value, as in a mark scheme.
    if (!isolated && carried(reduced.b).number() != 1 && reduced.c != 0 && !isTrigonometric(solving.atom)) {
        const Expr size = carried(std::abs(reduced.c), isLast ? solving.unknown->quantity : Quantity{});
        // Multiplying by 9.81 reads better than dividing by 0.1019….
        const bool multiplies = carried(reduced.b)->form == NumeralForm::Truncated &&
                                carried(1 / reduced.b)->form != NumeralForm::Truncated;
        // The coefficient of a square combines several of the given numbers, so it is shown before it is used.
        if (reduced.power == 2 && reduced.c < 0 && !multiplies && carried(reduced.b)->form == NumeralForm::Truncated)
            add("coefficient", Line::Purpose::Calculation, {{{carried(reduced.b) * z, size}}}, {Tr::tr("Simplify")});
        const Expr quotient = multiplies ? size * carried(1 / reduced.b) : size / carried(reduced.b);
        sides.push_back(reduced.c > 0 ? -quotient : quotient);
        confirm(solving, z - sides.back());
    }
    if (isLast)
        return conclude(solving.unknown, sides, why, solving.answers);

    if (!isolated && reduced.power == 2 && !isTrigonometric(solving.atom)) {
        const Expr size = root(sides.size() > 1 ? sides.back() : carried(reduced.roots()[0]));
        const Expr signedRoot = solving.unknown.number() < 0 ? -size : size;
        confirm(solving, z - size->operands[0]);
        return conclude(solving.unknown, {solving.unknown, signedRoot}, {sentences(why.text, whichRoot(solving))},
                        solving.answers);
    }

    const Expr value = carried(reduced.power == 2 && solving.atom.number() == 0 ? 0 : reduced.roots()[0]);
    if (sides.size() > 1 && isBareNumber(sides.back()))
        sides.pop_back();
    sides.push_back(value);
    confirm(solving, z - value);
    std::vector<Relation> relations{{sides}};
    QString rejection;
    if (reduced.hasZeroRoot && isWrittenAlike(z, solving.unknown)) {
        relations.insert(relations.begin(), {{z, 0}});
        rejection = whyRejected(solving, 0);
        why = {sentences(Tr::tr("Factorise"), solving.answers ? QString() : rejection)};
    }
    add("roots", Line::Purpose::Calculation, relations, why);
    undoPowerAndFunction(solving, rejection);
}

void Writer::solveQuadratic(const Solving& solving, const Expr& z) {
    const Reduced& reduced = solving.reduced;
    const auto plus = [this](const Expr& sum, double coefficient, const Expr& factor) {
        const Expr term = carried(std::abs(coefficient)) * factor;
        return coefficient < 0 ? sum - term : sum + term;
    };
    const Expr squared = raisedTo(arranged(withValues(solving.atom)), 2 * reduced.power);
    const Expr quadratic = tidy(plus(plus(plus(0, reduced.a, squared), reduced.b, z), reduced.c, 1));
    add("quadratic", Line::Purpose::Calculation, {{{quadratic, 0}}}, {Tr::tr("Rearrange into a quadratic equation")});
    confirm(solving, quadratic);

    const double chosen = reduced.rootNear(std::pow(solving.atom.number(), reduced.power)).value();
    std::vector<Relation> relations;
    QString rejection;
    for (const double each : reduced.roots()) {
        relations.push_back({{z, carried(each)}});
        if (each != chosen && alternativesOf(solving).empty())
            rejection = isWrittenAlike(z, solving.unknown) ? whyRejected(solving, each)
                        : each < 0 && reduced.power == 2   ? Tr::tr("A square cannot be negative")
                                                           : Tr::tr("The other root does not fit the question");
    }
    confirm(solving, z - carried(chosen));
    const bool endsHere = isWrittenAlike(z, solving.unknown) && !solving.answers;
    const QString method = relations.size() == 1 ? Tr::tr("The discriminant is zero, so there is one repeated root")
                                                 : Tr::tr("Quadratic formula");
    add("roots", Line::Purpose::Calculation, relations, {sentences(method, endsHere ? rejection : QString())});
    undoPowerAndFunction(solving, rejection);
}

void Writer::undoPowerAndFunction(const Solving& solving, const QString& why) {
    const Expr& unknown = solving.unknown;
    const int index = m_equations.indexOf(unknown);
    const std::vector<double> others = alternativesOf(solving);
    const bool isAngle = isTrigonometric(solving.atom);
    const double exponent = solving.reduced.power;
    QString reason = why;
    if (exponent != 1) {
        reason = sentences(why, whichRoot(solving));
        if (isAngle)
            add("root", Line::Purpose::Calculation,
                {{{arranged(withValues(solving.atom)), carried(solving.atom.number())}}}, {std::exchange(reason, {})});
    }
    if (isAngle) {
        const Expr& argument = solving.atom->operands[0];
        reason = sentences(reason, inverseOf(solving.atom, others.empty()));
        if (argument->op != Op::Symbol) {
            std::vector<Relation> relations;
            for (const double value : others)
                relations.push_back({{arranged(withValues(argument)),
                                      carried(replaced(argument, unknown, value).number(), unknown->quantity)}});
            relations.push_back({{arranged(withValues(argument)), carried(argument.number(), unknown->quantity)}});
            add("angle", Line::Purpose::Calculation, relations, {reason});
            reason = Tr::tr("Rearrange");
        }
    }
    // Its value is already among the roots on the line before.
    if (!isAngle && exponent == 1) {
        m_found << index;
        if (!solving.answers)
            return;
    }
    if (!others.empty())
        reason = sentences(reason, solving.answers ? Tr::tr("Both values are possible")
                                                   : Tr::tr("Both values are possible. Continue with the last"));
    conclude(unknown, {unknown}, {reason}, solving.answers, others);
}

} // namespace arcwise::solution
