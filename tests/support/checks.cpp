#include "support/checks.h"

#include "base/files.h"
#include "formula/printers.h"
#include "formula/tidy.h"

namespace arcwise {
namespace {

/// The largest term of a sum, against which its rounding error is judged.
double termSize(const Expr& expr, Moment moment) {
    double size = length(expr.evaluate(moment).parts);
    if (expr->op == Op::Add || expr->op == Op::Subtract || expr->op == Op::Negate)
        for (const Expr& operand : expr->operands)
            size = std::max(size, termSize(operand, moment));
    return size;
}

} // namespace

QString derivationFault(const Derivation& derivation, const Motion& whole) {
    // A graph's lines hold only at its solutions, so quadratic_working_test.cpp checks them.
    if (whole.graph)
        return {};
    const Motion& motion = whole.derivedPart();
    for (const Step& step : derivation)
        for (const std::vector<Line>* lines : {&step.lines, &step.algebra})
            for (const Line& line : *lines)
                for (const double share : {0.137, 0.519, 0.883}) {
                    // A flight of no length has no rates to measure.
                    if (motion.duration == 0 && contains(line.left, Op::Rate))
                        continue;
                    const Moment moment{&motion, share * motion.duration};
                    const Value left = line.left.evaluate(moment);
                    const Value right = line.right.evaluate(moment);
                    double gap = length(left.parts - right.parts);
                    if (line.left->quantity.unit == Unit::Degree)
                        gap = std::remainder(gap, 2 * kPi);
                    const double size = std::max({1.0, termSize(line.left, moment), termSize(line.right, moment)});
                    if (left.size != right.size || !(std::abs(gap) <= 1e-7 * size))
                        return QString("%1: %2 = %3 gives %4 and %5")
                            .arg(step.title, print(notate(line.left, {}), Markup::Text),
                                 print(notate(line.right, {}), Markup::Text), exactNumber(left.number()),
                                 exactNumber(right.number()));
                }
    return {};
}

QByteArray mutated(QByteArray bytes, Random& random) {
    const QByteArrayList awkward{"\"", ",", ";",        "\n",  "-", "1e308", "1e-300", "0", "9",           "null",
                                 "[",  "}", "\xff\xfe", "nan", ":", "\t",    "(",      " ", "999999999999"};
    for (int edits = 1 + random.below(3); edits > 0 && !bytes.isEmpty(); --edits) {
        int place = random.below(bytes.size());
        // Most often at a digit, where the file stays readable and the change reaches deeper code.
        for (int tries = random.below(40); tries > 0 && (bytes[place] < '0' || bytes[place] > '9'); --tries)
            place = random.below(bytes.size());
        switch (random.below(8)) {
        case 0:
            bytes[place] = static_cast<char>(random.below(256));
            break;
        case 1:
            bytes.remove(place, random.below(30));
            break;
        case 2:
            bytes.insert(place, bytes.mid(random.below(bytes.size()), random.below(60)));
            break;
        case 3:
            bytes.truncate(random.below(4) == 0 ? place : bytes.size());
            break;
        default:
            bytes.replace(place, random.below(2), awkward[random.below(awkward.size())]);
        }
    }
    return bytes;
}

QByteArray testData(const QString& name) {
    return *readFile(ARCWISE_SOURCE_DIR "/tests/data/" + name, 1);
}

} // namespace arcwise
