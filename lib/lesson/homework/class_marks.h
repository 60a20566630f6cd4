// A class's marks, worked out afresh from what was handed in.
#pragma once

#include "lesson/homework/hand_in.h"
#include "lesson/homework/marking.h"
#include "lesson/lesson.h"

namespace arcwise {

/// One thing that earns a mark.
struct MarkedItem {
    int slide;
    /// Its place among `questionsOn`, or -1 for the vote.
    int part;
    /// As the student saw it: 2, or 2(b).
    QString number;
    QString label;
    /// Its heading in a file, such as q2b.
    QString column;

    bool isVote() const { return part < 0; }
};

/// The slides' votes that have a key, and their parts, in order.
std::vector<MarkedItem> markedItemsOf(const Lesson& questions, const QList<bool>& keyedVotes);
int marksToEarn(const Lesson& lesson);

struct MarkedStudent {
    /// Without its questions, which her group has.
    HandIn work;
    QString file;
    /// One for each item. None for a vote that cannot be marked with her numbers.
    std::vector<std::optional<Outcome>> outcomes = {};
    bool hasNamesake = false;

    /// Her name, and her file if that alone tells her from a namesake.
    QString label() const { return hasNamesake ? QString("%1 (%2)").arg(work.name, file) : work.name; }
    int total() const { return static_cast<int>(std::ranges::count(outcomes, Outcome::Right)); }
    int outOf() const {
        return static_cast<int>(std::ssize(outcomes) - std::ranges::count(outcomes, std::optional<Outcome>()));
    }
};

/// The students who answered the same questions.
struct MarkedGroup {
    struct Mistake {
        QString number;
        QString text;
        QStringList names;
    };

    Lesson questions;
    std::vector<MarkedItem> items = {};
    /// By name.
    std::vector<MarkedStudent> students = {};
    /// Its questions or numbers are not those that were set.
    bool altered = false;
    /// When it was set, if the lesson has a record of that.
    QDateTime setOn = {};

    /// The commonest first.
    std::vector<Mistake> mistakes() const;
};

struct ClassMarks {
    struct Skipped {
        QString file;
        /// A clause, which ends a sentence.
        QString reason;

        QString sentence() const;
    };

    /// The largest first, and the altered ones last.
    std::vector<MarkedGroup> groups = {};
    QList<Skipped> skipped = {};
    /// Whatever else the teacher should know.
    QStringList notes = {};
};

/// A row for each student: 1 or 0 for each item, or nothing if it is not answered. No name can be taken for a formula.
QByteArray marksCsv(const ClassMarks& marks, QChar separator = u',');
Expected<QByteArray> marksWorkbook(const ClassMarks& marks);

} // namespace arcwise
