// One student's marks, as an LMS is told them.
#pragma once

#include "lesson/homework/class_marks.h"

namespace arcwise {

struct LmsScore {
    double earned = 0;
    /// Without the explanations and the other answers that only a teacher can mark.
    int outOf = 0;
    /// The marks of the sketches and proofs that need the teacher's judgement.
    int waiting = 0;
};

/// One answer, with the names and limits of SCORM 1.2's `cmi.interactions`.
using Interaction = QList<std::pair<QString, QString>>;

/// Whether the question has been checked at least once, and so counts.
inline bool isTried(const Attempt& attempt) {
    return attempt.checked || attempt.tries > 0;
}

/// Every `work` must be the same student's.
class LmsMarker {
public:
    LmsMarker(Lesson copy, QList<QStringList> voteKeys);

    const Lesson& copy() const { return m_copy; }
    LmsScore scoreOf(const HandIn& work);
    /// A long answer takes several.
    QList<Interaction> interactionsOf(const HandIn& work, int slide);
    /// Without the predictions, and with each sketch that answers a part thinned as far as leaves its mark unchanged.
    SketchesByPlace answerSketches(const HandIn& work, int slide);

private:
    struct Question {
        QuestionMarker marker;
        QList<bool> rightChoices;
        /// The attempt that was last marked, and its marks.
        std::optional<Attempt> attempt = {};
        std::vector<PartMark> marks = {};
    };

    Question& markedQuestion(const HandIn& work, int slide);
    PartMark markOf(const HandIn& work, const MarkedItem& item);
    Format formatOf(const HandIn& work) const;

    Lesson m_copy;
    QList<QStringList> m_voteKeys;
    std::vector<MarkedItem> m_items;
    std::map<int, Question> m_questions;
};

} // namespace arcwise
