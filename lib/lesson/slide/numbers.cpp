#include "lesson/slide/numbers.h"

namespace arcwise {
namespace {

QString givenName(qsizetype index) {
    return QString("given.%1").arg(index + 1);
}

} // namespace

Numbers numbersOn(const Slide& slide) {
    Numbers numbers;
    for (qsizetype run = 0; run <= slide.pins.size(); ++run) {
        const Scenario& scenario = run == 0 ? slide.scenario : slide.pins[run - 1].scenario;
        const QString prefix = run == 0 ? QString() : QString::number(run) + u'.';
        for (const QString& id : idsOf(scenario.model->parameters))
            numbers[prefix + id] = scenario.value(id);
        // Round components are far shorter to store than the speed and the angle that they give.
        for (const Alias& alias : scenario.model->aliases)
            if (slide.statesByAlias(alias)) {
                numbers[prefix + alias.id] = roundedToFigures(scenario.value(alias.id), 12);
                for (const QString& id : alias.standsFor)
                    numbers.remove(prefix + id);
            }
    }
    for (qsizetype i = 0; slide.part<Inverse>() && i < slide.part<Inverse>()->goals.size(); ++i)
        numbers[givenName(i)] = slide.part<Inverse>()->goals[i].value;
    return numbers;
}

Slide withNumbers(Slide slide, const Numbers& numbers) {
    const Numbers before = numbersOn(slide);
    for (const auto& [name, value] : numbers.asKeyValueRange()) {
        if (before.value(name, value) == value)
            continue;
        const QString owner = name.section(u'.', 0, 0);
        if (owner == name)
            slide.scenario = slide.scenario.with(name, value);
        else if (const int pin = owner.toInt(); pin > 0)
            slide.pins[pin - 1].scenario = slide.pins[pin - 1].scenario.with(name.section(u'.', 1), value);
        else
            slide.part<Inverse>()->goals[name.section(u'.', 1).toInt() - 1].value = value;
        // Axes that were locked for the old numbers may not suit the new ones.
        slide.display.framing.clear();
        slide.display.hasOtherNumbers = !slide.display.styles.isEmpty();
    }
    return slide;
}

void freezeNumbers(Slide& slide, const Numbers& own, const QList<Numbers>& sets) {
    for (const auto& [name, value] : own.asKeyValueRange()) {
        QList<double> values;
        for (const Numbers& set : sets)
            values << set[name];
        if (values.count(value) < values.size())
            slide.question.versions[name] = values;
    }
}

} // namespace arcwise
