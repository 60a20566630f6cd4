// What every derivation owes its reader, in every case, method and notation.
#include "formula/printers.h"
#include "formula/tidy.h"
#include "lesson/file/ready_lessons.h"
#include "support/checks.h"
#include "support/pocket_calculator.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace arcwise {

namespace {

Slide problemSlide(const QString& words, const QStringList& unknowns, const QList<Goal>& goals) {
    Slide slide{scenarioOf(words)};
    slide.part<Inverse>() = Inverse{unknowns, goals};
    return slide;
}

QList<Slide> textbookCases() {
    QList<Slide> slides;
    for (const char* words :
         {"projectile",
          "projectile angle=30",
          "projectile angle=60 height=5",
          "projectile speed=0 height=20",
          "projectile angle=90",
          "projectile angle=90 height=3",
          "projectile angle=-90 height=9",
          "projectile angle=0 height=10",
          "projectile angle=-20 height=30",
          "projectile slope=15",
          "projectile slope=-20 angle=0",
          "projectile landing_height=4",
          "projectile landing_height=40",
          "projectile gravity=0",
          "projectile gravity=0 angle=-10 height=5",
          "projectile angle=135 x0=7",
          "projectile angle=90 launcher_vx=5",
          "projectile angle=0",
          "drag",
          "drag law=linear",
          "drag wind=-4 height=2",
          "drag speed=0 height=100",
          "drag gravity=0",
          "drag air_density=0",
          "central",
          "central speed=0",
          "orbit",
          "orbit speed=9",
          "orbit gm=1.327e20 x0=1.496e11 speed=29780 body_radius=7e8 duration=3e7",
          "oscillator",
          "oscillator omega_x=0",
          "arrow",
          "arrow arc_height=0",
          "walker",
          "walker radius=6371000 start_lat=51.5 start_lon=0 target_lat=51.51 target_lon=0.03 speed=1.4",
          "walker start_lat=0 start_lon=0 target_lat=0 target_lon=180"})
        slides << Slide{scenarioOf(words)};
    using enum Goal::Kind;
    const Goal through{.kind = Through, .point = {20, 6}};
    for (const char* words : {"projectile", "projectile height=2", "drag"}) {
        for (const char* unknown : {"angle", "speed", "gravity"})
            for (const Goal& goal :
                 {Goal{Result, "range", 30}, Goal{Result, "flight_time", 2.5}, Goal{Result, "apex_height", 8}, through})
                slides << problemSlide(words, {unknown}, {goal});
        slides << problemSlide(words, {"angle"}, {{Maximum, "range"}})
               << problemSlide(words, {"speed", "angle"}, {{Result, "range", 30}, {Result, "flight_time", 2.5}})
               << problemSlide(words, {"height"}, {{Result, "flight_time", 3.5}});
    }
    for (const Lesson& lesson : readyLessons())
        slides << lesson.slides;
    return slides;
}

QList<Slide> presetsAndOthers() {
    QList<Slide> slides;
    Random random(12);
    for (const Model& model : models()) {
        for (const Preset& preset : model.display.presets)
            slides << Slide{defaultScenario(model).with(preset)};
        for (int i = 0; i < 40; ++i)
            slides << Slide{everydayScenario(model, random)};
    }
    slides.removeIf([](const Slide& slide) { return !solve(slide.scenario); });
    return slides;
}

/// What no teacher would write, in the symbols of a line.
QString untidyPart(const Line& line, const Format& format) {
    static const QRegularExpression untidy(
        R"([+−] 0(?![.,\d°])|(?<![\d.,])0 [+−×]|(?<![\d.,/])[01] ?[a-z×]|× [01](?![\d.,°/])|[+−] −|−−|/1(?![\d.,])|atan2|nan|inf)");
    for (const Expr& side : {line.left, line.right})
        if (const QString text = print(notate(side, format), Markup::Text); text.contains(untidy))
            return text;
    return {};
}

QString readingFault(const ViewModel& viewModel) {
    int numbered = 0;
    for (const Step& step : viewModel.working.steps)
        for (const Line& line : step.shownLines()) {
            const QString reason = reasonOf(line, viewModel.format);
            const QString where = step.title + ": " + print(notate(line.left, viewModel.format), Markup::Text) + ": ";
            if (const QString part = untidyPart(line, viewModel.format); !part.isEmpty())
                return where + "untidy: " + part;
            if (reason.contains(u'%') || (reason.isEmpty() && step.shownLines().size() > 1))
                return where + "no reason";
            if (std::ranges::any_of(line.cited, [&](int number) { return number < 1 || number > numbered; }))
                return where + "cites no earlier line: " + reason;
            numbered = std::max(numbered, line.number);
        }
    return {};
}

/// Whether the two agree to the last of three figures, or both are nothing beside `scale`.
bool readAlike(Value reached, Value printed, double scale) {
    return std::ranges::all_of(std::array{&Vec3::x, &Vec3::y, &Vec3::z}, [&](double Vec3::* part) {
        const double wanted = printed.parts.*part;
        const double lastFigure =
            wanted == 0 ? 0 : std::pow(10.0, std::floor(std::log10(std::abs(wanted)) + 1e-12) - 2);
        return std::abs(reached.parts.*part - wanted) <= std::max(0.5001 * lastFigure, wanted == 0 ? 1e-3 * scale : 0);
    });
}

double largestNumberIn(const Notation& notation) {
    double largest = notation.kind == Notation::Kind::Number ? notation.text.toDouble() : 0;
    for (const Notation& part : notation.parts)
        largest = std::max(largest, largestNumberIn(part));
    return largest;
}

/// The result without the carried figures before it.
Notation roundedPartOf(Notation result) {
    const auto sign = std::ranges::find(result.parts, QString("≈"), &Notation::text);
    if (sign != result.parts.end())
        result.parts.erase(result.parts.begin(), sign + 1);
    return result;
}

/// Counts the equations that it could key in.
QString calculatorFault(const ViewModel& viewModel, int& keyed) {
    for (const Step& step : viewModel.working.steps)
        for (const Line& line : step.shownLines())
            for (const Equation& equation : equationsOf(line, viewModel.format)) {
                if (!equation.endsInResult)
                    continue;
                const Unit unit = line.left->quantity.unit;
                const Value value = resultOf(line);
                const bool large = value.size == 1 && viewModel.format.unitFor(value.number(), unit).large;
                const size_t result = equation.rights.size() - (large ? 2 : 1);
                const double scale = unit == Unit::Degree ? 180 / kPi : 1;
                const auto shown = [scale](Value each) { return Value{each.parts * scale, each.size}; };
                for (size_t i = 0; i < result; ++i) {
                    const std::optional<Value> reached = keyIn(equation.rights[i]);
                    keyed += reached ? 1 : 0;
                    if (reached && !readAlike(shown(*reached), shown(*keyIn(roundedPartOf(equation.rights[result]))),
                                              squared(largestNumberIn(equation.rights[i]))))
                        return print(equation, Markup::Text) + " gives " + exactNumber(shown(*reached).number());
                }
            }
    return {};
}

Expr randomFormula(Random& random, int depth) {
    if (depth == 0 || random.below(5) == 0)
        return random.below(3) == 0 ? known("p", Unit::None, Hue::Ink, 1.7)
                                    : Expr(std::array{0.0, 1.0, -1.0, 2.0}[random.below(4)]);
    const Expr a = randomFormula(random, depth - 1);
    const Expr b = randomFormula(random, depth - 1);
    return std::array{a + b, a - b, a * b, a / b, -a, square(a), root(a), sine(a), a * b}[random.below(9)];
}

bool isDefined(const Expr& expr) {
    return std::isfinite(expr.number()) && std::ranges::all_of(expr->operands, isDefined);
}

QString textOf(const QString& words, const WorkingStyle& style = {.full = true}, const QString& result = {}) {
    ViewModel viewModel = viewModelIn(style, {scenarioOf(words)});
    focusWorking(viewModel, {.result = result});
    return print(viewModel.working.steps, viewModel.format, viewModel.moment(1), Markup::Text);
}

} // namespace

class AlgebraTest : public QObject {
    Q_OBJECT

private slots:
    void everyLineHoldsAndSaysWhy_data() {
        QTest::addColumn<int>("choices");
        for (int choices = 0; choices < 4; ++choices)
            QTest::addRow("%s %s", qPrintable(methodNames()[choices % 2]), qPrintable(lettersNames()[choices / 2]))
                << choices;
    }

    void everyLineHoldsAndSaysWhy() {
        QFETCH(const int, choices);
        const WorkingStyle style{.method = static_cast<WorkingStyle::Method>(choices % 2),
                                 .letters = static_cast<WorkingStyle::Letters>(choices / 2),
                                 .full = true,
                                 .parabola = choices == 1};
        QStringList faults;
        for (const Slide& slide : textbookCases() + presetsAndOthers()) {
            if (slide.model().isGraph())
                continue;
            const ViewModel viewModel = withDerivation(viewModelIn(style, slide));
            if (const QString fault =
                    derivationFault(viewModel.working.steps, viewModel.working.run->motion) + readingFault(viewModel);
                !fault.isEmpty())
                faults << describe(viewModel.working.run->scenario) + ": " + fault;
        }
        for (const QString& fault : faults)
            qWarning("%s", qPrintable(fault));
        QVERIFY(faults.isEmpty());
    }

    void aCalculatorReachesEachPrintedResult() {
        int keyed = 0;
        QStringList faults;
        for (const Slide& slide : textbookCases() + presetsAndOthers())
            for (const bool other : {false, true}) {
                const Format format{.system = other ? UnitSystem::Feet : UnitSystem::Metric,
                                    .style = {.exact = other, .full = true}};
                if (const QString fault =
                        calculatorFault(withDerivation(filterSlideAfter(
                                            slide, *solveSlide(Effort::AllButTheFit, slide, format), format)),
                                        keyed);
                    !fault.isEmpty())
                    faults << describe(slide.scenario) + ": " + fault;
            }
        for (const QString& fault : faults)
            qWarning("%s", qPrintable(fault));
        QVERIFY(faults.isEmpty());
        QVERIFY(keyed > 5000);
    }

    void aValueFirstAppearsWithTheFiguresThatLaterLinesUse() {
        const auto text = [](const char* words, Markup markup = Markup::Text) {
            const ViewModel viewModel = viewModelOf(Slide{scenarioOf(words)});
            return print(viewModel.working.steps, viewModel.format, {}, markup);
        };
        // 20 cos 45° = 14.14213…, and 2 × 14.14213…/9.81 = 2.88321….
        for (const char* line : {"20 cos 45° = 14.142 ≈ 14.1 m/s", "= 2.8832 ≈ 2.88 s", "14.142 × 2.8832 = 40.8 m"})
            CHECK_MENTIONS(text("projectile"), line);
        CHECK_MENTIONS(text("projectile angle=30"), "20 sin 30° = 10.0 m/s");
        CHECK_MENTIONS(text("projectile", Markup::Latex), "14.142 \\approx 14.1");
    }

    void aCalculatorReachesEachReading() {
        int keyed = 0;
        Random random(5);
        for (const Slide& slide : presetsAndOthers()) {
            const ViewModel viewModel = viewModelIn({}, slide);
            for (const Line& line : viewModel.working.equations) {
                const Moment moment = viewModel.moment(random.between(0, viewModel.working.run->motion.duration));
                const Notation numbers = equationsOf(line, viewModel.format)[0].rights.back();
                const Equation reading = readingOf(line, viewModel.format, moment);
                const std::optional<Value> reached =
                    keyIn(numbers, keyIn(reading.left.parts.back().parts[0])->number());
                if (!reached ||
                    viewModel.format.unitFor(line.left.evaluate(moment).number(), line.left->quantity.unit).large)
                    continue;
                ++keyed;
                // A value that passes through zero is confirmed to the last figure of its own range.
                Interval range;
                for (int i = 0; i <= 50; ++i)
                    range.include(
                        std::abs(line.left.evaluate(viewModel.moment(viewModel.playback.duration * i / 50)).number()));
                QVERIFY2(std::abs(reached->number() - keyIn(reading.rights[0])->number()) <= 0.01 * range.high + 1e-12,
                         qPrintable(print(numbers, Markup::Text) + " and " + print(reading, Markup::Text)));
            }
        }
        QVERIFY(keyed > 200);
    }

    void tidyingKeepsTheValueAndLeavesNothingToTidy() {
        Random random(3);
        for (int i = 0; i < 4000; ++i) {
            const Expr formula = randomFormula(random, 4);
            if (!isDefined(formula))
                continue;
            const Expr tidied = tidy(formula);
            CHECK_NEAR(tidied.number(), formula.number(), 1e-9);
            QVERIFY2(isWrittenAlike(tidy(tidied), tidied), qPrintable(print(notate(tidied, {}), Markup::Text)));
        }
    }

    void eachCaseReadsAsItsOwnSection() {
        const QString level = textOf("projectile angle=0 height=10");
        CHECK_MENTIONS(level, "Launched horizontally");
        CHECK_MENTIONS(level, "T = √(2y₀/g)");
        QVERIFY(!level.contains("cos") && !level.contains("formula, with coefficients"));
        const QString dropped = textOf("projectile speed=0 height=20");
        CHECK_MENTIONS(dropped, "Dropped from rest");
        QVERIFY2(!dropped.contains(QRegularExpression(R"(\bx\b|Range)")), qPrintable(dropped));
        CHECK_MENTIONS(textOf("projectile"), "y = a x² + b x = −0.024525x² + x");
        CHECK_MENTIONS(textOf("projectile angle=30", {.exact = true}), "10√3");
        CHECK_MENTIONS(textOf("projectile", {.letters = WorkingStyle::Letters::Suvat}), "u cos α");
        CHECK_MENTIONS(textOf("projectile", {.method = WorkingStyle::Method::Calculus, .full = true}), "∫");
        CHECK_MENTIONS(textOf("drag"), "Euler's method");

        const Format feet{.system = UnitSystem::Feet};
        const Slide fall{scenarioOf("projectile speed=0 height=100ft gravity=32ft/s2")};
        const ViewModel viewModel = filterSlideAfter(fall, *solveSlide(Effort::All, fall, feet), feet);
        CHECK_MENTIONS(print(viewModel.working.steps, feet, viewModel.moment(1), Markup::Text), "100 − 16t²");
    }

    void aResultHasOnlyTheStepsThatLeadToIt() {
        const QString range = textOf("projectile", {.full = true}, "range");
        for (const char* move : {"Take out the common factor T", "Divide both sides by ½ g", "Double-angle formula",
                                 "a maximum at θ = 45°"})
            CHECK_MENTIONS(range, move);
        QVERIFY(!range.contains("Highest point") && !range.contains("Velocity at impact") &&
                !range.contains("Equation of the trajectory"));
        for (const Model& model : models())
            for (const Quantity& result : model.results) {
                ViewModel viewModel = viewModelIn({.full = true}, {defaultScenario(model)});
                focusWorking(viewModel, {.result = result.id});
                QVERIFY2(std::ranges::count(viewModel.working.steps.back().lines, result.id,
                                            [](const Line& line) { return line.left->quantity.id; }) > 0 ||
                             !viewModel.answers.run->result(result.id),
                         qPrintable(model.id + u' ' + result.id));
                QCOMPARE(readingFault(viewModel), QString());
            }
    }

    void changesAreMarkedAndCancelledFactorsStruck() {
        ViewModel viewModel = viewModelIn({.full = true}, {scenarioOf("projectile")});
        focusWorking(viewModel, {.result = "range"});
        const QString latex = print(viewModel.working.steps, {}, viewModel.moment(1), Markup::Latex);
        CHECK_MENTIONS(latex, R"(\cancel{m})");
        CHECK_MENTIONS(latex, R"(\underline{\sin 2 \theta})");
    }

    void theParabolaHasThreeFormsAndTheirMarks() {
        // y = −x²/20 + x + 15 = −(x − 10)²/20 + 20 = −(x + 10)(x − 30)/20
        const QString words = "projectile gravity=10 height=15 speed=14.142135623730951";
        const QString text = textOf(words, {.parabola = true});
        for (const char* form : {"−0.05x² + x + 15", "−0.05 (x − 10)² + 20", "−0.05 (x + 10) (x − 30)"})
            CHECK_MENTIONS(text, form);
        const ViewModel viewModel = viewModelIn({.parabola = true}, {scenarioOf(words)});
        for (const Vec3 place : {Vec3{10, 20}, Vec3{-10, 0}, Vec3{30, 0}})
            QVERIFY(std::ranges::any_of(viewModel.stage.scene.marks, [&](const Mark& mark) {
                return mark.weight == Weight::Bold && length(mark.points.at(0) - place) < 1e-9;
            }));
    }

    void largeValuesHaveFittingUnits() {
        QCOMPARE(Format{}.fitted(5.57e6, Unit::Metre), "5,570 km");
        QCOMPARE(Format{.digits = 2}.fitted(22'300, Unit::Second), "6.2 h");
        QCOMPARE(Format{.decimalPoint = u','}.fitted(-5.57e6, Unit::Metre).simplified(), "−5 570 km");
        QCOMPARE(Format{}.fitted(999, Unit::Metre), "999 m");
    }

    void oneQuantityIsRoundedOnce() {
        // Two ways to 1.625 that differ in the last bit.
        QCOMPARE(Format{}.number(std::nextafter(1.625, 0)), "1.63");
        QCOMPARE(Format{}.number(std::nextafter(1.625, 2)), "1.63");
        QCOMPARE(Format{}.number(1.6249999), "1.62");
    }

    void mathMlIsWellFormed() {
        for (const Slide& slide : textbookCases()) {
            const ViewModel viewModel = viewModelIn({.method = WorkingStyle::Method::Calculus, .full = true}, slide);
            QXmlStreamReader reader(
                print(viewModel.working.steps, viewModel.format, viewModel.moment(1), Markup::MathMl));
            QVERIFY(reader.readNextStartElement());
            QCOMPARE(reader.namespaceUri(), u"http://www.w3.org/1998/Math/MathML");
            reader.skipCurrentElement();
            QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        }
    }
};

static const bool algebraAdded = addSuite<AlgebraTest>("algebra");

} // namespace arcwise

#include "algebra_test.moc"
