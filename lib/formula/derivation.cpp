#include "formula/derivation.h"

#include "formula/tidy.h"

#include <QSet>

#include <algorithm>

namespace arcwise {

namespace {

constexpr QChar kCitationMark = u'#';

void forEachCitation(const Line& line, const std::function<void(const QString& key)>& visit) {
    for (const Expr& part : line.reason.parts)
        if (isCitation(part))
            visit(part->quantity.id.mid(1));
}

const std::vector<Line>& everyLine(const Step& step) {
    return step.algebra.empty() ? step.lines : step.algebra;
}

bool gives(const Step& step, const QString& key) {
    return std::ranges::count(step.lines, key, &Line::key) > 0;
}

void markCarriedValues(Derivation& derivation) {
    QSet<QString> substituted;
    const auto note = [&](const Expr& symbol) { substituted << symbol->quantity.id; };
    for (auto step = derivation.rbegin(); step != derivation.rend(); ++step) {
        for (const Line& line : step->lines) {
            if (line.kind == Line::Kind::Identity)
                forEachSymbol(line.left, note);
            if (line.kind == Line::Kind::Identity || line.kind == Line::Kind::Definition)
                forEachSymbol(line.right, note);
        }
        for (std::vector<Line>* lines : {&step->lines, &step->algebra})
            for (Line& line : *lines)
                line.isCarried = !line.restates && substituted.contains(line.left->quantity.id);
    }
}

} // namespace

Expr citation(const QString& key) {
    return symbol({kCitationMark + key, "", Unit::None, ""}, 0.0);
}

bool isCitation(const Expr& part) {
    return part->quantity.id.startsWith(kCitationMark);
}

int lineCount(const Derivation& derivation) {
    int count = 0;
    for (const Step& step : derivation)
        count += 1 + static_cast<int>(step.shownLines().size());
    return count;
}

Derivation firstLines(const Derivation& derivation, int count) {
    Derivation shown;
    for (const Step& step : derivation) {
        if (count-- <= 0)
            break;
        Step& part = shown.emplace_back(step);
        const std::vector<Line>& lines = step.shownLines();
        if (count < std::ssize(lines)) {
            // Neither the brief nor the full form may contain a line that is still hidden.
            part.lines.assign(lines.begin(), lines.begin() + count);
            part.algebra = step.open && !step.isSolution ? part.lines : std::vector<Line>{};
            if (step.diagramAnswers)
                part.diagram = {};
        }
        const QString latest = part.lines.empty() ? QString() : part.lines.back().key;
        std::erase_if(part.pictures,
                      [&](const StepPicture& each) { return !each.line.isEmpty() && each.line != latest; });
        count -= static_cast<int>(lines.size());
    }
    return shown;
}

void numberEquations(Derivation& derivation) {
    QSet<QString> cited;
    for (const Step& step : derivation)
        for (const Line& line : step.algebra)
            if (step.open)
                forEachCitation(line, [&](const QString& key) { cited << key; });
    QHash<QString, int> numbers;
    for (Step& step : derivation) {
        // Only the first line with a given key is numbered, in both the brief and the full form.
        const qsizetype earlier = numbers.size();
        for (const Line& line : step.lines)
            if (cited.contains(line.key) && !numbers.contains(line.key))
                numbers.insert(line.key, static_cast<int>(numbers.size()) + 1);
        for (std::vector<Line>* lines : {&step.lines, &step.algebra}) {
            qsizetype latest = earlier;
            for (Line& line : *lines) {
                line.number = numbers.value(line.key) > latest ? numbers[line.key] : 0;
                latest = std::max<qsizetype>(latest, line.number);
                line.cited.clear();
                forEachCitation(line, [&](const QString& key) { line.cited << numbers.value(key); });
            }
        }
    }
}

Derivation atDetail(Derivation derivation, bool full) {
    std::erase_if(derivation, [full](const Step& step) { return step.extra && !full; });
    for (Step& step : derivation)
        step.open = full || step.isSolution;
    markCarriedValues(derivation);
    numberEquations(derivation);
    return derivation;
}

Derivation stepsTowards(const Derivation& derivation, const QString& result) {
    std::vector<bool> needed(derivation.size());
    const auto need = [&](const QString& key, size_t before) {
        const auto end = derivation.begin() + static_cast<std::ptrdiff_t>(before);
        if (const auto source =
                std::find_if(derivation.begin(), end, [&](const Step& step) { return gives(step, key); });
            source != end && !key.isEmpty())
            needed[source - derivation.begin()] = true;
    };
    need(result, derivation.size());
    for (size_t i = derivation.size(); i-- > 0;) {
        if (!needed[i])
            continue;
        for (const Line& line : everyLine(derivation[i])) {
            forEachCitation(line, [&](const QString& key) { need(key, i); });
            for (const Expr& side : {line.left, line.right})
                forEachSymbol(side, [&](const Expr& symbol) {
                    if (!gives(derivation[i], symbol->quantity.id))
                        need(symbol->quantity.id, i);
                });
        }
        for (const QString& key : derivation[i].restsOn)
            need(key, i);
    }
    Derivation steps;
    for (size_t i = 0; i < derivation.size(); ++i)
        if (needed[i])
            steps.emplace_back(derivation[i]).extra = false;
    numberEquations(steps);
    return steps;
}

Line withChangesMarked(const std::vector<Line>& lines, size_t index) {
    Line line = lines.at(index);
    if (!line.follows || index == 0 || contains(line.left, Op::Struck) || contains(line.right, Op::Struck))
        return line;
    const Line& before = lines[index - 1];
    const auto changes = [](const Expr& side, const Expr& same, const Expr& other) {
        return isWrittenAlike(side, other) ? side : markChanges(side, same);
    };
    // A symbol that is being defined keeps its own node, which carries its unit.
    const Expr left = line.kind == Line::Kind::Law ? changes(line.left, before.left, before.right) : line.left;
    const Expr right = changes(line.right, before.right, before.left);
    // Highlighting the whole line would not show what changed.
    if (left->op == Op::Marked && right->op == Op::Marked)
        return line;
    line.left = left;
    line.right = right;
    return line;
}

Expr known(const QString& symbol, Unit unit, Hue hue, double value) {
    return arcwise::symbol({symbol, symbol, unit, "", hue}, value);
}

} // namespace arcwise
