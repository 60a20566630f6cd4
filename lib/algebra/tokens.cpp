#include "algebra/tokens.h"

#include "base/input_words.h"
#include "base/numeral.h"
#include "base/suggestions.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace arcwise {

namespace {

constexpr QStringView kFractions = u"½¼¾⅓⅔";
constexpr QStringView kSigns = u"+-*/^=()|°√";

/// The text with each sign normalised to one spelling, and each character's position in the original.
struct NormalisedText {
    QString text;
    QList<int> places;

    explicit NormalisedText(const QString& typed) {
        const auto isSuperscript = [&](qsizetype i) {
            return i >= 0 && i < typed.size() && withoutSuperscripts(typed.mid(i, 1)) != typed.mid(i, 1);
        };
        for (int i = 0; i < typed.size(); ++i) {
            const int place = i;
            QString part = typed.mid(i, typed[i].isHighSurrogate() ? 2 : 1);
            if (isSuperscript(i))
                part =
                    (isSuperscript(i - 1) ? "" : "^(") + withoutSuperscripts(part) + (isSuperscript(i + 1) ? "" : ")");
            else if (typed.mid(i, 2) == "**") {
                part = "^";
                ++i;
            } else {
                i += static_cast<int>(part.size()) - 1;
                part = normalisedCharacter(part);
            }
            text += part;
            places.insert(places.size(), part.size(), place);
        }
        places << static_cast<int>(typed.size());
    }

    static QString normalisedCharacter(const QString& character) {
        static const QHash<QString, QString> spellings{
            {"−", "-"}, {"–", "-"}, {"—", "-"},  {"·", "*"},     {"⋅", "*"},     {"∙", "*"},     {"×", "*"}, {"÷", "/"},
            {"∕", "/"}, {"º", "°"}, {"˚", "°"},  {"度", "°"},    {"ₓ", "_x"},    {"ᵧ", "_y"},    {"[", "("}, {"]", ")"},
            {"{", "("}, {"}", ")"}, {"。", "."}, {"\u200b", ""}, {"\u2061", ""}, {"\u2062", " "}};
        // NFKC normalises full-width signs, subscript digits and the italic letters of a pasted formula.
        return kFractions.contains(character[0])
                   ? character
                   : spellings.value(character, character.normalized(QString::NormalizationForm_KC));
    }
};

class FormulaTokenizer {
public:
    FormulaTokenizer(const QString& typed, const Vocabulary& vocabulary)
        : m_normalised(typed), m_vocabulary(vocabulary) {}

    Expected<std::vector<Token>> all() {
        std::vector<Token> tokens;
        while (true) {
            const qsizetype before = m_at;
            while (m_at < m_normalised.text.size() && m_normalised.text[m_at].isSpace())
                ++m_at;
            const qsizetype start = m_at;
            Expected<Token> token = next();
            if (!token)
                return mistakeAt(m_normalised.places[start], token.problem().message);
            token->place = m_normalised.places[start];
            token->afterSpace = start > before;
            if (tokens.emplace_back(*token).kind == Token::Kind::End)
                return tokens;
        }
    }

private:
    QStringView rest() const { return QStringView(m_normalised.text).mid(m_at); }
    QRegularExpressionMatch matchHere(const QRegularExpression& pattern) const {
        return pattern.match(m_normalised.text, m_at, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption);
    }

    Expected<Token> next() {
        if (rest().isEmpty())
            return Token{Token::Kind::End};
        const QChar first = rest()[0];
        if (kSigns.contains(first)) {
            ++m_at;
            return Token{Token::Kind::Sign, first};
        }
        if (const qsizetype which = kFractions.indexOf(first); which >= 0) {
            ++m_at;
            return Token{.kind = Token::Kind::Number,
                         .number = std::array{1.0, 1.0, 3.0, 1.0, 2.0}[which],
                         .denominator = std::array{2.0, 4.0, 4.0, 3.0, 3.0}[which]};
        }
        static const QRegularExpression digits(R"((\d+(?:[.,]\d+)*\.?|\.\d+)([eE][+-]?\d+)?)");
        if (const QRegularExpressionMatch match = matchHere(digits); match.hasMatch())
            return number(match);
        // Accept "deg", since few keyboards have the ° sign.
        static const QRegularExpression degreeWord(R"((?<=\d|\d )deg(?:rees?)?(?![A-Za-z]))");
        if (const QRegularExpressionMatch match = matchHere(degreeWord); match.hasMatch()) {
            m_at += match.capturedLength();
            return Token{Token::Kind::Sign, "°"};
        }
        // Without a bracket or a subscript, log 2x is the logarithm of 2x.
        static const QRegularExpression logarithm(R"((?i)log(?|_(\d{1,3})|(\d{1,3})(?=\()))");
        if (const QRegularExpressionMatch match = matchHere(logarithm);
            match.hasMatch() && match.captured(1).toInt() > 1) {
            m_at += match.capturedLength();
            return Token{.kind = Token::Kind::Function, .text = "log", .number = match.captured(1).toDouble()};
        }
        if (m_vocabulary.isForGraph && rest().startsWith(u"lg")) {
            m_at += 2;
            return Token{Token::Kind::Function, "log"};
        }
        if (const Failure failure = misspeltFunction())
            return *failure;
        if (const Failure failure = m_vocabulary.isForGraph ? unknownWord() : Failure())
            return *failure;
        return word();
    }

    Expected<Token> number(const QRegularExpressionMatch& match) {
        m_at += match.capturedLength();
        const Expected<Numeral> numeral = readNumeral(match.captured(), m_vocabulary.format);
        if (!numeral)
            return invalid(numeral.problem().message + u'.');
        return Token{.kind = Token::Kind::Number, .number = numeral->value};
    }

    /// sqr(x) would otherwise be read as a product of four letters.
    Failure misspeltFunction() const {
        static const QRegularExpression called(R"((?<![A-Za-z])([A-Za-z]{3,8})\()");
        const QString typed = matchHere(called).captured(1);
        const QStringList names = functionNames() + translatedFunctionNames();
        if (typed.isEmpty() || m_vocabulary.find(typed) ||
            std::ranges::any_of(names, [&](const QString& name) { return typed.endsWith(name, Qt::CaseInsensitive); }))
            return {};
        for (const QString& name : names)
            if (name.size() > 2 && editDistance(typed.toLower(), name) == 1)
                return invalid(Tr::tr("“%1” is not a function. Did you mean “%2”? If it is a product, put a space "
                                      "before the bracket.")
                                   .arg(typed, name));
        return {};
    }

    /// floor(x) would otherwise be a product of five sliders and x.
    Failure unknownWord() const {
        static const QRegularExpression letters(R"((?<![A-Za-z])(?:[A-Za-z]{4,}+|(?:min|max|mod|int)(?=\()))");
        const QString typed = matchHere(letters).captured();
        const auto isPart = [&](const QString& name) {
            return name.size() > 1 && typed.contains(name, Qt::CaseInsensitive);
        };
        if (typed.isEmpty() || isPart("lg") ||
            std::ranges::any_of(functionNames() + translatedFunctionNames(), isPart) ||
            std::ranges::any_of(greekLetters(), isPart, &std::pair<QChar, QString>::second) ||
            std::ranges::any_of(m_vocabulary.names, isPart, &Vocabulary::Name::spelling))
            return {};
        return invalid(
            Tr::tr(
                "“%1” is not a function or a name that is defined. If it is a product, put spaces between its letters.")
                .arg(typed));
    }

    /// The longest name that starts here, or else one letter. Returns its length and its standard spelling.
    std::pair<qsizetype, QString> longestName() const {
        std::pair<qsizetype, QString> best;
        const auto offer = [&](const QString& spelling, const QString& written,
                               Qt::CaseSensitivity letterCase = Qt::CaseSensitive) {
            const bool cutsNumber =
                spelling.back().isDigit() && rest().size() > spelling.size() && rest()[spelling.size()].isDigit();
            if (spelling.size() > best.first && rest().startsWith(spelling, letterCase) && !cutsNumber)
                best = {spelling.size(), written};
        };
        for (const Vocabulary::Name& name : m_vocabulary.names)
            offer(name.spelling, name.spelling);
        for (const QString& name : functionNames())
            offer(name, name, name.size() > 2 ? Qt::CaseInsensitive : Qt::CaseSensitive);
        // A name of two letters, such as tg, is a product unless an angle or a bracket follows it.
        static const QRegularExpression argument(R"(..(?:\^ ?(?:2|\(2\))|²)? ?(?:[(α-ω]|[\d.,]+°))");
        for (const QString& name : translatedFunctionNames())
            if (name.size() > 2 || (rest().startsWith(name) && matchHere(argument).hasMatch()))
                offer(name, englishFunctionName(name), Qt::CaseInsensitive);
        for (const auto& [letter, name] : greekLetters()) {
            offer(letter, letter);
            // "mu", "nu" and "eta" are more often products of letters.
            if (!QStringView(u"μνη").contains(letter))
                offer(name, letter);
        }
        if (const QChar first = rest()[0]; first.unicode() < 128 && first.isLetter())
            offer(first, first);
        return best;
    }

    Expected<Token> word() {
        const auto [length, base] = longestName();
        if (length == 0)
            return invalid(rest()[0] == u',' || rest()[0] == u';'
                               ? Tr::tr("A comma can appear only inside a number. Put each equation on its own line.")
                               : Tr::tr("“%1” cannot be used in a formula. Remove it.")
                                     .arg(rest().left(rest()[0].isHighSurrogate() ? 2 : 1)));
        m_at += length;
        if (base == u'π')
            return Token{Token::Kind::Sign, base};
        if (functionNames().contains(base))
            return Token{Token::Kind::Function, base};

        static const QRegularExpression subscriptPattern(
            R"((?|(?<=[uv])_?(0[xyz])|_?(\d{1,6})|_\(([A-Za-z\d]{1,12})\)|_([A-Za-z][A-Za-z\d]{0,11})))");
        const QRegularExpressionMatch subscript = matchHere(subscriptPattern);
        m_at += subscript.capturedLength();
        const Vocabulary::Name* whole = m_vocabulary.find(base);
        // A subscript extends an existing one: vx followed by 0 is v_x0.
        const QString stem = whole ? whole->quantity.symbol : base;
        const Quantity quantity = subscript.hasMatch() ? letterQuantity(stem.section(u'_', 0, 0),
                                                                        stem.section(u'_', 1) + subscript.captured(1))
                                                       : letterQuantity(base);
        if (const Vocabulary::Name* known = subscript.hasMatch() ? m_vocabulary.find(quantity.symbol) : whole)
            return Token{.kind = Token::Kind::Name, .name = *known};
        if (m_vocabulary.open || quantity.symbol == "e")
            return Token{.kind = Token::Kind::Name, .name = {quantity.symbol, quantity}, .isNew = true};
        return unknownSymbol(quantity.symbol, m_vocabulary);
    }

    NormalisedText m_normalised;
    const Vocabulary& m_vocabulary;
    qsizetype m_at = 0;
};

} // namespace

const QStringList& functionNames() {
    static const QStringList names{"sin",    "cos",  "tan",  "asin", "acos", "atan", "arcsin", "arccos",
                                   "arctan", "sinh", "cosh", "tanh", "sec",  "csc",  "cosec",  "cot",
                                   "exp",    "ln",   "log",  "sqrt", "cbrt", "abs"};
    return names;
}

Problem mistakeAt(int place, const QString& message) {
    return {.message = message, .place = place};
}

Problem unknownSymbol(const QString& symbol, const Vocabulary& vocabulary) {
    QStringList symbols;
    for (const Vocabulary::Name& name : vocabulary.names)
        symbols << plainSymbol(name.quantity.symbol);
    symbols.removeDuplicates();
    return invalid(
        symbols.isEmpty()
            ? Tr::tr("“%1” is not a number. Remove it.").arg(plainSymbol(symbol))
            : Tr::tr("“%1” is not defined here. The symbols are: %2.").arg(plainSymbol(symbol), symbols.join(", ")));
}

Expected<std::vector<Token>> tokensOf(const QString& text, const Vocabulary& vocabulary) {
    return FormulaTokenizer(text, vocabulary).all();
}

} // namespace arcwise
