#include "functions/sheet.h"

#include "base/tr.h"
#include "formula/tidy.h"

namespace arcwise::graphs {

void Sheet::beginStep(const QString& key, const QString& title) {
    m_key = key;
    m_steps.push_back({.title = title, .why = {}, .open = true, .isSolution = true});
}

void Sheet::add(Line line) {
    line.key = m_key + u'/' + QString::number(m_steps.back().lines.size() + 1);
    m_steps.back().lines.push_back(std::move(line));
}

void Sheet::write(std::vector<Relation> alternatives, const Reason& reason, Line::Purpose purpose) {
    const auto isSame = [](const Relation& a, const Relation& b) {
        return a.signs == b.signs && std::ranges::equal(a.sides, b.sides, isWrittenAlike);
    };
    std::vector<Line>& lines = m_steps.back().lines;
    if (!lines.empty() && std::ranges::equal(lines.back().relations, alternatives, isSame)) {
        lines.back().purpose = std::max(lines.back().purpose, purpose);
        return;
    }
    const std::vector<Expr> sides = alternatives.at(0).sides;
    add({.kind = Line::Kind::Written,
         .left = sides.front(),
         .right = sides.back(),
         .reason = reason,
         .relations = std::move(alternatives),
         .purpose = purpose});
}

void Sheet::remark(const Reason& words) {
    add({.kind = Line::Kind::Remark, .left = 0, .right = 0, .reason = words});
}

void Sheet::writeValues(const Expr& name, const std::vector<Exact>& values, const Reason& reason) {
    std::vector<Relation> exact;
    std::vector<Relation> decimal;
    bool needsDecimals = false;
    for (const Exact& value : values) {
        const bool isExact = isWrittenExactly(value);
        const bool isPlain = value.isRational() && isBrief(value);
        decimal.push_back({{name, isPlain ? number(value) : rounded(value.value(), 4)}, isPlain ? "=" : "≈"});
        exact.push_back(isExact ? Relation{{name, number(value)}} : decimal.back());
        needsDecimals = needsDecimals || (isExact && !isPlain);
    }
    write(exact, reason);
    if (needsDecimals)
        write(decimal, {Tr::tr("As decimals")});
}

Expr Sheet::coefficient(QChar letter, const Exact& value) const {
    const bool clashes = QStringList{"a", "b", "c"}.contains(variable->quantity.symbol);
    return letterFor(clashes ? letter.toUpper() : letter, value);
}

void Sheet::draw(const Scene& scene) {
    m_steps.back().pictures.push_back(
        {.channel = {}, .sceneAt = [scene](double) { return scene; }, .line = m_steps.back().lines.back().key});
}

Expr letterFor(const QString& symbol, const Exact& value) {
    return arcwise::symbol({u'=' + symbol, symbol, Unit::None, {}}, value.value());
}

Expr substituted(const Expr& formula, const Exact& x, const Spelling& spelling) {
    return replaced(formula, spelling.variable, spelling.number(x));
}

Mark curveMark(const Curve& curve, Hue hue) {
    return {.shape = Shape::Line,
            .points = {Vec3{}},
            .hue = hue,
            .across = [formula = curve.formula, domain = curve.domain.interval()](const Box& visible) {
                Points points = curveOver(formula, {domain.clamp(visible.x.low), domain.clamp(visible.x.high)});
                // Far enough out of sight to keep the slope, and near enough to be clipped accurately.
                for (Vec3& point : points)
                    point.y = std::clamp(point.y, visible.y.at(-1e4), visible.y.at(1e4));
                return points;
            }};
}

} // namespace arcwise::graphs
