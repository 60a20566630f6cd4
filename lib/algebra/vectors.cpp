#include "algebra/vectors.h"

#include "algebra/amount.h"
#include "algebra/arithmetic.h"
#include "algebra/tokens.h"
#include "base/tr.h"
#include "formula/tidy.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

Quantity unitVectorQuantity(qsizetype axis) {
    const QString letter = QStringView(u"ijk")[axis];
    return {u'*' + letter, u'*' + letter, Unit::None, {}};
}

/// The positions of the brackets and the separators of a list such as (3, 5). Empty if the text is no such list.
QList<int> listMarks(const QString& text, const std::optional<Format>& format) {
    // Where the comma is the decimal mark, it separates only if a space follows.
    static const QRegularExpression decimalCommas(R"(\d,\d.*(?:, |[ij]\b)|, .*\d,\d)");
    const bool hasDecimalCommas = (format && format->decimalPoint == u',') || text.contains(decimalCommas);
    const QChar separator = text.contains(u';') ? u';' : text.count(u'|') == 1 ? u'|' : u',';
    const auto separates = [&](int i) {
        return text[i] == separator && (separator != u',' || !hasDecimalCommas || text.mid(i + 1, 1) == u' ');
    };
    QList<int> marks;
    int depth = 0;
    for (int i = 0; i < text.size(); ++i) {
        const bool opens = QStringView(u"([").contains(text[i]);
        const bool closes = QStringView(u")]").contains(text[i]);
        if (depth == 0 && !text[i].isSpace() && text[i] != u'ᵀ' && (!opens || !marks.isEmpty()))
            return {};
        depth += opens ? 1 : closes ? -1 : 0;
        if ((opens && depth == 1) || (closes && depth == 0) || (depth == 1 && separates(i)))
            marks << i;
    }
    return depth == 0 && marks.size() > 2 ? marks : QList<int>{};
}

bool hasUnitVector(const Expr& expr) {
    return isUnitVector(expr) || std::ranges::any_of(expr->operands, hasUnitVector);
}

} // namespace

Expected<Expr> readVectorFormula(const QString& text, Vocabulary vocabulary, int dimensions) {
    const QList<int> marks = listMarks(text, vocabulary.format);
    if (marks.size() - 1 > dimensions)
        return mistakeAt(marks[dimensions], Tr::tr("This vector has too many components."));
    if (marks.isEmpty()) {
        for (qsizetype axis = 0; axis < dimensions; ++axis)
            vocabulary.names.insert(vocabulary.names.begin(),
                                    {unitVectorQuantity(axis).id.mid(1), unitVectorQuantity(axis)});
        return readFormula(text, vocabulary);
    }
    std::optional<Expr> sum;
    for (qsizetype axis = 0; axis + 1 < marks.size(); ++axis) {
        const Expected<Expr> component =
            readFormula(text.mid(marks[axis] + 1, marks[axis + 1] - marks[axis] - 1), vocabulary);
        if (!component)
            return mistakeAt(marks[axis] + 1 + component.problem().place, component.problem().message);
        const Expr term = *component * symbol(unitVectorQuantity(axis), 0.0);
        sum = sum ? *sum + term : term;
    }
    return sum.value_or(0);
}

bool isUnitVector(const Expr& expr) {
    return expr->op == Op::Symbol && expr->quantity.id.startsWith(u'*');
}

std::optional<std::array<Expr, 3>> componentsOf(const Expr& formula) {
    std::array<Expr, 3> components{0, 0, 0};
    if (isUnitVector(formula)) {
        components.at(formula->quantity.id[1].unicode() - u'i') = 1;
        return components;
    }
    const bool isSum = formula->op == Op::Add || formula->op == Op::Subtract || formula->op == Op::Negate;
    const auto vectors = std::ranges::count_if(formula->operands, hasUnitVector);
    const bool isScaled = vectors == 1 && (formula->op == Op::Multiply ||
                                           (formula->op == Op::Divide && hasUnitVector(formula->operands[0])));
    if (!isScaled && !(isSum && vectors == std::ssize(formula->operands)))
        return {};
    std::vector<std::array<Expr, 3>> operands;
    for (const Expr& operand : formula->operands) {
        const auto parts = hasUnitVector(operand) ? componentsOf(operand) : std::array{operand, operand, operand};
        if (!parts)
            return {};
        operands.push_back(*parts);
    }
    for (size_t axis = 0; axis < components.size(); ++axis)
        components.at(axis) = tidy(operands.size() == 1 ? formula.with({operands[0].at(axis)})
                                                        : formula.with({operands[0].at(axis), operands[1].at(axis)}));
    return components;
}

Expected<Vec3> parseVector(const QString& text, Unit unit, const std::optional<Format>& format) {
    const std::vector<qsizetype> starts = unitStarts(text, unit);
    const qsizetype end = starts.empty() ? text.size() : starts.front();
    const double size = starts.empty() ? unitSize(unit, format.value_or(Format{}).system)
                                       : typedUnitSize(text.mid(end), unit).value_or(1);
    const Expected<Expr> formula = readVectorFormula(text.left(end), {.format = format}, 2);
    const auto components = formula ? componentsOf(withDegreesMarked(*formula)) : std::nullopt;
    if (!components)
        return invalid(Tr::tr("“%1” is not a vector. Write it as 3i + 5j, or as (3; 5)").arg(text.left(40)));
    const Vec3 vector = Vec3{(*components)[0].number(), (*components)[1].number()} * size;
    if (!isFinite(vector))
        return invalid(Tr::tr("“%1” has no finite value").arg(text.left(40)));
    return vector;
}

QString vectorText(Vec3 vector, Unit unit, const Format& format, int figures) {
    const auto number = [&](double value) { return format.trimmed(format.shown(value, unit), figures); };
    if (format.style.letters == WorkingStyle::Letters::Columns)
        return u'(' + number(vector.x) + (format.decimalPoint == u',' ? "; " : ", ") + number(vector.y) + u')';
    return number(vector.x) + (vector.y < 0 ? "i − " : "i + ") + number(std::abs(vector.y)) + u'j';
}

} // namespace arcwise
