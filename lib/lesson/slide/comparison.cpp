#include "lesson/slide/comparison.h"

#include "algebra/amount.h"
#include "algebra/phrasing.h"
#include "base/tr.h"
#include "model/bodies.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

QString typedUnitOf(const QString& item, Unit unit) {
    const QString entry = plainEntry(item, unit);
    const std::vector<qsizetype> starts = unitStarts(entry, unit);
    return starts.empty() ? QString() : entry.mid(starts.front());
}

/// A calculated angle, such as π/6, already implies its unit.
bool lacksUnit(const QString& item, Unit unit, const std::optional<Format>& format) {
    const Expected<Amount> amount = readAmount(plainEntry(item, unit), unit, format);
    return amount && amount->unit.isEmpty() && !(unit == Unit::Degree && amount->calculation);
}

} // namespace

QStringList splitValueList(const QString& text, Unit unit, const Format& format) {
    // A comma inside brackets separates a function's arguments.
    static const QRegularExpression semicolon("[;；、]");
    static const QRegularExpression spacedComma(R"((?:,\s+|，)(?![^()]*\)))");
    static const QRegularExpression comma(R"(,(?![^()]*\)))");
    const auto splitAt = [&](const QRegularExpression& separator) {
        QStringList items = text.split(separator);
        items.removeIf([](const QString& item) { return item.trimmed().isEmpty(); });
        return items.size() > 1 ? items : QStringList{text};
    };
    if (text.contains(semicolon))
        return splitAt(semicolon);
    if (text.contains(spacedComma))
        return splitAt(spacedComma);
    // One comma with no space is a decimal mark, or else an ambiguity that the reader reports.
    return text.count(comma) > 1 && !parseValue(text, unit, format) ? splitAt(comma) : QStringList{text};
}

Expected<QList<double>> readValueList(const QStringList& items, const Parameter& parameter,
                                      const std::optional<Format>& format) {
    if (items.size() > kMostPins + 1)
        return invalid(Tr::tr("At most %1 values can be compared.").arg(kMostPins + 1));
    const QString sharedUnit = parameter.choices.empty() ? typedUnitOf(items.last(), parameter.unit) : QString();
    QList<double> values;
    for (const QString& item : items) {
        const bool shares = !sharedUnit.isEmpty() && lacksUnit(item, parameter.unit, format);
        const Expected<double> value =
            parameter.read(item.trimmed() + (shares ? u' ' + sharedUnit : QString()), format);
        if (!value)
            return value.problem();
        if (!values.contains(*value))
            values << *value;
    }
    return values;
}

Failure compareValues(Slide& slide, const QString& parameter, const QList<double>& values) {
    if (!slide.unknowns().isEmpty())
        return unmet(Tr::tr("Values cannot be compared while the slide solves for an unknown."));
    QList<Pin> pins = slide.pins;
    pins.removeIf([](const Pin& pin) { return !pin.varies.isEmpty(); });
    if (pins.size() + values.size() - 1 > kMostPins)
        return unmet(Tr::tr("A slide can have at most %1 pinned runs. Unpin some first.").arg(kMostPins));
    // An alias changes several parameters, so each run starts from the same values.
    const Scenario base = slide.scenario;
    slide.scenario = base.with(parameter, values.first());
    for (const double value : values.mid(1))
        pins << Pin{.scenario = base.with(parameter, value), .varies = parameter};
    slide.pins = pins;
    slide.ownRun.label.clear();
    return {};
}

void updateComparedRuns(Slide& slide) {
    // Their values would give the unknown away.
    if (!slide.unknowns().isEmpty())
        slide.pins.removeIf([](const Pin& pin) { return !pin.varies.isEmpty(); });
    for (Pin& pin : slide.pins) {
        const Parameter* varied = pin.varies.isEmpty() ? nullptr : slide.model().settable(pin.varies);
        if (!varied)
            continue;
        // Reading an alias back leaves rounding error, which must not build up.
        const double value = pin.scenario.value(pin.varies);
        const bool isAlias = indexOf(slide.model().aliases, pin.varies) >= 0;
        pin.scenario =
            slide.scenario.with(pin.varies, varied->domain.clamp(isAlias ? roundedToFigures(value, 12) : value));
    }
}

QList<Hue> pinHues(const Slide& slide) {
    QList<Hue> used{slide.ownRun.style.hue.value_or(Hue::Ink)};
    for (const Pin& pin : slide.pins)
        if (pin.style.hue)
            used << *pin.style.hue;
    // The first colours are reserved for additional bodies, so they come last.
    QList<Hue> palette;
    for (int i = kMostBodies - 1; !palette.contains(runHue(i)); ++i)
        palette << runHue(i);
    QList<Hue> hues;
    for (const Pin& pin : slide.pins) {
        if (!pin.style.hue)
            used << std::ranges::min(palette, {}, [&](Hue hue) { return used.count(hue); });
        hues << pin.style.hue.value_or(used.last());
    }
    return hues;
}

void unpin(Slide& slide, qsizetype index) {
    const QList<Hue> hues = pinHues(slide);
    for (qsizetype later = index + 1; later < slide.pins.size(); ++later)
        slide.pins[later].style.hue = hues[later];
    slide.pins.removeAt(index);
}

} // namespace arcwise
