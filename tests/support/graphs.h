// Graphs, typed as a teacher would type them.
#pragma once

#include "formula/printers.h"
#include "models/graph/graph_model.h"
#include "models/typed/typed_model.h"
#include "support/checks.h"

namespace arcwise {

inline Expected<Scenario> readGraphScenario(const QString& lines, const QMap<QString, double>& values = {}) {
    return typedScenario({.equations = lines.split(u'\n'), .kind = EquationSet::Kind::Graph}, values);
}

inline Slide graphSlide(const QString& lines, const QMap<QString, double>& values = {}) {
    const Expected<Scenario> scenario = readGraphScenario(lines, values);
    if (!scenario)
        throw std::runtime_error(scenario.problem().message.toStdString());
    return defaultSlide(*scenario);
}

inline Run graphRun(const QString& lines, const QMap<QString, double>& values = {}) {
    return *solve(graphSlide(lines, values).scenario);
}

/// A step's lines of mathematics, as plain text.
inline QStringList printedLinesOf(const Step& step) {
    QStringList lines;
    for (const Line& line : step.lines)
        for (const Equation& equation : equationsOf(line, {}))
            lines << print(equation, Markup::Text);
    return lines;
}

} // namespace arcwise
