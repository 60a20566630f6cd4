#include "lesson/diagram/annotation_labels.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

Phrase valuePhrase(const QString& text) {
    return {.formula = Notation{.parts = {{Notation::Kind::Unit, text}}}};
}

Phrase symbolPhrase(const QString& symbol) {
    return {.formula = Notation{.parts = {notateSymbol(symbol, Hue::Ink)}}};
}

} // namespace

std::vector<Phrase> LabelWriter::name(const QString& text) const {
    static const QRegularExpression symbolLike(R"(^[A-Za-zα-ωΔ]′?(?:_[A-Za-z0-9]{1,4})?$)");
    if (symbolLike.match(text.trimmed()).hasMatch())
        return {symbolPhrase(text.trimmed())};
    return labeller.words(text);
}

Caption LabelWriter::label(LabelStyle style, const QString& own, const LabelledValue& quantity) const {
    if (style == LabelStyle::Nothing)
        return {};
    if (style == LabelStyle::QuestionMark && own.trimmed().isEmpty())
        return captionOf({valuePhrase("?")});
    // Beside its arrow, a value alone is a magnitude.
    if (style == LabelStyle::Value)
        return captionOf({valuePhrase(labeller.value(std::abs(quantity.value), quantity.unit, quantity.givens))});
    std::vector<Phrase> words =
        own.trimmed().isEmpty() ? std::vector{symbolPhrase(format.letter(quantity.symbol))} : name(own);
    if (style == LabelStyle::Both)
        words.push_back(valuePhrase(" = " + labeller.value(quantity.value, quantity.unit, quantity.givens)));
    if (style == LabelStyle::QuestionMark)
        words.push_back(valuePhrase(" = ?"));
    return captionOf(words);
}

Caption LabelWriter::point(const Annotation& item, Vec3 position, const Model& model) const {
    if (item.label == LabelStyle::Nothing)
        return {};
    std::vector<Phrase> words = item.label == LabelStyle::Value ? std::vector<Phrase>{} : name(item.text);
    if (item.label == LabelStyle::Symbol)
        return captionOf(words);
    const auto coordinate = [&](double value, Role channel, Role start) {
        const MotionPlace& place = item.place;
        if (item.label == LabelStyle::QuestionMark)
            return QString("?");
        if (place.kind == MotionPlace::Kind::Where && place.channel == model.idOf(channel))
            return format.given(place.value, Unit::Metre);
        const bool isLaunch = place == MotionPlace{} && model.parameter(start);
        return labeller.value(value, Unit::Metre, isLaunch ? QStringList{model.idOf(start)} : QStringList{});
    };
    words.push_back(
        valuePhrase(QString(words.empty() ? "(%1%2 %3)" : " (%1%2 %3)")
                        .arg(coordinate(position.x, Role::X, Role::StartX), format.decimalPoint == u',' ? ";" : ",",
                             coordinate(position.y, Role::Y, Role::StartY))));
    return captionOf(words);
}

} // namespace arcwise
