// The names that a typed formula may use.
#pragma once

#include "base/quantity.h"

namespace arcwise {

struct Vocabulary {
    struct Name {
        QString spelling;
        Quantity quantity;
        /// The letter that may follow it in brackets without multiplying it, as in x(t).
        QString argument = {};
    };

    std::vector<Name> names = {};
    /// Any other letter is a new quantity. Otherwise it is a mistake.
    bool open = false;
    /// By which 1,500 is read. Without it, that is refused.
    std::optional<Format> format = {};
    /// Whether e^x is the exponential even though e is one of the names.
    bool exponentialE = false;

    /// Under its id and its symbol. A spelling that is taken keeps its first meaning.
    void add(const Quantity& quantity, const QString& argument = {});
    const Name* find(const QString& spelling) const;
};

/// The Greek letters that can be typed, each with its name.
const std::vector<std::pair<QChar, QString>>& greekLetters();
/// The quantity of a letter with this subscript. θ, α and φ are angles.
Quantity letterQuantity(const QString& letter, const QString& subscript = {});

} // namespace arcwise
