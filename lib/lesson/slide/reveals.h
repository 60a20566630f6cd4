// What a slide can hide, and how much of it has been revealed.
#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace arcwise {

struct RevealItem {
    enum class Kind { Path, Pins, Chart, Results, Derivation, Feature };

    Kind kind = Kind::Path;
    /// Which chart or feature.
    QString id = {};

    friend bool operator==(const RevealItem&, const RevealItem&) = default;

    static RevealItem chart(const QString& id) { return {Kind::Chart, id}; }
    /// As a lesson file and `Slide::hidden` spell it.
    QString key() const;
    static std::optional<RevealItem> fromKey(const QString& key);
};

using RevealItems = QList<RevealItem>;

/// A set, and not a count, so that an item which comes or goes reveals no other.
struct Revealed {
    RevealItems items = {};
    /// The lines shown of a derivation that is not yet among the items.
    int lines = 0;
    /// For each of `questionsOn`, how many hints take the hidden derivation's place.
    QList<int> hints = {};

    friend bool operator==(const Revealed&, const Revealed&) = default;
};

/// The presses that reveal a slide: its `stages`, or else one for each item and each line of the derivation.
struct RevealPlan {
    RevealItems order = {};
    int derivationLines = 0;
    /// All that is shown after each press.
    QList<Revealed> stages = {};

    /// For a slide with an answer: the motion, the charts, the working in three presses at most, and the results.
    /// `stepLines` has the number of lines in each step.
    void gather(const QList<int>& stepLines);

    int steps() const { return stepsIn({order}); }
    int stepsIn(const Revealed& revealed) const;
    bool shows(const Revealed& revealed, const RevealItem& item) const;
    Revealed after(int steps) const;
    /// One press on or back. None if there is nothing left to reveal, or to hide again.
    std::optional<Revealed> next(Revealed revealed) const;
    std::optional<Revealed> previous(Revealed revealed) const;
};

} // namespace arcwise
