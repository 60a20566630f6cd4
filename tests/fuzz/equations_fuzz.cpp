// For libFuzzer: any text, as equations, as a claim and as a value. `scripts/fuzz` runs it.
#include "analysis/claim.h"
#include "analysis/sampling.h"
#include "core/parse_value.h"
#include "formula/printers.h"
#include "models/registry.h"
#include "models/typed.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    using namespace arcwise;
    const QString text = QString::fromUtf8(data, static_cast<qsizetype>(size));
    (void)parseValue(text, Unit::Degree);
    static const Run thrown = *solve(defaultScenario(models().front()));
    if (const Expected<Sides> claim = readClaim(text, thrown.model()))
        (void)judge(*claim, thrown);
    const QStringList lines = text.split(u'\n');
    for (const Sides& sides : readEquations(lines))
        print(notate(sides.right, {}), Markup::Latex);
    const Expected<Scenario> scenario =
        typedScenario({lines}, {{"duration", 2}, {"ground", static_cast<double>(size % 2)}});
    if (const Expected<Run> run = scenario ? solve(*scenario) : scenario.problem()) {
        print(atDetail(run->model().derive(*run), true), {}, {&run->motion, 1}, Markup::Text);
        sampleMotion(run->motion);
    }
    return 0;
}
