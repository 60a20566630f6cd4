// Splits a typed formula into tokens: numbers, names and signs.
#pragma once

#include "algebra/vocabulary.h"

namespace arcwise {

struct Token {
    enum class Kind { Number, Name, Function, Sign, End };

    Kind kind;
    /// A function's name, or one of + - * / ^ = ( ) | ° √ π. Every kind of bracket becomes a round one.
    QString text = {};
    /// For a logarithm, the base if one was typed.
    double number = 0;
    /// The denominator of a one-character fraction such as ½.
    double denominator = 1;
    Vocabulary::Name name = {};
    /// A name that the vocabulary lacks.
    bool isNew = false;
    /// The token's position in the original text.
    int place = 0;
    bool afterSpace = false;

    bool is(char16_t sign) const { return kind == Kind::Sign && text[0] == sign; }
};

/// The last token is always `Kind::End`.
Expected<std::vector<Token>> tokensOf(const QString& text, const Vocabulary& vocabulary);
Problem mistakeAt(int place, const QString& message);
Problem unknownSymbol(const QString& symbol, const Vocabulary& vocabulary);
const QStringList& functionNames();

} // namespace arcwise
