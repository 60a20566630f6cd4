// A class's marks, worked out afresh from what was handed in.
#pragma once

#include "lesson/homework/hand_in.h"
#include "lesson/homework/marking.h"

namespace arcwise {

inline constexpr int kMostHandIns = 2000;

struct HandInFile {
    QString name;
    Expected<QByteArray> bytes;
};

struct ClassMarks {
    /// One thing that earns a mark.
    struct Item {
        int slide;
        /// Empty for the vote.
        QString ask;
        /// Such as 2 or 2b.
        QString number;
    };

    struct Pupil {
        HandIn work;
        QString file;
        /// One for each item.
        std::vector<Outcome> outcomes = {};

        int total() const { return static_cast<int>(std::ranges::count(outcomes, Outcome::Right)); }
        int hints() const;
    };

    struct Mistake {
        QString number;
        QString text;
        QStringList names;
    };

    std::vector<Item> items;
    /// By name.
    std::vector<Pupil> pupils = {};
    /// The commonest first.
    std::vector<Mistake> mistakes = {};
    /// A sentence for each file that was passed over.
    QStringList passedOver = {};
};

/// A vote earns a mark only in the teacher's own lesson, since the pupils' copy does not say what is right.
std::vector<ClassMarks::Item> markedItemsOf(const Lesson& lesson);
/// Of two files with one name, that with more answers counts, or else the first.
ClassMarks markClass(const Lesson& lesson, const std::vector<HandInFile>& files);
/// A row for each pupil: 1 or 0 for each item, or nothing if it is not answered. No name can be taken for a formula.
QByteArray marksCsv(const ClassMarks& marks, QChar separator = u',');

} // namespace arcwise
