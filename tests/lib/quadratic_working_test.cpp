// Checks every printed line of a quadratic's working by substitution, for random quadratics.
#include "support/graphs.h"
#include "support/printed_lines.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace arcwise {

class QuadraticWorkingTest : public QObject {
    Q_OBJECT
    using Letters = QMap<QString, double>;

    struct Drawn {
        double a;
        double b;
        double c;
        QString formula;

        double at(double x) const { return (a * x + b) * x + c; }
        double discriminant() const { return std::abs(b * b - 4 * a * c) < 1e-9 ? 0 : b * b - 4 * a * c; }
        QList<double> roots() const {
            const double root = std::sqrt(discriminant());
            return discriminant() < 0 ? QList<double>{} : QList<double>{(-b - root) / (2 * a), (-b + root) / (2 * a)};
        }
    };

    /// In standard, factored or vertex form, with whole numbers, fractions or decimals.
    static Drawn draw(Random& random) {
        const int denominator = std::array{1, 1, 1, 2, 3, 10}.at(random.below(6));
        const auto number = [&](int most, bool mayBeZero) {
            int top = static_cast<int>(random.below(2 * most + 1)) - most;
            top = top == 0 && !mayBeZero ? 1 : top;
            return std::pair(static_cast<double>(top) / denominator,
                             denominator == 10 ? QString("(%1)").arg(top / 10.0)
                                               : QString("(%1/%2)").arg(top).arg(denominator));
        };
        const auto [a, aText] = number(4, false);
        const auto [p, pText] = number(9, true);
        const auto [q, qText] = number(9, true);
        switch (random.below(4)) {
        case 0:
            return {a, -a * (p + q), a * p * q, QString("%1(x − %2)(x − %3)").arg(aText, pText, qText)};
        case 1:
            return {a, -2 * a * p, a * p * p + q, QString("%1(x − %2)² + %3").arg(aText, pText, qText)};
        default:
            return {a, p, q, QString("%1x² + %2x + %3").arg(aText, pText, qText)};
        }
    }

    static double valueOfSide(QString side, const Letters& letters, const QString& sign) {
        for (const auto& [letter, value] : letters.asKeyValueRange())
            side.replace(letter, u'(' + QString::number(value, 'f', 13).replace(u'-', u'−') + u')');
        return calculated(side.replace(QRegularExpression("(?<! )±"), sign == "+" ? "" : sign).replace(u'±', sign))
            .value_or(std::nan(""));
    }

    /// Whether the sides of "A = B = C" agree, with either choice for ±.
    static bool holds(const QString& relation, const Letters& letters) {
        const QStringList sides = relation.split(QRegularExpression(" [=≈] "));
        return std::ranges::any_of(QStringList{"+", "−"}, [&](const QString& sign) {
            const double first = valueOfSide(sides[0], letters, sign);
            return std::ranges::all_of(sides, [&](const QString& side) {
                return std::abs(valueOfSide(side, letters, sign) - first) <=
                       (relation.contains(u'≈') ? 6e-4 : 1e-7) * (1 + std::abs(first));
            });
        });
    }

    static bool isTrueOfTheRoots(const QString& line, const Drawn& q, Letters letters) {
        const QStringList alternatives = line.split(" or ");
        const auto at = [&](double x) {
            letters["x"] = x;
            return letters;
        };
        if (q.roots().isEmpty()) {
            // With no root to substitute, the two sides must differ by a multiple of the quadratic.
            const auto multiple = [&](double x) {
                return (valueOfSide(line.section(" = ", 0, 0), at(x), "+") -
                        valueOfSide(line.section(" = ", 1), at(x), "+")) /
                       q.at(x);
            };
            return std::abs(multiple(0.3) / multiple(1.7) - 1) < 1e-7 &&
                   std::abs(multiple(0.3) / multiple(-2.9) - 1) < 1e-7;
        }
        const auto isMet = [&](double x) {
            return std::ranges::any_of(alternatives, [&](const QString& each) { return holds(each, at(x)); });
        };
        const auto isNeeded = [&](const QString& each) {
            return std::ranges::any_of(q.roots(), [&](double x) { return holds(each, at(x)); });
        };
        return std::ranges::all_of(q.roots(), isMet) && std::ranges::all_of(alternatives, isNeeded) &&
               !isMet(q.roots()[0] + 0.377);
    }

    static QString faultIn(const Step& step, const Drawn& q) {
        Letters letters;
        const QStringList lines = printedLinesOf(step);
        // Only the last of the transformations is the function itself.
        for (const QString& line : step.title.startsWith("Transformations") ? lines.last(1) : lines) {
            bool isTrue = true;
            if (line.startsWith("a = ")) {
                for (const QString& known : line.split(", "))
                    letters[known.left(1)] = valueOfSide(known.mid(4), {}, "+");
                const double scale = letters["a"] / q.a;
                isTrue = std::abs(letters["b"] - scale * q.b) + std::abs(letters["c"] - scale * q.c) < 1e-9;
                letters["Δ"] = q.discriminant() * scale * scale;
            } else if (line.startsWith("y = ")) {
                for (const double x : {-2.3, 0.4, 5.1})
                    isTrue = isTrue && holds(line, {{"x", x}, {"y", q.at(x)}});
            } else {
                isTrue = line.startsWith(u'Δ') ? holds(line, letters) : isTrueOfTheRoots(line, q, letters);
            }
            if (!isTrue)
                return line;
        }
        return {};
    }

private slots:
    void everyLineOfEveryMethodIsTrue() {
        Random random(5);
        qsizetype checked = 0;
        for (int round = 0; round < 300; ++round) {
            const Drawn q = draw(random);
            for (const graphs::Method method : {graphs::Method::Shortest, graphs::Method::All})
                for (const Step& step : graphs::workingOf(*graphRun("y = " + q.formula).motion.graph, method)) {
                    const QString fault = faultIn(step, q);
                    QVERIFY2(fault.isEmpty(), qPrintable(q.formula + ": " + step.title + ": " + fault));
                    checked += printedLinesOf(step).size();
                }
        }
        QVERIFY(checked > 8000);
    }

    void anInequalityHoldsExactlyOnItsSolution() {
        Random random(6);
        for (int round = 0; round < 200; ++round) {
            const Drawn q = draw(random);
            const double level = static_cast<double>(random.below(11)) - 5;
            const bool above = round % 2 == 0;
            const Run run = graphRun(QString("y = %1\ny %2 %3").arg(q.formula, above ? ">" : "≤").arg(level));
            for (int i = 0; i < 30; ++i) {
                const double x = random.between(-15, 15);
                const bool listed =
                    std::ranges::any_of(run.motion.graph->solutions[0].ranges,
                                        [&](const graphs::Range& range) { return range.interval().contains(x); });
                QVERIFY2(listed == ((q.at(x) > level) == above), qPrintable(q.formula));
            }
            Step step = run.model().derive(run).back();
            std::erase_if(step.lines, [](const Line& line) {
                return !line.relations.empty() && line.relations[0].signs.contains(QRegularExpression("[<>≤≥]"));
            });
            QCOMPARE(faultIn(step, {q.a, q.b, q.c - level, {}}), QString());
        }
    }

    void eachLineFromThreePointsHoldsForTheParabola() {
        Random random(7);
        for (int round = 0; round < 100; ++round) {
            const auto whole = [&](int most) { return static_cast<double>(random.below(2 * most + 1)) - most; };
            const Drawn q{(whole(2) + 0.5) / 2, whole(6), whole(9), {}};
            const double middle = whole(4);
            QStringList points;
            for (const double x : {middle, middle + 4 + whole(3), middle - 4 + whole(3)})
                points << QString("(%1, %2)").arg(x).arg(q.at(x));
            const Run run = graphRun(points.join(u'\n'));
            for (const QString& line : printedLinesOf(run.model().derive(run).at(0)))
                QVERIFY2(holds(line, {{"a", q.a}, {"b", q.b}, {"c", q.c}, {"x", 1.3}, {"y", q.at(1.3)}}),
                         qPrintable(line));
        }
    }

    void theMethodsReadAsInATextbook() {
        const auto linesOf = [](const QString& formula, graphs::Method method, size_t step) {
            return printedLinesOf(graphs::workingOf(*graphRun(formula).motion.graph, method).at(step)).join("; ");
        };
        using enum graphs::Method;
        QCOMPARE(linesOf("y = 2x² − x − 6", Factorise, 1),
                 "2x² − x − 6 = 0; 2x² + 3x − 4x − 6 = 0; x(2x + 3) − 2(2x + 3) = 0; (2x + 3)(x − 2) = 0; "
                 "2x + 3 = 0 or x − 2 = 0; x = −3/2 or x = 2");
        QCOMPARE(linesOf("y = x² − 6x + 4", CompleteSquare, 2),
                 "x² − 6x + 4 = 0; x² − 6x = −4; x² − 6x + 9 = −4 + 9; (x − 3)² = 5; x − 3 = ±√5; x = 3 ± √5; "
                 "x = 3 − √5 or x = 3 + √5; x ≈ 0.7639 or x ≈ 5.236");
        QCOMPARE(linesOf("y = −2x² + 12x − 14", Transformations, 0),
                 "y = x²; y = 2x²; y = −2x²; y = −2(x − 3)²; y = −2(x − 3)² + 4");
    }
};

static const bool quadraticWorkingAdded = addSuite<QuadraticWorkingTest>("quadratic_working");

} // namespace arcwise

#include "quadratic_working_test.moc"
