// The labels of a diagram: a symbol, a value, both, or a question mark.
#pragma once

#include "lesson/diagram/annotations.h"
#include "lesson/slide/contribution.h"

namespace arcwise {

/// What a label stands for.
struct LabelledValue {
    QString symbol;
    double value;
    Unit unit;
    /// As for `Labeller::value`.
    QStringList givens = {};
};

struct LabelWriter {
    const Labeller& labeller;
    const Format& format;

    /// `own` is the teacher's symbol or words, in place of the usual symbol.
    Caption label(LabelStyle style, const QString& own, const LabelledValue& quantity) const;
    /// A point's letter. Its value is its coordinates.
    Caption point(const Annotation& item, Vec3 position, const Model& model) const;
    /// A typed text. One that looks like a symbol, such as "A" or "v_1", is set as one.
    std::vector<Phrase> name(const QString& text) const;
};

} // namespace arcwise
