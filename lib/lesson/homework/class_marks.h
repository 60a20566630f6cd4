// A class's marks, computed from the hand-ins, and their export.
#pragma once

#include "lesson/homework/hand_in.h"
#include "lesson/homework/vote_keys.h"
#include "lesson/lesson.h"
#include "lesson/marking/question_marker.h"

namespace arcwise {

/// A part of a question, or a multiple-choice question that is not one of its parts.
struct MarkedItem {
    int slide;
    /// The index in `partsOf`, or -1.
    int index;
    QuestionPart part;
    /// As the student saw it: 2, or 2(b).
    QString number;
    QString label;
    /// Its heading in a file, such as q2b.
    QString column;

    bool isVote() const { return part.kind == QuestionPart::Kind::Choice; }
    /// Its own mark, given those of its slide's parts and the student's choice.
    PartMark markAmong(const std::vector<PartMark>& parts, int choice, const QList<bool>& rightChoices) const;
};

/// The slides' votes that have a key, and their parts, in order.
std::vector<MarkedItem> markedItemsOf(const Lesson& questions, const QList<bool>& keyedVotes);
int marksToEarn(const Lesson& lesson);

struct MarkedAnswer {
    PartMark automatic;
    /// The marks for the part.
    int available;
    TeacherMark correction;

    double score() const { return correction.mark.value_or(automatic.score); }
    bool counts() const { return correction.mark || automatic.outcome != Outcome::NoKey; }
    bool awaitsTeacher() const { return !correction.mark && automatic.outcome == Outcome::ForTeacher; }
    /// It has a score, and was not left blank.
    bool isScored() const {
        return correction.mark || (counts() && !awaitsTeacher() && automatic.outcome != Outcome::Blank);
    }
    /// The automatic mark found a mistake, and the teacher has not overruled it.
    bool isMistaken() const { return isMistake(automatic.outcome) && score() < available; }
};

struct MarkedStudent {
    /// Its questions are cleared, because the group holds them.
    HandIn work;
    QString file;
    /// One for each item.
    std::vector<MarkedAnswer> answers = {};
    /// The teacher's comment on the whole homework.
    TeacherMark overall = {};
    bool hasNamesake = false;

    /// The name, followed by the file if another student has the same name.
    QString label() const { return hasNamesake ? QString("%1 (%2)").arg(work.name, file) : work.name; }
    double total() const;
    int outOf() const;
    /// The marks of the answers that wait for the teacher.
    int unmarked() const;
};

/// The students who answered the same questions.
struct MarkedGroup {
    struct Mistake {
        QString number;
        QString text;
        QStringList names;
        /// The index in `items`.
        size_t item;
        Outcome outcome;
    };

    Lesson questions;
    std::vector<MarkedItem> items = {};
    /// Sorted by name.
    std::vector<MarkedStudent> students = {};
    /// Its questions or numbers are not those that were set.
    bool altered = false;
    /// When it was set, if the lesson has a record of that.
    QDateTime setOn = {};
    /// One for each slide.
    QList<VoteKey> keys = {};

    /// A question as it was set, with the key by which it is marked and the model answers of the teacher's lesson.
    Slide withKey(int slide, const Lesson& teachers) const;
    /// The commonest first.
    std::vector<Mistake> mistakes() const;
};

struct ClassMarks {
    struct Skipped {
        QString file;
        /// A clause that completes `sentence()`.
        QString reason;

        QString sentence() const;
    };

    /// The largest first, and the altered ones last.
    std::vector<MarkedGroup> groups = {};
    QList<Skipped> skipped = {};
    /// Other notices for the teacher.
    QStringList notes = {};
};

/// A table with a row for each student: each item's mark, or nothing if it is not answered or not marked.
Expected<QByteArray> encodeMarks(const ClassMarks& marks, const QString& extension, QChar decimalPoint = u'.');

} // namespace arcwise
