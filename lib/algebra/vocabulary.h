// The names that a typed formula may use.
#pragma once

#include "base/quantity.h"
#include <functional>

namespace arcwise {

class Expr;

struct Vocabulary {
    struct Name {
        QString spelling;
        Quantity quantity;
        /// The letter that may follow in brackets as an argument rather than a factor, as in x(t).
        QString argument = {};
        /// For a function that the user has defined: its formula at any argument, as in f(x − 2).
        std::function<Expr(const Expr&)> apply = {};
    };

    std::vector<Name> names = {};
    /// If true, an unknown letter is a new quantity. If false, it is an error.
    bool open = false;
    /// Its decimal mark decides what 1,500 means. Without a format, such a number is rejected.
    std::optional<Format> format = {};
    /// Whether e^x is the exponential even though e is one of the names.
    bool exponentialE = false;
    /// A graph's formula has few letters, so lg is the logarithm, and a word is refused rather than multiplied out.
    bool isForGraph = false;

    /// Adds the quantity under its id and its symbol. A spelling that is already in use keeps its first meaning.
    void add(const Quantity& quantity, const QString& argument = {});
    const Name* find(const QString& spelling) const;
};

/// The Greek letters that can be typed, each with its name.
const std::vector<std::pair<QChar, QString>>& greekLetters();
/// The quantity of a letter with this subscript. θ, α and φ are angles.
Quantity letterQuantity(const QString& letter, const QString& subscript = {});

} // namespace arcwise
