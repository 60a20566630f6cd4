// Marking a class's hand-ins, one file at a time.
#pragma once

#include "lesson/file/homework_migration.h"
#include "lesson/homework/class_marks.h"
#include "lesson/homework/vote_keys.h"

#include <deque>

namespace arcwise {

inline constexpr int kMostHandIns = 10'000;
/// Of a zip file of hand-ins, as a school's system delivers them.
inline constexpr int kHandInArchiveMegabytes = 200;

/// Each hand-in is marked against the questions that it carries. The lesson gives only the keys to the votes.
class ClassMarker {
public:
    /// The teacher's lesson, however she has edited it since, or the students' copy.
    explicit ClassMarker(Lesson lesson);

    /// A hand-in, or a zip file of them. No file is kept.
    void add(const QString& file, const Expected<QByteArray>& bytes);
    ClassMarks marks() const;

private:
    /// A homework as some hand-ins carry it.
    struct Homework {
        Lesson questions;
        QByteArray digest;
        /// The lesson has a record of it, with other questions.
        bool altered = false;
        QDateTime setOn = {};
        /// One for each slide.
        QList<VoteKey> keys = {};
        std::vector<MarkedItem> items = {};
    };

    struct Entry {
        MarkedStudent student;
        const Homework* homework;
        bool hasOwnNumbers;
    };

    /// One slide with one set of numbers.
    struct Question {
        Marker marker;
        QStringList asks;
        /// Empty if the vote cannot be marked.
        QList<bool> rightChoices;
    };

    /// A student may have zipped her own file, inside the zip file of the class.
    void addArchive(const QString& file, const QByteArray& bytes, bool mayHoldArchives);
    Failure addHandIn(const QString& file, const QByteArray& bytes);
    Expected<Homework> readHomework(const QJsonObject& json) const;
    /// Like `readHomework`, but cached.
    Expected<const Homework*> homeworkOf(const QJsonObject& json);
    bool belongsToLesson(const Lesson& questions) const;
    Question& questionOf(const Homework& homework, int slide, const Numbers& numbers);
    void keepLaterWork(Entry entry);
    QList<const Homework*> homeworksInDoubt() const;

    Lesson m_lesson;
    FormatTwoHomework m_formatTwo;
    /// By the digest of their JSON.
    std::map<QByteArray, Expected<Homework>> m_homeworks;
    std::map<std::tuple<const Homework*, int, QList<std::pair<QString, double>>>, Question> m_questions;
    std::deque<Entry> m_entries;
    /// The places among them of each name.
    QMultiHash<QString, size_t> m_named;
    QList<ClassMarks::Skipped> m_skipped;
};

} // namespace arcwise
