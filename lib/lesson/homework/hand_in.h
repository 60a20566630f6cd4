// A pupil's work, and its file. It holds no marks.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

inline constexpr int kHandInMegabytes = 2;
inline constexpr int kMostAnswerLength = 200;
inline constexpr QLatin1String kHandInExtension("handin");

/// To one slide.
struct Attempt {
    /// As typed, one for each of `questionsOn`.
    QStringList answers = {};
    /// -1 for none.
    int choice = -1;
    int hints = 0;
    /// She has seen the truth, and can change nothing.
    bool checked = false;
    /// Under "stage" or a chart's id.
    QMap<QString, QList<Points>> sketches = {};

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

struct HandIn {
    QString homework;
    QString name;
    /// In which her answers are typed.
    UnitSystem units = UnitSystem::Metric;
    QChar decimalPoint = u'.';
    QList<Attempt> attempts = {};

    friend bool operator==(const HandIn&, const HandIn&) = default;

    Format format() const { return {.system = units, .decimalPoint = decimalPoint}; }
};

/// Those on the slide, thinned so that the file stays small.
QMap<QString, QList<Points>> sketchesToHandIn(const Slide& slide);
QByteArray serializeHandIn(const HandIn& work);
Expected<HandIn> parseHandIn(const QByteArray& bytes);

} // namespace arcwise
