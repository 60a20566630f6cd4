// A slide's texts, with their live values and formulas.
#pragma once

#include "formula/printers.h"
#include "lesson/slide/asks.h"

namespace arcwise {

using Words = std::vector<Phrase>;

/// Fills in {speed} and sets $R = v_x T$. Whatever is neither stays as it was typed, and so does \{, \} or \$.
class Wording {
public:
    /// Without the `run`, a value that is not given reads "?".
    Wording(const Slide& slide, const Run* run, const Format& format) : m_slide(slide), m_run(run), m_format(format) {}

    Words words(const QString& text) const;
    /// With the formulas still between their $ signs.
    QString filled(const QString& text) const;

private:
    /// None for a name that is no value.
    std::optional<QString> valueText(const QString& name, bool withUnit) const;
    QString withValues(const QString& text, bool withUnits) const;
    std::optional<Notation> formulaOf(const QString& text) const;

    const Slide& m_slide;
    const Run* m_run;
    const Format& m_format;
};

QString plainText(const Words& words);
/// Those that the class reads: not the notes.
QList<QString*> shownTexts(Slide& slide);

/// A number that was typed into a text.
struct Literal {
    qsizetype start;
    /// With its unit, if it has one.
    QString text;

    /// Whether it has a unit, and one of this quantity.
    bool measures(Unit unit) const;
    /// Whether it is this value, to the figures that it has.
    bool states(double value, Unit unit) const;
    /// The same, where it may be rounded to its last figure that is not zero, as in "about 40 m".
    bool roughlyStates(double value, Unit unit) const;
};

/// Not those within the braces of a live value.
std::vector<Literal> literalsIn(const QString& text);
/// Such as "sixty metres". Their numbers are not read, so they state no value.
std::vector<Literal> spelledValuesIn(const QString& text);

struct LiveOffer {
    Literal literal;
    Quantity given;
};

/// The numbers in a text that are one of the slide's givens.
std::vector<LiveOffer> liveOffersFor(const QString& text, const Slide& slide);

} // namespace arcwise
