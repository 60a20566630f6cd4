#include "support/pocket_calculator.h"

#include <map>

namespace arcwise {

namespace {

using Kind = Notation::Kind;

Value scalar(double number) {
    return {{number}};
}

Value times(Value a, Value b, const QString& sign) {
    if (a.size > 1 && b.size > 1)
        return sign == "×" ? Value{cross(a.parts, b.parts), 3} : scalar(dot(a.parts, b.parts));
    return a.size > 1 ? Value{a.parts * b.number(), a.size} : Value{b.parts * a.number(), b.size};
}

double applied(const QString& name, double x) {
    const std::map<QString, double> values{{"sin", std::sin(x)},     {"cos", std::cos(x)},     {"tan", std::tan(x)},
                                           {"arcsin", std::asin(x)}, {"arccos", std::acos(x)}, {"arctan", std::atan(x)},
                                           {"ln", std::log(x)}};
    return values.at(name);
}

struct Keys {
    const std::vector<Notation>& row;
    std::optional<double> t;
    size_t at = 0;

    bool next(Kind kind) const { return at < row.size() && row[at].kind == kind; }
    bool adds() const { return next(Kind::Operator) && (row[at].text == "+" || row[at].text == "−"); }
    Value inner(const Notation& item, size_t part = 0) const { return Keys{item.parts[part].parts, t}.list(); }

    /// The function's name, if this is one, squared or not.
    static QString functionIn(const Notation& item) {
        const Notation& base = item.kind == Kind::Power ? item.parts[0].parts[0] : item;
        return base.kind == Kind::Word && base.text != "e" ? base.text : QString();
    }

    Value atom(const Notation& item) const {
        switch (item.kind) {
        case Kind::Number:
            return scalar(QString(item.text).remove(u',').replace(u'−', u'-').toDouble());
        case Kind::Word:
            return scalar(std::numbers::e);
        case Kind::Symbol:
            return scalar(item.text == "π" ? kPi : (item.text == "t" ? t : std::nullopt).value());
        case Kind::Fraction:
            return times(inner(item), scalar(1 / inner(item, 1).number()), {});
        case Kind::Power:
            return scalar(std::pow(inner(item).number(), inner(item, 1).number()));
        case Kind::Radical:
            return scalar(std::sqrt(inner(item).number()));
        case Kind::Bars:
            return scalar(length(inner(item).parts));
        case Kind::Unit:
            return scalar(item.text == "°" ? kPi / 180 : 1);
        default:
            return inner(item);
        }
    }

    Value factor() {
        const Notation& item = row.at(at++);
        if (item.kind == Kind::Sign)
            return times(factor(), scalar(-1), {});
        const QString name = functionIn(item);
        if (name.isEmpty())
            return atom(item);
        double argument = factor().number();
        if (next(Kind::Unit) && row[at].text == "°")
            argument *= factor().number();
        const double value = applied(name, argument);
        return scalar(item.kind == Kind::Power ? value * value : value);
    }

    Value product() {
        Value value = factor();
        while (at < row.size() && !adds() && !next(Kind::Comma)) {
            const QString sign = next(Kind::Operator) ? row[at++].text : QString();
            value = times(value, factor(), sign);
        }
        return value;
    }

    Value sum() {
        Value value = product();
        while (adds()) {
            const double sign = row[at++].text == "+" ? 1 : -1;
            value.parts = value.parts + product().parts * sign;
        }
        return value;
    }

    Value list() {
        Value value = sum();
        while (next(Kind::Comma)) {
            ++at;
            (value.size++ == 1 ? value.parts.y : value.parts.z) = sum().number();
        }
        return value;
    }
};

} // namespace

std::optional<Value> keyIn(const Notation& printed, std::optional<double> t) {
    try {
        return Keys{printed.parts, t}.list();
    } catch (const std::bad_optional_access&) {
        return {};
    }
}

} // namespace arcwise
