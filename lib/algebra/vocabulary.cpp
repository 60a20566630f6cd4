#include "algebra/vocabulary.h"

#include <QRegularExpression>

namespace arcwise {

void Vocabulary::add(const Quantity& quantity, const QString& argument) {
    // v_0 and v_x may be typed as v0 and vx, but vT is a product.
    static const QRegularExpression joinable(R"(_(?=\d|[xyz]\d*$))");
    for (const QString& spelling : {quantity.symbol, QString(quantity.symbol).remove(joinable), quantity.id})
        if (!spelling.isEmpty() && !find(spelling))
            names.push_back({spelling, quantity, argument});
}

const Vocabulary::Name* Vocabulary::find(const QString& spelling) const {
    const auto found = std::ranges::find(names, spelling, &Name::spelling);
    return found == names.end() ? nullptr : &*found;
}

const std::vector<std::pair<QChar, QString>>& greekLetters() {
    static const std::vector<std::pair<QChar, QString>> letters{
        {u'α', "alpha"}, {u'β', "beta"},  {u'γ', "gamma"}, {u'δ', "delta"},  {u'ε', "epsilon"},
        {u'η', "eta"},   {u'θ', "theta"}, {u'κ', "kappa"}, {u'λ', "lambda"}, {u'μ', "mu"},
        {u'ν', "nu"},    {u'π', "pi"},    {u'ρ', "rho"},   {u'σ', "sigma"},  {u'τ', "tau"},
        {u'φ', "phi"},   {u'ψ', "psi"},   {u'ω', "omega"}, {u'Δ', "Delta"},  {u'Ω', "Omega"}};
    return letters;
}

Quantity letterQuantity(const QString& letter, const QString& subscript) {
    QString id = letter;
    for (const auto& [greek, name] : greekLetters())
        if (letter == greek)
            id = name;
    const bool isAngle = letter.size() == 1 && QStringView(u"θαφ").contains(letter[0]);
    return {.id = id + (subscript.isEmpty() || subscript[0].isDigit() ? "" : "_") + subscript,
            .symbol = subscript.isEmpty() ? letter : letter + u'_' + subscript,
            .unit = isAngle ? Unit::Degree : Unit::None,
            .label = {}};
}

} // namespace arcwise
