// A student's work, and its file. It holds her questions, her numbers and her answers, and no marks.
#pragma once

#include "lesson/lesson.h"
#include "lesson/question/number_drawer.h"

namespace arcwise {

inline constexpr int kHandInVersion = 2;
inline constexpr int kHandInMegabytes = 10;
inline constexpr int kMostAnswerLength = 200;
inline constexpr QLatin1String kHandInExtension("handin");

/// Under "stage" or a chart's id.
using SketchesByPlace = QMap<QString, QList<Points>>;

/// At one slide.
struct Attempt {
    /// Those in which her question differs from the copy's slide.
    Numbers numbers = {};
    /// As typed, one for each of `questionsOn`.
    QStringList answers = {};
    /// -1 for none.
    int choice = -1;
    /// How many she has taken, for each of `questionsOn`.
    QList<int> hints = {};
    /// She has seen the answers, and can change nothing.
    bool checked = false;
    SketchesByPlace sketches = {};

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

struct HandIn {
    /// The id of the students' copy.
    QString homework;
    /// As `questionsOf` gives them. Empty in a file of format 1, until `withQuestions` adds them.
    QJsonObject questions = {};
    /// Given to her when she starts. Format 1 has none.
    QString student = {};
    QString name = {};
    QDateTime started = {};
    /// Later at each change, even if the clock is put back.
    QDateTime changed = {};
    /// The teacher typed it in.
    bool onPaper = false;
    /// In which her answers are typed.
    UnitSystem units = UnitSystem::Metric;
    QChar decimalPoint = u'.';
    QList<Attempt> attempts = {};

    friend bool operator==(const HandIn&, const HandIn&) = default;

    Format format() const { return {.system = units, .decimalPoint = decimalPoint}; }
    int hints() const;
};

/// A new student, with no answers yet.
HandIn startWork(const Lesson& copy, const QString& name, const Format& format);
/// Work of format 1, with the questions and numbers that it had in this copy.
HandIn withQuestions(HandIn work, const Lesson& copy);
/// The work of two windows that both began from `base`. A checked question stays as it was first checked.
HandIn mergedWork(const HandIn& base, const HandIn& mine, const HandIn& theirs);

/// With the end of her id, so that the files of two students with one name can lie in one folder.
QString fileNameFor(const HandIn& work, const Lesson& copy);

/// Every stroke on the slide, with fewer points.
SketchesByPlace sketchesToHandIn(const Slide& slide);

QByteArray serializeHandIn(const HandIn& work);
/// Refuses work that would be too large to read again.
Expected<QByteArray> encodeHandIn(const HandIn& work);
Expected<HandIn> parseHandIn(const QByteArray& bytes);

} // namespace arcwise
